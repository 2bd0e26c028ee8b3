//! Where one value becomes another without being computed: at the ends of regions, and around loops.

use fauve_ir::{Function, Instruction, Label, Op, Region, Terminator, ValueId};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Merges {
    /// Each source and its target. Those of inner regions come first.
    pub moves: Vec<(ValueId, ValueId)>,
    /// Each buffer and its next version, which is the same memory.
    pub updates: Vec<(ValueId, ValueId)>,
    block_results: FxHashMap<Label, Vec<ValueId>>,
}

impl Merges {
    pub fn of(function: &Function, outputs: &[ValueId]) -> Merges {
        let mut merges = Merges::default();
        merges.region(&function.body, outputs);
        merges
    }

    fn region(&mut self, region: &Region, targets: &[ValueId]) {
        for Instruction { results, op, .. } in &region.instructions {
            match op {
                Op::Block { label, .. } => _ = self.block_results.insert(*label, results.clone()),
                Op::Store { buffer, .. }
                | Op::Paste { buffer, .. }
                | Op::Unique(buffer)
                | Op::Resize { buffer, .. } => self.updates.extend(pairs(&[*buffer], results)),
                Op::Service(service) => self.updates.extend(pairs(&service.changed(), results)),
                Op::Barrier { buffers, .. } => self.updates.extend(pairs(buffers, results)),
                _ => {}
            }
            let carried = op.carried();
            op.regions().for_each(|inner| self.region(inner, carried.map_or(results, |(_, params)| params)));
            if let Some((initial, params)) = carried {
                self.moves.extend(pairs(params, results).chain(pairs(initial, params)));
            }
        }
        match &region.end {
            Terminator::Yield(values) => self.moves.extend(pairs(values, targets)),
            Terminator::Exit { label, values } => {
                self.moves.extend(pairs(values, &self.block_results[label]))
            }
            Terminator::Unreachable => {}
        }
    }
}

fn pairs<'a>(
    sources: &'a [ValueId],
    targets: &'a [ValueId],
) -> impl Iterator<Item = (ValueId, ValueId)> + 'a {
    sources.iter().copied().zip(targets.iter().copied())
}
