//! Finds the places that an aspect selects.

use fauve_spec::Selector;
use fauve_syntax::ast::{Statement, StatementKind};
use fauve_syntax::directive::{Directive, DirectiveKind};

use crate::traverse::{self, Routine};

/// A place in a routine.
#[derive(Clone, Copy)]
pub struct JoinPoint<'a> {
    /// `None` is the whole routine.
    pub statement: Option<&'a Statement>,
    /// The function, variable or label that it goes by. A `while` loop has none.
    pub name: &'a str,
}

/// Every place of the selector's kind, whatever its name.
pub fn candidates<'a>(routine: &Routine<'a>, selector: &Selector) -> Vec<JoinPoint<'a>> {
    if let Selector::Function(_) = selector {
        return vec![JoinPoint { statement: None, name: routine.name }];
    }
    let label = |directive: &'a Directive| match &directive.kind {
        DirectiveKind::Label(name) => Some(name.trim()),
        _ => None,
    };
    let (variables, mut points) = (routine.variables(), Vec::new());
    for statement in traverse::statements(routine.body) {
        let mut names: Vec<&str> = match (selector, &statement.kind) {
            (Selector::Loop(_), StatementKind::For(each)) => vec![&each.variable.name],
            (Selector::Loop(_), StatementKind::While { .. }) => vec![""],
            (Selector::Assignment(_), StatementKind::Assign { targets, .. }) => {
                targets.iter().filter_map(traverse::root).collect()
            }
            (Selector::Label(_), StatementKind::Directive(directive)) => {
                label(directive).into_iter().collect()
            }
            (Selector::Label(_), StatementKind::For(each)) => {
                each.directives.iter().filter_map(label).collect()
            }
            (Selector::Call(_), _) => {
                let names = traverse::expressions(statement).into_iter().filter_map(traverse::root);
                names.filter(|name| !variables.contains(name)).collect()
            }
            _ => Vec::new(),
        };
        names.sort();
        names.dedup();
        points.extend(names.into_iter().map(|name| JoinPoint { statement: Some(statement), name }));
    }
    points
}

pub fn wanted_name(selector: &Selector) -> Option<&str> {
    match selector {
        Selector::Function(name) | Selector::Loop(name) => name.as_deref(),
        Selector::Call(name) | Selector::Assignment(name) | Selector::Label(name) => Some(name),
    }
}
