//! Lowers `Product`: to loops that operands fuse into where it is small or thin, else to the runtime's.

use fauve_ir::{
    Argument, Binary, Effect, Module, Op, Parallel, Position, Region, Scalar, Service, Source, Type, ValueId,
};

use crate::access::Definitions;
use crate::rebuild::{Flow, Rebuild};

/// Up to this many multiplications, packing the operands costs more than it saves.
const SMALL: i64 = 4096;
/// With an extent no larger than this, no element is used often enough to be worth packing.
const THIN: i64 = 3;

/// `shape` is the rows, the inner extent and the columns.
pub(crate) fn suits_loops(definitions: &Definitions, shape: [ValueId; 3]) -> bool {
    definitions.elements(&shape).is_some_and(|multiplications| multiplications <= SMALL)
        || shape.iter().any(|&extent| definitions.whole(extent).is_some_and(|extent| extent <= THIN))
}

pub(super) fn as_generate(rebuild: &mut Rebuild, operands: [ValueId; 2], shape: [ValueId; 3]) -> ValueId {
    let [left, right] = operands.map(|operand| rebuild.value(operand));
    let [rows, inner, columns] = shape.map(|extent| rebuild.value(extent));
    let ty = rebuild.builder.function.type_of(left);
    let element = |rebuild: &mut Rebuild, at: &[ValueId]| {
        let zero = rebuild.builder.zero(Type::Scalar(ty.scalar()));
        let order = Some(Parallel::new(Source::Library));
        Flow::Continue(rebuild.new_for(inner, vec![zero], order, |rebuild, k, sum| {
            let builder = &mut rebuild.builder;
            let x = builder.load(left, Position { subscripts: vec![at[0], k], extents: vec![rows, inner] });
            let y =
                builder.load(right, Position { subscripts: vec![k, at[1]], extents: vec![inner, columns] });
            let term = builder.binary(Binary::Mul, x, y);
            Flow::Continue(vec![builder.binary(Binary::Add, sum[0], term)])
        }))
    };
    rebuild.new_generate(vec![rows, columns], &[ty], element)[0]
}

/// The call of the host's blocked product that stands for an `Op::Product` with these elements.
fn product_service(product: &Op, element: Scalar) -> Op {
    let name = match element {
        Scalar::F32 => "product_f32",
        Scalar::C32 => "product_c32",
        Scalar::C64 => "product_c64",
        _ => "product_f64",
    };
    let mut arguments = Vec::new();
    product.for_each_operand(|&operand| arguments.push(Argument::Plain(operand)));
    Op::Service(Box::new(Service { name: name.into(), arguments, effect: Effect::Pure, can_fail: true }))
}

pub(crate) fn call_products(module: &mut Module) {
    fn visit(region: &mut Region, element: &impl Fn(ValueId) -> Scalar) {
        for instruction in &mut region.instructions {
            if let Op::Product { left, .. } = instruction.op {
                instruction.op = product_service(&instruction.op, element(left));
            }
            instruction.op.regions_mut().for_each(|inner| visit(inner, element));
        }
    }
    for function in module.functions.values_mut() {
        let values = &function.values;
        visit(&mut function.body, &|buffer| values[buffer].ty.scalar());
    }
}
