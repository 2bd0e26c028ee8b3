//! The limits of `Index` values.

use super::{Builder, Expression, Linear};
use crate::{Binary, Function, MAX_EXACT, Scalar, Unary, ValueId, fold};

const MAX_DEPTH: u32 = 4;

/// Inclusive limits. An `Index` never overflows, so the arithmetic here saturates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub least: i64,
    pub most: i64,
}

impl Interval {
    pub const ANY: Interval = Interval::new(i64::MIN, i64::MAX);
    /// The whole numbers among which a double skips none.
    pub const EXACT: Interval = Interval::new(-MAX_EXACT, MAX_EXACT);

    pub const fn new(least: i64, most: i64) -> Interval {
        Interval { least, most }
    }

    pub const fn point(value: i64) -> Interval {
        Interval::new(value, value)
    }

    fn saturating(least: i128, most: i128) -> Interval {
        let clamp = |x: i128| x.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Interval::new(clamp(least), clamp(most))
    }

    pub fn of_type(ty: Scalar) -> Option<Interval> {
        fold::whole_limits(ty).map(|(least, most)| Interval::saturating(least, most))
    }

    pub fn contains(self, value: i64) -> bool {
        self.least <= value && value <= self.most
    }

    pub fn covers(self, other: Interval) -> bool {
        self.least <= other.least && other.most <= self.most
    }

    pub fn join(self, other: Interval) -> Interval {
        Interval::new(self.least.min(other.least), self.most.max(other.most))
    }

    /// Limits that contradict each other belong to code that never runs, and `self` is kept.
    pub fn meet(self, other: Interval) -> Interval {
        let both = Interval::new(self.least.max(other.least), self.most.min(other.most));
        if both.least <= both.most { both } else { self }
    }

    pub fn unary(self, operator: Unary) -> Interval {
        let negated = Interval::new(self.most.saturating_neg(), self.least.saturating_neg());
        match operator {
            Unary::Neg => negated,
            Unary::Abs => Interval::new(self.least.max(negated.least).max(0), self.most.max(negated.most)),
            Unary::Sign => Interval::new(self.least.signum(), self.most.signum()),
            _ => Interval::ANY,
        }
    }

    pub fn binary(self, operator: Binary, other: Interval) -> Interval {
        let (a, b) = (i128::from(self.least), i128::from(self.most));
        let (c, d) = (i128::from(other.least), i128::from(other.most));
        let corners = |apply: fn(i128, i128) -> i128| {
            let values = [apply(a, c), apply(a, d), apply(b, c), apply(b, d)];
            values.into_iter().fold((i128::MAX, i128::MIN), |(least, most), x| (least.min(x), most.max(x)))
        };
        let all_ones = |x: i128| (x.max(0) as u128 + 1).next_power_of_two() as i128 - 1;
        let (least, most) = match operator {
            Binary::Add => (a + c, b + d),
            Binary::Sub => (a - d, b - c),
            Binary::Mul => corners(|x, y| x * y),
            Binary::Div if c > 0 => corners(i128::div_euclid),
            Binary::Div if c == 0 => (a.min(0), b.max(0)),
            Binary::Div => (a.min(-b).min(0), b.max(-a).max(0)),
            Binary::Mod if c > 0 => (0, if a >= 0 { b.min(d - 1) } else { d - 1 }),
            Binary::Mod if a >= 0 && c == 0 => (0, b),
            Binary::Mod => (a.min(c).min(0), b.max(d).max(0)),
            Binary::Rem => (a.max(1 - d.max(-c)).min(0), b.min(d.max(-c) - 1).max(0)),
            Binary::Min => (a.min(c), b.min(d)),
            Binary::Max => (a.max(c), b.max(d)),
            Binary::And => (0, b.min(d).max(0)),
            Binary::Or | Binary::Xor => (0, all_ones(b.max(d))),
            Binary::Shift if a >= 0 && d < 63 => (0, if d < 0 { b >> (-d).min(63) } else { b << d }),
            Binary::Broadcast => (a.min(c), b.max(d)),
            Binary::Stretch => (0, b.max(0)),
            _ => return Interval::ANY,
        };
        Interval::saturating(least, most)
    }
}

impl Function {
    /// The limits of an `Index` wherever it is visible.
    pub fn interval(&self, value: ValueId) -> Interval {
        match (self.whole(value), self.values[value].bounds) {
            (Some(constant), _) => Interval::point(constant),
            (_, Some((least, most))) => Interval::new(least, most),
            _ => Interval::ANY,
        }
    }
}

impl Builder {
    pub(super) fn lasting_interval(&self, value: ValueId) -> Interval {
        self.function.interval(value)
    }

