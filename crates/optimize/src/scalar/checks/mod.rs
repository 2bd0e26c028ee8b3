//! Takes checks and tests for growth out of loop nests, by asking once, before the outermost loop that
//! allows it, whether any iteration could need them.
//!
//!     for n (i) {                        if rare m < n { for n (i) { check within i, m } }
//!       check within i, m        =>      for n (i) { work }
//!       work
//!     }
//!
//! The rare branch is the nest as it was, with its results unused, so it shrinks to what finds the first
//! error. If it finds none, the guard was too cautious, and the nest without checks is still right.
//!
//! Where that will not do, because an array may grow or a double may have a fraction, the nest as it was
//! runs instead of the fast one.

mod subscripts;
mod trial;

use cranelift_entity::SecondaryMap;
use fauve_ir::{Binary, Builder, Function, Instruction, Module, Op, Region, Terminator, Unary, ValueId};

use self::trial::{Condition, Trial};
use super::definitions;
use super::extents::Hypothesis;
use crate::Options;
use crate::effects::{Summaries, contains, exits, is_loop, is_parallel, leaves, size};
use crate::rebuild::{Flow, Rebuild, Rewrite, Verbatim, rebuild};

/// A larger nest is not copied; the loops inside it may be.
const LARGEST_NEST: usize = 400;
const LARGEST_PARALLEL_NEST: usize = 2000;
/// A lone loop this short, outside any other, is not worth more code.
const SHORT_COUNT: i64 = 256;

pub fn hoist_checks(module: &mut Module, options: &Options) {
    let summaries = Summaries::of(module);
    for function in module.functions.values_mut() {
        if contains(&function.body, &|op| is_loop(op) && has_tests(op)) {
            *function = rebuild(function, &mut Hoister::new(function, &summaries, options));
        }
    }
}

fn has_tests(op: &Op) -> bool {
    op.regions().any(|body| contains(body, &|op| matches!(op, Op::Check { .. } | Op::If { rare: true, .. })))
}

struct Hoister<'a> {
    summaries: &'a Summaries,
    definitions: SecondaryMap<ValueId, Option<&'a Op>>,
    hypothesis: Hypothesis,
    /// A guard between two parallel loops would keep them from being one grid of a kernel.
    keeps_grids: bool,
    in_loop: bool,
    in_parallel: bool,
}

impl<'a> Rewrite<'a> for Hoister<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        match &instruction.op {
            _ if rebuild.in_rare_branch() => rebuild.copy(&mut Verbatim, instruction),
            Op::For(_) | Op::Loop { .. } | Op::Block { .. }
                if is_nest(&instruction.op) && has_tests(&instruction.op) =>
            {
                self.nest(rebuild, instruction)
            }
            _ => self.descend(rebuild, instruction),
        }
    }
}

/// A loop, or the block that a loop's exits lead to.
fn is_nest(op: &Op) -> bool {
    match op {
        Op::Block { body, .. } => {
            body.instructions.last().is_some_and(|last| is_loop(&last.op) && last.op.regions().any(exits))
        }
        _ => true,
    }
}

impl<'a> Hoister<'a> {
    fn new(function: &'a Function, summaries: &'a Summaries, options: &Options) -> Self {
        Hoister {
            summaries,
            definitions: definitions(function),
            hypothesis: Hypothesis::of(function),
            keeps_grids: options.target.is_gpu(),
            in_loop: false,
            in_parallel: false,
        }
    }

    fn descend(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let outer = (self.in_loop, self.in_parallel);
        self.in_loop |= is_loop(&instruction.op);
        self.in_parallel |= is_parallel(&instruction.op);
        let flow = rebuild.copy(self, instruction);
        (self.in_loop, self.in_parallel) = outer;
        flow
    }

    fn nest(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let first_inner = rebuild.next_value();
        if self.is_worth_guarding(rebuild.source, &instruction.op)
            && let Some(trial) = Trial::run(rebuild, instruction, &self.hypothesis, &self.definitions)
        {
            return self.guard(rebuild, instruction, trial, first_inner);
        }
        self.descend(rebuild, instruction)
    }

