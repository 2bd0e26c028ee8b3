//! Cuts a loop into tiles, and keeps the order of its iterations.
//!
//!     for k = a:b        =>     k_last = b;
//!                               for k_tile = a:8:k_last
//!                               for k = k_tile:min(k_tile + 7, k_last)

use fauve_syntax::ast::{ExprKind, StatementKind};

use super::Outcome;
use crate::edits::Edits;
use crate::select::JoinPoint;
use crate::traverse::{self, Routine};

pub fn tile(routine: &Routine, point: JoinPoint, size: u32, edits: &mut Edits) -> Outcome {
    let statement = point.statement.ok_or("only a `for` loop can be tiled")?;
    let StatementKind::For(each) = &statement.kind else { return Err("only a `for` loop can be tiled") };
    let ExprKind::Range { start, step: None, stop } = &each.values.kind else {
        return Err("a loop that is tiled must count up by one, as in `for k = a:b`");
    };
    if traverse::statements(&each.body).iter().any(|inner| inner.kind == StatementKind::Break) {
        return Err("a loop with a `break` cannot be tiled");
    }
    let [tile, last] = ["tile", "last"].map(|suffix| routine.fresh_name(&each.variable.name, suffix));
    let (start, stop) = (routine.text_of(start.span), routine.text_of(stop.span));
    routine.insert_before(statement, &format!("{last} = {stop};\nfor {tile} = {start}:{size}:{last}"), edits);
    edits.replace(each.values.span, format!("{tile}:min({tile} + {}, {last})", size - 1));
    routine.insert_after(statement, "end", edits);
    Ok(())
}
