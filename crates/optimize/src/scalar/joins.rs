//! Finds the carried values that a loop never changes, even where they pass through branches and inner loops.

use cranelift_entity::SecondaryMap;
use fauve_ir::{Function, Label, Op, Region, Terminator, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

/// The values that each result of a branch or block, and each carried parameter, may be.
pub struct Joins {
    inputs: SecondaryMap<ValueId, Vec<ValueId>>,
    /// Each carried parameter, with its first value.
    carried: Vec<(ValueId, ValueId)>,
    with_rare: bool,
}

impl Joins {
    /// Unless `with_rare`, no rare branch is thought to be taken.
    pub fn of(function: &Function, with_rare: bool) -> Joins {
        let mut joins = Joins { inputs: SecondaryMap::new(), carried: Vec::new(), with_rare };
        joins.gather(&function.body, &[], &mut FxHashMap::default());
        joins
    }

    fn gather<'a>(
        &mut self,
        region: &'a Region,
        receivers: &[ValueId],
        blocks: &mut FxHashMap<Label, &'a [ValueId]>,
    ) {
        for instruction in &region.instructions {
            let results = &instruction.results;
            match &instruction.op {
                Op::If { otherwise, rare: true, .. } if !self.with_rare => {
                    self.gather(otherwise, results, blocks)
                }
                Op::Generate { body, .. } => self.gather(body, &[], blocks),
                Op::Loop { initial, body } => self.gather_loop(&body.params, initial, body, blocks),
                Op::For(counted) => {
                    self.connect(results, &counted.body.params[1..]);
                    self.gather_loop(&counted.body.params[1..], &counted.initial, &counted.body, blocks);
                }
                op => {
                    if let Op::Block { label, .. } = op {
                        blocks.insert(*label, results);
                    }
                    op.regions().for_each(|inner| self.gather(inner, results, blocks));
                }
            }
        }
        match &region.end {
            Terminator::Yield(values) => self.connect(receivers, values),
            Terminator::Exit { label, values } => self.connect(blocks[label], values),
            Terminator::Unreachable => {}
        }
    }

    fn gather_loop<'a>(
        &mut self,
        params: &[ValueId],
        initial: &[ValueId],
        body: &'a Region,
        blocks: &mut FxHashMap<Label, &'a [ValueId]>,
    ) {
        self.carried.extend(params.iter().copied().zip(initial.iter().copied()));
        self.connect(params, initial);
        self.gather(body, params, blocks);
    }

    fn connect(&mut self, receivers: &[ValueId], values: &[ValueId]) {
        receivers.iter().zip(values).for_each(|(&receiver, &value)| self.inputs[receiver].push(value));
    }

    /// The carried parameters that only ever hold their first value.
    pub fn unchanging(&self) -> FxHashSet<ValueId> {
        let unchanging = self.carried.iter().filter(|&&(param, initial)| self.only_leads_to(param, initial));
        unchanging.map(|&(param, _)| param).collect()
    }

    /// Whether every chain of joins from `start` ends at `origin`.
    fn only_leads_to(&self, start: ValueId, origin: ValueId) -> bool {
        let (mut pending, mut seen) = (vec![start], FxHashSet::default());
        while let Some(value) = pending.pop() {
            if value != origin && seen.insert(value) {
                if self.inputs[value].is_empty() {
                    return false;
                }
                pending.extend(&self.inputs[value]);
            }
        }
        true
    }
}
