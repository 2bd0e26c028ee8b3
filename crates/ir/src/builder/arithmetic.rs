//! Identities of floats, complex numbers and saturating integers. Each holds for NaN, the infinities and
//! both zeros, which is why `x + 0` and `x * 0` are not among them.

use super::{Builder, Expression};
use crate::{Binary, Constant, Float, Scalar, Type, Unary, ValueId, fold};

impl Builder {
    pub(super) fn simplify_unary(&mut self, operator: Unary, x: ValueId) -> Option<ValueId> {
        if let Some(value) = self.compute_as_index(&Expression::Unary(operator, x)) {
            return Some(value);
        }
        let ty = self.function.scalar_of(x);
        match (operator, &self.definitions[x]) {
            (Unary::Floor | Unary::Ceil | Unary::Round | Unary::Fix, _) => {
                (self.reals(x).integral || self.exact(x).is_some()).then_some(x)
            }
            (Unary::Neg | Unary::Conj, &Expression::Unary(inner, y))
                if inner == operator && !ty.is_integer() =>
            {
                Some(y)
            }
            (Unary::Abs, &Expression::Unary(Unary::Neg | Unary::Conj | Unary::Abs, y))
                if !ty.is_integer() =>
            {
                Some(self.unary(Unary::Abs, y))
            }
            (Unary::Abs, _) if !ty.is_complex() && self.reals(x).least > 0.0 => Some(x),
            (Unary::Real, &Expression::Binary(Binary::Complex, re, _)) => Some(re),
            (Unary::Imag, &Expression::Binary(Binary::Complex, _, im)) => Some(im),
            // C compilers vectorise no selection between pairs.
            (Unary::Real | Unary::Imag, &Expression::Select(condition, a, b)) if ty.is_complex() => {
                let [a, b] = [a, b].map(|side| self.unary(operator, side));
                Some(self.select(condition, a, b))
            }
            (Unary::Real | Unary::Imag, &Expression::Convert(source, _))
                if !self.function.scalar_of(source).is_complex() =>
            {
                Some(if operator == Unary::Real {
                    self.convert(source, ty.real())
                } else {
                    self.zero(Type::Scalar(ty.real()))
                })
            }
            _ => None,
        }
    }

    pub(super) fn simplify_binary(
        &mut self,
        operator: Binary,
        x: ValueId,
        y: ValueId,
        ty: Scalar,
    ) -> Option<ValueId> {
        if let Some(value) = self.compute_as_index(&Expression::Binary(operator, x, y)) {
            return Some(value);
        }
        if let Some(value) = self.with_constant(operator, x, y, ty) {
            return Some(value);
        }
        match (operator, &self.definitions[x], &self.definitions[y]) {
            (Binary::Add | Binary::Mul | Binary::Or | Binary::Xor, ..)
                if self.function.constant(x).is_some() =>
            {
                self.with_constant(operator, y, x, ty)
            }
            (Binary::Min | Binary::Max | Binary::And | Binary::Or, ..) if x == y => Some(x),
            (Binary::Add | Binary::Sub, _, &Expression::Unary(Unary::Neg, y)) if ty.is_float() => {
                Some(self.binary(if operator == Binary::Add { Binary::Sub } else { Binary::Add }, x, y))
            }
            (Binary::Complex, &Expression::Unary(Unary::Real, a), &Expression::Unary(Unary::Imag, b))
                if a == b =>
            {
                Some(a)
            }
            _ => None,
        }
    }

    /// `x operator constant`
    fn with_constant(
        &mut self,
        operator: Binary,
        x: ValueId,
        constant: ValueId,
        ty: Scalar,
    ) -> Option<ValueId> {
        let number = match *self.function.constant(constant)? {
            Constant::Complex(Float(2.0), Float(0.0)) if operator == Binary::Pow => 2.0,
            ref constant => constant.as_f64()?,
        };
        if self.function.scalar_of(x) != ty {
            return None;
        }
        let float = |builder: &mut Self, number| builder.constant(Type::Scalar(ty), Constant::real(number));
        match (operator, number) {
            (Binary::Mul | Binary::Div | Binary::Pow, 1.0) => Some(x),
            (Binary::Pow, 2.0) => Some(self.binary(Binary::Mul, x, x)),
            (Binary::Add | Binary::Sub | Binary::Or | Binary::Xor | Binary::Shift, 0.0)
                if ty.is_integer() =>
            {
                Some(x)
            }
            _ if !ty.is_float() => None,
            (Binary::Add, 0.0) if number.is_sign_negative() || !self.may_be_negative_zero(x) => Some(x),
            (Binary::Sub, 0.0) if number.is_sign_positive() => Some(x),
            (Binary::Mul | Binary::Div, -1.0) => Some(self.unary(Unary::Neg, x)),
            (Binary::Div, _)
                if is_power_of_two(number) && is_power_of_two(fold::round_to(ty, 1.0 / number)) =>
            {
                let reciprocal = float(self, 1.0 / number);
                Some(self.binary(Binary::Mul, x, reciprocal))
            }
            (Binary::Pow, 0.0) => Some(float(self, 1.0)),
            (Binary::Pow, -1.0) => {
                let one = float(self, 1.0);
                Some(self.binary(Binary::Div, one, x))
            }
            (Binary::Pow, 0.5) if self.reals(x).least >= 0.0 => {
                let magnitude = self.unary(Unary::Abs, x);
                Some(self.unary(Unary::Sqrt, magnitude))
            }
            _ => None,
        }
    }

    fn may_be_negative_zero(&self, x: ValueId) -> bool {
        match self.definitions[x] {
            Expression::Binary(Binary::Mul, a, b) => a != b,
            Expression::Unary(Unary::Abs | Unary::Exp, _) => false,
            _ => self.reals(x).least <= 0.0,
        }
    }
}

fn is_power_of_two(x: f64) -> bool {
    x.is_normal() && x.to_bits() << 12 == 0
}
