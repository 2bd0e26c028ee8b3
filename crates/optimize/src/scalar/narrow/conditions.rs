//! What a branch or a check says about the bounds of the values that it compares.

use fauve_ir::{Binary, Interval, MAX_EXACT, Op, Unary, ValueId};

use super::arithmetic::Values;
use super::bound::Bound;

impl Values<'_> {
    pub fn assume(&mut self, condition: ValueId, holds: bool) {
        match self.definitions[condition] {
            Some(&Op::Unary(Unary::Not, inner)) => self.assume(inner, !holds),
            Some(&Op::Binary(operator @ (Binary::And | Binary::Or), x, y))
                if holds == (operator == Binary::And) =>
            {
                self.assume(x, holds);
                self.assume(y, holds);
            }
            Some(&Op::Binary(Binary::Lt | Binary::Le, x, y)) => {
                let (small, large) = if holds { (x, y) } else { (y, x) };
                // A comparison that fails says nothing of a double that may be NaN.
                let ceiling = self.bound(large).or_else(|| self.ceiling(large).filter(|_| holds));
                self.limit(large, self.bound(small), false);
                self.limit(small, ceiling, true);
            }
            Some(&Op::Binary(Binary::Within, subscript, extent)) if holds => {
                self.limit(subscript, Bound::new(Interval::point(0)), false);
                self.limit(subscript, self.bound(extent), true);
            }
            _ => {}
        }
    }

    /// A whole number above a double that need not be whole, from what is known of its conversion.
    fn ceiling(&self, double: ValueId) -> Option<Bound> {
        let most = self.bound(self.twins[double]?)?.limits().most;
        (most < MAX_EXACT).then(|| Bound::new(Interval::point(most + 1)))?
    }

    /// Records that `value` is at most or at least `limit`, and what follows for its operands.
    pub fn limit(&mut self, value: ValueId, limit: Option<Bound>, from_above: bool) {
        let Some((bound, limit)) = self.bound(value).zip(limit) else { return };
        let tighter = if from_above { bound.at_most(limit) } else { bound.at_least(limit) };
        if tighter == bound {
            return;
        }
        self.refine(value, tighter);
        match self.definitions[value] {
            Some(&Op::Convert(source)) => self.limit(source, Some(limit), from_above),
            Some(&Op::Binary(Binary::Sub, x, offset)) => {
                self.limit(
                    x,
                    self.bound(offset).and_then(|offset| limit.binary(Binary::Add, offset, false)),
                    from_above,
                );
            }
            Some(&Op::Binary(operator @ (Binary::Min | Binary::Max), x, y))
                if from_above == (operator == Binary::Max) =>
            {
                self.limit(x, Some(limit), from_above);
                self.limit(y, Some(limit), from_above);
            }
            _ => {}
        }
    }
}
