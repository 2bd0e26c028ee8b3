//! Proves inequalities between `Index` values.
//!
//! To show that a form is not negative, its newest value is replaced by something no more favourable:
//! a limit from a loop, branch or check, or from the value's definition. Values only get older, so
//! the search ends; a budget keeps it short.

use super::{Builder, Expression, Interval, Linear};
use crate::{Binary, ValueId};

const STEPS_PER_PROOF: u32 = 48;

impl Builder {
    /// Whether `form >= 0` is known here.
    pub fn proves(&self, form: &Linear) -> bool {
        Proof { builder: self, steps: STEPS_PER_PROOF }.holds(form)
    }

    /// Whether `small + gap <= large` is known here.
    pub fn is_ordered(&self, small: ValueId, large: ValueId, gap: i64) -> bool {
        self.interval(small).most.saturating_add(gap) <= self.interval(large).least
            || self
                .difference(large, small)
                .and_then(|form| form.offset(-gap))
                .is_some_and(|form| self.proves(&form))
    }

    pub(super) fn is_within(&self, x: ValueId, extent: ValueId) -> bool {
        matches!(self.definitions[x], Expression::Binary(Binary::Stretch, _, other) if other == extent)
            || self.is_ordered(x, extent, 1) && (self.interval(x).least >= 0 || self.proves(&self.linear(x)))
    }

    /// The outcome of a comparison of `Index` values, if it is known here.
    pub(super) fn decide(&self, operator: Binary, x: ValueId, y: ValueId) -> Option<bool> {
        let ordered = |small, large, gap| self.is_ordered(small, large, gap);
        match operator {
            Binary::Lt if ordered(x, y, 1) => Some(true),
            Binary::Lt if ordered(y, x, 0) => Some(false),
            Binary::Le => self.decide(Binary::Lt, y, x).map(|holds| !holds),
            Binary::Eq if ordered(x, y, 0) && ordered(y, x, 0) => Some(true),
            Binary::Eq if ordered(x, y, 1) || ordered(y, x, 1) => Some(false),
            Binary::Ne => self.decide(Binary::Eq, x, y).map(|holds| !holds),
            Binary::Within if self.is_within(x, y) => Some(true),
            Binary::Within if self.interval(x).most < 0 || ordered(y, x, 0) => Some(false),
            _ => None,
        }
    }

    /// The operand that a minimum or maximum must be, because its own limits rule out the other.
    pub(super) fn chosen_operand(&self, value: ValueId) -> Option<ValueId> {
        let Expression::Binary(Binary::Min | Binary::Max, x, y) = self.definitions[value] else {
            return None;
        };
        let own = self.interval(value);
        let is_ruled_out = |operand| {
            let Interval { least, most } = self.interval(operand);
            most < own.least || own.most < least
        };
        [(x, y), (y, x)].into_iter().find(|pair| is_ruled_out(pair.1)).map(|pair| pair.0)
    }
}

struct Proof<'a> {
    builder: &'a Builder,
    steps: u32,
}

