//! The values of numbers and quoted text.

use std::iter::Peekable;
use std::str::CharIndices;

use crate::ast::ExprKind;

/// The integer classes of a hexadecimal or binary literal: suffix, class and width, smallest first.
const BIT_CLASSES: [(&str, &str, u32); 8] = [
    ("u8", "uint8", 8),
    ("u16", "uint16", 16),
    ("u32", "uint32", 32),
    ("u64", "uint64", 64),
    ("s8", "int8", 8),
    ("s16", "int16", 16),
    ("s32", "int32", 32),
    ("s64", "int64", 64),
];

/// The value of a number token, or why it has none.
pub fn number(text: &str) -> Result<ExprKind, String> {
    if let Ok(whole) = text.parse::<u64>() {
        return Ok(ExprKind::Number { value: whole as f64, whole: Some(whole) });
    }
    let plain = text.to_ascii_lowercase().replace('_', "");
    let value = if let Some(digits) = plain.strip_prefix("0x") {
        bits(digits, 16)
    } else if let Some(digits) = plain.strip_prefix("0b") {
        bits(digits, 2)
    } else {
        decimal(&plain.replace('d', "e"))
    };
    value.map_err(|fault| format!("`{text}` {fault}"))
}

fn decimal(text: &str) -> Result<ExprKind, String> {
    let value = |digits: &str| digits.parse::<f64>().map_err(|_| "is not a number".to_owned());
    Ok(match text.strip_suffix(['i', 'j']) {
        Some(digits) => ExprKind::Imaginary(value(digits)?),
        None => ExprKind::Number { value: value(text)?, whole: text.parse().ok() },
    })
}

fn bits(text: &str, radix: u32) -> Result<ExprKind, String> {
    let (digits, suffix) = text.split_at(text.find(['u', 's']).unwrap_or(text.len()));
    if !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(format!("has a digit that base {radix} lacks"));
    }
    let bits = u64::from_str_radix(digits, radix).map_err(|_| "does not fit in 64 bits")?;
    // Without a suffix, leading zeros count: `0x00FF` is a uint16.
    let written_width = (digits.len() as u64 * u64::from(radix.ilog2())).min(64);
    let (_, class, width) = BIT_CLASSES
        .into_iter()
        .find(|&(name, _, width)| name == suffix || suffix.is_empty() && written_width <= width.into())
        .ok_or("has an unknown suffix; the suffixes are u8 to u64 and s8 to s64")?;
    if width < 64 && bits >> width != 0 {
        return Err(format!("does not fit in {class}"));
    }
    Ok(ExprKind::Bits { bits, class })
}

/// Reads the quoted text that `source` opens with: its value, and its length in the source.
/// Gives `None` if the line ends first.
pub fn quoted(source: &str, escapes: bool) -> Option<(String, usize)> {
    let mut characters = source.char_indices().peekable();
    let (_, quote) = characters.next()?;
    let mut value = String::new();
    loop {
        match characters.next()? {
            (_, '\n') => return None,
            (_, '\\') if escapes => value.extend(escape(&mut characters)),
            (offset, character) => {
                if character == quote && characters.next_if(|&(_, next)| next == quote).is_none() {
                    return Some((value, offset + 1));
                }
                value.push(character);
            }
        }
    }
}

/// The character that Octave reads after a backslash; none for a continued line.
fn escape(characters: &mut Peekable<CharIndices>) -> Option<char> {
    if let Some(character) = character_code(characters, 8, 3) {
        return Some(character);
    }
    Some(match characters.next()?.1 {
        '\n' => return None,
        'a' => '\x07',
        'b' => '\x08',
        'f' => '\x0c',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'v' => '\x0b',
        'x' => character_code(characters, 16, 2).unwrap_or('x'),
        other => other,
    })
}

fn character_code(characters: &mut Peekable<CharIndices>, radix: u32, most_digits: usize) -> Option<char> {
    let digits =
        std::iter::from_fn(|| characters.next_if(|(_, digit)| digit.is_digit(radix))?.1.to_digit(radix));
    char::from_u32(digits.take(most_digits).reduce(|code, digit| code * radix + digit)?)
}
