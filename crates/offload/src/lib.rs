//! Moves parallel work to a device, and keeps each array where it is needed.
//!
//! Runs on loops, before ownership is explicit. `place` chooses the loops, and `outline` and `scatter` make
//! their kernels. Once the host's own loops are final, `residency` has it fetch whatever it is about to touch.

mod bounds;
mod choice;
mod code;
mod cost;
mod elements;
mod expand;
mod explain;
mod flow;
mod gpu_arrays;
mod outline;
mod place;
mod plan;
mod region;
mod residency;
mod scatter;

use fauve_ir::{Effect, Instruction, Module, sweep};
use fauve_optimize::Options;
use fauve_source::Diagnostic;

pub use explain::explain_refusals;
pub use region::offload_region;
pub use residency::track_residency;

/// Returns an error for each marked loop that cannot be a kernel.
pub fn offload(module: &mut Module, options: &Options) -> Vec<Diagnostic> {
    let mut findings = place::Findings::default();
    let has_gpu_arrays = gpu_arrays::are_used(module);
    for id in code::reachable(module) {
        place::place(&mut module.functions[id], options, has_gpu_arrays, &mut findings);
    }
    // Even a program with no kernel fails where there is no device, rather than run on the host unnoticed.
    let op = code::device_call("open", &[], Effect::Write, true);
    let entry = &mut module.functions[module.entry.function];
    // A worker learns which device is its own as it starts.
    let starts_workers = |first: &Instruction| {
        [sweep::START, sweep::START_MPI].iter().any(|name| first.op.calls_service(name))
    };
    let position = usize::from(entry.body.instructions.first().is_some_and(starts_workers));
    entry.body.instructions.insert(position, Instruction { results: Vec::new(), op, origin: None });
    findings.errors
}
