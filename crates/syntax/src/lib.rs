//! A parser for MATLAB that keeps comments and directives.
//!
//! Parsing always gives a tree. What does not parse becomes an `Invalid` node and a diagnostic,
//! and the parser goes on with the next statement. The depth of the tree is bounded, so that
//! later stages may recurse over it.

pub mod ast;
pub mod directive;
mod lexer;
mod literal;
mod parser;
mod token;
mod walk;

use fauve_source::{Diagnostic, FileId};

use crate::parser::Parser;

/// Settles the places where Octave's syntax conflicts with MATLAB's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialect {
    #[default]
    Matlab,
    Octave,
}

/// Parses a script, a function file or a class file. `text` has LF line ends.
pub fn parse(text: &str, file: FileId, dialect: Dialect) -> (ast::File, Vec<Diagnostic>) {
    Parser::run(text, file, dialect, Parser::file)
}

/// Parses what is typed at a prompt: statements and functions, in a workspace that has these variables.
pub fn parse_entry(
    text: &str,
    file: FileId,
    dialect: Dialect,
    variables: impl IntoIterator<Item = ast::Name>,
) -> (ast::File, Vec<Diagnostic>) {
    Parser::run(text, file, dialect, |parser| parser.entry(variables))
}

/// Whether these lines leave something open, so that a prompt must wait for another.
pub fn is_unfinished(lines: &str, dialect: Dialect) -> bool {
    let text = format!("{}\n", lines.strip_suffix('\n').unwrap_or(lines));
    Parser::run(&text, FileId(0), dialect, Parser::is_unfinished).0
}

/// Parses text that may define no function, such as the argument of `eval`.
pub fn parse_statements(
    text: &str,
    file: FileId,
    dialect: Dialect,
) -> (Vec<ast::Statement>, Vec<Diagnostic>) {
    Parser::run(text, file, dialect, Parser::only_statements)
}

/// Parses text that is one expression.
pub fn parse_expression(text: &str, file: FileId, dialect: Dialect) -> (ast::Expr, Vec<Diagnostic>) {
    Parser::run(text, file, dialect, Parser::only_expression)
}
