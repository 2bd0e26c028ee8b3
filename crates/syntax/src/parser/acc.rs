//! Where `%acc` directives stand, and which `%acc end` closes which.

use fauve_source::{Diagnostic, Span};

use super::{Parsed, Parser};
use crate::ast::{Statement, StatementKind};
use crate::directive::{Clauses, Directive, DirectiveKind};
use crate::lexer;
use crate::token::{Keyword, TokenKind};

const PREFIX: &str = "%acc";
const IGNORE: &str = "%acc ignore";
const WORDS: [&str; 5] = ["parallel", "loop", "barrier", "ignore", "end"];

/// The first word of the directive, or `None` if the comment is prose or disabled code.
fn directive_word(comment: &str) -> Option<&str> {
    let text = comment.strip_prefix(PREFIX).filter(|text| text.starts_with([' ', '\t']))?;
    let text = text.split('%').next()?.trim();
    let (word, rest) = text.split_at(lexer::word_length(text));
    let rest = rest.trim_start();
    let has_data_clause = ["copyin(", "copyout(", "reduce("].iter().any(|clause| text.contains(clause));
    let is_directive = match word {
        "" => false,
        "parallel" | "barrier" => true,
        "loop" => !rest.contains(' ') || rest[lexer::word_length(rest)..].trim_start().starts_with('('),
        "ignore" | "end" => matches!(rest, "" | "parallel" | "loop" | "parallel loop" | "ignore"),
        // A misspelt directive must not pass for prose.
        _ => has_data_clause || rest == "loop",
    };
    is_directive.then_some(word)
}

impl<'a> Parser<'a> {
    /// The first word of the directive in hand, if there is one.
    pub(super) fn acc_word(&self) -> Option<&'a str> {
        if self.at(TokenKind::Comment) { directive_word(self.token_text()) } else { None }
    }

    pub(super) fn at_ignore_end(&self) -> bool {
        self.acc_word() == Some("end") && self.blocks.last().is_some_and(|block| block.word == IGNORE)
    }

    pub(super) fn acc_directive(&mut self, statements: &mut Vec<Statement>) {
        let span = self.token_span();
        let word = self.acc_word().unwrap_or_default();
        if word != "end" && !lexer::opens_line(self.text, self.token.start) {
            self.report(self.error_here("an `%acc` directive must stand on a line of its own"));
            return self.advance();
        }
        match word {
            "parallel" | "loop" => self.marked_loop(word == "parallel", statements),
            "ignore" => statements.push(self.ignored_block()),
            "barrier" => {
                self.require_parallel_loop("%acc barrier");
                if let Some(kind) = self.directive_text(Self::barrier) {
                    statements.push(directive_statement(kind, span));
                }
            }
            "end" => {
                let error = self.error_here("this `%acc end` closes nothing");
                self.report(error.help("it belongs directly after the `end` of a loop marked `%acc`"));
                self.advance();
            }
            _ => {
                let error = self.error_here(format!("`%acc {word}` is not a directive"));
                self.report(error.help(format!("a directive opens with one of: {}", WORDS.join(", "))));
                self.advance();
            }
        }
    }

    /// Consumes the directive in hand, and parses what follows its first word with `rule`.
    fn directive_text<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let text = &self.text[..self.token.end];
        let mut inner = Self::new(text, self.token.start + PREFIX.len(), self.file, self.dialect);
        inner.advance();
        self.advance();
        rule(&mut inner).map_err(|error| self.report(*error)).ok()
    }

    fn require_parallel_loop(&mut self, directive: &str) {
        if !self.in_parallel_loop {
            let error = self.error_here(format!("`{directive}` must stand inside a parallel loop"));
            self.report(error.help("mark the outermost loop `%acc parallel loop`"));
        }
    }

    /// The directive in hand, its loop, and its `%acc end`, which an inner loop may omit.
    fn marked_loop(&mut self, is_outermost: bool, statements: &mut Vec<Statement>) {
        let span = self.token_span();
        let was_parallel = self.in_parallel_loop;
        if !is_outermost {
            self.require_parallel_loop("%acc loop");
        } else if was_parallel {
            let error = self.error_here("`%acc parallel loop` stands inside another parallel loop");
            self.report(error.help("mark an inner loop `%acc loop`"));
        }
        let rule: fn(&mut Self) -> Parsed<Clauses> =
            if is_outermost { Self::loop_and_clauses } else { Self::clauses };
        let clauses = self.directive_text(rule).unwrap_or_default();
        let kind =
            if is_outermost { DirectiveKind::ParallelLoop(clauses) } else { DirectiveKind::Loop(clauses) };

        self.trivia(statements);
        if !matches!(self.token.kind, TokenKind::Keyword(Keyword::For | Keyword::Parfor)) {
            self.is_cut_short |= self.at(TokenKind::EndOfFile);
            return self.report(
                Diagnostic::error("this directive must stand directly before a `for` loop").at(span),
            );
        }
        statements.push(directive_statement(kind, span));
        self.in_parallel_loop = true;
        self.statement(statements);
        self.in_parallel_loop = was_parallel;

        self.trivia(statements);
        if self.acc_word() == Some("end") {
            self.advance();
        } else if is_outermost && !was_parallel {
            self.is_cut_short |= self.at(TokenKind::EndOfFile);
            let error = Diagnostic::error("this `%acc parallel loop` has no `%acc end`").at(span);
            self.report(error.help("write `%acc end` on the line after the loop's `end`"));
        }
    }

    fn ignored_block(&mut self) -> Statement {
        let span = self.token_span();
        self.open_block(IGNORE);
        let body = self.block();
        let is_closed = self.at_ignore_end();
        match self.blocks.pop() {
            Some(block) if !is_closed => self.report_unclosed(block, "%acc end"),
            _ => self.advance(),
        }
        Statement { kind: StatementKind::Ignored(body), span }
    }
}

fn directive_statement(kind: DirectiveKind, span: Span) -> Statement {
    Statement { kind: StatementKind::Directive(Directive { kind, span }), span }
}
