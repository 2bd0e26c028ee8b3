//! Inserts `Unique` wherever a buffer that may be shared is about to be written.
//!
//! A loop that writes a buffer it carries, and never shares it, gets one `Unique` before it instead of one
//! in each iteration. That holds for the loops around it too, so the test lands before the outermost.

use std::mem;

use fauve_ir::{Argument, Function, Instruction, Label, Op, Region, Terminator, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::uses::{Signatures, Uses};

pub fn insert(function: &mut Function, signatures: &Signatures) {
    let mut flow = Flow { lent: Uses::of(function, signatures).borrowed, ..Flow::default() };
    flow.collect(function, &function.body, &[]);
    flow.find_written();
    flow.find_unique();
    let mut body = mem::take(&mut function.body);
    flow.rewrite(function, &mut body);
    function.body = body;
}

/// How buffers move through a function.
#[derive(Default)]
struct Flow {
    /// Retained, or lent to something that may retain it.
    lent: FxHashSet<ValueId>,
    /// Nobody shares these where they are defined.
    born_unique: FxHashSet<ValueId>,
    /// Written, here or after moving on.
    written: FxHashSet<ValueId>,
    /// The values that move into each parameter or result.
    sources: FxHashMap<ValueId, Vec<ValueId>>,
    /// The initial value of each carried one, which is not among its `sources`.
    initial: FxHashMap<ValueId, ValueId>,
    /// The carried value that each result of a counted loop ends.
    carried: FxHashMap<ValueId, ValueId>,
    block_results: FxHashMap<Label, Vec<ValueId>>,
}

impl Flow {
    fn collect(&mut self, function: &Function, region: &Region, targets: &[ValueId]) {
        for Instruction { results, op, .. } in &region.instructions {
            let mut inner_targets = results.as_slice();
            match op {
                Op::Store { buffer, .. } | Op::Paste { buffer, .. } => {
                    self.written.insert(*buffer);
                    self.born_unique.extend(results);
                }
                Op::Allocate { .. } | Op::Pack(_) | Op::Resize { .. } | Op::Launch(_) => {
                    self.born_unique.extend(results)
                }
                Op::Barrier { buffers, .. } => self.connect(function, buffers, results),
                Op::Block { label, .. } => _ = self.block_results.insert(*label, results.clone()),
                _ => {}
            }
            if let Some((initial, params)) = op.carried() {
                self.initial.extend(params.iter().copied().zip(initial.iter().copied()));
                self.carried.extend(results.iter().copied().zip(params.iter().copied()));
                inner_targets = params;
            }
            op.regions().for_each(|inner| self.collect(function, inner, inner_targets));
        }
        match &region.end {
            Terminator::Yield(values) => self.connect(function, values, targets),
            Terminator::Exit { label, values } => {
                self.connect(function, values, &self.block_results[label].clone())
            }
            Terminator::Unreachable => {}
        }
    }

    fn connect(&mut self, function: &Function, values: &[ValueId], targets: &[ValueId]) {
        for (&value, &target) in
            values.iter().zip(targets).filter(|(value, _)| function.type_of(**value).is_buffer())
        {
            self.sources.entry(target).or_default().push(value);
        }
    }

    fn find_written(&mut self) {
        let mut pending: Vec<ValueId> = mem::take(&mut self.written).into_iter().collect();
        while let Some(value) = pending.pop() {
            if !self.lent.contains(&value) && self.written.insert(value) {
                pending.extend(self.sources.get(&value).into_iter().flatten());
                pending.extend(self.initial.get(&value).into_iter().chain(self.carried.get(&value)));
            }
        }
    }

    /// Assumes that every merge of written buffers is unique, and withdraws that until it is consistent.
    fn find_unique(&mut self) {
        let is_merge = |value: &ValueId| self.sources.contains_key(value) || self.carried.contains_key(value);
        let mut merges: Vec<ValueId> = self.written.iter().copied().filter(is_merge).collect();
        self.born_unique.extend(&merges);
        loop {
            let (kept, withdrawn): (Vec<_>, Vec<_>) =
                merges.iter().partition(|value| match self.carried.get(value) {
                    Some(param) => self.born_unique.contains(param),
                    None => self.sources[value].iter().all(|&source| self.is_unique(source)),
                });
            if withdrawn.is_empty() {
                return;
            }
            withdrawn.iter().for_each(|value| _ = self.born_unique.remove(value));
            merges = kept;
        }
    }

    fn is_unique(&self, value: ValueId) -> bool {
        self.born_unique.contains(&value) && !self.lent.contains(&value)
    }

    fn rewrite(&self, function: &mut Function, region: &mut Region) {
        for mut instruction in mem::take(&mut region.instructions) {
            for buffer in self.must_be_unique(&mut instruction.op) {
                if !self.is_unique(*buffer) {
                    let unique = function.new_value(function.type_of(*buffer));
                    let op = Op::Unique(mem::replace(buffer, unique));
                    let origin = instruction.origin.clone();
                    region.instructions.push(Instruction { results: vec![unique], op, origin });
                }
            }
            instruction.op.regions_mut().for_each(|inner| self.rewrite(function, inner));
            region.instructions.push(instruction);
        }
    }

    fn must_be_unique<'a>(&self, op: &'a mut Op) -> Vec<&'a mut ValueId> {
        let (initial, params) = match op {
            Op::Store { buffer, .. } | Op::Paste { buffer, .. } => return vec![buffer],
            Op::Service(service) if service.external_name().is_some() => {
                let arguments = service.arguments.iter_mut();
                return arguments
                    .filter_map(
                        |each| if let Argument::Consumed(buffer) = each { Some(buffer) } else { None },
                    )
                    .collect();
            }
            Op::Loop { initial, body } => (initial, &body.params[..]),
            Op::For(counted) => (&mut counted.initial, &counted.body.params[1..]),
            _ => return Vec::new(),
        };
        let pairs = initial.iter_mut().zip(params);
        pairs.filter(|(_, param)| self.born_unique.contains(param)).map(|(value, _)| value).collect()
    }
}
