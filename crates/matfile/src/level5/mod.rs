//! Versions 5 to 7: a header, and then elements that each start with their type and length.

mod read;
mod write;

use fauve_value::NumericClass::{self, *};

pub use read::read;
pub use write::{write, write_header};

pub const HEADER_BYTES: usize = 128;
const VERSION: u16 = 0x100;

/// The types of elements.
mod element {
    pub const MATRIX: u32 = 14;
    pub const COMPRESSED: u32 = 15;
    pub const UTF8: u32 = 16;
    pub const UTF16: u32 = 17;
    pub const UTF32: u32 = 18;
}

/// The first word of a matrix: its class in the low byte, and its flags.
mod matrix {
    pub const CELL: u32 = 1;
    pub const STRUCT: u32 = 2;
    pub const OBJECT: u32 = 3;
    pub const CHAR: u32 = 4;
    pub const SPARSE: u32 = 5;
    pub const FUNCTION: u32 = 16;
    pub const OPAQUE: u32 = 17;
    pub const LOGICAL: u32 = 0x200;
    pub const COMPLEX: u32 = 0x800;
}

/// Each class, with its code as the type of an element and as the class of a matrix.
const CODES: [(NumericClass, u32, u32); 10] = [
    (Double, 9, 6),
    (Single, 7, 7),
    (Int8, 1, 8),
    (Int16, 3, 10),
    (Int32, 5, 12),
    (Int64, 12, 14),
    (UInt8, 2, 9),
    (UInt16, 4, 11),
    (UInt32, 6, 13),
    (UInt64, 13, 15),
];

pub fn starts_file(start: &[u8]) -> bool {
    start.starts_with(b"MATLAB ") || matches!(start.get(HEADER_BYTES - 4..), Some(b"\0\x01IM" | b"\x01\0MI"))
}

/// Elements start at multiples of eight bytes.
fn padding(length: usize) -> usize {
    length.wrapping_neg() % 8
}
