//! Small conversions that the text formats share.

use fauve_value::{Array, Numbers, Value};

/// With `\t` and its kin replaced by their characters.
pub fn unescaped(text: &str) -> String {
    let (mut result, mut characters) = (String::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        let escape = characters.peek().filter(|_| character == '\\').and_then(|&next| "btnfr\\".find(next));
        result.push(escape.map_or(character, |position| b"\x08\t\n\x0c\r\\"[position].into()));
        escape.inspect(|_| _ = characters.next());
    }
    result
}

/// As `%.15g` and its kin write it.
pub fn general(number: f64, digits: usize) -> String {
    let trimmed = |text: &str| {
        if text.contains('.') {
            text.trim_end_matches('0').trim_end_matches('.').into()
        } else {
            text.to_string()
        }
    };
    let scientific = format!("{number:.*e}", digits - 1);
    let Some((mantissa, exponent)) = scientific.split_once('e') else {
        return scientific.replace("inf", "Inf");
    };
    match exponent.parse::<i32>().unwrap_or_default() {
        exponent @ -4.. if exponent < digits as i32 => {
            trimmed(&format!("{number:.*}", (digits as i32 - 1 - exponent) as usize))
        }
        exponent => format!("{}e{exponent:+03}", trimmed(mantissa)),
    }
}

/// Each number with the digits that its class deserves.
pub fn spelled(numbers: &Numbers) -> Vec<String> {
    match numbers {
        Numbers::Int64(numbers) => numbers.iter().map(i64::to_string).collect(),
        Numbers::UInt64(numbers) => numbers.iter().map(u64::to_string).collect(),
        Numbers::Single(numbers) => numbers.iter().map(|&number| general(number.into(), 7)).collect(),
        other => other.to_doubles().into_iter().map(|number| general(number, 15)).collect(),
    }
}

/// A matrix of `element(row, column)`.
pub fn matrix<T>(rows: usize, columns: usize, element: impl Fn(usize, usize) -> T) -> Array<T> {
    let elements = (0..rows * columns).map(|position| element(position % rows, position / rows)).collect();
    Array { dims: vec![rows, columns], elements }
}

pub fn doubles(array: Array<f64>) -> Value {
    Value::real(array.dims, Numbers::Double(array.elements))
}
