//! Operations on scalars. None can fail: a domain error is a separate check, and the operation gives NaN.

/// The result has the operand's type unless noted. Integers saturate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    /// Of any number.
    Neg,
    /// Of any number; real for a complex one.
    Abs,
    /// Of any real number.
    Sign,
    /// Of a `Bool`, or of each bit of an integer.
    Not,
    // Of a float.
    Floor,
    Ceil,
    /// Halves go away from zero.
    Round,
    Fix,
    Expm1,
    Log1p,
    Log2,
    Log10,
    Cbrt,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Erf,
    Erfc,
    Gamma,
    LogGamma,
    // Of a float or a complex number.
    Sqrt,
    Exp,
    Log,
    // From a float to a `Bool`.
    IsNan,
    IsInf,
    IsFinite,
    /// Finite, with no fraction.
    IsWhole,
    // Of a complex number. The first two are real.
    Real,
    Imag,
    Conj,
}

/// The operands have one type, which is that of the result unless noted. Integers round and saturate.
///
/// One exception keeps 64-bit integers exact: `Add`, `Sub`, `Mul`, `Div` and the comparisons also take
/// an `I64` or `U64` beside an `F64`, in either order. The arithmetic then has the integer's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    // Of any numbers.
    Add,
    Sub,
    Mul,
    /// On `Index` it rounds down, and a zero divisor gives zero.
    Div,
    /// Of floats, complex numbers or 64-bit integers. A whole complex exponent multiplies repeatedly.
    Pow,
    // Of real numbers, as MATLAB's functions of these names: `mod(x, 0)` is `x`; `min` skips NaN.
    Mod,
    Rem,
    Min,
    Max,
    // C's arithmetic, of integers of 32 bits or more. The first three keep the low bits.
    WrapAdd,
    WrapSub,
    WrapMul,
    /// Rounds towards zero. A zero divisor gives zero.
    Quotient,
    // Of floats.
    Atan2,
    Hypot,
    /// From the real and imaginary parts to a complex number.
    Complex,
    // Of `Bool`s, or of each bit of integers or of non-negative `Index` values.
    And,
    Or,
    Xor,
    /// An integer shifted left by an `Index`, or right if that is negative. Bits fall off the ends.
    Shift,
    /// Of `U64`: the random bits that Threefry-2x32-20 gives for a key and a counter.
    Threefry,
    // To a `Bool`. Complex numbers have the first two only.
    Eq,
    Ne,
    Lt,
    Le,
    // Of `Index` values.
    /// `0 <= a && a < b`, as a `Bool`. `b` is never negative.
    Within,
    /// The extent that implicit expansion makes of two extents: `a == 1 ? b : a`.
    Broadcast,
    /// Where position `a` of an expanded array lies in an operand of extent `b`: `b == 1 ? 0 : a`.
    /// It is only used where the result is within `b`.
    Stretch,
}

impl Binary {
    pub fn is_comparison(self) -> bool {
        matches!(self, Self::Eq | Self::Ne | Self::Lt | Self::Le | Self::Within)
    }
}
