//! Passes that reshape loop nests once arrays are loops.

mod edges;
mod overwrite;
mod products;
mod promote;
mod unflatten;
mod words;

pub(crate) use edges::peel_edges;
pub(crate) use overwrite::spare_overwritten_copies;
pub(crate) use products::recognize_products;
pub(crate) use promote::promote_elements;
pub(crate) use unflatten::unflatten;
pub(crate) use words::pack_bytes;

use fauve_ir::{Function, Instruction};

/// Whether a pass has anything to do in a function, which is cheaper to find out than to rebuild it.
pub(crate) fn any_instruction<'a>(function: &'a Function, test: impl Fn(&'a Instruction) -> bool) -> bool {
    let mut found = false;
    function.body.walk(&mut |instruction| found = found || test(instruction));
    found
}
