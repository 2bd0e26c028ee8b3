//! A recursive-descent parser with one token in hand. This file holds its state and its cursor;
//! each sibling adds one part of the grammar.
//!
//! An error travels up as `Err` to the nearest statement or block header, where `recovery`
//! reports it and finds a place to go on from.

mod acc;
mod assignment;
mod block;
mod brackets;
mod class;
mod clauses;
mod command;
mod comment;
mod control;
mod declaration;
mod expression;
mod file;
mod function;
mod operand;
mod recovery;
mod statement;

use fauve_source::{Diagnostic, FileId, Span};
use rustc_hash::FxHashSet;

use self::block::OpenBlock;
use self::brackets::OpenBracket;
use crate::ast::{Identifier, Name, Statement};
use crate::token::{Token, TokenKind};
use crate::{Dialect, lexer};

/// How deep blocks, functions, brackets and prefix operators may nest. MATLAB stops at 32 brackets.
const NESTING_LIMIT: usize = 128;

type Parsed<T> = Result<T, Box<Diagnostic>>;

pub struct Parser<'a> {
    text: &'a str,
    file: FileId,
    dialect: Dialect,
    token: Token,
    previous_end: usize,
    /// Innermost last. An error leaves them open, which tells recovery where it stands.
    brackets: Vec<OpenBracket>,
    blocks: Vec<OpenBlock>,
    /// The first block whose `end` stands to the left of its header.
    outdented_block: Option<OpenBlock>,
    expression_depth: usize,
    /// The height of the tallest operand finished in the expression at hand.
    expression_height: usize,
    /// The names assigned so far in this function or script.
    variables: FxHashSet<Name>,
    /// Comments met inside brackets, to be placed after their statement.
    inner_comments: Vec<Statement>,
    in_parallel_loop: bool,
    /// Set when the rest of the file is skipped, after which nothing more is reported.
    abandoned: bool,
    /// Whether a block, a bracket, a comment or a line was still open where the text ended.
    is_cut_short: bool,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Parser<'a> {
    pub fn run<T>(
        text: &'a str,
        file: FileId,
        dialect: Dialect,
        rule: impl FnOnce(&mut Self) -> T,
    ) -> (T, Vec<Diagnostic>) {
        let mut parser = Self::new(text, 0, file, dialect);
        let tree = rule(&mut parser);
        parser.diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        (tree, parser.diagnostics)
    }

    fn new(text: &'a str, offset: usize, file: FileId, dialect: Dialect) -> Self {
        Self {
            text,
            file,
            dialect,
            token: lexer::token_at(text, offset),
            previous_end: offset,
            brackets: Vec::new(),
            blocks: Vec::new(),
            outdented_block: None,
            expression_depth: 0,
            expression_height: 0,
            variables: FxHashSet::default(),
            inner_comments: Vec::new(),
            in_parallel_loop: false,
            abandoned: false,
            is_cut_short: false,
            diagnostics: Vec::new(),
        }
    }

    fn advance(&mut self) {
        self.move_to(self.token.end);
    }

    fn move_to(&mut self, offset: usize) {
        self.previous_end = offset;
        let previous = std::mem::replace(&mut self.token, lexer::token_at(self.text, offset)).kind;
        if self.at(TokenKind::EndOfFile) && previous != TokenKind::EndOfFile {
            self.is_cut_short =
                previous != TokenKind::Newline || !self.blocks.is_empty() || !self.brackets.is_empty();
        }
        if self.token.kind.ends_line() {
            self.skip_line_breaks_in_parentheses();
        }
    }

    fn after(&self, token: Token) -> Token {
        lexer::token_at(self.text, token.end)
    }

    fn peek(&self) -> Token {
        self.after(self.token)
    }

    fn at(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    fn at_word(&self, word: &str) -> bool {
        self.token_text() == word
    }

    fn eat(&mut self, kind: TokenKind) -> bool {
        let found = self.at(kind);
        if found {
            self.advance();
        }
        found
    }

    fn expect(&mut self, kind: TokenKind, expected: &str) -> Parsed<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.unexpected(expected)) }
    }

    fn text_of(&self, token: Token) -> &'a str {
        &self.text[token.start..token.end]
    }

    fn token_text(&self) -> &'a str {
        self.text_of(self.token)
    }

    fn span(&self, start: usize, end: usize) -> Span {
        Span { file: self.file, start: start as u32, end: end as u32 }
    }

    fn token_span(&self) -> Span {
        self.span(self.token.start, self.token.end)
    }

    /// From `start` to the end of the last token consumed.
    fn span_from(&self, start: usize) -> Span {
        self.span(start, self.previous_end.max(start))
    }

    /// Consumes the token in hand, whatever it is, as a name.
    fn take_name(&mut self) -> Identifier {
        let identifier = Identifier { name: self.token_text().into(), span: self.token_span() };
        self.advance();
        identifier
    }

    fn identifier(&mut self, expected: &str) -> Parsed<Identifier> {
        if self.at(TokenKind::Identifier) { Ok(self.take_name()) } else { Err(self.unexpected(expected)) }
    }

    /// `package.Class.name`; any part may be a keyword.
    fn dotted_name(&mut self, expected: &str) -> Parsed<Identifier> {
        if !self.token.kind.is_word() {
            return Err(self.unexpected(expected));
        }
        let start = self.token.start;
        let mut name = self.token_text().to_owned();
        self.advance();
        while self.at(TokenKind::Dot) && self.peek().kind.is_word() {
            self.advance();
            name.extend([".", self.token_text()]);
            self.advance();
        }
        Ok(Identifier { name: name.into(), span: self.span_from(start) })
    }
}