    /// The limits of an `Index` here.
    pub fn interval(&self, value: ValueId) -> Interval {
        let mut interval = self.lasting_interval(value);
        if let Some(&learnt) = self.facts.intervals.get(&value) {
            interval = interval.meet(learnt);
        }
        match self.forms.get(&value) {
            Some(form) => interval.meet(self.form_interval(form)),
            None => interval,
        }
    }

    pub(super) fn form_interval(&self, form: &Linear) -> Interval {
        let (mut least, mut most) = (i128::from(form.constant), i128::from(form.constant));
        for &(value, coefficient) in &form.terms {
            let term = self.interval(value);
            let (low, high) = if coefficient > 0 { (term.least, term.most) } else { (term.most, term.least) };
            least = least.saturating_add(i128::from(low) * i128::from(coefficient));
            most = most.saturating_add(i128::from(high) * i128::from(coefficient));
        }
        Interval::saturating(least, most)
    }

    /// Tightens the limits that an `Index` has wherever it is visible.
    pub fn restrict(&mut self, value: ValueId, limits: Interval) {
        let Interval { least, most } = self.lasting_interval(value).meet(limits);
        // Limits this wide come from arithmetic on values that have none.
        if least > i64::MIN / 2 || most < i64::MAX / 2 {
            self.set_bounds(value, least, most);
        }
    }

    pub(super) fn learn_index(&mut self, value: ValueId) {
        if let Some(form) = self.defining_form(value) {
            self.forms.insert(value, form);
        }
        self.restrict(value, self.defining_interval(value, Self::lasting_interval));
        let here = match self.definitions[value] {
            Expression::Convert(source, _) if self.function.scalar_of(source).is_float() => {
                self.reals(source).converted_to_index()
            }
            _ => self.defining_interval(value, Self::interval),
        };
        if !here.covers(self.lasting_interval(value)) {
            self.facts.intervals.insert(value, here);
        }
    }

    /// The limits, wherever it is visible, of a value of a whole type. They saturate beyond an `i64`.
    pub(super) fn integer_interval(&self, value: ValueId) -> Option<Interval> {
        self.integer_interval_within(value, MAX_DEPTH)
    }

    fn integer_interval_within(&self, value: ValueId, depth: u32) -> Option<Interval> {
        let ty = self.function.scalar_of(value);
        let whole = Interval::of_type(ty)?;
        if ty == Scalar::Index || self.function.whole(value).is_some() {
            return Some(self.lasting_interval(value));
        }
        let operand = |x| self.integer_interval_within(x, depth.checked_sub(1)?);
        let computed = || match self.definitions[value] {
            Expression::Convert(x, _) if ty != Scalar::Bool => operand(x),
            Expression::Select(_, x, y) => Some(operand(x)?.join(operand(y)?)),
            Expression::Binary(
                operator
                @ (Binary::Add | Binary::Sub | Binary::Mul | Binary::Min | Binary::Max | Binary::Mod),
                x,
                y,
            ) if ty != Scalar::U64 => Some(operand(x)?.binary(operator, operand(y)?)),
            Expression::Binary(operator @ (Binary::And | Binary::Or | Binary::Xor | Binary::Shift), x, y)
                if whole.least == 0 =>
            {
                let (x, y) = (operand(x)?, operand(y)?);
                (x.most < i64::MAX || operator == Binary::And).then(|| x.binary(operator, y))
            }
            _ => self.table_interval(value),
        };
        let clamp = |limit: i64| limit.clamp(whole.least, whole.most);
        Some(computed().map_or(whole, |limits| Interval::new(clamp(limits.least), clamp(limits.most))))
    }

    fn defining_interval(&self, value: ValueId, limits: fn(&Self, ValueId) -> Interval) -> Interval {
        match self.definitions[value] {
            Expression::Unary(operator, x) => limits(self, x).unary(operator),
            Expression::Binary(Binary::Mul, x, y) if x == y => {
                let magnitude = limits(self, x).unary(Unary::Abs);
                magnitude.binary(Binary::Mul, magnitude)
            }
            Expression::Binary(operator, x, y) => limits(self, x).binary(operator, limits(self, y)),
            Expression::Select(_, x, y) => limits(self, x).join(limits(self, y)),
            Expression::RangeCount(..) => Interval::new(0, MAX_EXACT),
            Expression::Convert(source, _) => {
                self.integer_interval(source).map_or(Interval::EXACT, |limits| Interval::EXACT.meet(limits))
            }
            _ => self.table_interval(value).unwrap_or(Interval::ANY),
        }
    }
}
