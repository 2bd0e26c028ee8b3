//! The one form of parallel loop, whichever front end or analysis asked for it.

use crate::{Binary, Name, Origin};

/// The largest `Accumulated` buffer of which each thread of the host gets a copy.
pub const MAX_PRIVATE_ELEMENTS: i64 = 4096;

#[derive(Clone, Debug)]
pub struct Parallel {
    pub source: Source,
    /// What each carried value is to the loop. `None` until the parallel analysis has run, which also
    /// makes the loop sequential if it cannot be otherwise.
    pub roles: Option<Vec<Role>>,
    /// The work-group's extent along this loop, if the source gives one.
    pub local_size: Option<u32>,
    /// The positions, among the carried values, of arrays of which each work-group has its own.
    /// Their results are their initial values.
    pub local: Vec<usize>,
    /// Data clauses as written. They are only checked against the loop.
    pub clauses: Vec<Clause>,
}

impl Parallel {
    pub fn new(source: Source) -> Parallel {
        Parallel { source, roles: None, local_size: None, local: Vec::new(), clauses: Vec::new() }
    }
}

/// Who says that the iterations are independent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// `%acc parallel loop`: on a GPU target it runs on the device.
    Directive,
    /// `%acc loop`, inside such a loop.
    InnerDirective,
    /// `parfor` or `gfor`: on the device if it can be a kernel.
    Parfor,
    /// `parfor` in the library: the order is free, and nobody has asked for the device.
    Library,
    /// A whole-array operation, a proof, or `%!no_index_overlap`.
    Derived,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A buffer of which each iteration stores its own elements.
    Sliced,
    /// A buffer of floats to whose elements the iterations only add, so that several may share one.
    Accumulated,
    /// A scalar combined by `Add`, `Mul`, `Min`, `Max`, `And`, `Or`, `Xor`, `WrapAdd` or `WrapMul`.
    Reduction(Binary),
    /// Every iteration overwrites it without reading it, so the last one gives the result.
    Last,
    /// See `Parallel::local`.
    Local,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub variable: Name,
    pub kind: ClauseKind,
    pub origin: Option<Origin>,
}

#[derive(Clone, Debug)]
pub enum ClauseKind {
    /// `reduce(variable:op)`
    Reduce(Binary),
    /// `copyin(variable(first:last))`, one-based, where both are constants.
    Range { first: i64, last: i64 },
}
