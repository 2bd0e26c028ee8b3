//! Reductions: variables that a `parfor` uses only as `s = f(s, ...)`.
//!
//! For sums, products, extremes and logical connectives, each chunk gives one partial result. For any other function,
//! and wherever the order would show, the worker lists the other operands, and the coordinator applies them in order.
//!
//!     s = [s, g(i)];   =>   worker:       s_1_1__{end + 1} = g(i); s_order__(end + 1) = 1;
//!                           coordinator:  for site__ = s_order__, ... s = [s, s_1_1__{s_at_1__}]; end

use std::collections::BTreeSet;

use fauve_ir::{Class, Name};
use fauve_syntax::ast::{
    Accessor, BinaryOperator, Branch, Expr, ExprKind, ForLoop, Statement, StatementKind,
};

use super::tree::{children, count_mentions, each_statement, is_name, mentions};
use crate::evaluator::{Evaluator, Flow};
use crate::flow::call_of;
use crate::types::Element;
use crate::values::Value;

pub struct Reduction<'a> {
    pub name: Name,
    method: Method<'a>,
}

enum Method<'a> {
    Partial(Combination),
    /// The variables that hold the lists, the order first, and the code that applies them.
    Listed {
        lists: Vec<Name>,
        replay: &'a [Statement],
    },
}

#[derive(Clone, Copy, PartialEq)]
struct Combination {
    function: &'static str,
    /// For a matrix product: whether the new factor comes first.
    is_reversed: bool,
}

/// The value of `name = value;`, if that mentions the variable once.
fn update_of<'s>(statement: &'s mut Statement, name: &str) -> Option<&'s mut Expr> {
    let is_once = count_mentions(std::slice::from_mut(statement), name) == 2;
    match &mut statement.kind {
        StatementKind::Assign { targets, value, prints: false }
            if is_once && matches!(&targets[..], [target] if is_name(target, name)) =>
        {
            Some(value)
        }
        _ => None,
    }
}

/// The steps from the top of an update down to the variable; `None` for one that has no partial results.
fn combinations(update: &Expr, name: &str) -> Vec<Option<Combination>> {
    let (function, left, right) = match &update.kind {
        ExprKind::Name(_) => return Vec::new(),
        ExprKind::Parenthesized(inner) => return combinations(inner, name),
        ExprKind::Binary(BinaryOperator::Minus, left, right) if mentions(left, name) => {
            ("plus", &**left, &**right)
        }
        ExprKind::Binary(operator, left, right) => (operator.function(), &**left, &**right),
        _ => match call_of(update) {
            Some(("min", [left, right])) => ("min", left, right),
            Some(("max", [left, right])) => ("max", left, right),
            _ => return vec![None],
        },
    };
    let is_right = mentions(right, name);
    let step = Combination { function, is_reversed: is_right && function == "mtimes" };
    let is_associative = ["plus", "times", "mtimes", "min", "max", "and", "or"].contains(&function);
    [vec![is_associative.then_some(step)], combinations(if is_right { right } else { left }, name)].concat()
}

/// What the variable is combined with, apart from literals. Each comes with whether it may be a comma list there.
fn operands<'e>(
    update: &'e mut Expr,
    name: &str,
    may_call: &dyn Fn(&str) -> bool,
) -> Option<Vec<(&'e mut Expr, bool)>> {
    let (skipped, takes_lists) = match &update.kind {
        ExprKind::Name(_) => return Some(Vec::new()),
        ExprKind::Parenthesized(_) | ExprKind::Binary(..) | ExprKind::AndAlso(..) | ExprKind::OrElse(..) => {
            (0, false)
        }
        ExprKind::Matrix(_) | ExprKind::Cell(_) => (0, true),
        _ if call_of(update).is_some_and(|(function, _)| function != name && may_call(function)) => (1, true),
        _ => return None,
    };
    let mut found = Vec::new();
    for child in children(update).into_iter().skip(skipped) {
        match &child.kind {
            _ if mentions(child, name) => found.extend(operands(child, name, may_call)?),
            ExprKind::Number { .. } | ExprKind::Chars(_) | ExprKind::String(_) => {}
            ExprKind::Matrix(rows) if rows.is_empty() => {}
            kind => {
                let is_list = matches!(kind, ExprKind::Access { path, .. } if !matches!(path.last(), Some(Accessor::Parens(_))));
                found.push((child, takes_lists && is_list));
            }
        }
    }
    Some(found)
}

