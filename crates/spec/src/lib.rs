//! What a user says about a MATLAB model without touching it: types, constants and aspects.
//!
//! This crate reads specifications. `fauve-rewrite` applies them to the source, and inference checks the shapes.

mod matisse;
mod native;
mod node;
mod types;

use std::collections::BTreeMap;

use fauve_ir::{Class, Format, Modes};
use fauve_source::{Diagnostic, FileId, SourceMap, Span};

pub use node::{Node, read_toml};
pub use types::{Length, ValueType, real_type, split_list};

pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Specification {
    /// The class of every number that may have a fraction, if that is not `double`.
    pub real: Option<Class>,
    pub modes: Modes,
    pub functions: Vec<FunctionSpec>,
    pub aspects: Vec<Aspect>,
}

#[derive(Clone, Debug)]
pub struct FunctionSpec {
    pub name: Spanned<String>,
    /// Its name in C, which starts every other public name.
    pub export: Option<String>,
    pub types: BTreeMap<String, Spanned<ValueType>>,
    /// Each is a MATLAB expression.
    pub constants: BTreeMap<String, Spanned<String>>,
}

#[derive(Clone, Debug)]
pub struct Aspect {
    pub selector: Spanned<Selector>,
    /// The function to look in; otherwise all.
    pub within: Option<Spanned<String>>,
    pub actions: Vec<Spanned<Action>>,
}

/// With no name, a selector takes all of its kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Selector {
    Function(Option<String>),
    /// By its variable.
    Loop(Option<String>),
    Call(String),
    Assignment(String),
    Label(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Before(String),
    After(String),
    MonitorValue,
    MonitorRange,
    Unroll,
    Inline,
    /// The sizes, from the selected loop inwards.
    Tile(Vec<u32>),
    Directive(String),
}

impl Specification {
    /// The file's extension tells its format.
    pub fn read(sources: &SourceMap, file: FileId) -> Result<Specification> {
        let text = sources.text(file);
        match sources.path(file).extension().and_then(|extension| extension.to_str()) {
            Some("lara") => matisse::read_lara(text, file),
            Some("aspect") => matisse::read_scopes(text, file),
            _ => native::read(text, file),
        }
    }

    pub fn function(&self, name: &str) -> Option<&FunctionSpec> {
        self.functions.iter().find(|function| function.name.value == name)
    }

    pub fn function_mut(&mut self, name: Spanned<String>) -> &mut FunctionSpec {
        let known = self.functions.iter().position(|function| function.name.value == name.value);
        let position = known.unwrap_or_else(|| {
            let (export, types, constants) = Default::default();
            self.functions.push(FunctionSpec { name, export, types, constants });
            self.functions.len() - 1
        });
        &mut self.functions[position]
    }

    pub fn type_of(&self, function: &str, variable: &str) -> Option<&Spanned<ValueType>> {
        self.function(function)?.types.get(variable)
    }

    pub fn is_constant(&self, function: &str, variable: &str) -> bool {
        self.function(function).is_some_and(|function| function.constants.contains_key(variable))
    }

    /// The format of the result of all fixed-point arithmetic. Without one, results grow as those of `fi` do.
    pub fn working_format(&self) -> Option<Format> {
        self.real?.format()
    }

    pub fn is_empty(&self) -> bool {
        self.real.is_none() && self.functions.is_empty() && self.aspects.is_empty()
    }
}

/// The error for a name that is none of `known`, with the nearest of them. `what` ends "there is no ...".
pub fn unknown<'a>(
    what: &str,
    name: &str,
    span: Span,
    known: impl IntoIterator<Item = &'a str>,
) -> Box<Diagnostic> {
    let known: Vec<&str> = known.into_iter().collect();
    let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    let nearest = known.iter().min_by_key(|other| distance(other));
    let error = Diagnostic::error(format!("there is no {what}")).at(span);
    Box::new(match nearest {
        Some(nearest) if distance(nearest) <= 1 + name.len() / 3 => {
            error.help(format!("did you mean `{nearest}`?"))
        }
        Some(_) => error.help(format!("there are: {}", known.join(", "))),
        None => error,
    })
}

pub fn error(message: impl Into<String>, span: Span) -> Box<Diagnostic> {
    Box::new(Diagnostic::error(message).at(span))
}

fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|next| next.is_ascii_alphanumeric() || next == '_')
}
