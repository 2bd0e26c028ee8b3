//! Text with a row of numbers on each line.

use std::io::Write;

use fauve_value::Value;

use crate::{Result, cannot_hold, damaged};

/// What spreadsheets and Microsoft's C library write for a failed calculation. These start no comment.
const FAILED_NUMBERS: [&str; 8] = ["#DIV/0!", "#N/A", "#NUM!", "#REF!", "#VALUE!", "#INF", "#IND", "#QNAN"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TableStyle {
    /// 17 significant digits rather than 8.
    pub is_precise: bool,
    pub has_tabs: bool,
}

/// A decimal number, `Inf` or `NaN`. Fortran's `1D3`, Octave's `NA` and a typeset minus sign count too.
pub fn parse_number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| {
        if text == "NA" {
            Some(f64::NAN)
        } else {
            text.replace(['d', 'D'], "e").replace('−', "-").parse().ok()
        }
    })
}

pub fn read(text: &str) -> Result<Value> {
    let (mut numbers, mut width) = (Vec::new(), 0);
    for (line, number) in text.lines().zip(1..) {
        let before = numbers.len();
        let is_comment =
            |&(at, _): &(usize, &str)| !FAILED_NUMBERS.iter().any(|word| line[at..].starts_with(word));
        let data = &line[..line.match_indices(['%', '#']).find(is_comment).map_or(line.len(), |(at, _)| at)];
        for field in
            data.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|field| !field.is_empty())
        {
            let Some(parsed) = parse_number(field) else {
                if field.contains(char::is_control) {
                    return damaged("it is neither a MAT file nor text");
                }
                return damaged(format!("line {number} has '{field:.40}', which is no number"));
            };
            numbers.push(parsed);
        }
        match numbers.len() - before {
            count if before == 0 => width = count,
            count if count == 0 || count == width => {}
            count => {
                return damaged(format!("line {number} has {count} numbers, and those before it {width}"));
            }
        }
    }
    let by_column = (0..width).flat_map(|column| numbers[column..].iter().step_by(width)).copied().collect();
    Ok(Value::matrix(numbers.len() / width.max(1), width, by_column))
}

pub fn write(file: &mut impl Write, name: &str, value: &Value, style: TableStyle) -> Result<()> {
    let (Some(numbers), &[rows, _], false) = (value.to_doubles(), value.dims(), value.is_complex()) else {
        return cannot_hold("a table", name, value);
    };
    let decimals = if style.is_precise { 16 } else { 7 };
    for row in 0..rows.min(numbers.len()) {
        for &number in numbers[row..].iter().step_by(rows) {
            let (width, tab) = (decimals + 8, if style.has_tabs { "\t" } else { "" });
            write!(file, " {:>width$}{tab}", scientific(number, decimals))?;
        }
        writeln!(file)?;
    }
    Ok(())
}

/// As `%e` writes it.
fn scientific(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$e}");
    match text.split_once('e') {
        Some((digits, exponent)) => format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or_default()),
        None => text.replace("inf", "Inf"),
    }
}
