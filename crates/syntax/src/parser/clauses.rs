//! The text of an `%acc` directive, after its first word.

use super::brackets::BracketKind;
use super::{Parsed, Parser};
use crate::ast::Identifier;
use crate::directive::{Clauses, DataItem, DirectiveKind, ReduceOperator};
use crate::token::TokenKind;

impl Parser<'_> {
    pub(super) fn barrier(&mut self) -> Parsed<DirectiveKind> {
        let global = self.at_word("global");
        if !global && !self.at_word("local") {
            return Err(self.unexpected("`local` or `global`"));
        }
        self.advance();
        if !self.token.kind.ends_statement() {
            return Err(self.unexpected("the end of the line"));
        }
        Ok(DirectiveKind::Barrier { global })
    }

    pub(super) fn loop_and_clauses(&mut self) -> Parsed<Clauses> {
        if !self.at_word("loop") {
            return Err(self.unexpected("`loop`"));
        }
        self.advance();
        self.clauses()
    }

    pub(super) fn clauses(&mut self) -> Parsed<Clauses> {
        let mut clauses = Clauses::default();
        while !self.token.kind.ends_line() {
            match self.token_text() {
                "copyin" => self.clause(&mut clauses.copyin, Self::data_item)?,
                "copyout" => self.clause(&mut clauses.copyout, Self::data_item)?,
                "reduce" => self.clause(&mut clauses.reduce, Self::reduction)?,
                "local" => self.clause(&mut clauses.local, Self::variable)?,
                "local_id" => self.clause(&mut clauses.local_id, Self::variable)?,
                "group_id" => self.clause(&mut clauses.group_id, Self::variable)?,
                "local_size" => self.clause(&mut clauses.local_size, Self::group_extent)?,
                "," => self.advance(),
                _ => {
                    let help =
                        "the clauses are copyin, copyout, reduce, local, local_id, group_id and local_size";
                    return Err(self.unexpected("a clause").help(help).into());
                }
            }
        }
        Ok(clauses)
    }

    fn clause<T>(&mut self, items: &mut Vec<T>, item: fn(&mut Self) -> Parsed<T>) -> Parsed<()> {
        self.advance();
        if !self.at(TokenKind::OpenParen) {
            return Err(self.unexpected("`(`"));
        }
        items.extend(self.list(BracketKind::Group, item)?);
        Ok(())
    }

    fn variable(&mut self) -> Parsed<Identifier> {
        self.identifier("a variable name")
    }

    fn data_item(&mut self) -> Parsed<DataItem> {
        let readonly = self.at_word("readonly") && self.peek().kind == TokenKind::Identifier;
        if readonly {
            self.advance();
        }
        let name = self.variable()?;
        let range = self.at(TokenKind::OpenParen).then(|| self.subscripts()).transpose()?;
        Ok(DataItem { name, readonly, range })
    }

    /// `total:+`
    fn reduction(&mut self) -> Parsed<(Identifier, ReduceOperator)> {
        let name =
            self.variable().map_err(|error| error.help("write the variable first: `reduce(total:+)`"))?;
        self.expect(TokenKind::Colon, "`:` and an operator")?;
        let operator = match self.token_text() {
            "+" => ReduceOperator::Sum,
            "*" => ReduceOperator::Product,
            "min" => ReduceOperator::Min,
            "max" => ReduceOperator::Max,
            _ => return Err(self.unexpected("`+`, `*`, `min` or `max`")),
        };
        self.advance();
        Ok((name, operator))
    }

    fn group_extent(&mut self) -> Parsed<u32> {
        let extent = self.token_text().parse().ok().filter(|&extent| extent > 0);
        let extent = extent.ok_or_else(|| self.unexpected("a positive whole number"))?;
        self.advance();
        Ok(extent)
    }
}
