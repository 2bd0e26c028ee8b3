//! Moves out of a loop what does not change in it.
//!
//!     for n (i) { c = mul a, b  use c, i }     =>     c = mul a, b  for n (i) { use c, i }
//!
//! Arithmetic moves freely, though at first never to between two parallel loops, which form a nest. Costly
//! array work moves only if the first iteration would certainly have done it, and nothing moves out of a
//! loop that reads the clock: what is timed must be done each time.

use cranelift_entity::EntitySet;
use fauve_ir::{BoxPart, Function, Instruction, Module, Op, Region, Scalar, Type, Unary, ValueId};
use rustc_hash::FxHashSet;

use crate::access::Definitions;
use crate::effects::{Summaries, contains, is_arithmetic, is_loop, is_parallel, leaves};

/// `keeps_nests` until the passes that need directly nested parallel loops have run.
pub fn hoist_invariants(module: &mut Module, keeps_nests: bool) {
    let summaries = Summaries::of(module);
    for function in module.functions.values_mut() {
        let definitions = &Definitions::of(function);
        let mut body = std::mem::take(&mut function.body);
        let (mut updated, mut passed) = (EntitySet::new(), EntitySet::new());
        body.walk(&mut |instruction| match &instruction.op {
            Op::Store { buffer, .. } | Op::Paste { buffer, .. } | Op::Resize { buffer, .. } => {
                _ = updated.insert(*buffer)
            }
            Op::For(_) | Op::Loop { .. } => {
                instruction.op.for_each_operand(|&initial| _ = updated.insert(initial))
            }
            Op::Call { arguments, .. } => arguments.iter().for_each(|&argument| _ = passed.insert(argument)),
            _ => {}
        });
        Hoister { function, summaries: &summaries, definitions, updated, passed, keeps_nests }
            .region(&mut body, false);
        function.body = body;
    }
}

struct Hoister<'a> {
    function: &'a Function,
    summaries: &'a Summaries,
    definitions: &'a Definitions,
    /// Buffers that are written: made once, they would be copied in each iteration.
    updated: EntitySet<ValueId>,
    /// Buffers that a call takes, and that no fusion can therefore spare.
    passed: EntitySet<ValueId>,
    keeps_nests: bool,
}

