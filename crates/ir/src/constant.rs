//! Values that are known at compile time.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A double that compares by its bits, so that constants can be keys.
#[derive(Clone, Copy, Debug)]
pub struct Float(pub f64);

impl PartialEq for Float {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Float {}

impl Hash for Float {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

/// The value's type says how to read it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// Of `Bool`, `Char`, `Index` or an integer type.
    Whole(i128),
    /// Of `F64`, or of `F32` and then already rounded.
    Real(Float),
    Complex(Float, Float),
    /// A null box or buffer.
    Null,
    /// The elements of a buffer that is never written or freed. They are not boxes.
    Table(Arc<[Constant]>),
}

impl Constant {
    pub fn real(value: f64) -> Constant {
        Self::Real(Float(value))
    }

    pub fn as_whole(&self) -> Option<i128> {
        match self {
            Self::Whole(value) => Some(*value),
            _ => None,
        }
    }

    /// A whole or real constant, rounded to a double.
    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Self::Whole(value) => Some(*value as f64),
            Self::Real(value) => Some(value.0),
            _ => None,
        }
    }
}
