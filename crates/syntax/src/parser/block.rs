//! Runs of statements, and the words that open, divide and close them.

use fauve_source::{Diagnostic, Span};

use super::{NESTING_LIMIT, Parser};
use crate::ast::Statement;
use crate::lexer;
use crate::token::{Keyword, TokenKind};

/// Octave's words that end a run of statements, each with the word that opens its block.
const OCTAVE_CLOSERS: [(&str, &str); 16] = [
    ("endif", "if"),
    ("endfor", "for"),
    ("endparfor", "parfor"),
    ("endwhile", "while"),
    ("endswitch", "switch"),
    ("end_try_catch", "try"),
    ("end_unwind_protect", "unwind_protect"),
    ("unwind_protect_cleanup", "unwind_protect"),
    ("endspmd", "spmd"),
    ("endfunction", "function"),
    ("endarguments", "arguments"),
    ("endclassdef", "classdef"),
    ("endproperties", "properties"),
    ("endmethods", "methods"),
    ("endevents", "events"),
    ("endenumeration", "enumeration"),
];

/// The word that opens the block which `word` divides or closes. Plain `end` belongs to any.
fn opener_of(word: &str) -> Option<&'static str> {
    match word {
        "else" | "elseif" => Some("if"),
        "case" | "otherwise" => Some("switch"),
        "catch" => Some("try"),
        "until" => Some("do"),
        "gend" => Some("gfor"),
        _ => OCTAVE_CLOSERS.iter().find(|(closer, _)| *closer == word).map(|(_, opener)| *opener),
    }
}

#[derive(Clone, Copy)]
pub(super) struct OpenBlock {
    pub word: &'static str,
    pub span: Span,
}

impl Parser<'_> {
    /// Statements up to the word that divides or closes the innermost block.
    pub(super) fn block(&mut self) -> Vec<Statement> {
        let mut statements = Vec::new();
        self.extend_block(&mut statements);
        statements
    }

    pub(super) fn extend_block(&mut self, statements: &mut Vec<Statement>) {
        loop {
            self.trivia(statements);
            if self.at(TokenKind::EndOfFile) || self.at_ignore_end() {
                return;
            }
            if self.at_misused_keyword() {
                self.recovering(Self::misused_keyword);
            } else if !self.at_block_boundary() {
                self.statement(statements);
            } else if self.boundary_is_awaited() {
                return;
            } else {
                self.skip_stray_boundary();
            }
        }
    }

    /// Whether the token in hand ends a run of statements.
    pub(super) fn at_block_boundary(&self) -> bool {
        let word = self.token_text();
        match self.token.kind {
            TokenKind::Keyword(Keyword::End | Keyword::Function) => true,
            TokenKind::Keyword(_) => opener_of(word).is_some(),
            // These words are free for use as names.
            TokenKind::Identifier => match opener_of(word) {
                None => false,
                Some(_) if self.variables.contains(word) => false,
                Some("do") => self.is_open("do") && self.peek().kind != TokenKind::Assign,
                Some("gfor") => self.is_open("gfor") && self.peek().kind.ends_statement(),
                Some(_) => self.peek().kind.ends_statement() || self.peek().kind.is_word(),
            },
            _ => false,
        }
    }

    pub(super) fn is_open(&self, word: &str) -> bool {
        self.blocks.iter().any(|block| block.word == word)
    }

    fn boundary_is_awaited(&self) -> bool {
        opener_of(self.token_text()).is_none_or(|opener| opener == "function" || self.is_open(opener))
    }

    /// Reports a word such as `else` or `end` that belongs to no open block.
    pub(super) fn skip_stray_boundary(&mut self) {
        let word = self.token_text();
        let error = self.error_here(match opener_of(word) {
            Some(opener) => format!("this `{word}` belongs to no `{opener}`"),
            None => format!("this `{word}` closes nothing"),
        });
        self.advance();
        self.recovering::<()>(|_| Err(error.into()));
    }

    /// Consumes the word in hand, which opens a block.
    pub(super) fn open_block(&mut self, word: &'static str) {
        self.blocks.push(OpenBlock { word, span: self.token_span() });
        self.advance();
        if self.blocks.len() > NESTING_LIMIT {
            self.abandon(self.error_here(format!("blocks are nested more than {NESTING_LIMIT} deep")));
        }
    }

    /// Whether the token in hand closes a block that `word` opened.
    pub(super) fn at_end_of(&self, word: &str) -> bool {
        let closer = self.token_text();
        let is_closer = closer.starts_with("end") || closer == "gend";
        closer == "end" || is_closer && opener_of(closer) == Some(word) && self.at_block_boundary()
    }

    /// Consumes the `end` of the innermost block.
    pub(super) fn close_block(&mut self) {
        let Some(&block) = self.blocks.last() else { return };
        while opener_of(self.token_text()) == Some(block.word) && !self.at_end_of(block.word) {
            let message =
                format!("this `{}` comes after the last part of its `{}`", self.token_text(), block.word);
            self.report(self.error_here(message).secondary(block.span, "opened here"));
            self.advance();
            self.block();
        }
        if self.at_end_of(block.word) {
            if self.indentation(self.token.start) < self.indentation(block.span.start as usize) {
                self.outdented_block.get_or_insert(block);
            }
            self.advance();
        } else {
            self.report_unclosed(block, if block.word == "gfor" { "gend" } else { "end" });
        }
        self.blocks.pop();
    }

    fn indentation(&self, offset: usize) -> usize {
        lexer::line_at(self.text, offset).bytes().take_while(|&byte| lexer::is_space(byte)).count()
    }

    /// Each `end` closes the innermost block, so the block left over is seldom the one at fault.
    pub(super) fn with_likely_cause(&mut self, error: Diagnostic) -> Diagnostic {
        match self.outdented_block.take() {
            Some(OpenBlock { word, span }) => {
                error.secondary(span, format!("by its indentation, this `{word}` may be what lacks one"))
            }
            None => error,
        }
    }

    pub(super) fn report_unclosed(&mut self, block: OpenBlock, closer: &str) {
        let mut error = Diagnostic::error(format!("this `{}` has no `{closer}`", block.word)).at(block.span);
        if !self.at(TokenKind::EndOfFile) {
            error = error.secondary(self.token_span(), "it is still open here");
        }
        let error = self.with_likely_cause(error);
        self.report(error);
    }
}
