//! What stands between brackets, where spaces and line breaks change their meaning.

use fauve_source::Diagnostic;

use super::{Parsed, Parser};
use crate::ast::{Expr, ExprKind};
use crate::token::{Token, TokenKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BracketKind {
    /// Line breaks are white space, as in Octave.
    Group,
    /// A group in which `end` is a value.
    Subscript,
    /// Spaces separate elements, and line breaks separate rows.
    Rows,
}

pub(super) struct OpenBracket {
    kind: BracketKind,
    opener: Token,
    /// The first line break that was skipped as white space.
    pub first_line_break: Option<usize>,
}

impl OpenBracket {
    pub fn holds_rows(&self) -> bool {
        self.kind == BracketKind::Rows
    }

    fn closer(&self) -> (TokenKind, &'static str) {
        match self.opener.kind {
            TokenKind::OpenBracket => (TokenKind::CloseBracket, "`]`"),
            TokenKind::OpenBrace => (TokenKind::CloseBrace, "`}`"),
            _ => (TokenKind::CloseParen, "`)`"),
        }
    }
}

impl Parser<'_> {
    /// Consumes the opening bracket in hand.
    pub(super) fn open(&mut self, kind: BracketKind) {
        self.brackets.push(OpenBracket { kind, opener: self.token, first_line_break: None });
        self.advance();
    }

    pub(super) fn at_closer(&self) -> bool {
        self.brackets.last().is_some_and(|bracket| self.at(bracket.closer().0))
    }

    pub(super) fn close(&mut self) -> Parsed<()> {
        if let Some(bracket) = self.brackets.last().filter(|_| !self.at_closer()) {
            return Err(self.missing_closer(bracket));
        }
        self.brackets.pop();
        self.advance();
        Ok(())
    }

    fn missing_closer(&self, bracket: &OpenBracket) -> Box<Diagnostic> {
        let opener = self.span(bracket.opener.start, bracket.opener.end);
        if self.at(TokenKind::EndOfFile) || bracket.holds_rows() && self.at_sign_of_statement() {
            return self.never_closed(bracket).into();
        }
        self.unexpected(bracket.closer().1).secondary(opener, "opened here").into()
    }

    fn at_sign_of_statement(&self) -> bool {
        matches!(self.token.kind, TokenKind::Assign | TokenKind::Keyword(_))
    }

    pub(super) fn never_closed(&self, bracket: &OpenBracket) -> Diagnostic {
        Diagnostic::error(format!("this `{}` is never closed", self.text_of(bracket.opener)))
            .at(self.span(bracket.opener.start, bracket.opener.end))
    }

    /// Whether the space before the token in hand may start another element.
    pub(super) fn space_separates(&self) -> bool {
        self.token.spaced && self.brackets.last().is_some_and(OpenBracket::holds_rows)
    }

    pub(super) fn in_subscript(&self) -> bool {
        self.brackets.iter().any(|bracket| bracket.kind == BracketKind::Subscript)
    }

    pub(super) fn skip_line_breaks_in_parentheses(&mut self) {
        let Some(bracket) = self.brackets.last_mut().filter(|bracket| !bracket.holds_rows()) else { return };
        bracket.first_line_break.get_or_insert(self.token.start);
        while self.token.kind.ends_line() && !self.at(TokenKind::EndOfFile) {
            self.keep_inner_comment();
            self.token = Token { spaced: true, ..self.peek() };
        }
    }

    /// `(item, item, ...)`, from the opening bracket in hand to its closer.
    pub(super) fn list<T>(
        &mut self,
        kind: BracketKind,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.open(kind);
        let mut items = Vec::new();
        let mut more = !self.at_closer();
        while more {
            items.push(item(self)?);
            more = self.eat(TokenKind::Comma);
        }
        self.close()?;
        Ok(items)
    }

    pub(super) fn subscripts(&mut self) -> Parsed<Vec<Expr>> {
        let mut subscripts = Vec::new();
        self.list(BracketKind::Subscript, |parser| {
            if parser.at(TokenKind::Identifier) && parser.peek().kind == TokenKind::Assign {
                let name = parser.take_name();
                parser.advance();
                subscripts.push(Expr { kind: ExprKind::Chars(name.name.to_string()), span: name.span });
            }
            let span = parser.token_span();
            let is_colon = parser.eat(TokenKind::Colon);
            subscripts.push(if is_colon {
                Expr { kind: ExprKind::Colon, span }
            } else {
                parser.expression()?
            });
            Ok(())
        })?;
        Ok(subscripts)
    }

    /// The rows of a matrix or a cell array.
    pub(super) fn rows(&mut self) -> Parsed<Vec<Vec<Expr>>> {
        self.open(BracketKind::Rows);
        let mut rows = Vec::new();
        loop {
            let row = self.row()?;
            if !row.is_empty() {
                rows.push(row);
            }
            match self.token.kind {
                TokenKind::Semicolon | TokenKind::Newline => {}
                TokenKind::Comment | TokenKind::BlockComment => self.keep_inner_comment(),
                _ => return self.close().map(|()| rows),
            }
            self.advance();
        }
    }

    fn row(&mut self) -> Parsed<Vec<Expr>> {
        let mut row = Vec::new();
        self.eat(TokenKind::Comma);
        while !self.at_end_of_row() {
            row.push(self.expression()?);
            if !self.eat(TokenKind::Comma) && !self.token.spaced {
                break;
            }
        }
        Ok(row)
    }

    fn at_end_of_row(&self) -> bool {
        use TokenKind::{CloseBrace, CloseBracket, CloseParen, Semicolon};
        matches!(self.token.kind, Semicolon | CloseBracket | CloseBrace | CloseParen)
            || self.token.kind.ends_line()
            || self.at_sign_of_statement() && !self.in_subscript()
    }
}
