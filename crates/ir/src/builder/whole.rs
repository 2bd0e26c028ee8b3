//! Keeps arithmetic on whole doubles in `Index`.
//!
//!     a = convert<f64> i
//!     b = add a, 1.0          =>     j = add i, 1
//!                                    b = convert<f64> j
//!
//! Every intermediate must be proved within 2^53. A result that may be a negative zero, such as `-a`,
//! stays a double, but what cannot see the sign of a zero looks through it.

use super::{Builder, Expression, Interval};
use crate::{Binary, MAX_EXACT, Op, Scalar, Type, Unary, ValueId};

const MAX_DEPTH: u32 = 6;

/// A double that `Index` arithmetic can compute exactly.
#[derive(Clone, Copy)]
pub struct Exact {
    pub limits: Interval,
    pub negative_zero: bool,
}

impl Exact {
    fn new(limits: Interval, negative_zero: bool) -> Option<Exact> {
        Interval::EXACT
            .covers(limits)
            .then_some(Exact { limits, negative_zero: negative_zero && limits.contains(0) })
    }

    /// The result of an operation on two such doubles, if it is one too.
    pub fn binary(self, operator: Binary, other: Exact) -> Option<Exact> {
        let (x, y) = (self, other);
        let gives_sign = |a: Exact, b: Exact| a.negative_zero || a.limits.contains(0) && b.may_have_sign();
        let negative_zero = match operator {
            Binary::Add => x.negative_zero && y.negative_zero,
            Binary::Sub | Binary::Mod => x.negative_zero && y.limits.contains(0),
            Binary::Mul => gives_sign(x, y) || gives_sign(y, x),
            Binary::Min | Binary::Max => x.negative_zero || y.negative_zero,
            Binary::Rem if !y.limits.contains(0) => x.may_have_sign(),
            _ => return None,
        };
        Exact::new(x.limits.binary(operator, y.limits), negative_zero)
    }

    fn may_have_sign(self) -> bool {
        self.limits.least < 0 || self.negative_zero
    }
}

/// The divisor of a quotient. Division by a power of two has become multiplication.
#[derive(Clone, Copy)]
pub(super) enum Divisor {
    Value(ValueId),
    Constant(i64),
}

impl Builder {
    /// The `Index` that equals a double in every way, if there is one.
    pub fn as_index(&mut self, value: ValueId) -> Option<ValueId> {
        let exact = self.exact(value)?;
        (!exact.negative_zero).then(|| self.exact_index(value))
    }

    /// As `as_index`, for a constant or a conversion, which need no new instruction.
    pub fn index_at_hand(&mut self, value: ValueId) -> Option<ValueId> {
        if self.function.constant(value).is_some() {
            self.as_index(value)
        } else {
            self.converted_from(value, Scalar::Index)
        }
    }

    pub(super) fn exact(&self, value: ValueId) -> Option<Exact> {
        self.exact_within(value, MAX_DEPTH)
    }

    fn exact_within(&self, value: ValueId, depth: u32) -> Option<Exact> {
        if self.function.scalar_of(value) != Scalar::F64 {
            return None;
        }
        if let Some(constant) = self.function.constant(value) {
            let x = constant.as_f64().filter(|x| x.fract() == 0.0)?;
            return Exact::new(Interval::point(x as i64), x.is_sign_negative());
        }
        self.exact_definition(&self.definitions[value], depth).or_else(|| self.exact_by_test(value))
    }

    /// Converting a double costs time, so it is only done where the program tests or converts it anyway.
    fn exact_by_test(&self, value: ValueId) -> Option<Exact> {
        if !self.passed_whole_test(value) && self.index_twin(value).is_none() {
            return None;
        }
        let reals = self.reals(value);
        reals.test(Unary::IsWhole)?;
        Exact::new(Interval::new(reals.least as i64, reals.most as i64), true)
    }

    pub(super) fn passed_whole_test(&self, value: ValueId) -> bool {
        let test = self.facts.available.get(&Expression::Unary(Unary::IsWhole, value));
        test.is_some_and(|test| self.facts.truths.get(test) == Some(&true))
    }

    pub(super) fn index_twin(&self, value: ValueId) -> Option<ValueId> {
        self.facts.available.get(&Expression::Convert(value, Scalar::Index)).copied()
    }

    fn exact_definition(&self, definition: &Expression, depth: u32) -> Option<Exact> {
        let operand = |value| self.exact_within(value, depth.checked_sub(1)?);
        match *definition {
            Expression::Convert(source, _) => match self.function.scalar_of(source) {
                Scalar::Index => Exact::new(Interval::EXACT.meet(self.interval(source)), false),
                _ => Exact::new(self.integer_interval(source)?, false),
            },
            Expression::Load(..) => Exact::new(self.loaded_interval(definition)?, false),
            Expression::Unary(operator @ (Unary::Neg | Unary::Abs | Unary::Sign), x) => {
                Exact::new(operand(x)?.limits.unary(operator), operator == Unary::Neg)
            }
            Expression::Unary(rounding @ (Unary::Floor | Unary::Ceil | Unary::Fix | Unary::Round), x) => {
                self.exact_quotient(rounding, x, depth.checked_sub(1)?)
            }
            Expression::Binary(Binary::Mul, x, y) if x == y => {
                let magnitude = Exact::new(operand(x)?.limits.unary(Unary::Abs), false)?;
                magnitude.binary(Binary::Mul, magnitude)
            }
            Expression::Binary(operator, x, y) => operand(x)?.binary(operator, operand(y)?),
            _ => None,
        }
    }

