//! The text of every file that a compilation has read.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::{FileId, Span};

#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    files: Vec<SourceFile>,
    /// Texts that are about to be added, each with where it comes from.
    rewritten: Vec<(String, Rewritten)>,
}

#[derive(Clone, Debug)]
struct Rewritten {
    original: FileId,
    /// For each byte, and for the end.
    offsets: Vec<u32>,
}

#[derive(Clone, Debug)]
struct SourceFile {
    path: PathBuf,
    text: String,
    /// Built on first use, since most files are never asked for a line.
    line_starts: OnceLock<Vec<u32>>,
    rewritten: Option<Rewritten>,
}

impl SourceMap {
    /// `text` has LF line ends, as [`decode`](crate::decode) leaves them.
    pub fn add(&mut self, path: impl Into<PathBuf>, text: String) -> FileId {
        let rewritten = self.rewritten.iter().find(|known| known.0 == text).map(|known| known.1.clone());
        self.files.push(SourceFile { path: path.into(), text, line_starts: OnceLock::new(), rewritten });
        FileId(self.files.len() as u32 - 1)
    }

    /// Adds a file that is compiled as `text`. Once that is added too, its lines and messages are the original's.
    pub fn add_rewritten(&mut self, path: &Path, original: &str, text: &str, offsets: &[u32]) {
        let original = self.add(path, original.into());
        self.rewritten.push((text.into(), Rewritten { original, offsets: offsets.into() }));
    }

    /// The place in the text that the user wrote.
    pub fn original(&self, span: Span) -> Span {
        let Some(Rewritten { original, offsets }) =
            self.files.get(span.file.0 as usize).and_then(|file| file.rewritten.as_ref())
        else {
            return span;
        };
        let [start, end] =
            [span.start, span.end].map(|offset| offsets[(offset as usize).min(offsets.len() - 1)]);
        Span { file: *original, start, end }
    }

    /// Every file, in the order of adding.
    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + use<> {
        (0..self.files.len() as u32).map(FileId)
    }

    pub fn contains(&self, file: FileId) -> bool {
        (file.0 as usize) < self.files.len()
    }

    pub fn path(&self, file: FileId) -> &Path {
        &self.file(file).path
    }

    pub fn text(&self, file: FileId) -> &str {
        &self.file(file).text
    }

    /// The line on which the span starts, counted from one.
    pub fn line(&self, span: Span) -> u32 {
        let span = self.original(span);
        let file = self.file(span.file);
        let starts = file.line_starts.get_or_init(|| {
            let after_breaks = file.text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
            std::iter::once(0).chain(after_breaks).collect()
        });
        starts.partition_point(|&start| start <= span.start) as u32
    }

    /// The text that the span covers.
    pub fn snippet(&self, span: Span) -> &str {
        &self.text(span.file)[self.range(span)]
    }

    /// The span's bytes, cut to the file and to whole characters.
    pub(crate) fn range(&self, span: Span) -> Range<usize> {
        let text = self.text(span.file);
        let start = text.floor_char_boundary(span.start as usize);
        start..text.floor_char_boundary(span.end as usize).max(start)
    }

    fn file(&self, file: FileId) -> &SourceFile {
        &self.files[file.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_break_belongs_to_the_line_it_ends() {
        let mut sources = SourceMap::default();
        let file = sources.add("a.m", "a\n\nbc".into());
        let lines = [0, 1, 2, 3, 5].map(|start| sources.line(Span { file, start, end: start }));
        assert_eq!(lines, [1, 1, 2, 3, 3]);
    }

    #[test]
    fn a_snippet_stops_at_the_end_of_the_file() {
        let mut sources = SourceMap::default();
        let file = sources.add("a.m", "x = 'é'".into());
        assert_eq!(sources.snippet(Span { file, start: 4, end: 99 }), "'é'");
    }
}
