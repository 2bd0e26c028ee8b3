//! Comments as statements, and the directives that need no grammar: `%!hint`, `%#pragma` and `%@label`.

use super::Parser;
use crate::ast::{Statement, StatementKind};
use crate::directive::{Directive, DirectiveKind};
use crate::lexer;
use crate::token::TokenKind;

impl Statement {
    /// False for a comment or a directive.
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, StatementKind::Comment { .. } | StatementKind::Directive(_))
    }
}

impl Parser<'_> {
    /// Consumes separators and comments, and stops at code or at an `%acc` directive.
    pub(super) fn trivia(&mut self, statements: &mut Vec<Statement>) {
        while self.token.kind.ends_statement() && !self.at(TokenKind::EndOfFile) && self.acc_word().is_none()
        {
            self.keep_comment(statements);
            self.advance();
        }
    }

    /// Consumes separators and comments, where the tree has no place for them.
    pub(super) fn skip_trivia(&mut self) {
        while self.token.kind.ends_statement() && !self.at(TokenKind::EndOfFile) {
            self.advance();
        }
        self.inner_comments.clear();
    }

    pub(super) fn keep_inner_comment(&mut self) {
        let mut comments = std::mem::take(&mut self.inner_comments);
        self.keep_comment(&mut comments);
        self.inner_comments = comments;
    }

    /// Appends the token in hand, if it is a comment.
    fn keep_comment(&self, statements: &mut Vec<Statement>) {
        match self.token.kind {
            TokenKind::Comment => statements.push(self.line_comment()),
            TokenKind::BlockComment => self.keep_block_comment(statements),
            _ => {}
        }
    }

    fn line_comment(&self) -> Statement {
        let (comment, span) = (self.token_text().trim_end(), self.token_span());
        let trailing = !lexer::opens_line(self.text, self.token.start);
        let kind = match plain_directive(comment) {
            Some(kind) if !trailing || matches!(kind, DirectiveKind::Pragma(_)) => {
                StatementKind::Directive(Directive { kind, span })
            }
            _ => StatementKind::Comment { text: comment[1..].to_owned(), trailing },
        };
        Statement { kind, span }
    }

    fn keep_block_comment(&self, statements: &mut Vec<Statement>) {
        let mut start = self.token.start;
        for line in self.token_text().split('\n') {
            if !matches!(line.trim(), "%{" | "%}" | "#{" | "#}") {
                let kind = StatementKind::Comment { text: line.trim_end().to_owned(), trailing: false };
                statements.push(Statement { kind, span: self.span(start, start + line.len()) });
            }
            start += line.len() + 1;
        }
    }
}

fn plain_directive(comment: &str) -> Option<DirectiveKind> {
    let (mark, text) = comment.split_at_checked(2)?;
    let opens_with_letter = text.starts_with(|first: char| first.is_ascii_alphabetic());
    match mark {
        "%!" => {
            let text = text.trim_start();
            let (name, text) = text.split_at(lexer::word_length(text));
            Some(DirectiveKind::Hint { name: name.to_owned(), text: text.trim_start().to_owned() })
        }
        "%#" if opens_with_letter => Some(DirectiveKind::Pragma(text.to_owned())),
        "%@" if opens_with_letter && lexer::word_length(text) == text.len() => {
            Some(DirectiveKind::Label(text.to_owned()))
        }
        _ => None,
    }
}

/// Where the comments and directives that `statements` end with begin.
pub(super) fn end_of_code(statements: &[Statement]) -> usize {
    statements.iter().rposition(Statement::is_code).map_or(0, |last| last + 1)
}

/// Removes the directives after the last code in `statements` that speak of what follows them.
pub(super) fn take_directives(statements: &mut Vec<Statement>) -> Vec<Directive> {
    let mut directives = Vec::new();
    for statement in statements.split_off(end_of_code(statements)) {
        match statement.kind {
            StatementKind::Directive(directive) if looks_ahead(&directive.kind) => directives.push(directive),
            _ => statements.push(statement),
        }
    }
    directives
}

fn looks_ahead(kind: &DirectiveKind) -> bool {
    match kind {
        DirectiveKind::Barrier { .. } => false,
        DirectiveKind::Hint { name, .. } => name != "end",
        _ => true,
    }
}
