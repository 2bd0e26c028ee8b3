//! Warns where a data clause disagrees with its loop. The loop decides, so no answer depends on a clause.

use fauve_ir::{Binary, Clause, ClauseKind, For, Op, Role};
use fauve_source::Diagnostic;

use super::analysis::Analysis;
use super::dependence::Iterations;
use super::report::variable;

pub(super) fn check(analysis: &Analysis, counted: &For) -> Vec<Diagnostic> {
    let clauses = counted.parallel.iter().flat_map(|parallel| &parallel.clauses);
    let warning = |clause: &Clause| {
        let message = match clause.kind {
            ClauseKind::Reduce(operator) => reduce(analysis, counted, &clause.variable, operator),
            ClauseKind::Range { first, last } => range(analysis, counted, &clause.variable, first, last),
        };
        let warning = Diagnostic::warning(message?).note("the loop decides, and the clause is ignored");
        Some(Diagnostic { span: clause.origin.as_ref().map(|origin| origin.span), ..warning })
    };
    clauses.filter_map(warning).collect()
}

fn reduce(analysis: &Analysis, counted: &For, name: &str, written: Binary) -> Option<String> {
    let roles = counted.parallel.as_ref()?.roles.as_ref()?;
    // A reduction whose result is never used is gone by now.
    let position = (0..roles.len()).find(|&position| variable(analysis, counted, position) == Some(name))?;
    match roles[position] {
        Role::Reduction(found) if found == written => None,
        Role::Reduction(found) => Some(format!(
            "`reduce` combines `{name}` by {}, but the loop by {}",
            spelling(written),
            spelling(found)
        )),
        _ => Some(format!("`reduce` lists `{name}`, which the loop does not reduce")),
    }
}

fn spelling(operator: Binary) -> &'static str {
    match operator {
        Binary::Add => "`+`",
        Binary::Mul => "`*`",
        Binary::Min => "`min`",
        Binary::Max => "`max`",
        Binary::And => "`&`",
        _ => "`|`",
    }
}

fn range(analysis: &Analysis, counted: &For, name: &str, first: i64, last: i64) -> Option<String> {
    let definitions = analysis.definitions;
    let iterations = Iterations { definitions, counter: counted.body.params[0], count: counted.count };
    let outside = counted.body.instructions.iter().find_map(|instruction| {
        let Op::Load { buffer, at } = &instruction.op else { return None };
        (analysis.function.values[*buffer].name.as_deref()? == name).then_some(())?;
        let offset = definitions.offset(at);
        let ends = [false, true]
            .into_iter()
            .filter_map(|greatest| iterations.extreme(&offset, greatest)?.as_constant());
        ends.map(|offset| offset + 1).find(|&element| element < first.into() || element > last.into())
    })?;
    Some(format!("`copyin` gives `{name}({first}:{last})`, but the loop reads `{name}({outside})`"))
}
