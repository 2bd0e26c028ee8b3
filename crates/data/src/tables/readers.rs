//! What each of MATLAB's readers makes of a grid.

use fauve_abi::{Context, Result};
use fauve_value::{Array, Value, valid_name};

use super::delimited::text_of_file;
use super::grid::{Field, Grid, Row, is_numeric, width};
use crate::files::cannot_read;
use crate::options::Options;
use crate::text::{doubles, matrix};
use crate::text_of;

/// From a file's name and options, of which `own` takes those that only one reader has.
fn open<T>(
    ctx: Context,
    arguments: &[Value],
    own: impl FnOnce(&mut Options) -> Result<T>,
) -> Result<(Grid, T)> {
    let mut options = Options::new(&arguments[1..])?;
    let own = own(&mut options)?;
    let grid = Grid::read(ctx, &text_of(&arguments[0], "the file name")?, &mut options)?;
    options.finish().map(|()| (grid, own))
}

fn plain_grid(ctx: Context, arguments: &[Value]) -> Result<Grid> {
    open(ctx, arguments, |_| Ok(())).map(|(grid, ())| grid)
}

fn block<T>(rows: &[Row], columns: std::ops::Range<usize>, convert: impl Fn(&Field) -> T) -> Array<T> {
    matrix(rows.len(), columns.len(), |row, column| convert(rows[row].field(columns.start + column)))
}

fn numbers(rows: &[Row], columns: std::ops::Range<usize>) -> Value {
    doubles(block(rows, columns, |field| field.number.unwrap_or(f64::NAN)))
}

fn texts(rows: &[Row], columns: std::ops::Range<usize>) -> Value {
    Value::Cell(block(rows, columns, |field| Value::text(&field.text)))
}

/// Text among numbers becomes NaN. If it has digits, it was probably meant as a number.
fn warn_of_lost_numbers(ctx: Context, file: &Value, rows: &[Row]) -> Result<()> {
    for column in (0..width(rows)).filter(|&column| is_numeric(rows, column)) {
        let is_lost =
            |row: &&Row| row.field(column).is_text() && row.field(column).text.contains(char::is_numeric);
        if let Some(row) = rows.iter().find(is_lost) {
            let (file, text) = (text_of(file, "the file name")?, &row.field(column).text);
            return ctx.warn(
                "fauve:table:text",
                &format!("Line {} of '{file}' has '{text:.40}', which is read as NaN.", row.line),
            );
        }
    }
    Ok(())
}

pub fn readmatrix(ctx: Context, arguments: Vec<Value>) -> Result<[Value; 1]> {
    let grid = plain_grid(ctx, &arguments)?;
    let rows = &grid.rows[if grid.has_given_start { 0 } else { grid.header_height() }..];
    warn_of_lost_numbers(ctx, &arguments[0], rows)?;
    Ok([numbers(rows, 0..width(rows))])
}

pub fn readcell(ctx: Context, arguments: Vec<Value>) -> Result<[Value; 1]> {
    let rows = plain_grid(ctx, &arguments)?.rows;
    Ok([Value::Cell(block(&rows, 0..width(&rows), Field::value))])
}

/// Gives the names and the columns.
pub fn readtable(ctx: Context, arguments: Vec<Value>) -> Result<[Value; 2]> {
    let (grid, (has_names, keeps_names)) = open(ctx, &arguments, |options| {
        let keeps_names = options.text("VariableNamingRule")?.is_some_and(|rule| rule == "preserve");
        Ok((
            options.flag("ReadVariableNames")?,
            options.flag("PreserveVariableNames")?.unwrap_or(keeps_names),
        ))
    })?;
    let (all, mut height) = (&grid.rows[..], grid.header_height());
    let columns = 0..width(all);
    let is_all_text = !columns.clone().any(|column| is_numeric(&all[height..], column));
    let mut heading = all[..height]
        .iter()
        .rev()
        .max_by_key(|row| row.width())
        .filter(|row| row.width() > 1 || columns.len() == 1);
    if heading.is_none() && has_names.unwrap_or(is_all_text) && height < all.len() {
        (heading, height) = (Some(&all[height]), height + 1);
    }
    let mut names: Vec<String> = Vec::new();
    for column in columns.clone() {
        let name =
            match heading.filter(|_| has_names != Some(false)).map_or("", |row| &row.field(column).text) {
                "" => format!("Var{}", column + 1),
                text if keeps_names => text.into(),
                text => valid_name(text),
            };
        let numbered = (1..).map(|serial| format!("{name}_{serial}"));
        names.extend([name.clone()].into_iter().chain(numbered).find(|name| !names.contains(name)));
    }
    let rows = &all[height..];
    warn_of_lost_numbers(ctx, &arguments[0], rows)?;
    let column = |column: usize| {
        let is_text = !is_numeric(rows, column) && rows.iter().any(|row| row.field(column).is_text());
        if is_text { texts(rows, column..column + 1) } else { numbers(rows, column..column + 1) }
    };
    let names = names.iter().map(|name| Value::text(name)).collect();
    Ok([Value::Cell(Array::row(names)), Value::Cell(Array::row(columns.map(column).collect()))])
}

