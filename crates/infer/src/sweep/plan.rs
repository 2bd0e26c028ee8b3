//! Sorts the variables of a `parfor` as MATLAB does: reductions, sliced variables, temporaries, and the broadcast.
//! It also writes the loop that a worker runs on one chunk.
//!
//!     parfor i = 1:n                    parfor iteration__ = (the chunk's numbers, from 0)
//!         y(i + 1) = A(:, i)' * w;  =>      i = start__ + iteration__ * step__;
//!     end                                   y(i + 1 - y_before__) = A(:, i - A_before__)' * w;

use std::collections::{BTreeMap, BTreeSet};

use fauve_ir::Name;
use fauve_source::{Diagnostic, Span};
use fauve_syntax::ast::{Expr, ExprKind, ForLoop, Identifier, LoopKeyword, Statement, StatementKind};
use fauve_syntax::directive::DirectiveKind;

use super::reductions::Reduction;
use super::slices::Slice;
use super::tree::{each_expression, each_statement, is_name, mentions, own_expressions};
use crate::evaluator::Evaluator;
use crate::facts::Place;
use crate::flow::{Summary, call_of};

/// The variables that the rewritten loop adds.
pub const NUMBERS: &str = "numbers__";
pub const START: &str = "start__";
pub const STEP: &str = "step__";

/// These use variables that the loop does not name.
const OPAQUE: [&str; 9] = ["eval", "evalin", "assignin", "run", "load", "save", "clearvars", "who", "whos"];

pub struct Plan<'a> {
    pub chunk_loop: &'a ForLoop,
    pub slices: Vec<Slice<'a>>,
    pub reductions: Vec<Reduction<'a>>,
    pub temporaries: Vec<Name>,
}

/// Why a loop cannot be spread, and where.
pub struct Obstacle(pub String, pub Span);

impl Obstacle {
    pub fn warning(self, is_parfor: bool) -> Diagnostic {
        let outcome = match is_parfor {
            true => "this `parfor` runs in one piece: on rank 0, on one device, and with no checkpoint",
            false => "this loop runs on one device",
        };
        Diagnostic::warning(outcome).at(self.1).label(self.0)
    }
}

/// How the body first assigns a variable, and where.
#[derive(Clone, Copy)]
struct Assignment {
    span: Span,
    /// Whether any statement assigns it whole.
    is_whole: bool,
    /// Whether the body has read it before.
    follows_read: bool,
}

fn assignments(body: &mut [Statement]) -> BTreeMap<Name, Assignment> {
    let (mut found, mut read) = (BTreeMap::<Name, Assignment>::new(), Vec::<Expr>::new());
    each_statement(body, false, &mut |statement, _| {
        let mut assigned: Vec<(Name, Span, bool)> = Vec::new();
        let whole = |name: &Identifier| (name.name.clone(), name.span, true);
        match &statement.kind {
            StatementKind::Assign { targets, value, .. } => {
                read.push(value.clone());
                assigned.extend(targets.iter().filter_map(|target| match &target.kind {
                    ExprKind::Name(name) => Some((name.clone(), target.span, true)),
                    ExprKind::Access { base, .. } if let ExprKind::Name(name) = &base.kind => {
                        Some((name.clone(), target.span, false))
                    }
                    _ => None,
                }));
            }
            StatementKind::For(each) => {
                read.push(each.values.clone());
                assigned.push(whole(&each.variable));
            }
            StatementKind::Try { error, .. } => assigned.extend(error.iter().map(whole)),
            _ => read.extend(own_expressions(statement).into_iter().map(|expression| expression.clone())),
        }
        for (name, span, is_whole) in assigned {
            let follows_read = read.iter().any(|expression| mentions(expression, &name));
            found.entry(name).or_insert(Assignment { span, is_whole, follows_read }).is_whole |= is_whole;
        }
    });
    found
}

impl<'a> Evaluator<'a> {
    /// The statements of `text`, with these expressions in place of these names.
    pub(super) fn template(&mut self, text: &str, parts: &[(&str, &Expr)]) -> Vec<Statement> {
        let unit = self.frame().unit;
        let mut statements = self.catalog.parse_text(text, unit).expect("a template parses").to_vec();
        each_expression(&mut statements, &mut |expression| {
            if let Some((_, part)) = parts.iter().find(|(name, _)| is_name(expression, name)) {
                *expression = (*part).clone();
            }
        });
        statements
    }

    pub(super) fn template_expression(&mut self, text: &str, parts: &[(&str, &Expr)]) -> Expr {
        match self.template(&format!("ans = {text};"), parts).swap_remove(0).kind {
            StatementKind::Assign { value, .. } => value,
            _ => unreachable!("it is an assignment"),
        }
    }

