//! The boundary between a service written in Rust and the C runtime of the program that calls it.
//!
//! The runtime owns every array, and failure crosses as a status: no panic leaves [`serve`].

mod context;
mod values;

pub use context::{Context, Failure, Result, Stream, serve};
pub use fauve_value::boxes::RawValue;
pub use values::arguments;
