//! The types that each scalar operator takes and gives.

use crate::{Binary, Scalar, Unary};

fn is_real_number(ty: Scalar) -> bool {
    ty.is_integer() || ty.is_float() || ty == Scalar::Index
}

fn is_number(ty: Scalar) -> bool {
    is_real_number(ty) || ty.is_complex()
}

fn is_wide_integer(ty: Scalar) -> bool {
    matches!(ty, Scalar::I64 | Scalar::U64)
}

pub(super) fn unary_result(operator: Unary, ty: Scalar) -> Option<Scalar> {
    use Unary::*;
    match operator {
        Neg => is_number(ty).then_some(ty),
        Abs => is_number(ty).then_some(ty.real()),
        Sign => is_real_number(ty).then_some(ty),
        Not => (ty == Scalar::Bool || ty.is_integer()).then_some(ty),
        Sqrt | Exp | Log => ty.real().is_float().then_some(ty),
        IsNan | IsInf | IsFinite | IsWhole => ty.is_float().then_some(Scalar::Bool),
        Real | Imag => ty.is_complex().then_some(ty.real()),
        Conj => ty.is_complex().then_some(ty),
        _ => ty.is_float().then_some(ty),
    }
}

pub(super) fn binary_result(operator: Binary, left: Scalar, right: Scalar) -> Option<Scalar> {
    use Binary::*;
    let takes_mixed = matches!(operator, Add | Sub | Mul | Div | Eq | Ne | Lt | Le);
    let ty = match (left, right) {
        _ if operator == Shift => return (left.is_integer() && right == Scalar::Index).then_some(left),
        _ if left == right => left,
        (Scalar::F64, wide) | (wide, Scalar::F64) if takes_mixed && is_wide_integer(wide) => wide,
        _ => return None,
    };
    let allowed = match operator {
        Add | Sub | Mul | Div => is_number(ty),
        Pow => ty.real().is_float() || is_wide_integer(ty),
        Mod | Rem | Min | Max | Shift => is_real_number(ty),
        Atan2 | Hypot | Complex => ty.is_float(),
        And | Or | Xor => ty.is_integer() || matches!(ty, Scalar::Bool | Scalar::Index),
        WrapAdd | WrapSub | WrapMul | Quotient => ty.is_integer() && ty.bytes() >= 4,
        Threefry => ty == Scalar::U64,
        Eq | Ne => ty != Scalar::Box,
        Lt | Le => ty != Scalar::Box && !ty.is_complex(),
        Within | Broadcast | Stretch => ty == Scalar::Index,
    };
    allowed.then_some(match operator {
        _ if operator.is_comparison() => Scalar::Bool,
        Complex => ty.complex(),
        _ => ty,
    })
}
