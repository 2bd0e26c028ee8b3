//! Lowers `Product`: to loops that operands fuse into where it is small or thin, else to the runtime's.

use fauve_ir::{
    Argument, Binary, Effect, Instruction, Module, Op, Parallel, Position, Region, Role, Scalar, Service,
    Source, Type, ValueId,
};

use crate::access::Definitions;
use crate::construct::with_roles;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// Up to this many multiplications, packing the operands costs more than it saves.
const SMALL: i64 = 4096;
/// With an extent no larger than this, no element is used often enough to be worth packing.
const THIN: i64 = 3;
/// The fewest rows and the most elements of a left operand that plain loops multiply by as fast as the runtime.
const VECTOR: i64 = 16;
const IN_FIRST_CACHE: i64 = 2048;

/// `shape` is the rows, the inner extent and the columns.
pub(crate) fn suits_loops(definitions: &Definitions, shape: [ValueId; 3]) -> bool {
    definitions.elements(&shape).is_some_and(|multiplications| multiplications <= SMALL)
        || shape.iter().any(|&extent| definitions.whole(extent).is_some_and(|extent| extent <= THIN))
}

pub(super) fn as_generate(rebuild: &mut Rebuild, operands: [ValueId; 2], shape: [ValueId; 3]) -> ValueId {
    let operands = operands.map(|operand| rebuild.value(operand));
    let shape = shape.map(|extent| rebuild.value(extent));
    let ty = rebuild.builder.function.type_of(operands[0]);
    rebuild.new_generate(vec![shape[0], shape[2]], &[ty], |rebuild, at| {
        Flow::Continue(vec![element(rebuild, operands, shape, at, Some(Parallel::new(Source::Library)))])
    })[0]
}

fn element(
    rebuild: &mut Rebuild,
    [left, right]: [ValueId; 2],
    [rows, inner, columns]: [ValueId; 3],
    at: &[ValueId],
    order: Option<Parallel>,
) -> ValueId {
    let zero = rebuild.builder.zero(Type::Scalar(rebuild.builder.function.scalar_of(left)));
    rebuild.new_for(inner, vec![zero], order, |rebuild, k, sum| {
        let builder = &mut rebuild.builder;
        let x = builder.load(left, Position { subscripts: vec![at[0], k], extents: vec![rows, inner] });
        let y = builder.load(right, Position { subscripts: vec![k, at[1]], extents: vec![inner, columns] });
        let term = builder.binary(Binary::Mul, x, y);
        Flow::Continue(vec![builder.binary(Binary::Add, sum[0], term)])
    })[0]
}

/// On the host, a small matrix times columns that a loop has just made is a loop too, which can merge with that one.
pub(crate) fn open_products_of_columns(module: &mut Module) {
    for function in module.functions.values_mut() {
        let mut opener = Opener(Vec::new());
        let mut visit = |region: &Region| {
            let steps: Vec<_> =
                region.instructions.iter().filter(|step| !matches!(step.op, Op::Comment { .. })).collect();
            for pair in steps.windows(2) {
                if let (Op::For(maker), &Op::Product { left, right, rows, inner, columns, .. }) =
                    (&pair[0].op, &pair[1].op)
                    && pair[0].results.contains(&right)
                    && maker.count == columns
                    && function.scalar_of(left).is_float()
                    && let Some((rows, inner)) = function.whole(rows).zip(function.whole(inner))
                    && rows >= VECTOR
                    && rows.saturating_mul(inner) <= IN_FIRST_CACHE
                {
                    opener.0.push(pair[1].results[0]);
                }
            }
        };
        visit(&function.body);
        function.body.walk(&mut |instruction| instruction.op.regions().for_each(&mut visit));
        if !opener.0.is_empty() {
            *function = rebuild(function, &mut opener);
        }
    }
}

/// The results of the products that become loops.
struct Opener(Vec<ValueId>);

impl<'a> Rewrite<'a> for Opener {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let (&Op::Product { left, right, rows, inner, columns, .. }, &[result]) =
            (&instruction.op, &instruction.results[..])
        else {
            return rebuild.copy(self, instruction);
        };
        if !self.0.contains(&result) {
            return rebuild.copy(self, instruction);
        }
        let operands = [left, right].map(|operand| rebuild.value(operand));
        let shape = [rows, inner, columns].map(|extent| rebuild.value(extent));
        let extents = [shape[0], shape[2]];
        let empty = rebuild.allocate_for(result, &extents, false);
        let order = with_roles(vec![Role::Sliced]);
        let filled = rebuild.new_nest(&extents, vec![empty], Some(&order), &mut |rebuild, at, product| {
            let sum = element(rebuild, operands, shape, at, None);
            let at = Position { subscripts: at.to_vec(), extents: extents.to_vec() };
            Flow::Continue(vec![rebuild.builder.store(product[0], at, sum)])
        })?;
        rebuild.bind(result, filled[0]);
        Flow::Continue(())
    }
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
