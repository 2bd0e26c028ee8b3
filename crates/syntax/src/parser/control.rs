//! Branches, loops and handlers. An error in a header spoils that header alone: the body is still read.

use fauve_source::Span;

use super::brackets::BracketKind;
use super::comment::take_directives;
use super::{Parsed, Parser};
use crate::ast::{Branch, Expr, ExprKind, ForLoop, Identifier, LoopKeyword, Statement, StatementKind};
use crate::token::{Keyword, TokenKind};

impl Parser<'_> {
    /// The expression that follows `if`, `case` and their kin. The body may follow with no separator.
    fn header_expression(&mut self) -> Expr {
        let start = self.token.start;
        let expr = self.recovering(|parser| {
            let expr = parser.expression()?;
            if parser.at(TokenKind::Assign) {
                let error = parser.error_here("a condition cannot hold an assignment");
                return Err(error.help("to compare, write `==`").into());
            }
            Ok(expr)
        });
        expr.unwrap_or_else(|| Expr { kind: ExprKind::Invalid, span: self.span_from(start) })
    }

    /// Opens a block whose header is `word` and an expression, and gives the span of the header too.
    fn open_with_expression(&mut self, word: &'static str) -> (Expr, Span) {
        let start = self.token.start;
        self.open_block(word);
        (self.header_expression(), self.span_from(start))
    }

    fn branches(&mut self, keyword: Keyword, branches: &mut Vec<Branch>) {
        while self.eat(TokenKind::Keyword(keyword)) {
            branches.push(Branch { test: self.header_expression(), body: self.block() });
        }
    }

    fn block_after(&mut self, keyword: Keyword) -> Vec<Statement> {
        if self.eat(TokenKind::Keyword(keyword)) { self.block() } else { Vec::new() }
    }

    pub(super) fn if_statement(&mut self) -> Statement {
        let (test, span) = self.open_with_expression("if");
        let mut branches = vec![Branch { test, body: self.block() }];
        self.branches(Keyword::Elseif, &mut branches);
        let otherwise = self.block_after(Keyword::Else);
        self.close_block();
        Statement { kind: StatementKind::If { branches, otherwise }, span }
    }

    pub(super) fn switch_statement(&mut self) -> Statement {
        let (subject, span) = self.open_with_expression("switch");
        let preamble = self.block();
        if let Some(statement) = preamble.iter().find(|statement| statement.is_code()) {
            self.report(self.error_here("expected `case` before this statement").at(statement.span));
        }
        let mut cases = Vec::new();
        self.branches(Keyword::Case, &mut cases);
        let mut otherwise = self.block_after(Keyword::Otherwise);
        self.close_block();
        cases.first_mut().map_or(&mut otherwise, |case| &mut case.body).splice(0..0, preamble);
        Statement { kind: StatementKind::Switch { subject, cases, otherwise }, span }
    }

    pub(super) fn while_loop(&mut self) -> Statement {
        let (condition, span) = self.open_with_expression("while");
        let body = self.block();
        self.close_block();
        Statement { kind: StatementKind::While { condition, body }, span }
    }

    pub(super) fn do_loop(&mut self) -> Statement {
        let span = self.token_span();
        self.open_block("do");
        let body = self.block();
        let block = self.blocks.pop();
        if let Some(block) = block.filter(|_| !self.at_word("until")) {
            self.report_unclosed(block, "until");
            return Statement { kind: StatementKind::Invalid, span };
        }
        self.advance();
        Statement { kind: StatementKind::DoUntil { body, condition: self.header_expression() }, span }
    }

    /// The directives that `preceding` ends with move into the loop.
    pub(super) fn for_loop(&mut self, keyword: LoopKeyword, preceding: &mut Vec<Statement>) -> Statement {
        let start = self.token.start;
        let directives = take_directives(preceding);
        self.open_block(match keyword {
            LoopKeyword::For => "for",
            LoopKeyword::Parfor => "parfor",
            LoopKeyword::Gfor => "gfor",
        });
        let header = self.recovering(|parser| parser.loop_header(keyword));
        let span = self.span_from(start);
        let was_parallel = self.in_parallel_loop;
        self.in_parallel_loop |= keyword != LoopKeyword::For;
        let body = self.block();
        self.in_parallel_loop = was_parallel;
        self.close_block();
        let kind = header.map_or(StatementKind::Invalid, |(variable, values, workers)| {
            StatementKind::For(Box::new(ForLoop { keyword, variable, values, workers, directives, body }))
        });
        Statement { kind, span }
    }

    /// `k = values`, `(k = values)` or `(k = values, workers)`
    fn loop_header(&mut self, keyword: LoopKeyword) -> Parsed<(Identifier, Expr, Option<Expr>)> {
        let is_parenthesized = self.at(TokenKind::OpenParen);
        if is_parenthesized {
            self.open(BracketKind::Group);
        }
        let variable = self.identifier("the name of the loop variable")?;
        self.variables.insert(variable.name.clone());
        self.expect(TokenKind::Assign, "`=`")?;
        let values = self.expression()?;
        let has_workers = is_parenthesized && keyword == LoopKeyword::Parfor && self.eat(TokenKind::Comma);
        let workers = has_workers.then(|| self.expression()).transpose()?;
        if is_parenthesized {
            self.close()?;
        }
        Ok((variable, values, workers))
    }

    pub(super) fn try_statement(&mut self) -> Statement {
        let span = self.token_span();
        self.open_block("try");
        let body = self.block();
        let (error, handler) = match self.eat(TokenKind::Keyword(Keyword::Catch)) {
            true => (self.caught_name(), self.block()),
            false => (None, Vec::new()),
        };
        self.close_block();
        Statement { kind: StatementKind::Try { body, error, handler }, span }
    }

    /// A name that stands alone after `catch`, on its line, receives the error.
    fn caught_name(&mut self) -> Option<Identifier> {
        let next = self.peek().kind;
        let stands_alone = next.ends_statement() || matches!(next, TokenKind::Keyword(_));
        if !self.at(TokenKind::Identifier) || !stands_alone || self.at_block_boundary() {
            return None;
        }
        let name = self.take_name();
        self.variables.insert(name.name.clone());
        Some(name)
    }

    pub(super) fn unwind_protect(&mut self) -> Statement {
        let span = self.token_span();
        self.open_block("unwind_protect");
        let body = self.block();
        let has_cleanup = self.at_word("unwind_protect_cleanup") && self.eat(TokenKind::Identifier);
        let cleanup = if has_cleanup { self.block() } else { Vec::new() };
        self.close_block();
        Statement { kind: StatementKind::UnwindProtect { body, cleanup }, span }
    }

    pub(super) fn spmd_block(&mut self) -> Statement {
        let span = self.token_span();
        self.open_block("spmd");
        if self.at(TokenKind::OpenParen) {
            // The pool and the number of workers do not reach the tree.
            self.recovering(Self::subscripts);
        }
        let body = self.block();
        self.close_block();
        Statement { kind: StatementKind::Spmd { body }, span }
    }
}
