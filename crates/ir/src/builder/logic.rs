//! Comparisons, tests, `Bool` operations and selections.

use super::{Builder, Expression};
use crate::{Binary, Scalar, Type, Unary, ValueId};

/// How far into a tree of `And` and `Or` a condition is examined again.
const MAX_DEPTH: u32 = 4;

impl Builder {
    /// The value of a `Bool`, if it is known here.
    pub fn truth(&self, condition: ValueId) -> Option<bool> {
        self.truth_within(condition, MAX_DEPTH)
    }

    /// Whether what has been learnt since `condition` was assumed to have this value shows that it has not,
    /// so that this point is never reached.
    pub fn contradicts(&self, condition: ValueId, assumed: bool) -> bool {
        match self.definitions[condition] {
            Expression::Unary(Unary::Not, x) => self.contradicts(x, !assumed),
            Expression::Binary(operator @ (Binary::And | Binary::Or), x, y) => {
                match assumed == (operator == Binary::And) {
                    true => self.contradicts(x, assumed) || self.contradicts(y, assumed),
                    false => self.contradicts(x, assumed) && self.contradicts(y, assumed),
                }
            }
            Expression::Binary(operator, x, y) if operator.is_comparison() => {
                self.compare(operator, x, y) == Some(!assumed)
            }
            _ => false,
        }
    }

    fn recorded_truth(&self, condition: ValueId) -> Option<bool> {
        self.function.whole(condition).map(|whole| whole != 0).or(self.facts.truths.get(&condition).copied())
    }

    fn truth_within(&self, condition: ValueId, depth: u32) -> Option<bool> {
        if let Some(holds) = self.recorded_truth(condition) {
            return Some(holds);
        }
        let inner = |operand| self.truth_within(operand, depth.checked_sub(1)?);
        match self.definitions[condition] {
            Expression::Unary(Unary::Not, x) => inner(x).map(|holds| !holds),
            Expression::Unary(test, x) => self.reals(x).test(test),
            Expression::Binary(operator @ (Binary::And | Binary::Or), x, y) => {
                let decisive = Some(operator == Binary::Or);
                let (left, right) = (inner(x), inner(y));
                if left == decisive || right == decisive { decisive } else { left.and(right) }
            }
            Expression::Binary(operator, x, y) if operator.is_comparison() => self.compare(operator, x, y),
            _ => None,
        }
    }

    fn compare(&self, operator: Binary, x: ValueId, y: ValueId) -> Option<bool> {
        match self.operand_type(x, y) {
            Scalar::Index => self.decide(operator, x, y),
            Scalar::C32 | Scalar::C64 | Scalar::I64 | Scalar::U64 => None,
            _ if x == y && !self.reals(x).nan => Some(matches!(operator, Binary::Eq | Binary::Le)),
            _ => self.reals(x).compare(operator, self.reals(y)),
        }
    }

    pub(super) fn simplify_test(&mut self, operator: Unary, x: ValueId) -> Option<ValueId> {
        if operator != Unary::Not {
            let is_whole = self.exact(x).is_some() || self.is_whole(x);
            let finite = matches!(operator, Unary::IsFinite | Unary::IsWhole);
            let holds = if is_whole { finite } else { self.reals(x).test(operator)? };
            return Some(self.bool(holds));
        }
        if let Some(holds) = self.recorded_truth(x) {
            return Some(self.bool(!holds));
        }
        let is_total = |a, b| {
            !self.operand_type(a, b).is_float() && self.function.type_of(a) == self.function.type_of(b)
        };
        match self.definitions[x] {
            Expression::Unary(Unary::Not, inner) => Some(inner),
            Expression::Binary(Binary::Eq, a, b) => Some(self.binary(Binary::Ne, a, b)),
            Expression::Binary(Binary::Ne, a, b) => Some(self.binary(Binary::Eq, a, b)),
            Expression::Binary(Binary::Lt, a, b) if is_total(a, b) => Some(self.binary(Binary::Le, b, a)),
            Expression::Binary(Binary::Le, a, b) if is_total(a, b) => Some(self.binary(Binary::Lt, b, a)),
            _ => None,
        }
    }

