//! Real floating-point constants. A single is held as the double that equals it.

use crate::{Binary, Scalar, Unary};

pub(crate) fn round_to(ty: Scalar, x: f64) -> f64 {
    if ty.real() == Scalar::F32 { f64::from(x as f32) } else { x }
}

pub(super) fn classify(operator: Unary, x: f64) -> Option<bool> {
    Some(match operator {
        Unary::IsNan => x.is_nan(),
        Unary::IsInf => x.is_infinite(),
        Unary::IsFinite => x.is_finite(),
        Unary::IsWhole => x.fract() == 0.0,
        _ => return None,
    })
}

pub(crate) fn unary(operator: Unary, x: f64) -> Option<f64> {
    Some(match operator {
        Unary::Neg => -x,
        Unary::Abs => x.abs(),
        Unary::Sign if x == 0.0 => 0.0,
        Unary::Sign => x.signum(),
        Unary::Floor => x.floor(),
        Unary::Ceil => x.ceil(),
        Unary::Round => x.round(),
        Unary::Fix => x.trunc(),
        Unary::Expm1 => x.exp_m1(),
        Unary::Log1p => x.ln_1p(),
        Unary::Log2 => x.log2(),
        Unary::Log10 => x.log10(),
        Unary::Cbrt => x.cbrt(),
        Unary::Sin => x.sin(),
        Unary::Cos => x.cos(),
        Unary::Tan => x.tan(),
        Unary::Asin => x.asin(),
        Unary::Acos => x.acos(),
        Unary::Atan => x.atan(),
        Unary::Sinh => x.sinh(),
        Unary::Cosh => x.cosh(),
        Unary::Tanh => x.tanh(),
        Unary::Asinh => libm::asinh(x),
        Unary::Acosh => libm::acosh(x),
        Unary::Atanh => libm::atanh(x),
        Unary::Erf => libm::erf(x),
        Unary::Erfc => libm::erfc(x),
        // At the poles the runtime has the last word.
        Unary::Gamma if x > 0.0 => libm::tgamma(x),
        Unary::LogGamma if x > 0.0 => libm::lgamma(x),
        Unary::Sqrt => x.sqrt(),
        Unary::Exp => x.exp(),
        Unary::Log => x.ln(),
        _ => return None,
    })
}

pub(super) fn binary(operator: Binary, ty: Scalar, x: f64, y: f64) -> Option<f64> {
    let exact = match operator {
        Binary::Add => x + y,
        Binary::Sub => x - y,
        Binary::Mul => x * y,
        Binary::Div => x / y,
        Binary::Pow => x.powf(y),
        Binary::Mod => modulo(ty, x, y),
        Binary::Rem => remainder(ty, x, y),
        Binary::Min => [x, y][usize::from(y < x || x.is_nan())],
        Binary::Max => [x, y][usize::from(y > x || x.is_nan())],
        Binary::Atan2 => x.atan2(y),
        Binary::Hypot => x.hypot(y),
        _ => return None,
    };
    Some(round_to(ty, exact))
}

/// Whether `x` is a multiple of a fractional `y` but for rounding, as 0.3 is of 0.1.
fn is_nearly_multiple(ty: Scalar, x: f64, y: f64) -> bool {
    let epsilon = if ty == Scalar::F32 { f32::EPSILON.into() } else { f64::EPSILON };
    let quotient = round_to(ty, x / y);
    y != y.trunc() && (quotient - quotient.round()).abs() < epsilon * quotient.abs()
}

fn remainder(ty: Scalar, x: f64, y: f64) -> f64 {
    if is_nearly_multiple(ty, x, y) { 0.0 } else { x % y }
}

fn modulo(ty: Scalar, x: f64, y: f64) -> f64 {
    if y == 0.0 {
        return x;
    }
    match remainder(ty, x, y) {
        0.0 => 0.0,
        rest if (rest < 0.0) != (y < 0.0) => rest + y,
        rest => rest,
    }
}
