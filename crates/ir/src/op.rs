//! What an instruction does.
//!
//! Buffers are values: `Store` gives a new buffer and leaves the old one as it was, so a pass may reason
//! as in a pure language. The ownership pass then makes each update happen in place, and copies only
//! where the old value is still needed. A pass that keeps an old version alive costs such a copy.
//!
//! An operation that fails leaves for the nearest `Try` handler, or else returns a failure to the caller.
//! Running out of memory is a failure too, but an allocation that nothing uses may be dropped.

use crate::{
    Binary, Class, FunctionId, Label, Launch, Name, Parallel, Region, SlotId, Source, Unary, ValueId,
};

#[derive(Clone, Debug)]
pub enum Op {
    Unary(Unary, ValueId),
    Binary(Binary, ValueId, ValueId),
    /// To the result's type, as MATLAB's casts: integers and `Char` round and saturate, NaN gives 0, `Bool`
    /// is `!= 0`, and a complex number stays complex. To `Index` it is the same, saturating at ±2^53.
    Convert(ValueId),
    /// The same bits as another real type of the same size.
    Reinterpret(ValueId),
    /// A float without its fraction, which is known to fit the result's type: an `Index`, or an integer and an `I32` too.
    /// Of an integer or an `Index`, to either: its low bits, as C's cast.
    Truncate(ValueId),
    /// Of scalars other than boxes.
    Select {
        condition: ValueId,
        if_true: ValueId,
        if_false: ValueId,
    },
    /// `numel(start:step:stop)` for `F64` operands, with the colon operator's tolerance, as an `Index`
    /// of at most 2^53. A NaN gives 1.
    RangeCount {
        start: ValueId,
        step: ValueId,
        stop: ValueId,
    },

    /// Unchecked, so it must stay behind the checks and branches that precede it. As the last step before
    /// printing, a load or store may take four elements of `U8` as one `U32`.
    Load {
        buffer: ValueId,
        at: Position,
    },
    /// The buffer with one element replaced. Unchecked.
    Store {
        buffer: ValueId,
        at: Position,
        value: ValueId,
    },
    /// A buffer of these scalars.
    Pack(Vec<ValueId>),
    /// A buffer with the product of `extents` elements. Boxes start null; numbers are undefined unless `zeroed`.
    Allocate {
        extents: Vec<ValueId>,
        zeroed: bool,
        storage: Storage,
    },
    /// The array with other extents of the same rank. Elements keep their subscripts, and new ones are
    /// zero or null. Growth that leaves the old elements in place is amortised.
    Resize {
        buffer: ValueId,
        from: Vec<ValueId>,
        to: Vec<ValueId>,
    },
    /// `buffer`, of shape `extents`, with `piece` written at `offset` along `axis`.
    Paste {
        buffer: ValueId,
        extents: Vec<ValueId>,
        axis: usize,
        offset: ValueId,
        piece: Piece,
    },

    // Whole-array operations, which lowering turns into the rest.
    /// One buffer for each value that `body` yields. Its parameters are the zero-based subscripts. It has
    /// no effect other than to fail, and does not exit.
    Generate {
        extents: Vec<ValueId>,
        body: Region,
    },
    /// The pieces side by side along `axis`. `extents` is the shape of the result.
    Concatenate {
        extents: Vec<ValueId>,
        axis: usize,
        pieces: Vec<Piece>,
    },
    /// The matrix product of two buffers of one float or complex type. `directed` if it replaces loops
    /// that a directive sends to the device.
    Product {
        left: ValueId,
        right: ValueId,
        rows: ValueId,
        inner: ValueId,
        columns: ValueId,
        directed: bool,
    },

    /// The results are what the chosen region yields. `rare` marks a `then` that a correct,
    /// well-prepared program seldom takes, such as the growth of an array.
    If {
        condition: ValueId,
        then: Region,
        otherwise: Region,
        rare: bool,
    },
    /// The results are what `body` yields, or what an exit to `label` carries.
    Block {
        label: Label,
        body: Region,
    },
    /// Runs `body` on `initial`, then on what it yields, until it exits. It has no results.
    Loop {
        initial: Vec<ValueId>,
        body: Region,
    },
    For(Box<For>),
    /// Runs `handler` if `body` fails; the error stays in the context for a service to fetch. The results
    /// are what either yields.
    Try {
        body: Region,
        handler: Region,
    },
    /// Fails unless `condition` holds.
    Check {
        condition: ValueId,
        fault: Fault,
    },
    Call {
        function: FunctionId,
        arguments: Vec<ValueId>,
    },
    /// Waits for the rest of the work-group. The results are `buffers` with the others' stores visible.
    Barrier {
        global: bool,
        buffers: Vec<ValueId>,
    },
    /// Made by offloading.
    Launch(Box<Launch>),

    SlotLoad(SlotRef),
    SlotStore(SlotRef, ValueId),

    /// A box that holds this value.
    Wrap(View),
    /// Reads a box, which may be null. The result's type must suit what the box holds.
    Inspect(ValueId, BoxPart),
    Service(Box<Service>),

    /// A comment of the source. It keeps no region alive.
    Comment {
        text: String,
        trailing: bool,
    },

    // Present once ownership is explicit.
    /// A second reference to the same buffer or box.
    Retain(ValueId),
    Release(ValueId),
    /// Takes a reference, and gives one to a buffer that nobody shares, by copying if it must.
    Unique(ValueId),
}

impl Op {
    /// Whether it is arithmetic on scalars, which may run anywhere its operands are visible.
    pub fn is_arithmetic(&self) -> bool {
        matches!(
            self,
            Op::Unary(..)
                | Op::Binary(..)
                | Op::Convert(_)
                | Op::Reinterpret(_)
                | Op::Truncate(_)
                | Op::Select { .. }
                | Op::RangeCount { .. }
        )
    }
}

