//! Drops the library's remarks, such as the warning about a singular matrix, from the loops that the user has
//! marked as parallel and from the functions that those call. A remark is output, so it would keep every such loop
//! that has a backslash in order, and off the device.

use fauve_ir::{Effect, FunctionId, Module, Op, Region, Source};
use rustc_hash::FxHashSet;

pub(crate) fn drop_remarks(module: &mut Module) {
    let mut callees = Vec::new();
    for function in module.functions.values_mut() {
        function.body.walk_mut(&mut |instruction| {
            let Op::For(counted) = &mut instruction.op else { return };
            let source = counted.parallel.as_ref().map(|parallel| parallel.source);
            if matches!(source, Some(Source::Directive | Source::Parfor)) {
                silence(&mut counted.body, &mut callees);
            }
        });
    }
    let mut silenced = FxHashSet::default();
    while let Some(callee) = callees.pop() {
        if silenced.insert(callee) {
            silence(&mut module.functions[callee].body, &mut callees);
        }
    }
}

fn silence(region: &mut Region, callees: &mut Vec<FunctionId>) {
    let is_remark = |op: &Op| matches!(op, Op::Service(service) if service.effect == Effect::Remark);
    region.instructions.retain(|instruction| !is_remark(&instruction.op));
    for instruction in &mut region.instructions {
        if let Op::Call { function, .. } = instruction.op {
            callees.push(function);
        }
        instruction.op.regions_mut().for_each(|inner| silence(inner, callees));
    }
}
