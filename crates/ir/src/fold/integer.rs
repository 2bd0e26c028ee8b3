//! Whole constants: saturating integers, `Index`, `Bool` and `Char`.

use std::cmp::Ordering;

use super::{compare, whole_limits};
use crate::{Binary, Scalar, Unary};

/// An `Index` does not saturate; an overflow can only be in code that never runs, and is left there.
fn fit(ty: Scalar, x: i128) -> Option<i128> {
    let (least, most) = whole_limits(ty)?;
    (ty != Scalar::Index || (least..=most).contains(&x)).then(|| x.clamp(least, most))
}

/// Keeps the low bits.
pub(super) fn wrap(ty: Scalar, x: i128) -> Option<i128> {
    let (least, most) = whole_limits(ty)?;
    Some(x.wrapping_sub(least).rem_euclid(most - least + 1) + least)
}

pub(super) fn unary(operator: Unary, ty: Scalar, x: i128) -> Option<i128> {
    match operator {
        Unary::Neg => fit(ty, -x),
        Unary::Abs => fit(ty, x.abs()),
        Unary::Sign => Some(x.signum()),
        Unary::Not => wrap(ty, !x),
        _ => None,
    }
}

pub(super) fn binary(operator: Binary, ty: Scalar, x: i128, y: i128) -> Option<i128> {
    let exact = match operator {
        Binary::Add => x + y,
        Binary::Sub => x - y,
        Binary::Mul => x.saturating_mul(y),
        Binary::Div if ty == Scalar::Index && y == 0 => 0,
        Binary::Div if ty == Scalar::Index => (x - modulo(x, y)) / y,
        Binary::Div => rounded_ratio(x, y, 0),
        Binary::Pow => x.saturating_pow(y.try_into().ok()?),
        Binary::Mod => modulo(x, y),
        Binary::Rem => x.checked_rem(y).unwrap_or(0),
        Binary::Min => x.min(y),
        Binary::Max => x.max(y),
        Binary::And => x & y,
        Binary::Or => x | y,
        Binary::Xor => x ^ y,
        Binary::Shift if y < 0 => x >> (-y).min(127),
        Binary::Shift => wrap(ty, x << y.min(64))?,
        Binary::Broadcast => [x, y][usize::from(x == 1)],
        Binary::Stretch => [x, 0][usize::from(y == 1)],
        Binary::WrapAdd => wrap(ty, x + y)?,
        Binary::WrapSub => wrap(ty, x - y)?,
        Binary::WrapMul => wrap(ty, x.wrapping_mul(y))?,
        Binary::Quotient => wrap(ty, x.checked_div(y).unwrap_or(0))?,
        Binary::Threefry => return None,
        Binary::Within => return Some((0..y).contains(&x).into()),
        _ => return compare(operator, Some(x.cmp(&y))).map(i128::from),
    };
    fit(ty, exact)
}

fn modulo(x: i128, y: i128) -> i128 {
    if y == 0 { x } else { (x % y + y) % y }
}

/// `whole` and `real` combined with a single rounding. `swapped` puts `real` on the left.
pub(super) fn beside_double(
    operator: Binary,
    ty: Scalar,
    whole: i128,
    real: f64,
    swapped: bool,
) -> Option<i128> {
    if operator.is_comparison() {
        let order = real.fract().partial_cmp(&0.0).unwrap_or(Ordering::Equal);
        let order = (real as i128).cmp(&whole).then(order);
        let order = if swapped { order } else { order.reverse() };
        return compare(operator, (!real.is_nan()).then_some(order)).map(i128::from);
    }
    if !real.is_finite() || real == 0.0 && operator == Binary::Div {
        let (x, y) = if swapped { (real, whole as f64) } else { (whole as f64, real) };
        return fit(ty, super::real::binary(operator, Scalar::F64, x, y)? as i128);
    }
    let (fraction, exponent) = libm::frexp(real);
    let (mantissa, exponent) = (libm::ldexp(fraction, 53) as i128, exponent - 53);
    let exact = match operator {
        Binary::Add => rounded_sum(whole, real),
        Binary::Sub if swapped => rounded_sum(-whole, real),
        Binary::Sub => rounded_sum(whole, -real),
        Binary::Mul => rounded_ratio(whole * mantissa, 1, exponent),
        Binary::Div if swapped => rounded_ratio(mantissa, whole, exponent),
        Binary::Div => rounded_ratio(whole, mantissa, -exponent),
        _ => return None,
    };
    fit(ty, exact)
}

fn rounded_sum(whole: i128, real: f64) -> i128 {
    let (sum, fraction) = (whole.saturating_add(real as i128), real.fract());
    let step = fraction.signum() as i128;
    let carries = fraction.abs() > 0.5 || fraction.abs() == 0.5 && sum.signum() != -step;
    if carries { sum + step } else { sum }
}

/// `numerator * 2^exponent / denominator`, with halves going away from zero. Huge where it overflows.
fn rounded_ratio(numerator: i128, denominator: i128, exponent: i32) -> i128 {
    let sign = numerator.signum() * if denominator < 0 { -1 } else { 1 };
    let scaled = |x: i128, shift: i32| {
        let (x, shift) = (x.unsigned_abs(), shift.max(0) as u32);
        (shift + 1 < x.leading_zeros()).then(|| x << shift)
    };
    match (scaled(numerator, exponent), scaled(denominator, -exponent)) {
        (None, _) | (_, Some(0)) => sign * i128::MAX,
        (_, None) if denominator == 0 => sign * i128::MAX,
        (_, None) => 0,
        (Some(top), Some(bottom)) => sign * ((top + bottom / 2) / bottom) as i128,
    }
}
