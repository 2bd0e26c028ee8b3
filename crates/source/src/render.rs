//! Lays a diagnostic out for the terminal, with the source lines it speaks of.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use crate::{Diagnostic, FileId, Severity, SourceMap, Span};

/// The text has no final line break.
pub fn render(diagnostic: &Diagnostic, sources: &SourceMap, colour: bool) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Remark(_) => Level::NOTE,
    };
    let group = Group::with_title(level.primary_title(&diagnostic.message))
        .elements(snippets(diagnostic, sources))
        .elements(diagnostic.notes.iter().map(|note| Level::NOTE.message(note)))
        .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)));
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group])
}

/// One snippet for each file, that of the fault first.
fn snippets<'a>(diagnostic: &'a Diagnostic, sources: &'a SourceMap) -> Vec<Snippet<'a, Annotation<'a>>> {
    let primary = diagnostic.span.map(|span| (span, AnnotationKind::Primary, diagnostic.label.as_deref()));
    let others = diagnostic.secondary.iter();
    let others = others.map(|label| (label.span, AnnotationKind::Context, Some(label.text.as_str())));

    let mut files: Vec<(FileId, Vec<Annotation>)> = Vec::new();
    for (span, kind, text) in primary.into_iter().chain(others) {
        let span = sources.original(span);
        if !sources.contains(span.file) {
            continue;
        }
        let annotation = kind.span(sources.range(first_line(span, sources))).label(text);
        match files.iter_mut().find(|(file, _)| *file == span.file) {
            Some((_, annotations)) => annotations.push(annotation),
            None => files.push((span.file, vec![annotation])),
        }
    }
    let snippet = |(file, annotations): (FileId, Vec<Annotation<'a>>)| {
        Snippet::source(sources.text(file))
            .path(sources.path(file).to_string_lossy())
            .annotations(annotations)
    };
    files.into_iter().map(snippet).collect()
}

/// Underlining all of a continued statement would bury the message.
fn first_line(span: Span, sources: &SourceMap) -> Span {
    match sources.snippet(span).find('\n') {
        Some(length) => Span { end: span.start + length as u32, ..span },
        None => span,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_the_fault_its_cause_and_a_way_out() {
        let mut sources = SourceMap::default();
        let file = sources.add("detect.m", "peaks = [];\npeaks(end+1) = 1;\n".into());
        let diagnostic = Diagnostic::error("`peaks` grows")
            .at(Span { file, start: 12, end: 24 })
            .label("here")
            .secondary(Span { file, start: 0, end: 5 }, "starts empty")
            .help("give it a bound");
        let expected = "\
error: `peaks` grows
 --> detect.m:2:1
  |
1 | peaks = [];
  | ----- starts empty
2 | peaks(end+1) = 1;
  | ^^^^^^^^^^^^ here
  |
  = help: give it a bound";
        assert_eq!(render(&diagnostic, &sources, false), expected);
    }

    #[test]
    fn needs_no_place() {
        assert_eq!(
            render(&Diagnostic::warning("no device"), &SourceMap::default(), false),
            "warning: no device"
        );
    }
}
