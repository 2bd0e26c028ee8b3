//! Finds how large a kernel's extents may be while all its indices fit in 32 bits, which a GPU is twice as fast with.
//!
//! Offsets need no proof here: subscripts lie within their extents, and the runtime knows each array's length.

use fauve_ir::{Function, Interval, Kernel, Label, Op, Region, Terminator, Type, ValueId};
use rustc_hash::FxHashMap;

const NARROW: Interval = Interval::new(-(i32::MAX as i64), i32::MAX as i64);
/// The first leaves room for a worker's step beyond the grid. Kernels below the last are too brief to matter.
const LIMITS: [i64; 5] = [1 << 29, 1 << 26, 1 << 22, 1 << 15, 1 << 10];
/// A value that a loop still changes after this many rounds may be anything that its recorded limits allow.
const PATIENCE: usize = 3;

/// A limit to the magnitude of the grid's counts and the `Index` arguments.
pub fn narrow_limit(kernel: &Kernel) -> Option<i64> {
    let sums_indices = kernel.function.results.contains(&Type::INDEX);
    LIMITS.into_iter().find(|&limit| kernel.scratch.is_empty() && !sums_indices && fits(kernel, limit))
}

fn fits(kernel: &Kernel, limit: i64) -> bool {
    let function = &kernel.function;
    let mut ranges =
        Ranges { function, of: FxHashMap::default(), blocks: FxHashMap::default(), round: 0, changed: true };
    kernel.arguments.iter().for_each(|&argument| ranges.include(argument, Interval::new(-limit, limit)));
    kernel.indices.iter().for_each(|&index| ranges.include(index, Interval::new(0, limit - 1)));
    while std::mem::take(&mut ranges.changed) {
        ranges.region(&function.body, &[]);
        ranges.round += 1;
    }
    let mut fits = true;
    function.body.for_each_use(&mut |value| {
        fits &= function.type_of(value) != Type::INDEX || NARROW.covers(ranges.get(value));
    });
    fits
}

struct Ranges<'a> {
    function: &'a Function,
    of: FxHashMap<ValueId, Interval>,
    blocks: FxHashMap<Label, &'a [ValueId]>,
    round: usize,
    changed: bool,
}

impl<'a> Ranges<'a> {
    fn get(&self, value: ValueId) -> Interval {
        self.of.get(&value).copied().unwrap_or_else(|| self.function.interval(value))
    }

    fn include(&mut self, value: ValueId, more: Interval) {
        if self.function.type_of(value) == Type::INDEX {
            let more = self.function.interval(value).meet(more);
            let all = self.of.get(&value).map_or(more, |known| known.join(more));
            self.changed |= self.of.insert(value, all) != Some(all);
        }
    }

    fn hand_over(&mut self, values: &[ValueId], receivers: &[ValueId]) {
        for (&value, &receiver) in values.iter().zip(receivers) {
            let grows = self.round >= PATIENCE && !self.get(receiver).covers(self.get(value));
            self.include(receiver, if grows { Interval::ANY } else { self.get(value) });
        }
    }

    /// What the region yields goes to `receivers`.
    fn region(&mut self, region: &'a Region, receivers: &[ValueId]) {
        for instruction in &region.instructions {
            let results = &instruction.results[..];
            match &instruction.op {
                &Op::Unary(operator, x) => self.include(results[0], self.get(x).unary(operator)),
                &Op::Binary(operator, x, y) => {
                    self.include(results[0], self.get(x).binary(operator, self.get(y)))
                }
                &Op::Select { if_true, if_false, .. } => {
                    self.include(results[0], self.get(if_true).join(self.get(if_false)))
                }
                Op::For(counted) => {
                    let carried = &counted.body.params[1..];
                    self.include(
                        counted.body.params[0],
                        Interval::new(0, self.get(counted.count).most.max(0)),
                    );
                    self.hand_over(&counted.initial, carried);
                    self.region(&counted.body, carried);
                    self.hand_over(carried, results);
                }
                Op::Loop { initial, body } => {
                    self.hand_over(initial, &body.params);
                    self.region(body, &body.params);
                }
                op => {
                    if let Op::Block { label, .. } = op {
                        self.blocks.insert(*label, results);
                    }
                    op.regions().for_each(|inner| self.region(inner, results));
                }
            }
        }
        match &region.end {
            Terminator::Yield(values) => self.hand_over(values, receivers),
            Terminator::Exit { label, values } => self.hand_over(values, self.blocks[label]),
            Terminator::Unreachable => {}
        }
    }
}
