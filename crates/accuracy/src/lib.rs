//! Runs a MATLAB function and its implementations on the same inputs: `verify`, `quantize` and `--args-from`.

mod calls;
mod plot;
mod quantize;
mod subject;
mod verify;

pub use calls::Calls;
pub use quantize::{Proposal, Variable, quantize};
pub use subject::Subject;
pub use verify::{Difference, Reference, default_tolerance, verify};
