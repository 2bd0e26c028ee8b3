//! Source files, spans and diagnostics for the fauve compiler.

mod decode;
mod diagnostic;
mod map;
mod render;
mod span;

pub use decode::decode;
pub use diagnostic::{Diagnostic, Label, Severity, Topic};
pub use map::SourceMap;
pub use render::render;
pub use span::{FileId, Span};
