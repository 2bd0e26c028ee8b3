//! Which elements of which buffers a piece of code touches: the analyses that the array passes share.

pub(crate) mod cost;
mod coverage;
mod definitions;
mod lengths;
mod polynomial;
mod rectangle;
mod versions;

pub(crate) use coverage::is_assigned_before_use;
pub(crate) use definitions::Definitions;
pub(crate) use lengths::{Lengths, certain_lengths};
pub(crate) use polynomial::Polynomial;
pub(crate) use rectangle::Rectangle;
pub(crate) use versions::{Access, Versions};

use std::collections::BTreeSet;

use fauve_ir::{Function, Region, ValueId};

pub(crate) fn free_values(function: &Function, body: &Region) -> Vec<ValueId> {
    let mut free = BTreeSet::new();
    body.for_each_use(&mut |value| free.extend(function.constant(value).is_none().then_some(value)));
    body.walk(&mut |instruction| {
        let params = instruction.op.regions().flat_map(|region| &region.params);
        instruction.results.iter().chain(params).for_each(|value| _ = free.remove(value));
    });
    free.into_iter().collect()
}
