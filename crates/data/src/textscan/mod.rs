//! `textscan`, and its forerunners `textread` and `strread`.

mod format;
mod scanner;

use fauve_abi::{Context, Failure, Result};
use fauve_value::{Array, Numbers, NumericClass, Value};

use self::format::{Field, Kind, Piece};
use self::scanner::{Scanner, Syntax, number};
use crate::options::Options;
use crate::text::{matrix, unescaped};
use crate::text_of;

/// The texts that one conversion has read.
struct Column<'t> {
    field: &'t Field,
    texts: Vec<&'t [u8]>,
}

/// Gives the columns, and how many bytes or characters were used.
pub fn scan(_: Context, arguments: Vec<Value>) -> Result<[Value; 2]> {
    let [source, format, repeats, is_legacy] = &arguments[..4] else {
        unreachable!("the library passes these")
    };
    let bytes = match source {
        Value::Numeric(bytes) => bytes.real.bytes().to_vec(),
        text => text.to_texts().unwrap_or_default().join("\n").into_bytes(),
    };
    let (is_legacy, mut options) = (is_legacy.to_number() == Some(1.0), Options::new(&arguments[4..])?);
    let syntax = syntax_of(&mut options, is_legacy)?;
    let filler = options.number("EmptyValue")?.unwrap_or(if is_legacy { 0.0 } else { f64::NAN });
    let (is_lenient, collects) =
        (options.flag("ReturnOnError")?.unwrap_or(!is_legacy), options.flag("CollectOutput")?);
    let mut scanner =
        Scanner { rest: bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes), syntax: &syntax };
    (0..bytes.len().min(options.number("HeaderLines")?.unwrap_or(0.0) as usize))
        .for_each(|_| scanner.skip_line());
    options.value("BufSize");
    options.finish()?;

    let mut pieces = format::parse(&text_of(format, "the format")?)?;
    if pieces.is_empty() {
        pieces.resize_with(numbers_in_first_line(Scanner { ..scanner }), || Piece::Field(format::NUMBER));
    }
    let kept = pieces.iter().filter_map(|piece| {
        if let Piece::Field(field @ Field { is_kept: true, .. }) = piece { Some(field) } else { None }
    });
    let mut columns: Vec<Column> = kept.map(|field| Column { field, texts: Vec::new() }).collect();
    let repeats =
        repeats.to_number().filter(|&repeats| repeats >= 0.0).map_or(usize::MAX, |repeats| repeats as usize);
    let is_complete = read_records(&mut scanner, &pieces, repeats, &mut columns);
    let used = &bytes[..bytes.len() - scanner.rest.len()];
    if !is_complete && !is_lenient {
        let line = used.split(|&byte| byte == b'\n').count();
        let found =
            String::from_utf8_lossy(scanner.rest.split(|&byte| byte == b'\n').next().unwrap_or_default());
        let message = format!("Line {line} does not match the format at '{:.40}'.", found.trim_end());
        return Err(Failure::new("MATLAB:textscan:handleErrorAndShowInfo", message));
    }
    let class = |column: &Column| match column.field.kind {
        Kind::Number(_) if is_legacy => format::NUMBER.kind,
        Kind::Quoted | Kind::Set { .. } => Kind::Word,
        ref kind => kind.clone(),
    };
    let groups = columns.chunk_by(|a, b| collects == Some(true) && class(a) == class(b));
    let values = groups.map(|group| value_of(group, class(&group[0]), filler)).collect();
    let used =
        if matches!(source, Value::Numeric(_)) { used.len() } else { text(used).encode_utf16().count() };
    Ok([Value::Cell(Array::row(values)), Value::number(used as f64)])
}

fn syntax_of(options: &mut Options, is_legacy: bool) -> Result<Syntax> {
    let bytes = |texts: &[&str]| texts.iter().map(|&text| text.into()).collect::<Vec<Vec<u8>>>();
    let words = |texts: Vec<String>| -> Vec<Vec<u8>> {
        texts.iter().filter(|text| !text.is_empty()).map(|text| unescaped(text).into()).collect()
    };
    let mut delimiters = match options.value("Delimiter") {
        Some(cell @ Value::Cell(_)) => words(cell.to_texts().unwrap_or_default()),
        Some(text) => unescaped(&text_of(&text, "the delimiter")?)
            .chars()
            .map(|character| character.to_string().into())
            .collect(),
        None => Vec::new(),
    };
    delimiters.sort_by_key(|delimiter| usize::MAX - delimiter.len());
    let mut white_space = unescaped(&options.text("Whitespace")?.unwrap_or(r" \b\t".into())).into_bytes();
    white_space.retain(|&byte| !delimiters.contains(&vec![byte]));
    let line_ends = match options.text("EndOfLine")?.map(|text| unescaped(&text)).as_deref() {
        None | Some("\n" | "\r\n") => bytes(&["\r\n", "\n", "\r"]),
        Some(other) => words(vec![other.into()]),
    };
    let style = options.texts("CommentStyle")?.unwrap_or_default();
    let comment = match style.first().filter(|_| is_legacy).map(String::as_str) {
        Some("matlab") => bytes(&["%"]),
        Some("shell") => bytes(&["#"]),
        Some("c") => bytes(&["/*", "*/"]),
        Some("c++") => bytes(&["//"]),
        _ => words(style),
    };
    let joins_delimiters = options.flag("MultipleDelimsAsOne")?.unwrap_or(false);
    let missing = words(options.texts("TreatAsEmpty")?.unwrap_or_default());
    Ok(Syntax { delimiters, white_space, line_ends, joins_delimiters, comment, missing })
}

