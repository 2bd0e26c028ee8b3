//! Tells the kinds of statement apart, and parses those of one line.

use super::{Parsed, Parser};
use crate::ast::{Declared, LoopKeyword, Statement, StatementKind};
use crate::token::{Keyword, TokenKind};
use crate::{Dialect, lexer};

impl Parser<'_> {
    /// Appends one statement, with what it brings along: comments, and temporaries for `+=`.
    pub(super) fn statement(&mut self, statements: &mut Vec<Statement>) {
        self.expression_height = 0;
        let statement = match self.token.kind {
            TokenKind::Comment => return self.acc_directive(statements),
            TokenKind::Keyword(Keyword::If) => self.if_statement(),
            TokenKind::Keyword(Keyword::Switch) => self.switch_statement(),
            TokenKind::Keyword(Keyword::While) => self.while_loop(),
            TokenKind::Keyword(Keyword::For) => self.for_loop(LoopKeyword::For, statements),
            TokenKind::Keyword(Keyword::Parfor) => self.for_loop(LoopKeyword::Parfor, statements),
            TokenKind::Keyword(Keyword::Try) => self.try_statement(),
            TokenKind::Keyword(Keyword::Spmd) => self.spmd_block(),
            _ if self.at_gfor() => self.for_loop(LoopKeyword::Gfor, statements),
            _ if self.at_octave_opener("do") => self.do_loop(),
            _ if self.at_octave_opener("unwind_protect") => self.unwind_protect(),
            _ => self.simple_statement(statements),
        };
        statements.push(statement);
        statements.append(&mut self.inner_comments);
    }

    fn simple_statement(&mut self, statements: &mut Vec<Statement>) -> Statement {
        let start = self.token.start;
        let kind = self.recovering(|parser| {
            let kind = parser.simple_statement_kind(statements)?;
            parser.expect_end_of_statement()?;
            Ok(kind)
        });
        if self.token.start == start {
            // Recovery stops at a keyword that opens a line, even the one at fault.
            self.advance();
        }
        Statement { kind: kind.unwrap_or(StatementKind::Invalid), span: self.span_from(start) }
    }

    fn simple_statement_kind(&mut self, statements: &mut Vec<Statement>) -> Parsed<StatementKind> {
        let kind = match self.token.kind {
            TokenKind::Keyword(Keyword::Break) => StatementKind::Break,
            TokenKind::Keyword(Keyword::Continue) => StatementKind::Continue,
            TokenKind::Keyword(Keyword::Return) => StatementKind::Return,
            TokenKind::Keyword(Keyword::Global) => return self.declared_names().map(StatementKind::Global),
            TokenKind::Keyword(Keyword::Persistent) => {
                return self.declared_names().map(StatementKind::Persistent);
            }
            TokenKind::Keyword(Keyword::Classdef) => {
                let error = self.error_here("`classdef` must be the first statement of its file");
                self.advance();
                return Err(error.into());
            }
            TokenKind::Identifier if self.at_command() => return self.command(),
            _ if self.dialect == Dialect::Matlab && self.token_text().starts_with('!') => {
                return Ok(self.shell());
            }
            _ => return self.assignment_or_expression(statements),
        };
        self.advance();
        Ok(kind)
    }

    pub(super) fn expect_end_of_statement(&self) -> Parsed<()> {
        if self.token.kind.ends_statement() || self.at_block_boundary() {
            return Ok(());
        }
        Err(match self.token.kind {
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => {
                self.error_here(format!("this `{}` closes nothing", self.token_text())).into()
            }
            _ => self.unexpected("an operator or the end of the statement"),
        })
    }

    /// Whether the statement that ends here shows its value.
    pub(super) fn prints(&self) -> bool {
        !self.at(TokenKind::Semicolon)
    }

    fn shell(&mut self) -> StatementKind {
        let end = lexer::line_end(self.text, self.token.start);
        let command = self.text[self.token.start + 1..end].trim().to_owned();
        self.move_to(end);
        StatementKind::Shell(command)
    }

    fn declared_names(&mut self) -> Parsed<Vec<Declared>> {
        self.advance();
        let mut names = Vec::new();
        while !self.token.kind.ends_statement() && !self.at_block_boundary() {
            let name = self.identifier("a variable name")?;
            self.variables.insert(name.name.clone());
            names.push(Declared { name, initial: self.initial_value()? });
        }
        Ok(names)
    }

    pub(super) fn at_misused_keyword(&self) -> bool {
        matches!(self.token.kind, TokenKind::Keyword(_)) && self.peek().kind == TokenKind::Assign
    }

    pub(super) fn misused_keyword(&mut self) -> Parsed<()> {
        let error =
            self.error_here(format!("`{}` is a keyword, so it cannot name a variable", self.token_text()));
        self.advance();
        Err(error.into())
    }

    /// `gfor k = ...` cannot be read any other way, save as a command.
    fn at_gfor(&self) -> bool {
        if !self.at_word("gfor") {
            return false;
        }
        let next = self.peek();
        let variable = if next.kind == TokenKind::OpenParen { self.after(next) } else { next };
        variable.kind == TokenKind::Identifier && self.after(variable).kind == TokenKind::Assign
    }

    /// MATLAB code may use Octave's `do` and `unwind_protect` as names.
    fn at_octave_opener(&self, word: &str) -> bool {
        self.at_word(word)
            && !self.variables.contains(word)
            && (self.peek().kind.ends_statement() || self.peek().kind.is_word())
            && (word != "do"
                || self.dialect == Dialect::Octave
                || self.text[self.token.end..].contains("until"))
    }
}
