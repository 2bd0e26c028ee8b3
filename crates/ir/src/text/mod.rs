//! The text form of a module, for dumps and for tests to start from.
//!
//! ```text
//! fn @total(%x: f64[], %n: index) -> (f64) {
//!   at "total.m":3
//!   %sum: f64 = for %n [0.0] (%i: index, %partial: f64) {
//!     %element: f64 = load %x [%i] [%n]
//!     %next: f64 = add %partial, %element
//!     yield %next
//!   }
//!   yield %sum
//! }
//! ```
//!
//! - `%x` and `%x.2` are values named `x`, and `%7` has no name. `index<0, 9>` adds bounds.
//! - Constants stand inline. `3` is an `index` and `3.0` an `f64`; others carry their type, as in `3:u8`,
//!   `null:box`, `complex(0.0, 1.0):c64` and `table(1.0, 2.0):f64[]`.
//! - `at` gives the origin of the instructions after it. Spans and chains of calls are not kept.
//! - Commas and line ends are only spacing, and `//` starts a remark.
//! - With no `entry`, the first function is the entry point.

mod keywords;
mod launch;
mod lexer;
mod parse;
mod parse_op;
mod print;
mod print_op;
mod xml;

pub use parse::parse;
pub(crate) use print::{function_text, instruction_text};
