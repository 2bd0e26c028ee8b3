//! The words and signs of the language.

use crate::ast::BinaryOperator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub start: usize,
    pub end: usize,
    /// White space or a continuation comes before the token.
    pub spaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Identifier,
    Keyword(Keyword),
    Number,
    /// A transpose or the start of text: only the parser can tell which.
    Quote,
    DoubleQuote,
    DotQuote,
    Binary(BinaryOperator),
    AndAlso,
    OrElse,
    /// `~` or `!`
    Not,
    Assign,
    /// `+=` and its kin.
    Update(BinaryOperator),
    Colon,
    Dot,
    At,
    Question,
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Newline,
    /// Up to the line break, which it leaves out.
    Comment,
    /// From `%{` to its `%}`.
    BlockComment,
    Unknown,
    EndOfFile,
}

impl TokenKind {
    pub fn ends_line(self) -> bool {
        matches!(self, Self::Newline | Self::Comment | Self::BlockComment | Self::EndOfFile)
    }

    pub fn ends_statement(self) -> bool {
        self.ends_line() || matches!(self, Self::Comma | Self::Semicolon)
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Identifier | Self::Keyword(_))
    }
}

/// MATLAB's reserved words. Octave's further ones are ordinary names in MATLAB,
/// so the parser knows them by their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Break,
    Case,
    Catch,
    Classdef,
    Continue,
    Else,
    Elseif,
    End,
    For,
    Function,
    Global,
    If,
    Otherwise,
    Parfor,
    Persistent,
    Return,
    Spmd,
    Switch,
    Try,
    While,
}

impl Keyword {
    pub fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "break" => Self::Break,
            "case" => Self::Case,
            "catch" => Self::Catch,
            "classdef" => Self::Classdef,
            "continue" => Self::Continue,
            "else" => Self::Else,
            "elseif" => Self::Elseif,
            "end" => Self::End,
            "for" => Self::For,
            "function" => Self::Function,
            "global" => Self::Global,
            "if" => Self::If,
            "otherwise" => Self::Otherwise,
            "parfor" => Self::Parfor,
            "persistent" => Self::Persistent,
            "return" => Self::Return,
            "spmd" => Self::Spmd,
            "switch" => Self::Switch,
            "try" => Self::Try,
            "while" => Self::While,
            _ => return None,
        })
    }
}
