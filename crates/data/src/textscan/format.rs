//! The formats of `textscan`, such as `%s %*d level%5.2f32 %[^\n]`.

use fauve_abi::{Failure, Result};
use fauve_value::NumericClass;

use crate::text::unescaped;

pub enum Piece {
    Field(Field),
    Literal(Vec<u8>),
    LineEnd,
}

#[derive(Clone)]
pub struct Field {
    pub kind: Kind,
    pub is_kept: bool,
    pub width: Option<usize>,
    pub decimals: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Number(NumericClass),
    Word,
    Quoted,
    Characters,
    Set { members: Vec<u8>, is_inverted: bool },
}

pub const NUMBER: Field =
    Field { kind: Kind::Number(NumericClass::Double), is_kept: true, width: None, decimals: None };

pub fn parse(format: &str) -> Result<Vec<Piece>> {
    let format = unescaped(format);
    let (mut rest, mut pieces) = (format.as_str(), Vec::new());
    while let Some(first) = rest.chars().next() {
        if first == '%' && !rest.starts_with("%%") {
            rest = &rest[1..];
            let refusal = || {
                Failure::new(
                    "fauve:textscan:format",
                    format!("The format '{format}' has an unsupported conversion."),
                )
            };
            pieces.push(Piece::Field(field(&mut rest).ok_or_else(refusal)?));
        } else if first.is_ascii_whitespace() {
            pieces.extend((first == '\n').then_some(Piece::LineEnd));
            rest = &rest[1..];
        } else {
            rest = &rest[usize::from(first == '%')..];
            let length =
                rest.bytes().skip(1).take_while(|byte| *byte != b'%' && !byte.is_ascii_whitespace()).count()
                    + 1;
            pieces.push(Piece::Literal(rest[..length].into()));
            rest = &rest[length..];
        }
    }
    Ok(pieces)
}

fn skip(rest: &mut &str, word: &str) -> bool {
    rest.strip_prefix(word).map(|after| *rest = after).is_some()
}

fn count(rest: &mut &str) -> Option<usize> {
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    *rest = after;
    digits.parse().ok()
}

fn field(rest: &mut &str) -> Option<Field> {
    let (is_kept, width) = (!skip(rest, "*"), count(rest));
    let decimals = if skip(rest, ".") { count(rest) } else { None };
    let letter = rest.get(..1)?;
    *rest = &rest[1..];
    let kind = match letter {
        "s" => Kind::Word,
        "q" => Kind::Quoted,
        "c" => Kind::Characters,
        "[" => set(rest)?,
        "f" if skip(rest, "32") => Kind::Number(NumericClass::Single),
        "f" | "n" => {
            skip(rest, "64");
            Kind::Number(NumericClass::Double)
        }
        "d" | "u" => {
            let bits = ["8", "16", "32", "64"].into_iter().find(|bits| skip(rest, bits)).unwrap_or("32");
            Kind::Number(NumericClass::named(&format!("{}int{bits}", letter.trim_start_matches('d')))?)
        }
        _ => return None,
    };
    Some(Field { kind, is_kept, width, decimals })
}

/// After its `[`. A `]` that comes first is a member.
fn set(rest: &mut &str) -> Option<Kind> {
    let is_inverted = skip(rest, "^");
    let length = rest.bytes().skip(1).position(|byte| byte == b']')? + 1;
    let (mut listed, mut members) = (&rest.as_bytes()[..length], Vec::new());
    while let [low, b'-', high, others @ ..] | [low @ high, others @ ..] = listed {
        members.extend(*low..=*high);
        listed = others;
    }
    *rest = &rest[length + 1..];
    Some(Kind::Set { members, is_inverted })
}
