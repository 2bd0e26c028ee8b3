//! Reads the fields of a text. It works on bytes, so that it can say where in a file it stopped.

use fauve_matfile::parse_number;

use super::format::{Field, Kind};

/// What separates fields.
pub struct Syntax {
    /// The longest first.
    pub delimiters: Vec<Vec<u8>>,
    pub white_space: Vec<u8>,
    pub line_ends: Vec<Vec<u8>>,
    pub joins_delimiters: bool,
    /// Its opening, and its closing unless that is the end of the line.
    pub comment: Vec<Vec<u8>>,
    /// The words that stand for a missing number.
    pub missing: Vec<Vec<u8>>,
}

pub struct Scanner<'t> {
    pub rest: &'t [u8],
    pub syntax: &'t Syntax,
}

impl<'t> Scanner<'t> {
    fn take(&mut self, length: usize) -> &'t [u8] {
        self.rest.split_off(..length.min(self.rest.len())).unwrap_or_default()
    }

    fn skip_any(&mut self, words: &[Vec<u8>]) -> bool {
        words.iter().find(|word| self.rest.starts_with(word)).map(|word| self.take(word.len())).is_some()
    }

    /// How far it is to the first of these words, or to the end.
    fn distance(&self, words: &[Vec<u8>]) -> usize {
        (0..self.rest.len()).find(|&at| starts_with_any(&self.rest[at..], words)).unwrap_or(self.rest.len())
    }

    pub fn skip_line_end(&mut self) -> bool {
        self.skip_any(&self.syntax.line_ends)
    }

    pub fn skip_line(&mut self) {
        self.take(self.distance(&self.syntax.line_ends));
        self.skip_line_end();
    }

    pub fn is_at_line_end(&self) -> bool {
        self.rest.is_empty() || starts_with_any(self.rest, &self.syntax.line_ends)
    }

    /// Whether there was a comment.
    pub fn skip_blanks(&mut self) -> bool {
        let mut has_comment = false;
        loop {
            self.take(self.rest.iter().take_while(|byte| self.syntax.white_space.contains(byte)).count());
            let Some((opening, closing)) = self.syntax.comment.split_at_checked(1) else { return false };
            if !self.skip_any(opening) {
                return has_comment;
            }
            self.take(self.distance(if closing.is_empty() { &self.syntax.line_ends } else { closing }));
            self.skip_any(closing);
            has_comment = true;
        }
    }

    /// An empty line counts as a field only where the end of a line is a delimiter.
    pub fn skip_empty_lines(&mut self) {
        let keeps_empty =
            self.syntax.delimiters.iter().any(|delimiter| self.syntax.line_ends.contains(delimiter));
        while (self.skip_blanks() || !keeps_empty) && self.skip_line_end() {}
    }

    /// Leaves the end of a line, at which all the remaining fields of a record are empty.
    pub fn skip_delimiter(&mut self) {
        self.skip_blanks();
        while !self.is_at_line_end() && self.skip_any(&self.syntax.delimiters) && self.syntax.joins_delimiters
        {
            self.skip_blanks();
        }
    }

    pub fn skip_literal(&mut self, literal: &[u8]) -> bool {
        self.rest.strip_prefix(literal).map(|rest| self.rest = rest).is_some()
    }

    fn ends_field(&self, at: usize) -> bool {
        let (rest, Syntax { delimiters, white_space, line_ends, .. }) = (&self.rest[at..], self.syntax);
        let is_delimiter = |first| {
            if delimiters.is_empty() {
                white_space.contains(first)
            } else {
                starts_with_any(rest, delimiters)
            }
        };
        rest.first().is_none_or(is_delimiter) || starts_with_any(rest, line_ends)
    }

    /// Its text, which may be empty; `None` if there is no such field here.
    pub fn field(&mut self, field: &Field) -> Option<&'t [u8]> {
        let (width, is_empty) = (field.width.unwrap_or(usize::MAX).min(self.rest.len()), self.ends_field(0));
        let length = match &field.kind {
            Kind::Characters => field.width.unwrap_or(1),
            Kind::Quoted if self.rest.starts_with(b"\"") => quoted_length(self.rest),
            Kind::Word | Kind::Quoted => (0..width).find(|&at| self.ends_field(at)).unwrap_or(width),
            Kind::Set { members, is_inverted } => {
                let length = self.rest[..width]
                    .iter()
                    .take_while(|byte| members.contains(byte) != *is_inverted)
                    .count();
                Some(length).filter(|&length| length > 0 || is_empty)?
            }
            Kind::Number(_) if is_empty || self.skip_any(&self.syntax.missing) => 0,
            Kind::Number(_) => number_length(&self.rest[..width], field.decimals)?,
        };
        Some(self.take(length))
    }
}

fn starts_with_any(text: &[u8], words: &[Vec<u8>]) -> bool {
    words.iter().any(|word| text.starts_with(word))
}

/// With both quotes. Two in a row stand for one.
fn quoted_length(text: &[u8]) -> usize {
    let mut is_open = false;
    let is_inside = |byte: &&u8| {
        is_open ^= **byte == b'"';
        is_open || **byte == b'"'
    };
    text.iter().take_while(is_inside).count()
}

fn number_length(text: &[u8], decimals: Option<usize>) -> Option<usize> {
    let sign = |at: usize| at + usize::from(matches!(text.get(at), Some(b'+' | b'-')));
    let digits = |at: usize, most: usize| {
        at + text[at..].iter().take(most).take_while(|byte| byte.is_ascii_digit()).count()
    };
    let mut end = digits(sign(0), usize::MAX);
    if end == sign(0)
        && text
            .get(end..end + 3)
            .is_some_and(|word| word.eq_ignore_ascii_case(b"inf") || word.eq_ignore_ascii_case(b"nan"))
    {
        return Some(end + 3);
    }
    if text.get(end) == Some(&b'.') {
        end = digits(end + 1, decimals.unwrap_or(usize::MAX));
    }
    if matches!(text.get(end), Some(b'e' | b'E' | b'd' | b'D')) && digits(sign(end + 1), 1) > sign(end + 1) {
        end = digits(sign(end + 1), usize::MAX);
    }
    text[..end].iter().any(u8::is_ascii_digit).then_some(end)
}

pub fn number(text: &[u8]) -> Option<f64> {
    parse_number(str::from_utf8(text).ok()?)
}
