//! Walks a TOML file, with errors that point at the key or the value.

use fauve_source::{FileId, Span};
use toml::de::{DeTable, DeValue};

use crate::{Result, Spanned, error, unknown};

/// Shows `read` the entries of a file in this version of a format, other than `version`. `kind` names the format.
pub fn read_toml(
    text: &str,
    file: FileId,
    (kind, version): (&str, i64),
    mut read: impl FnMut(Node) -> Result<()>,
) -> Result<()> {
    let document = DeTable::parse(text)
        .map_err(|problem| error(problem.message(), span(file, problem.span().unwrap_or_default())))?;
    let root = DeValue::Table(document.into_inner());
    let root = Node { key: "", key_span: span(file, 0..0), value: &root, span: span(file, 0..0) };
    match root.entries()?.iter().find(|entry| entry.key == "version") {
        Some(entry) if entry.whole()? == version => {}
        Some(entry) => return Err(error(format!("this fauve reads only version {version}"), entry.span)),
        None => return Err(error(format!("a {kind} starts with `version = {version}`"), root.span)),
    }
    root.entries()?.into_iter().filter(|entry| entry.key != "version").try_for_each(&mut read)
}

fn span(file: FileId, range: std::ops::Range<usize>) -> Span {
    Span { file, start: range.start as u32, end: range.end as u32 }
}

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub key: &'a str,
    pub key_span: Span,
    pub value: &'a DeValue<'a>,
    pub span: Span,
}

impl<'a> Node<'a> {
    pub fn expected(&self, what: &str) -> Box<fauve_source::Diagnostic> {
        error(format!("`{}` must be {what}", self.key), self.span)
    }

    pub fn unknown(&self, known: &[&str]) -> Box<fauve_source::Diagnostic> {
        unknown(&format!("key `{}` here", self.key), self.key, self.key_span, known.iter().copied())
    }

    /// In the order of the file.
    pub fn entries(&self) -> Result<Vec<Node<'a>>> {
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

    pub fn items(&self) -> Result<Vec<Node<'a>>> {
        let DeValue::Array(items) = self.value else { return Err(self.expected("an array")) };
        Ok(items
            .iter()
            .map(|item| Node { value: item.get_ref(), span: span(self.span.file, item.span()), ..*self })
            .collect())
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    pub fn whole(&self) -> Result<i64> {
        let digits = self.value.as_integer().map(|whole| i64::from_str_radix(whole.as_str(), whole.radix()));
        digits.and_then(|whole| whole.ok()).ok_or_else(|| self.expected("a whole number"))
    }

    pub fn parsed<T>(
        &self,
        parse: impl FnOnce(&str) -> std::result::Result<T, String>,
    ) -> Result<Spanned<T>> {
        let value = parse(self.text()?).map_err(|problem| error(problem, self.span))?;
        Ok(Spanned { value, span: self.span })
    }

    pub fn choice<T: Clone>(&self, choices: &[(&str, T)]) -> Result<T> {
        let text = self.text()?;
        let found = choices.iter().find(|(name, _)| *name == text).map(|(_, value)| value.clone());
        let names = choices.iter().map(|(name, _)| *name);
        found.ok_or_else(|| unknown(&format!("`{text}` for `{}`", self.key), text, self.span, names))
    }
}
