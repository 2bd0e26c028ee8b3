//! The types of IR values. An array is not one value: it is a flat buffer, and a value for each extent.

use std::fmt;

use crate::Format;

/// What fits in one variable, or in one element of a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scalar {
    Bool,
    /// A UTF-16 code unit. It converts and compares, but has no arithmetic.
    Char,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F32,
    F64,
    /// Complex, with `F32` parts.
    C32,
    /// Complex, with `F64` parts.
    C64,
    /// An extent, an offset, or a whole double. Whoever makes one knows that it does not overflow.
    Index,
    /// A counted reference to a run-time value of any class. Null stands for `[]`.
    Box,
}

impl Scalar {
    /// The range of one of MATLAB's saturating integer types.
    pub fn integer_limits(self) -> Option<(i128, i128)> {
        Some(match self {
            Self::I8 => (i8::MIN.into(), i8::MAX.into()),
            Self::I16 => (i16::MIN.into(), i16::MAX.into()),
            Self::I32 => (i32::MIN.into(), i32::MAX.into()),
            Self::I64 => (i64::MIN.into(), i64::MAX.into()),
            Self::U8 => (0, u8::MAX.into()),
            Self::U16 => (0, u16::MAX.into()),
            Self::U32 => (0, u32::MAX.into()),
            Self::U64 => (0, u64::MAX.into()),
            _ => return None,
        })
    }

    pub fn is_integer(self) -> bool {
        self.integer_limits().is_some()
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    pub fn is_complex(self) -> bool {
        matches!(self, Self::C32 | Self::C64)
    }

    /// The type of each part of a complex number; any other type is its own.
    pub fn real(self) -> Scalar {
        match self {
            Self::C32 => Self::F32,
            Self::C64 => Self::F64,
            other => other,
        }
    }

    /// The complex type with parts of this precision.
    pub fn complex(self) -> Scalar {
        if self.real() == Self::F32 { Self::C32 } else { Self::C64 }
    }

    /// The size of an element on a 64-bit machine.
    pub fn bytes(self) -> usize {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::Char | Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 | Self::C32 | Self::Index | Self::Box => 8,
            Self::C64 => 16,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Scalar(Scalar),
    /// A counted run of elements with value semantics. Null holds no elements.
    Buffer(Scalar),
}

impl Type {
    pub const BOOL: Type = Type::Scalar(Scalar::Bool);
    pub const INDEX: Type = Type::Scalar(Scalar::Index);
    pub const BOX: Type = Type::Scalar(Scalar::Box);

    /// The scalar type itself, or the element of a buffer.
    pub fn scalar(self) -> Scalar {
        match self {
            Self::Scalar(scalar) | Self::Buffer(scalar) => scalar,
        }
    }

    pub fn is_buffer(self) -> bool {
        matches!(self, Self::Buffer(_))
    }

    /// Whether a value of this type holds a reference count.
    pub fn is_counted(self) -> bool {
        self.is_buffer() || self == Self::BOX
    }
}

/// The class of a MATLAB value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// A box holds it as doubles with a tag. It sorts first, so that it is tested for before `Double`.
    Fixed(Format),
    Double,
    Single,
    Int8,
    Int16,
    Int32,
    Int64,
    Uint8,
    Uint16,
    Uint32,
    Uint64,
    Logical,
    Char,
    /// Each element is a box.
    Cell,
    /// Each element is a box that holds a character row.
    String,
    /// Each element is a row of field values; the label is the cell of the fields' names.
    Struct,
    /// One element, the row of captured values; the tag names the code and the label is its text.
    Function,
    /// Each element is a row of property values; the tag names the class and the label is its name.
    Object,
}

impl Class {
    pub const PRIMITIVE: [Class; 12] = [
        Self::Double,
        Self::Single,
        Self::Int8,
        Self::Int16,
        Self::Int32,
        Self::Int64,
        Self::Uint8,
        Self::Uint16,
        Self::Uint32,
        Self::Uint64,
        Self::Logical,
        Self::Char,
    ];

    /// Its number in the runtime's `fv_class`.
    pub fn code(self) -> i64 {
        let others = [Self::Cell, Self::String, Self::Struct, Self::Function, Self::Object];
        Self::PRIMITIVE.into_iter().chain(others).position(|class| class == self).unwrap_or(0) as i64
    }

    pub fn format(self) -> Option<Format> {
        if let Self::Fixed(format) = self { Some(format) } else { None }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fixed(_) => "embedded.fi",
            Self::Double => "double",
            Self::Single => "single",
            Self::Int8 => "int8",
            Self::Int16 => "int16",
            Self::Int32 => "int32",
            Self::Int64 => "int64",
            Self::Uint8 => "uint8",
            Self::Uint16 => "uint16",
            Self::Uint32 => "uint32",
            Self::Uint64 => "uint64",
            Self::Logical => "logical",
            Self::Char => "char",
            Self::Cell => "cell",
            Self::String => "string",
            Self::Struct => "struct",
            Self::Function => "function_handle",
            Self::Object => "object",
        }
    }

    /// The numeric, logical or character class of this name.
    pub fn primitive(name: &str) -> Option<Class> {
        Self::PRIMITIVE
            .into_iter()
            .find(|class| class.name() == name)
            .or_else(|| name.parse().ok().map(Self::Fixed))
    }

    /// The type of a real element.
    pub fn element(self) -> Scalar {
        match self {
            Self::Fixed(format) => format.storage(),
            Self::Double => Scalar::F64,
            Self::Single => Scalar::F32,
            Self::Int8 => Scalar::I8,
            Self::Int16 => Scalar::I16,
            Self::Int32 => Scalar::I32,
            Self::Int64 => Scalar::I64,
            Self::Uint8 => Scalar::U8,
            Self::Uint16 => Scalar::U16,
            Self::Uint32 => Scalar::U32,
            Self::Uint64 => Scalar::U64,
            Self::Logical => Scalar::Bool,
            Self::Char => Scalar::Char,
            Self::Cell | Self::String | Self::Struct | Self::Function | Self::Object => Scalar::Box,
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(format) => format.fmt(f),
            _ => f.write_str(self.name()),
        }
    }
}