/// The text of a `Comment` that stands between two statements of the source, where the program may be stopped.
/// As a comment it keeps no loop from being fused, vectorised or made a kernel.
pub const INTERRUPTIBLE: &str = " Ctrl-C may take effect here.";

/// An element of a buffer that is seen as a column-major array. Both lists have one length, and each
/// zero-based subscript is within its extent. Another position may see the same buffer in another shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub subscripts: Vec<ValueId>,
    pub extents: Vec<ValueId>,
}

/// An array that is `length` long on one axis, and as large as the whole on the others.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub buffer: ValueId,
    pub length: ValueId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Heap,
    /// The extents are constants, and no reference outlives the region.
    Stack,
}

/// A counted loop. The parameters of `body` are the `Index` `0..count`, then the carried values, which
/// start as `initial` and continue as what `body` yields. The results are the last carried values.
#[derive(Clone, Debug)]
pub struct For {
    /// Never negative.
    pub count: ValueId,
    pub initial: Vec<ValueId>,
    pub body: Region,
    /// Present if the iterations may run in any order.
    pub parallel: Option<Parallel>,
}

impl For {
    /// Whether the user wrote a directive on it, or `parfor`.
    pub fn is_marked(&self) -> bool {
        self.parallel
            .as_ref()
            .is_some_and(|parallel| !matches!(parallel.source, Source::Derived | Source::Library))
    }
}

/// A MATLAB error. Each `{}` in `message` shows the next argument, a real scalar.
#[derive(Clone, Debug)]
pub struct Fault {
    pub identifier: Name,
    pub message: Name,
    pub arguments: Vec<ValueId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SlotRef {
    Module(SlotId),
    Function(SlotId),
}

/// A MATLAB value, put together from its parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub class: Class,
    /// A buffer, or a scalar if the array has at most one element.
    pub data: ValueId,
    pub extents: Vec<ValueId>,
    /// Tells apart the classes of objects and the code of functions. For complex numbers, 1 means that
    /// they stay complex when every imaginary part is zero.
    pub tag: u32,
    /// A box; see `Class`.
    pub label: Option<ValueId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoxPart {
    /// An `Index`: the position of its class in `Class`.
    Class,
    /// A `Bool`: whether the elements are stored as complex numbers.
    IsComplex,
    /// An `Index`.
    Tag,
    /// An `Index`; 1 beyond the rank.
    Extent(usize),
    /// The buffer.
    Data,
    /// A box.
    Label,
}

/// A call of the runtime function `fv_<name>`.
///
/// In C it takes the context, the arguments, and then the address of each result, and returns a status.
/// One that cannot fail has at most one result, and returns that. The caller owns the results.
#[derive(Clone, Debug)]
pub struct Service {
    pub name: Name,
    pub arguments: Vec<Argument>,
    pub effect: Effect,
    pub can_fail: bool,
}

impl Service {
    const EXTERNAL: &str = "extern_";
    const ATOMIC: &str = "fv_atomic_";

    /// A call of a plain C function, which takes no context and cannot fail. It changes its `Consumed` buffers in
    /// place. They are the first results, and any other is what it returns.
    pub fn external(name: &str, arguments: Vec<Argument>, effect: Effect) -> Service {
        Service { name: format!("{}{name}", Self::EXTERNAL).into(), arguments, effect, can_fail: false }
    }

    pub fn external_name(&self) -> Option<&str> {
        self.name.strip_prefix(Self::EXTERNAL)
    }

    /// A call of the device's `fv_atomic_<name>`, which changes one element of a buffer that workers share.
    /// The results are the buffer and what the element held.
    pub fn atomic(name: &str, buffer: ValueId, offset: ValueId, operands: &[ValueId]) -> Service {
        let rest = [offset].into_iter().chain(operands.iter().copied()).map(Argument::Plain);
        let arguments = [Argument::Consumed(buffer)].into_iter().chain(rest).collect();
        Service::external(&format!("{}{name}", Self::ATOMIC), arguments, Effect::Write)
    }

    /// Whether it is a function of `<math.h>`, which devices have too.
    pub fn is_math(&self) -> bool {
        self.effect == Effect::Pure && self.external_name().is_some_and(|name| !name.starts_with("fv_"))
    }

    pub fn is_atomic(&self) -> bool {
        self.external_name().is_some_and(|name| name.starts_with(Self::ATOMIC))
    }

    /// The buffers that an external function changes.
    pub fn changed(&self) -> Vec<ValueId> {
        let changed = |argument: &Argument| {
            if let Argument::Consumed(buffer) = argument { Some(*buffer) } else { None }
        };
        self.arguments.iter().filter(|_| self.external_name().is_some()).filter_map(changed).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// Passed as it is, and borrowed.
    Plain(ValueId),
    /// A box or buffer whose reference the service takes over, also when it fails.
    Consumed(ValueId),
    /// MATLAB values of any class, borrowed. In C: `int count, const fv_value *const *values`.
    Values(Vec<Operand>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// Described on the stack, with no allocation.
    View(View),
    Boxed(ValueId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// The results depend on the arguments alone.
    Pure,
    /// Reads state that a `Write` may change. It can be dropped if it is unused and cannot fail.
    Read,
    /// Changes state, or is seen outside the program.
    Write,
    /// A `Write` with no results, which a loop that the user has marked as parallel does without.
    Remark,
    /// A `Write` that reads the clock: no work may move across it in either direction.
    Clock,
}
