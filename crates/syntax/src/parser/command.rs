//! Command syntax: `hold on` for `hold('on')`.

use super::{Parsed, Parser};
use crate::ast::{Accessor, Expr, ExprKind, StatementKind};
use crate::lexer;
use crate::token::TokenKind;

impl Parser<'_> {
    /// Whether the name in hand, which opens a statement, is followed by the words of a command.
    pub(super) fn at_command(&self) -> bool {
        use TokenKind::*;
        let next = self.peek();
        if !next.spaced || next.kind.ends_statement() {
            return false;
        }
        match next.kind {
            Assign | Update(_) | OpenParen | OpenBrace => false,
            Identifier | Number => true,
            _ if self.variables.contains(self.token_text()) => false,
            // `a - b` subtracts, but `a -b` and `cd /` are commands.
            Binary(_) | AndAlso | OrElse | Colon | Dot => {
                let operand = self.after(next);
                !operand.spaced || operand.kind.ends_statement()
            }
            _ => true,
        }
    }

    pub(super) fn command(&mut self) -> Parsed<StatementKind> {
        let start = self.token.start;
        let function = self.take_name();
        let mut words = Vec::new();
        while !self.token.kind.ends_statement() {
            words.push(self.command_word()?);
        }
        let base = Box::new(Expr { kind: ExprKind::Name(function.name), span: function.span });
        let call = ExprKind::Access { base, path: vec![Accessor::Parens(words)] };
        Ok(StatementKind::Expression {
            value: Expr { kind: call, span: self.span_from(start) },
            prints: self.prints(),
        })
    }

    /// Quotes group and are dropped; brackets group and are kept.
    fn command_word(&mut self) -> Parsed<Expr> {
        let start = self.token.start;
        let (mut word, mut end, mut depth) = (String::new(), start, 0_u32);
        while let Some(character) = self.text[end..].chars().next() {
            let separates =
                matches!(character, ',' | ';') || u8::try_from(character).is_ok_and(lexer::is_space);
            match character {
                '\n' | '%' => break,
                '.' if self.text[end..].starts_with(lexer::CONTINUATION) => break,
                _ if separates && depth == 0 => break,
                '\'' | '"' if depth == 0 => {
                    let (text, after) = self.quoted_at(end)?;
                    word += &text;
                    end = after;
                    continue;
                }
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            word.push(character);
            end += character.len_utf8();
        }
        self.move_to(end);
        Ok(Expr { kind: ExprKind::Chars(word), span: self.span_from(start) })
    }
}
