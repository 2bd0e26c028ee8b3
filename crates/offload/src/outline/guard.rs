//! Keeps the accesses of a cooperative kernel inside their arrays after a check has failed.
//!
//!     x(i, j)   =>   ok = i within m && j within n; x(ok ? i : 0, ok ? j : 0)
//!
//! A worker that failed cannot stop, as the others would wait for it at the next barrier. What it then
//! computes is never seen. Every array on a device has room for one element.

use fauve_ir::{Binary, Builder, Function, Op, Position};

use crate::code::{edit, for_each_region_mut, region_contains, snippet};

pub fn guard_accesses(function: &mut Function) {
    if !region_contains(&function.body, &|op| matches!(op, Op::Check { .. })) {
        return;
    }
    // Limits that were learnt from a check no longer hold.
    function.values.values_mut().for_each(|info| info.bounds = None);
    edit(function, |builder, body| {
        for_each_region_mut(body, &mut |region| {
            for mut instruction in std::mem::take(&mut region.instructions) {
                if let Op::Load { at, .. } | Op::Store { at, .. } = &mut instruction.op {
                    builder.origin = instruction.origin.clone();
                    region.instructions.extend(snippet(builder, |builder| confine(builder, at)).0);
                }
                region.instructions.push(instruction);
            }
        })
    });
}

fn confine(builder: &mut Builder, at: &mut Position) {
    let mut is_inside = builder.bool(true);
    for (&subscript, &extent) in at.subscripts.iter().zip(&at.extents) {
        let is_within = builder.binary(Binary::Within, subscript, extent);
        is_inside = builder.binary(Binary::And, is_inside, is_within);
    }
    let zero = builder.index(0);
    for subscript in &mut at.subscripts {
        *subscript = builder.select(is_inside, *subscript, zero);
    }
}
