//! Puts whole statements before, after and inside others, on lines of their own and indented like their neighbours.

use fauve_syntax::ast::{Statement, StatementKind};

use crate::edits::Edits;
use crate::traverse::{self, Routine};

impl Routine<'_> {
    pub fn insert_before(&self, statement: &Statement, code: &str, edits: &mut Edits) {
        let directive =
            if let StatementKind::For(each) = &statement.kind { each.directives.first() } else { None };
        let start = directive.map_or(statement.span, |directive| directive.span).start as usize;
        let line_break = format!("\n{}", self.indent(start));
        let is_first = self.text[..start].ends_with(&line_break) || start == 0;
        let lead = if is_first { "" } else { &line_break };
        edits.insert(start, format!("{lead}{}{line_break}", code.trim().replace('\n', &line_break)));
    }

    pub fn insert_after(&self, statement: &Statement, code: &str, edits: &mut Edits) {
        self.insert_line(self.end_of(statement), self.indent(statement.span.start as usize), code, edits);
    }

    /// Before the first statement of a loop.
    pub fn insert_inside(&self, statement: &Statement, code: &str, edits: &mut Edits) {
        let indent = format!("{}    ", self.indent(statement.span.start as usize));
        self.insert_line(statement.span.end as usize, &indent, code, edits);
    }

    /// Below the help text, and below the `assert(isa(...))` lines that describe the inputs.
    pub fn insert_at_start(&self, code: &str, edits: &mut Edits) {
        let is_preamble = |statement: &&Statement| match &statement.kind {
            StatementKind::Expression { value, .. } => {
                matches!(traverse::root(value), Some("assert" | "coder"))
            }
            _ => !statement.is_code(),
        };
        match (self.body.iter().find(|statement| !is_preamble(statement)), self.body.last(), self.function) {
            (Some(first), _, _) => self.insert_before(first, code, edits),
            (None, Some(last), _) => self.insert_after(last, code, edits),
            (None, None, function) => {
                self.insert_line(function.map_or(0, |function| function.span.end as usize), "", code, edits)
            }
        }
    }

    /// Before each `return`, and at the end.
    pub fn insert_at_exits(&self, code: &str, edits: &mut Edits) {
        let all = traverse::statements(self.body).into_iter();
        for exit in all.filter(|statement| statement.kind == StatementKind::Return) {
            self.insert_before(exit, code, edits);
        }
        match self.body.iter().rfind(|statement| statement.is_code()) {
            Some(last) => self.insert_after(last, code, edits),
            None => self.insert_at_start(code, edits),
        }
    }

    /// `at` ends a statement, but its semicolon and its comment may follow.
    fn insert_line(&self, at: usize, indent: &str, code: &str, edits: &mut Edits) {
        let line = self.text[at..].lines().next().unwrap_or_default();
        let rest = line.trim_start_matches([';', ',', ' ', '\t']);
        let goes_on = !rest.is_empty() && !rest.starts_with(['%', '#']);
        let line_break = format!("\n{indent}");
        let code = format!("{line_break}{}", code.trim().replace('\n', &line_break));
        match goes_on {
            true => edits.insert(at + line.len() - rest.len(), code + &line_break),
            false => edits.insert(at + line.len(), code),
        }
    }

    fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
        &line[..line.len() - line.trim_start().len()]
    }

    /// The tree has only the first line of a compound statement, so its closing word is looked for in the text.
    fn end_of(&self, statement: &Statement) -> usize {
        let blocks = traverse::blocks(statement);
        let inner = blocks.iter().filter_map(|block| block.last()).map(|last| self.end_of(last));
        let heads = traverse::heads(statement).into_iter().map(|head| head.span.end as usize);
        let mut end = inner.chain(heads).fold(statement.span.end as usize, usize::max);
        if blocks.is_empty() || matches!(statement.kind, StatementKind::DoUntil { .. }) {
            return end;
        }
        while let Some(first) = self.text[end..].chars().next() {
            let rest = &self.text[end..];
            let word =
                rest.split(|next: char| !next.is_alphanumeric() && next != '_').next().unwrap_or_default();
            if word.starts_with("end") || word == "gend" {
                let after = rest[word.len()..].trim_start();
                let is_marked =
                    matches!(&statement.kind, StatementKind::For(each) if !each.directives.is_empty());
                let closing = after.strip_prefix("%acc end").filter(|_| is_marked);
                return closing.map_or(end + word.len(), |after| self.text.len() - after.len());
            }
            end += match first {
                '%' | '#' => rest.find('\n').unwrap_or(rest.len()),
                _ => word.len().max(first.len_utf8()),
            };
        }
        end
    }
}
