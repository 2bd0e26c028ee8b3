//! Walks that may change the syntax tree.

use fauve_syntax::ast::{Accessor, Expr, ExprKind, Statement, StatementKind};

/// A statement's own expressions, in the order in which they are evaluated, and its blocks.
fn parts(statement: &mut Statement) -> (Vec<&mut Expr>, Vec<&mut Vec<Statement>>) {
    match &mut statement.kind {
        StatementKind::Expression { value, .. } => (vec![value], Vec::new()),
        StatementKind::Assign { targets, value, .. } => {
            ([value].into_iter().chain(targets).collect(), Vec::new())
        }
        StatementKind::If { branches, otherwise } => {
            let (tests, mut blocks): (_, Vec<_>) =
                branches.iter_mut().map(|branch| (&mut branch.test, &mut branch.body)).unzip();
            blocks.push(otherwise);
            (tests, blocks)
        }
        StatementKind::Switch { subject, cases, otherwise } => {
            let (mut tests, mut blocks): (Vec<_>, Vec<_>) =
                cases.iter_mut().map(|case| (&mut case.test, &mut case.body)).unzip();
            tests.insert(0, subject);
            blocks.push(otherwise);
            (tests, blocks)
        }
        StatementKind::For(each) => (vec![&mut each.values], vec![&mut each.body]),
        StatementKind::While { condition, body } | StatementKind::DoUntil { body, condition } => {
            (vec![condition], vec![body])
        }
        StatementKind::Try { body, handler: second, .. }
        | StatementKind::UnwindProtect { body, cleanup: second } => (Vec::new(), vec![body, second]),
        _ => (Vec::new(), Vec::new()),
    }
}

pub fn own_expressions(statement: &mut Statement) -> Vec<&mut Expr> {
    parts(statement).0
}

/// Visits every statement before those in it, and tells whether a loop of `block` is around it.
pub fn each_statement(block: &mut [Statement], in_loop: bool, visit: &mut dyn FnMut(&mut Statement, bool)) {
    for statement in block {
        visit(statement, in_loop);
        let is_loop = matches!(
            statement.kind,
            StatementKind::For(_) | StatementKind::While { .. } | StatementKind::DoUntil { .. }
        );
        parts(statement).1.into_iter().for_each(|inner| each_statement(inner, in_loop || is_loop, visit));
    }
}

pub fn children(expression: &mut Expr) -> Vec<&mut Expr> {
    match &mut expression.kind {
        ExprKind::Parenthesized(inner) | ExprKind::Unary(_, inner) | ExprKind::Lambda { body: inner, .. } => {
            vec![inner]
        }
        ExprKind::Binary(_, left, right) | ExprKind::AndAlso(left, right) | ExprKind::OrElse(left, right) => {
            vec![left, right]
        }
        ExprKind::Range { start, step, stop } => {
            [start].into_iter().chain(step).chain([stop]).map(|part| &mut **part).collect()
        }
        ExprKind::Matrix(rows) | ExprKind::Cell(rows) => rows.iter_mut().flatten().collect(),
        ExprKind::Access { base, path } => {
            let inner = path.iter_mut().flat_map(|accessor| match accessor {
                Accessor::Parens(subscripts) | Accessor::Braces(subscripts) => {
                    subscripts.iter_mut().collect()
                }
                Accessor::DynamicField(name) => vec![name],
                Accessor::Field(_) => Vec::new(),
            });
            [&mut **base].into_iter().chain(inner).collect()
        }
        _ => Vec::new(),
    }
}

/// Visits every expression of a block after those in it, so that one which is put in its place is not visited.
pub fn each_expression(block: &mut [Statement], visit: &mut dyn FnMut(&mut Expr)) {
    fn descend(expression: &mut Expr, visit: &mut dyn FnMut(&mut Expr)) {
        children(expression).into_iter().for_each(|child| descend(child, visit));
        visit(expression);
    }
    each_statement(block, false, &mut |statement, _| {
        own_expressions(statement).into_iter().for_each(|expression| descend(expression, visit))
    });
}

pub fn is_name(expression: &Expr, name: &str) -> bool {
    matches!(&expression.kind, ExprKind::Name(own) if **own == *name)
}

pub fn mentions(expression: &Expr, name: &str) -> bool {
    expression.any(&|part| is_name(part, name))
}

pub fn count_mentions(block: &mut [Statement], name: &str) -> usize {
    let mut count = 0;
    each_expression(block, &mut |expression| count += usize::from(is_name(expression, name)));
    count
}
