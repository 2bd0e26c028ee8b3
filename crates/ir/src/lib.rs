//! The typed intermediate representation: SSA values, structured control flow, and buffers as values.

mod builder;
mod constant;
mod fixed;
mod fold;
mod kernel;
mod module;
mod op;
mod operators;
mod parallel;
pub mod sweep;
mod text;
mod types;
mod verify;
mod walk;

pub use builder::{Builder, Exact, Interval, Linear, MAX_ITERATIONS, Reals};
pub use constant::*;
pub use fixed::{Format, Modes, Rounding};
pub use fold::MAX_EXACT;
pub use kernel::*;
pub use module::*;
pub use op::*;
pub use operators::*;
pub use parallel::*;
pub use text::parse;
pub use types::*;
pub use verify::verify;
