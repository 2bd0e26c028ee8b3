//! Traces values back through the regions that pass them on, and buffers through their updates too.

use fauve_ir::{Label, Op, Region, Terminator, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

/// For each value that updates or passes on others, those others.
#[derive(Clone)]
pub struct Flow {
    earlier: FxHashMap<ValueId, Vec<ValueId>>,
}

impl Flow {
    pub fn of(region: &Region) -> Flow {
        let mut flow = Flow { earlier: FxHashMap::default() };
        flow.region(region, &[], &mut FxHashMap::default());
        flow
    }

    /// The values that may arrive as this parameter or result.
    pub fn earlier(&self, value: ValueId) -> Option<&[ValueId]> {
        self.earlier.get(&value).map(Vec::as_slice)
    }

    /// The buffers that `buffer` may be a version of, and which are themselves versions of no other.
    pub fn sources(&self, buffer: ValueId) -> Vec<ValueId> {
        self.sources_until(buffer, |_| false)
    }

    /// The same, but going back no further than a buffer for which `stop` holds.
    pub fn sources_until(&self, buffer: ValueId, stop: impl Fn(ValueId) -> bool) -> Vec<ValueId> {
        let (mut pending, mut seen) = (vec![buffer], FxHashSet::from_iter([buffer]));
        let mut sources = Vec::new();
        while let Some(next) = pending.pop() {
            match self.earlier.get(&next) {
                Some(earlier) if !stop(next) => {
                    pending.extend(earlier.iter().filter(|&&value| seen.insert(value)))
                }
                _ => sources.push(next),
            }
        }
        sources
    }

    /// What the region yields goes to `receivers`.
    fn region<'a>(
        &mut self,
        region: &'a Region,
        receivers: &[ValueId],
        blocks: &mut FxHashMap<Label, &'a [ValueId]>,
    ) {
        for instruction in &region.instructions {
            let results = &instruction.results[..];
            match &instruction.op {
                Op::Store { buffer, .. } | Op::Resize { buffer, .. } | Op::Paste { buffer, .. } => {
                    self.link(results, &[*buffer]);
                }
                Op::Barrier { buffers, .. } => self.link(results, buffers),
                Op::Service(service) if service.is_atomic() => self.link(results, &service.changed()),
                Op::For(counted) => {
                    let carried = &counted.body.params[1..];
                    self.link(carried, &counted.initial);
                    self.link(results, carried);
                    self.region(&counted.body, carried, blocks);
                }
                Op::Loop { initial, body } => {
                    self.link(&body.params, initial);
                    self.region(body, &body.params, blocks);
                }
                op => {
                    if let Op::Block { label, .. } = op {
                        blocks.insert(*label, results);
                    }
                    op.regions().for_each(|inner| self.region(inner, results, blocks));
                }
            }
        }
        match &region.end {
            Terminator::Yield(values) => self.link(receivers, values),
            Terminator::Exit { label, values } => self.link(blocks.get(label).unwrap_or(&&[][..]), values),
            Terminator::Unreachable => {}
        }
    }

    fn link(&mut self, later: &[ValueId], earlier: &[ValueId]) {
        for (&later, &earlier) in later.iter().zip(earlier) {
            self.earlier.entry(later).or_default().push(earlier);
        }
    }
}
