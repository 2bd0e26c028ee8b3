//! Says why parallel loops cannot be kernels, for `fauve explain`.

use fauve_ir::{Module, Op};
use fauve_optimize::Options;
use fauve_source::{Diagnostic, Topic};

use crate::code::{edit, reachable};
use crate::outline::outline;

/// For a module that has just been through `offload`, whose parallel loops are those that the host may run.
pub fn explain_refusals(module: &Module, options: &Options) -> Vec<Diagnostic> {
    let mut remarks = Vec::new();
    for id in reachable(module) {
        edit(&mut module.functions[id].clone(), |builder, body| {
            body.walk(&mut |instruction| {
                if let (Op::For(counted), Some(origin)) = (&instruction.op, &instruction.origin)
                    && counted.parallel.is_some()
                    && let Err(refusal) = outline(builder, counted, options.strict)
                {
                    remarks.push(
                        Diagnostic::remark(Topic::NoKernel, format!("it {}", refusal.reason)).at(origin.span),
                    );
                }
            });
        });
    }
    remarks
}
