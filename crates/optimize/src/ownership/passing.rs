//! Decides how each parameter is passed.
//!
//! A function consumes what it updates, keeps or returns, so that `s = step(s)` copies nothing. Parameters
//! start at the weakest mode and only ever rise, which settles recursion.

use fauve_ir::{Function, Module, Passing, ValueId};

use super::uses::{Signatures, Uses};

pub fn infer(module: &Module) -> Signatures {
    let mut signatures = Signatures::new();
    for (id, function) in &module.functions {
        signatures[id] = signature(function, &Uses::default());
    }
    let mut changed = true;
    while changed {
        changed = false;
        for (id, function) in module.functions.iter().rev() {
            let needed = signature(function, &Uses::of(function, &signatures));
            changed |= needed != signatures[id];
            signatures[id] = needed;
        }
    }
    signatures
}

fn signature(function: &Function, uses: &Uses) -> Vec<Passing> {
    let passing = |param: &ValueId| {
        if uses.taken.contains(param) {
            Passing::Consumed
        } else if function.type_of(*param).is_buffer() && !uses.borrowed.contains(param) {
            Passing::Viewed
        } else {
            Passing::Borrowed
        }
    };
    function.body.params.iter().map(passing).collect()
}
