//! Runs a group of iterations of a parallel loop in step, by moving the loop over them inwards.
//!
//!     for i { a; for k { b }; c }   =>   for group { for i { a }  for k { for i { b } }  for i { c } }
//!
//! A value that passes from one of the new loops to another gets an array with an element for each item.
//! This is how a processor honours the barriers of a work-group, and how a loop around a recurrence or a
//! walk across columns comes to use SIMD.

mod breaks;
mod clock;
mod emit;
mod items;
mod masked;
mod phases;
mod strips;
mod values;
mod work_groups;

pub(crate) use breaks::expose_breaks;
pub(crate) use strips::vectorize_outer_loops;
pub(crate) use work_groups::split_at_barriers;

use fauve_ir::{For, Instruction, ValueId};

/// Directly nested parallel loops whose iterations are taken a group at a time.
struct Group<'a> {
    /// Outermost first, each with the group's size along it.
    levels: Vec<(&'a For, i64)>,
    /// Whether an instruction that has regions stays outside the loops over the items.
    is_shared: Box<dyn Fn(&Instruction) -> bool + 'a>,
    /// Whether each call of the maths library ends a phase, so that the calls of several items overlap.
    cuts_after_calls: bool,
    /// Whether a short group is filled up with copies of its first item where that cannot show. The loops over
    /// the items then have a constant length, and the C compiler keeps their values in registers.
    pads: bool,
}

/// An array that is alive between two phases, but whose size is not a constant.
struct UnsizedArray(ValueId);
