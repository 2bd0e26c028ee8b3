//! The spelling of each enumeration, shared by the printer and the parser.

use std::fmt;

use crate::{Binary, Class, Effect, Passing, Scalar, Source, Type, Unary};

pub(super) trait Keyword: Copy + 'static {
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|candidate| candidate.keyword() == word)
    }
}

macro_rules! keywords {
    ($type:ty: $($variant:ident $word:literal)* $(; $other:pat => $name:literal)?) => {
        impl Keyword for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                    $($other => $name,)?
                }
            }
        }
    };
}

keywords! { Scalar:
    Bool "bool" Char "char" I8 "i8" I16 "i16" I32 "i32" I64 "i64" U8 "u8" U16 "u16" U32 "u32" U64 "u64"
    F32 "f32" F64 "f64" C32 "c32" C64 "c64" Index "index" Box "box"
}

keywords! { Unary:
    Neg "neg" Abs "abs" Sign "sign" Not "not" Floor "floor" Ceil "ceil" Round "round" Fix "fix"
    Expm1 "expm1" Log1p "log1p" Log2 "log2" Log10 "log10" Cbrt "cbrt" Sin "sin" Cos "cos" Tan "tan"
    Asin "asin" Acos "acos" Atan "atan" Sinh "sinh" Cosh "cosh" Tanh "tanh" Asinh "asinh" Acosh "acosh"
    Atanh "atanh" Erf "erf" Erfc "erfc" Gamma "gamma" LogGamma "log_gamma" Sqrt "sqrt" Exp "exp" Log "log"
    IsNan "is_nan" IsInf "is_inf" IsFinite "is_finite" IsWhole "is_whole" Real "real" Imag "imag" Conj "conj"
}

keywords! { Binary:
    Add "add" Sub "sub" Mul "mul" Div "div" Pow "pow" Mod "mod" Rem "rem" Min "min" Max "max"
    Atan2 "atan2" Hypot "hypot" Complex "complex" And "and" Or "or" Xor "xor" Shift "shift"
    Threefry "threefry" WrapAdd "wrap_add" WrapSub "wrap_sub" WrapMul "wrap_mul" Quotient "quotient"
    Eq "eq" Ne "ne" Lt "lt" Le "le" Within "within" Broadcast "broadcast" Stretch "stretch"
}

keywords! { Class:
    Double "double" Single "single" Int8 "int8" Int16 "int16" Int32 "int32" Int64 "int64" Uint8 "uint8"
    Uint16 "uint16" Uint32 "uint32" Uint64 "uint64" Logical "logical" Char "char" Cell "cell"
    String "string" Struct "struct" Function "function_handle" Object "object";
    Class::Fixed(_) => "fixed"
}

keywords! { Effect: Pure "pure" Read "read" Write "write" Remark "remark" Clock "clock" }
keywords! { Passing: Borrowed "borrowed" Viewed "viewed" Consumed "consumed" }
keywords! { Source: Directive "directive" InnerDirective "inner" Parfor "parfor" Library "library" Derived "derived" }

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.scalar().keyword(), if self.is_buffer() { "[]" } else { "" })
    }
}
