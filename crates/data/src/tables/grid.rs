//! Rows of fields, and where their header ends.

use std::ops::Range;

use fauve_abi::{Context, Failure, Result};
use fauve_value::Value;

use super::{delimited, spreadsheet};
use crate::options::Options;

/// How many rows show what a file's columns are like.
pub const SAMPLE: usize = 200;

#[derive(Clone, Default)]
pub struct Field {
    pub text: String,
    pub number: Option<f64>,
}

pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub fields: Vec<Field>,
}

pub struct Grid {
    pub rows: Vec<Row>,
    pub delimiter: String,
    /// Whether the program said where the data starts.
    pub has_given_start: bool,
}

static BLANK: Field = Field { text: String::new(), number: None };

impl Field {
    pub fn is_text(&self) -> bool {
        self.number.is_none() && !self.text.is_empty()
    }

    /// A blank is NaN.
    pub fn value(&self) -> Value {
        if self.is_text() { Value::text(&self.text) } else { Value::number(self.number.unwrap_or(f64::NAN)) }
    }
}

impl Row {
    pub fn field(&self, column: usize) -> &Field {
        self.fields.get(column).unwrap_or(&BLANK)
    }

    /// Without the blanks at its end.
    pub fn width(&self) -> usize {
        self.fields.iter().rposition(|field| !field.text.is_empty()).map_or(0, |last| last + 1)
    }
}

pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(Row::width).max().unwrap_or(0)
}

/// Whether a column has numbers, and no more texts than that.
pub fn is_numeric(rows: &[Row], column: usize) -> bool {
    let count = |test: fn(&Field) -> bool| rows.iter().filter(|row| test(row.field(column))).count();
    count(|field| field.number.is_some()) >= count(Field::is_text).max(1)
}

impl Grid {
    /// It takes the options that `readmatrix` and its kin share.
    pub fn read(ctx: Context, name: &str, options: &mut Options) -> Result<Grid> {
        let is_spreadsheet =
            options.text("FileType")?.map_or(spreadsheet::is_named(name), |kind| kind == "spreadsheet");
        let (skipped, range) = (options.number("NumHeaderLines HeaderLines")?, options.value("Range"));
        let mut grid = match is_spreadsheet {
            true => spreadsheet::read(name, options.value("Sheet"))?,
            false => delimited::read(ctx, name, skipped.unwrap_or(0.0) as usize, options)?,
        };
        grid.has_given_start = skipped.is_some() || range.is_some();
        grid.rows.retain(|row| row.line > skipped.unwrap_or(0.0) as usize);
        if let Some(range) = range {
            let refusal = || {
                Failure::new("fauve:option", "A range is such as 'B2', 'B2:D9', 'B:D', '2:9' or [2 2 9 4].")
            };
            let [lines, columns] = bounds(&range).ok_or_else(refusal)?;
            grid.rows.retain(|row| lines.contains(&row.line));
            for row in &mut grid.rows {
                row.fields = row.fields.drain(..).take(columns.end - 1).skip(columns.start - 1).collect();
            }
        }
        // Spreadsheets leave rows of bare delimiters at the end.
        while grid.rows.pop_if(|row| row.width() == 0).is_some() {}
        Ok(grid)
    }

    /// How many rows stand above the data: titles, and rows with mostly words where the others have numbers or nothing.
    pub fn header_height(&self) -> usize {
        let sample = &self.rows[self.rows.len() - self.rows.len().div_ceil(2).min(SAMPLE)..];
        let sample_width = width(sample);
        let numeric: Vec<usize> = (0..sample_width).filter(|&column| is_numeric(sample, column)).collect();
        let is_header = |row: &&Row| {
            let telling = numeric.iter().copied().chain(sample_width..row.width());
            let count =
                |test: fn(&Field) -> bool| telling.clone().filter(|&column| test(row.field(column))).count();
            let words = count(|field| field.is_text() && field.text.contains(char::is_alphabetic));
            let is_title = row.width() <= 1 && sample_width > 1 && row.field(0).number.is_none();
            2 * words > count(|field| !field.text.is_empty()) || is_title
        };
        self.rows.iter().take_while(is_header).count()
    }
}

/// The lines and the columns of a range, counted from 1.
fn bounds(range: &Value) -> Option<[Range<usize>; 2]> {
    let corners: [Option<usize>; 4] = match range.to_text() {
        Some(text) => {
            let (first, last) = text.split_once(':').or(text.split_once("..")).unwrap_or((&text, ""));
            let ([top, left], [bottom, right]) = (corner(first)?, corner(last)?);
            [top, left, bottom, right]
        }
        None => {
            let numbers = range.to_doubles()?;
            std::array::from_fn(|position| numbers.get(position).map(|&number| number as usize))
        }
    };
    Some([0, 1].map(|axis| {
        corners[axis].unwrap_or(1).max(1)..corners[axis + 2].unwrap_or(usize::MAX).saturating_add(1)
    }))
}

/// `B12`, of which either part may be missing.
fn corner(text: &str) -> Option<[Option<usize>; 2]> {
    let text = text.replace('$', "").to_uppercase();
    let (letters, digits) = text.split_at(text.bytes().take(3).take_while(u8::is_ascii_uppercase).count());
    let column = letters.bytes().fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1);
    let line = if digits.is_empty() { None } else { Some(digits.parse().ok()?) };
    Some([line, (column > 0).then_some(column)])
}
