//! Blocks of declarations: `arguments`, and the sections of a class.

use super::brackets::BracketKind;
use super::{Parsed, Parser};
use crate::ast::{Attribute, Declaration, Expr, ExprKind, Identifier, Section};
use crate::token::{Keyword, TokenKind};

impl Parser<'_> {
    /// `word (attributes) member... end`
    pub(super) fn section<T>(
        &mut self,
        word: &'static str,
        member: fn(&mut Self) -> Parsed<T>,
    ) -> Section<T> {
        self.open_block(word);
        let attributes = self.recovering(Self::attributes).unwrap_or_default();
        let mut members = Vec::new();
        loop {
            self.skip_trivia();
            let at_method = word == "methods" && self.at(TokenKind::Keyword(Keyword::Function));
            if self.at(TokenKind::EndOfFile) || self.at_block_boundary() && !at_method {
                break;
            }
            let start = self.token.start;
            members.extend(self.recovering(member));
            if self.token.start == start {
                self.advance();
            }
        }
        self.close_block();
        Section { attributes, members }
    }

    pub(super) fn attributes(&mut self) -> Parsed<Vec<Attribute>> {
        if self.at(TokenKind::OpenParen) {
            self.list(BracketKind::Group, Self::attribute)
        } else {
            Ok(Vec::new())
        }
    }

    fn attribute(&mut self) -> Parsed<Attribute> {
        let span = self.token_span();
        let is_negated = self.eat(TokenKind::Not);
        let name = self.identifier("the name of an attribute")?;
        let value = match is_negated {
            true => Some(Expr { kind: ExprKind::Name("false".into()), span }),
            false => self.initial_value()?,
        };
        Ok(Attribute { name, value })
    }

    /// `name.field (1,:) class {validators} = default`
    pub(super) fn declaration(&mut self) -> Parsed<Declaration> {
        let start = self.token.start;
        let name = self.name_or_tilde("a name")?;
        let field = self.eat(TokenKind::Dot).then(|| self.option_name()).transpose()?;
        let size = self.at(TokenKind::OpenParen).then(|| self.subscripts()).transpose()?;
        let class = self.declared_class()?;
        let validators = if self.at(TokenKind::OpenBrace) { self.rows()?.concat() } else { Vec::new() };
        let default = self.initial_value()?;
        self.expect_end_of_statement()?;
        Ok(Declaration { name, field, size, class, validators, default, span: self.span_from(start) })
    }

    /// A field, or `?Class`, which stands for that class's properties and keeps its question mark.
    fn option_name(&mut self) -> Parsed<Identifier> {
        let start = self.token.start;
        if !self.eat(TokenKind::Question) {
            return self.dotted_name("a field name");
        }
        let class = self.dotted_name("a class name")?;
        Ok(Identifier { name: format!("?{}", class.name).into(), span: self.span_from(start) })
    }

    /// `double`, or the older `@double`, which `scalar`, `vector` or `matrix` may follow.
    fn declared_class(&mut self) -> Parsed<Option<Identifier>> {
        let is_old_form = self.eat(TokenKind::At);
        if !is_old_form && (!self.at(TokenKind::Identifier) || self.at_block_boundary()) {
            return Ok(None);
        }
        let class = self.dotted_name("a class name")?;
        if is_old_form && matches!(self.token_text(), "scalar" | "vector" | "matrix") {
            self.advance();
        }
        Ok(Some(class))
    }
}
