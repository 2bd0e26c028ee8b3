//! Calls: choosing the function, passing arguments, and inlining or specialising it.

mod bodies;
mod closures;
mod dispatch;
mod invoke;
mod keys;
mod names;
mod specialize;
mod validation;

pub use bodies::cleanup_variables;
pub use invoke::{Invocation, ends_with, has_pragma};
pub use keys::Key;
pub use specialize::{Header, Specializations};