    pub(super) fn as_quotient(&self, value: ValueId) -> Option<(ValueId, Divisor)> {
        let reciprocal = |factor| {
            let factor = self.function.constant(factor)?.as_f64()?;
            let divisor = (1.0 / factor) as i64;
            (divisor > 1 && divisor.count_ones() == 1 && factor * divisor as f64 == 1.0)
                .then_some(Divisor::Constant(divisor))
        };
        match self.definitions[value] {
            Expression::Binary(Binary::Div, x, y) => Some((x, Divisor::Value(y))),
            Expression::Binary(Binary::Mul, x, y) => {
                reciprocal(y).map(|by| (x, by)).or(reciprocal(x).map(|by| (y, by)))
            }
            _ => None,
        }
    }

    /// Below 2^52, a quotient of whole numbers is never rounded onto a whole number or a half.
    pub(super) fn exact_quotient(&self, rounding: Unary, quotient: ValueId, depth: u32) -> Option<Exact> {
        let (dividend, divisor) = self.as_quotient(quotient)?;
        let dividend = self.exact_within(dividend, depth)?;
        let divisor = match divisor {
            Divisor::Value(value) => self.exact_within(value, depth)?.limits,
            Divisor::Constant(constant) => Interval::point(constant),
        };
        let magnitude = dividend.limits.unary(Unary::Abs).most;
        let is_supported = match rounding {
            Unary::Floor => true,
            Unary::Ceil => magnitude < MAX_EXACT / 2,
            _ => magnitude < MAX_EXACT / 2 && dividend.limits.least >= 0,
        };
        if !is_supported || divisor.least <= 0 {
            return None;
        }
        let floor = dividend.limits.binary(Binary::Div, divisor);
        let limits = Interval::new(
            floor.least,
            floor.most + i64::from(matches!(rounding, Unary::Ceil | Unary::Round)),
        );
        Exact::new(
            limits,
            if rounding == Unary::Ceil { dividend.may_have_sign() } else { dividend.negative_zero },
        )
    }

    /// The `Index` of a double that is `exact`.
    pub(super) fn exact_index(&mut self, value: ValueId) -> ValueId {
        if let Some(constant) = self.function.constant(value).and_then(|constant| constant.as_f64()) {
            return self.index(constant as i64);
        }
        let definition = self.definitions[value].clone();
        if self.exact_definition(&definition, MAX_DEPTH).is_some() {
            return self.defined_index(&definition);
        }
        let limits = self.reals(value).converted_to_index();
        let index = self.intern(Op::Convert(value), Type::INDEX);
        self.assume_interval(index, limits);
        index
    }

    fn defined_index(&mut self, definition: &Expression) -> ValueId {
        match *definition {
            Expression::Convert(source, _) => self.convert(source, Scalar::Index),
            Expression::Load(table, ref at) => self.load_as_index(table, at),
            Expression::Unary(operator @ (Unary::Neg | Unary::Abs | Unary::Sign), x) => {
                let x = self.exact_index(x);
                self.unary(operator, x)
            }
            Expression::Unary(rounding, quotient) => self.quotient_index(rounding, quotient),
            Expression::Binary(operator, x, y) => {
                let (x, y) = (self.exact_index(x), self.exact_index(y));
                self.binary(operator, x, y)
            }
            _ => unreachable!("no other definition is exact"),
        }
    }

    pub(super) fn quotient_index(&mut self, rounding: Unary, quotient: ValueId) -> ValueId {
        let (dividend, divisor) = self.as_quotient(quotient).expect("an exact quotient is a quotient");
        let dividend = self.exact_index(dividend);
        let divisor = match divisor {
            Divisor::Value(value) => self.exact_index(value),
            Divisor::Constant(constant) => self.index(constant),
        };
        let (one, two) = (self.index(1), self.index(2));
        let bias = match rounding {
            Unary::Ceil => self.binary(Binary::Sub, divisor, one),
            Unary::Round => self.binary(Binary::Div, divisor, two),
            _ => self.index(0),
        };
        let dividend = self.binary(Binary::Add, dividend, bias);
        self.binary(Binary::Div, dividend, divisor)
    }

    /// Does an operation on doubles in `Index`, if that gives the very same result.
    pub(super) fn compute_as_index(&mut self, definition: &Expression) -> Option<ValueId> {
        self.exact_definition(definition, MAX_DEPTH).filter(|exact| !exact.negative_zero)?;
        let index = self.defined_index(definition);
        Some(self.convert(index, Scalar::F64))
    }

    pub(super) fn compare_as_indices(&mut self, operator: Binary, x: ValueId, y: ValueId) -> Option<ValueId> {
        // Against a whole number, a constant with a fraction can be rounded: `i < 2.5` is `i < 3`.
        let mut rounded =
            |value, up: bool| match self.function.constant(value).and_then(|constant| constant.as_f64()) {
                Some(constant)
                    if matches!(operator, Binary::Lt | Binary::Le) && constant.fract().abs() > 0.0 =>
                {
                    self.f64(if up { constant.ceil() } else { constant.floor() })
                }
                _ => value,
            };
        let (x, y) = (rounded(x, operator == Binary::Le), rounded(y, operator == Binary::Lt));
        let (x, y) = self.comparable_indices(x, y)?;
        Some(self.binary(operator, x, y))
    }

    pub(super) fn select_as_index(&mut self, condition: ValueId, x: ValueId, y: ValueId) -> Option<ValueId> {
        let is_index = |value| self.converted_from(value, Scalar::Index).is_some();
        if !is_index(x) && !is_index(y) {
            return None;
        }
        let (x, y) = (self.as_index(x)?, self.as_index(y)?);
        let index = self.select(condition, x, y);
        Some(self.convert(index, Scalar::F64))
    }
}
