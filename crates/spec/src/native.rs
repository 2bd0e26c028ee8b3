//! fauve's own format, which is TOML.

use fauve_ir::{Modes, Rounding};
use fauve_source::{FileId, Span};
use toml::de::{DeTable, DeValue};

use crate::{Action, Aspect, FunctionSpec, Result, Selector, Spanned, Specification, error, unknown};

const VERSION: i64 = 1;
const ACTIONS: [&str; 7] = ["before", "after", "monitor", "unroll", "inline", "tile", "directive"];

pub fn read(text: &str, file: FileId) -> Result<Specification> {
    let document = DeTable::parse(text)
        .map_err(|problem| error(problem.message(), span(file, problem.span().unwrap_or_default())))?;
    let root = DeValue::Table(document.into_inner());
    let root = Node { key: "", key_span: span(file, 0..0), value: &root, span: span(file, 0..0) };
    match root.entries()?.iter().find(|entry| entry.key == "version") {
        Some(version) if version.whole()? == VERSION => {}
        Some(version) => return Err(error(format!("this fauve reads only version {VERSION}"), version.span)),
        None => return Err(error(format!("a specification starts with `version = {VERSION}`"), root.span)),
    }
    let mut specification = Specification::default();
    for entry in root.entries()? {
        match entry.key {
            "version" => {}
            "real" => specification.real = Some(entry.parsed(crate::real_type)?.value),
            "fixed" => specification.modes = modes(&entry)?,
            "functions" => {
                for entry in entry.entries()? {
                    let name = Spanned { value: entry.key.into(), span: entry.key_span };
                    function(&entry, specification.function_mut(name))?;
                }
            }
            "aspects" => specification.aspects = entry.items()?.iter().map(aspect).collect::<Result<_>>()?,
            _ => return Err(entry.unknown(&["version", "real", "fixed", "functions", "aspects"])),
        }
    }
    Ok(specification)
}

fn modes(table: &Node) -> Result<Modes> {
    let mut modes = Modes::default();
    for entry in table.entries()? {
        match entry.key {
            "rounding" => {
                modes.rounding = entry.choice(&[
                    ("nearest", Rounding::Nearest),
                    ("floor", Rounding::Floor),
                    ("zero", Rounding::Zero),
                    ("convergent", Rounding::Convergent),
                ])?
            }
            "overflow" => modes.wraps = entry.choice(&[("saturate", false), ("wrap", true)])?,
            _ => return Err(entry.unknown(&["rounding", "overflow"])),
        }
    }
    Ok(modes)
}

fn function(table: &Node, function: &mut FunctionSpec) -> Result<()> {
    for entry in table.entries()? {
        match entry.key {
            "export" if crate::is_identifier(entry.text()?) => function.export = Some(entry.text()?.into()),
            "export" => return Err(error("`export` is the function's name in C", entry.span)),
            "types" => {
                for variable in entry.entries()? {
                    let (value, span) =
                        (variable.parsed(str::parse)?.value, variable.key_span.to(variable.span));
                    function.types.insert(variable.key.into(), Spanned { value, span });
                }
            }
            "constants" => {
                for variable in entry.entries()? {
                    let constant = Spanned { value: variable.expression()?, span: variable.key_span };
                    function.constants.insert(variable.key.into(), constant);
                }
            }
            _ => return Err(entry.unknown(&["export", "types", "constants"])),
        }
    }
    Ok(())
}

fn aspect(table: &Node) -> Result<Aspect> {
    let (mut selected, mut within, mut actions) = (None, None, Vec::new());
    for entry in table.entries()? {
        let mut act = |value| actions.push(Spanned { value, span: entry.key_span });
        match entry.key {
            "select" => selected = Some(entry.parsed(selector)?),
            "in" => within = Some(entry.parsed(|name| Ok(name.into()))?),
            "before" => act(Action::Before(entry.text()?.into())),
            "after" => act(Action::After(entry.text()?.into())),
            "directive" => act(Action::Directive(entry.text()?.trim().into())),
            "monitor" => {
                act(entry.choice(&[("value", Action::MonitorValue), ("range", Action::MonitorRange)])?)
            }
            "unroll" => entry.flag()?.then_some(Action::Unroll).into_iter().for_each(act),
            "inline" => entry.flag()?.then_some(Action::Inline).into_iter().for_each(act),
            "tile" => act(Action::Tile(tile_sizes(&entry)?)),
            _ => return Err(entry.unknown(&[&["select", "in"][..], &ACTIONS].concat())),
        }
    }
    match selected {
        Some(selector) => Ok(Aspect { selector, within, actions }),
        None => Err(error("an aspect needs `select`, as in `select = \"loop k\"`", table.span)),
    }
}

