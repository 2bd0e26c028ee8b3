//! Sizes and ranges that come from a whole double of unknown magnitude, such as an argument `n`.
//!
//! `n - 1` cannot be held as an `Index`, since `n` may be 1e300. But a count, an extent or a subscript that
//! large behaves like any other that is too large. For them, and for a comparison with a number of
//! ordinary size, the saturated conversion of `n` serves.

use super::{Builder, Expression, Interval};
use crate::{Binary, MAX_EXACT, Op, Scalar, Type, Unary, ValueId};

const MAX_DEPTH: u32 = 3;
/// Numbers of this size, added or multiplied a few times, cannot bring a saturated value back among them.
const ORDINARY: Interval = Interval::new(-MAX_EXACT / 4, MAX_EXACT / 4);
const SMALL_OFFSET: Interval = Interval::new(-MAX_EXACT / 6, MAX_EXACT / 6);
const SMALL_FACTOR: Interval = Interval::new(1, 8);

impl Builder {
    /// Whether a float is known to be finite and to have no fraction.
    pub(super) fn is_whole(&self, value: ValueId) -> bool {
        self.reals(value).test(Unary::IsWhole) == Some(true)
            || matches!(self.split_off_small(value), Some((Binary::Add | Binary::Sub, large)) if self.passed_whole_test(large))
    }

    fn is_exact_in(&self, value: ValueId, limits: Interval) -> bool {
        self.exact(value).is_some_and(|exact| limits.covers(exact.limits))
    }

    /// The other operand, if `value` is a sum or product with a small whole number.
    fn split_off_small(&self, value: ValueId) -> Option<(Binary, ValueId)> {
        let Expression::Binary(operator, x, y) = self.definitions[value] else { return None };
        let limits = match operator {
            Binary::Add | Binary::Sub => SMALL_OFFSET,
            Binary::Mul => SMALL_FACTOR,
            _ => return None,
        };
        [(x, y), (y, x)]
            .into_iter()
            .find(|pair| self.is_exact_in(pair.1, limits))
            .map(|pair| (operator, pair.0))
    }

    /// How many operations lie between a double and the whole one that it is derived from.
    fn distance_from_whole(&self, value: ValueId, depth: u32) -> Option<u32> {
        let derived = || self.distance_from_whole(self.split_off_small(value)?.1, depth.checked_sub(1)?);
        derived()
            .map(|distance| distance + 1)
            .or((self.reals(value).test(Unary::IsWhole) == Some(true)).then_some(0))
    }

    fn saturates(&self, value: ValueId) -> bool {
        self.function.scalar_of(value) == Scalar::F64 && self.distance_from_whole(value, MAX_DEPTH).is_some()
    }

    /// An `Index` that equals the double unless both are far beyond `ORDINARY`, on the same side.
    fn saturated_index(&mut self, value: ValueId, depth: u32) -> ValueId {
        if self.exact(value).is_some() {
            return self.exact_index(value);
        }
        match (self.distance_from_whole(value, depth), &self.definitions[value]) {
            (Some(1..), &Expression::Binary(operator, x, y)) => {
                let (x, y) = (self.saturated_index(x, depth - 1), self.saturated_index(y, depth - 1));
                self.binary(operator, x, y)
            }
            _ if self.function.constant(value).is_some() => self.convert(value, Scalar::Index),
            _ => self.intern(Op::Convert(value), Type::INDEX),
        }
    }

    /// The conversion of a double to `Index`, as arithmetic on the conversions of what it was computed from.
    pub(super) fn converted_index(&mut self, value: ValueId) -> Option<ValueId> {
        (self.exact(value).is_some() || self.saturates(value)).then(|| self.saturated_index(value, MAX_DEPTH))
    }

    /// Indices that are ordered as these doubles are, and as far apart unless that is very far.
    fn ordered_indices(&mut self, x: ValueId, y: ValueId) -> Option<(ValueId, ValueId)> {
        let is_sound = self.exact(x).is_some() && self.exact(y).is_some()
            || self.is_exact_in(x, ORDINARY) && self.saturates(y)
            || self.is_exact_in(y, ORDINARY) && self.saturates(x);
        is_sound.then(|| (self.saturated_index(x, MAX_DEPTH), self.saturated_index(y, MAX_DEPTH)))
    }

    /// As `ordered_indices`, unless a double would be converted only to be compared with a constant.
    pub(super) fn comparable_indices(&mut self, x: ValueId, y: ValueId) -> Option<(ValueId, ValueId)> {
        let is_cheap = |value| {
            self.exact(value).is_some() && self.function.constant(value).is_none()
                || self.passed_whole_test(value)
        };
        if is_cheap(x) || is_cheap(y) { self.ordered_indices(x, y) } else { None }
    }

    pub(super) fn simplify_range_count(
        &mut self,
        start: ValueId,
        step: ValueId,
        stop: ValueId,
    ) -> Option<ValueId> {
        let limits = self.exact(step).filter(|step| !step.limits.contains(0))?.limits;
        let rises = limits.least > 0;
        let (start, stop) = match self.ordered_indices(start, stop) {
            Some(ends) => ends,
            None => {
                // `1:n/2` ends where `1:floor(n/2)` does.
                let rounding = if rises { Unary::Floor } else { Unary::Ceil };
                self.exact(start).and(self.exact_quotient(rounding, stop, MAX_DEPTH))?;
                (self.exact_index(start), self.quotient_index(rounding, stop))
            }
        };
        let (low, high) = if rises { (start, stop) } else { (stop, start) };
        let (step, zero) = (self.exact_index(step), self.index(0));
        let stride = self.unary(Unary::Abs, step);
        let distance = self.binary(Binary::Sub, high, low);
        let reach = self.binary(Binary::Add, distance, stride);
        let count = self.binary(Binary::Div, reach, stride);
        Some(self.binary(Binary::Max, count, zero))
    }
}
