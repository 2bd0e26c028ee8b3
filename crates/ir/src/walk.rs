//! The operands and regions of each operation, for passes that treat all alike.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Argument, Instruction, Op, Operand, Region, Terminator, ValueId};

/// One body for the shared and the mutable walk, so that they cannot drift apart.
macro_rules! walks {
    ($operands:ident, $regions:ident, $iter:ident $(, $mutable:tt)?) => {
        impl Op {
            /// Visits the operands, but not those of nested regions.
            pub fn $operands(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? ValueId)) {
                let visit = &mut visit;
                macro_rules! view {
                    ($view:expr) => {{
                        visit(&$($mutable)? $view.data);
                        $view.extents.$iter().chain($view.label.$iter()).for_each(&mut *visit);
                    }};
                }
                match self {
                    Op::Unary(_, value)
                    | Op::Convert(value)
                    | Op::Reinterpret(value)
                    | Op::Truncate(value)
                    | Op::SlotStore(_, value)
                    | Op::Inspect(value, _)
                    | Op::Retain(value)
                    | Op::Release(value)
                    | Op::Unique(value)
                    | Op::If { condition: value, .. } => visit(value),
                    Op::Binary(_, left, right) => [left, right].into_iter().for_each(visit),
                    Op::Select { condition: a, if_true: b, if_false: c }
                    | Op::RangeCount { start: a, step: b, stop: c } => [a, b, c].into_iter().for_each(visit),
                    Op::Load { buffer, at } => {
                        visit(buffer);
                        at.subscripts.$iter().chain(at.extents.$iter()).for_each(visit);
                    }
                    Op::Store { buffer, at, value } => {
                        visit(buffer);
                        at.subscripts.$iter().chain(at.extents.$iter()).chain([value]).for_each(visit);
                    }
                    Op::Pack(values)
                    | Op::Allocate { extents: values, .. }
                    | Op::Generate { extents: values, .. }
                    | Op::Loop { initial: values, .. }
                    | Op::Call { arguments: values, .. }
                    | Op::Barrier { buffers: values, .. } => values.$iter().for_each(visit),
                    Op::Resize { buffer, from, to } => {
                        [buffer].into_iter().chain(from.$iter()).chain(to.$iter()).for_each(visit)
                    }
                    Op::Paste { buffer, extents, offset, piece, .. } => {
                        [buffer, offset].into_iter().chain(extents.$iter()).for_each(&mut *visit);
                        visit(&$($mutable)? piece.buffer);
                        visit(&$($mutable)? piece.length);
                    }
                    Op::Concatenate { extents, pieces, .. } => {
                        extents.$iter().for_each(&mut *visit);
                        for piece in pieces {
                            visit(&$($mutable)? piece.buffer);
                            visit(&$($mutable)? piece.length);
                        }
                    }
                    Op::Product { left, right, rows, inner, columns, .. } => {
                        [left, right, rows, inner, columns].into_iter().for_each(visit)
                    }
                    Op::For(counted) => {
                        visit(&$($mutable)? counted.count);
                        counted.initial.$iter().for_each(visit);
                    }
                    Op::Check { condition, fault } => {
                        [condition].into_iter().chain(fault.arguments.$iter()).for_each(visit)
                    }
                    Op::Launch(launch) => {
                        launch.counts.$iter().chain(launch.arguments.$iter()).for_each(&mut *visit);
                        launch.updated.$iter().chain(launch.scratch.$iter()).for_each(visit);
                    }
                    Op::Wrap(view) => view!(view),
                    Op::Service(service) => {
                        for argument in service.arguments.$iter() {
                            match argument {
                                Argument::Plain(value) | Argument::Consumed(value) => visit(value),
                                Argument::Values(operands) => {
                                    for operand in operands {
                                        match operand {
                                            Operand::Boxed(value) => visit(value),
                                            Operand::View(view) => view!(view),
                                        }
                                    }
                                }
                            }
                        }
                    }
                    Op::Block { .. } | Op::Try { .. } | Op::SlotLoad(_) | Op::Comment { .. } => {}
                }
            }

            pub fn $regions(&$($mutable)? self) -> impl Iterator<Item = &$($mutable)? Region> {
                let regions = match self {
                    Op::If { then: first, otherwise: second, .. } | Op::Try { body: first, handler: second } => {
                        [Some(first), Some(second)]
                    }
                    Op::Generate { body, .. } | Op::Block { body, .. } | Op::Loop { body, .. } => [Some(body), None],
                    Op::For(counted) => [Some(&$($mutable)? counted.body), None],
                    _ => [None, None],
                };
                regions.into_iter().flatten()
            }
        }
    };
}

