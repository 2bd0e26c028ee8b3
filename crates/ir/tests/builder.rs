//! The builder's simplifications must agree with its folding of constants.

use fauve_ir::{Binary, Builder, Constant, Function, Op, Scalar, Type, Unary, ValueId};

const F64: Type = Type::Scalar(Scalar::F64);

fn builder() -> Builder {
    let mut builder = Builder::new(Function::default());
    builder.open();
    builder
}

fn extent(builder: &mut Builder) -> ValueId {
    let extent = builder.param(Type::INDEX);
    builder.set_bounds(extent, 0, fauve_ir::MAX_ELEMENTS);
    extent
}

fn offset(builder: &mut Builder, value: ValueId, by: i64) -> ValueId {
    let by = builder.index(by);
    builder.binary(Binary::Add, value, by)
}

#[test]
fn integers_round_and_saturate_exactly() {
    let mut b = builder();
    let mut fold = |operator, ty, whole: i128, real: f64| {
        let (x, y) = (b.constant(Type::Scalar(ty), Constant::Whole(whole)), b.f64(real));
        let result = b.binary(operator, x, y);
        b.function.constant(result).unwrap().as_whole().unwrap()
    };
    assert_eq!(fold(Binary::Add, Scalar::I64, (1 << 62) + 1, 0.5), (1 << 62) + 2);
    assert_eq!(fold(Binary::Add, Scalar::I64, 3, -0.5), 3);
    assert_eq!(fold(Binary::Mul, Scalar::U64, u64::MAX.into(), 0.5), 1 << 63);
    assert_eq!(fold(Binary::Mul, Scalar::I64, -3, 1e300), i64::MIN.into());
    assert_eq!(fold(Binary::Div, Scalar::I64, -7, 2.0), -4);
    assert_eq!(fold(Binary::Div, Scalar::I64, 7, 0.0), i64::MAX.into());
    assert_eq!(fold(Binary::Sub, Scalar::U64, 7, f64::NAN), 0);
    assert_eq!(fold(Binary::Eq, Scalar::I64, (1 << 53) + 1, 9007199254740992.0), 0);
}

#[test]
fn mod_and_ranges_forgive_rounding() {
    let mut b = builder();
    let [zero, tenth, three_tenths] = [0.0, 0.1, 0.3].map(|x| b.f64(x));
    assert_eq!(b.binary(Binary::Mod, three_tenths, tenth), zero);
    let count = b.value(Op::RangeCount { start: zero, step: tenth, stop: three_tenths }, Type::INDEX);
    assert_eq!(b.function.whole(count), Some(4));
}

#[test]
fn equal_sums_are_one_value() {
    let mut b = builder();
    let n = extent(&mut b);
    let roundabout = [-1, -2, 1].into_iter().fold(n, |sum, by| offset(&mut b, sum, by));
    assert_eq!(roundabout, offset(&mut b, n, -2));
}

#[test]
fn a_clamped_subscript_is_within_its_extent() {
    let mut b = builder();
    let (rows, one) = (extent(&mut b), b.index(1));
    b.open();
    let i = b.counter(rows);
    let beyond = offset(&mut b, i, 2);
    let raised = b.binary(Binary::Max, i, one);
    for (position, is_safe) in [(raised, true), (b.binary(Binary::Min, beyond, rows), true), (beyond, false)]
    {
        let subscript = offset(&mut b, position, -1);
        let within = b.binary(Binary::Within, subscript, rows);
        assert_eq!(b.truth(within), is_safe.then_some(true));
    }
}

#[test]
fn facts_and_values_end_with_their_region() {
    let mut b = builder();
    let (n, ten) = (extent(&mut b), b.index(10));
    let small = b.binary(Binary::Lt, n, ten);
    b.open();
    b.assume(small, true);
    let inner = offset(&mut b, n, 1);
    assert_eq!(b.bounds(inner), (1, 10));
    assert_eq!(b.function.interval(inner).most, fauve_ir::MAX_ELEMENTS + 1);
    b.open_detached();
    assert_eq!(b.truth(small), None);
    assert_ne!(offset(&mut b, n, 1), inner);
    b.close(Default::default());
    b.close(Default::default());
    assert_eq!(b.truth(small), None);
    assert_ne!(offset(&mut b, n, 1), inner);
}

/// A small generator, so that a failure repeats.
struct Random(u64);

impl Random {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        choices[(self.0 >> 33) as usize % choices.len()]
    }
}

const NUMBERS: [f64; 14] =
    [0.0, -0.0, 1.0, -1.0, 2.0, 3.0, -4.0, 0.5, 2.5, 7.0, 1e15, 9007199254740992.0, f64::INFINITY, f64::NAN];

