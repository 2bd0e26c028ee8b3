//! Text whose fields stand between delimiters, perhaps in quotes.

use fauve_abi::{Context, Result};
use fauve_matfile::parse_number;

use super::grid::{Field, Grid, Row, SAMPLE};
use crate::files::cannot_read;
use crate::options::Options;
use crate::text::unescaped;

const CANNOT_READ: &str = "MATLAB:textio:textio:FileNotFound";
/// A comma may be part of a number and a space part of a name, so they come last.
const LIKELY_DELIMITERS: [&str; 5] = ["\t", ";", "|", ",", " "];

pub fn named_delimiter(name: &str) -> String {
    let names = ["tab", "semi", "bar", "comma", "space"];
    names
        .iter()
        .position(|known| name.trim_end_matches("colon") == *known)
        .map_or_else(|| unescaped(name), |which| LIKELY_DELIMITERS[which].into())
}

pub fn text_of_file(name: &str) -> Result<String> {
    let text = fauve_source::decode(
        &std::fs::read(name).map_err(|problem| cannot_read(CANNOT_READ, name, problem))?,
    );
    if text.contains('\0') {
        Err(cannot_read("fauve:table:binary", name, "it is not text"))
    } else {
        Ok(text)
    }
}

#[derive(Clone, Default)]
struct Dialect {
    delimiters: Vec<String>,
    joins_delimiters: Option<bool>,
    comment: Option<String>,
    decimal: Option<String>,
    thousands: Option<String>,
    missing: Vec<String>,
}

pub fn read(ctx: Context, name: &str, skipped: usize, options: &mut Options) -> Result<Grid> {
    let joins = options.text("ConsecutiveDelimitersRule")?.map(|rule| rule == "join");
    let mut dialect = Dialect {
        delimiters: options
            .texts("Delimiter")?
            .iter()
            .flatten()
            .map(|name| named_delimiter(name))
            .filter(|text| !text.is_empty())
            .collect(),
        joins_delimiters: options.flag("MultipleDelimsAsOne")?.or(joins),
        comment: options.text("CommentStyle")?.filter(|text| !text.is_empty()),
        decimal: options.text("DecimalSeparator")?,
        thousands: options.text("ThousandsSeparator")?,
        missing: options.texts("TreatAsMissing TreatAsEmpty")?.unwrap_or_default(),
    };
    // The encoding is told from the contents.
    options.value("Encoding");
    let whole = text_of_file(name)?;
    let (mut text, mut skipped) =
        (whole.splitn(skipped.saturating_add(1), '\n').nth(skipped).unwrap_or_default(), skipped);
    // Excel's way to name the delimiter.
    if let Some((delimiter, rest)) =
        text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).filter(|split| split.0.len() == 1)
    {
        (text, skipped, dialect.delimiters) = (rest, skipped + 1, vec![delimiter.into()]);
    }
    if dialect.delimiters.is_empty() {
        dialect.delimiters.push(dialect.guess(text).into());
    }
    let rows = dialect.rows(text, skipped + 1).collect::<std::result::Result<Vec<Row>, usize>>();
    let rows = rows.map_err(|line| {
        cannot_read("fauve:table:quote", name, format!("a quote on line {line} is not closed"))
    })?;
    let has_separators = |field: &&Field| {
        field.is_text()
            && field.text.contains(',')
            && parse_number(&field.text.replace([',', '.', ' '], "")).is_some()
    };
    if let Some((row, field)) =
        rows.iter().find_map(|row| Some((row, row.fields.iter().find(has_separators)?)))
    {
        let place = format!("Line {} of '{name}' has '{}'", row.line, field.text);
        let advice = "which is not read as a number without 'DecimalSeparator' or 'ThousandsSeparator'";
        ctx.warn("fauve:table:separator", &format!("{place}, {advice}."))?;
    }
    Ok(Grid { rows, delimiter: dialect.delimiters.swap_remove(0), has_given_start: false })
}

