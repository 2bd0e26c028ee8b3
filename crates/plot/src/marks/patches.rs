//! Polygons and rectangles.

use std::f64::consts::FRAC_PI_2;

use super::shades::{Lighting, Shade, Shades};
use super::{Mark, Position, Setting, style};
use crate::canvas::Paint;
use crate::grid::mix;
use crate::scene::Object;

/// About how many pieces stand for colours that vary across the faces of an object.
pub const SMOOTH_PIECES: f64 = 20_000.0;
const CORNER_STEPS: usize = 16;

/// The vertices, and for each face the positions of its own among them.
fn faces(object: &Object) -> (Vec<Position>, Vec<Vec<usize>>) {
    if object.own("Vertices").is_some() {
        let (vertices, faces) = (object.grid("Vertices"), object.grid("Faces"));
        let vertex =
            |row| [0, 1, 2].map(|axis| if axis < vertices.columns { vertices.at(row, axis) } else { 0.0 });
        let is_vertex = |index: &f64| (1.0..=vertices.rows as f64).contains(index);
        let face =
            |row| faces.row(row).into_iter().filter(is_vertex).map(|index| index as usize - 1).collect();
        return ((0..vertices.rows).map(vertex).collect(), (0..faces.rows).map(face).collect());
    }
    let [x, y, z] = ["XData", "YData", "ZData"].map(|name| object.grid(name).upright());
    let columns = x.columns.max(y.columns);
    let vertex =
        |k: usize| [&x, &y, &z].map(|grid| if grid.is_empty() { 0.0 } else { grid.item(k % grid.len()) });
    let face = |column: usize| (column * x.rows..(column + 1) * x.rows).collect();
    ((0..x.rows * columns).map(vertex).collect(), (0..columns).map(face).collect())
}

/// A triangle in `parts * parts` smaller ones, each with the shade at its middle.
fn subdivided(corners: [(Position, Shade); 3], parts: usize) -> Vec<(Vec<Position>, Shade)> {
    let blend = |values: [[f64; 3]; 3], [i, j]: [f64; 2]| -> [f64; 3] {
        let [along, across] =
            [mix(values[0], values[1], i / parts as f64), mix(values[0], values[2], j / parts as f64)];
        std::array::from_fn(|k| along[k] + across[k] - values[0][k])
    };
    let piece = |[i, j]: [f64; 2], side: f64| {
        let points =
            [[i, j], [i + side, j], [i, j + side]].map(|at| blend(corners.map(|corner| corner.0), at));
        (points.to_vec(), blend(corners.map(|corner| corner.1), [i + side / 3.0, j + side / 3.0]))
    };
    let origins = (0..parts).flat_map(|i| (0..parts - i).map(move |j| (i, j)));
    let both = |(i, j): (usize, usize)| {
        let inverted = (i + j + 1 < parts).then(|| piece([i as f64 + 1.0, j as f64 + 1.0], -1.0));
        [piece([i as f64, j as f64], 1.0)].into_iter().chain(inverted)
    };
    origins.flat_map(both).collect()
}

pub fn patch(object: &Object, setting: &Setting) -> Vec<Mark> {
    let ((vertices, faces), shades) = (faces(object), Shades::of(object));
    let (lighting, plain) = (Lighting::of(&vertices, setting), style::face(object, None));
    let alpha = object.number("FaceAlpha");
    let colour = |shade: Shade| shades.colour(shade, &setting.palette);
    let is_per_vertex = shades.len() == vertices.len() && shades.len() != faces.len();
    let is_smooth = is_per_vertex && object.is("FaceColor", "interp");
    let has_shaded_faces = plain.fill.is_none() && !object.is("FaceColor", "none");
    let has_shaded_edges = object.is("EdgeColor", "flat") || object.is("EdgeColor", "interp");
    let parts = (SMOOTH_PIECES / vertices.len() as f64 / 2.0).sqrt().clamp(1.0, 24.0) as usize;
    let mut marks = Vec::new();
    for (number, face) in faces.iter().enumerate().filter(|(_, face)| !face.is_empty()) {
        let corners: Vec<Position> = face.iter().map(|&vertex| vertices[vertex]).collect();
        let own = colour(shades.at(if is_per_vertex { face[0] } else { number }));
        let mut fill = if has_shaded_faces { own.map(|own| own.faded(alpha)) } else { plain.fill };
        let stroke = if has_shaded_edges { style::outline(object, own) } else { plain.stroke };
        if corners.iter().flatten().any(|part| part.is_nan()) {
            marks.extend(stroke.map(|stroke| Mark::Line(corners, stroke)));
            continue;
        }
        if is_smooth {
            let fan = face[1..].windows(2).map(|pair| [face[0], pair[0], pair[1]]);
            let pieces = fan.flat_map(|three| subdivided(three.map(|k| (vertices[k], shades.at(k))), parts));
            marks.extend(pieces.map(|(piece, shade)| {
                let fill = colour(shade).map(|fill| lighting.apply(fill, &corners).faded(alpha));
                Mark::Face(vec![piece], Paint { fill, stroke: None, seamless: true })
            }));
            fill = None;
        }
        let fill = fill.map(|fill| lighting.apply(fill, &corners));
        marks.push(Mark::Face(vec![corners], Paint { fill, stroke, seamless: faces.len() > 1 }));
    }
    marks.extend(
        style::marker(object, object.colour("EdgeColor")).map(|marker| Mark::Markers(vertices, marker)),
    );
    marks
}

pub fn rectangle(object: &Object) -> Vec<Mark> {
    let [left, bottom, width, height] = object.numbers("Position").unwrap_or([0.0, 0.0, 1.0, 1.0]);
    let radii = match object.grid("Curvature").values[..] {
        [across, up] => [across * width / 2.0, up * height / 2.0],
        [both] => [both * width.min(height) / 2.0; 2],
        _ => [0.0; 2],
    };
    let steps = if radii == [0.0; 2] { 0 } else { CORNER_STEPS };
    let corner = |(quarter, [x, y]): (usize, [f64; 2])| {
        let centre = [
            left + radii[0] + x * (width - 2.0 * radii[0]),
            bottom + radii[1] + y * (height - 2.0 * radii[1]),
        ];
        (0..=steps).map(move |step| {
            let angle = (quarter as f64 + step as f64 / CORNER_STEPS as f64) * FRAC_PI_2;
            [centre[0] + radii[0] * angle.cos(), centre[1] + radii[1] * angle.sin(), 0.0]
        })
    };
    let outline = [[1.0, 1.0], [0.0, 1.0], [0.0, 0.0], [1.0, 0.0]].into_iter().enumerate().flat_map(corner);
    let paint =
        Paint { stroke: style::curve(object, object.colour("EdgeColor")), ..style::face(object, None) };
    vec![Mark::Face(vec![outline.collect()], paint)]
}
