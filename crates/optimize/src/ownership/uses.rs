//! What each operation does with its counted operands.

use cranelift_entity::SecondaryMap;
use fauve_ir::{Argument, Function, FunctionId, Instruction, Op, Passing, Region, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

/// How each parameter of each function is passed.
pub type Signatures = SecondaryMap<FunctionId, Vec<Passing>>;

/// How `op` takes each operand, in the order of `Op::for_each_operand`. Ignore the entries of numbers.
pub fn operands(op: &Op, signatures: &Signatures) -> Vec<(ValueId, Passing)> {
    let mut operands = Vec::new();
    op.for_each_operand(|value| operands.push((*value, passing(op, value, operands.len(), signatures))));
    operands
}

fn passing(op: &Op, operand: &ValueId, position: usize, signatures: &Signatures) -> Passing {
    match op {
        Op::Call { function, .. } => signatures[*function][position],
        Op::Service(service) => {
            // One value may be several arguments, so the operand is found by its place.
            let is_operand = |argument: &Argument| matches!(argument, Argument::Consumed(value) if std::ptr::eq(value, operand));
            if service.arguments.iter().any(is_operand) { Passing::Consumed } else { Passing::Borrowed }
        }
        Op::Launch(launch) if launch.updated.as_ptr_range().contains(&std::ptr::from_ref(operand)) => {
            Passing::Consumed
        }
        Op::Paste { .. } if position > 0 => Passing::Borrowed,
        Op::Load { .. } => Passing::Viewed,
        Op::Store { .. }
        | Op::Paste { .. }
        | Op::Resize { .. }
        | Op::Pack(_)
        | Op::SlotStore(..)
        | Op::Loop { .. }
        | Op::For(_)
        | Op::Barrier { .. }
        | Op::Release(_)
        | Op::Unique(_) => Passing::Consumed,
        _ => Passing::Borrowed,
    }
}

/// The box or buffer that holds the reference which `instruction` reads, and that reference.
pub fn extraction(function: &Function, instruction: &Instruction) -> Option<(ValueId, ValueId)> {
    match instruction.op {
        Op::Load { buffer: parent, .. } | Op::Inspect(parent, _) => {
            let part = instruction.results[0];
            function.type_of(part).is_counted().then_some((parent, part))
        }
        _ => None,
    }
}

/// The uses of a function's counted values, regardless of where they are.
#[derive(Default)]
pub struct Uses {
    /// Consumed, or holding something that is extracted and then consumed.
    pub taken: FxHashSet<ValueId>,
    /// Lent to something that may keep a reference.
    pub borrowed: FxHashSet<ValueId>,
    /// What each extracted reference was read from.
    pub parents: FxHashMap<ValueId, ValueId>,
}

impl Uses {
    pub fn of(function: &Function, signatures: &Signatures) -> Uses {
        let mut uses = Uses::default();
        uses.collect(function, &function.body, signatures);
        uses
    }

    fn collect(&mut self, function: &Function, region: &Region, signatures: &Signatures) {
        for instruction in &region.instructions {
            if let Some((parent, part)) = extraction(function, instruction) {
                self.parents.insert(part, parent);
            }
            for (value, passing) in operands(&instruction.op, signatures) {
                self.record(function, value, passing);
            }
            instruction.op.regions().for_each(|inner| self.collect(function, inner, signatures));
        }
        region.end.values().iter().for_each(|&value| self.record(function, value, Passing::Consumed));
    }

    fn record(&mut self, function: &Function, value: ValueId, passing: Passing) {
        match passing {
            _ if !function.type_of(value).is_counted() => {}
            Passing::Viewed => {}
            Passing::Borrowed => _ = self.borrowed.insert(value),
            Passing::Consumed => {
                let mut next = Some(value);
                while let Some(value) = next.filter(|&value| self.taken.insert(value)) {
                    next = self.parents.get(&value).copied();
                }
            }
        }
    }
}
