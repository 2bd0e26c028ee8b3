//! What operators work on: names, literals and handles, with their subscripts and fields.

use fauve_source::Diagnostic;

use super::brackets::BracketKind;
use super::{Parsed, Parser};
use crate::ast::{Accessor, Expr, ExprKind, Name};
use crate::token::{Keyword, TokenKind};
use crate::{Dialect, lexer, literal};

impl Parser<'_> {
    pub(super) fn operand(&mut self) -> Parsed<ExprKind> {
        match self.token.kind {
            TokenKind::Identifier => self.name_or_super(),
            TokenKind::Number => {
                let number =
                    literal::number(self.token_text()).map_err(|message| self.error_here(message))?;
                self.advance();
                Ok(number)
            }
            TokenKind::Quote | TokenKind::DoubleQuote => self.quoted_text(),
            TokenKind::Keyword(Keyword::End) if self.in_subscript() => {
                self.advance();
                Ok(ExprKind::End)
            }
            TokenKind::OpenParen => Ok(ExprKind::Parenthesized(Box::new(self.parenthesized()?))),
            TokenKind::OpenBracket => self.rows().map(ExprKind::Matrix),
            TokenKind::OpenBrace => self.rows().map(ExprKind::Cell),
            TokenKind::At => self.handle(),
            TokenKind::Question => {
                self.advance();
                Ok(ExprKind::Metaclass(self.dotted_name("a class name")?.name))
            }
            _ => Err(self.unexpected("a value")),
        }
    }

    fn name_or_super(&mut self) -> Parsed<ExprKind> {
        let name = self.take_name().name;
        if self.at_parent() { self.super_method(name) } else { Ok(ExprKind::Name(name)) }
    }

    fn at_parent(&self) -> bool {
        self.at(TokenKind::At) && !self.space_separates()
    }

    fn super_method(&mut self, name: Name) -> Parsed<ExprKind> {
        self.advance();
        Ok(ExprKind::Super { name, parent: self.dotted_name("the name of a parent class")?.name })
    }

    /// `object.method@Parent(x)` as `method@Parent(object, x)`.
    fn dotted_super_call(&mut self, object: Expr, method: Name) -> Parsed<Expr> {
        let start = object.span.start as usize;
        let base = Box::new(Expr { kind: self.super_method(method)?, span: self.span_from(start) });
        let mut arguments = vec![object];
        if self.at(TokenKind::OpenParen) && !self.space_separates() {
            arguments.extend(self.subscripts()?);
        }
        let kind = ExprKind::Access { base, path: vec![Accessor::Parens(arguments)] };
        Ok(Expr { kind, span: self.span_from(start) })
    }

    fn quoted_text(&mut self) -> Parsed<ExprKind> {
        let is_string = self.at(TokenKind::DoubleQuote) && self.dialect == Dialect::Matlab;
        let (value, end) = self.quoted_at(self.token.start)?;
        self.move_to(end);
        Ok(if is_string { ExprKind::String(value) } else { ExprKind::Chars(value) })
    }

    /// The text whose opening quote is at `start`, and the offset after its closing quote.
    pub(super) fn quoted_at(&self, start: usize) -> Parsed<(String, usize)> {
        let source = &self.text[start..];
        let is_double = source.starts_with('"');
        if let Some((value, length)) = literal::quoted(source, is_double && self.dialect == Dialect::Octave) {
            return Ok((value, start + length));
        }
        let span = self.span(start, lexer::line_end(self.text, start));
        Err(Diagnostic::error("this text has no closing quote on its line").at(span).into())
    }

    fn parenthesized(&mut self) -> Parsed<Expr> {
        self.open(BracketKind::Group);
        let inner = self.expression()?;
        self.close()?;
        Ok(inner)
    }

    fn handle(&mut self) -> Parsed<ExprKind> {
        self.advance();
        if !self.at(TokenKind::OpenParen) {
            return Ok(ExprKind::Handle(self.dotted_name("a function name or `(`")?.name));
        }
        let inputs = self.list(BracketKind::Group, |parser| parser.name_or_tilde("the name of an input"))?;
        Ok(ExprKind::Lambda { inputs, body: Box::new(self.expression()?) })
    }

    /// The subscripts and fields that follow `base`, if any.
    pub(super) fn accesses(&mut self, base: Expr) -> Parsed<Expr> {
        let mut path = Vec::new();
        while !self.space_separates() && !matches!(base.kind, ExprKind::Number { .. }) {
            path.push(match self.token.kind {
                TokenKind::OpenParen => Accessor::Parens(self.subscripts()?),
                TokenKind::OpenBrace => Accessor::Braces(self.subscripts()?),
                TokenKind::Dot => self.field()?,
                _ => break,
            });
        }
        if path.is_empty() {
            return Ok(base);
        }
        if let [Accessor::Field(method)] = &path[..]
            && self.at_parent()
        {
            return self.dotted_super_call(base, method.clone());
        }
        let span = self.span_from(base.span.start as usize);
        Ok(Expr { kind: ExprKind::Access { base: Box::new(base), path }, span })
    }

    fn field(&mut self) -> Parsed<Accessor> {
        self.advance();
        match self.token.kind {
            TokenKind::OpenParen => self.parenthesized().map(Accessor::DynamicField),
            kind if kind.is_word() => Ok(Accessor::Field(self.take_name().name)),
            _ => Err(self.unexpected("a field name")),
        }
    }
}
