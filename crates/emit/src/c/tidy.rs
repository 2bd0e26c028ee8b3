//! Recovers structured statements from jumps.
//!
//! ```text
//! for (;;) {                          while (x > 1) {
//!     if (x > 1) {                        x /= 2;
//!         x = x / 2;                  }
//!     } else {                  =>    return x;
//!         goto done;
//!     }
//! }
//! done: return x;
//! ```
//!
//! Every jump goes forward, to a label in a block that encloses it.

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Expr, Operator, Stmt, Target, Var, Variables};

pub fn tidy(body: &mut Vec<Stmt>, variables: &Variables) {
    resolve_guards(body, variables);
    // Each round may drop labels and dead code, and so give the next more to do.
    loop {
        Jumps::default().block(body, &Surroundings::default());
        let used = used_labels(body);
        let shaper = Shaper { used, variables };
        shaper.block(body);
        if used_labels(body) == shaper.used {
            break;
        }
    }
    if body.last() == Some(&Stmt::Return(None)) {
        body.pop();
    }
}

fn used_labels(body: &[Stmt]) -> FxHashSet<Target> {
    let mut used = FxHashSet::default();
    body.iter().for_each(|statement| statement.walk(&mut |inner| used.extend(inner.target())));
    used
}

fn resolve_guards(block: &mut Vec<Stmt>, variables: &Variables) {
    for mut statement in mem::take(block) {
        statement.blocks_mut().for_each(|inner| resolve_guards(inner, variables));
        match statement {
            Stmt::IfGuarded(variable, guarded, _) if variables[variable].guarded => block.push(*guarded),
            Stmt::IfGuarded(_, _, plain) => block.extend(plain.map(|plain| *plain)),
            other => block.push(other),
        }
    }
}

/// The labels that control reaches, with no statement in between, by each way out of a block.
#[derive(Clone, Default)]
struct Surroundings {
    falling: Vec<Target>,
    breaking: Vec<Target>,
    continuing: Vec<Target>,
}

#[derive(Default)]
struct Jumps {
    /// The `return` that directly follows a label.
    returns: FxHashMap<Target, Stmt>,
}

impl Jumps {
    fn block(&mut self, block: &mut Vec<Stmt>, around: &Surroundings) {
        let mut next = around.falling.clone();
        let mut reversed: Vec<Stmt> = Vec::new();
        for mut statement in mem::take(block).into_iter().rev() {
            match &mut statement {
                Stmt::Label(target) => {
                    next.push(*target);
                    let following = reversed.iter().rfind(|later| !matches!(later, Stmt::Label(_)));
                    if let Some(exit @ Stmt::Return(_)) = following {
                        self.returns.insert(*target, exit.clone());
                    }
                }
                Stmt::Goto(target) if next.contains(target) => continue,
                Stmt::Goto(target) => {
                    next = vec![*target];
                    statement = self.replacement(*target, around);
                }
                Stmt::If { .. } => {
                    let inner = Surroundings { falling: mem::take(&mut next), ..around.clone() };
                    statement.blocks_mut().for_each(|branch| self.block(branch, &inner));
                }
                Stmt::While { .. } | Stmt::For(_) => {
                    let breaking = mem::take(&mut next);
                    statement.blocks_mut().for_each(|body| self.loop_body(body, breaking.clone()));
                }
                _ => next.clear(),
            }
            reversed.push(statement);
        }
        block.extend(reversed.into_iter().rev());
    }

    fn loop_body(&mut self, body: &mut Vec<Stmt>, breaking: Vec<Target>) {
        let label = |statement: &Stmt| if let Stmt::Label(target) = statement { Some(*target) } else { None };
        let continuing = body.iter().rev().map_while(label).collect();
        self.block(body, &Surroundings { falling: Vec::new(), breaking, continuing });
    }

    fn replacement(&self, target: Target, around: &Surroundings) -> Stmt {
        if around.breaking.contains(&target) {
            Stmt::Break
        } else if around.continuing.contains(&target) {
            Stmt::Continue
        } else {
            self.returns.get(&target).cloned().unwrap_or(Stmt::Goto(target))
        }
    }
}

