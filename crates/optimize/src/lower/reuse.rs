//! Chooses, for the result of a `Generate`, an operand that dies there and that it can overwrite.
//!
//!     y = generate n (i) { x[i] + 1 }     =>     y = for n [x] (i, x) { store x[i], x[i] + 1 }
//!
//! That spares a stream of memory traffic. An operand that may be shared is not chosen, as it would be copied.

use fauve_ir::{Function, Instruction, Op, Region, Scalar, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::access::Definitions;

/// A smaller array is on the stack or in the cache.
const SMALL: i64 = 512;

/// The operand that each result takes the place of.
pub(super) fn reused_operands(function: &Function, definitions: &Definitions) -> FxHashMap<ValueId, ValueId> {
    let mut keepers = FxHashMap::default();
    count_keepers(&function.body, &mut keepers);
    let mut search = Search { function, definitions, keepers, reused: FxHashMap::default() };
    search.region(&function.body, &[]);
    search.reused
}

/// Counts the uses of each value that do more than read its elements.
fn count_keepers(region: &Region, keepers: &mut FxHashMap<ValueId, usize>) {
    for Instruction { op, .. } in &region.instructions {
        if !matches!(op, Op::Load { .. } | Op::Product { .. }) {
            op.for_each_operand(|&value| *keepers.entry(value).or_default() += 1);
        }
        op.regions().for_each(|inner| count_keepers(inner, keepers));
    }
    region.end.values().iter().for_each(|&value| *keepers.entry(value).or_default() += 1);
}

struct Search<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    keepers: FxHashMap<ValueId, usize>,
    reused: FxHashMap<ValueId, ValueId>,
}

impl Search<'_> {
    fn region(&mut self, region: &Region, carried: &[ValueId]) {
        let is_maker = |maker: &&Instruction| matches!(maker.op, Op::Generate { .. } | Op::Product { .. });
        let made = region.instructions.iter().filter(is_maker).flat_map(|maker| &maker.results);
        let mut unshared: FxHashSet<ValueId> = made.copied().collect();
        let steps = carried.iter().zip(region.end.values());
        let renewed = steps.filter(|(_, next)| unshared.contains(next) && self.keepers[next] == 1);
        let renewed: Vec<ValueId> = renewed.map(|(&param, _)| param).collect();
        unshared.extend(renewed);
        unshared.retain(|value| !self.keepers.contains_key(value));
        for Instruction { op, results, .. } in region.instructions.iter().rev() {
            if let Op::Generate { extents, body } = op
                && self.definitions.elements(extents).is_none_or(|elements| elements > SMALL)
            {
                self.choose(extents, body, results, &mut unshared);
            }
            op.for_each_operand(|value| _ = unshared.remove(value));
            for inner in op.regions() {
                inner.for_each_use(&mut |value| _ = unshared.remove(&value));
                self.region(inner, op.carried().map_or(&[], |(_, params)| params));
            }
        }
    }

    fn choose(
        &mut self,
        extents: &[ValueId],
        body: &Region,
        results: &[ValueId],
        dying: &mut FxHashSet<ValueId>,
    ) {
        body.walk(&mut |instruction| match &instruction.op {
            Op::Load { at, .. } if self.definitions.is_own_element(at, extents, &body.params) => {}
            op => op.for_each_operand(|value| _ = dying.remove(value)),
        });
        // Only a load that always runs shows that the operand has the result's size.
        for instruction in &body.instructions {
            let Op::Load { buffer, .. } = instruction.op else { continue };
            let ty = self.function.type_of(buffer);
            let fits = |result: &&ValueId| {
                self.function.type_of(**result) == ty && !self.reused.contains_key(result)
            };
            if ty.scalar() != Scalar::Box
                && let Some(&result) = results.iter().find(fits)
                && dying.remove(&buffer)
            {
                self.reused.insert(result, buffer);
            }
        }
    }
}