impl Proof<'_> {
    fn holds(&mut self, form: &Linear) -> bool {
        let limits = self.builder.form_interval(form);
        let Some(&(newest, coefficient)) = form.terms.last() else { return form.constant >= 0 };
        if limits.least >= 0 || limits.most < 0 || self.steps == 0 {
            return limits.least >= 0;
        }
        self.steps -= 1;
        self.by_relation(form, newest, coefficient)
            || self.by_definition(form, newest, coefficient > 0)
            || self.by_limit(form, newest, coefficient > 0)
    }

    fn holds_with(&mut self, form: &Linear, value: ValueId, replacement: &Linear) -> bool {
        form.substitute(value, replacement).is_some_and(|form| self.holds(&form))
    }

    /// Cancels `value` against a form that is known not to be negative.
    fn follows_from(&mut self, form: &Linear, value: ValueId, known: &Linear) -> bool {
        let (wanted, given) = (form.coefficient(value), known.coefficient(value));
        let rest = || form.times(given.abs())?.plus_times(-wanted.abs(), known)?.offset(given.abs() - 1);
        wanted.signum() == given.signum() && rest().is_some_and(|rest| self.holds(&rest))
    }

    fn by_relation(&mut self, form: &Linear, value: ValueId, coefficient: i64) -> bool {
        let Some(relations) = self.builder.facts.relations.get(&value) else { return false };
        let mut useful =
            relations.iter().filter(|known| known.coefficient(value).signum() == coefficient.signum());
        useful.any(|known| self.follows_from(form, value, known))
    }

    fn by_limit(&mut self, form: &Linear, value: ValueId, needs_lower: bool) -> bool {
        let Interval { least, most } = self.builder.interval(value);
        let limit = if needs_lower { least } else { most };
        form.terms.len() > 1
            && Interval::EXACT.contains(limit)
            && self.holds_with(form, value, &Linear::constant(limit))
    }

    fn by_definition(&mut self, form: &Linear, value: ValueId, needs_lower: bool) -> bool {
        let builder = self.builder;
        let mut with = |operand| self.holds_with(form, value, &builder.linear(operand));
        if let Some(operand) = builder.chosen_operand(value) {
            return with(operand);
        }
        let (operator, x, y) = match builder.definitions[value] {
            Expression::Binary(operator, x, y) => (operator, x, y),
            Expression::Select(_, x, y) => return with(x) && with(y),
            _ => return false,
        };
        let (left, right) = (builder.interval(x), builder.interval(y));
        match (operator, needs_lower) {
            (Binary::Max, true) | (Binary::Min | Binary::And, false) => with(x) || with(y),
            (Binary::Min | Binary::Max | Binary::Broadcast, _) => with(x) && with(y),
            (Binary::Mod | Binary::Div | Binary::Stretch, false)
                if left.least >= 0 && right.least >= 0 && with(x) =>
            {
                true
            }
            (Binary::Mod, false) if right.least > 0 => {
                builder.linear(y).offset(-1).is_some_and(|limit| self.holds_with(form, value, &limit))
            }
            (Binary::Div, _) if right.least > 0 && right.least == right.most => {
                let remainder = builder.linear(x).plus_times(-right.least, &Linear::of(value));
                let known = if needs_lower {
                    remainder.and_then(|r| r.times(-1)?.offset(right.least - 1))
                } else {
                    remainder
                };
                known.is_some_and(|known| self.follows_from(form, value, &known))
            }
            (Binary::Mul, _) => self.by_product(form, value, x, y) || self.by_product(form, value, y, x),
            _ => false,
        }
    }

    /// Bounds `value = factor * shared` by a multiple of `shared`, alone or after cancelling it against
    /// another product of `shared`: `m * n - j * n >= n` where `j < m`.
    fn by_product(&mut self, form: &Linear, value: ValueId, factor: ValueId, shared: ValueId) -> bool {
        let builder = self.builder;
        let coefficient = form.coefficient(value);
        if builder.interval(shared).least < 0 {
            return false;
        }
        let partner =
            form.terms.iter().find_map(|&(other, other_coefficient)| match builder.definitions[other] {
                Expression::Binary(Binary::Mul, a, b)
                    if other_coefficient == -coefficient && (a == shared || b == shared) =>
                {
                    Some((other, if a == shared { b } else { a }))
                }
                _ => None,
            });
        let Some((other, other_factor)) = partner else {
            let limits = builder.interval(factor);
            let multiple =
                builder.linear(shared).times(if coefficient > 0 { limits.least } else { limits.most });
            return multiple.is_some_and(|multiple| self.holds_with(form, value, &multiple));
        };
        let attempt = |gap: i64| {
            let excess =
                builder.difference(factor, other_factor)?.times(coefficient.signum())?.offset(-gap)?;
            let replacement =
                Linear::of(other).plus_times(gap * coefficient.signum(), &builder.linear(shared))?;
            Some((excess, form.substitute(value, &replacement)?))
        };
        [1, 0].into_iter().filter_map(attempt).any(|(excess, rest)| self.holds(&excess) && self.holds(&rest))
    }
}
