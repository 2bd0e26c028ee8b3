//! `a(m) = b(m) .* c + 1` as one choice for each element, with no list of the mask's positions.
//!
//! The right side is computed for every element, so it may hold only operators that cannot fail. The mask may be
//! written out each time, as in `a(b > 0) = 1 ./ b(b > 0)`. All the arrays must have the same extents, which may
//! take a test at run time. A mask may pick rows or columns too, as in `p(m, :) = q(m, :) ./ r(m)` and `v(m, 3) = 0`.

use fauve_ir::ValueId;
use fauve_syntax::ast::{Accessor, BinaryOperator, Expr, ExprKind, UnaryOperator};

use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Value};

/// `array(mask)`, or a matrix with the mask on one axis and `:` or a number on the other.
#[derive(Clone, Copy)]
struct Masked<'e> {
    array: &'e str,
    mask: &'e Expr,
    across: Option<Across>,
}

#[derive(Clone, Copy, PartialEq)]
struct Across {
    axis: usize,
    /// `None` for `:`.
    line: Option<u64>,
}

/// What must have the extents of the mask, and what those of the target's array.
#[derive(Default)]
struct Shapes {
    like_mask: Vec<Vec<ValueId>>,
    like_array: Vec<Vec<ValueId>>,
}

fn masked(expression: &Expr) -> Option<Masked<'_>> {
    let ExprKind::Access { base, path } = &expression.kind else { return None };
    let (ExprKind::Name(array), [Accessor::Parens(subscripts)]) = (&base.kind, &path[..]) else {
        return None;
    };
    let with = |axis: usize, line| Masked {
        array,
        mask: &subscripts[1 - axis],
        across: Some(Across { axis, line }),
    };
    let number = |axis: usize| match subscripts[axis].kind {
        ExprKind::Number { whole: Some(line @ 1..), .. } => Some(with(axis, Some(line))),
        _ => None,
    };
    let colon = |axis: usize| (subscripts[axis].kind == ExprKind::Colon).then(|| with(axis, None));
    match &subscripts[..] {
        [mask] => Some(Masked { array, mask, across: None }),
        [_, _] => number(0).or(number(1)).or(colon(0)).or(colon(1)),
        _ => None,
    }
}

impl Masked<'_> {
    fn spans_matrix(self) -> bool {
        self.across.is_some_and(|across| across.line.is_none())
    }

    /// Whether it is `array(:, k)` or `array(k, :)`.
    fn is_line(self) -> bool {
        self.mask.kind == ExprKind::Colon && self.across.is_some() && !self.spans_matrix()
    }
}

/// Whether two expressions of names, lines, numbers and operators are spelt alike.
fn are_alike(left: &Expr, right: &Expr) -> bool {
    match (&left.kind, &right.kind) {
        (ExprKind::Name(a), ExprKind::Name(b)) => a == b,
        (ExprKind::Number { value: a, whole: c }, ExprKind::Number { value: b, whole: d }) => {
            a == b && c == d
        }
        (ExprKind::Parenthesized(a), ExprKind::Parenthesized(b)) => are_alike(a, b),
        (ExprKind::Unary(f, a), ExprKind::Unary(g, b)) => f == g && are_alike(a, b),
        (ExprKind::Binary(f, a, c), ExprKind::Binary(g, b, d)) => {
            f == g && are_alike(a, b) && are_alike(c, d)
        }
        _ => masked(left)
            .zip(masked(right))
            .is_some_and(|(a, b)| a.is_line() && b.is_line() && a.array == b.array && a.across == b.across),
    }
}

impl<'a> Evaluator<'a> {
    /// Whether the assignment has that form, and its arrays have the same extents.
    pub(super) fn is_under_mask(&mut self, target: &Expr, value: &Expr) -> ValueId {
        let never = self.ir.bool(false);
        let Some(target) = masked(target) else { return never };
        let Some(array) = self.plain_array(target.array) else { return never };
        let mut shapes = Shapes::default();
        let has_form = self.is_logical(target.mask)
            && self.part_shape(target).is_some()
            && self.spans(target.mask, &mut shapes.like_mask) == Some(true)
            && match self.follows_mask(value, target, &mut shapes) {
                Some(true) => target.spans_matrix() != shapes.like_array.is_empty(),
                // `store` sees to `a(m) = 0`.
                Some(false) => target.across.is_some(),
                None => false,
            }
            // A NaN outside the mask could not be made logical.
            && (array.element != Element::LOGICAL || self.is_masked_logical(value));
        if !has_form {
            return never;
        }
        if let Some(Across { axis, .. }) = target.across {
            for shape in &mut shapes.like_mask {
                if shape.len() != 2 || self.whole(shape[axis]) != Some(1) {
                    return never;
                }
                shape[axis] = array.extents[axis];
            }
        }
        self.fits_mask(&array, &[shapes.like_mask, shapes.like_array].concat())
    }

    /// The variable's new value, where `is_under_mask` holds.
    pub(super) fn updated_under_mask(&mut self, target: &'a Expr, value: &'a Expr) -> Flow<Value> {
        let target = masked(target).expect("the target has a mask");
        let array = self.plain_array(target.array).expect("the target is an array");
        let (subscripts, part) = self.part(target)?;
        let mut everywhere = |expression| {
            let value = self.evaluate_unmasked(expression, &part.extents)?;
            self.primitive(&value, "this assignment")
        };
        let (source, mask) = (everywhere(value)?, everywhere(target.mask)?);
        let merged = self.merge_by_mask(&part, &mask, &source)?;
        Ok(if subscripts.is_empty() { merged } else { self.store(&array, &subscripts, &merged)? }.into())
    }

