//! A line's specification, such as `r--o`.

use crate::colour::{self, Rgb};
use crate::grid::row_value;
use crate::scene::Object;

const LINE_STYLES: [&str; 4] = ["--", "-.", "-", ":"];
const MARKER_WORDS: [&str; 4] = ["square", "diamond", "pentagram", "hexagram"];
const MARKERS: &str = "o+*.xsd^v><ph_|";

#[derive(Clone, Copy, Debug, Default)]
pub struct LineSpec {
    pub colour: Option<Rgb>,
    line_style: Option<&'static str>,
    pub marker: Option<char>,
}

impl LineSpec {
    /// `None` if the text is something else, such as the name of a property.
    pub fn parse(text: &str) -> Option<LineSpec> {
        let (mut spec, text) = (LineSpec::default(), text.to_lowercase());
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            let starts = (1..=rest.len()).rev().filter_map(|length| rest.get(..length));
            let length = starts.into_iter().find(|part| spec.accept(part, first))?.len();
            rest = rest[length..].trim_start();
        }
        Some(spec)
    }

    /// Whether the text is a part that is still missing.
    fn accept(&mut self, part: &str, first: char) -> bool {
        let is_marker = MARKERS.contains(first)
            && (part.len() == 1 || MARKER_WORDS.iter().any(|word| word.starts_with(part)));
        match (LINE_STYLES.into_iter().find(|&style| style == part), colour::named(part)) {
            (Some(style), _) if self.line_style.is_none() => self.line_style = Some(style),
            (_, Some(colour)) if self.colour.is_none() => self.colour = Some(colour),
            _ if is_marker && self.marker.is_none() => self.marker = Some(first),
            _ => return false,
        }
        true
    }

    /// `colour_name` is the property that takes the colour.
    pub fn apply(self, object: &mut Object, colour_name: &str) {
        if let Some(colour) = self.colour {
            object.put(colour_name, row_value(colour));
        }
        if let Some(marker) = self.marker {
            object.put_text("Marker", &marker.to_string());
        }
        let is_only_markers = self.marker.is_some() && object.kind != crate::scene::Kind::Stem;
        if let Some(style) = self.line_style.or(is_only_markers.then_some("none")) {
            object.put_text("LineStyle", style);
        }
    }
}
