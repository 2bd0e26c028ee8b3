//! Whether what a region leaves in a scalar can ever be read. If not, it need not come back from the device.

use std::ops::Range;

use fauve_c::{Expr, ExprKind, Statement, StatementKind, Unit, VariableId};

use crate::macros::words;

pub struct Liveness<'a> {
    pub unit: &'a Unit,
    pub function: &'a Statement,
    pub region: Range<usize>,
    /// The text of each directive whose clauses the host evaluates.
    pub directives: &'a [String],
}

impl Liveness<'_> {
    pub fn outlives(&self, id: VariableId) -> bool {
        let escapes = |it: &Expr| matches!(&it.kind, ExprKind::Address(operand) if operand.is(id));
        self.unit.variables[id].is_static
            || self.function.has_expr(&escapes)
            || self
                .function
                .contains(&|it| matches!(it.kind, StatementKind::Goto(_) | StatementKind::Unsupported(_)))
            || self.is_exposed(self.function, id)
    }

    /// Whether a statement may read the variable with no assignment between the region and that read.
    fn is_exposed(&self, statement: &Statement, id: VariableId) -> bool {
        let surrounds_region =
            |it: &Statement| it.range.start < self.region.start && self.region.start < it.range.end;
        match &statement.kind {
            StatementKind::Block(items) => {
                let is_entered_once = items.iter().all(|item| !matches!(item.kind, StatementKind::Label(_)));
                let region = items.iter().rposition(|item| {
                    item.range.start <= self.region.start && self.region.start < item.range.end
                });
                let after = region.map_or(0, |position| position + 1);
                let hidden = (after..items.len()).find(|&at| is_entered_once && assigns(&items[at], id));
                items[..hidden.unwrap_or(items.len())].iter().any(|item| self.is_exposed(item, id))
            }
            StatementKind::Loop(it)
                if !surrounds_region(statement) && it.start.iter().any(|start| assigns(start, id)) =>
            {
                false
            }
            StatementKind::Pragma(site, _)
                if words(&self.directives[*site]).any(|word| word == self.unit.variables[id].name) =>
            {
                true
            }
            _ => {
                let (values, inner) = statement.parts();
                values.into_iter().any(|value| reads(value, id))
                    || inner.into_iter().any(|it| self.is_exposed(it, id))
            }
        }
    }
}

fn reads(expr: &Expr, id: VariableId) -> bool {
    match &expr.kind {
        ExprKind::Assign { target, operator: None, value, .. } if target.is(id) => reads(value, id),
        _ => expr.is(id) || expr.operands().into_iter().any(|operand| reads(operand, id)),
    }
}

fn assigns(statement: &Statement, id: VariableId) -> bool {
    let StatementKind::Expr(expr) = &statement.kind else { return false };
    matches!(&expr.kind, ExprKind::Assign { target, operator: None, .. } if target.is(id)) && !reads(expr, id)
}
