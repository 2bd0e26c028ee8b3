//! Comments that steer the compiler.

use fauve_source::Span;

use crate::ast::{Expr, Identifier};

#[derive(Clone, Debug, PartialEq)]
pub struct Directive {
    pub kind: DirectiveKind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DirectiveKind {
    /// `%acc parallel loop ...`
    ParallelLoop(Clauses),
    /// `%acc loop ...`, inside a parallel loop.
    Loop(Clauses),
    /// `%acc barrier local` or `%acc barrier global`
    Barrier { global: bool },
    /// `%!name text`. Other tools write these too, so no form is an error.
    Hint { name: String, text: String },
    /// `%#codegen`: the text after `%#`.
    Pragma(String),
    /// `%@name`
    Label(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clauses {
    pub copyin: Vec<DataItem>,
    pub copyout: Vec<DataItem>,
    pub reduce: Vec<(Identifier, ReduceOperator)>,
    pub local: Vec<Identifier>,
    pub local_id: Vec<Identifier>,
    pub group_id: Vec<Identifier>,
    pub local_size: Vec<u32>,
}

/// `readonly A(1:100)`
#[derive(Clone, Debug, PartialEq)]
pub struct DataItem {
    pub name: Identifier,
    pub readonly: bool,
    /// The subscripts.
    pub range: Option<Vec<Expr>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReduceOperator {
    Sum,
    Product,
    Min,
    Max,
}
