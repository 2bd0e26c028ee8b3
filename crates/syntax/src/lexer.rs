//! Finds the token at an offset.
//!
//! The lexer has no state. What depends on context (quotes, spaces in brackets, command syntax)
//! is the parser's to decide, which can therefore look ahead or go back by lexing again.

use crate::ast::BinaryOperator;
use crate::token::{Keyword, Token, TokenKind};

pub const CONTINUATION: &str = "...";

pub fn token_at(text: &str, offset: usize) -> Token {
    let start = skip_space(text, offset);
    let rest = &text[start..];
    let (kind, length) = match rest.as_bytes() {
        [] => (TokenKind::EndOfFile, 0),
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
            let length = word_length(rest);
            (Keyword::from_word(&rest[..length]).map_or(TokenKind::Identifier, TokenKind::Keyword), length)
        }
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (TokenKind::Number, number_length(rest)),
        [b'%' | b'#', ..] => comment(text, start),
        _ => sign(rest),
    };
    Token { kind, start, end: start + length, spaced: start > offset }
}

/// Form feeds and Ctrl-Z are what old editors left behind.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | 0x0b | 0x0c | 0x1a)
}

pub fn word_length(text: &str) -> usize {
    text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

/// The offset of the line break that follows `offset`, or else the length of the text.
pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

/// The whole line that `offset` is on.
pub fn line_at(text: &str, offset: usize) -> &str {
    &text[text[..offset].rfind('\n').map_or(0, |line_break| line_break + 1)..line_end(text, offset)]
}

/// Whether only white space stands before `offset` on its line.
pub fn opens_line(text: &str, offset: usize) -> bool {
    matches!(text[..offset].bytes().rfind(|&byte| !is_space(byte)), None | Some(b'\n'))
}

/// Skips white space, continuations, and lines of comment that follow a continuation.
pub fn skip_space(text: &str, mut offset: usize) -> usize {
    let next_line = |offset| text.len().min(line_end(text, offset) + 1);
    let mut continued = false;
    loop {
        match text.as_bytes()[offset..] {
            [byte, ..] if is_space(byte) => offset += 1,
            [b'.', b'.', b'.', ..] => (offset, continued) = (next_line(offset), true),
            [b'%' | b'#', ..] if continued => offset = next_line(offset + comment(text, offset).1),
            _ => return offset,
        }
    }
}

fn comment(text: &str, start: usize) -> (TokenKind, usize) {
    let is_marker =
        |line: &str, brace| matches!(line.trim().as_bytes(), [b'%' | b'#', last] if *last == brace);
    let first_line = &text[start..line_end(text, start)];
    if !is_marker(first_line, b'{') || !opens_line(text, start) {
        return (TokenKind::Comment, first_line.len());
    }
    let (mut depth, mut length) = (0, 0);
    for line in text[start..].split('\n') {
        depth += i32::from(is_marker(line, b'{')) - i32::from(is_marker(line, b'}'));
        length += line.len() + 1;
        if depth == 0 {
            break;
        }
    }
    (TokenKind::BlockComment, length - 1)
}

fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let digits = |from: usize| {
        let is_digit = |index: usize| bytes.get(index).is_some_and(u8::is_ascii_digit);
        let is_separator =
            |index: usize| index > from && bytes.get(index) == Some(&b'_') && is_digit(index + 1);
        (from..bytes.len()).find(|&index| !is_digit(index) && !is_separator(index)).unwrap_or(bytes.len())
    };
    if matches!(bytes, [b'0', b'x' | b'X' | b'b' | b'B', digit, ..] if digit.is_ascii_hexdigit()) {
        return word_length(text);
    }
    let mut end = digits(0);
    end = match bytes[end..] {
        // The point belongs to an operator, as in `1./x`, or to a continuation.
        [b'.', b'*' | b'/' | b'\\' | b'^' | b'\'', ..] | [b'.', b'.', b'.', ..] => end,
        [b'.', ..] => digits(end + 1),
        _ => end,
    };
    end = match bytes[end..] {
        [b'e' | b'E' | b'd' | b'D', b'0'..=b'9', ..] => digits(end + 1),
        [b'e' | b'E' | b'd' | b'D', b'+' | b'-', b'0'..=b'9', ..] => digits(end + 2),
        _ => end,
    };
    let is_imaginary =
        matches!(bytes[end..], [b'i' | b'j' | b'I' | b'J', ..]) && word_length(&text[end..]) == 1;
    end + usize::from(is_imaginary)
}

