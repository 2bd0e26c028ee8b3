//! Follows one buffer through its stores, branches and loops.
//!
//! The buffer is *linear* while only its newest version is ever used, and only element by element.
//! Such a buffer is one block of memory from start to end: it is never copied, shared or resized.

use fauve_ir::{Instruction, Label, Op, Origin, Position, Region, Terminator, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) struct Access<'a> {
    /// `None` for a `Paste`, which touches many elements.
    pub at: Option<&'a Position>,
    pub stores: bool,
    /// Whether a branch or an exit may skip it, in this iteration or in those that would have followed.
    pub conditional: bool,
    /// The condition of each branch around it, and the outcome that leads here.
    pub guards: Vec<(ValueId, bool)>,
    /// The counters of the loops around it, outermost first.
    pub counters: Vec<ValueId>,
    pub origin: Option<&'a Origin>,
}

/// The state in which control reaches the end of a branch or block.
struct Arrival {
    newest: Option<ValueId>,
    /// Where the newest version stands among the values that are handed over.
    position: Option<usize>,
}

/// Each method gives `None` on finding that the buffer is not linear.
pub(crate) struct Versions<'a> {
    pub accesses: Vec<Access<'a>>,
    pub all: FxHashSet<ValueId>,
    /// `None` once the newest version has gone out of scope.
    newest: Option<ValueId>,
    blocks: FxHashMap<Label, Vec<Arrival>>,
    /// How many loops are around each block.
    depths: FxHashMap<Label, usize>,
    guards: Vec<(ValueId, bool)>,
    counters: Vec<ValueId>,
}

impl<'a> Versions<'a> {
    pub fn of(first: ValueId) -> Self {
        let all = FxHashSet::from_iter([first]);
        Self {
            accesses: Vec::new(),
            all,
            newest: Some(first),
            blocks: FxHashMap::default(),
            depths: FxHashMap::default(),
            guards: Vec::new(),
            counters: Vec::new(),
        }
    }

    /// Follows the buffer that a `For` carries at this position through one iteration.
    pub fn carried(body: &'a Region, position: usize) -> Option<Self> {
        let mut versions = Self::of(body.params[position + 1]);
        versions.iteration(body, Some(position))?;
        Some(versions)
    }

    pub fn step(&mut self, instruction: &'a Instruction) -> Option<()> {
        let results = &instruction.results;
        match &instruction.op {
            Op::Load { buffer, at } => self.touch(instruction, *buffer, Some(at), false),
            Op::Store { buffer, at, .. } => self.touch(instruction, *buffer, Some(at), true),
            Op::Paste { buffer, piece, .. } => {
                self.touch(instruction, piece.buffer, None, false)?;
                self.touch(instruction, *buffer, None, true)
            }
            Op::Barrier { buffers, .. } => {
                if let Some(position) = self.find(buffers)? {
                    self.advance(results[position]);
                }
                Some(())
            }
            Op::For(counted) => {
                let position = self.find(&counted.initial)?;
                position.inspect(|&position| self.advance(counted.body.params[position + 1]));
                self.counters.push(counted.body.params[0]);
                self.iteration(&counted.body, position)?;
                self.counters.pop();
                position.inspect(|&position| self.advance(results[position]));
                Some(())
            }
            Op::Loop { initial, body } => {
                let position = self.find(initial)?;
                position.inspect(|&position| self.advance(body.params[position]));
                self.iteration(body, position)
            }
            Op::Generate { body, .. } => self.iteration(body, None),
            Op::If { condition, then, otherwise, .. } => {
                let mut arrivals = Vec::new();
                for (arm, holds) in [(then, true), (otherwise, false)] {
                    self.guards.push((*condition, holds));
                    arrivals.extend(self.region(arm)?);
                    self.guards.pop();
                }
                self.join(arrivals, results)
            }
            Op::Block { label, body } => {
                self.blocks.insert(*label, Vec::new());
                self.depths.insert(*label, self.counters.len());
                let end = self.region(body)?;
                let mut arrivals = self.blocks.remove(label)?;
                arrivals.extend(end);
                self.join(arrivals, results)
            }
            other => {
                let mut used = false;
                other.for_each_operand(|value| used |= self.all.contains(value));
                other
                    .regions()
                    .for_each(|region| region.for_each_use(&mut |value| used |= self.all.contains(&value)));
                (!used).then_some(())
            }
        }
    }

    fn advance(&mut self, version: ValueId) {
        self.all.insert(version);
        self.newest = Some(version);
    }

    fn touch(
        &mut self,
        by: &'a Instruction,
        buffer: ValueId,
        at: Option<&'a Position>,
        stores: bool,
    ) -> Option<()> {
        if self.find(&[buffer])?.is_some() {
            let conditional = !self.guards.is_empty() || self.blocks.values().any(|exits| !exits.is_empty());
            self.accesses.push(Access {
                at,
                stores,
                conditional,
                guards: self.guards.clone(),
                counters: self.counters.clone(),
                origin: by.origin.as_ref(),
            });
            if stores {
                self.advance(by.results[0]);
            }
        }
        Some(())
    }

    /// The position of the buffer among `values`, if it is there.
    pub fn find(&self, values: &[ValueId]) -> Option<Option<usize>> {
        let mut found = (0..values.len()).filter(|&position| self.all.contains(&values[position]));
        match (found.next(), found.next()) {
            (None, _) => Some(None),
            (Some(position), None) if Some(values[position]) == self.newest => Some(Some(position)),
            _ => None,
        }
    }

    /// Leaves `newest` as it was, and tells how the region yields, if it does.
    fn region(&mut self, region: &'a Region) -> Option<Option<Arrival>> {
        let entry = self.newest;
        region.instructions.iter().try_for_each(|instruction| self.step(instruction))?;
        let arrival = Arrival { newest: self.newest, position: self.find(region.end.values())? };
        self.newest = entry;
        match &region.end {
            Terminator::Yield(_) => return Some(Some(arrival)),
            Terminator::Exit { label, .. } => match self.blocks.get_mut(label) {
                Some(arrivals) => {
                    arrivals.push(arrival);
                    let ended = &self.counters[self.depths[label]..];
                    for access in &mut self.accesses {
                        access.conditional |= access.counters.iter().any(|counter| ended.contains(counter));
                    }
                }
                None if arrival.position.is_some() => return None,
                None => {}
            },
            Terminator::Unreachable => {}
        }
        Some(None)
    }

    fn iteration(&mut self, body: &'a Region, position: Option<usize>) -> Option<()> {
        let Some(arrival) = self.region(body)? else { return Some(()) };
        let is_intact = position.is_some() || arrival.newest == self.newest;
        (arrival.position == position && is_intact).then_some(())
    }

    fn join(&mut self, arrivals: Vec<Arrival>, results: &[ValueId]) -> Option<()> {
        let position = arrivals.first().and_then(|arrival| arrival.position);
        if arrivals.iter().any(|arrival| arrival.position != position) {
            return None;
        }
        match position {
            Some(position) => self.advance(results[position]),
            None if arrivals.iter().any(|arrival| arrival.newest != self.newest) => self.newest = None,
            None => {}
        }
        Some(())
    }
}
