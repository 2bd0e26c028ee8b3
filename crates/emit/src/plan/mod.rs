//! The decisions that are made about a function before any of it is printed.

mod calls;
mod folding;
mod hints;
mod homes;
mod merges;
mod stack;

use fauve_ir::{Function, Instruction, Module, Op, Position, ValueId};

pub use calls::{Calls, Summary};
pub use folding::Folding;
pub use homes::{Holding, Homes};
pub use stack::Stack;

use merges::Merges;

pub struct Plan<'a> {
    pub folding: Folding<'a>,
    pub homes: Homes,
}

impl<'a> Plan<'a> {
    /// `outputs` are the values, defined outside the body, that what it yields is assigned to.
    pub fn new(
        function: &'a Function,
        module: Option<&Module>,
        stack: &Stack,
        outputs: &[ValueId],
    ) -> Plan<'a> {
        let merges = Merges::of(function, outputs);
        let folding = Folding::of(function, module, stack, &merges, outputs);
        let mut homes = Homes::of(function, stack, &folding, &merges, outputs);
        homes.suggest_names(hints::hints(function, module));
        Plan { folding, homes }
    }
}

/// The subscripts of a position up to the last that is not zero, and the extents between them.
pub fn significant<'a>(function: &Function, at: &'a Position) -> (&'a [ValueId], &'a [ValueId]) {
    let count = at
        .subscripts
        .iter()
        .rposition(|&subscript| function.whole(subscript) != Some(0))
        .map_or(0, |last| last + 1);
    (&at.subscripts[..count], &at.extents[..count.saturating_sub(1)])
}

/// The operands that appear in the instruction's C, apart from those that it moves into a loop.
fn printed_operands(function: &Function, instruction: &Instruction) -> Vec<ValueId> {
    let element = |buffer: &ValueId, at| {
        let (subscripts, extents) = significant(function, at);
        [&[*buffer], subscripts, extents].concat()
    };
    match &instruction.op {
        Op::Load { buffer, at } => element(buffer, at),
        Op::Store { buffer, at, value } => [element(buffer, at), vec![*value]].concat(),
        Op::For(counted) => vec![counted.count],
        Op::Loop { .. } => Vec::new(),
        op => {
            let mut operands = Vec::new();
            op.for_each_operand(|&operand| operands.push(operand));
            operands
        }
    }
}

/// Sets of values that can be joined.
#[derive(Default)]
struct Partition(rustc_hash::FxHashMap<ValueId, ValueId>);

impl Partition {
    /// The least value of the set.
    fn find(&mut self, value: ValueId) -> ValueId {
        let mut root = value;
        while let Some(&parent) = self.0.get(&root) {
            root = parent;
        }
        let mut next = value;
        while next != root {
            next = self.0.insert(next, root).unwrap_or(root);
        }
        root
    }

    fn join(&mut self, a: ValueId, b: ValueId) -> ValueId {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            self.0.insert(a.max(b), a.min(b));
        }
        a.min(b)
    }
}
