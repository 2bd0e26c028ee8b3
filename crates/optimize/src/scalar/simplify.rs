//! Rebuilds each function through the builder, so that what other passes revealed is folded, shared and
//! proved, and drops the carried values that a loop never changes.
//!
//!     r = for n [a] (i, x) { if true { yield x } else { ... } }     =>     r = a

use fauve_ir::{Module, ValueId};
use rustc_hash::FxHashSet;

use super::joins::Joins;
use super::threading::thread_exits;
use crate::rebuild::{Rebuild, Rewrite, rebuild};

pub fn simplify(module: &mut Module) {
    for function in module.functions.values_mut() {
        thread_exits(function);
        let mut rewrite = Unchanging(Joins::of(function, true).unchanging());
        *function = rebuild(function, &mut rewrite);
    }
}

struct Unchanging(FxHashSet<ValueId>);

impl<'a> Rewrite<'a> for Unchanging {
    fn invariant(&mut self, _: &mut Rebuild<'a>, param: ValueId, initial: ValueId) -> Option<ValueId> {
        self.0.contains(&param).then_some(initial)
    }
}
