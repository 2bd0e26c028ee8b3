//! Words errors, and finds where to go on after one.

use fauve_source::Diagnostic;

use super::{Parsed, Parser};
use crate::token::{Keyword, Token, TokenKind};
use crate::{Dialect, lexer, literal};

/// A file with more errors than this is not MATLAB.
const ERROR_LIMIT: usize = 100;

impl Parser<'_> {
    pub(super) fn error_here(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.token_span())
    }

    pub(super) fn unexpected(&self, expected: &str) -> Box<Diagnostic> {
        let text = self.token_text();
        let error = |found: &str| self.error_here(format!("expected {expected}, found {found}"));
        Box::new(match self.token.kind {
            TokenKind::Unknown => self.unknown_character(),
            kind if kind.ends_line() => {
                error("the end of the line").at(self.span(self.previous_end, self.previous_end))
            }
            TokenKind::Keyword(_) => error(&format!("the keyword `{text}`")),
            TokenKind::Assign if !self.brackets.is_empty() => error("`=`").help("to compare, write `==`"),
            _ => error(&format!("`{text}`")),
        })
    }

    fn unknown_character(&self) -> Diagnostic {
        let character = self.token_text().chars().next().unwrap_or_default();
        if character.is_ascii_graphic() {
            return self.error_here(format!("`{character}` has no meaning outside text and comments"));
        }
        self.error_here(format!(
            "character U+{:04X} has no meaning outside text and comments",
            character as u32
        ))
        .help("type it again in ASCII: word processors and web pages change quotes, dashes and spaces")
    }

    pub(super) fn report(&mut self, diagnostic: Diagnostic) {
        if self.abandoned {
            return;
        }
        if self.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count() < ERROR_LIMIT {
            self.diagnostics.push(diagnostic);
        } else {
            self.abandon(self.error_here("too many errors; the rest of this file was not read"));
        }
    }

    pub(super) fn abandon(&mut self, reason: Diagnostic) {
        if !self.abandoned {
            self.diagnostics.push(reason);
        }
        self.abandoned = true;
        self.move_to(self.text.len());
    }

    /// Runs `rule`. If it fails, reports why and skips the rest of the statement.
    pub(super) fn recovering<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        rule(self).map_err(|error| self.recover(*error)).ok()
    }

    fn recover(&mut self, mut error: Diagnostic) {
        if self.dialect == Dialect::Matlab && lexer::line_at(self.text, self.token.start).contains("\\\"") {
            error = error.help("to read `\\\"` as Octave does, pass `--dialect octave`");
        }
        self.inner_comments.clear();
        let brackets = std::mem::take(&mut self.brackets);
        // A line break in parentheses is legal in Octave alone, so it is the likelier fault.
        let broken = brackets.iter().find_map(|bracket| Some((bracket, bracket.first_line_break?)));
        let error = match broken {
            Some((bracket, line_break)) if self.dialect == Dialect::Matlab => {
                self.move_to(line_break);
                self.never_closed(bracket).help("to go on with the next line, end this one with `...`")
            }
            _ => {
                let rows = brackets.iter().filter(|bracket| bracket.holds_rows()).count();
                self.skip_statement(brackets.len(), rows);
                error
            }
        };
        self.report(error);
    }

    /// Skips to the end of the statement from inside `depth` brackets, of which `rows` may span lines.
    fn skip_statement(&mut self, mut depth: usize, mut rows: usize) {
        loop {
            match self.token.kind {
                TokenKind::EndOfFile => return,
                TokenKind::Comma if depth == 0 => return,
                TokenKind::Semicolon if rows == 0 => return,
                TokenKind::Newline if rows == 0 || self.opens_statement(self.peek()) => return,
                TokenKind::OpenParen => depth += 1,
                TokenKind::CloseParen => depth = depth.saturating_sub(1),
                TokenKind::OpenBracket | TokenKind::OpenBrace => (depth, rows) = (depth + 1, rows + 1),
                TokenKind::CloseBracket | TokenKind::CloseBrace => {
                    (depth, rows) = (depth.saturating_sub(1), rows.saturating_sub(1));
                }
                TokenKind::Keyword(Keyword::End) if depth > 0 => {}
                TokenKind::Keyword(_) if lexer::opens_line(self.text, self.token.start) => return,
                _ => {}
            }
            self.move_to(self.end_of_token_or_text(self.token));
        }
    }

    /// Whether the line that opens with `token` looks like a statement, and not a row of a matrix.
    fn opens_statement(&self, mut token: Token) -> bool {
        if matches!(token.kind, TokenKind::Keyword(_)) {
            return true;
        }
        while !token.kind.ends_line() && token.kind != TokenKind::Assign {
            token = lexer::token_at(self.text, self.end_of_token_or_text(token));
        }
        token.kind == TokenKind::Assign
    }

    /// Without a grammar to go by, a quote opens text unless it touches an operand.
    fn end_of_token_or_text(&self, token: Token) -> usize {
        let ends_operand = |last: char| last.is_alphanumeric() || "_)]}'".contains(last);
        let opens_text = match token.kind {
            TokenKind::Quote => !self.text[..token.start].ends_with(ends_operand),
            kind => kind == TokenKind::DoubleQuote,
        };
        if !opens_text {
            return token.end;
        }
        match literal::quoted(&self.text[token.start..], false) {
            Some((_, length)) => token.start + length,
            None => lexer::line_end(self.text, token.start),
        }
    }
}
