//! The ways through a syntax tree, which all rewrites share. Each lists a node before what it contains.

use std::collections::BTreeSet;

use fauve_source::Span;
use fauve_syntax::ast::{Accessor, Expr, ExprKind, Function, Identifier, Statement, StatementKind};

use crate::Source;

/// A function or a script.
pub struct Routine<'a> {
    pub name: &'a str,
    pub function: Option<&'a Function>,
    pub body: &'a [Statement],
    /// Of the whole file.
    pub text: &'a str,
}

pub fn routines(source: &Source) -> Vec<Routine<'_>> {
    let (file, text) = (&source.tree, &*source.text);
    let script = file.script.iter().map(|body| Routine { name: source.name(), function: None, body, text });
    let mut routines: Vec<Routine> = script.collect();
    for function in preorder(file.functions.iter().collect(), |function| function.nested.iter().collect()) {
        let name =
            if routines.is_empty() && file.class.is_none() { source.name() } else { &function.name.name };
        routines.push(Routine { name, function: Some(function), body: &function.body, text });
    }
    routines
}

impl<'a> Routine<'a> {
    pub fn inputs(&self) -> &'a [Identifier] {
        self.function.map_or(&[], |function| &function.inputs)
    }

    pub fn outputs(&self) -> &'a [Identifier] {
        self.function.map_or(&[], |function| &function.outputs)
    }

    pub fn variables(&self) -> BTreeSet<&'a str> {
        let declared = self.inputs().iter().chain(self.outputs()).map(|identifier| &*identifier.name);
        declared.chain(statements(self.body).into_iter().flat_map(assigned)).collect()
    }

    pub fn text_of(&self, span: Span) -> &'a str {
        &self.text[span.start as usize..span.end as usize]
    }

    /// `stem_suffix`, made longer until the file does not have it.
    pub fn fresh_name(&self, stem: &str, suffix: &str) -> String {
        let mut name = format!("{stem}_{suffix}");
        while self.text.contains(&name) {
            name.push('_');
        }
        name
    }

    pub fn mentions(&self, name: &str) -> bool {
        let mut all = statements(self.body).into_iter().flat_map(expressions);
        all.any(|expression| matches!(&expression.kind, ExprKind::Name(used) if &**used == name))
    }
}

fn preorder<'a, T>(mut pending: Vec<&'a T>, children: impl Fn(&'a T) -> Vec<&'a T>) -> Vec<&'a T> {
    let mut all = Vec::new();
    pending.reverse();
    while let Some(next) = pending.pop() {
        all.push(next);
        pending.extend(children(next).into_iter().rev());
    }
    all
}

/// At any depth.
pub fn statements(body: &[Statement]) -> Vec<&Statement> {
    preorder(body.iter().collect(), |statement| blocks(statement).into_iter().flatten().collect())
}

/// The variables that one statement assigns or declares, but not those of its blocks.
pub fn assigned(statement: &Statement) -> Vec<&str> {
    match &statement.kind {
        StatementKind::Assign { targets, .. } => targets.iter().filter_map(root).collect(),
        StatementKind::For(each) => vec![&each.variable.name],
        StatementKind::Global(names) | StatementKind::Persistent(names) => {
            names.iter().map(|declared| &*declared.name.name).collect()
        }
        _ => Vec::new(),
    }
}

/// All of one statement's, at any depth, but not those of its blocks.
pub fn expressions(statement: &Statement) -> Vec<&Expr> {
    preorder(heads(statement), operands)
}

pub fn blocks(statement: &Statement) -> Vec<&[Statement]> {
    match &statement.kind {
        StatementKind::If { branches, otherwise }
        | StatementKind::Switch { cases: branches, otherwise, .. } => {
            branches.iter().map(|branch| &*branch.body).chain([&**otherwise]).collect()
        }
        StatementKind::For(each) => vec![&each.body],
        StatementKind::While { body, .. }
        | StatementKind::DoUntil { body, .. }
        | StatementKind::Spmd { body } => {
            vec![body]
        }
        StatementKind::Try { body, handler, .. }
        | StatementKind::UnwindProtect { body, cleanup: handler } => {
            vec![body, handler]
        }
        _ => Vec::new(),
    }
}

/// The outermost expressions of a statement.
pub fn heads(statement: &Statement) -> Vec<&Expr> {
    match &statement.kind {
        StatementKind::Expression { value, .. } => vec![value],
        StatementKind::Assign { targets, value, .. } => targets.iter().chain([value]).collect(),
        StatementKind::If { branches, .. } => branches.iter().map(|branch| &branch.test).collect(),
        StatementKind::Switch { subject, cases, .. } => {
            [subject].into_iter().chain(cases.iter().map(|case| &case.test)).collect()
        }
        StatementKind::For(each) => vec![&each.values],
        StatementKind::While { condition, .. } | StatementKind::DoUntil { condition, .. } => vec![condition],
        _ => Vec::new(),
    }
}

pub fn operands(expression: &Expr) -> Vec<&Expr> {
    match &expression.kind {
        ExprKind::Parenthesized(inner) | ExprKind::Unary(_, inner) | ExprKind::Lambda { body: inner, .. } => {
            vec![inner]
        }
        ExprKind::Binary(_, left, right) | ExprKind::AndAlso(left, right) | ExprKind::OrElse(left, right) => {
            vec![left, right]
        }
        ExprKind::Range { start, step, stop } => {
            [start].into_iter().chain(step).chain([stop]).map(|part| &**part).collect()
        }
        ExprKind::Matrix(rows) | ExprKind::Cell(rows) => rows.iter().flatten().collect(),
        ExprKind::Access { base, path } => {
            let subscripts = path.iter().flat_map(|accessor| match accessor {
                Accessor::Parens(items) | Accessor::Braces(items) => &items[..],
                Accessor::DynamicField(name) => std::slice::from_ref(name),
                Accessor::Field(_) => &[],
            });
            [&**base].into_iter().chain(subscripts).collect()
        }
        _ => Vec::new(),
    }
}

/// The name that a chain starts with, and the rest of the chain.
pub fn chain(expression: &Expr) -> Option<(&str, &[Accessor])> {
    match &expression.kind {
        ExprKind::Name(name) => Some((name, &[])),
        ExprKind::Access { base, path } => Some((chain(base)?.0, path)),
        _ => None,
    }
}

pub fn root(expression: &Expr) -> Option<&str> {
    chain(expression).map(|(name, _)| name)
}

/// The one target and the value of `a = b`, where both stand in the text as such and `b` is no deletion.
pub fn plain_assignment(statement: &Statement) -> Option<(&Expr, &Expr)> {
    let StatementKind::Assign { targets, value, .. } = &statement.kind else { return None };
    let [target] = &targets[..] else { return None };
    let deletes = matches!(&value.kind, ExprKind::Matrix(rows) if rows.is_empty())
        && matches!(chain(target), Some((_, [.., Accessor::Parens(_)])));
    (target.span.start == statement.span.start && target.span.end < value.span.start && !deletes)
        .then_some((target, value))
}
