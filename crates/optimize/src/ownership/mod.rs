//! Turns buffers and boxes from values into counted references that are updated in place.
//!
//! ```text
//! fn f(x) {                        fn f(consumed x) {
//!                                      r = retain x; u = unique r
//!     y = for i, a = x {       =>      y = for i, a = u {
//!         yield store a[i], 0              yield store a[i], 0
//!     }                                }
//!     print(x)                         print(x); release x
//!     yield y                          yield y
//! }                                }
//! ```
//!
//! Afterwards a counted value is one of:
//! - a constant, which is immortal;
//! - borrowed: a parameter that is not `Consumed`, or the result of `Load`, `Inspect` or `SlotLoad`;
//! - owned, and then consumed or released exactly once on each path that does not fail.
//!
//! What is still owned when an operation fails is left to the printer, which knows where the failure goes.
//! This is the last pass: no other keeps these rules.

mod counting;
mod lending;
mod passing;
#[cfg(test)]
mod tests;
mod uniqueness;
mod uses;

use fauve_ir::Module;

/// Decides how parameters are passed, and inserts every `Retain`, `Release` and `Unique`.
pub fn make_ownership_explicit(module: &mut Module) {
    let signatures = passing::infer(module);
    for (id, function) in module.functions.iter_mut() {
        function.passing = signatures[id].clone();
        let lending = lending::decide(function, &signatures);
        counting::insert(function, &signatures, &lending);
        uniqueness::insert(function, &signatures);
    }
}
