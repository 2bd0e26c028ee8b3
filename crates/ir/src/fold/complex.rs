//! Complex constants.

use super::{round_to, truth};
use crate::{Binary, Constant, Float, Scalar, Unary};

type Parts = (f64, f64);

pub(super) fn constant(ty: Scalar, (re, im): Parts) -> Constant {
    Constant::Complex(Float(round_to(ty, re)), Float(round_to(ty, im)))
}

pub(super) fn unary(operator: Unary, ty: Scalar, (re, im): Parts) -> Option<Constant> {
    let parts = match operator {
        Unary::Real => return Some(Constant::real(re)),
        Unary::Imag => return Some(Constant::real(im)),
        Unary::Abs => return Some(Constant::real(round_to(ty, re.hypot(im)))),
        Unary::Neg => (-re, -im),
        Unary::Conj => (re, -im),
        Unary::Sqrt if im == 0.0 && re >= 0.0 => (re.sqrt(), 0.0),
        Unary::Sqrt if im == 0.0 && re < 0.0 => (0.0, (-re).sqrt()),
        Unary::Exp if im == 0.0 => (re.exp(), 0.0),
        Unary::Exp => (re.exp() * im.cos(), re.exp() * im.sin()),
        // Adding zero drops the sign of a zero.
        Unary::Log => (re.hypot(im).ln(), (im + 0.0).atan2(re + 0.0)),
        _ => return None,
    };
    Some(constant(ty, parts))
}

pub(super) fn binary(operator: Binary, ty: Scalar, left: Parts, right: Parts) -> Option<Constant> {
    let ((a, b), (c, d)) = (left, right);
    let parts = match operator {
        Binary::Eq => return Some(truth(left == right)),
        Binary::Ne => return Some(truth(left != right)),
        Binary::Add => (a + c, b + d),
        Binary::Sub => (a - c, b - d),
        Binary::Mul => multiply(ty, left, right),
        Binary::Div if d == 0.0 => {
            (if a == 0.0 && b != 0.0 { 0.0 } else { a / c }, if b == 0.0 { 0.0 } else { b / c })
        }
        Binary::Div => divide(ty, left, right),
        Binary::Pow if b == 0.0 && d == 0.0 && (a >= 0.0 || c == c.trunc()) => (a.powf(c), 0.0),
        Binary::Pow if right == (0.5, 0.0) => return unary(Unary::Sqrt, ty, left),
        _ => return None,
    };
    Some(constant(ty, parts))
}

fn multiply(ty: Scalar, (a, b): Parts, (c, d): Parts) -> Parts {
    let round = |x| round_to(ty, x);
    (round(a * c) - round(b * d), round(a * d) + round(b * c))
}

/// Smith's method, which scales by the divisor's larger part so that no square overflows.
fn divide(ty: Scalar, (a, b): Parts, (c, d): Parts) -> Parts {
    if c.abs() < d.abs() {
        return divide(ty, (b, -a), (d, -c));
    }
    let round = |x| round_to(ty, x);
    let ratio = round(d / c);
    let scale = round(c + round(d * ratio));
    (round(a + round(b * ratio)) / scale, round(b - round(a * ratio)) / scale)
}
