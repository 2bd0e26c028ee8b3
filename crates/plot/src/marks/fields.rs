//! Images, contours and arrows.

use super::lines::GAP;
use super::shades::Shades;
use super::{Caption, Mark, Position, Setting, style};
use crate::canvas::text::{Label, TextStyle};
use crate::canvas::{Paint, Picture};
use crate::colour::Colour;
use crate::grid::extremes;
use crate::scene::Object;
use crate::{contours, ticks};

/// A contour with fewer points is too short for a label.
const SHORTEST_LABELLED: usize = 16;
/// The length of an arrow's head and half its width, as fractions of the arrow's length.
const HEAD: [f64; 2] = [0.3, 0.11];

pub fn image(object: &Object, setting: &Setting) -> Vec<Mark> {
    let (shades, alphas) = (Shades::of(object), object.grid("AlphaData"));
    let (width, height) = (shades.grid.columns, shades.grid.rows);
    if shades.grid.is_empty() {
        return Vec::new();
    }
    let pixel = |k: usize| {
        let index = k / width + k % width * height;
        let colour = shades.colour(shades.at(index), &setting.palette).or(setting.palette.entry(0.0));
        colour.map_or([0; 4], |colour| colour.faded(alphas.item(index)).bytes())
    };
    let edges = |name: &str, count: usize| {
        let (first, last) = match object.grid(name).values[..] {
            [first, .., last] if first != last => (first, last),
            [first, ..] => (first, first + count as f64 - 1.0),
            [] => (1.0, count as f64),
        };
        let half = if count > 1 { (last - first) / (count - 1) as f64 / 2.0 } else { 0.5 };
        [first - half, last + half]
    };
    let (x, y) = (edges("XData", width), edges("YData", height));
    let picture = Picture { width, height, pixels: (0..width * height).map(pixel).collect() };
    vec![Mark::Image([0, 1].map(|end| [x[end], y[end], 0.0]), picture)]
}

pub fn contour(object: &Object, setting: &Setting) -> Vec<Mark> {
    let (mesh, levels) = (object.mesh(), object.grid("LevelList").values);
    let floor = match &*object.text("ZLocation") {
        "level" => None,
        "zmin" => extremes(mesh.z.values.iter().copied()).map(|ends| ends[0]),
        _ => Some(0.0),
    };
    let lowered =
        |points: Vec<Position>| points.into_iter().map(|[x, y, z]| [x, y, floor.unwrap_or(z)]).collect();
    let rim =
        (0..mesh.z.rows).flat_map(|row| [0, mesh.z.columns.max(1) - 1].map(|column| mesh.point(row, column)));
    let (mut marks, mut labels) = (Vec::new(), Vec::new());
    for &level in levels.iter().filter(|_| object.is_on("Fill")) {
        let region = contours::region(&mesh, level).into_iter().map(lowered).collect();
        marks.push(Mark::Face(
            region,
            Paint { fill: setting.palette.scaled(level), stroke: None, seamless: true },
        ));
    }
    for &level in &levels {
        let colour = if object.is("LineColor", "flat") {
            setting.palette.scaled(level)
        } else {
            object.colour("LineColor")
        };
        let stroke =
            if object.is_on("Fill") { style::outline(object, colour) } else { style::curve(object, colour) };
        for line in contours::lines(&mesh, level) {
            let line: Vec<Position> = lowered(line);
            if object.is_on("ShowText") && line.len() >= SHORTEST_LABELLED {
                // Neighbouring levels get their labels at different places along their lines.
                let at = line[line.len() * (1 + labels.len() % 4) / 5];
                labels.push(Mark::Text(at, level_caption(level, setting)));
            }
            marks.extend(stroke.map(|stroke| Mark::Line(line, stroke)));
        }
    }
    marks.into_iter().chain(labels).chain([Mark::Room(lowered(rim.collect()))]).collect()
}

fn level_caption(level: f64, setting: &Setting) -> Caption {
    let font = style::font(setting.axes);
    let label = Label::new(&ticks::brief(level), TextStyle { size: 0.75 * font.size, ..font });
    Caption {
        label,
        align: [0.5; 2],
        degrees: 0.0,
        backing: Paint::new(Some(Colour::WHITE.faded(0.8)), None),
    }
}

pub fn quiver(object: &Object) -> Vec<Mark> {
    let triples = |names: [&str; 3]| -> Vec<Position> {
        let grids = names.map(|name| object.grid(name));
        let triple = |k| grids.each_ref().map(|grid| if grid.is_empty() { 0.0 } else { grid.item(k) });
        (0..object.grid("UData").len()).map(triple).collect()
    };
    let (tails, arrows) = (triples(["XData", "YData", "ZData"]), triples(["UData", "VData", "WData"]));
    let length = |vector: Position| vector.iter().map(|part| part * part).sum::<f64>().sqrt();
    let spans =
        [0, 1, 2].map(|axis| extremes(tails.iter().map(|tail| tail[axis])).map_or(0.0, |[a, b]| b - a));
    let spacing = Some(length(spans) / (tails.len() as f64).sqrt()).filter(|&spacing| spacing > 0.0);
    let longest = extremes(arrows.iter().copied().map(length)).map_or(1.0, |ends| ends[1]);
    let scale = match object.is_on("AutoScale") {
        true => object.number("AutoScaleFactor") * spacing.map_or(1.0, |spacing| spacing / longest),
        false => 1.0,
    };
    let has_heads = object.is_on("ShowArrowHead");
    let arrow = |(&tail, arrow): (&Position, &Position)| {
        let [u, v, w] = arrow.map(|part| part * scale);
        let at = |along: f64, aside: f64| {
            [tail[0] + along * u - aside * v, tail[1] + along * v + aside * u, tail[2] + along * w]
        };
        let head = [at(1.0 - HEAD[0], HEAD[1]), at(1.0, 0.0), at(1.0 - HEAD[0], -HEAD[1]), GAP];
        [tail, at(1.0, 0.0), GAP].into_iter().chain(head.into_iter().filter(move |_| has_heads))
    };
    let path = tails.iter().zip(&arrows).flat_map(arrow).collect();
    style::curve(object, object.colour("Color")).map(|stroke| Mark::Line(path, stroke)).into_iter().collect()
}
