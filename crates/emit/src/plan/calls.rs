//! What the call graph says about each function: whether it recurses, can fail, or needs the context.

use cranelift_entity::SecondaryMap;
use fauve_ir::{FunctionId, Instruction, Module, Op, Region, Scalar, SlotId, SlotRef};
use rustc_hash::FxHashSet;

use super::Stack;

#[derive(Clone, Default)]
pub struct Summary {
    pub can_fail: bool,
    pub needs_context: bool,
    /// It may be called many times: from a loop, by itself, or by such a function.
    pub is_hot: bool,
    pub stack: Stack,
    /// Every function that it may call, directly or not.
    reaches: FxHashSet<FunctionId>,
}

#[derive(Default)]
pub struct Calls {
    /// The functions that the entry point reaches, with callees before their callers.
    pub order: Vec<FunctionId>,
    pub summaries: SecondaryMap<FunctionId, Summary>,
    pub has_device: bool,
    pub no_heap: bool,
    /// The elements of each slot that is an array, and else zero.
    pub slot_lengths: SecondaryMap<SlotId, usize>,
}

impl Calls {
    pub fn of(module: &Module, no_heap: bool) -> Calls {
        let mut calls = Calls { no_heap, ..Calls::default() };
        calls.visit(module, module.entry.function, &mut FxHashSet::default());
        calls.settle(module, Calls::find_reach);
        for id in calls.order.clone() {
            calls.summaries[id].stack = Stack::of(module, id, &calls);
            calls.summaries[id].is_hot = calls.is_recursive(id, id);
        }
        if no_heap {
            calls.settle(module, Calls::find_slot_lengths);
        }
        calls.settle(module, Calls::find_effects);
        for id in calls.order.clone().into_iter().rev() {
            calls.heat(&module.functions[id].body, calls.summaries[id].is_hot);
        }
        calls
    }

    /// Whether a call from `caller` to `callee` may lead back to `caller`.
    pub fn is_recursive(&self, caller: FunctionId, callee: FunctionId) -> bool {
        self.summaries[callee].reaches.contains(&caller)
    }

    /// Whether a failure can leave this region of the function `id`.
    pub fn region_fails(&self, module: &Module, id: FunctionId, region: &Region) -> bool {
        region.instructions.iter().any(|instruction| match &instruction.op {
            Op::Try { body, handler } => {
                self.region_fails(module, id, body) && self.region_fails(module, id, handler)
            }
            op => {
                self.fails(module, id, instruction)
                    || op.regions().any(|inner| self.region_fails(module, id, inner))
            }
        })
    }

    /// Whether the instruction itself can fail.
    pub fn fails(&self, module: &Module, id: FunctionId, instruction: &Instruction) -> bool {
        match &instruction.op {
            Op::Allocate { .. } | Op::Pack(_) | Op::Unique(_) => {
                self.summaries[id].stack.length(instruction.results[0]).is_none()
            }
            Op::Paste { buffer, .. } => {
                self.has_device || module.functions[id].scalar_of(*buffer) == Scalar::Box
            }
            Op::Call { function, .. } => {
                let (callee, own) = (&self.summaries[*function], &self.summaries[id].stack);
                let moves_to_heap = |&position: &usize| own.length(instruction.results[position]).is_none();
                callee.can_fail
                    || self.is_recursive(id, *function)
                    || callee.stack.results.keys().any(moves_to_heap)
            }
            op => may_fail(op),
        }
    }

    fn visit(&mut self, module: &Module, id: FunctionId, seen: &mut FxHashSet<FunctionId>) {
        if seen.insert(id) {
            module.functions[id].body.walk(&mut |instruction| match instruction.op {
                Op::Call { function, .. } => {
                    self.summaries[id].reaches.insert(function);
                    self.visit(module, function, seen);
                }
                Op::Launch(_) => self.has_device = true,
                _ => {}
            });
            self.order.push(id);
        }
    }

    /// Repeats `update` on every function until it reports no change.
    fn settle(&mut self, module: &Module, update: fn(&mut Calls, &Module, FunctionId) -> bool) {
        let order = self.order.clone();
        while order.iter().filter(|&&id| update(self, module, id)).count() > 0 {}
    }

    fn find_reach(&mut self, _: &Module, id: FunctionId) -> bool {
        let known = &self.summaries[id].reaches;
        let further = known.iter().flat_map(|&callee| &self.summaries[callee].reaches);
        let new: Vec<FunctionId> = further.filter(|callee| !known.contains(callee)).copied().collect();
        self.summaries[id].reaches.extend(&new);
        !new.is_empty()
    }

    /// A slot holds the longest array that is stored in it, and so must each array that is loaded from it.
    fn find_slot_lengths(&mut self, module: &Module, id: FunctionId) -> bool {
        let (function, stack, mut changed) = (&module.functions[id], Stack::of(module, id, self), false);
        function.body.walk(&mut |instruction| {
            let (slot, value) = match instruction.op {
                Op::SlotStore(SlotRef::Module(slot), value) => (slot, value),
                Op::SlotLoad(SlotRef::Module(slot)) => (slot, instruction.results[0]),
                _ => return,
            };
            let length = match function.constant(value) {
                Some(fauve_ir::Constant::Table(elements)) => elements.len(),
                _ => stack.length(value).unwrap_or(function.type_of(value).is_buffer().into()),
            };
            changed |= length > self.slot_lengths[slot];
            self.slot_lengths[slot] = length.max(self.slot_lengths[slot]);
        });
        self.summaries[id].stack = stack;
        changed
    }

    fn find_effects(&mut self, module: &Module, id: FunctionId) -> bool {
        let body = &module.functions[id].body;
        let can_fail = self.region_fails(module, id, body);
        let mut needs_context = false;
        body.walk(&mut |instruction| {
            needs_context |= match instruction.op {
                Op::Service(ref service) if service.external_name().is_some() => false,
                Op::Service(_) | Op::SlotLoad(SlotRef::Module(_)) | Op::SlotStore(SlotRef::Module(_), _) => {
                    true
                }
                Op::Call { function, .. } if self.summaries[function].needs_context => true,
                _ => self.fails(module, id, instruction),
            }
        });
        let summary = &mut self.summaries[id];
        let changed = (summary.can_fail, summary.needs_context) != (can_fail, needs_context);
        (summary.can_fail, summary.needs_context) = (can_fail, needs_context);
        changed
    }

    fn heat(&mut self, region: &Region, is_hot: bool) {
        for Instruction { op, .. } in &region.instructions {
            if let Op::Call { function, .. } = op {
                self.summaries[*function].is_hot |= is_hot;
            }
            op.regions().for_each(|inner| self.heat(inner, is_hot || op.carried().is_some()));
        }
    }
}

/// Whether an operation of this kind ever fails, apart from what its regions do.
pub(super) fn may_fail(op: &Op) -> bool {
    match op {
        Op::Service(service) => service.can_fail,
        Op::Check { .. } | Op::Call { .. } | Op::Launch(_) | Op::Product { .. } | Op::Wrap(_) => true,
        Op::Allocate { .. } | Op::Pack(_) | Op::Unique(_) | Op::Resize { .. } | Op::Paste { .. } => true,
        _ => false,
    }
}
