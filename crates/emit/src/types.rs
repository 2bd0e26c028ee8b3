//! How C spells the IR's types and constants.

use fauve_ir::{Class, Constant, Scalar, Type};

use crate::c::Expr;

/// The C type, and the suffix of its functions in the scalar prelude.
fn spelling(scalar: Scalar) -> (&'static str, &'static str) {
    match scalar {
        Scalar::Bool => ("bool", "u8"),
        Scalar::Char => ("fv_char", "u16"),
        Scalar::I8 => ("int8_t", "i8"),
        Scalar::I16 => ("int16_t", "i16"),
        Scalar::I32 => ("int32_t", "i32"),
        Scalar::I64 => ("int64_t", "i64"),
        Scalar::U8 => ("uint8_t", "u8"),
        Scalar::U16 => ("uint16_t", "u16"),
        Scalar::U32 => ("uint32_t", "u32"),
        Scalar::U64 => ("uint64_t", "u64"),
        Scalar::F32 => ("float", "f32"),
        Scalar::F64 => ("double", "f64"),
        Scalar::C32 => ("fv_c32", "c32"),
        Scalar::C64 => ("fv_c64", "c64"),
        Scalar::Index => ("ptrdiff_t", "index"),
        Scalar::Box => ("fv_value *", "box"),
    }
}

pub fn scalar_type(scalar: Scalar) -> &'static str {
    spelling(scalar).0
}

/// Of an element with this C type.
pub fn bytes_of(ty: &str) -> usize {
    let real = Class::PRIMITIVE.map(Class::element).into_iter();
    real.chain([Scalar::C32, Scalar::C64])
        .find(|&scalar| scalar_type(scalar) == ty)
        .unwrap_or(Scalar::Index)
        .bytes()
}

pub fn suffix(scalar: Scalar) -> &'static str {
    spelling(scalar).1
}

pub fn value_type(ty: Type) -> String {
    match ty {
        Type::Scalar(scalar) => scalar_type(scalar).to_owned(),
        Type::Buffer(element) => pointer_to(scalar_type(element)),
    }
}

pub fn pointer_to(ty: &str) -> String {
    if ty.ends_with('*') { format!("{ty}*") } else { format!("{ty} *") }
}

/// A pointer through which elements are only read.
pub fn view_type(element: Scalar) -> String {
    match element {
        Scalar::Box => "fv_value *const *".into(),
        _ => format!("const {} *", scalar_type(element)),
    }
}

pub fn size_of(element: Scalar) -> Expr {
    Expr::Atom(format!("sizeof({})", scalar_type(element)))
}

pub fn class_name(class: Class) -> Expr {
    match class {
        Class::Function => Expr::atom("FV_FUNCTION"),
        _ => Expr::Atom(format!("FV_{}", class.name().to_uppercase())),
    }
}

/// An initializer.
pub fn zero(ty: Type) -> &'static str {
    match ty.scalar() {
        _ if ty.is_counted() => "NULL",
        Scalar::Bool => "false",
        Scalar::C32 | Scalar::C64 => "{0, 0}",
        _ => "0",
    }
}

/// Zero, false or null, as an expression.
pub fn zero_value(ty: Type) -> Expr {
    match ty {
        Type::Scalar(scalar) if scalar.is_complex() => {
            Expr::call(format!("fv_complex_{}", suffix(scalar)), [Expr::atom(0), Expr::atom(0)])
        }
        _ => Expr::atom(zero(ty)),
    }
}

/// Any constant but a table.
pub fn literal(constant: &Constant, scalar: Scalar) -> Expr {
    match constant {
        Constant::Complex(re, im) => {
            let parts = [re, im].map(|part| Expr::Atom(real(part.0, scalar.real())));
            Expr::call(format!("fv_complex_{}", suffix(scalar)), parts)
        }
        // The macros are floats, and CUDA chooses among overloads by type.
        Constant::Real(value) if !value.0.is_finite() && scalar == Scalar::F64 => {
            Expr::Atom(real(value.0, scalar)).cast("double")
        }
        _ => Expr::Atom(element(constant, scalar)),
    }
}

/// A constant as it stands in an initializer.
pub fn element(constant: &Constant, scalar: Scalar) -> String {
    match constant {
        Constant::Whole(value) => whole(*value, scalar),
        Constant::Real(value) => real(value.0, scalar),
        Constant::Complex(re, im) => {
            format!("{{{}, {}}}", real(re.0, scalar.real()), real(im.0, scalar.real()))
        }
        Constant::Null => "NULL".into(),
        Constant::Table(_) => unreachable!("a table is not an element"),
    }
}

fn whole(value: i128, scalar: Scalar) -> String {
    match (scalar, u8::try_from(value).map(char::from)) {
        (Scalar::Bool, _) => (value != 0).to_string(),
        (Scalar::Char, Ok(c @ ('\'' | '\\' | '\n' | '\t'))) => format!("'{}'", c.escape_default()),
        (Scalar::Char, Ok(c @ ' '..='~')) => format!("'{c}'"),
        (Scalar::U32 | Scalar::U64, _) => format!("{value}u"),
        _ if value == i64::MIN.into() => "INT64_MIN".into(),
        _ => value.to_string(),
    }
}

/// The shortest text that reads back as the same number.
fn real(value: f64, scalar: Scalar) -> String {
    match scalar {
        _ if value.is_nan() => "NAN".into(),
        _ if value.is_infinite() => if value < 0.0 { "-INFINITY" } else { "INFINITY" }.into(),
        Scalar::F32 => format!("{:?}f", value as f32),
        _ => format!("{value:?}"),
    }
}
