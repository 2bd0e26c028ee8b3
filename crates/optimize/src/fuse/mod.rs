//! Computes the elements of an array where they are read, so that the array is never stored.
//!
//!     t = generate n (i) { a[i] * b[i] }
//!     y = generate n (i) { t[i] + c[i] }     =>     y = generate n (i) { a[i] * b[i] + c[i] }
//!
//! Size checks are separate instructions by now, so they stay where they were, and each step keeps its own
//! rounding. Work is repeated only where that costs less than the memory traffic. Nothing moves across the
//! clock, or across an update of a buffer that it reads, and nothing that may fail moves across output.

mod explain;
mod in_place;
mod inline;
mod plan;
mod reshape;
mod rows;
mod siblings;
mod survey;
mod swap;

use fauve_ir::{Function, Module};

pub use self::explain::explain_stored_arrays;
pub(crate) use self::rows::{Reach, WIDEST_ROW};
use crate::access::Definitions;
use crate::effects::{Summaries, contains, is_loop};
use crate::rebuild::{Verbatim, rebuild};
use crate::scalar::dead::remove_dead_code;
use crate::scalar::invariants::hoist_invariants;

/// Each round fuses whole chains. Another is needed where one fusion leaves an array with a single reader.
const MOST_ROUNDS: usize = 24;

pub(crate) fn fuse(module: &mut Module, reach: Reach) {
    for _ in 0..MOST_ROUNDS {
        let summaries = Summaries::of(module);
        let functions = module.functions.values_mut().filter(|function| contains(&function.body, &is_loop));
        if !functions.fold(false, |changed, function| improve(function, &summaries, reach) | changed) {
            break;
        }
        remove_dead_code(module);
        hoist_invariants(module, true);
    }
}

/// Takes the first step that applies. The later ones give up chances of the earlier ones.
fn improve(function: &mut Function, summaries: &Summaries, reach: Reach) -> bool {
    let definitions = Definitions::of(function);
    let plan = plan::plan(function, &definitions, summaries);
    if !plan.loads.is_empty() {
        *function = inline::inline(function, &definitions, &plan);
    } else if siblings::merge(function, &definitions, summaries) || swap::swap_buffers(function, &definitions)
    {
        *function = rebuild(function, &mut Verbatim);
    } else if let Some(merged) = rows::merge(function, &definitions, summaries, reach) {
        *function = merged;
    } else {
        return false;
    }
    true
}
