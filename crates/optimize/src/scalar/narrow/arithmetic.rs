//! The bounds of one function's values, as arithmetic gives them.

use cranelift_entity::{EntitySet, SecondaryMap};
use fauve_ir::{Binary, Function, Interval, MAX_ELEMENTS, Op, Scalar, Type, Unary, ValueId};

use super::bound::Bound;
use crate::scalar::definitions;

pub struct Values<'a> {
    function: &'a Function,
    pub definitions: SecondaryMap<ValueId, Option<&'a Op>>,
    /// The latest conversion of each double to `Index`.
    pub twins: SecondaryMap<ValueId, Option<ValueId>>,
    bounds: SecondaryMap<ValueId, Option<Bound>>,
    /// Values that come from joined ones, and so may be counters.
    counting: EntitySet<ValueId>,
    /// The bounds that conditions have replaced for the rest of their regions.
    refined: Vec<(ValueId, Option<Bound>)>,
}

impl<'a> Values<'a> {
    pub fn new(function: &'a Function) -> Self {
        let (twins, bounds, counting, refined) = Default::default();
        Values { function, definitions: definitions(function), twins, bounds, counting, refined }
    }

    pub fn bound(&self, value: ValueId) -> Option<Bound> {
        match self.function.type_of(value) {
            Type::INDEX => {
                let lasting = Bound::new(self.function.interval(value));
                match (self.bounds[value], lasting) {
                    (Some(bound), Some(lasting)) => Some(bound.at_most(lasting).at_least(lasting)),
                    (bound, lasting) => bound.or(lasting),
                }
            }
            Type::Scalar(Scalar::F64) => {
                match self.function.constant(value).and_then(|constant| constant.as_f64()) {
                    Some(x) if (x as i64 as f64).to_bits() == x.to_bits() => {
                        Bound::new(Interval::point(x as i64))
                    }
                    _ => self.bounds[value],
                }
            }
            _ => None,
        }
    }

    pub fn bounds(&self, values: &[ValueId]) -> Vec<Option<Bound>> {
        values.iter().map(|&value| self.bound(value)).collect()
    }

    pub fn set_joined(&mut self, value: ValueId, bound: Option<Bound>) {
        self.bounds[value] = bound;
        self.counting.insert(value);
    }

    /// Replaces a bound until `forget` is given an earlier mark.
    pub fn refine(&mut self, value: ValueId, bound: Bound) {
        self.refined.push((value, self.bounds[value].replace(bound)));
    }

    pub fn mark(&self) -> usize {
        self.refined.len()
    }

    pub fn forget(&mut self, mark: usize) {
        self.refined.drain(mark..).rev().for_each(|(value, bound)| self.bounds[value] = bound);
    }

    pub fn evaluate(&mut self, op: &Op, results: &[ValueId]) {
        match (op, results) {
            (&Op::Check { condition, .. }, _) => self.assume(condition, true),
            (Op::Allocate { extents, .. } | Op::Generate { extents, .. }, _) => {
                extents
                    .iter()
                    .for_each(|&extent| self.limit(extent, Bound::new(Interval::point(MAX_ELEMENTS)), true));
            }
            (_, &[result]) => self.bounds[result] = self.compute(op, result),
            _ => {}
        }
    }

    fn compute(&mut self, op: &Op, result: ValueId) -> Option<Bound> {
        if !matches!(self.function.type_of(result), Type::INDEX | Type::Scalar(Scalar::F64)) {
            return None;
        }
        if let (&Op::Convert(double), Type::INDEX) = (op, self.function.type_of(result)) {
            self.twins[double] = Some(result);
        }
        let mut counts = false;
        op.for_each_operand(|&operand| counts |= self.counting.contains(operand));
        if counts {
            self.counting.insert(result);
        }
        match *op {
            Op::Convert(x) => {
                self.bound(x).or_else(|| Bound::new(Interval::of_type(self.function.scalar_of(x))?))
            }
            Op::Select { if_true, if_false, .. } => self.bound(if_true)?.join(self.bound(if_false)?),
            Op::Unary(operator @ (Unary::Neg | Unary::Abs | Unary::Sign), x) => {
                self.bound(x)?.unary(operator)
            }
            Op::Unary(rounding @ (Unary::Floor | Unary::Ceil | Unary::Fix | Unary::Round), x) => {
                self.fraction(x).filter(|bound| rounding == Unary::Floor || bound.limits().least >= 0)
            }
            Op::Binary(Binary::Add, x, y)
                if let Some(between) = self.midpoint(x, y).or(self.midpoint(y, x)) =>
            {
                Some(between)
            }
            Op::Binary(Binary::Add, x, y) if !self.counting.contains(x) => {
                self.bound(y)?.binary(Binary::Add, self.bound(x)?, counts)
            }
            Op::Binary(operator, x, y) => {
                self.bound(x)?.binary(operator, self.bound(y)?, self.counting.contains(x))
            }
            _ => None,
        }
        .map(|bound| {
            if self.function.type_of(result) == Type::INDEX { bound.without_negative_zero() } else { bound }
        })
    }

    /// The dividend, if `value` is a double divided by a constant of at least two.
    fn divided(&self, value: ValueId) -> Option<(ValueId, f64)> {
        let &Op::Binary(operator @ (Binary::Mul | Binary::Div), x, y) = self.definitions[value]? else {
            return None;
        };
        let constant = self.function.constant(y)?.as_f64()?;
        Some((x, if operator == Binary::Mul { 1.0 / constant } else { constant }))
            .filter(|&(_, divisor)| (2.0..1e16).contains(&divisor))
    }

    /// A bound of whole numbers between which a quotient lies.
    fn fraction(&self, value: ValueId) -> Option<Bound> {
        let (dividend, divisor) = self.divided(value)?;
        let bound = self.bound(dividend)?;
        match self.definitions[dividend] {
            Some(&Op::Binary(Binary::Add, x, y)) if divisor == 2.0 => self.bound(x)?.join(self.bound(y)?),
            _ => bound.join(Bound::new(Interval::point(0))?),
        }
    }

    /// The bound of `low + floor((high - low) / 2)`.
    fn midpoint(&self, low: ValueId, half: ValueId) -> Option<Bound> {
        let &Op::Unary(Unary::Floor, quotient) = self.definitions[half]? else { return None };
        self.bound(half)?;
        match *self.definitions[self.divided(quotient)?.0]? {
            Op::Binary(Binary::Sub, high, same) if same == low => self.bound(low)?.join(self.bound(high)?),
            _ => None,
        }
    }
}
