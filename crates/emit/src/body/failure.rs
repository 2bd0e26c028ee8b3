//! Where a failure goes, and what is released on the way.
//!
//! A function, a `Try` and a threaded loop each open a scope with one label. The label releases every
//! variable that owns something at any jump to it, so those variables are null whenever they own nothing.

use std::mem;

use fauve_ir::{Fault, Origin, Region, Scalar, ValueId};

use super::{Held, Printer};
use crate::c::{Attempt, Expr, Stmt, Target, Var};

pub struct Scope {
    target: Target,
    /// What the code after the label still needs.
    kept: Held,
    /// `None` while nothing jumps to the label.
    released: Option<Held>,
}

impl Printer<'_> {
    pub fn open_scope(&mut self, hint: &'static str, kept: Held) {
        let target = self.new_target(hint);
        self.scopes.push(Scope { target, kept, released: None });
    }

    /// If anything can fail in the scope: its label, and the variables to release there.
    pub fn close_scope(&mut self) -> Option<(Target, Vec<Var>)> {
        let Scope { target, released, .. } = self.scopes.pop().expect("a scope is open");
        let released: Vec<Var> = released?.into_iter().rev().collect();
        released.iter().for_each(|&variable| self.variables[variable].guarded = true);
        Some((target, released))
    }

    /// `name(subject, label, site, details...)`, one of the macros of `fv_generated.h`.
    fn attempt(
        &mut self,
        name: &'static str,
        subject: Option<Expr>,
        origin: Option<&Origin>,
        details: Vec<Expr>,
    ) {
        let scope = self.scopes.last_mut().expect("a function opens a scope");
        scope.released.get_or_insert_default().extend(self.held.difference(&scope.kept));
        let (target, always_fails) = (scope.target, subject.is_none());
        let details = [vec![self.globals.site(origin)], details].concat();
        self.push(Stmt::Attempt(
            Attempt { name, subject, target, details, context: self.context, always_fails }.into(),
        ));
    }

    /// Passes on the failure of a call that returns a status.
    pub fn require_success(&mut self, status: Expr, origin: Option<&Origin>) {
        self.attempt("FV_CALL", Some(status), origin, Vec::new());
    }

    /// Assigns a result that is null if making it fails, and that takes over the reference of `old`.
    pub(super) fn make(
        &mut self,
        result: ValueId,
        call: Expr,
        old: Option<ValueId>,
        origin: Option<&Origin>,
    ) {
        let old = old.and_then(|old| self.give_up(old));
        let variable = self.vacate(result);
        self.push(Stmt::Assign(variable.into(), call));
        old.into_iter().filter(|&old| old != variable).for_each(|old| self.clear(old));
        self.attempt("FV_NEED", Some(variable.into()), origin, Vec::new());
        self.hold(result);
    }

    pub(super) fn check(&mut self, condition: ValueId, fault: &Fault, origin: Option<&Origin>) {
        let holds = self.value(condition);
        if self.nest.deferred.is_some() {
            return self.defer_check(holds, fault, origin);
        }
        self.require(holds, fault, origin);
    }

    pub(super) fn require(&mut self, holds: Expr, fault: &Fault, origin: Option<&Origin>) {
        let mut details = vec![self.globals.fault(fault)];
        details.extend(fault.arguments.iter().map(|&argument| self.converted(argument, Scalar::F64)));
        if holds.is_atom("false") {
            self.attempt("FV_RAISE", None, origin, details)
        } else {
            self.attempt("FV_CHECK", Some(holds), origin, details)
        }
    }

    /// Tells the C compiler, and the reader, that the call just printed never succeeds.
    pub fn mark_certain_failure(&mut self) {
        if let Some(Stmt::Attempt(attempt)) = self.block.last_mut()
            && attempt.name == "FV_CALL"
        {
            (attempt.name, attempt.always_fails) = ("FV_THROW", true);
        }
    }

    pub(super) fn catch(&mut self, body: &Region, handler: &Region, results: &[ValueId]) {
        let needed: Held =
            self.plan.homes.needed_by(handler).iter().map(|&value| self.variable(value)).collect();
        let kept = &needed & &self.held;
        self.open_scope("caught", kept.clone());
        self.region(body, results);
        let Some((label, released)) = self.close_scope() else { return };

        let after_body = mem::replace(&mut self.held, kept);
        let end = self.new_target("end_try");
        self.block.extend([Stmt::Goto(end), Stmt::Label(label)]);
        released.into_iter().for_each(|variable| self.drop_reference(variable));
        self.push(Stmt::Expr(Expr::call("fv_error_handled", [self.context.into()])));
        self.region(handler, results);
        self.held.extend(after_body);
        self.push(Stmt::Label(end));
    }
}
