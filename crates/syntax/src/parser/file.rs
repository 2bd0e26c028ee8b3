//! Whole inputs: a file, an entry at a prompt, the text of an `eval`, or one expression.

use fauve_source::Diagnostic;

use super::{NESTING_LIMIT, Parser};
use crate::ast::{Expr, ExprKind, File, Function, Name, Statement};
use crate::token::{Keyword, TokenKind};

/// The script and the functions of a file, as they are read.
///
/// A header that follows an unclosed function opens a nested function if the file's functions have
/// an `end`, and the next one if they have none. Only the end of the file shows which, so functions
/// wait on a stack until then.
#[derive(Default)]
struct Outline {
    script: Vec<Statement>,
    closed: Vec<Function>,
    open: Vec<Function>,
    uses_end: bool,
}

impl Outline {
    /// Where the next statement goes.
    fn statements(&mut self) -> &mut Vec<Statement> {
        self.open.last_mut().map_or(&mut self.script, |function| &mut function.body)
    }

    fn close_innermost(&mut self) {
        let function = self.open.pop();
        self.open.last_mut().map_or(&mut self.closed, |parent| &mut parent.nested).extend(function);
        self.uses_end = true;
    }
}

impl Parser<'_> {
    pub fn file(&mut self) -> File {
        let mut outline = Outline::default();
        self.trivia(&mut outline.script);
        let class = self.at(TokenKind::Keyword(Keyword::Classdef)).then(|| self.class());
        self.script_and_functions(&mut outline);

        let Outline { script, closed: mut functions, open, uses_end } = outline;
        self.is_cut_short |= !open.is_empty();
        if let Some(function) = open.last().filter(|_| uses_end) {
            let error = Diagnostic::error("this function has no `end`").at(function.span);
            let error = self.with_likely_cause(error);
            self.report(error.note("if one function of a file has an `end`, all must"));
        }
        functions.extend(open);
        self.report_repeats("functions", functions.iter().map(|function| &function.name));

        let code = script.iter().find(|statement| statement.is_code());
        if let Some(statement) = code.filter(|_| class.is_some()) {
            self.report(
                Diagnostic::error("only functions may follow the `end` of a class").at(statement.span),
            );
        }
        let is_script = class.is_none() && (code.is_some() || functions.is_empty());
        File { script: is_script.then_some(script), class, functions }
    }

    /// An entry is a script even if it only defines functions.
    pub fn entry(&mut self, variables: impl IntoIterator<Item = Name>) -> File {
        self.variables.extend(variables);
        let File { script, class, functions } = self.file();
        if class.is_some() {
            self.report(
                Diagnostic::error("a class must be defined in a file of its own").at(self.span(0, 0)),
            );
        }
        File { script: Some(script.unwrap_or_default()), class: None, functions }
    }

    pub fn is_unfinished(&mut self) -> bool {
        self.file();
        self.is_cut_short && !self.abandoned
    }

    fn script_and_functions(&mut self, outline: &mut Outline) {
        let mut outer_scopes = Vec::new();
        loop {
            self.extend_block(outline.statements());
            let start = self.token.start;
            if self.eat(TokenKind::Keyword(Keyword::Function)) {
                outer_scopes.push(std::mem::take(&mut self.variables));
                let function = self.function_opening(start, outline.statements());
                outline.open.push(function);
            } else if self.at(TokenKind::EndOfFile) {
                return;
            } else if outline.open.is_empty() {
                self.skip_stray_boundary();
            } else if outline.open.len() > NESTING_LIMIT {
                self.abandon(self.error_here(format!("functions are nested more than {NESTING_LIMIT} deep")));
            } else {
                self.advance();
                self.variables = outer_scopes.pop().unwrap_or_default();
                outline.close_innermost();
            }
        }
    }

    pub fn only_statements(&mut self) -> Vec<Statement> {
        let mut statements = self.block();
        while !self.at(TokenKind::EndOfFile) {
            if self.at(TokenKind::Keyword(Keyword::Function)) {
                self.abandon(self.error_here("a function cannot be defined here"));
            } else {
                self.skip_stray_boundary();
            }
            self.extend_block(&mut statements);
        }
        statements
    }

    pub fn only_expression(&mut self) -> Expr {
        let expr = self.recovering(|parser| {
            let expr = parser.expression()?;
            parser.skip_trivia();
            parser.expect(TokenKind::EndOfFile, "the end of the expression")?;
            Ok(expr)
        });
        expr.unwrap_or(Expr { kind: ExprKind::Invalid, span: self.span(0, self.text.len()) })
    }
}
