//! Chooses OpenMP for parallel loops: threads for the outermost that has enough work, and SIMD for the innermost.
//!
//! A loop that OpenMP cannot express, such as one with a saturating sum, stays sequential.

use fauve_ir::{Binary, Effect, For, MAX_PRIVATE_ELEMENTS, Op, Role, Scalar, Source, Type, ValueId};

use super::work::{Body, FEW_ITERATIONS};
use super::{Machine, Printer};
use crate::c::{Expr, Operator};

/// Waking the threads takes about as long as this many simple operations.
const WORK_FOR_THREADS: f64 = 120_000.0;
/// A team of one thread takes about as long to form as this many.
const WORK_FOR_TEAM: f64 = 150.0;
const LIGHT_WORK: f64 = 16.0;
/// In a function with more values than this, threads for a flat loop of plain arithmetic gain less time than the
/// C compiler takes over them.
const CROWDED: usize = 3000;
const PLAIN_WORK: f64 = 40.0;

pub struct Schedule {
    pub threads: Option<Threads>,
    pub is_vector: bool,
    pub defers_checks: bool,
    pub clauses: Vec<Expr>,
}

pub struct Threads {
    /// Whether the loop is worth them, where only the running program can tell.
    pub condition: Option<Expr>,
    pub is_uneven: bool,
    /// Whether a whole run of the loop may take less time than forming a team.
    pub may_be_brief: bool,
}

impl Printer<'_> {
    pub(super) fn schedule(&mut self, counted: &For) -> Option<Schedule> {
        let Machine::Host(host) = self.machine else { return None };
        let roles = counted.parallel.as_ref()?.roles.as_ref()?;
        let body = Body::of(self.function, counted);
        if self.nest.is_rare || body.breaks() || body.has(is_ordered) {
            return None;
        }
        let mut clauses = Vec::new();
        for (position, (&role, &param)) in roles.iter().zip(&counted.body.params[1..]).enumerate() {
            if self.plan.folding.is_needed(param) {
                clauses.extend(self.clause(&body, role, param, *counted.body.end.values().get(position)?)?);
            }
        }

        let has_checks = body.has(|op| matches!(op, Op::Check { .. }));
        let is_flat = !body.has(|op| !is_lane_work(op))
            && !roles.contains(&Role::Last)
            && !roles.contains(&Role::Accumulated);
        let is_few = self.bounds(counted.count).1 < FEW_ITERATIONS;
        let is_vector = is_flat && !is_few && (!has_checks || body.survives_checks())
            || roles.iter().all(|&role| role == Role::Sliced) && body.is_column_of_small_product(counted);
        let is_long = |inner: &For| inner.parallel.is_some() && self.bounds(inner.count).1 >= FEW_ITERATIONS;
        let yields_to_inner = is_few && body.has(|op| matches!(op, Op::For(inner) if is_long(inner)));
        // Such a loop only validates subscripts, which is not worth a second copy of it.
        let only_checks = is_flat
            && !is_vector
            && has_checks
            && !body.has(|op| matches!(op, Op::Store { .. }))
            && body.work().units < LIGHT_WORK;
        let is_minor = self.function.values.len() > CROWDED && is_flat && body.work().units < PLAIN_WORK;
        let may_thread = host.unit.options.threads
            && !self.nest.is_threaded
            && !yields_to_inner
            && !only_checks
            && !is_minor;
        let threads = if may_thread { self.threads(counted, &body) } else { None };
        (is_vector || threads.is_some()).then_some(Schedule {
            threads,
            is_vector,
            defers_checks: is_vector && has_checks,
            clauses,
        })
    }

    /// What OpenMP must be told about a carried value; `None` if it cannot be told.
    fn clause(&mut self, body: &Body, role: Role, param: ValueId, next: ValueId) -> Option<Vec<Expr>> {
        let (ty, variable) = (self.function.type_of(param), self.variable(param));
        let clause =
            |name: &str| Expr::Joined(vec![Expr::Atom(format!(" {name}")), variable.into(), Expr::atom(")")]);
        let leaders = &self.plan.homes.leader;
        let is_version = |value| leaders.get(&value) == leaders.get(&param);
        match (role, ty) {
            (Role::Sliced, _) => is_version(next).then(Vec::new),
            (Role::Accumulated, _) if is_version(next) => {
                let length =
                    body.constant_length(is_version).filter(|&length| length <= MAX_PRIVATE_ELEMENTS)?;
                let parts =
                    vec![Expr::atom(" reduction(+ : "), variable.into(), Expr::Atom(format!("[:{length}])"))];
                Some(vec![Expr::Joined(parts)])
            }
            (Role::Last, _) if !ty.is_counted() => {
                Some(vec![clause("firstprivate("), clause("lastprivate(")])
            }
            (Role::Reduction(operator), Type::Scalar(scalar)) => {
                let name = reduction(operator, scalar, self.host().unit.options.strict)?;
                Some(vec![clause(&format!("reduction({name} : "))])
            }
            _ => None,
        }
    }

    fn threads(&mut self, counted: &For, body: &Body) -> Option<Threads> {
        let mut work = body.work();
        let may_be_brief = work.units < WORK_FOR_TEAM;
        // Whoever wrote a directive expects the loop to be heavy.
        if counted
            .parallel
            .as_ref()
            .is_some_and(|parallel| matches!(parallel.source, Source::Directive | Source::Parfor))
        {
            work.units *= 2.0;
        }
        match self.function.whole(counted.count) {
            Some(count) => work.units *= count as f64,
            None => work.counts.insert(0, counted.count),
        }
        let needed = (WORK_FOR_THREADS / work.units).ceil();
        if work.counts.iter().map(|&count| self.bounds(count).1 as f64).product::<f64>() < needed {
            return None;
        }
        let mut counts = self.values(&work.counts);
        if let [first, _, ..] = &mut counts[..] {
            *first = first.clone().cast("double");
        }
        let product = counts.into_iter().reduce(|a, b| a.binary(Operator::Mul, b));
        let condition = product.map(|product| product.binary(Operator::Gt, Expr::atom(round_number(needed))));
        Some(Threads { condition, is_uneven: body.is_uneven(), may_be_brief })
    }
}

