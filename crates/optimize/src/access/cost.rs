//! A rough price for running code once, in units of one addition.

use fauve_ir::{Binary, Function, Instruction, Op, Scalar, Unary};

pub(crate) const DIVISION: u64 = 8;
pub(crate) const ELEMENTARY_FUNCTION: u64 = 24;
/// What is assumed of a loop whose count is not known, and of a call.
const UNKNOWN_REPEATS: u64 = 256;

/// The price of the instruction itself, without its regions.
pub(crate) fn own_cost(function: &Function, instruction: &Instruction) -> u64 {
    let is_index =
        instruction.results.first().is_some_and(|&result| function.scalar_of(result) == Scalar::Index);
    match instruction.op {
        Op::Binary(Binary::Div | Binary::Mod | Binary::Rem, ..) | Op::Unary(Unary::Sqrt, _) => DIVISION,
        Op::Binary(..) | Op::Convert(_) | Op::Select { .. } if is_index => 0,
        Op::Binary(_, operand, _) if function.scalar_of(operand) == Scalar::Index => 0,
        ref op if is_math_call(op) => ELEMENTARY_FUNCTION,
        Op::Unary(Unary::Abs, operand) if function.scalar_of(operand).is_complex() => ELEMENTARY_FUNCTION,
        Op::Unary(..) | Op::Binary(..) | Op::Convert(_) | Op::Reinterpret(_) | Op::Select { .. } => 1,
        Op::Load { .. } | Op::Store { .. } | Op::Check { .. } => 1,
        Op::If { .. } | Op::Block { .. } | Op::Comment { .. } => 0,
        Op::For(_) | Op::Loop { .. } | Op::Generate { .. } => DIVISION,
        _ => UNKNOWN_REPEATS,
    }
}

/// How many times the instruction runs its regions.
pub(crate) fn repeats(function: &Function, instruction: &Instruction) -> u64 {
    let count = |value| function.whole(value).map_or(UNKNOWN_REPEATS, i64::unsigned_abs);
    match &instruction.op {
        Op::For(counted) => count(counted.count),
        Op::Generate { extents, .. } => {
            extents.iter().map(|&extent| count(extent)).fold(1, u64::saturating_mul)
        }
        Op::Loop { .. } => UNKNOWN_REPEATS,
        _ => 1,
    }
}

/// Whether the operation is a function of the C library that no processor has an instruction for.
pub(crate) fn is_math_call(op: &Op) -> bool {
    match *op {
        Op::Unary(operator, _) => operator != Unary::Sqrt && !is_simple(operator),
        _ => matches!(op, Op::Binary(Binary::Pow | Binary::Atan2 | Binary::Hypot, ..)),
    }
}

fn is_simple(operator: Unary) -> bool {
    use Unary::*;
    matches!(operator, Neg | Abs | Sign | Not | Floor | Ceil | Round | Fix | Real | Imag | Conj)
        || matches!(operator, IsNan | IsInf | IsFinite | IsWhole)
}
