//! Objects that are made of lines, markers or text.

use super::shades::Shades;
use super::{Caption, Mark, Marker, Position, Setting, style};
use crate::canvas::{PIXELS_PER_POINT, Paint, Stroke};
use crate::grid::counting;
use crate::scene::Object;

pub const GAP: Position = [f64::NAN; 3];

/// Polar axes take x as the angle and y as the radius.
pub fn points(object: &Object, setting: &Setting) -> Vec<Position> {
    let [x, y, z] = ["XData", "YData", "ZData"].map(|name| object.grid(name).values);
    let x = if object.own("XData").is_some() { x } else { counting(y.len()) };
    let centre =
        setting.axes.own("polar").map(|_| setting.axes.numbers::<2>("RLim").map_or(0.0, |ends| ends[0]));
    let point = |(k, (x, y)): (usize, (f64, f64))| match centre {
        Some(centre) => {
            let radius = if centre == 0.0 { y } else { (y - centre).max(0.0) };
            [radius * x.cos(), radius * x.sin(), 0.0]
        }
        None => [x, y, z.get(k).copied().unwrap_or(0.0)],
    };
    x.into_iter().zip(y).enumerate().map(point).collect()
}

fn traced(object: &Object, path: Vec<Position>, marked: Vec<Position>) -> Vec<Mark> {
    let colour = object.colour("Color");
    let line = match style::curve(object, colour) {
        Some(stroke) => Mark::Line(path, stroke),
        None => Mark::Room(path),
    };
    [line]
        .into_iter()
        .chain(style::marker(object, colour).map(|marker| Mark::Markers(marked, marker)))
        .collect()
}

pub fn line(object: &Object, setting: &Setting) -> Vec<Mark> {
    let points = points(object, setting);
    let marked = match &object.grid("MarkerIndices").values[..] {
        [] => points.clone(),
        chosen => chosen.iter().filter_map(|&index| points.get((index - 1.0) as usize).copied()).collect(),
    };
    traced(object, points, marked)
}

pub fn stairs(object: &Object, setting: &Setting) -> Vec<Mark> {
    let points = points(object, setting);
    let treads = points.windows(2).flat_map(|ends| [ends[0], [ends[1][0], ends[0][1], ends[0][2]]]);
    traced(object, treads.chain(points.last().copied()).collect(), points)
}

pub fn stems(object: &Object, setting: &Setting) -> Vec<Mark> {
    let points = points(object, setting);
    let axis = if object.grid("ZData").is_empty() { 1 } else { 2 };
    let base = setting.base(object, axis);
    let stem = |&top: &Position| [std::array::from_fn(|k| if k == axis { base } else { top[k] }), top, GAP];
    let mut marks = traced(object, points.iter().flat_map(stem).collect(), points);
    if axis == 1 {
        let stroke = Some(Stroke::solid(crate::colour::Colour::INK, 0.67));
        marks.insert(0, Mark::Rule { axis, value: base, stroke, label: style::label(setting.axes, "Label") });
    }
    marks
}

pub fn error_bars(object: &Object, setting: &Setting) -> Vec<Mark> {
    let points = points(object, setting);
    let mut marks = traced(object, points.clone(), points.clone());
    let Some(colour) = object.colour("Color") else { return marks };
    let stroke = Stroke::solid(colour, style::line_width(object).max(1.0));
    for (name, axis, sign) in [
        ("YNegativeDelta", 1, -1.0),
        ("YPositiveDelta", 1, 1.0),
        ("XNegativeDelta", 0, -1.0),
        ("XPositiveDelta", 0, 1.0),
    ] {
        let deltas = object.grid(name);
        let mut ends = points.clone();
        ends.iter_mut().enumerate().for_each(|(k, end)| end[axis] += sign * deltas.item(k).abs());
        let size = object.number("CapSize") * PIXELS_PER_POINT;
        let cap = Marker { symbol: ['|', '_'][axis], size, paint: Paint::new(None, Some(stroke)) };
        if !deltas.is_empty() {
            marks.push(Mark::Line(
                points.iter().zip(&ends).flat_map(|(&from, &to)| [from, to, GAP]).collect(),
                stroke,
            ));
            marks.push(Mark::Markers(ends, cap));
        }
    }
    marks
}

pub fn scatter(object: &Object, setting: &Setting) -> Vec<Mark> {
    let (shades, areas) = (Shades::of(object), object.grid("SizeData"));
    let [face_alpha, edge_alpha] = ["MarkerFaceAlpha", "MarkerEdgeAlpha"].map(|name| object.number(name));
    let marker = |k: usize| {
        let mut marker = style::marker(object, shades.colour(shades.at(k), &setting.palette))?;
        marker.size = (areas.item(k).sqrt() * PIXELS_PER_POINT).clamp(0.0, 1000.0);
        marker.paint.fill = marker.paint.fill.map(|fill| fill.faded(face_alpha));
        marker.paint.stroke.iter_mut().for_each(|edge| edge.colour = edge.colour.faded(edge_alpha));
        Some(marker)
    };
    let points = points(object, setting);
    if shades.len() == 1 && areas.len() == 1 {
        return marker(0).map(|marker| Mark::Markers(points, marker)).into_iter().collect();
    }
    points
        .into_iter()
        .enumerate()
        .filter_map(|(k, point)| Some(Mark::Markers(vec![point], marker(k)?)))
        .collect()
}

pub fn rule(object: &Object) -> Vec<Mark> {
    vec![Mark::Rule {
        axis: usize::from(object.is("InterceptAxis", "y")),
        value: object.number("Value"),
        stroke: style::curve(object, object.colour("Color")),
        label: style::label(object, "Label"),
    }]
}

pub fn text(object: &Object) -> Vec<Mark> {
    let across = match object.text("HorizontalAlignment").chars().next() {
        Some('c') => 0.5,
        Some('r') => 1.0,
        _ => 0.0,
    };
    let down = match object.text("VerticalAlignment").chars().next() {
        Some('t' | 'c') => 0.0,
        Some('b') => 1.0,
        _ => 0.5,
    };
    let edge = object.colour("EdgeColor").map(|edge| Stroke::solid(edge, 0.67));
    let caption = Caption {
        label: style::label(object, "String"),
        align: [across, down],
        degrees: object.number("Rotation"),
        backing: Paint::new(object.colour("BackgroundColor"), edge),
    };
    let position = object.grid("Position").values;
    let [x, y, z] = [0, 1, 2].map(|axis| position.get(axis).copied().unwrap_or(0.0));
    let is_overlay = object.text("Units").starts_with('n');
    vec![if is_overlay { Mark::Overlay([x, y], caption) } else { Mark::Text([x, y, z], caption) }]
}
