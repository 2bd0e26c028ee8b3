//! Merges neighbouring loops over the same range that read the same data, or each other's elements.
//!
//!     a = generate n (i) { f(x[i]) }
//!     b = generate n (i) { a[i] - x[i] }     =>     a, b = generate n (i) { t = f(x[i]); yield t, t - x[i] }
//!
//! Reductions merge likewise. The earlier loop moves down to the later one.

use fauve_ir::{For, Function, Instruction, Op, Region, Source, Terminator, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::survey::for_each_updated;
use crate::access::Definitions;
use crate::effects::{Summaries, exits, size};

/// How many earlier loops are considered.
const WINDOW: usize = 8;
/// Beyond this size a loop has more streams and values than a processor has registers for.
const LARGEST_BODY: usize = 400;

pub(super) fn merge(function: &mut Function, definitions: &Definitions, summaries: &Summaries) -> bool {
    let mut body = std::mem::take(&mut function.body);
    let mut merger = Merger { function, definitions, summaries, merged: false };
    merger.region(&mut body);
    let merged = merger.merged;
    function.body = body;
    merged
}

/// A loop that may still move down.
struct Movable {
    index: usize,
    reads: FxHashSet<ValueId>,
    fails: bool,
}

struct Merger<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    summaries: &'a Summaries,
    merged: bool,
}

impl Merger<'_> {
    fn region(&mut self, region: &mut Region) {
        let mut placed: Vec<Option<Instruction>> = Vec::new();
        let mut movable: Vec<Movable> = Vec::new();
        for mut instruction in std::mem::take(&mut region.instructions) {
            instruction.op.regions_mut().for_each(|inner| self.region(inner));
            let is_candidate = self.is_candidate(&instruction);
            let partner = |earlier: &Movable, later: &Instruction, placed: &[Option<Instruction>]| {
                placed[earlier.index]
                    .as_ref()
                    .is_some_and(|first| self.can_merge(first, &earlier.reads, later))
            };
            let mut merged = false;
            while is_candidate
                && let Some(found) =
                    movable.iter().rposition(|earlier| partner(earlier, &instruction, &placed))
            {
                let earlier = placed[movable.remove(found).index].take().expect("a movable loop is in place");
                instruction = merged_loops(earlier, instruction);
                merged = true;
            }
            self.merged |= merged;
            movable.retain(|earlier| {
                placed[earlier.index]
                    .as_ref()
                    .is_some_and(|first| self.can_pass(first, earlier, &instruction))
            });
            if is_candidate {
                let fails = self.summaries.op(&instruction.op).fails;
                movable.push(Movable { index: placed.len(), reads: self.reads(&instruction), fails });
                movable.drain(..movable.len().saturating_sub(WINDOW));
            }
            placed.push(Some(instruction));
        }
        region.instructions = placed.into_iter().flatten().collect();
    }

    fn is_candidate(&self, instruction: &Instruction) -> bool {
        let is_scalar = |&result: &ValueId| !self.function.type_of(result).is_counted();
        let body = match &instruction.op {
            Op::Generate { body, .. } => body,
            Op::For(counted) if matches!(source(counted), None | Some(Source::Library)) => {
                if !instruction.results.iter().all(is_scalar) {
                    return false;
                }
                &counted.body
            }
            _ => return false,
        };
        !instruction.results.is_empty()
            && body.yields()
            && size(body) <= LARGEST_BODY
            && !exits(body)
            && self.summaries.region(body).only_fails()
    }

    fn reads(&self, instruction: &Instruction) -> FxHashSet<ValueId> {
        let mut reads = FxHashSet::default();
        instruction.op.for_each_use(&mut |value| {
            if self.function.type_of(value).is_buffer() {
                reads.insert(value);
            }
        });
        reads
    }

    fn can_pass(&self, first: &Instruction, movable: &Movable, other: &Instruction) -> bool {
        let effects = self.summaries.op(&other.op);
        let mut is_blocked = effects.clock
            || effects.barrier
            || movable.fails && (effects.writes || other.op.regions().any(exits));
        other.op.for_each_use(&mut |value| is_blocked |= first.results.contains(&value));
        let mut check_updates =
            |op: &Op| for_each_updated(op, |buffer| is_blocked |= movable.reads.contains(&buffer));
        check_updates(&other.op);
        other.op.regions().for_each(|region| region.walk(&mut |inner| check_updates(&inner.op)));
        !is_blocked
    }

    fn can_merge(&self, first: &Instruction, reads: &FxHashSet<ValueId>, second: &Instruction) -> bool {
        let (mut shares, mut needs) = (false, 0);
        let mut count_uses = || {
            second.op.for_each_use(&mut |value| {
                shares |= reads.contains(&value);
                needs += usize::from(first.results.contains(&value));
            });
        };
        match (&first.op, &second.op) {
            (Op::For(left), Op::For(right))
                if self.definitions.equal(left.count, right.count) && source(left) == source(right) =>
            {
                count_uses();
                shares && needs == 0
            }
            (Op::Generate { extents: left, .. }, Op::Generate { extents, body })
                if self.definitions.all_equal(left, extents) =>
            {
                count_uses();
                let mut own = 0;
                body.walk(&mut |instruction| {
                    if let Op::Load { buffer, at } = &instruction.op
                        && first.results.contains(buffer)
                    {
                        own += usize::from(self.definitions.is_own_element(at, extents, &body.params));
                    }
                });
                own == needs && (shares || needs > 0)
            }
            _ => false,
        }
    }
}

fn source(counted: &For) -> Option<Source> {
    counted.parallel.as_ref().map(|parallel| parallel.source)
}

/// The result has the counters and the place of `second`.
fn merged_loops(first: Instruction, mut second: Instruction) -> Instruction {
    let (mut earlier, later, counters) = match (first.op, &mut second.op) {
        (Op::For(left), Op::For(right)) => {
            right.initial.extend(left.initial);
            (left.body, &mut right.body, 1)
        }
        (Op::Generate { body: left, extents }, Op::Generate { body, .. }) => (left, body, extents.len()),
        _ => unreachable!("only loops of one kind merge"),
    };
    let mut renamed = earlier.params.iter().copied().zip(later.params[..counters].iter().copied()).collect();
    earlier.rename(&renamed);
    let elements = first.results.iter().copied().zip(earlier.end.values().iter().copied()).collect();
    forward_loads(later, &elements, &mut renamed);
    later.rename(&renamed);
    later.params.extend(&earlier.params[counters..]);
    later.instructions.splice(..0, earlier.instructions);
    later.end = Terminator::Yield([later.end.values(), earlier.end.values()].concat());
    second.results.extend(first.results);
    second
}

/// Removes each load from a buffer of `elements`, and notes that its result is that buffer's element.
fn forward_loads(
    region: &mut Region,
    elements: &FxHashMap<ValueId, ValueId>,
    renamed: &mut FxHashMap<ValueId, ValueId>,
) {
    region.instructions.retain_mut(|instruction| {
        if let Op::Load { buffer, .. } = instruction.op
            && let Some(&element) = elements.get(&buffer)
        {
            renamed.insert(instruction.results[0], element);
            return false;
        }
        instruction.op.regions_mut().for_each(|inner| forward_loads(inner, elements, renamed));
        true
    });
}
