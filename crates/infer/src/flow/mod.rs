//! Statements and control flow.

mod conditions;
mod exceptions;
mod for_loop;
mod hints;
mod join;
mod liveness;
mod loops;
mod parallel;
mod statements;
mod summary;

pub use hints::Hints;
pub use join::{Destination, JoinPoint};
pub use liveness::Following;
pub use loops::LoopPlan;
pub use parallel::ParallelRegion;
pub use summary::{Summary, bodies, call_of, for_each_child, for_each_expression, literal_text};