struct Shaper<'a> {
    used: FxHashSet<Target>,
    variables: &'a Variables,
}

impl Shaper<'_> {
    fn block(&self, block: &mut Vec<Stmt>) {
        for mut statement in mem::take(block) {
            let is_reached = block.last().is_none_or(|last| !last.is_jump());
            match &statement {
                Stmt::Label(target) if !self.used.contains(target) => continue,
                Stmt::Label(_) => {}
                _ if !is_reached => continue,
                _ => statement.blocks_mut().for_each(|inner| self.block(inner)),
            }
            self.append(block, statement);
        }
    }

    fn append(&self, block: &mut Vec<Stmt>, statement: Stmt) {
        match statement {
            Stmt::If { condition, then, otherwise } => self.branch(block, condition, then, otherwise),
            Stmt::While { condition: None, mut body } => {
                let condition = take_exit_test(&mut body);
                block.push(Stmt::While { condition, body });
            }
            Stmt::Return(Some(Expr::Var(result))) => {
                let value = self.take_assignment(block, result).unwrap_or(result.into());
                block.push(Stmt::Return(Some(value)));
            }
            Stmt::Assign(place, value) if place == value => {}
            other => block.push(other),
        }
    }

    fn branch(&self, block: &mut Vec<Stmt>, condition: Expr, then: Vec<Stmt>, otherwise: Vec<Stmt>) {
        let leaves = |branch: &[Stmt]| branch.last().is_some_and(Stmt::is_jump);
        let otherwise_first =
            leaves(&otherwise) && (!leaves(&then) || (otherwise == [Stmt::Break] && then != otherwise));
        if then.is_empty() && otherwise.is_empty() {
            return;
        }
        if then.is_empty() || otherwise_first {
            self.branch(block, condition.negated(), otherwise, then);
        } else if leaves(&then) && !otherwise.is_empty() {
            self.branch(block, condition, then, Vec::new());
            block.extend(otherwise);
        } else if let Some(assignment) = short_circuit(&condition, &then, &otherwise) {
            block.push(assignment);
        } else {
            block.push(Stmt::If { condition, then, otherwise });
        }
    }

    /// Removes a last statement that assigns a number to `variable`, and gives that number.
    fn take_assignment(&self, block: &mut Vec<Stmt>, variable: Var) -> Option<Expr> {
        let assigns =
            |last: &mut Stmt| matches!(last, Stmt::Assign(Expr::Var(target), _) if *target == variable);
        match block.pop_if(|last| assigns(last) && !self.variables[variable].guarded)? {
            Stmt::Assign(_, value) => Some(value),
            _ => None,
        }
    }
}

/// `if (a) x = b; else x = false;` is `x = a && b;`
fn short_circuit(condition: &Expr, then: &[Stmt], otherwise: &[Stmt]) -> Option<Stmt> {
    let ([Stmt::Assign(place @ Expr::Var(_), a)], [Stmt::Assign(other, b)]) = (then, otherwise) else {
        return None;
    };
    let condition = condition.clone();
    let value = match (a, b) {
        _ if place != other => return None,
        (_, no) if no.is_atom("false") => condition.binary(Operator::And, a.clone()),
        (yes, _) if yes.is_atom("true") => condition.binary(Operator::Or, b.clone()),
        (no, _) if no.is_atom("false") => condition.negated().binary(Operator::And, b.clone()),
        (_, yes) if yes.is_atom("true") => condition.negated().binary(Operator::Or, a.clone()),
        _ => return None,
    };
    Some(Stmt::Assign(place.clone(), value))
}

/// Removes a leading `if (done) break;`, and gives the condition for going on.
fn take_exit_test(body: &mut Vec<Stmt>) -> Option<Expr> {
    let Some(Stmt::If { condition, then, otherwise }) = body.first() else { return None };
    let going_on = (*then == [Stmt::Break] && otherwise.is_empty()).then(|| condition.clone().negated())?;
    body.remove(0);
    Some(going_on)
}
