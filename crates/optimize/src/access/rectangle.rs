//! Recognises a loop nest that stores once to each element of a rectangular part of an array.

use fauve_ir::{For, Op, Position, Region, Terminator, ValueId};

use super::Definitions;
use crate::effects::exits;

pub(crate) struct Rectangle<'a> {
    /// Of the innermost loop, which holds the store.
    pub body: &'a Region,
    pub at: &'a Position,
    pub value: ValueId,
    /// Outermost first.
    pub loops: Vec<&'a For>,
}

impl<'a> Rectangle<'a> {
    /// Each loop carries the buffer alone, has a fixed count, and moves one subscript by a constant step.
    pub fn stored_by(definitions: &Definitions, outermost: &'a For) -> Option<Self> {
        let mut loops = vec![outermost];
        loop {
            let body = &loops.last()?.body;
            let (&[_, carried], Terminator::Yield(next)) = (&body.params[..], &body.end) else { return None };
            match &body.instructions.iter().rev().find(|instruction| instruction.results == *next)?.op {
                Op::For(inner) if inner.initial == [carried] => loops.push(inner),
                Op::Store { buffer, at, value } if *buffer == carried => {
                    let rectangle = Self { body, at, value: *value, loops };
                    return rectangle.is_regular(definitions).then_some(rectangle);
                }
                _ => return None,
            }
        }
    }

    pub fn counters(&self) -> impl Iterator<Item = ValueId> {
        self.loops.iter().map(|counted| counted.body.params[0])
    }

    fn is_regular(&self, definitions: &Definitions) -> bool {
        let first = self.loops[0].body.params[0];
        let mut unused: Vec<ValueId> = self.counters().collect();
        let mut fixed = self.loops.iter().map(|counted| &counted.count).chain(&self.at.extents);
        let mut is_regular_axis = |&subscript: &ValueId| {
            let mut rest = definitions.polynomial(subscript);
            if let Some(position) =
                unused.iter().position(|&counter| rest.atoms().any(|atom| atom == counter))
            {
                let slope;
                (slope, rest) = rest.split(unused.remove(position));
                if slope.as_constant().is_none() {
                    return false;
                }
            }
            definitions.is_invariant(&rest, first)
        };
        fixed.all(|&value| definitions.precedes(value, first))
            && self.at.subscripts.iter().all(&mut is_regular_axis)
            && unused.is_empty()
            && !exits(&self.loops[0].body)
    }

    /// Whether the nest reads what the buffer held.
    pub fn reads_buffer(&self) -> bool {
        let mut versions = Vec::new();
        for counted in &self.loops {
            versions.extend([counted.body.params[1], counted.body.end.values()[0]]);
        }
        let mut uses = 0;
        self.loops[0].body.for_each_use(&mut |value| uses += usize::from(versions.contains(&value)));
        uses > versions.len()
    }
}