/// The name of a reduction in OpenMP or in `fv_generated.h`, if its order does not matter.
fn reduction(operator: Binary, ty: Scalar, strict: bool) -> Option<&'static str> {
    let name = match operator {
        Binary::Add | Binary::Mul if ty.is_integer() || (strict && ty != Scalar::Index) => return None,
        Binary::Add if ty.is_complex() => "fv_sum",
        Binary::Mul if ty.is_complex() => "fv_product",
        Binary::Min if ty.is_float() => "fv_least",
        Binary::Max if ty.is_float() => "fv_greatest",
        Binary::Add | Binary::WrapAdd => "+",
        Binary::Mul => "*",
        Binary::Min => "min",
        Binary::Max => "max",
        Binary::And => "&",
        Binary::Or => "|",
        _ => return None,
    };
    Some(name)
}

/// Whether an operation must happen in the program's order, on one thread.
fn is_ordered(op: &Op) -> bool {
    match op {
        Op::Service(service) => service.effect >= Effect::Write && !service.is_of_iteration(),
        _ => matches!(op, Op::Try { .. } | Op::SlotStore(..) | Op::Launch(_) | Op::Barrier { .. }),
    }
}

/// Whether the lanes of a vector can do an operation side by side.
pub(super) fn is_lane_work(op: &Op) -> bool {
    (op.is_arithmetic() && !matches!(op, Op::RangeCount { .. }))
        || matches!(
            op,
            Op::Load { .. }
                | Op::Store { .. }
                | Op::If { .. }
                | Op::Block { .. }
                | Op::Check { .. }
                | Op::Comment { .. }
        )
}

/// To one significant digit, since the estimate has no more.
fn round_number(number: f64) -> f64 {
    let unit = 10f64.powf(number.log10().floor());
    (number / unit).round() * unit
}