fn numbers_in_first_line(mut scanner: Scanner) -> usize {
    scanner.skip_empty_lines();
    let mut count = 0;
    while !scanner.is_at_line_end() && scanner.field(&format::NUMBER).is_some() {
        scanner.skip_delimiter();
        count += 1;
    }
    count.max(1)
}

/// Returns whether all that it read matched the format.
fn read_records<'t>(
    scanner: &mut Scanner<'t>,
    pieces: &[Piece],
    repeats: usize,
    columns: &mut [Column<'t>],
) -> bool {
    for _ in 0..repeats {
        scanner.skip_empty_lines();
        if scanner.syntax.joins_delimiters {
            scanner.skip_delimiter();
        }
        let before = scanner.rest.len();
        if before == 0 {
            break;
        }
        if read_record(scanner, pieces, columns).is_none() {
            return scanner.rest.is_empty();
        }
        scanner.skip_line_end();
        if scanner.rest.len() == before {
            return false;
        }
    }
    true
}

fn read_record<'t>(scanner: &mut Scanner<'t>, pieces: &[Piece], columns: &mut [Column<'t>]) -> Option<()> {
    let mut columns = columns.iter_mut();
    for (position, piece) in pieces.iter().enumerate() {
        let wants_line = matches!(
            piece,
            Piece::LineEnd | Piece::Field(Field { kind: Kind::Set { is_inverted: true, .. }, .. })
        );
        scanner.skip_blanks();
        // Without delimiters, the end of a line is white space like any other.
        if scanner.syntax.delimiters.is_empty() && !wants_line {
            let before = scanner.rest;
            scanner.skip_empty_lines();
            if scanner.rest.is_empty() {
                scanner.rest = before;
            }
        }
        match piece {
            _ if scanner.rest.is_empty() => return None,
            Piece::LineEnd if position + 1 < pieces.len() => _ = scanner.skip_line_end(),
            Piece::LineEnd => {}
            Piece::Literal(literal) => scanner.skip_literal(literal).then_some(())?,
            Piece::Field(field) => {
                let text = scanner.field(field)?;
                field
                    .is_kept
                    .then(|| columns.next())
                    .flatten()
                    .into_iter()
                    .for_each(|column| column.texts.push(text));
            }
        }
        match (piece, pieces.get(position + 1)) {
            (Piece::LineEnd, _) => {}
            (_, Some(Piece::Literal(literal))) if scanner.rest.starts_with(literal) => {}
            _ => scanner.skip_delimiter(),
        }
    }
    Some(())
}

/// UTF-8, or else Latin-1.
fn text(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), String::from)
}

/// The columns side by side.
fn value_of(columns: &[Column], kind: Kind, filler: f64) -> Value {
    let rows = columns[0].texts.len();
    let texts = matrix(rows, columns.len(), |row, column| {
        columns[column].texts.get(row).copied().unwrap_or_default()
    });
    let numbers = || texts.elements.iter().map(|text| (text, number(text).unwrap_or(filler)));
    fn exact<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
        str::from_utf8(text).ok()?.parse().ok()
    }
    let numbers = match kind {
        Kind::Number(NumericClass::Int64) => {
            Numbers::Int64(numbers().map(|(text, near)| exact(text).unwrap_or(near.round() as i64)).collect())
        }
        Kind::Number(NumericClass::UInt64) => Numbers::UInt64(
            numbers().map(|(text, near)| exact(text).unwrap_or(near.round() as u64)).collect(),
        ),
        Kind::Number(class) => {
            Numbers::Double(numbers().map(|(_, number)| number).collect()).into_class(class)
        }
        Kind::Characters => {
            let places: Vec<(&Column, usize)> = columns
                .iter()
                .flat_map(|column| (0..column.field.width.unwrap_or(1)).map(move |at| (column, at)))
                .collect();
            let byte = |row: usize, (column, at): (&Column, usize)| column.texts.get(row)?.get(at).copied();
            return Value::Char(matrix(rows, places.len(), |row, place| {
                byte(row, places[place]).unwrap_or(b' ').into()
            }));
        }
        _ => {
            return Value::Cell(matrix(rows, columns.len(), |row, column| {
                let text = text(texts.elements[column * rows + row]);
                match text.strip_prefix('"').filter(|_| columns[column].field.kind == Kind::Quoted) {
                    Some(inner) => {
                        Value::text(&inner.strip_suffix('"').unwrap_or(inner).replace("\"\"", "\""))
                    }
                    None => Value::text(&text),
                }
            }));
        }
    };
    Value::real(texts.dims, numbers)
}
