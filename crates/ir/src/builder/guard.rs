//! Finds a condition that can be tested before a loop, and implies one inside it in every iteration.
//!
//! `first_inner` is the first value that was made for the loop. A value is fixed if it is older, or is
//! arithmetic on fixed values.

use super::{Builder, Expression, Interval, Linear};
use crate::{Binary, BoxPart, Op, Type, Unary, ValueId};

const MAX_DEPTH: u32 = 10;
const STEPS_PER_GUARD: u32 = 64;
/// A limit beyond this says nothing of what a value really is.
const TELLING: Interval = Interval::new(-1 << 24, 1 << 24);

impl Builder {
    /// A fixed `Bool` that, if true, makes `condition` equal `wanted` here.
    pub fn guard(&mut self, condition: ValueId, wanted: bool, first_inner: ValueId) -> Option<ValueId> {
        let guard = Guard { builder: self, first_inner, steps: STEPS_PER_GUARD }.of(condition, wanted)?;
        (self.truth(guard) != Some(false)).then_some(guard)
    }

    fn is_fixed(&self, value: ValueId, first_inner: ValueId, depth: u32) -> bool {
        let mut is_fixed = value < first_inner || self.function.constant(value).is_some();
        if !is_fixed
            && depth > 0
            && let Some(op) = self.harmless_op(value)
        {
            is_fixed = true;
            op.for_each_operand(|&operand| {
                is_fixed = is_fixed && self.is_fixed(operand, first_inner, depth - 1)
            });
        }
        is_fixed
    }

    /// Computes a fixed value here, after the loop's regions have been closed.
    pub fn recompute(&mut self, value: ValueId, first_inner: ValueId) -> ValueId {
        let Some(mut op) = self.harmless_op(value).filter(|_| value >= first_inner) else { return value };
        op.for_each_operand_mut(|operand| *operand = self.recompute(*operand, first_inner));
        self.value(op, self.function.type_of(value))
    }

    /// The operation that made a value, if it may run anywhere.
    fn harmless_op(&self, value: ValueId) -> Option<Op> {
        Some(match self.definitions[value] {
            Expression::Unary(operator, x) => Op::Unary(operator, x),
            Expression::Binary(operator, x, y) => Op::Binary(operator, x, y),
            Expression::Convert(x, _) => Op::Convert(x),
            Expression::Select(condition, if_true, if_false) => Op::Select { condition, if_true, if_false },
            Expression::RangeCount(start, step, stop) => Op::RangeCount { start, step, stop },
            Expression::Inspect(boxed, part @ BoxPart::Extent(_), _) => Op::Inspect(boxed, part),
            _ => return None,
        })
    }
}

struct Guard<'a> {
    builder: &'a mut Builder,
    first_inner: ValueId,
    steps: u32,
}