    /// Beside a call, a whole-array operation or an allocation, a check costs nothing.
    fn is_worth_guarding(&self, function: &Function, op: &Op) -> bool {
        let is_heavy = |op: &Op| match op {
            Op::Allocate { extents, .. } | Op::Generate { extents, .. } | Op::Concatenate { extents, .. } => {
                extents.iter().any(|&extent| function.whole(extent).is_none())
            }
            _ => matches!(op, Op::Call { .. } | Op::Service(_) | Op::Try { .. }),
        };
        op.regions().all(|body| match op {
            _ if is_parallel(op) => {
                size(body) <= LARGEST_PARALLEL_NEST && !(self.keeps_grids && self.in_parallel)
            }
            Op::For(counted)
                if !self.in_loop
                    && !contains(body, &is_loop)
                    && function.interval(counted.count).most <= SHORT_COUNT =>
            {
                false
            }
            _ => size(body) <= LARGEST_NEST && !contains(body, &is_heavy),
        })
    }

    fn guard(
        &self,
        rebuild: &mut Rebuild<'a>,
        instruction: &'a Instruction,
        trial: Trial,
        first_inner: ValueId,
    ) -> Flow {
        let guard = conjunction(&mut rebuild.builder, &trial.conditions, first_inner);
        match rebuild.builder.truth(guard) {
            Some(false) => return rebuild.copy(&mut Verbatim, instruction),
            Some(true) => {}
            None => {
                let doubt = rebuild.builder.unary(Unary::Not, guard);
                rebuild.builder.open();
                let flow = rebuild
                    .copy(&mut Verbatim, instruction)
                    .map_continue(|()| rebuild.values(&instruction.results));
                let mut fallback = rebuild.close(flow);
                if !(trial.only_checks && self.may_rehearse(&instruction.op)) {
                    make_sequential(&mut fallback, |body| {
                        contains(body, &|op| matches!(op, Op::Resize { .. }))
                    });
                    return rebuild.join(
                        doubt,
                        [fallback, trial.fast],
                        true,
                        first_inner,
                        &instruction.results,
                    );
                }
                make_sequential(&mut fallback, |_| true);
                fallback.end = Terminator::Yield(Vec::new());
                let nothing = Region { end: Terminator::Yield(Vec::new()), ..Region::default() };
                rebuild
                    .builder
                    .push(Op::If { condition: doubt, then: fallback, otherwise: nothing, rare: true }, &[]);
            }
        }
        let values = rebuild.absorb(trial.fast)?;
        rebuild.bind_all(&instruction.results, &values);
        Flow::Continue(())
    }

    /// Whether a nest can run once for its errors alone, on one thread, and then again for its results.
    fn may_rehearse(&self, op: &Op) -> bool {
        let shares = |op: &Op| matches!(op, Op::For(counted) if counted.parallel.as_ref().is_some_and(|parallel| !parallel.local.is_empty()));
        self.summaries.op(op).only_fails()
            && !leaves(op)
            && !shares(op)
            && !op.regions().any(|body| contains(body, &shares))
    }
}

/// Computes before the nest whether all the conditions hold, leaving out those that the others imply.
fn conjunction(builder: &mut Builder, conditions: &[Condition], first_inner: ValueId) -> ValueId {
    let met = |condition: &Condition| {
        let needed = builder.recompute(condition.needed, first_inner);
        condition.branches.iter().fold(needed, |met, &(test, holds)| {
            let is_skipped = if holds { builder.unary(Unary::Not, test) } else { test };
            builder.binary(Binary::Or, met, is_skipped)
        })
    };
    let mut conditions: Vec<ValueId> = conditions.iter().map(met).collect();
    for _direction in 0..2 {
        builder.open();
        conditions.retain(|&condition| {
            let is_implied = builder.truth(condition) == Some(true);
            builder.assume(condition, true);
            !is_implied
        });
        builder.close(Terminator::Unreachable);
        conditions.reverse();
    }
    let always = builder.bool(true);
    conditions.into_iter().fold(always, |all, condition| builder.binary(Binary::And, all, condition))
}

fn make_sequential(region: &mut Region, test: impl Fn(&Region) -> bool) {
    region.walk_mut(&mut |instruction| {
        if let Op::For(counted) = &mut instruction.op
            && test(&counted.body)
        {
            counted.parallel = None;
        }
    });
}
