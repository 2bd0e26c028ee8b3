//! Marks where a kernel must copy a buffer, so that every other update can happen in place.
//!
//!     b = store(a, ...); use(a)   =>   c = retain(a); b = store(c, ...); use(a)
//!
//! A buffer is given up when it is stored to, carried into a loop, or yielded. Afterwards none is used again.

use fauve_ir::{Argument, Function, Instruction, Label, Op, Region, Terminator, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::outer_buffers;

type Live = FxHashSet<ValueId>;

pub fn make_explicit(function: &mut Function, body: &mut Region) {
    Copier { function, after_block: FxHashMap::default() }.region(body, &Live::default());
}

struct Copier<'a> {
    function: &'a mut Function,
    after_block: FxHashMap<Label, Live>,
}

impl Copier<'_> {
    /// Goes backwards from what is live after the region yields to what is live before it.
    fn region(&mut self, region: &mut Region, after: &Live) -> Live {
        let mut live = match &region.end {
            Terminator::Yield(_) => after.clone(),
            Terminator::Exit { label, .. } => self.after_block.get(label).cloned().unwrap_or_default(),
            Terminator::Unreachable => Live::default(),
        };
        let mut reversed = self.give_up(region.end.values_mut(), &mut live);
        for mut instruction in std::mem::take(&mut region.instructions).into_iter().rev() {
            live.retain(|value| !instruction.results.contains(value));
            let copies = self.operation(&mut instruction.op, &mut live);
            reversed.push(instruction);
            reversed.extend(copies);
        }
        reversed.reverse();
        region.instructions = reversed;
        live.retain(|value| !region.params.contains(value));
        live
    }

    /// Updates `live`, and returns the copies that must precede the operation.
    fn operation(&mut self, op: &mut Op, live: &mut Live) -> Vec<Instruction> {
        match op {
            Op::Store { buffer, .. } => return self.give_up(std::slice::from_mut(buffer), live),
            Op::Service(service) => {
                if let [Argument::Consumed(buffer), ..] = &mut service.arguments[..] {
                    return self.give_up(std::slice::from_mut(buffer), live);
                }
            }
            Op::Barrier { buffers, .. } => return self.give_up(buffers, live),
            Op::For(counted) => return self.repeat(&mut counted.initial, &mut counted.body, live),
            Op::Loop { initial, body } => return self.repeat(initial, body, live),
            Op::Load { buffer, .. } => live.extend([*buffer]),
            Op::Block { label, body } => {
                self.after_block.insert(*label, live.clone());
                *live = self.region(body, live);
                self.after_block.remove(label);
            }
            Op::If { then, otherwise, .. } => {
                *live = &self.region(then, live) | &self.region(otherwise, live)
            }
            _ => {}
        }
        Vec::new()
    }

    fn repeat(&mut self, initial: &mut [ValueId], body: &mut Region, live: &mut Live) -> Vec<Instruction> {
        // The next iteration may read any outer buffer, or leave for any block that the body names.
        live.extend(outer_buffers(body, |value| self.function.type_of(value)));
        let mut ends = vec![&body.end];
        body.walk(&mut |instruction| ends.extend(instruction.op.regions().map(|region| &region.end)));
        for end in ends {
            if let Terminator::Exit { label, .. } = end {
                live.extend(self.after_block.get(label).into_iter().flatten());
            }
        }
        self.region(body, live);
        self.give_up(initial, live)
    }

    fn give_up(&mut self, values: &mut [ValueId], live: &mut Live) -> Vec<Instruction> {
        let mut copies = Vec::new();
        for value in values {
            let ty = self.function.type_of(*value);
            if ty.is_buffer() && !live.insert(*value) {
                let copy = self.function.new_value(ty);
                self.function.values[copy].name = self.function.values[*value].name.clone();
                copies.push(Instruction { results: vec![copy], op: Op::Retain(*value), origin: None });
                *value = copy;
            }
        }
        copies
    }
}
