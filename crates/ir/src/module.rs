//! Modules, functions, values and regions.

use std::sync::Arc;

use cranelift_entity::{PrimaryMap, entity_impl};
use fauve_source::Span;

use crate::{Class, Constant, Op, Scalar, Type};

pub type Name = Arc<str>;

/// No array has more elements than this, so no extent is larger.
pub const MAX_ELEMENTS: i64 = 1 << 48;
/// No array has more dimensions than this. It is `FV_MAX_RANK` in the runtime.
pub const MAX_RANK: usize = 8;

/// An SSA value of one function. It is visible after its definition, there and in nested regions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ValueId(u32);
entity_impl!(ValueId, "v");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(u32);
entity_impl!(FunctionId, "fn");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SlotId(u32);
entity_impl!(SlotId, "slot");

/// Names an `Op::Block`, once in its function.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(u32);
entity_impl!(Label, "block");

#[derive(Clone, Debug)]
pub struct Module {
    /// A function that the entry point does not reach is never printed.
    pub functions: PrimaryMap<FunctionId, Function>,
    /// Globals and persistents. They live in the program's context and start as zero or null.
    pub slots: PrimaryMap<SlotId, Slot>,
    pub entry: Entry,
}

/// The function that the outside calls. A program has no ports.
#[derive(Clone, Debug)]
pub struct Entry {
    pub function: FunctionId,
    pub name: Name,
    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
    /// The C headers that declare the external functions, each in its quotes or angle brackets.
    pub headers: Vec<String>,
}

/// A MATLAB value at the entry point: one parameter or result of type `data`, then an `Index` for each
/// extent that is `None`. A value that is not an array of numbers is a box with no extents.
/// A struct is a port for each field, with a name such as `s.gain`.
#[derive(Clone, Debug)]
pub struct Port {
    pub name: Name,
    pub class: Class,
    pub data: Type,
    pub extents: Vec<Option<i64>>,
}

/// Mutable state. It owns what it holds.
#[derive(Clone, Debug)]
pub struct Slot {
    pub name: Name,
    pub ty: Type,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// As in the source; specialisations share it.
    pub name: Name,
    /// The header line and help text, a line each.
    pub comment: Vec<String>,
    /// `None` for a function of the library.
    pub origin: Option<Origin>,
    pub values: PrimaryMap<ValueId, ValueInfo>,
    /// The slots of one call, for variables that a handler reads. They start as zero or null.
    pub slots: PrimaryMap<SlotId, Slot>,
    /// How many labels have been handed out.
    pub labels: u32,
    /// One for each parameter of `body`, once ownership is explicit; empty before.
    pub passing: Vec<Passing>,
    /// The caller owns each result.
    pub results: Vec<Type>,
    /// Its parameters are the function's, and what it yields is returned.
    pub body: Region,
}

impl Function {
    pub fn new_value(&mut self, ty: Type) -> ValueId {
        self.values.push(ValueInfo { ty, name: None, constant: None, bounds: None })
    }

    /// A new value with the type, name and limits of another.
    pub fn new_value_like(&mut self, model: ValueId) -> ValueId {
        self.values.push(self.values[model].clone())
    }

    pub fn new_label(&mut self) -> Label {
        self.labels += 1;
        Label(self.labels - 1)
    }

    pub fn type_of(&self, value: ValueId) -> Type {
        self.values[value].ty
    }

    pub fn constant(&self, value: ValueId) -> Option<&Constant> {
        self.values[value].constant.as_ref()
    }

    /// The value of a whole constant that fits an `i64`.
    pub fn whole(&self, value: ValueId) -> Option<i64> {
        self.constant(value)?.as_whole()?.try_into().ok()
    }

    pub fn scalar_of(&self, value: ValueId) -> Scalar {
        self.type_of(value).scalar()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// The caller keeps its reference. Scalars are passed so.
    Borrowed,
    /// A borrowed buffer whose elements are only read, so that any C array will do.
    Viewed,
    /// The callee takes over the reference, also when it fails.
    Consumed,
}

#[derive(Clone, Debug)]
pub struct ValueInfo {
    pub ty: Type,
    /// The variable that the value was assigned to, as a hint for generated code.
    pub name: Option<Name>,
    /// A constant has no defining instruction, and is visible everywhere.
    pub constant: Option<Constant>,
    /// For an `Index`: inclusive limits that hold wherever the value is visible.
    pub bounds: Option<(i64, i64)>,
}

#[derive(Clone, Debug, Default)]
pub struct Region {
    pub params: Vec<ValueId>,
    pub instructions: Vec<Instruction>,
    pub end: Terminator,
}

#[derive(Clone, Debug, Default)]
pub enum Terminator {
    /// Hands values to the operation that owns the region.
    Yield(Vec<ValueId>),
    /// Leaves every region up to the block with this label, and gives that block its results.
    Exit { label: Label, values: Vec<ValueId> },
    /// The instructions before it always fail or leave.
    #[default]
    Unreachable,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub results: Vec<ValueId>,
    pub op: Op,
    /// `None` in a function of the library, whose errors are reported at the user's call.
    pub origin: Option<Origin>,
}

pub type Origin = Arc<SourceLine>;

/// A place in the user's source, with the calls that were inlined to reach it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SourceLine {
    pub span: Span,
    /// As messages show it.
    pub file: Name,
    pub line: u32,
    pub function: Name,
    pub caller: Option<Origin>,
    pub placement: Placement,
}

/// Where the source wants a line's parallel work on a GPU target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Placement {
    #[default]
    Anywhere,
    /// `%!parallel`
    Device,
    /// `%!serial_dimension`: this loop is no axis of a kernel.
    Serial,
    /// A load from an array that a kernel takes in constant memory.
    ConstantMemory,
}