    fn check_statements(&mut self, body: &mut [Statement]) -> Result<(), Obstacle> {
        let (mut found, unit) = (None, self.frame().unit);
        each_statement(body, false, &mut |statement, in_loop| {
            let problem = match &statement.kind {
                StatementKind::Return => "this leaves the loop",
                StatementKind::Break if !in_loop => "this leaves the loop",
                StatementKind::Directive(directive)
                    if matches!(directive.kind, DirectiveKind::Barrier { .. }) =>
                {
                    "its iterations wait for each other"
                }
                StatementKind::Global(_) | StatementKind::Persistent(_) => "it declares a variable",
                StatementKind::Expression { value, .. }
                    if let Some((name, arguments)) = call_of(value)
                        && !self.frame().has_variable(name)
                        && (OPAQUE.contains(&name)
                            || arguments.is_empty() && self.catalog.script(name, unit).is_some()) =>
                {
                    "this uses variables without naming them in the loop; move it into a function"
                }
                _ => return,
            };
            found.get_or_insert(Obstacle(problem.into(), statement.span));
        });
        found.map_or(Ok(()), Err)
    }

    pub(super) fn plan_sweep(&mut self, each: &'a ForLoop, summary: &Summary) -> Result<Plan<'a>, Obstacle> {
        let (mut body, variable) = (each.body.clone(), &each.variable);
        self.check_statements(&mut body)?;
        let is_lent = self.frame().bound.values().any(|place| matches!(place, Place::Lent(..)));
        if summary.opaque || is_lent {
            return Err(Obstacle(
                "some of its variables are reached by their names as text".into(),
                variable.span,
            ));
        }
        let assigned = assignments(&mut body);
        let (mut reductions, mut temporaries) = (Vec::new(), vec![variable.name.clone(), "ans".into()]);
        for (name, assignment) in &assigned {
            let refusal = |problem: &str| Obstacle(format!("`{name}` {problem}"), assignment.span);
            if *name == variable.name {
                return Err(refusal("is the loop's variable"));
            } else if self.frame().bound.contains_key(name) {
                return Err(refusal("is global, persistent or shared with another function"));
            } else if !assignment.is_whole {
                continue;
            }
            let has_value = self.frame().has_variable(name);
            match has_value.then(|| self.find_reduction(each, &mut body, name, &summary.writes)).flatten() {
                Some(reduction) => reductions.push(reduction),
                None if has_value && assignment.follows_read => {
                    return Err(refusal("passes from one iteration to the next"));
                }
                None => temporaries.push(name.clone()),
            }
        }

        let (mut slices, mut named) = (Vec::new(), BTreeSet::new());
        each_expression(&mut body, &mut |expression| {
            if let ExprKind::Name(name) = &expression.kind {
                named.insert(name.clone());
            }
        });
        for name in &named {
            let assignment = assigned.get(name);
            let is_input = !summary.writes.contains(name) && self.frame().environment.contains_key(name);
            let Some(output) = assignment.filter(|assignment| !assignment.is_whole) else {
                slices.extend(
                    is_input
                        .then(|| self.find_slice(each, &mut body, name, &summary.writes, false))
                        .flatten(),
                );
                continue;
            };
            let problem = format!(
                "`{name}` is not an array that every use indexes in the same way with `{}`",
                variable.name
            );
            slices.push(
                self.find_slice(each, &mut body, name, &summary.writes, true)
                    .ok_or(Obstacle(problem, output.span))?,
            );
        }
        if each.keyword == LoopKeyword::For && slices.is_empty() {
            return Err(Obstacle("it has no sliced array".into(), variable.span));
        }

        // As in MATLAB, an iteration does not see the temporaries of the last.
        let mut start = format!("{} = {START} + iteration__ * {STEP};", variable.name);
        for name in
            temporaries.iter().filter(|name| summary.reads.contains(*name) && assigned.contains_key(*name))
        {
            start += &format!("clear('{name}');");
        }
        body.splice(0..0, self.template(&start, &[]));
        let mut directives = each.directives.clone();
        for directive in &mut directives {
            if let DirectiveKind::ParallelLoop(clauses) = &mut directive.kind {
                (clauses.copyin, clauses.copyout) = Default::default();
            }
        }
        let chunk_loop = ForLoop {
            keyword: each.keyword,
            variable: Identifier { name: "iteration__".into(), span: variable.span },
            values: self.template_expression(NUMBERS, &[]),
            workers: None,
            directives,
            body,
        };
        let statement = Statement { kind: StatementKind::For(chunk_loop.into()), span: variable.span };
        let [Statement { kind: StatementKind::For(chunk_loop), .. }] =
            self.keep_rewritten(each, vec![statement])
        else {
            unreachable!("it is that loop")
        };
        Ok(Plan { chunk_loop, slices, reductions, temporaries })
    }

    pub(super) fn keep_rewritten(
        &mut self,
        each: &'a ForLoop,
        statements: Vec<Statement>,
    ) -> &'a [Statement] {
        let unit = self.frame().unit;
        self.catalog.keep(each, statements, unit)
    }
}