walks!(for_each_operand, regions, iter);
walks!(for_each_operand_mut, regions_mut, iter_mut, mut);

impl Op {
    /// The initial values of a loop, and the parameters of its body that carry them.
    pub fn carried(&self) -> Option<(&[ValueId], &[ValueId])> {
        match self {
            Op::Loop { initial, body } => Some((initial, &body.params)),
            Op::For(counted) => Some((&counted.initial, &counted.body.params[1..])),
            _ => None,
        }
    }
}

impl Terminator {
    pub fn values(&self) -> &[ValueId] {
        match self {
            Self::Yield(values) | Self::Exit { values, .. } => values,
            Self::Unreachable => &[],
        }
    }

    pub fn values_mut(&mut self) -> &mut [ValueId] {
        match self {
            Self::Yield(values) | Self::Exit { values, .. } => values,
            Self::Unreachable => &mut [],
        }
    }
}

impl Region {
    /// Whether control goes on after the operation that owns the region.
    pub fn yields(&self) -> bool {
        matches!(self.end, Terminator::Yield(_))
    }

    /// Visits every instruction at any depth, each before those of its regions.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Instruction)) {
        for instruction in &self.instructions {
            visit(instruction);
            instruction.op.regions().for_each(|region| region.walk(visit));
        }
    }

    /// As `walk`, for changing the instructions.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Instruction)) {
        for instruction in &mut self.instructions {
            visit(instruction);
            instruction.op.regions_mut().for_each(|region| region.walk_mut(visit));
        }
    }

    /// Visits every use of a value at any depth, terminators included.
    pub fn for_each_use(&self, visit: &mut impl FnMut(ValueId)) {
        self.instructions.iter().for_each(|instruction| instruction.op.for_each_use(visit));
        self.end.values().iter().for_each(|&value| visit(value));
    }

    /// As `for_each_use`, for changing the values.
    pub fn for_each_use_mut(&mut self, visit: &mut impl FnMut(&mut ValueId)) {
        for instruction in &mut self.instructions {
            instruction.op.for_each_operand_mut(&mut *visit);
            instruction.op.regions_mut().for_each(|region| region.for_each_use_mut(visit));
        }
        self.end.values_mut().iter_mut().for_each(visit);
    }

    /// How often each value is used. One that is not used is absent.
    pub fn use_counts(&self) -> FxHashMap<ValueId, usize> {
        let mut counts = FxHashMap::default();
        self.for_each_use(&mut |value| *counts.entry(value).or_default() += 1);
        counts
    }

    /// Replaces the uses of values, at any depth.
    pub fn rename(&mut self, renamed: &FxHashMap<ValueId, ValueId>) {
        self.for_each_use_mut(&mut |value| *value = renamed.get(value).copied().unwrap_or(*value));
    }

    /// The parameters and results that it defines, at any depth.
    pub fn defined(&self) -> FxHashSet<ValueId> {
        let mut defined: FxHashSet<ValueId> = self.params.iter().copied().collect();
        self.walk(&mut |instruction| {
            defined.extend(&instruction.results);
            defined.extend(instruction.op.regions().flat_map(|inner| &inner.params));
        });
        defined
    }
}

impl Op {
    /// Visits the operands, and every use in its regions.
    pub fn for_each_use(&self, visit: &mut impl FnMut(ValueId)) {
        self.for_each_operand(|&value| visit(value));
        self.regions().for_each(|region| region.for_each_use(visit));
    }

    /// Leaves out those of nested regions.
    pub fn has_operand(&self, test: impl Fn(ValueId) -> bool) -> bool {
        let mut found = false;
        self.for_each_operand(|&operand| found |= test(operand));
        found
    }
}