impl<'a> Evaluator<'a> {
    /// If the variable is a reduction, makes `body` compute what the worker sends back for it.
    pub(super) fn find_reduction(
        &mut self,
        each: &'a ForLoop,
        body: &mut [Statement],
        name: &Name,
        written: &BTreeSet<Name>,
    ) -> Option<Reduction<'a>> {
        let (mut updates, frame) = (Vec::new(), self.frame());
        each_statement(body, false, &mut |statement, _| updates.extend(update_of(statement, name).cloned()));
        let is_variable = |name: &str| written.contains(name) || frame.has_variable(name);
        let may_call = |name: &str| {
            !is_variable(name) || !written.contains(name) && matches!(frame.get(name), Value::Closure(_))
        };
        if 2 * updates.len() != count_mentions(body, name)
            || !updates.iter_mut().all(|update| operands(update, name, &may_call).is_some())
        {
            return None;
        }
        let steps: Vec<_> = updates.iter().flat_map(|update| combinations(update, name)).collect();
        let only = steps.first().copied().flatten().filter(|_| steps.iter().all(|step| *step == steps[0]));
        let is_directive = each.keyword == fauve_syntax::ast::LoopKeyword::For;
        let may_reorder = |combination: &Combination| match (frame.get(name), combination.function) {
            (Value::Array(array), "min" | "max" | "and" | "or") => {
                array.element.is_primitive() && !is_variable(combination.function)
            }
            (Value::Array(array), _) if is_directive => array.element.is_primitive(),
            (Value::Array(array), _) => {
                matches!(array.class(), Class::Double | Class::Single)
                    && self.request.sweeps.is_some_and(|sweeps| !sweeps.keeps_order)
            }
            _ => false,
        };
        let method = match only.filter(may_reorder) {
            Some(combination) => Method::Partial(combination),
            None if is_directive => return None,
            None => self.list_operands(each, body, name),
        };
        Some(Reduction { name: name.clone(), method })
    }

    fn list_operands(&mut self, each: &'a ForLoop, body: &mut [Statement], name: &Name) -> Method<'a> {
        let order = format!("{name}_order__");
        let (mut lists, mut cases, mut counters) = (vec![Name::from(&*order)], Vec::new(), String::new());
        each_statement(body, false, &mut |statement, _| {
            let Some(update) = update_of(statement, name) else { return };
            let site = cases.len() + 1;
            let (at, mut listing) = (format!("{name}_at_{site}__"), Vec::new());
            for ((operand, is_list), position) in
                operands(update, name, &|_| true).into_iter().flatten().zip(1..)
            {
                let list = format!("{name}_{site}_{position}__");
                let (stored, spread) = if is_list { ("{OPERAND}", "{:}") } else { ("OPERAND", "") };
                listing.extend(
                    self.template(&format!("{list}{{end + 1}} = {stored};"), &[("OPERAND", operand)]),
                );
                operand.kind = self.template_expression(&format!("{list}{{{at}}}{spread}"), &[]).kind;
                lists.push(list.into());
            }
            listing.extend(self.template(&format!("{order}(end + 1) = {site};"), &[]));
            listing.iter_mut().for_each(|listed| listed.span = statement.span);
            let mut applying = self.template(&format!("{at} = {at} + 1;"), &[]);
            applying.push(statement.clone());
            cases.push(Branch {
                test: self.template_expression(&format!("site__ == {site}"), &[]),
                body: applying,
            });
            counters += &format!("{at} = 0;");
            statement.kind = StatementKind::If { branches: Vec::new(), otherwise: listing };
        });
        let mut replay = self.template(&format!("{counters} for site__ = {order}, end"), &[]);
        if let Some(Statement { kind: StatementKind::For(replaying), span }) = replay.last_mut() {
            replaying.body.push(Statement {
                kind: StatementKind::If { branches: cases, otherwise: Vec::new() },
                span: *span,
            });
        }
        Method::Listed { lists, replay: self.keep_rewritten(each, replay) }
    }

    /// The worker's variables for a reduction, as each chunk starts them.
    pub(super) fn start_reduction(&mut self, reduction: &Reduction) -> Flow<Vec<(Name, Value)>> {
        let value = self.frame().get(&reduction.name);
        let start = match &reduction.method {
            Method::Partial(Combination { function: "mtimes", .. }) => self.number(1.0),
            Method::Partial(Combination { function: function @ ("plus" | "times"), .. }) => {
                let identity = self.number(f64::from(*function == "times"));
                self.call_library("parfor_identity", vec![value, identity], 1)?.swap_remove(0)
            }
            // The others may meet the first value any number of times.
            Method::Partial(_) => value,
            Method::Listed { lists, .. } => {
                let order = self.row(Element::DOUBLE, Vec::new()).into();
                let starts = std::iter::once(order).chain(std::iter::repeat(Value::cell_row(Vec::new())));
                return Ok(lists.iter().cloned().zip(starts).collect());
            }
        };
        Ok(vec![(reduction.name.clone(), start)])
    }

    /// `results` are the variables of `start_reduction` as a chunk has left them.
    pub(super) fn merge_reduction(&mut self, reduction: &Reduction<'a>, mut results: Vec<Value>) -> Flow<()> {
        match &reduction.method {
            Method::Partial(combination) => {
                results.insert(usize::from(combination.is_reversed), self.frame().get(&reduction.name));
                let combined = self.call_operator(combination.function, results)?;
                self.write_variable(&reduction.name, combined);
                Ok(())
            }
            Method::Listed { lists, replay } => {
                lists.iter().zip(results).for_each(|(list, value)| self.frame_mut().set(list, value));
                let origin = self.ir.origin.clone();
                // A chunk may have listed nothing.
                let outcome = self.tentatively(|this| this.run_block(replay));
                self.ir.origin = origin;
                outcome
            }
        }
    }
}
