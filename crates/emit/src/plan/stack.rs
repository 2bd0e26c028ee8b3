//! Chooses the buffers that become plain C arrays.
//!
//! A family of buffers (those that merge with, update or retain each other) qualifies if each is born small
//! and of a constant size, and none goes where a reference count is needed. Its members are then values
//! again: a second reference is a copy, and a release is nothing. A function returns one by filling an
//! array of its caller's.

use fauve_ir::{
    Argument, Constant, Function, FunctionId, Instruction, Module, Op, Passing, Scalar, SlotRef, Storage,
    ValueId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Calls, Merges, Partition};

/// Beyond this a copy costs more than an allocation.
const SMALL_BYTES: usize = 4096;
/// Larger frames would limit the depth of recursion.
const RECURSIVE_BYTES: usize = 256;

#[derive(Clone, Default)]
pub struct Stack {
    /// The length of each buffer that is an array.
    lengths: FxHashMap<ValueId, usize>,
    /// The same for the function's results, by position.
    pub results: FxHashMap<usize, usize>,
    /// Whether arrays whose lives do not overlap share their memory, whatever their names.
    pub is_shared: bool,
}

impl Stack {
    /// `calls` must know the stacks of the function's callees, unless they are recursive.
    pub fn of(module: &Module, id: FunctionId, calls: &Calls) -> Stack {
        let (function, is_recursive) = (&module.functions[id], calls.is_recursive(id, id));
        let mut survey =
            Survey { function, module, calls, is_recursive, sizes: Vec::new(), counted: Vec::new() };
        let returned = function.body.end.values();
        survey.counted.extend(&function.body.params);
        survey.counted.extend(
            returned.iter().filter(|_| !calls.no_heap && (is_recursive || id == module.entry.function)),
        );
        let Merges { mut moves, updates, .. } = Merges::of(function, &[]);
        moves.extend(updates);
        function.body.walk(&mut |instruction| match instruction.op {
            Op::Retain(buffer) => moves.push((buffer, instruction.results[0])),
            _ => survey.instruction(instruction),
        });

        if calls.no_heap {
            // An array that stays empty is never born.
            let buffers =
                function.values.iter().filter(|(_, info)| info.ty.is_buffer() && info.constant.is_none());
            survey.sizes.extend(buffers.map(|(buffer, _)| (buffer, 1)));
        }
        let mut families = Partition::default();
        for (source, target) in moves.into_iter().filter(|&(source, _)| function.type_of(source).is_buffer())
        {
            match function.constant(source) {
                None => _ = families.join(source, target),
                Some(Constant::Table(elements)) => survey.born(target, Some(elements.len()), Storage::Heap),
                Some(_) => {}
            }
        }
        let counted: FxHashSet<ValueId> = survey.counted.iter().map(|&value| families.find(value)).collect();
        let mut lengths = FxHashMap::default();
        for &(value, size) in &survey.sizes {
            let length = lengths.entry(families.find(value)).or_insert(1);
            *length = size.max(*length);
        }
        lengths.retain(|family, _| !counted.contains(family));
        let mut length = |value| lengths.get(&families.find(value)).copied();
        Stack {
            lengths: function.values.keys().filter_map(|value| Some((value, length(value)?))).collect(),
            is_shared: calls.no_heap,
            results: returned
                .iter()
                .enumerate()
                .filter_map(|(position, &value)| Some((position, length(value)?)))
                .collect(),
        }
    }

    pub fn length(&self, buffer: ValueId) -> Option<usize> {
        self.lengths.get(&buffer).copied()
    }
}

struct Survey<'a> {
    function: &'a Function,
    module: &'a Module,
    calls: &'a Calls,
    is_recursive: bool,
    sizes: Vec<(ValueId, usize)>,
    /// Values that need a reference count.
    counted: Vec<ValueId>,
}

impl Survey<'_> {
    fn instruction(&mut self, Instruction { results, op, .. }: &Instruction) {
        match op {
            Op::Allocate { extents, storage, .. } => {
                let times =
                    |size: usize, &extent| size.checked_mul(self.function.whole(extent)?.try_into().ok()?);
                self.born(results[0], extents.iter().try_fold(1, times), *storage)
            }
            Op::Pack(elements) => self.born(results[0], Some(elements.len()), Storage::Heap),
            // With a device, it needs the headers to find the current elements.
            Op::Paste { .. } if !self.calls.has_device => {}
            Op::Store { .. } | Op::Unique(_) | Op::Release(_) | Op::Load { .. } | Op::Wrap(_) => {}
            _ if op.regions().next().is_some() => {}
            Op::Call { function, arguments } => {
                let passing = arguments.iter().zip(&self.module.functions[*function].passing);
                self.counted.extend(
                    passing.filter(|(_, mode)| **mode != Passing::Viewed).map(|(argument, _)| argument),
                );
                let filled = &self.calls.summaries[*function].stack.results;
                for (position, &result) in results.iter().enumerate() {
                    self.born(result, filled.get(&position).copied(), Storage::Heap);
                }
            }
            Op::SlotLoad(SlotRef::Module(slot))
                if self.calls.no_heap && self.function.type_of(results[0]).is_buffer() =>
            {
                self.born(results[0], Some(self.calls.slot_lengths[*slot]), Storage::Stack)
            }
            Op::SlotStore(..) if self.calls.no_heap => {}
            Op::Service(service) if service.external_name().is_some() => {}
            Op::Service(service) => {
                self.counted.extend(results);
                self.counted.extend(service.arguments.iter().filter_map(|argument| match argument {
                    Argument::Plain(value) | Argument::Consumed(value) => Some(value),
                    Argument::Values(_) => None,
                }));
            }
            _ => {
                self.counted.extend(results);
                op.for_each_operand(|&operand| self.counted.push(operand));
            }
        }
    }

    fn born(&mut self, buffer: ValueId, length: Option<usize>, storage: Storage) {
        let element = self.function.scalar_of(buffer);
        let most_bytes = match storage {
            _ if self.calls.no_heap => usize::MAX,
            _ if self.is_recursive => RECURSIVE_BYTES,
            Storage::Stack => usize::MAX,
            Storage::Heap => SMALL_BYTES,
        };
        match length.filter(|&length| element != Scalar::Box && length <= most_bytes / element.bytes()) {
            Some(length) => self.sizes.push((buffer, length)),
            None => self.counted.push(buffer),
        }
    }
}