fn sign(text: &str) -> (TokenKind, usize) {
    let bytes = text.as_bytes();
    let comparison = |operator, length| (TokenKind::Binary(operator), length);
    match bytes {
        [b'=', b'=', ..] => comparison(BinaryOperator::Equal, 2),
        [b'~' | b'!', b'=', ..] => comparison(BinaryOperator::NotEqual, 2),
        [b'<', b'=', ..] => comparison(BinaryOperator::LessOrEqual, 2),
        [b'>', b'=', ..] => comparison(BinaryOperator::GreaterOrEqual, 2),
        [b'<', ..] => comparison(BinaryOperator::Less, 1),
        [b'>', ..] => comparison(BinaryOperator::Greater, 1),
        [b'&', b'&', ..] => (TokenKind::AndAlso, 2),
        [b'|', b'|', ..] => (TokenKind::OrElse, 2),
        [b'.', b'\'', ..] => (TokenKind::DotQuote, 2),
        _ => match arithmetic(bytes) {
            Some((operator, length)) if bytes.get(length) == Some(&b'=') => {
                (TokenKind::Update(operator), length + 1)
            }
            Some((operator, length)) => (TokenKind::Binary(operator), length),
            None => (punctuation(bytes[0]), text.ceil_char_boundary(1)),
        },
    }
}

fn arithmetic(bytes: &[u8]) -> Option<(BinaryOperator, usize)> {
    Some(match bytes {
        [b'.', b'*', b'*', ..] => (BinaryOperator::Power, 3),
        [b'.', b'^', ..] => (BinaryOperator::Power, 2),
        [b'.', b'*', ..] => (BinaryOperator::Times, 2),
        [b'.', b'/', ..] => (BinaryOperator::RightDivide, 2),
        [b'.', b'\\', ..] => (BinaryOperator::LeftDivide, 2),
        [b'*', b'*', ..] => (BinaryOperator::MatrixPower, 2),
        [b'^', ..] => (BinaryOperator::MatrixPower, 1),
        [b'*', ..] => (BinaryOperator::MatrixTimes, 1),
        [b'/', ..] => (BinaryOperator::MatrixRightDivide, 1),
        [b'\\', ..] => (BinaryOperator::MatrixLeftDivide, 1),
        [b'+', ..] => (BinaryOperator::Plus, 1),
        [b'-', ..] => (BinaryOperator::Minus, 1),
        [b'&', ..] => (BinaryOperator::And, 1),
        [b'|', ..] => (BinaryOperator::Or, 1),
        _ => return None,
    })
}

fn punctuation(byte: u8) -> TokenKind {
    match byte {
        b'\'' => TokenKind::Quote,
        b'"' => TokenKind::DoubleQuote,
        b'~' | b'!' => TokenKind::Not,
        b'=' => TokenKind::Assign,
        b':' => TokenKind::Colon,
        b'.' => TokenKind::Dot,
        b'@' => TokenKind::At,
        b'?' => TokenKind::Question,
        b'(' => TokenKind::OpenParen,
        b')' => TokenKind::CloseParen,
        b'[' => TokenKind::OpenBracket,
        b']' => TokenKind::CloseBracket,
        b'{' => TokenKind::OpenBrace,
        b'}' => TokenKind::CloseBrace,
        b',' => TokenKind::Comma,
        b';' => TokenKind::Semicolon,
        b'\n' => TokenKind::Newline,
        _ => TokenKind::Unknown,
    }
}
