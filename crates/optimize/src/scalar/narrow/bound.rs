//! What the analysis knows of a whole number.

use fauve_ir::{Binary, Exact, Interval, MAX_EXACT, MAX_ITERATIONS, Unary};

/// The largest step by which a counter may move with no limit in sight.
const MAX_STEP: i64 = 4;
/// A limit that keeps growing jumps to the next of these.
const THRESHOLDS: [i64; 6] = [0, 1, i32::MAX as i64, u32::MAX as i64, MAX_ITERATIONS, MAX_EXACT];

/// A number that starts in `base`, and moves down and up by at most these steps with each operation that
/// the program runs. So `k = k + 1` is bounded by the program's lifetime.
#[derive(Clone, Copy, PartialEq)]
pub struct Bound {
    base: Interval,
    down: i64,
    up: i64,
    pub negative_zero: bool,
}

impl Bound {
    pub fn new(base: Interval) -> Option<Bound> {
        Bound { base, down: 0, up: 0, negative_zero: false }.checked()
    }

    fn checked(self) -> Option<Bound> {
        Interval::EXACT.covers(self.limits()).then_some(self)
    }

    pub fn limits(self) -> Interval {
        self.base.binary(Binary::Add, Interval::new(-self.down * MAX_ITERATIONS, self.up * MAX_ITERATIONS))
    }

    fn exact(self) -> Exact {
        Exact { limits: self.limits(), negative_zero: self.negative_zero }
    }

    pub fn without_negative_zero(self) -> Bound {
        Bound { negative_zero: false, ..self }
    }

    pub fn join(self, other: Bound) -> Option<Bound> {
        let (down, up) = (self.down.max(other.down), self.up.max(other.up));
        Bound {
            base: self.base.join(other.base),
            down,
            up,
            negative_zero: self.negative_zero || other.negative_zero,
        }
        .checked()
    }

    /// Takes each limit that has moved since `before` on to a threshold, so that the analysis ends soon.
    pub fn widened(self, before: Bound) -> Option<Bound> {
        let beyond = |limit: i64| THRESHOLDS.into_iter().find(|&threshold| threshold >= limit);
        let least =
            if self.base.least < before.base.least { -beyond(-self.base.least)? } else { self.base.least };
        let most = if self.base.most > before.base.most { beyond(self.base.most)? } else { self.base.most };
        Bound { base: Interval::new(least, most), ..self }.checked()
    }

    /// Given that it is no larger than `other`.
    pub fn at_most(self, other: Bound) -> Bound {
        let base = Interval::new(self.base.least.min(other.base.most), other.base.most);
        if other.limits().most < self.limits().most { Bound { base, up: other.up, ..self } } else { self }
    }

    /// Given that it is no smaller than `other`.
    pub fn at_least(self, other: Bound) -> Bound {
        let base = Interval::new(other.base.least, self.base.most.max(other.base.least));
        if other.limits().least > self.limits().least {
            Bound { base, down: other.down, ..self }
        } else {
            self
        }
    }

    pub fn unary(self, operator: Unary) -> Option<Bound> {
        let bound = Bound::new(self.limits().unary(operator))?;
        Some(Bound { negative_zero: operator == Unary::Neg && bound.base.contains(0), ..bound })
    }

    /// `counts` if `self` comes from a loop's carried value, so that a small step may be one of many.
    pub fn binary(self, operator: Binary, other: Bound, counts: bool) -> Option<Bound> {
        let Exact { limits, negative_zero } = self.exact().binary(operator, other.exact())?;
        let step = if operator == Binary::Sub { other.limits().unary(Unary::Neg) } else { other.limits() };
        match operator {
            Binary::Add | Binary::Sub if counts && Interval::new(-MAX_STEP, MAX_STEP).covers(step) => {
                Bound { down: self.down.max(-step.least), up: self.up.max(step.most), negative_zero, ..self }
                    .checked()
            }
            Binary::Min => Some(self.join(other)?.at_most(self).at_most(other)),
            Binary::Max => Some(self.join(other)?.at_least(self).at_least(other)),
            _ => Some(Bound { negative_zero, ..Bound::new(limits)? }),
        }
    }
}
