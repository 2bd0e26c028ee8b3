//! Inserts code, or a directive that the compiler obeys and MATLAB takes for a comment.

use fauve_syntax::ast::StatementKind;

use super::Outcome;
use crate::edits::Edits;
use crate::select::JoinPoint;
use crate::traverse::Routine;

pub fn before(routine: &Routine, point: JoinPoint, code: &str, edits: &mut Edits) -> Outcome {
    match point.statement {
        Some(statement) => routine.insert_before(statement, code, edits),
        None => routine.insert_at_start(code, edits),
    }
    Ok(())
}

pub fn after(routine: &Routine, point: JoinPoint, code: &str, edits: &mut Edits) -> Outcome {
    match point.statement {
        Some(statement) => routine.insert_after(statement, code, edits),
        None => routine.insert_at_exits(code, edits),
    }
    Ok(())
}

pub fn directive(routine: &Routine, point: JoinPoint, text: &str, edits: &mut Edits) -> Outcome {
    if !text.starts_with('%') {
        return Err("a directive is a comment, as in `directive = \"%acc parallel loop\"`");
    }
    let Some(statement) = point.statement else {
        let function = routine.function.ok_or("a directive cannot be given to a whole script")?;
        edits.insert(function.span.start as usize, format!("{text}\n"));
        return Ok(());
    };
    routine.insert_before(statement, text, edits);
    if text.starts_with("%acc") && !text.contains("barrier") {
        routine.insert_after(statement, "%acc end", edits);
    }
    Ok(())
}

pub fn unroll(routine: &Routine, point: JoinPoint, edits: &mut Edits) -> Outcome {
    match point.statement.map(|statement| &statement.kind) {
        Some(StatementKind::For(_)) => directive(routine, point, "%!unroll", edits),
        _ => Err("only a `for` loop can be unrolled"),
    }
}

pub fn inline(routine: &Routine, point: JoinPoint, edits: &mut Edits) -> Outcome {
    match point.statement {
        None => directive(routine, point, "%#inline", edits),
        Some(_) => Err("to inline a function, select it with `function NAME`"),
    }
}
