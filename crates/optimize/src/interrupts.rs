//! Lets Ctrl-C stop a loop or a recursion, by a test at each place that inference has marked.
//!
//!     loop { // Ctrl-C may take effect here.     =>     loop { poll(); ... }
//!
//! It runs once the loops have their final form. An innermost parallel loop gets no test, which would cost it its
//! vectors, and nor does a kernel.

use fauve_ir::{Effect, FunctionId, INTERRUPTIBLE, Instruction, Module, Op, Region, Service};

use crate::effects::{contains, is_loop, is_parallel};

pub fn poll_for_interrupts(module: &mut Module) {
    for (id, function) in &mut module.functions {
        add_polls(&mut function.body, id);
    }
}

fn add_polls(region: &mut Region, function: FunctionId) {
    for mut instruction in std::mem::take(&mut region.instructions) {
        match &mut instruction.op {
            Op::Comment { text, .. } if text == INTERRUPTIBLE => instruction.op = poll(),
            Op::Call { function: callee, .. } if *callee == function => {
                let origin = instruction.origin.clone();
                region.instructions.push(Instruction { results: Vec::new(), op: poll(), origin });
            }
            op if is_parallel(op) && !op.regions().any(|body| contains(body, &is_loop)) => {}
            op => op.regions_mut().for_each(|inner| add_polls(inner, function)),
        }
        region.instructions.push(instruction);
    }
}

fn poll() -> Op {
    let service =
        Service { name: "poll".into(), arguments: Vec::new(), effect: Effect::Read, can_fail: true };
    Op::Service(Box::new(service))
}