impl Dialect {
    /// The delimiter that splits the most lines. One that comes later must split clearly more.
    fn guess(&self, text: &str) -> &'static str {
        let split_lines = |delimiter: &str| {
            let dialect = Dialect { delimiters: vec![delimiter.into()], ..self.clone() };
            dialect.rows(text, 1).take(SAMPLE).flatten().filter(|row| row.fields.len() > 1).count()
        };
        let (counts, lines) = (
            LIKELY_DELIMITERS.map(split_lines),
            text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).count(),
        );
        let most = counts.into_iter().max().unwrap_or(0);
        let is_good = |which: usize| 2 * counts[which] > most && (which < 4 || 2 * counts[which] > lines);
        match (0..counts.len()).find(|&which| is_good(which)) {
            // Columns may be aligned with both tabs and spaces.
            Some(0)
                if text.lines().take(SAMPLE).flat_map(|line| line.split('\t')).any(is_several_numbers) =>
            {
                " "
            }
            found => found.map_or(",", |which| LIKELY_DELIMITERS[which]),
        }
    }

    /// Empty lines are left out. An error is the line of a quote that is not closed.
    fn rows(&self, mut text: &str, mut line: usize) -> impl Iterator<Item = std::result::Result<Row, usize>> {
        let rows = std::iter::from_fn(move || {
            let (before, first) = (Some(text).filter(|text| !text.is_empty())?, line);
            let fields = self.fields(&mut text);
            line += before[..before.len() - text.len()].matches('\n').count();
            Some(fields.map(|fields| Row { line: first, fields }).ok_or(first))
        });
        rows.filter(|row| !row.as_ref().is_ok_and(|row| row.fields.len() <= 1 && row.width() == 0))
    }

    /// Of one line, or of more if a quoted field spans them.
    fn fields(&self, text: &mut &str) -> Option<Vec<Field>> {
        let is_spaced = self.delimiters == [" "];
        let delimiter = |text: &str| match is_spaced {
            true => text.starts_with([' ', '\t']).then_some(1),
            false => {
                self.delimiters.iter().find(|delimiter| text.starts_with(delimiter.as_str())).map(String::len)
            }
        };
        let is_comment = |text: &str| self.comment.as_ref().is_some_and(|comment| text.starts_with(comment));
        let mut fields = Vec::new();
        loop {
            while text.starts_with(' ') && delimiter(text).is_none() {
                *text = &text[1..];
            }
            let quoted = if text.starts_with('"') { Some(unquoted(text)?) } else { None };
            let mut ends = text.char_indices().map(|(at, _)| &text[at..]);
            let rest = ends
                .find(|rest| rest.starts_with('\n') || delimiter(rest).is_some() || is_comment(rest))
                .unwrap_or("");
            let plain = text[..text.len() - rest.len()].trim();
            if quoted.is_some() || !plain.is_empty() || !self.joins_delimiters.unwrap_or(is_spaced) {
                fields.push(self.field(quoted.unwrap_or_default() + plain));
            }
            let Some(length) = delimiter(rest).filter(|_| !rest.starts_with('\n')) else {
                *text = rest.split_once('\n').map_or("", |(_, next)| next);
                return Some(fields);
            };
            *text = &rest[length..];
        }
    }

    fn field(&self, text: String) -> Field {
        if self.missing.contains(&text) {
            return Field { text, number: Some(f64::NAN) };
        }
        let mut plain = std::borrow::Cow::Borrowed(text.trim());
        for (separator, replacement) in [(&self.thousands, ""), (&self.decimal, ".")] {
            separator.iter().for_each(|separator| plain = plain.replace(separator, replacement).into());
        }
        Field { number: parse_number(&plain), text }
    }
}

fn is_several_numbers(text: &str) -> bool {
    text.split_whitespace().count() > 1 && text.split_whitespace().all(|word| parse_number(word).is_some())
}

/// Takes a field from its opening quote to its closing one. Two in a row stand for one.
fn unquoted(text: &mut &str) -> Option<String> {
    let mut parts = Vec::new();
    while let Some(inside) = std::mem::take(text).strip_prefix('"') {
        let (part, rest) = inside.split_once('"')?;
        parts.push(part);
        *text = rest;
        if !rest.starts_with('"') {
            break;
        }
    }
    Some(parts.join("\""))
}
