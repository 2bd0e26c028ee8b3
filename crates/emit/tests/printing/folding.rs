//! Holds the builder's constant folding to what the printed C computes, on the awkward values of every type.

use fauve_ir::{
    Binary, Builder, Constant, Fault, For, Function, Op, Position, Scalar, Terminator, Type, Unary, ValueId,
};

use crate::harness::{print, run};

const INTEGERS: [Scalar; 8] =
    [Scalar::I8, Scalar::I16, Scalar::I32, Scalar::I64, Scalar::U8, Scalar::U16, Scalar::U32, Scalar::U64];
const FLOATS: [Scalar; 2] = [Scalar::F32, Scalar::F64];
const MAGNITUDES: [f64; 11] = [0.0, 0.3, 0.5, 1.0, 2.5, 7.0, 127.5, 255.5, 3e9, 1e19, f64::INFINITY];

/// What to compute from two operands of one type.
type Formula<'a> = &'a dyn Fn(&mut Builder, ValueId, ValueId) -> ValueId;

fn samples(builder: &mut Builder, ty: Scalar) -> Vec<ValueId> {
    let numbers = MAGNITUDES.into_iter().flat_map(|size| [size, -size]).chain([f64::NAN]);
    let doubles: Vec<ValueId> = numbers.map(|number| builder.f64(number)).collect();
    let mut samples: Vec<ValueId> = doubles.into_iter().map(|double| builder.convert(double, ty)).collect();
    samples.sort();
    samples.dedup();
    samples
}

/// Adds a loop that computes the formula for each pair, and fails where folding gave something else.
fn compare(builder: &mut Builder, name: &str, ty: Scalar, formula: Formula) {
    let samples = samples(builder, ty);
    let pairs = samples.iter().flat_map(|&x| samples.iter().map(move |&y| (x, y)));
    builder.open();
    let mut rows: Vec<[ValueId; 3]> = pairs.map(|(x, y)| [x, y, formula(builder, x, y)]).collect();
    builder.close(Terminator::Unreachable);
    rows.retain(|row| builder.function.constant(row[2]).is_some());
    rows.dedup_by_key(|row| (row[0], row[2]));
    assert!(rows.len() > 1, "{name} does not fold");

    let count = builder.index(rows.len() as i64);
    builder.open();
    let at = Position { subscripts: vec![builder.counter(count)], extents: vec![count] };
    let [x, y, folded] = [0, 1, 2].map(|column| {
        let elements =
            rows.iter().filter_map(|row| builder.function.constant(row[column]).cloned()).collect();
        let ty = Type::Buffer(builder.function.scalar_of(rows[0][column]));
        let table = builder.constant(ty, Constant::Table(elements));
        builder.load(table, at.clone())
    });
    let computed = formula(builder, x, y);
    let agrees = are_same(builder, computed, folded);
    let arguments = [x, y, computed, folded].map(|value| builder.convert(value, Scalar::F64)).into();
    let message = format!("{name} of the {ty:?} values {{}} and {{}} is {{}}, but folds to {{}}").into();
    builder.check(agrees, Fault { identifier: "test:folding".into(), message, arguments });
    let body = builder.close(Terminator::Yield(Vec::new()));
    builder.push(Op::For(Box::new(For { count, initial: Vec::new(), body, parallel: None })), &[]);
}

fn are_same(builder: &mut Builder, left: ValueId, right: ValueId) -> ValueId {
    let equal = builder.binary(Binary::Eq, left, right);
    if !builder.function.scalar_of(left).is_float() {
        return equal;
    }
    let [left, right] = [left, right].map(|value| builder.unary(Unary::IsNan, value));
    let both = builder.binary(Binary::And, left, right);
    builder.binary(Binary::Or, equal, both)
}

#[test]
fn folding_agrees_with_the_runtime() {
    use Binary::{Add, And, Div, Eq, Le, Lt, Max, Min, Mod, Mul, Or, Rem, Sub, Xor};
    use Unary::{Abs, Ceil, Fix, Floor, IsFinite, IsInf, IsWhole, Neg, Round, Sign, Sqrt};
    let mut builder = Builder::new(Function { name: "f".into(), ..Function::default() });
    builder.open();
    for ty in INTEGERS.into_iter().chain(FLOATS) {
        let (unary, binary): (&[Unary], &[Binary]) = match ty.is_float() {
            true => (&[Floor, Ceil, Round, Fix, Sqrt, IsInf, IsFinite, IsWhole], &[]),
            false => (&[], &[And, Or, Xor]),
        };
        for &operator in [Neg, Abs, Sign].iter().chain(unary) {
            compare(&mut builder, &format!("{operator:?}"), ty, &|builder, x, _| builder.unary(operator, x));
        }
        for &operator in [Add, Sub, Mul, Div, Mod, Rem, Min, Max, Eq, Lt, Le].iter().chain(binary) {
            compare(&mut builder, &format!("{operator:?}"), ty, &|builder, x, y| {
                builder.binary(operator, x, y)
            });
        }
        for to in INTEGERS.into_iter().chain(FLOATS).filter(|&to| to != ty) {
            compare(&mut builder, &format!("{to:?}"), ty, &|builder, x, _| builder.convert(x, to));
        }
    }
    let body = builder.close(Terminator::Yield(Vec::new()));
    let mut module = fauve_ir::parse("fn @f() -> () { yield }").unwrap();
    module.functions[module.entry.function] = Function { body, ..builder.function };
    assert_eq!(run(&print(&module.to_string(), false)).stderr, "");
}
