use fauve_abi::{Context, Failure, Result};
use fauve_value::{Numbers, Value};

use crate::options::Options;
use crate::text::{general, spelled};

pub fn encode(_: Context, arguments: Vec<Value>) -> Result<[Value; 1]> {
    let mut options = Options::new(&arguments[1..])?;
    let is_pretty = options.flag("PrettyPrint")?.unwrap_or(false);
    let encoder = Encoder { is_pretty, has_only_finite: options.flag("ConvertInfAndNaN")?.unwrap_or(true) };
    options.finish()?;
    Ok([Value::text(&encoder.value(&arguments[0])?)])
}

struct Encoder {
    is_pretty: bool,
    has_only_finite: bool,
}

impl Encoder {
    fn value(&self, value: &Value) -> Result<String> {
        let items: Vec<String> = match value {
            Value::Numeric(numeric) if !value.is_complex() => self.numbers(&numeric.real),
            Value::Logical(array) => array.elements.iter().map(bool::to_string).collect(),
            Value::String(array) => array.elements.iter().map(|text| quoted(text)).collect(),
            Value::Char(_) => {
                let rows =
                    || self.list("[]", value.to_texts().iter().flatten().map(|row| quoted(row)).collect());
                return Ok(value.to_text().map_or_else(rows, |text| quoted(&text)));
            }
            Value::Cell(cell) => {
                return Ok(self.list(
                    "[]",
                    cell.elements.iter().map(|inner| self.value(inner)).collect::<Result<_>>()?,
                ));
            }
            Value::Struct(array) => array
                .records
                .elements
                .iter()
                .map(|record| self.object(&array.fields, record))
                .collect::<Result<_>>()?,
            _ => {
                let message = format!("Unable to encode {} as JSON.", value.description());
                return Err(Failure::new("MATLAB:json:UnsupportedType", message));
            }
        };
        Ok(match &items[..] {
            [only] => only.clone(),
            _ if items.is_empty() || value.dims().contains(&items.len()) => self.list("[]", items),
            _ => self.nested(&items, value.dims(), 1),
        })
    }

    fn numbers(&self, numbers: &Numbers) -> Vec<String> {
        let exact = |(text, number): (String, f64)| match numbers {
            _ if !number.is_finite() => {
                if self.has_only_finite {
                    "null".into()
                } else {
                    text.replace("Inf", "Infinity")
                }
            }
            Numbers::Double(_) if text.parse() != Ok(number) => general(number, 17).to_uppercase(),
            _ => text.to_uppercase(),
        };
        spelled(numbers).into_iter().zip(numbers.to_doubles()).map(exact).collect()
    }

    fn object(&self, fields: &[String], record: &[Value]) -> Result<String> {
        let colon = if self.is_pretty { ": " } else { ":" };
        let members =
            fields.iter().zip(record).map(|(name, inner)| Ok(quoted(name) + colon + &self.value(inner)?));
        Ok(self.list("{}", members.collect::<Result<_>>()?))
    }

    /// The first dimension is the outermost.
    fn nested(&self, items: &[String], dims: &[usize], stride: usize) -> String {
        let Some((&length, inner)) = dims.split_first() else { return items[0].clone() };
        self.list(
            "[]",
            (0..length).map(|step| self.nested(&items[step * stride..], inner, stride * length)).collect(),
        )
    }

    fn list(&self, brackets: &str, items: Vec<String>) -> String {
        let (open, close) = brackets.split_at(1);
        if self.is_pretty && !items.is_empty() {
            format!("{open}\n  {}\n{close}", items.join(",\n").replace('\n', "\n  "))
        } else {
            format!("{open}{}{close}", items.join(","))
        }
    }
}

fn quoted(text: &str) -> String {
    let escaped = |character: char| match "\"\\\x08\x0c\n\r\t".find(character) {
        Some(which) => format!("\\{}", char::from(b"\"\\bfnrt"[which])),
        None if character < ' ' => format!("\\u{:04X}", u32::from(character)),
        None => character.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
