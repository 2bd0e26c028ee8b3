//! The parser, through its public interface.

mod diagnostics;
mod expressions;
mod outline;
mod robustness;
mod statements;
