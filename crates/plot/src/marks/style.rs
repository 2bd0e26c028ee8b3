//! Strokes, markers and fonts, from the properties that describe them.

use super::Marker;
use crate::canvas::text::{Label, Markup, TextStyle};
use crate::canvas::{PIXELS_PER_POINT, Paint, Stroke};
use crate::colour::Colour;
use crate::scene::Object;

/// The font is wider than MATLAB's, so text of the same size would crowd a figure.
const FONT_SCALE: f64 = 0.9;
/// In pixels. MATLAB's half a point is too faint for data.
const THINNEST_CURVE: f64 = 1.2;

pub fn dashes(line_style: &str) -> Option<&'static [f64]> {
    match line_style {
        "none" => None,
        "--" => Some(&[5.0, 3.0]),
        ":" => Some(&[1.2, 2.0]),
        "-." => Some(&[5.5, 2.0, 1.2, 2.0]),
        _ => Some(&[]),
    }
}

pub fn line_width(object: &Object) -> f64 {
    (object.number("LineWidth") * PIXELS_PER_POINT).clamp(0.1, 100.0)
}

pub fn outline(object: &Object, colour: Option<Colour>) -> Option<Stroke> {
    Some(Stroke { colour: colour?, width: line_width(object), dashes: dashes(&object.text("LineStyle"))? })
}

pub fn curve(object: &Object, colour: Option<Colour>) -> Option<Stroke> {
    outline(object, colour).map(|stroke| Stroke { width: stroke.width.max(THINNEST_CURVE), ..stroke })
}

/// Of a bar or a patch, where `fill` stands for a `FaceColor` that is not a colour.
pub fn face(object: &Object, fill: Option<Colour>) -> Paint {
    let fill = object.colour("FaceColor").or(fill.filter(|_| !object.is("FaceColor", "none")));
    let edge = object.colour("EdgeColor").map(|edge| edge.faded(object.number("EdgeAlpha")));
    Paint::new(fill.map(|fill| fill.faded(object.number("FaceAlpha"))), outline(object, edge))
}

/// `own` is the colour that `auto` and `flat` stand for.
pub fn marker(object: &Object, own: Option<Colour>) -> Option<Marker> {
    let symbol = object.text("Marker").chars().next().filter(|&symbol| symbol != 'n')?;
    let colour = |name: &str| object.colour(name).or(own.filter(|_| !object.is(name, "none")));
    let edge = colour("MarkerEdgeColor").map(|edge| Stroke::solid(edge, line_width(object).max(1.0)));
    let size = (object.number("MarkerSize") * PIXELS_PER_POINT).min(1000.0);
    Some(Marker { symbol, size, paint: Paint::new(colour("MarkerFaceColor"), edge) })
}

pub fn markup(interpreter: &str) -> Markup {
    match interpreter {
        "none" => Markup::Plain,
        "latex" => Markup::Latex,
        _ => Markup::Tex,
    }
}

pub fn font(object: &Object) -> TextStyle {
    TextStyle {
        size: object.number("FontSize").clamp(4.0, 200.0) * PIXELS_PER_POINT * FONT_SCALE,
        bold: object.text("FontWeight").starts_with('b'),
        italic: !object.is("FontAngle", "normal"),
        colour: Colour::INK,
        markup: markup(&object.text("Interpreter")),
    }
}

/// The lines of a property, in the object's font and `Color`.
pub fn label(object: &Object, name: &str) -> Label {
    let colour = object.colour("Color").unwrap_or(Colour::INK);
    Label::new(&object.lines(name).join("\n"), TextStyle { colour, ..font(object) })
}
