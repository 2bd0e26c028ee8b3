//! The memory that a kernel's buffers live in.
//!
//! A temporary array of a small, constant length is private to its worker. Any other lies in scratch memory
//! that the launch provides, with the workers' elements interleaved so that their accesses coalesce.

use cranelift_entity::{PrimaryMap, entity_impl};
use fauve_ir::{Binary, Builder, Kernel, Op, Position, ValueId};
use rustc_hash::FxHashSet;

use crate::code::{edit, for_each_region_mut, offset, product, snippet};

const MAX_PRIVATE_BYTES: i64 = 4096;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HomeId(u32);
entity_impl!(HomeId);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    /// A buffer of the host that the kernel only reads.
    Input(ValueId),
    /// Stored to by several workers, so it cannot be copied.
    Shared,
    Temporary,
}

/// One array of the kernel, which holds successive versions of buffers.
pub struct Home {
    pub space: Space,
    /// The kernel's name for it.
    pub buffer: ValueId,
    /// The kernel's name for its length, once something needs that.
    pub length: Option<ValueId>,
    /// A host value: how many elements its allocation may ask for.
    pub allocated: Option<ValueId>,
    /// The homes that are copied into this one, and which it must therefore be able to hold.
    pub sources: Vec<HomeId>,
}

pub type Homes = PrimaryMap<HomeId, Home>;

/// A host value: the most elements that a home ever holds.
pub fn capacity(builder: &mut Builder, homes: &Homes, home: HomeId) -> ValueId {
    let (mut pending, mut seen) = (vec![home], FxHashSet::from_iter([home]));
    let mut most = builder.index(0);
    while let Some(next) = pending.pop() {
        if let Some(allocated) = homes[next].allocated {
            most = builder.binary(Binary::Max, most, allocated);
        }
        pending.extend(homes[next].sources.iter().filter(|&&source| seen.insert(source)));
    }
    most
}

/// Makes a temporary private if it can be. If not, it becomes scratch, and this returns true.
pub fn place_temporary(kernel: &mut Kernel, buffer: ValueId, length: Option<i64>) -> bool {
    let most = MAX_PRIVATE_BYTES / kernel.function.scalar_of(buffer).bytes() as i64;
    let private_length = length.filter(|&length| length <= most);
    match private_length {
        Some(length) => kernel.private.push((buffer, length.max(1))),
        None => kernel.scratch.push(buffer),
    }
    private_length.is_none()
}

/// Gives each access to scratch memory the worker as its first subscript. The elements of a buffer in `shared`
/// are dealt out among the `lanes` workers of a team.
pub fn interleave_scratch(kernel: &mut Kernel, shared: &[ValueId], lanes: i64) {
    let Kernel { function, scratch, worker, workers, .. } = kernel;
    let dealt_out = |builder: &mut Builder, at: &Position| {
        let (element, lanes) = (offset(builder, at), builder.index(lanes));
        let [own_lane, lane] = [*worker, element].map(|number| builder.binary(Binary::Mod, number, lanes));
        let leader = builder.binary(Binary::Sub, *worker, own_lane);
        let subscripts =
            vec![builder.binary(Binary::Add, leader, lane), builder.binary(Binary::Div, element, lanes)];
        Position { subscripts, extents: vec![*workers, product(builder, &at.extents)] }
    };
    edit(function, |builder, body| {
        for_each_region_mut(body, &mut |region| {
            for mut instruction in std::mem::take(&mut region.instructions) {
                match &mut instruction.op {
                    Op::Load { buffer, at } | Op::Store { buffer, at, .. } if shared.contains(buffer) => {
                        let (code, position) = snippet(builder, |builder| dealt_out(builder, at));
                        region.instructions.extend(code);
                        *at = position;
                    }
                    Op::Load { buffer, at } | Op::Store { buffer, at, .. } if scratch.contains(buffer) => {
                        at.subscripts.insert(0, *worker);
                        at.extents.insert(0, *workers);
                    }
                    _ => {}
                }
                region.instructions.push(instruction);
            }
        })
    });
}
