//! Searches in expressions.

use crate::ast::{Accessor, Expr, ExprKind};

impl Expr {
    /// Whether `test` holds for this expression or for any inside it.
    pub fn any(&self, test: &impl Fn(&Expr) -> bool) -> bool {
        let any_of = |exprs: &[Expr]| exprs.iter().any(|expr| expr.any(test));
        let in_accessor = |accessor: &Accessor| match accessor {
            Accessor::Parens(subscripts) | Accessor::Braces(subscripts) => any_of(subscripts),
            Accessor::DynamicField(name) => name.any(test),
            Accessor::Field(_) => false,
        };
        test(self)
            || match &self.kind {
                ExprKind::Parenthesized(inner)
                | ExprKind::Unary(_, inner)
                | ExprKind::Lambda { body: inner, .. } => inner.any(test),
                ExprKind::Binary(_, left, right)
                | ExprKind::AndAlso(left, right)
                | ExprKind::OrElse(left, right) => left.any(test) || right.any(test),
                ExprKind::Range { start, step, stop } => {
                    start.any(test) || step.as_ref().is_some_and(|step| step.any(test)) || stop.any(test)
                }
                ExprKind::Matrix(rows) | ExprKind::Cell(rows) => rows.iter().any(|row| any_of(row)),
                ExprKind::Access { base, path } => base.any(test) || path.iter().any(in_accessor),
                _ => false,
            }
    }
}
