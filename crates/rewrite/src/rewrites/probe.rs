//! Makes a program write down what it is given, or what its variables hold, for fauve's own commands to read.

use fauve_spec::{Result, Specification};
use fauve_syntax::ast::{Expr, StatementKind};

use crate::reals::{Finding, Reals};
use crate::{Program, traverse};

#[derive(Clone, Debug)]
pub enum Probe {
    /// Saves the inputs of each call of the entry point in this folder, as `1.mat`, `2.mat` and so on.
    Calls(String),
    /// Appends to this file, as doubles, the number, the length and the elements of each value that a real variable
    /// is given. Number 0 is for the intermediate results that set a new record of magnitude.
    Values(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Observed {
    pub function: String,
    pub variable: String,
}

pub fn observed(program: &Program, reals: &Reals) -> Vec<Observed> {
    let mut all = Vec::new();
    for routine in program.routines() {
        let variables =
            routine.variables().into_iter().filter(|variable| reals.is_real(routine.name, variable));
        all.extend(
            variables.map(|variable| Observed { function: routine.name.into(), variable: variable.into() }),
        );
    }
    all
}

pub fn insert(program: &mut Program, specification: &Specification, probe: &Probe) -> Result<()> {
    let (Probe::Calls(path) | Probe::Values(path)) = probe;
    let path = format!("'{}'", path.replace('\'', "''"));
    if let Probe::Calls(_) = probe {
        let mut code = Some(format!("save(fauve.next_file({path}));"));
        return program.rewrite(None, |routine, edits| {
            code.take().inspect(|code| routine.insert_at_start(code, edits));
            Ok(())
        });
    }
    // Types that the specification gives must not change the numbering.
    let reals =
        Reals::of(program, &Specification { real: None, functions: Vec::new(), ..specification.clone() });
    let observed = observed(program, &reals);
    program.rewrite(None, |routine, edits| {
        let closing = |variable: &str| {
            let position = observed
                .iter()
                .position(|known| known.function == routine.name && known.variable == variable)?;
            Some(format!(", {}, {path})", position + 1))
        };
        let note = |variable: &str| Some(format!("fauve.observe({variable}{};", closing(variable)?));
        for (input, count) in routine.inputs().iter().zip(1..) {
            note(&input.name)
                .inspect(|code| routine.insert_at_start(&format!("if nargin >= {count}, {code} end"), edits));
        }
        for statement in traverse::statements(routine.body) {
            let mut walk = reals.walk(routine);
            walk.statement(statement);
            for finding in walk.findings.into_iter().filter(|_| specification.real.is_none()) {
                if let Finding::Arithmetic(result, operands) = finding {
                    let watch =
                        |value: &Expr| edits.wrap(value.span, "fauve.observe(", format!(", 0, {path})"));
                    operands.into_iter().chain([result]).for_each(watch);
                }
            }
            match (&statement.kind, traverse::plain_assignment(statement)) {
                (_, Some((target, value))) => {
                    if let Some(closing) = traverse::root(target).and_then(closing) {
                        edits.wrap(value.span, "fauve.observe(", closing);
                    }
                }
                (StatementKind::Assign { targets, .. }, None) => {
                    let notes = targets.iter().filter_map(traverse::root).filter_map(note);
                    notes.for_each(|code| routine.insert_after(statement, &code, edits));
                }
                (StatementKind::For(each), None) => {
                    note(&each.variable.name).inspect(|code| routine.insert_inside(statement, code, edits));
                }
                _ => {}
            }
        }
        Ok(())
    })
}