fn tile_sizes(entry: &Node) -> Result<Vec<u32>> {
    let sizes = match entry.items() {
        Ok(items) => items.iter().map(Node::whole).collect::<Result<_>>()?,
        Err(_) => vec![entry.whole()?],
    };
    let positive = sizes.into_iter().map(|size| u32::try_from(size).ok().filter(|&size| size > 0));
    let sizes = positive.collect::<Option<Vec<u32>>>().filter(|sizes| !sizes.is_empty());
    sizes.ok_or_else(|| error("a tile has at least one iteration", entry.span))
}

fn selector(text: &str) -> std::result::Result<Selector, String> {
    Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["function"] => Selector::Function(None),
        ["function", name] => Selector::Function(Some(name.into())),
        ["loop"] => Selector::Loop(None),
        ["loop", variable] => Selector::Loop(Some(variable.into())),
        ["call", name] => Selector::Call(name.into()),
        ["assignment", variable] => Selector::Assignment(variable.into()),
        ["label", name] => Selector::Label(name.into()),
        _ => {
            let forms =
                "`function [NAME]`, `loop [VARIABLE]`, `call NAME`, `assignment VARIABLE` or `label NAME`";
            return Err(format!("a selector is {forms}"));
        }
    })
}

fn span(file: FileId, range: std::ops::Range<usize>) -> Span {
    Span { file, start: range.start as u32, end: range.end as u32 }
}

/// A value, and the key that it stands under.
struct Node<'a> {
    key: &'a str,
    key_span: Span,
    value: &'a DeValue<'a>,
    span: Span,
}

impl<'a> Node<'a> {
    fn expected(&self, what: &str) -> Box<fauve_source::Diagnostic> {
        error(format!("`{}` must be {what}", self.key), self.span)
    }

    fn unknown(&self, known: &[&str]) -> Box<fauve_source::Diagnostic> {
        unknown(&format!("key `{}` here", self.key), self.key, self.key_span, known.iter().copied())
    }

    /// In the order of the file.
    fn entries(&self) -> Result<Vec<Node<'a>>> {
        let DeValue::Table(table) = self.value else { return Err(self.expected("a table")) };
        let at = |range| span(self.span.file, range);
        let mut entries: Vec<Node> = table
            .iter()
            .map(|(key, value)| Node {
                key: key.get_ref(),
                key_span: at(key.span()),
                value: value.get_ref(),
                span: at(value.span()),
            })
            .collect();
        entries.sort_by_key(|entry| entry.key_span);
        Ok(entries)
    }

    fn items(&self) -> Result<Vec<Node<'a>>> {
        let DeValue::Array(items) = self.value else { return Err(self.expected("an array")) };
        Ok(items
            .iter()
            .map(|item| Node { value: item.get_ref(), span: span(self.span.file, item.span()), ..*self })
            .collect())
    }

    fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    fn whole(&self) -> Result<i64> {
        let digits = self.value.as_integer().map(|whole| i64::from_str_radix(whole.as_str(), whole.radix()));
        digits.and_then(|whole| whole.ok()).ok_or_else(|| self.expected("a whole number"))
    }

    fn parsed<T>(&self, parse: impl FnOnce(&str) -> std::result::Result<T, String>) -> Result<Spanned<T>> {
        let value = parse(self.text()?).map_err(|problem| error(problem, self.span))?;
        Ok(Spanned { value, span: self.span })
    }

    fn choice<T: Clone>(&self, choices: &[(&str, T)]) -> Result<T> {
        let text = self.text()?;
        let found = choices.iter().find(|(name, _)| *name == text).map(|(_, value)| value.clone());
        let names = choices.iter().map(|(name, _)| *name);
        found.ok_or_else(|| unknown(&format!("`{text}` for `{}`", self.key), text, self.span, names))
    }

    /// As MATLAB. A string is MATLAB already, and an array is a row.
    fn expression(&self) -> Result<String> {
        Ok(match self.value {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(_) => self.whole()?.to_string(),
            DeValue::Float(number) => number.as_str().into(),
            DeValue::Boolean(truth) => truth.to_string(),
            DeValue::Array(_) => {
                format!(
                    "[{}]",
                    self.items()?.iter().map(Node::expression).collect::<Result<Vec<_>>>()?.join(", ")
                )
            }
            _ => {
                return Err(
                    self.expected("a number, true, false, an array, or a MATLAB expression in a string")
                );
            }
        })
    }
}
