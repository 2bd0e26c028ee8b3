//! Reads the words, strings and punctuation of the text form.

use std::str::FromStr;

use super::keywords::Keyword;

pub(super) type Parsed<T> = Result<T, String>;

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
}

pub(super) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || "_.-".contains(character)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lexer = Lexer { text, rest: text };
        lexer.advance(0);
        lexer
    }

    fn advance(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            if !self.rest.starts_with("//") {
                return;
            }
            self.rest = self.rest.trim_start_matches(|c| c != '\n');
        }
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn error<T>(&self, problem: &str) -> Parsed<T> {
        let line = self.text[..self.text.len() - self.rest.len()].matches('\n').count() + 1;
        Err(format!("line {line}: {problem}, before `{}`", self.rest.lines().next().unwrap_or_default()))
    }

    /// The next word, which is empty if something else comes next.
    pub fn peek_word(&self) -> &'a str {
        &self.rest[..self.rest.find(|c| !is_word_character(c)).unwrap_or(self.rest.len())]
    }

    /// Whether this word or punctuation comes next.
    pub fn sees(&self, token: &str) -> bool {
        if token.chars().all(is_word_character) {
            self.peek_word() == token
        } else {
            self.rest.starts_with(token)
        }
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let seen = self.sees(token);
        if seen {
            self.advance(token.len());
        }
        seen
    }

    pub fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.error(&format!("expected `{token}`")) }
    }

    pub fn word(&mut self) -> Parsed<&'a str> {
        let word = self.peek_word();
        if word.is_empty() {
            return self.error("expected a word");
        }
        self.advance(word.len());
        Ok(word)
    }

    pub fn word_after(&mut self, sigil: &str) -> Parsed<&'a str> {
        self.expect(sigil)?;
        self.word()
    }

    pub fn number<T: FromStr>(&mut self) -> Parsed<T> {
        let number = self.peek_word().parse().or_else(|_| self.error("expected a number"))?;
        self.word()?;
        Ok(number)
    }

    pub fn number_or_unknown<T: FromStr>(&mut self) -> Parsed<Option<T>> {
        (!self.eat("?")).then(|| self.number()).transpose()
    }

    pub fn eat_keyword<T: Keyword>(&mut self) -> Option<T> {
        let found = T::from_keyword(self.peek_word())?;
        self.eat(found.keyword()).then_some(found)
    }

    pub fn keyword<T: Keyword>(&mut self) -> Parsed<T> {
        self.eat_keyword().map(Ok).unwrap_or_else(|| {
            let words: Vec<_> = T::ALL.iter().map(|item| item.keyword()).collect();
            self.error(&format!("expected one of {}", words.join(" ")))
        })
    }

    pub fn string(&mut self) -> Parsed<String> {
        let Some(body) = self.rest.strip_prefix('"') else { return self.error("expected a string") };
        let mut string = String::new();
        let mut characters = body.char_indices();
        while let Some((offset, character)) = characters.next() {
            match character {
                '"' => {
                    self.advance(offset + 2);
                    return Ok(string);
                }
                '\\' => string.extend(characters.next().map(|(_, c)| if c == 'n' { '\n' } else { c })),
                _ => string.push(character),
            }
        }
        self.error("the string does not end")
    }
}
