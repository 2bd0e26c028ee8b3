//! The tuning file: clauses for the directives that have a `name`, which replace their own.

use fauve_source::{Diagnostic, FileId, Span};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::directive::{Clause, Directive};

const KEYS: [&str; 6] = ["num_gangs", "num_workers", "vector_length", "collapse", "tile", "order"];
const ORDERS: [&str; 3] = ["seq", "independent", "auto"];

#[derive(Default)]
pub struct Tuning {
    settings: Vec<Setting>,
}

struct Setting {
    name: String,
    clause: Clause,
    span: Span,
}

impl Tuning {
    pub fn parse(text: &str, file: FileId) -> Result<Tuning, Box<Diagnostic>> {
        let span =
            |range: std::ops::Range<usize>| Span { file, start: range.start as u32, end: range.end as u32 };
        let error = |range, message: &str| Box::new(Diagnostic::error(message).at(span(range)));
        let document =
            DeTable::parse(text).map_err(|it| error(it.span().unwrap_or_default(), it.message()))?;
        let (mut settings, mut has_version) = (Vec::new(), false);
        for (key, value) in document.get_ref() {
            let regions = match (&**key.get_ref(), value.get_ref()) {
                ("version", _) if number(value).as_deref() == Some("1") => {
                    has_version = true;
                    continue;
                }
                ("region", DeValue::Table(regions)) => regions,
                _ => {
                    return Err(error(
                        key.span(),
                        "a tuning file has `version = 1`, and tables such as `[region.NAME]`",
                    ));
                }
            };
            for (name, table) in regions {
                let DeValue::Table(table) = table.get_ref() else {
                    return Err(error(name.span(), "this must be a table"));
                };
                for (key, value) in table {
                    let clause =
                        clause(key.get_ref(), value).map_err(|problem| error(key.span(), &problem))?;
                    settings.push(Setting {
                        name: name.get_ref().to_string(),
                        clause,
                        span: span(key.span()),
                    });
                }
            }
        }
        if has_version {
            Ok(Tuning { settings })
        } else {
            Err(error(0..0, "a tuning file starts with `version = 1`"))
        }
    }

    pub(crate) fn apply(&self, directive: &mut Directive) -> Vec<Diagnostic> {
        let name = directive.identifier("name").map(String::from);
        let apply = |Setting { clause, span, .. }: &Setting| {
            let is_order = |name: &str| ORDERS.contains(&name);
            directive
                .clauses
                .retain(|own| own.name != clause.name && !(is_order(&own.name) && is_order(&clause.name)));
            directive.add(clause.clone()).err().map(|problem| Diagnostic::error(problem).at(*span))
        };
        self.settings
            .iter()
            .filter(|setting| Some(&setting.name) == name.as_ref())
            .filter_map(apply)
            .collect()
    }

    /// A warning for each setting that is for none of these names.
    pub fn unused(&self, names: &[String]) -> Vec<Diagnostic> {
        let unused = self.settings.iter().filter(|setting| !names.contains(&setting.name));
        unused
            .map(|it| Diagnostic::warning(format!("no directive has `name({})`", it.name)).at(it.span))
            .collect()
    }
}

fn number(value: &Spanned<DeValue>) -> Option<String> {
    let DeValue::Integer(whole) = value.get_ref() else { return None };
    u32::from_str_radix(whole.as_str(), whole.radix()).ok().filter(|&it| it > 0).map(|it| it.to_string())
}

fn clause(key: &str, value: &Spanned<DeValue>) -> Result<Clause, String> {
    let argument = match (key, value.get_ref()) {
        _ if !KEYS.contains(&key) => return Err(format!("`{key}` is none of {}", KEYS.join(", "))),
        ("order", DeValue::String(order)) if ORDERS.contains(&&**order) => {
            return Ok(Clause { name: order.to_string(), argument: None });
        }
        ("order", _) => return Err("`order` is \"seq\", \"independent\" or \"auto\"".into()),
        ("tile", DeValue::Array(sizes)) => {
            sizes.iter().map(number).collect::<Option<Vec<_>>>().map(|it| it.join(", "))
        }
        _ => number(value),
    };
    Ok(Clause {
        name: key.into(),
        argument: Some(argument.ok_or(format!("`{key}` takes positive whole numbers"))?),
    })
}
