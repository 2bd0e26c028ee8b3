//! Puts the device's version of some work in the place of the host's, or beside it.

use fauve_ir::{Builder, Instruction, Op, ValueId};
use rustc_hash::FxHashMap;

use crate::choice::choose_host;
use crate::code::{substitute, yielding};
use crate::cost;

/// The way to do some instructions' work on the device.
pub struct Plan {
    /// Runs first, whichever side is chosen.
    pub setup: Vec<Instruction>,
    /// A `Bool` of `setup` that chooses the device; `None` if it is always chosen.
    pub condition: Option<ValueId>,
    pub launch: Vec<Instruction>,
    pub results: Vec<ValueId>,
}

impl Plan {
    /// Returns the results of `originals` that are gone, each with what stands for it.
    pub fn adopt(
        self,
        builder: &mut Builder,
        mut originals: Vec<Instruction>,
        into: &mut Vec<Instruction>,
    ) -> Vec<(ValueId, ValueId)> {
        into.extend(self.setup);
        let results: Vec<ValueId> = originals.iter().flat_map(|original| original.results.clone()).collect();
        let Some(condition) = self.condition else {
            into.extend(self.launch);
            return results.into_iter().zip(self.results).collect();
        };
        let (origin, mut renamed) = (originals[0].origin.clone(), FxHashMap::default());
        // The host can do without an array that only passes from the first to the next, if it is the host's alone.
        if let [Instruction { op: Op::For(maker), .. }, _, ..] = &originals[..] {
            let is_filled = |earlier: &&Instruction| {
                matches!(earlier.op, Op::Allocate { .. }) && maker.initial.contains(&earlier.results[0])
            };
            let own: Vec<Instruction> = into.iter().filter(is_filled).cloned().collect();
            originals.splice(0..0, own);
        }
        for original in &mut originals {
            original.op.regions_mut().for_each(|body| choose_host(builder, body));
            for result in &mut original.results {
                let on_host = builder.function.new_value_like(*result);
                renamed.insert(std::mem::replace(result, on_host), on_host);
            }
        }
        originals.push(Instruction { results: Vec::new(), op: cost::host_is_done(), origin: origin.clone() });
        let (then, mut otherwise) =
            (yielding(self.launch, self.results), yielding(originals, results.clone()));
        substitute(&mut otherwise, &renamed);
        into.push(Instruction { results, op: Op::If { condition, then, otherwise, rare: false }, origin });
        Vec::new()
    }
}