impl Hoister<'_> {
    fn region(&self, region: &mut Region, in_parallel: bool) {
        for mut instruction in std::mem::take(&mut region.instructions) {
            let op = &mut instruction.op;
            let is_parallel = is_parallel(op);
            if is_loop(op)
                && !(self.keeps_nests && in_parallel && is_parallel)
                && !self.summaries.op(op).clock
            {
                let is_entered = self.is_entered(op);
                for body in op.regions_mut() {
                    let mut varying = self.changing_loads(body);
                    self.extract(body, is_entered, &mut varying, &mut region.instructions);
                }
            }
            op.regions_mut().for_each(|inner| self.region(inner, in_parallel || is_parallel));
            region.instructions.push(instruction);
        }
    }

    /// What a loop loads from slots that it may also write.
    fn changing_loads(&self, body: &Region) -> EntitySet<ValueId> {
        let (mut stored, mut calls_write) = (Vec::new(), false);
        body.walk(&mut |Instruction { op, .. }| match op {
            Op::SlotStore(slot, _) => stored.push(*slot),
            Op::Call { .. } => calls_write |= self.summaries.own(op).writes,
            _ => {}
        });
        let mut loads = EntitySet::new();
        body.walk(&mut |instruction| {
            if matches!(instruction.op, Op::SlotLoad(slot) if calls_write || stored.contains(&slot)) {
                loads.insert(instruction.results[0]);
            }
        });
        loads
    }

    fn is_entered(&self, op: &Op) -> bool {
        match op {
            Op::For(counted) => self.function.interval(counted.count).least > 0,
            op => matches!(op, Op::Loop { .. }),
        }
    }

    /// Moves the invariant instructions of `region` to `hoisted`. `is_certain` while nothing can have kept
    /// the first iteration from getting this far.
    fn extract(
        &self,
        region: &mut Region,
        mut is_certain: bool,
        varying: &mut EntitySet<ValueId>,
        hoisted: &mut Vec<Instruction>,
    ) {
        region.params.iter().for_each(|&param| _ = varying.insert(param));
        // A check may be what shows that a buffer has the shape in which a later load sees it. So may an exit, once
        // the loop has used a test that is the same in each iteration.
        let mut is_unguarded = is_certain;
        let (mut follows_check, mut follows_fixed_test) = (false, false);
        for mut instruction in std::mem::take(&mut region.instructions) {
            let may_move = self.is_harmless(&instruction)
                || is_unguarded && self.is_within_shape(&instruction.op)
                || !follows_check && self.is_passed_range(&instruction)
                || is_certain && self.is_worth_moving(&instruction);
            let is_fresh = instruction.results.iter().any(|&result| varying.contains(result));
            if may_move && !is_fresh && !depends_on(&instruction.op, varying) {
                hoisted.push(instruction);
                continue;
            }
            let op = &mut instruction.op;
            // One that is the same in each iteration may be what limits the length of a range.
            follows_check |= matches!(op, Op::Check { .. }) && !depends_on(op, varying);
            follows_fixed_test |= is_unguarded && self.uses_fixed_test(op, varying);
            is_unguarded = is_unguarded && !(self.summaries.op(op).fails || follows_fixed_test && leaves(op));
            is_certain = is_certain && self.summaries.op(op).is_removable() && !leaves(op);
            if is_loop(op) || matches!(op, Op::Block { .. }) {
                op.regions_mut().for_each(|inner| self.extract(inner, false, varying, hoisted));
            }
            instruction.results.iter().for_each(|&result| _ = varying.insert(result));
            region.instructions.push(instruction);
        }
    }

    fn uses_fixed_test(&self, op: &Op, varying: &EntitySet<ValueId>) -> bool {
        let mut inside: FxHashSet<ValueId> = FxHashSet::default();
        for region in op.regions() {
            inside.extend(&region.params);
            region.walk(&mut |inner| {
                inside.extend(inner.op.regions().flat_map(|deeper| &deeper.params));
                if uses_any(&inner.op, |value| varying.contains(value) || inside.contains(&value)) {
                    inside.extend(&inner.results);
                }
            });
        }
        uses_any(op, |value| {
            self.function.type_of(value) == Type::BOOL
                && self.function.constant(value).is_none()
                && !(varying.contains(value) || inside.contains(&value))
        })
    }

    /// Whether it loads a number at a place that lies within the array, wherever it runs.
    fn is_within_shape(&self, op: &Op) -> bool {
        matches!(op, Op::Load { buffer, at } if self.function.scalar_of(*buffer) != Scalar::Box && self.definitions.is_within(at))
    }

    fn is_harmless(&self, Instruction { op, results, .. }: &Instruction) -> bool {
        match op {
            Op::SlotLoad(_) | Op::Inspect(_, BoxPart::Extent(_) | BoxPart::Class) => true,
            Op::Pack(_) => {
                !self.updated.contains(results[0]) && self.function.scalar_of(results[0]) != Scalar::Box
            }
            _ => is_arithmetic(op),
        }
    }

    /// A range is made where it is needed, which for an argument would be before each call.
    fn is_passed_range(&self, Instruction { op, results, .. }: &Instruction) -> bool {
        matches!((op, &results[..]), (Op::Generate { body, .. }, &[range])
            if self.passed.contains(range) && !self.updated.contains(range) && !contains(body, &|op| !is_arithmetic(op)))
    }

    /// A cheap array is better left to fuse with its consumer than kept in memory.
    fn is_worth_moving(&self, Instruction { op, results, .. }: &Instruction) -> bool {
        let is_costly = |op: &Op| {
            matches!(
                op,
                Op::Unary(Unary::Exp | Unary::Log | Unary::Sin | Unary::Cos | Unary::Tan | Unary::Tanh, _)
                    | Op::For(_)
            )
        };
        let is_candidate = match op {
            Op::Generate { body, .. } => contains(body, &is_costly),
            Op::Check { .. }
            | Op::Load { .. }
            | Op::Inspect(..)
            | Op::Product { .. }
            | Op::Call { .. }
            | Op::Service(_) => true,
            _ => false,
        };
        is_candidate
            && self.summaries.op(op).only_fails()
            && !results
                .iter()
                .any(|&result| self.updated.contains(result) && self.function.type_of(result).is_counted())
    }
}

fn depends_on(op: &Op, varying: &EntitySet<ValueId>) -> bool {
    uses_any(op, |value| varying.contains(value))
}

fn uses_any(op: &Op, test: impl Fn(ValueId) -> bool) -> bool {
    let mut found = false;
    op.for_each_use(&mut |value| found |= test(value));
    found
}
