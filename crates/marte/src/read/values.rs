//! MARTE's value language, as far as shapes and tilers need it: words, collections and tuples.

use crate::shape::{LARGEST_NUMBER, Shape};

const DEEPEST: usize = 8;

pub type Parsed<T> = Result<T, String>;

#[derive(Debug)]
pub enum Value {
    Word(String),
    /// The items of a tuple may have names.
    List(Vec<(Option<String>, Value)>),
}

impl Value {
    pub fn parse(text: &str) -> Parsed<Value> {
        let mut rest = text;
        let value = Value::next(&mut rest, 0)?;
        if rest.trim().is_empty() { Ok(value) } else { Err(format!("`{}` is left over", rest.trim())) }
    }

    fn next(rest: &mut &str, depth: usize) -> Parsed<Value> {
        let text = rest.trim_start();
        let Some(&(_, closer)) =
            [('{', '}'), ('(', ')'), ('[', ']')].iter().find(|pair| text.starts_with(pair.0))
        else {
            let (word, after) =
                text.split_at(text.find(|next| "{}()[],=".contains(next)).unwrap_or(text.len()));
            *rest = after;
            return Ok(Value::Word(word.trim().into()));
        };
        if depth == DEEPEST {
            return Err("it is nested too deeply".into());
        }
        *rest = &text[1..];
        let mut items = Vec::new();
        while !eat(rest, closer) {
            if !items.is_empty() && !eat(rest, ',') {
                return Err(format!("a `,` or `{closer}` is missing"));
            }
            items.push(match Value::next(rest, depth + 1)? {
                Value::Word(name) if eat(rest, '=') => (Some(name), Value::next(rest, depth + 1)?),
                value => (None, value),
            });
        }
        Ok(Value::List(items))
    }

    /// A word stands for a collection of one.
    pub fn items(&self) -> Vec<&Value> {
        match self {
            Self::Word(word) if word.is_empty() => Vec::new(),
            Self::Word(_) => vec![self],
            Self::List(items) => items.iter().map(|(_, item)| item).collect(),
        }
    }

    /// An item of a tuple, by its name, or by its position if none has a name.
    pub fn field(&self, name: &str, position: usize) -> Option<&Value> {
        match self {
            Self::List(items) if items.iter().any(|item| item.0.is_some()) => {
                items.iter().find(|item| item.0.as_deref() == Some(name)).map(|(_, item)| item)
            }
            _ => self.items().get(position).copied(),
        }
    }

    pub fn word(&self) -> Parsed<&str> {
        if let Self::Word(word) = self {
            Ok(word)
        } else {
            Err("it has a list where a number belongs".into())
        }
    }

    pub fn vector(&self) -> Parsed<Vec<i64>> {
        let number = |item: &Value| {
            let word = item.word()?;
            let number =
                word.parse().ok().filter(|number| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(number));
            number.ok_or(format!("`{word}` is no whole number within {LARGEST_NUMBER} of zero"))
        };
        self.items().into_iter().map(number).collect()
    }

    pub fn matrix(&self) -> Parsed<Vec<Vec<i64>>> {
        self.items().into_iter().map(Value::vector).collect()
    }

    pub fn shape(&self) -> Parsed<Shape> {
        Shape::parse(self.items().into_iter().map(Value::word).collect::<Parsed<Vec<_>>>()?)
    }

    /// A number of bytes, or a number and one of MARTE's units.
    pub fn bytes(&self) -> Parsed<i64> {
        let word = |name, position| self.field(name, position).map_or(Ok(""), Value::word);
        let size: f64 =
            word("value", 0)?.parse().map_err(|_| "it is no size, such as (value=48, unit=KB)")?;
        let unit = match word("unit", 1)? {
            "bit" => 0.125,
            "" | "Byte" => 1.0,
            "KB" => 1024.0,
            "MB" => 1024.0 * 1024.0,
            "GB" => 1024.0 * 1024.0 * 1024.0,
            other => return Err(format!("`{other}` is none of bit, Byte, KB, MB and GB")),
        };
        Ok((size * unit) as i64)
    }
}

fn eat(rest: &mut &str, wanted: char) -> bool {
    rest.trim_start().strip_prefix(wanted).map(|after| *rest = after).is_some()
}
