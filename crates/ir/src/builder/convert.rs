//! Conversions: one that loses nothing is looked through.

use super::{Builder, Expression, Interval};
use crate::{Binary, Constant, Op, Scalar, Type, Unary, ValueId, fold};

impl Builder {
    /// The operand of a conversion that keeps every value that the operand may have here.
    fn lossless_source(&self, value: ValueId) -> Option<ValueId> {
        let Expression::Convert(source, to) = self.definitions[value] else { return None };
        let from = self.function.scalar_of(source);
        let (least, most) = match (from, to) {
            (Scalar::F32, Scalar::F64) | (Scalar::C32, Scalar::C64) | (Scalar::Index, Scalar::F64) => {
                return Some(source);
            }
            (Scalar::Index, _) => (self.interval(source).least.into(), self.interval(source).most.into()),
            _ => match self.integer_interval(source)? {
                Interval { least, most } if most < i64::MAX => (least.into(), most.into()),
                _ => fold::whole_limits(from)?,
            },
        };
        let (lowest, highest) = match to {
            Scalar::F32 => (-1 << 24, 1 << 24),
            Scalar::F64 | Scalar::Index => (-1 << 53, 1 << 53),
            _ => fold::whole_limits(to)?,
        };
        (lowest <= least && most <= highest).then_some(source)
    }

    /// The value of type `ty` that `value` was widened from, or that a constant equals.
    fn narrowed(&mut self, value: ValueId, ty: Scalar) -> Option<ValueId> {
        let Some(constant) = self.function.constant(value) else {
            return self.lossless_source(value).filter(|&source| self.function.scalar_of(source) == ty);
        };
        let narrow = fold::convert(constant, ty)?;
        let is_same = fold::convert(&narrow, self.function.scalar_of(value))? == *constant;
        // Saturation at 2^63 comes back as the same double.
        let is_safe = !matches!(narrow, Constant::Whole(whole) if whole.abs() > 1 << 53);
        (is_same && is_safe).then(|| self.constant(Type::Scalar(ty), narrow))
    }

    /// Two operands as they were before both were widened from one type.
    pub(super) fn narrower_operands(&mut self, x: ValueId, y: ValueId) -> Option<(ValueId, ValueId)> {
        let source = self.lossless_source(x).or(self.lossless_source(y))?;
        let ty = self.function.scalar_of(source);
        Some((self.narrowed(x, ty)?, self.narrowed(y, ty)?))
    }

    pub(super) fn simplify_convert(&mut self, value: ValueId, to: Scalar) -> Option<ValueId> {
        let from = self.function.scalar_of(value);
        if let Some(source) = self.lossless_source(value)
            && (!to.is_complex() || from.is_complex())
        {
            return Some(self.convert(source, to));
        }
        if let Some(narrow) = self.compute_narrow(value, to) {
            return Some(narrow);
        }
        match (from, &self.definitions[value]) {
            (Scalar::F64 | Scalar::F32, &Expression::Unary(Unary::Round, x)) if to.is_integer() => {
                Some(self.convert(x, to))
            }
            (Scalar::F64, _) if to == Scalar::Index => self.converted_index(value),
            (Scalar::F64, _) if fold::whole_limits(to).is_some() && self.exact(value).is_some() => {
                let index = self.exact_index(value);
                Some(self.convert(index, to))
            }
            (Scalar::Index, _) if to == Scalar::Bool => {
                let zero = self.index(0);
                Some(self.binary(Binary::Ne, value, zero))
            }
            _ => None,
        }
    }

    /// `single(double(a) * double(b))` is `a * b`, and so is the like on saturating integers.
    fn compute_narrow(&mut self, value: ValueId, to: Scalar) -> Option<ValueId> {
        let Expression::Binary(operator, x, y) = self.definitions[value] else { return None };
        let is_same = match (self.function.scalar_of(value), operator) {
            (Scalar::F64, Binary::Add | Binary::Sub | Binary::Mul | Binary::Div) => to == Scalar::F32,
            (Scalar::Index, Binary::Add | Binary::Sub | Binary::Min | Binary::Max) => to.is_integer(),
            _ => false,
        };
        if !is_same {
            return None;
        }
        let (x, y) = (self.narrowed(x, to)?, self.narrowed(y, to)?);
        Some(self.binary(operator, x, y))
    }

    pub(super) fn simplify_reinterpret(&mut self, value: ValueId, to: Scalar) -> Option<ValueId> {
        match self.definitions[value] {
            _ if self.function.scalar_of(value) == to => Some(value),
            Expression::Reinterpret(source, _) => Some(self.value(Op::Reinterpret(source), Type::Scalar(to))),
            _ => None,
        }
    }
}
