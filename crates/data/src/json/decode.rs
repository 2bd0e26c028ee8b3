use fauve_abi::{Context, Failure, Result};
use fauve_value::{Array, Struct, Value, valid_name};

use crate::text::doubles;
use crate::text_of;

const DEEPEST: usize = 512;
/// Of the arrays that the library's `jsondecode` says that it may give.
const NUMERIC_RANK: usize = 3;

pub fn decode(_: Context, arguments: Vec<Value>) -> Result<[Value; 1]> {
    let text = text_of(&arguments[0], "the argument of jsondecode")?;
    let mut parser = Parser { text: &text, rest: text.trim_start_matches('\u{feff}') };
    let value = parser.value(0)?;
    if !parser.rest.trim_start().is_empty() {
        return Err(parser.expected("the end"));
    }
    Ok([value.unwrap_or(Value::empty())])
}

struct Parser<'t> {
    text: &'t str,
    rest: &'t str,
}

impl Parser<'_> {
    fn expected(&self, what: &str) -> Failure {
        let before = &self.text[..self.text.len() - self.rest.trim_start().len()];
        let (line, column) = (
            before.split('\n').count(),
            before.chars().rev().take_while(|&character| character != '\n').count() + 1,
        );
        Failure::new(
            "MATLAB:json:ExpectedValue",
            format!("JSON syntax error at line {line}, column {column}: expected {what}."),
        )
    }

    fn skip(&mut self, word: &str) -> bool {
        self.rest.trim_start().strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    fn require(&mut self, word: &str) -> Result<()> {
        if self.skip(word) { Ok(()) } else { Err(self.expected(&format!("'{word}'"))) }
    }

    /// `None` for `null`.
    fn value(&mut self, depth: usize) -> Result<Option<Value>> {
        Ok(Some(if depth > DEEPEST {
            return Err(self.expected("less nesting"));
        } else if self.skip("null") {
            return Ok(None);
        } else if self.skip("true") {
            Value::Logical(Array::scalar(true))
        } else if self.skip("false") {
            Value::Logical(Array::scalar(false))
        } else if self.skip("\"") {
            Value::text(&self.string()?)
        } else if self.skip("[") {
            array_of(self.list("]", |parser| parser.value(depth + 1))?)?
        } else if self.skip("{") {
            record_of(self.list("}", |parser| parser.member(depth + 1))?)
        } else {
            Value::number(self.number()?)
        }))
    }

    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.skip(close) {
            if !items.is_empty() && !self.skip(",") {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn member(&mut self, depth: usize) -> Result<(String, Value)> {
        let name = self.require("\"").and_then(|()| self.string())?;
        self.require(":")?;
        Ok((valid_name(&name), self.value(depth)?.unwrap_or(Value::empty())))
    }

    fn number(&mut self) -> Result<f64> {
        let rest = self.rest.trim_start();
        let (word, rest) = rest.split_at(
            rest.find(|c: char| !c.is_ascii_alphanumeric() && !"+-.".contains(c)).unwrap_or(rest.len()),
        );
        word.parse().map_err(|_| self.expected("a value")).inspect(|_| self.rest = rest)
    }

    /// After its opening quote.
    fn string(&mut self) -> Result<String> {
        let mut units: Vec<u16> = Vec::new();
        loop {
            let end = self.rest.find(['"', '\\']).ok_or_else(|| self.expected("a string that ends"))?;
            units.extend(self.rest[..end].encode_utf16());
            let is_last = self.rest[end..].starts_with('"');
            self.rest = &self.rest[end + 1..];
            if is_last {
                return Ok(String::from_utf16_lossy(&units));
            }
            let (unit, length) = match self.rest.chars().next() {
                Some('u') => (self.rest.get(1..5).and_then(|digits| u16::from_str_radix(digits, 16).ok()), 5),
                next => (
                    next.and_then(|next| "\"\\/bfnrt".find(next))
                        .map(|which| b"\"\\/\x08\x0c\n\r\t"[which].into()),
                    1,
                ),
            };
            units.push(unit.ok_or_else(|| self.expected("an escape"))?);
            self.rest = &self.rest[length..];
        }
    }
}

/// Names that are taken get `_1`, `_2` and so on.
fn record_of(mut members: Vec<(String, Value)>) -> Value {
    let mut taken = std::collections::HashSet::new();
    for (name, _) in &mut members {
        let numbered = (1..).map(|serial| format!("{name}_{serial}"));
        *name =
            [name.clone()].into_iter().chain(numbered).find(|name| !taken.contains(name)).unwrap_or_default();
        taken.insert(name.clone());
    }
    Value::record(members)
}

/// Items of one class and size are stacked, and any others make a cell.
fn array_of(items: Vec<Option<Value>>) -> Result<Value> {
    if items.is_empty() {
        return Ok(Value::empty());
    }
    let is_number = |item: &Value| matches!(item, Value::Numeric(_)) && item.numel() == 1;
    let null = if items.iter().flatten().all(is_number) { Value::number(f64::NAN) } else { Value::empty() };
    let items: Vec<Value> = items.into_iter().map(|item| item.unwrap_or(null.clone())).collect();
    let (first, inner) = (&items[0], items[0].numel());
    let fields =
        |item: &Value| if let Value::Struct(array) = item { Some(array.fields.clone()) } else { None };
    let is_like = |item: &Value| {
        item.class_name() == first.class_name()
            && item.dims() == first.dims()
            && fields(item) == fields(first)
    };
    let mut dims: Vec<usize> = [items.len()].into_iter().chain(first.dims().iter().copied()).collect();
    if dims[2..] == [1] {
        dims.pop();
    }
    let is_stackable = match first {
        Value::Numeric(_) => inner > 0,
        Value::Logical(_) | Value::Struct(_) => dims.len() == 2,
        _ => false,
    };
    if !is_stackable || !items.iter().all(is_like) {
        return Ok(Value::Cell(Array::column(items)));
    }
    if dims.len() > NUMERIC_RANK {
        return Err(Failure::new(
            "fauve:jsondecode:rank",
            "jsondecode gives arrays of at most three dimensions.",
        ));
    }
    if let Some(fields) = fields(first) {
        let records =
            |item| if let Value::Struct(array) = item { array.records.elements } else { Vec::new() };
        let elements = interleaved(items.into_iter().map(records).collect());
        return Ok(Value::Struct(Struct { fields, records: Array { dims, elements } }));
    }
    let elements = interleaved(items.iter().filter_map(Value::to_doubles).collect());
    Ok(match first {
        Value::Logical(_) => {
            Value::Logical(Array { dims, elements: elements.iter().map(|&flag| flag != 0.0).collect() })
        }
        _ => doubles(Array { dims, elements }),
    })
}

/// The first of each list, then the second of each, and so on.
fn interleaved<T>(lists: Vec<Vec<T>>) -> Vec<T> {
    let (total, mut lists) =
        (lists.len() * lists[0].len(), Vec::from_iter(lists.into_iter().map(Vec::into_iter)));
    let count = lists.len();
    (0..total).filter_map(|position| lists[position % count].next()).collect()
}
