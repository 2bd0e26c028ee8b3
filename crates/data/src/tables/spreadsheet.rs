//! A sheet of an Excel or OpenDocument workbook.

use calamine::{Data, DataType, Reader};
use fauve_abi::Result;
use fauve_value::Value;

use super::grid::{Field, Grid, Row};
use crate::files::{cannot_read, has_extension};

const CANNOT_READ: &str = "MATLAB:spreadsheet:book:fileOpen";

pub fn is_named(name: &str) -> bool {
    has_extension(name, &["xls", "xlsx", "xlsm", "xlsb", "ods"])
}

/// `sheet` is a name or a number.
pub fn read(name: &str, sheet: Option<Value>) -> Result<Grid> {
    let mut book =
        calamine::open_workbook_auto(name).map_err(|problem| cannot_read(CANNOT_READ, name, problem))?;
    let (names, sheet) = (book.sheet_names(), sheet.unwrap_or(Value::number(1.0)));
    let found = match sheet.to_text() {
        Some(wanted) => names.iter().find(|name| name.eq_ignore_ascii_case(&wanted)),
        None => sheet.to_number().and_then(|number| names.get((number as usize).checked_sub(1)?)),
    };
    let sheet = found
        .ok_or_else(|| cannot_read(CANNOT_READ, name, format!("its sheets are {}", names.join(", "))))?;
    let range = book.worksheet_range(sheet).map_err(|problem| cannot_read(CANNOT_READ, name, problem))?;
    let (top, left) = range.start().unwrap_or_default();
    let row = |(cells, line): (&[Data], usize)| {
        let margin = std::iter::repeat_n(Field::default(), left as usize);
        Row { line, fields: margin.chain(cells.iter().map(field)).collect() }
    };
    Ok(Grid {
        rows: range.rows().zip(top as usize + 1..).map(row).collect(),
        delimiter: " ".into(),
        has_given_start: false,
    })
}

/// A date is its serial number.
fn field(cell: &Data) -> Field {
    let number = match cell {
        Data::String(_) => None,
        Data::Error(_) => Some(f64::NAN),
        other => other.as_f64(),
    };
    Field { text: cell.to_string(), number }
}
