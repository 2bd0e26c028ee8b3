//! `classdef`

use super::{Parsed, Parser};
use crate::ast::{BinaryOperator, Class, EnumerationMember, Identifier, Method};
use crate::token::{Keyword, TokenKind};

impl Parser<'_> {
    pub(super) fn class(&mut self) -> Class {
        let mut class = Class {
            name: Identifier { name: "".into(), span: self.token_span() },
            attributes: Vec::new(),
            parents: Vec::new(),
            properties: Vec::new(),
            methods: Vec::new(),
            events: Vec::new(),
            enumeration: Vec::new(),
        };
        self.open_block("classdef");
        self.recovering(|parser| parser.class_header(&mut class));
        loop {
            self.skip_trivia();
            self.variables.clear();
            match self.token_text() {
                "properties" => class.properties.push(self.section("properties", Self::declaration)),
                "methods" => class.methods.push(self.section("methods", Self::method)),
                "events" => class.events.push(self.section("events", Self::event)),
                "enumeration" => {
                    class.enumeration.extend(self.section("enumeration", Self::enumeration_member).members);
                }
                _ if self.at(TokenKind::EndOfFile) || self.at_end_of("classdef") => break,
                _ => self.skip_stray_member(),
            }
        }
        self.close_block();
        class
    }

    fn class_header(&mut self, class: &mut Class) -> Parsed<()> {
        class.attributes = self.attributes()?;
        class.name = self.dotted_name("the name of the class")?;
        let mut separator = BinaryOperator::Less;
        while self.eat(TokenKind::Binary(separator)) {
            class.parents.push(self.dotted_name("the name of a parent class")?);
            separator = BinaryOperator::And;
        }
        Ok(())
    }

    fn skip_stray_member(&mut self) {
        let error = self.unexpected("`properties`, `methods`, `events` or `enumeration`");
        if self.at(TokenKind::Keyword(Keyword::Function)) {
            self.report(error.help("a method belongs between `methods` and its `end`"));
            self.closed_function();
        } else {
            self.advance();
            self.recovering::<()>(|_| Err(error));
        }
    }

    fn method(&mut self) -> Parsed<Method> {
        self.variables.clear();
        if self.at(TokenKind::Keyword(Keyword::Function)) {
            return Ok(Method { function: self.closed_function(), has_body: true });
        }
        let function = self.signature(self.token.start)?;
        self.expect_end_of_statement()?;
        Ok(Method { function, has_body: false })
    }

    fn event(&mut self) -> Parsed<Identifier> {
        self.identifier("the name of an event")
    }

    fn enumeration_member(&mut self) -> Parsed<EnumerationMember> {
        let name = self.identifier("the name of a member")?;
        let arguments = if self.at(TokenKind::OpenParen) { self.subscripts()? } else { Vec::new() };
        Ok(EnumerationMember { name, arguments })
    }
}
