//! Says why arrays are stored rather than fused, for `fauve explain`.

use fauve_ir::Module;
use fauve_source::{Diagnostic, Topic};

use super::plan::plan;
use super::survey::Survey;
use crate::access::Definitions;
use crate::effects::Summaries;

/// For a module that has just been through `fuse`.
pub fn explain_stored_arrays(module: &Module) -> Vec<Diagnostic> {
    let (summaries, mut remarks) = (Summaries::of(module), Vec::new());
    for function in module.functions.values() {
        let blocked = plan(function, &Definitions::of(function), &summaries).blocked;
        for producer in &Survey::of(function, &summaries).producers {
            let (array, Some(origin)) = (producer.instruction.results[0], &producer.instruction.origin)
            else {
                continue;
            };
            let reason = match producer.escapes {
                true => "it is updated or needed as a whole",
                false if blocked.contains(&array) => {
                    "computing it where it is read would pass an update of its inputs, output, a clock or a reshape"
                }
                false => "computing its elements at each place that reads them would cost more",
            };
            let name =
                function.values[array].name.as_ref().map_or("a temporary".into(), |name| format!("`{name}`"));
            remarks
                .push(Diagnostic::remark(Topic::Stored, format!("{name}, since {reason}")).at(origin.span));
        }
    }
    remarks
}
