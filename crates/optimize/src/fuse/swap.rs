//! Lets a stencil in a time loop write into the array of the step before last, instead of into a copy.
//!
//!     for t [u] (u) {                          for t [u, u] (u, spare) {
//!       v = nest [u] { interior from u }  =>     v = nest [spare] { interior from u }
//!       yield v                                  yield v, u
//!     }                                        }
//!
//! Every step overwrites the same elements without reading them, so both arrays agree on all the others.

use fauve_ir::{Constant, For, Function, Instruction, Op, Region, Terminator, Type, ValueId};
use rustc_hash::FxHashMap;

use crate::access::{Definitions, Rectangle};

/// Loops that are no longer than this are not worth a second array.
const SHORT: i64 = 8;

pub(super) fn swap_buffers(function: &mut Function, definitions: &Definitions) -> bool {
    let uses = function.body.use_counts();
    let mut body = std::mem::take(&mut function.body);
    let swapped = Swapper { function, definitions, uses }.region(&mut body);
    function.body = body;
    swapped
}

struct Swapper<'a> {
    function: &'a mut Function,
    definitions: &'a Definitions,
    uses: FxHashMap<ValueId, usize>,
}

/// The stores that turn one carried array into its next version.
struct Update {
    /// The index of the first of them in the loop's body.
    first: usize,
    /// The carried position of the array.
    target: usize,
}

impl Swapper<'_> {
    fn region(&mut self, region: &mut Region) -> bool {
        let mut swapped = false;
        for instruction in &mut region.instructions {
            let inside =
                instruction.op.regions_mut().fold(false, |swapped, inner| self.region(inner) | swapped);
            swapped |= inside || self.time_loop(instruction).is_some();
        }
        swapped
    }

    fn time_loop(&mut self, instruction: &mut Instruction) -> Option<()> {
        let (initial, body) = match &mut instruction.op {
            Op::For(counted) if counted.parallel.is_none() => (&mut counted.initial, &mut counted.body),
            Op::Loop { initial, body } => (initial, body),
            _ => return None,
        };
        let carried = body.params[body.params.len() - initial.len()..].to_vec();
        let (old, update) = (0..carried.len()).find_map(|old| {
            let update = self.update(body, &carried, old)?;
            let is_private = |target: usize| {
                self.uses.get(&carried[target]) == Some(&1)
                    && body.end.values()[target] == body.end.values()[old]
                    && instruction.results.get(target).is_none_or(|result| !self.uses.contains_key(result))
            };
            let applies =
                (update.target == old || is_private(update.target)) && needs_old(body, &update, carried[old]);
            applies.then_some((old, update))
        })?;
        let mut next = body.end.values().to_vec();
        if update.target == old {
            let spare = self.function.new_value(self.function.type_of(carried[old]));
            self.function.values[spare].name =
                self.function.values[carried[old]].name.as_ref().map(|name| format!("{name}_next").into());
            body.instructions[update.first].op.for_each_operand_mut(|operand| {
                *operand = if *operand == carried[old] { spare } else { *operand };
            });
            body.params.push(spare);
            initial.push(initial[old]);
            next.push(carried[old]);
        } else if initial[old] == initial[update.target] {
            next[update.target] = carried[old];
        } else {
            // The arrays agree only from the second step on.
            let is_first = self.function.new_value(Type::BOOL);
            next[update.target] = self.choose(body, is_first, next[old], carried[old]);
            body.params.push(is_first);
            initial.push(self.truth(true));
            next.push(self.truth(false));
        }
        if !instruction.results.is_empty() {
            let added = next[carried.len()..]
                .iter()
                .map(|&value| self.function.new_value(self.function.type_of(value)));
            instruction.results.extend(added);
        }
        body.end = Terminator::Yield(next);
        Some(())
    }

    fn truth(&mut self, holds: bool) -> ValueId {
        let value = self.function.new_value(Type::BOOL);
        self.function.values[value].constant = Some(Constant::Whole(holds.into()));
        value
    }

    fn choose(
        &mut self,
        body: &mut Region,
        condition: ValueId,
        if_true: ValueId,
        if_false: ValueId,
    ) -> ValueId {
        let [then, otherwise] = [if_true, if_false]
            .map(|value| Region { end: Terminator::Yield(vec![value]), ..Region::default() });
        let chosen = self.function.new_value(self.function.type_of(if_true));
        let origin = body.instructions.last().and_then(|last| last.origin.clone());
        body.instructions.push(Instruction {
            results: vec![chosen],
            op: Op::If { condition, then, otherwise, rare: false },
            origin,
        });
        chosen
    }

    /// Follows the array that becomes the carried value at `position` back to a carried array.
    fn update(&self, body: &Region, carried: &[ValueId], position: usize) -> Option<Update> {
        let mut version = *body.end.values().get(position).filter(|_| body.yields())?;
        let is_fixed = |value: &ValueId| self.definitions.precedes(*value, body.params[0]);
        let mut is_large = false;
        loop {
            let first = body.instructions.iter().position(|instruction| instruction.results == [version])?;
            version = match &body.instructions[first].op {
                Op::Store { buffer, at, .. } if at.subscripts.iter().chain(&at.extents).all(is_fixed) => {
                    *buffer
                }
                Op::For(nest) if self.overwrites_fixed_part(nest, body.params[0]) => {
                    is_large |= self.definitions.whole(nest.count).is_none_or(|count| count > SHORT);
                    nest.initial[0]
                }
                _ => return None,
            };
            if let Some(target) = carried.iter().position(|&param| param == version) {
                return is_large.then_some(Update { first, target });
            }
            (self.uses.get(&version) == Some(&1)).then_some(())?;
        }
    }

    /// `start` is the first value that the time loop defines.
    fn overwrites_fixed_part(&self, nest: &For, start: ValueId) -> bool {
        let definitions = self.definitions;
        Rectangle::stored_by(definitions, nest).is_some_and(|rectangle| {
            let counts = rectangle.loops.iter().map(|counted| &counted.count);
            let mut values = rectangle.at.subscripts.iter().chain(&rectangle.at.extents).chain(counts);
            let is_fixed = |atom| {
                definitions.precedes(atom, start) || rectangle.counters().any(|counter| counter == atom)
            };
            values.all(|&value| definitions.polynomial(value).atoms().all(is_fixed))
                && !rectangle.reads_buffer()
        })
    }
}

/// Whether the update would need a copy or a temporary, because it or what follows reads the `old` array.
fn needs_old(body: &Region, update: &Update, old: ValueId) -> bool {
    let uses = |instruction: &Instruction, values: &[ValueId]| {
        let mut found = false;
        instruction
            .op
            .regions()
            .for_each(|region| region.for_each_use(&mut |value| found |= values.contains(&value)));
        found
    };
    let (before, after) = body.instructions.split_at(update.first);
    let feeds_update = |producer: &Instruction| {
        matches!(producer.op, Op::Generate { .. })
            && uses(producer, &[old])
            && uses(&after[0], &producer.results)
    };
    after.iter().any(|later| uses(later, &[old])) || before.iter().any(feeds_update)
}