    /// The extents of what an access would give with `:` for its mask, if that is known to be inside the array.
    fn part_shape(&mut self, access: Masked) -> Option<Vec<ValueId>> {
        let mut extents = self.plain_array(access.array)?.extents;
        let Some(Across { axis, line }) = access.across else { return Some(extents) };
        (extents.len() == 2).then_some(())?;
        if let Some(line) = line {
            (line <= self.whole(extents[axis])? as u64).then_some(())?;
            extents[axis] = self.ir.index(1);
        }
        Some(extents)
    }

    /// That part, and the subscripts that pick it unless it is the whole.
    fn part(&mut self, access: Masked) -> Flow<(Vec<Value>, Array)> {
        let array = self.plain_array(access.array).expect("the form has been checked");
        let Some(Across { axis, line: Some(line) }) = access.across else { return Ok((Vec::new(), array)) };
        let mut subscripts = vec![self.text(":"); 2];
        let line = self.ir.f64(line as f64);
        subscripts[axis] = self.scalar(Element::DOUBLE, line).into();
        let part = self.index_array(&array, &subscripts)?;
        Ok((subscripts, part))
    }

    fn is_masked_logical(&mut self, value: &Expr) -> bool {
        let name = masked(value).map(|access| access.array);
        let array = name.and_then(|name| self.plain_array(name));
        array.is_some_and(|array| array.element == Element::LOGICAL)
    }

    fn is_logical(&mut self, mask: &Expr) -> bool {
        use BinaryOperator::*;
        match &mask.kind {
            ExprKind::Name(name) => {
                self.plain_array(name).is_some_and(|mask| mask.element == Element::LOGICAL)
            }
            ExprKind::Parenthesized(inner) => self.is_logical(inner),
            ExprKind::Binary(operator, ..) => !matches!(operator, Plus | Minus),
            kind => matches!(kind, ExprKind::Unary(UnaryOperator::Not, _)),
        }
    }

    /// True for an element-wise test of arrays, whose extents are added to `shapes`, and false for a scalar.
    fn spans(&mut self, test: &Expr, shapes: &mut Vec<Vec<ValueId>>) -> Option<bool> {
        use BinaryOperator::*;
        match &test.kind {
            ExprKind::Number { .. } => Some(false),
            ExprKind::Name(name) => {
                let own = self.plain_array(name)?.extents;
                let is_array = !self.is_scalar(&own);
                shapes.extend(is_array.then_some(own));
                Some(is_array)
            }
            ExprKind::Parenthesized(inner)
            | ExprKind::Unary(UnaryOperator::Minus | UnaryOperator::Not, inner) => self.spans(inner, shapes),
            ExprKind::Binary(
                Plus | Minus | Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual | And | Or,
                left,
                right,
            ) => Some(self.spans(left, shapes)? | self.spans(right, shapes)?),
            _ => {
                shapes.push(self.part_shape(masked(test).filter(|access| access.is_line())?)?);
                Some(true)
            }
        }
    }

    fn plain_array(&mut self, name: &str) -> Option<Array> {
        match self.frame().has_variable(name).then(|| self.peek(name))? {
            Value::Array(array) if array.element.is_primitive() => Some(array),
            _ => None,
        }
    }

    /// True for an element-wise function of arrays under the mask, and false for a scalar.
    fn follows_mask(&mut self, expression: &Expr, target: Masked, shapes: &mut Shapes) -> Option<bool> {
        use BinaryOperator::*;
        match &expression.kind {
            ExprKind::Number { .. } | ExprKind::Imaginary(_) => Some(false),
            ExprKind::Name(name) => {
                self.plain_array(name).filter(|array| self.is_scalar(&array.extents)).map(|_| false)
            }
            ExprKind::Parenthesized(inner) | ExprKind::Unary(UnaryOperator::Minus, inner) => {
                self.follows_mask(inner, target, shapes)
            }
            ExprKind::Binary(operator, left, right) => {
                let sides =
                    [self.follows_mask(left, target, shapes)?, self.follows_mask(right, target, shapes)?];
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
                let access = masked(expression).filter(|own| are_alike(own.mask, target.mask))?;
                let axis = |access: Masked| access.across.map(|across| across.axis);
                (access.across.is_none() || axis(access) == axis(target)).then_some(())?;
                let shape = self.part_shape(access)?;
                if access.spans_matrix() { &mut shapes.like_array } else { &mut shapes.like_mask }
                    .push(shape);
                Some(true)
            }
        }
    }

    /// Each array is seen under these extents, which its own equal except where it is a line.
    fn evaluate_unmasked(&mut self, expression: &'a Expr, extents: &[ValueId]) -> Flow<Value> {
        let (function, operands) = match &expression.kind {
            ExprKind::Parenthesized(inner) => return self.evaluate_unmasked(inner, extents),
            ExprKind::Unary(operator, operand) => (operator.function(), vec![operand]),
            ExprKind::Binary(operator, left, right) => (operator.function(), vec![left, right]),
            _ => {
                let value = match masked(expression) {
                    Some(access) => self.part(access)?.1.into(),
                    None => self.evaluate(expression)?,
                };
                let Value::Array(array) = value else { return Ok(value) };
                let seen = |(&own, &wanted)| if self.whole(own) == Some(1) { own } else { wanted };
                return Ok(array.reshaped(array.extents.iter().zip(extents).map(seen).collect()).into());
            }
        };
        let operands = operands
            .into_iter()
            .map(|operand| self.evaluate_unmasked(operand, extents))
            .collect::<Flow<_>>()?;
        self.call_operator(function, operands)
    }
}