/// Adds one random operation on earlier doubles. A comparison may be assumed, with the outcome that
/// `oracle` gives it.
fn step(
    b: &mut Builder,
    values: &[ValueId],
    random: &mut Random,
    oracle: &mut impl FnMut(&Builder, ValueId) -> bool,
) -> ValueId {
    use Binary::*;
    let (x, y) = (random.pick(values), random.pick(values));
    let number = b.f64(random.pick(&NUMBERS));
    let y = random.pick(&[y, y, number]);
    match random.pick(&[0, 0, 0, 1, 2, 3, 4]) {
        0 => b.binary(random.pick(&[Add, Add, Sub, Sub, Mul, Div, Mod, Rem, Min, Max]), x, y),
        1 => b.unary(
            random.pick(&[
                Unary::Neg,
                Unary::Abs,
                Unary::Floor,
                Unary::Ceil,
                Unary::Round,
                Unary::Fix,
                Unary::Sqrt,
            ]),
            x,
        ),
        2 => {
            let narrow = b.convert(x, random.pick(&[Scalar::U8, Scalar::I32, Scalar::F32]));
            b.convert(narrow, Scalar::F64)
        }
        kind => {
            let tests = [b.binary(random.pick(&[Lt, Le, Eq, Ne]), x, y), b.unary(Unary::IsWhole, x)];
            let test = random.pick(&tests);
            if kind == 3 {
                let holds = oracle(b, test);
                b.assume(test, holds);
            }
            b.select(test, x, y)
        }
    }
}

/// Gives constants to the parameters of a straight region, and folds it.
fn evaluate(symbolic: Builder, inputs: &[Constant], outputs: &[ValueId]) -> Vec<Constant> {
    let mut symbolic = symbolic;
    let region = symbolic.close(Default::default());
    let mut b = Builder::new(symbolic.function);
    b.open();
    let mut bound = std::collections::HashMap::new();
    for (&param, input) in region.params.iter().zip(inputs) {
        bound.insert(param, b.constant(b.function.type_of(param), input.clone()));
    }
    for mut instruction in region.instructions {
        instruction.op.for_each_operand_mut(|operand| *operand = *bound.get(operand).unwrap_or(operand));
        let result = instruction.results[0];
        bound.insert(result, b.value(instruction.op, b.function.type_of(result)));
    }
    outputs
        .iter()
        .map(|output| b.function.constant(*bound.get(output).unwrap_or(output)).unwrap().clone())
        .collect()
}

#[test]
fn simplifying_then_folding_equals_folding() {
    for seed in 0..10_000 {
        let mut random = Random(seed);
        let whole = [0, 1, 2, 5, -3, 1000];
        let inputs = [
            Constant::Whole(random.pick(&whole)),
            Constant::Whole(random.pick(&whole[..4])),
            Constant::real(random.pick(&NUMBERS)),
        ];
        let run =
            |b: &mut Builder, leaves: [ValueId; 3], oracle: &mut dyn FnMut(&Builder, ValueId) -> bool| {
                let (mut values, mut random) =
                    (leaves.map(|leaf| b.convert(leaf, Scalar::F64)).to_vec(), Random(!seed));
                for _ in 0..10 {
                    values.push(step(b, &values, &mut random, &mut |b, test| oracle(b, test)));
                }
                values
            };

        let (mut folder, mut outcomes) = (builder(), Vec::new());
        let leaves = [(Type::INDEX, 0), (Type::INDEX, 1), (F64, 2)]
            .map(|(ty, k)| folder.constant(ty, inputs[k].clone()));
        let expected = run(&mut folder, leaves, &mut |b, test| {
            outcomes.push(b.truth(test).unwrap());
            outcomes[outcomes.len() - 1]
        });

        let (mut symbolic, mut outcomes) = (builder(), outcomes.into_iter());
        let leaves = [symbolic.param(Type::INDEX), extent(&mut symbolic), symbolic.param(F64)];
        symbolic.set_bounds(leaves[0], -3, 1000);
        let outputs = run(&mut symbolic, leaves, &mut |_, _| outcomes.next().unwrap());
        for (position, (found, expected)) in
            evaluate(symbolic, &inputs, &outputs).iter().zip(expected).enumerate()
        {
            let (found, expected) =
                (found.as_f64().unwrap(), folder.function.constant(expected).unwrap().as_f64().unwrap());
            let is_same = found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan();
            assert!(is_same, "seed {seed}, value {position}: {found} instead of {expected}");
        }
    }
}
