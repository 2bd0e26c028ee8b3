//! Measuring and placing text.

use super::{Canvas, Point, Shape, font, tex};
use crate::colour::Colour;

/// Each as a fraction of the font's size.
const LINE_HEIGHT: f64 = 1.25;
const BASELINE: f64 = 0.98;

/// Text in one style.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub text: String,
    /// Of the start of its baseline.
    pub offset: Point,
    pub size: f64,
    pub bold: bool,
    pub italic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Markup {
    Plain,
    Tex,
    /// TeX, with mathematics between dollar signs.
    Latex,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub size: f64,
    pub bold: bool,
    pub italic: bool,
    pub colour: Colour,
    pub markup: Markup,
}

/// Lines of text that have been measured.
#[derive(Clone, Debug)]
pub struct Label {
    /// The runs and the width of each.
    lines: Vec<(Vec<Run>, f64)>,
    style: TextStyle,
}

impl Label {
    pub fn new(text: &str, style: TextStyle) -> Label {
        let plain = Run { size: style.size, bold: style.bold, italic: style.italic, ..Run::default() };
        let line = |line: &str| {
            let mut runs = match style.markup {
                Markup::Plain => vec![Run { text: line.into(), ..plain.clone() }],
                Markup::Tex => tex::runs(line, &plain),
                Markup::Latex => tex::runs(&line.replace('$', ""), &plain),
            };
            let mut width = 0.0;
            for run in &mut runs {
                run.text = run.text.replace(char::is_control, " ");
                run.offset[0] = width;
                width += run.size * font::glyphs(&run.text, run.bold).map(|glyph| glyph.1).sum::<f64>();
            }
            (runs, width)
        };
        let text = if style.markup == Markup::Plain { text } else { &text.replace("\\newline", "\n") };
        Label { lines: text.lines().map(line).collect(), style }
    }

    pub fn width(&self) -> f64 {
        self.lines.iter().map(|line| line.1).fold(0.0, f64::max)
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.style.size * LINE_HEIGHT
    }

    /// The same, made smaller if it is wider than this.
    pub fn within(mut self, width: f64) -> Label {
        let scale = (width / self.width()).clamp(0.6, 1.0);
        self.style.size *= scale;
        for (runs, width) in &mut self.lines {
            *width *= scale;
            for run in runs {
                (run.size, run.offset) = (run.size * scale, run.offset.map(|part| part * scale));
            }
        }
        self
    }
}

impl Canvas {
    /// `align` says which point of the label is at the anchor: `[0, 0]` is its top left, `[1, 1]` its bottom right.
    pub fn label(&mut self, label: &Label, anchor: Point, align: [f64; 2], degrees: f64) {
        let mut placed = Vec::new();
        for (number, (runs, width)) in label.lines.iter().enumerate() {
            let baseline =
                (number as f64 * LINE_HEIGHT + BASELINE) * label.style.size - align[1] * label.height();
            let offset = |run: &Run| [run.offset[0] - align[0] * width, run.offset[1] + baseline];
            placed.extend(runs.iter().map(|run| Run { offset: offset(run), ..run.clone() }));
        }
        if !placed.is_empty() && anchor.iter().all(|part| part.is_finite()) {
            self.shapes.push(Shape::Text { anchor, degrees, colour: label.style.colour, runs: placed });
        }
    }
}