    pub(super) fn simplify_logic(&mut self, operator: Binary, x: ValueId, y: ValueId) -> Option<ValueId> {
        for (side, other) in [(x, y), (y, x)] {
            match (operator, self.recorded_truth(side)) {
                (Binary::And | Binary::Min, Some(true))
                | (Binary::Or | Binary::Max | Binary::Xor, Some(false)) => {
                    return Some(self.recorded_truth(other).map_or(other, |holds| self.bool(holds)));
                }
                (Binary::And | Binary::Min | Binary::Or | Binary::Max, Some(holds)) => {
                    return Some(self.bool(holds));
                }
                (Binary::Xor, Some(true)) => return Some(self.unary(Unary::Not, other)),
                (Binary::And | Binary::Or, None)
                    if self.definitions[side] == Expression::Unary(Unary::Not, other) =>
                {
                    return Some(self.bool(operator == Binary::Or));
                }
                _ => {}
            }
        }
        (x == y).then(|| if operator == Binary::Xor { self.bool(false) } else { x })
    }

    pub(super) fn simplify_comparison(
        &mut self,
        operator: Binary,
        x: ValueId,
        y: ValueId,
    ) -> Option<ValueId> {
        if let Some(holds) = self.compare(operator, x, y) {
            return Some(self.bool(holds));
        }
        if let Some(holds) = self.compare_choice(operator, x, y) {
            return Some(holds);
        }
        if operator != Binary::Within
            && let Some((x, y)) = self.narrower_operands(x, y)
        {
            return Some(self.binary(operator, x, y));
        }
        match self.operand_type(x, y) {
            Scalar::F64 => self.compare_as_indices(operator, x, y),
            Scalar::Bool if matches!(operator, Binary::Eq | Binary::Ne) => {
                let (constant, other) =
                    self.function.whole(x).map(|c| (c, y)).or(self.function.whole(y).map(|c| (c, x)))?;
                let keeps = (constant == 1) == (operator == Binary::Eq);
                Some(if keeps { other } else { self.unary(Unary::Not, other) })
            }
            _ => None,
        }
    }

    /// Comparing a choice of two constants with a third only asks which was chosen.
    fn compare_choice(&mut self, operator: Binary, x: ValueId, y: ValueId) -> Option<ValueId> {
        let (condition, if_true, if_false) = match (&self.definitions[x], &self.definitions[y]) {
            (&Expression::Select(condition, a, b), _) => (condition, [a, y], [b, y]),
            (_, &Expression::Select(condition, a, b)) => (condition, [x, a], [x, b]),
            _ => return None,
        };
        if if_true.iter().chain(&if_false).any(|&value| self.function.constant(value).is_none()) {
            return None;
        }
        let [if_true, if_false] = [if_true, if_false].map(|[x, y]| self.binary(operator, x, y));
        Some(self.select(condition, if_true, if_false))
    }

    pub(super) fn simplify_select(&mut self, condition: ValueId, x: ValueId, y: ValueId) -> Option<ValueId> {
        if let Some(holds) = self.truth(condition).or((x == y).then_some(true)) {
            return Some(if holds { x } else { y });
        }
        let ty = self.function.type_of(x);
        match (&self.definitions[condition], &self.definitions[x], &self.definitions[y]) {
            (&Expression::Unary(Unary::Not, inner), ..) => Some(self.select(inner, y, x)),
            (_, &Expression::Select(same, inner, _), _) if same == condition => {
                Some(self.select(condition, inner, y))
            }
            (_, _, &Expression::Select(same, _, inner)) if same == condition => {
                Some(self.select(condition, x, inner))
            }
            (&Expression::Binary(operator, a, b), ..)
                if ty == Type::INDEX && [(a, b), (b, a)].contains(&(x, y)) =>
            {
                match operator {
                    Binary::Lt | Binary::Le => {
                        Some(self.binary(if x == a { Binary::Min } else { Binary::Max }, a, b))
                    }
                    Binary::Eq => Some(y),
                    Binary::Ne => Some(x),
                    _ => None,
                }
            }
            _ if ty == Type::BOOL => self.select_as_logic(condition, x, y),
            _ => self.select_as_index(condition, x, y),
        }
    }

    fn select_as_logic(&mut self, condition: ValueId, x: ValueId, y: ValueId) -> Option<ValueId> {
        let on_true = self.function.whole(x).or((x == condition).then_some(1));
        let on_false = self.function.whole(y).or((y == condition).then_some(0));
        let (operator, negated, other) = match (on_true, on_false) {
            (Some(1), _) => (Binary::Or, false, y),
            (_, Some(0)) => (Binary::And, false, x),
            (Some(_), _) => (Binary::And, true, y),
            (_, Some(_)) => (Binary::Or, true, x),
            (None, None) => return None,
        };
        let condition = if negated { self.unary(Unary::Not, condition) } else { condition };
        Some(self.binary(operator, condition, other))
    }
}
