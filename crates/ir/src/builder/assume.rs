//! Turns a condition that is known to hold into limits and relations.

use std::rc::Rc;

use super::{Builder, Expression, Interval, Linear};
use crate::{Binary, Op, Scalar, Type, Unary, ValueId};

/// Beyond this many relations on one value, the oldest but the first is dropped.
const MAX_RELATIONS: usize = 10;

impl Builder {
    /// Records that a `Bool` has this value for the rest of the current region.
    pub fn assume(&mut self, condition: ValueId, holds: bool) {
        if self.function.constant(condition).is_some() || self.facts.truths.get(&condition).is_some() {
            return;
        }
        self.facts.truths.insert(condition, holds);
        match self.definitions[condition] {
            Expression::Unary(Unary::Not, x) => self.assume(x, !holds),
            Expression::Guarded { value, condition, taken } if value == holds => {
                self.assume(condition, taken)
            }
            Expression::Unary(test, x) => self.assume_real_test(test, x, holds),
            Expression::Binary(operator @ (Binary::And | Binary::Or), x, y) => {
                for (side, other) in [(x, y), (y, x)] {
                    if holds == (operator == Binary::And) || self.truth(other) == Some(!holds) {
                        self.assume(side, holds);
                    }
                }
            }
            Expression::Binary(operator, x, y) if operator.is_comparison() => match self.operand_type(x, y) {
                Scalar::Index => self.assume_comparison(operator, x, y, holds),
                Scalar::F32 | Scalar::F64 => self.assume_real_comparison(operator, x, y, holds),
                _ => {}
            },
            _ => {}
        }
    }

    fn assume_comparison(&mut self, operator: Binary, x: ValueId, y: ValueId, holds: bool) {
        match (operator, holds) {
            (Binary::Lt, true) => self.assume_ordered(x, y, 1),
            (Binary::Lt, false) => self.assume_ordered(y, x, 0),
            (Binary::Le, true) => self.assume_ordered(x, y, 0),
            (Binary::Le, false) => self.assume_ordered(y, x, 1),
            (Binary::Eq, true) | (Binary::Ne, false) => {
                self.assume_ordered(x, y, 0);
                self.assume_ordered(y, x, 0);
            }
            (Binary::Eq | Binary::Ne, _) if self.is_ordered(x, y, 0) => self.assume_ordered(x, y, 1),
            (Binary::Eq | Binary::Ne, _) if self.is_ordered(y, x, 0) => self.assume_ordered(y, x, 1),
            (Binary::Within, true) => {
                let zero = self.index(0);
                self.assume_ordered(zero, x, 0);
                self.assume_ordered(x, y, 1);
            }
            (Binary::Within, false) if self.interval(x).least >= 0 => self.assume_ordered(y, x, 0),
            _ => {}
        }
    }

    /// Records that `small + gap <= large` for the rest of the current region.
    pub fn assume_ordered(&mut self, small: ValueId, large: ValueId, gap: i64) {
        if let Some(form) = self.difference(large, small).and_then(|form| form.offset(-gap)) {
            self.assume_not_negative(form);
        }
    }

    fn assume_not_negative(&mut self, form: Linear) {
        let Some(&(newest, _)) = form.terms.last() else { return };
        let form = form.clone().divided(form.common_factor());
        if self.form_interval(&form).least >= 0 {
            return;
        }
        for &(value, coefficient) in &form.terms {
            let Some(rest) = form.substitute(value, &Linear::default()) else { continue };
            let slack = self.form_interval(&rest).most;
            if slack < i64::MAX / 2 {
                let limit = slack.div_euclid(coefficient.abs());
                let limits =
                    if coefficient > 0 { (limit.saturating_neg(), i64::MAX) } else { (i64::MIN, limit) };
                self.assume_interval(value, Interval::new(limits.0, limits.1));
            }
        }
        if form.terms.len() > 1 {
            let mut relations = self.facts.relations.get(&newest).cloned().unwrap_or_default();
            relations.retain(|known| known.terms != form.terms || known.constant < form.constant);
            if relations.len() == MAX_RELATIONS {
                relations.remove(1);
            }
            relations.push(Rc::new(form));
            self.facts.relations.insert(newest, relations);
        }
    }

    /// Records limits that an `Index` has for the rest of the current region.
    pub fn assume_interval(&mut self, value: ValueId, limits: Interval) {
        let before = self.interval(value);
        let after = before.meet(limits);
        if after == before {
            return;
        }
        self.facts.intervals.insert(value, after);
        let (least, most) = (self.index(after.least.max(-i64::MAX)), self.index(after.most));
        let chosen = self.chosen_operand(value);
        match self.definitions[value] {
            Expression::Binary(operator @ (Binary::Min | Binary::Max), x, y) => {
                for operand in [x, y] {
                    if after.least > before.least && (operator == Binary::Min || chosen == Some(operand)) {
                        self.assume_ordered(least, operand, 0);
                    }
                    if after.most < before.most && (operator == Binary::Max || chosen == Some(operand)) {
                        self.assume_ordered(operand, most, 0);
                    }
                }
            }
            Expression::Binary(Binary::Mul, x, y) if after.least > 0 => self.assume_factors(x, y, after.most),
            _ if self.forms.contains_key(&value) => {
                self.assume_ordered(least, value, 0);
                self.assume_ordered(value, most, 0);
            }
            _ => {}
        }
    }

    /// An array that has elements has no extent of zero, and none above its number of elements.
    fn assume_factors(&mut self, x: ValueId, y: ValueId, most: i64) {
        if self.interval(x).least >= 0 || self.interval(y).least >= 0 {
            self.assume_interval(x, Interval::new(1, most));
            self.assume_interval(y, Interval::new(1, most));
        }
    }

    /// After a check that two extents agree, the older one stands for both, so that shapes can be compared
    /// by identity. Subscripts are left alone, since the parallel analysis must see the counters in them.
    pub(super) fn learn_equality(&mut self, condition: ValueId) {
        match self.definitions[condition] {
            Expression::Binary(Binary::And, x, y) => {
                self.learn_equality(x);
                self.learn_equality(y);
            }
            Expression::Binary(Binary::Eq, x, y) if self.function.type_of(x) == Type::INDEX => {
                let mut pair = [self.representative(x), self.representative(y)];
                pair.sort_by_key(|&value| (self.function.constant(value).is_none(), value));
                let [older, newer] = pair;
                let counts = self
                    .linear(newer)
                    .terms
                    .iter()
                    .any(|term| self.definitions[term.0] == Expression::Counter);
                if older != newer && self.function.constant(newer).is_none() && !counts {
                    self.facts.equals.insert(newer, older);
                }
            }
            _ => {}
        }
    }

    /// The value that stands for this one and for those that checks showed to equal it.
    pub fn representative(&self, mut value: ValueId) -> ValueId {
        while let Some(&older) = self.facts.equals.get(&value) {
            value = older;
        }
        value
    }

    /// The operands of an operation with regions stay, since the regions were built to match them.
    pub(super) fn prefer_equals(&self, op: &mut Op) {
        if op.regions().next().is_none() {
            op.for_each_operand_mut(|value| *value = self.representative(*value));
        }
    }
}
