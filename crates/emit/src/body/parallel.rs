//! Prints a parallel loop as OpenMP, by its schedule.

use std::mem;

use fauve_ir::{Fault, For, Op, Origin, Scalar, Type, Unary};

use super::Printer;
use super::schedule::{Schedule, Threads, is_lane_work};
use super::work::Body;
use crate::c::{Counted, Expr, Operator, Stmt, Var, Variable};

/// The most statements that are printed twice.
const SHORT_BODY: usize = 16;

/// The loops around the statement being printed.
#[derive(Default)]
pub struct Nest {
    pub depth: usize,
    pub is_vector: bool,
    /// Whether the vector loop loads nothing wider than a byte, and which functions it calls.
    pub is_on_bytes: bool,
    pub has_math_call: bool,
    pub has_sine: bool,
    pub is_threaded: bool,
    /// In a branch that is seldom taken, where the C compiler's time counts for more than the program's.
    pub is_rare: bool,
    /// The checks that only set a flag, to be raised after the loop.
    pub deferred: Option<Vec<(Var, Fault, Option<Origin>)>>,
}

impl Printer<'_> {
    pub(super) fn parallel(&mut self, counted: &For, mut statement: Counted, schedule: Schedule) {
        let Schedule { threads, is_vector, defers_checks, mut clauses } = schedule;
        let deferred = defers_checks.then(Vec::new);
        let is_threaded = self.nest.is_threaded || threads.is_some();
        let body = Body::of(self.function, counted);
        let is_wide =
            |op: &Op| matches!(op, Op::Load { buffer, .. } if self.function.scalar_of(*buffer).bytes() > 1);
        let is_on_bytes = is_vector && !body.has(is_wide) && body.has(|op| matches!(op, Op::Load { .. }));
        let has_sine = body.has(|op| matches!(op, Op::Unary(Unary::Sin, _)));
        let has_math_call =
            body.has(|op| matches!(op, Op::Unary(Unary::Exp | Unary::Log | Unary::Sin | Unary::Cos, _)));
        let inside = Nest {
            depth: self.nest.depth,
            is_vector,
            is_on_bytes,
            has_math_call,
            has_sine,
            is_threaded,
            is_rare: false,
            deferred,
        };
        let outside = mem::replace(&mut self.nest, inside);
        let around = self.held.clone();
        if threads.is_some() {
            self.open_scope("stop", around.clone());
        }
        statement.body = self.loop_body(&counted.body, &counted.body.params[1..]);
        self.held = around;
        let deferred = mem::replace(&mut self.nest, outside).deferred.unwrap_or_default();
        for &(flag, ..) in &deferred {
            self.push(Stmt::Assign(flag.into(), Expr::atom(0)));
            clauses.push(Expr::Joined(vec![Expr::atom(" reduction(| : "), flag.into(), Expr::atom(")")]));
        }

        statement.pragma = is_vector.then(|| self.vector_pragma(&clauses));
        let failure = threads.and_then(|threads| {
            let is_flat = !body.has(|op| !is_lane_work(op));
            let failure = self.record_failures(&mut statement, is_flat.then_some(&mut clauses));
            self.add_threads(&mut statement, threads, clauses);
            failure
        });
        self.push(Stmt::For(statement.into()));
        if let Some(failure) = failure {
            self.require_success(Expr::call("fv_loop_end", [Expr::from(failure).prefix("&")]), None);
        }
        for (flag, fault, origin) in deferred {
            self.require(Expr::from(flag).negated(), &fault, origin.as_ref());
        }
    }

    fn vector_pragma(&self, clauses: &[Expr]) -> Expr {
        let (head, tail) =
            if self.host().unit.options.threads { ("#pragma omp simd", "") } else { ("FV_OMP(simd", ")") };
        Expr::Joined([&[Expr::atom(head)], clauses, &[Expr::atom(tail)]].concat())
    }

    fn add_threads(&self, statement: &mut Counted, threads: Threads, clauses: Vec<Expr>) {
        let simd = if statement.pragma.is_some() { " simd" } else { "" };
        let mut pragma = [vec![Expr::Atom(format!("#pragma omp parallel for{simd}"))], clauses].concat();
        if threads.is_uneven {
            let chunk = statement
                .count
                .clone()
                .binary(Operator::Div, Expr::atom(512))
                .binary(Operator::Add, Expr::atom(1));
            pragma.extend([Expr::atom(" schedule(dynamic, "), chunk, Expr::atom(")")]);
        }
        // An `if` clause still forms a team, so a brief loop that runs often gets a copy with no threads.
        let runs_often = self.nest.depth > 0 || self.host().summary().is_hot;
        match threads.condition {
            Some(condition) if runs_often && threads.may_be_brief && size(&statement.body) <= SHORT_BODY => {
                return statement.variant = Some((condition, Expr::Joined(pragma)));
            }
            Some(condition) => pragma.extend([Expr::atom(" if (parallel : "), condition, Expr::atom(")")]),
            None => {}
        }
        statement.pragma = Some(Expr::Joined(pragma));
    }

    /// No jump may leave a threaded loop, so a failed iteration cleans up and records its error.
    /// With `clauses`, each thread only heeds its own failure, which spares a light loop an atomic load.
    fn record_failures(&mut self, statement: &mut Counted, clauses: Option<&mut Vec<Expr>>) -> Option<Var> {
        let (label, released) = self.close_scope()?;
        let failure = self.variables.push(Variable {
            hint: "outcome".into(),
            ty: "fv_loop".into(),
            ..Variable::default()
        });
        self.push(Stmt::Assign(failure.into(), Expr::call("fv_loop_begin", [self.context.into()])));
        let arguments = [Expr::from(failure).prefix("&"), statement.counter.into()];
        statement.body.extend([Stmt::Continue, Stmt::Label(label)]);
        let mut skips = Expr::call("fv_loop_skips", arguments.clone());
        if let Some(clauses) = clauses {
            let stopped = self.new_variable("stopped", Type::BOOL);
            self.push(Stmt::Assign(stopped.into(), Expr::atom("false")));
            clauses.push(Expr::Joined(vec![Expr::atom(" firstprivate("), stopped.into(), Expr::atom(")")]));
            statement.body.push(Stmt::Assign(stopped.into(), Expr::atom("true")));
            skips = stopped.into();
        }
        statement.body.insert(0, Stmt::when(skips, vec![Stmt::Continue]));
        statement.body.extend(released.into_iter().map(|variable| self.last_release(variable)));
        statement.body.push(Stmt::Expr(Expr::call("fv_loop_fail", arguments)));
        Some(failure)
    }

    pub(super) fn defer_check(&mut self, holds: Expr, fault: &Fault, origin: Option<&Origin>) {
        let deferred = self.nest.deferred.iter().flatten();
        let same = |(_, other, place): &&(Var, Fault, Option<Origin>)| {
            other.message == fault.message && place.as_ref() == origin
        };
        let flag = deferred.into_iter().find(same).map(|&(flag, ..)| flag).unwrap_or_else(|| {
            let flag = self.new_variable("failed", Type::Scalar(Scalar::I32));
            self.nest.deferred.get_or_insert_default().push((flag, fault.clone(), origin.cloned()));
            flag
        });
        self.push(Stmt::Assign(flag.into(), Expr::from(flag).binary(Operator::BitOr, holds.negated())));
    }
}

fn size(block: &[Stmt]) -> usize {
    let mut size = 0;
    block.iter().for_each(|statement| statement.walk(&mut |_| size += 1));
    size
}
