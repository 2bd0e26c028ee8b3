//! Finds where a program makes GPU arrays. The runtime marks those, and what kernels compute from them.

use fauve_ir::{Module, Op, Region, ValueId};
use rustc_hash::FxHashSet;

use crate::code::{device_call_name, region_contains};

fn makes_one(op: &Op) -> bool {
    matches!(device_call_name(op), Some("mark" | "result"))
}

pub fn are_used(module: &Module) -> bool {
    module.functions.values().any(|function| region_contains(&function.body, &makes_one))
}

/// The buffers from which GPU arrays are made.
pub fn sent_to_device(body: &Region) -> FxHashSet<ValueId> {
    let mut sent = FxHashSet::default();
    body.walk(&mut |instruction| {
        if makes_one(&instruction.op) {
            instruction.op.for_each_operand(|&buffer| sent.extend([buffer]));
        }
    });
    sent
}
