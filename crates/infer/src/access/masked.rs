//! `a(m) = b(m) .* c + 1` as one choice for each element, with no list of the mask's positions.
//!
//! The right side is computed for every element, so it may hold only operators that cannot fail.

use fauve_ir::ValueId;
use fauve_syntax::ast::{Accessor, BinaryOperator, Expr, ExprKind, UnaryOperator};

use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Value};

/// The two names of `array(mask)`.
fn masked_names(expression: &Expr) -> Option<(&str, &str)> {
    let ExprKind::Access { base, path } = &expression.kind else { return None };
    let [Accessor::Parens(subscripts)] = &path[..] else { return None };
    match (&base.kind, &subscripts[..]) {
        (ExprKind::Name(array), [Expr { kind: ExprKind::Name(mask), .. }]) => Some((array, mask)),
        _ => None,
    }
}

impl<'a> Evaluator<'a> {
    /// The variable's new value, if the assignment has that form.
    pub(super) fn updated_under_mask(&mut self, target: &Expr, value: &'a Expr) -> Flow<Option<Value>> {
        let Some((array, mask_name)) = masked_names(target) else { return Ok(None) };
        let (Some(array), Some(mask)) = (self.plain_array(array), self.plain_array(mask_name)) else {
            return Ok(None);
        };
        let fits = mask.element == Element::LOGICAL
            && mask.extents == array.extents
            && !self.is_small(&mask.extents);
        if !fits || self.follows_mask(value, mask_name, &mask.extents) != Some(true) {
            return Ok(None);
        }
        let everywhere = self.evaluate_unmasked(value)?;
        let everywhere = self.primitive(&everywhere, "this assignment")?;
        Ok(Some(self.merge_by_mask(&array, &mask, &everywhere)?.into()))
    }

    fn plain_array(&mut self, name: &str) -> Option<Array> {
        match self.frame().has_variable(name).then(|| self.peek(name))? {
            Value::Array(array) if array.element.is_primitive() => Some(array),
            _ => None,
        }
    }

    /// True for an element-wise function of arrays under the mask, and false for a scalar.
    fn follows_mask(&mut self, expression: &Expr, mask: &str, extents: &[ValueId]) -> Option<bool> {
        use BinaryOperator::*;
        match &expression.kind {
            ExprKind::Number { .. } | ExprKind::Imaginary(_) => Some(false),
            ExprKind::Name(name) => {
                self.plain_array(name).filter(|array| self.is_scalar(&array.extents)).map(|_| false)
            }
            ExprKind::Parenthesized(inner) | ExprKind::Unary(UnaryOperator::Minus, inner) => {
                self.follows_mask(inner, mask, extents)
            }
            ExprKind::Binary(operator, left, right) => {
                let sides =
                    [self.follows_mask(left, mask, extents)?, self.follows_mask(right, mask, extents)?];
                let is_element_wise = match operator {
                    Plus | Minus | Times | RightDivide => true,
                    MatrixTimes => sides.contains(&false),
                    MatrixRightDivide => !sides[1],
                    Power => matches!(right.kind, ExprKind::Number { whole: Some(_), .. }),
                    _ => false,
                };
                is_element_wise.then_some(sides.contains(&true))
            }
            _ => {
                let (array, _) = masked_names(expression).filter(|names| names.1 == mask)?;
                (self.plain_array(array)?.extents == extents).then_some(true)
            }
        }
    }

    fn evaluate_unmasked(&mut self, expression: &'a Expr) -> Flow<Value> {
        let (function, operands) = match &expression.kind {
            ExprKind::Parenthesized(inner) => return self.evaluate_unmasked(inner),
            ExprKind::Access { base, .. } => return self.evaluate(base),
            ExprKind::Unary(operator, operand) => (operator.function(), vec![operand]),
            ExprKind::Binary(operator, left, right) => (operator.function(), vec![left, right]),
            _ => return self.evaluate(expression),
        };
        let operands =
            operands.into_iter().map(|operand| self.evaluate_unmasked(operand)).collect::<Flow<_>>()?;
        self.call_operator(function, operands)
    }
}
