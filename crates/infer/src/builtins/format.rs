//! Folds the plainest uses of `sprintf`, so that a name made from a constant can steer the compiler.

use fauve_ir::Class;

use super::{Call, Outputs};
use crate::evaluator::Evaluator;
use crate::types::Kind;
use crate::values::Value;

/// Up to here, every format that is folded writes a whole number in full.
const LARGEST_NUMBER: f64 = 999_999.0;

enum Argument {
    Whole(i64),
    Text(String),
}

/// The text, if the format has no escapes and takes each argument once, by `%s`, `%d` or such as `%03d`.
fn formatted(format: &str, arguments: &[Argument]) -> Option<String> {
    let mut pieces = format.split('%');
    let mut text = pieces.next()?.to_string();
    if format.contains('\\') || pieces.clone().count() != arguments.len() {
        return None;
    }
    for (piece, argument) in pieces.zip(arguments) {
        let (digits, rest) = piece.split_at(piece.find(|character: char| !character.is_ascii_digit())?);
        let width = if digits.is_empty() { 0 } else { usize::from(digits.parse::<u8>().ok()?) };
        text += &match (rest.chars().next()?, argument) {
            ('d' | 'i' | 'g', Argument::Whole(number)) if digits.starts_with('0') => {
                format!("{number:0width$}")
            }
            ('d' | 'i' | 'g', Argument::Whole(number)) => format!("{number:width$}"),
            ('s', Argument::Text(word)) if width == 0 && !word.is_empty() => word.clone(),
            _ => return None,
        };
        text += &rest[1..];
    }
    Some(text).filter(|text| !text.is_empty())
}

impl Evaluator<'_> {
    /// `[is_known, text] = __format__(format, arguments...)`
    pub fn format_intrinsic(&mut self, call: &Call) -> Outputs {
        let arguments: Option<Vec<Argument>> =
            call.arguments[1..].iter().map(|value| self.format_argument(value)).collect();
        let format = self.constant_text(&call.arguments[0]).filter(|_| call.rest.is_none());
        let text = format.zip(arguments).and_then(|(format, arguments)| formatted(&format, &arguments));
        Ok(vec![self.truth(text.is_some()), self.text(&text.unwrap_or_default())])
    }

    fn format_argument(&self, value: &Value) -> Option<Argument> {
        if let Kind::Primitive { class: Class::Char, .. } | Kind::String = value.kind()? {
            return self.constant_text(value).map(Argument::Text);
        }
        let is_plain =
            |number: &f64| number.fract() == 0.0 && number.is_sign_positive() && *number <= LARGEST_NUMBER;
        self.constant_number(value).filter(is_plain).map(|number| Argument::Whole(number as i64))
    }
}

#[cfg(test)]
mod tests {
    use super::Argument::{Text, Whole};
    use super::*;

    #[test]
    fn plain_formats_fold() {
        assert_eq!(
            formatted("%s_%03d.%2g", &[Text("run".into()), Whole(7), Whole(1)]).unwrap(),
            "run_007. 1"
        );
    }

    #[test]
    fn the_rest_is_left_to_the_runtime() {
        for format in ["%d\\n", "%d%%", "%.1f", "%s", "%-3d", "%d %d", "x", "%"] {
            assert_eq!(formatted(format, &[Whole(1)]), None, "{format}");
        }
    }
}
