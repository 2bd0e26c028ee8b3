//! Finds the buffers of a function that may have a copy on the device.

use fauve_ir::{Function, Op, Region, Scalar, Storage, ValueId};
use rustc_hash::FxHashSet;

use super::is_device_work;
use crate::code::for_each_region_mut;
use crate::flow::Flow;

pub struct Exposure {
    pub flow: Flow,
    /// Buffers that the host makes, constants too, whose versions are never handed to anything that could launch.
    sheltered: FxHashSet<ValueId>,
    /// Buffers of which the device may get a version, and so may be the first to fill.
    pub filled_on_device: FxHashSet<ValueId>,
}

impl Exposure {
    /// Also moves to the heap any array of the stack that a kernel uses.
    pub fn of(function: &Function, body: &mut Region) -> Exposure {
        let flow = Flow::of(body);
        let (mut sheltered, mut handed_on) = (FxHashSet::default(), FxHashSet::default());
        let mut filled_on_device = FxHashSet::default();
        body.walk(&mut |instruction| {
            let op = &instruction.op;
            match op {
                Op::Allocate { .. } | Op::Pack(_) => sheltered.extend(&instruction.results),
                _ if is_device_work(op) => {
                    op.for_each_operand(|&operand| filled_on_device.extend(flow.sources(operand)))
                }
                _ => {}
            }
            if is_device_work(op) || matches!(op, Op::Call { .. } | Op::SlotStore(..) | Op::Wrap(_)) {
                op.for_each_operand(|&operand| {
                    if function.type_of(operand).is_buffer() {
                        handed_on.extend(flow.sources(operand));
                    }
                });
            }
        });
        sheltered.extend(
            function.values.iter().filter(|(_, info)| info.constant.is_some()).map(|(value, _)| value),
        );
        sheltered.retain(|buffer| !handed_on.contains(buffer));
        for_each_region_mut(body, &mut |region| {
            for instruction in &mut region.instructions {
                if let Op::Allocate { storage, .. } = &mut instruction.op
                    && handed_on.contains(&instruction.results[0])
                {
                    *storage = Storage::Heap;
                }
            }
        });
        Exposure { flow, sheltered, filled_on_device }
    }

    pub fn may_be_on_device(&self, function: &Function, value: ValueId) -> bool {
        let ty = function.type_of(value);
        let is_exposed = |source: &ValueId| !self.sheltered.contains(source);
        let is_numbers = ty.is_buffer() && ty.scalar() != Scalar::Box && function.constant(value).is_none();
        is_numbers && self.flow.sources(value).iter().any(is_exposed)
    }
}