impl Guard<'_> {
    fn is_fixed(&self, value: ValueId) -> bool {
        self.builder.is_fixed(value, self.first_inner, MAX_DEPTH)
    }

    fn of(&mut self, condition: ValueId, wanted: bool) -> Option<ValueId> {
        if let Some(holds) = self.builder.truth(condition) {
            return (holds == wanted).then(|| self.builder.bool(true));
        }
        if self.is_fixed(condition) {
            return Some(if wanted { condition } else { self.builder.unary(Unary::Not, condition) });
        }
        match self.builder.definitions[condition] {
            Expression::Unary(Unary::Not, inner) => self.of(inner, !wanted),
            Expression::Binary(operator @ (Binary::And | Binary::Or), x, y) => {
                let (x, y) = (self.of(x, wanted), self.of(y, wanted));
                if wanted == (operator == Binary::And) {
                    self.both(Binary::And, x, y)
                } else {
                    self.either(Binary::Or, x, y)
                }
            }
            Expression::Binary(operator, x, y) if self.builder.function.type_of(x) == Type::INDEX => {
                match (operator, wanted) {
                    (Binary::Lt | Binary::Le, true) => self.ordered(x, y, (operator == Binary::Lt).into()),
                    (Binary::Lt | Binary::Le, false) => self.ordered(y, x, (operator == Binary::Le).into()),
                    (Binary::Within, true) => {
                        let zero = self.builder.index(0);
                        let (above, below) = (self.ordered(zero, x, 0), self.ordered(x, y, 1));
                        self.both(Binary::And, above, below)
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn both(&mut self, operator: Binary, x: Option<ValueId>, y: Option<ValueId>) -> Option<ValueId> {
        Some(self.builder.binary(operator, x?, y?))
    }

    fn either(&mut self, operator: Binary, x: Option<ValueId>, y: Option<ValueId>) -> Option<ValueId> {
        self.both(operator, x, y).or(x).or(y)
    }

    /// A guard for `small + gap <= large`, written as a comparison of two sums.
    fn ordered(&mut self, small: ValueId, large: ValueId, gap: i64) -> Option<ValueId> {
        if self.builder.is_ordered(small, large, gap) {
            return Some(self.builder.bool(true));
        }
        let least = self.least(&self.builder.difference(large, small)?.offset(-gap)?)?;
        let mut large = self.builder.linear(least);
        large = large.clone().divided(large.common_factor().max(1));
        let mut small = large.times(-1)?;
        small.terms.retain(|term| term.1 > 0);
        small.constant = small.constant.max(0);
        large = large.plus_times(1, &small)?;
        let (small, large) = (self.builder.materialize(&small), self.builder.materialize(&large));
        Some(self.builder.binary(Binary::Le, small, large))
    }

    /// A fixed value that is no larger than `form` here.
    fn least(&mut self, form: &Linear) -> Option<ValueId> {
        let Some(&(value, coefficient)) = form.terms.iter().rev().find(|term| !self.is_fixed(term.0)) else {
            return Some(self.builder.materialize(form));
        };
        self.steps = self.steps.checked_sub(1)?;
        let mut best = self.by_definition(form, value, coefficient > 0);
        for known in self.builder.facts.relations.get(&value).cloned().unwrap_or_default() {
            let candidate = self.by_relation(form, value, &known);
            best = self.either(Binary::Max, best, candidate);
        }
        let limits = self.builder.interval(value);
        let limit = if coefficient > 0 { limits.least } else { limits.most };
        // That data is merely not negative is no reason to expect it to be a valid subscript.
        let is_telling = TELLING.contains(limit)
            && (best.is_some()
                || TELLING.covers(limits)
                || self.builder.definitions[value] == Expression::Counter);
        let candidate =
            if is_telling { self.least_with(form, value, &Linear::constant(limit)) } else { None };
        self.either(Binary::Max, best, candidate)
    }

    fn least_with(&mut self, form: &Linear, value: ValueId, replacement: &Linear) -> Option<ValueId> {
        self.least(&form.substitute(value, replacement)?)
    }

    /// Cancels `value` against a form that is known not to be negative.
    fn by_relation(&mut self, form: &Linear, value: ValueId, known: &Linear) -> Option<ValueId> {
        let (wanted, given) = (form.coefficient(value), known.coefficient(value));
        if wanted.signum() != given.signum() {
            return None;
        }
        let scaled =
            self.least(&form.times(given.abs())?.plus_times(-wanted.abs(), known)?.offset(given.abs() - 1)?)?;
        let scale = self.builder.index(given.abs());
        Some(self.builder.binary(Binary::Div, scaled, scale))
    }

    fn by_definition(&mut self, form: &Linear, value: ValueId, needs_lower: bool) -> Option<ValueId> {
        let with = |guard: &mut Self, operand| guard.least_with(form, value, &guard.builder.linear(operand));
        if let Some(operand) = self.builder.chosen_operand(value) {
            return with(self, operand);
        }
        let (operator, x, y) = match self.builder.definitions[value] {
            Expression::Binary(operator, x, y) => (operator, x, y),
            Expression::Select(_, x, y) => (Binary::Broadcast, x, y),
            _ => return None,
        };
        let is_positive = self.builder.interval(y).least > 0;
        let limit = match (operator, needs_lower) {
            (Binary::Max, true) | (Binary::Min, false) => {
                let (x, y) = (with(self, x), with(self, y));
                return self.either(Binary::Max, x, y);
            }
            (Binary::Min | Binary::Max | Binary::Broadcast, _) => {
                let (x, y) = (with(self, x), with(self, y));
                return self.both(Binary::Min, x, y);
            }
            (Binary::Mod, true) if is_positive => self.builder.index(0),
            (Binary::Mod, false) if is_positive => {
                return self.least_with(form, value, &self.builder.linear(y).offset(-1)?);
            }
            (Binary::Div, _) if is_positive && self.is_fixed(y) => {
                let dividend = self.extreme(x, needs_lower)?;
                let limit = self.builder.binary(Binary::Div, dividend, y);
                let (apart, together) = (with(self, limit), self.by_dividend(form, value, x, y));
                return self.either(Binary::Max, apart, together);
            }
            (Binary::Mul, _) => self.extreme_product(x, y, needs_lower)?,
            _ => return None,
        };
        with(self, limit)
    }

    /// Puts `x` for `step * (x / step)`, so that the start of a range cancels against its count.
    fn by_dividend(
        &mut self,
        form: &Linear,
        quotient: ValueId,
        x: ValueId,
        step: ValueId,
    ) -> Option<ValueId> {
        let (coefficient, step) = (form.coefficient(quotient), self.builder.function.whole(step)?);
        let times = (coefficient % step == 0).then_some(coefficient / step)?;
        let dividend = self.builder.linear(x).offset(if times > 0 { 1 - step } else { 0 })?;
        self.least(&form.substitute(quotient, &Linear::constant(0))?.plus_times(times, &dividend)?)
    }

    /// A fixed limit of a value, from below if `lower`.
    fn extreme(&mut self, value: ValueId, lower: bool) -> Option<ValueId> {
        let least = self.least(&self.builder.linear(value).times(if lower { 1 } else { -1 })?)?;
        Some(if lower { least } else { self.builder.unary(Unary::Neg, least) })
    }

    fn extreme_product(&mut self, x: ValueId, y: ValueId, lower: bool) -> Option<ValueId> {
        let has_no_sign = [x, y].iter().all(|&factor| self.builder.interval(factor).least >= 0);
        let mut best = None;
        for (x_lower, y_lower) in [(lower, lower), (lower, !lower), (!lower, lower), (!lower, !lower)] {
            let (a, b) = (self.extreme(x, x_lower)?, self.extreme(y, y_lower)?);
            let corner = self.builder.binary(Binary::Mul, a, b);
            if best.is_none()
                && has_no_sign
                && [a, b].iter().all(|&limit| !lower || self.builder.interval(limit).least >= 0)
            {
                return Some(corner);
            }
            best = self.either(if lower { Binary::Min } else { Binary::Max }, best, Some(corner));
        }
        best
    }
}