/// Blanks are 0, and text is an error.
pub fn dlmread(ctx: Context, arguments: Vec<Value>) -> Result<[Value; 1]> {
    let rows = plain_grid(ctx, &arguments)?.rows;
    if let Some((row, field)) =
        rows.iter().find_map(|row| Some((row, row.fields.iter().find(|field| field.is_text())?)))
    {
        let problem = format!("line {} has '{:.40}', which is no number", row.line, field.text);
        return Err(cannot_read(
            "MATLAB:textscan:handleErrorAndShowInfo",
            &text_of(&arguments[0], "the file name")?,
            problem,
        ));
    }
    Ok([doubles(block(&rows, 0..width(&rows), |field| field.number.unwrap_or(0.0)))])
}

/// The smallest block that holds every field which passes the test.
fn enclosing(rows: &[Row], test: impl Fn(&Field) -> bool + Copy) -> (&[Row], std::ops::Range<usize>) {
    let has = |row: &Row| row.fields.iter().any(test);
    let rows = rows
        .iter()
        .position(has)
        .zip(rows.iter().rposition(has))
        .map_or(&rows[..0], |(top, bottom)| &rows[top..=bottom]);
    let left = rows.iter().filter_map(|row| row.fields.iter().position(test)).min();
    let right = rows.iter().filter_map(|row| row.fields.iter().rposition(test)).max();
    (rows, left.unwrap_or(0)..right.map_or(0, |right| right + 1))
}

/// Gives the numbers, the texts and both.
pub fn xlsread(ctx: Context, arguments: Vec<Value>) -> Result<[Value; 3]> {
    let rows = plain_grid(ctx, &arguments)?.rows;
    let (numeric, textual) =
        (enclosing(&rows, |field| field.number.is_some()), enclosing(&rows, Field::is_text));
    let text = |field: &Field| Value::text(if field.is_text() { &field.text } else { "" });
    let all = Value::Cell(block(&rows, 0..width(&rows), Field::value));
    Ok([numbers(numeric.0, numeric.1), Value::Cell(block(textual.0, textual.1, text)), all])
}

/// Gives the data, the text, the column headers, the row headers, the delimiter and the header's height.
pub fn importdata(ctx: Context, arguments: Vec<Value>) -> Result<[Value; 6]> {
    let (grid, height) = open(ctx, &arguments, |options| options.number("Height"))?;
    let file = text_of_file(&text_of(&arguments[0], "the file name")?)?;
    let lines: Vec<&str> = file.lines().collect();
    let height = height
        .map_or(grid.header_height(), |height| grid.rows.partition_point(|row| row.line as f64 <= height));
    let (header, body) = grid.rows.split_at(height);
    // Numbers count only to the right of all text.
    let labels = body
        .iter()
        .filter_map(|row| row.fields.iter().rposition(Field::is_text))
        .max()
        .map_or(0, |last| last + 1);
    let has_data = labels < width(body);
    let heading = header.last().filter(|row| has_data && row.width() == width(body));
    let text_rows = if has_data && labels == 0 { header } else { &grid.rows[..] };
    let text = matrix(
        text_rows.len(),
        heading.map_or(if has_data { labels.max(1) } else { 1 }, Row::width),
        |position, column| {
            let row = &text_rows[position];
            Value::text(match () {
                _ if heading.is_some() && position + 1 == height => &row.field(column).text,
                _ if has_data && position >= height && column < labels => &row.field(column).text,
                _ if column == 0 => lines[row.line - 1],
                _ => "",
            })
        },
    );
    let column_headers =
        texts(&header[height - usize::from(heading.is_some() && labels == 0)..], 0..width(body));
    let row_headers = texts(if labels == 1 && height == 0 { body } else { &[] }, 0..1);
    let data = if has_data { numbers(body, labels..width(body)) } else { Value::empty() };
    let header_lines = Value::number(header.last().map_or(0, |row| row.line) as f64);
    Ok([data, Value::Cell(text), column_headers, row_headers, Value::text(&grid.delimiter), header_lines])
}
