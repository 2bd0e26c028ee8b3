//! Changes to a text, which are collected first and made all at once.

use fauve_source::Span;

#[derive(Default)]
pub struct Edits(Vec<Edit>);

struct Edit {
    start: usize,
    /// Orders the edits at one place, so that wrappings nest: closings, then statements, then openings.
    rank: (u8, i64, i64),
    end: usize,
    text: String,
}

impl Edits {
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.0.push(Edit { start: at, rank: (1, 0, 0), end: at, text: text.into() });
    }

    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.0.push(Edit {
            start: span.start as usize,
            rank: (3, 0, 0),
            end: span.end as usize,
            text: text.into(),
        });
    }

    /// Of two wrappings of one span, the later is the outer.
    pub fn wrap(&mut self, span: Span, opening: impl Into<String>, closing: impl Into<String>) {
        let (start, end) = (span.start as usize, span.end as usize);
        let (length, turn) = ((end - start) as i64, self.0.len() as i64);
        self.0.push(Edit { start, rank: (2, -length, -turn), end: start, text: opening.into() });
        self.0.push(Edit { start: end, rank: (0, length, turn), end, text: closing.into() });
    }

    /// The new text, and for each of its bytes the entry of `offsets` that it comes from.
    pub fn apply(mut self, text: &str, offsets: &[u32]) -> (String, Vec<u32>) {
        self.0.sort_by_key(|edit| (edit.start, edit.rank));
        let (mut result, mut origins, mut done) = (String::new(), Vec::new(), 0);
        for edit in self.0 {
            let start = edit.start.max(done);
            result.extend([&text[done..start], &edit.text]);
            origins.extend(&offsets[done..start]);
            origins.resize(result.len(), offsets[start]);
            done = edit.end.max(start);
        }
        origins.extend(&offsets[done..]);
        (result + &text[done..], origins)
    }
}
