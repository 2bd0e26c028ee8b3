//! Surfaces and meshes, as a face for each cell.

use super::patches::SMOOTH_PIECES;
use super::shades::{Lighting, Shades};
use super::{Mark, Position, Setting, style};
use crate::canvas::{Paint, Stroke};
use crate::grid::mix;
use crate::scene::Object;

/// A larger grid is sampled, since its cells would be smaller than pixels.
const MOST_CELLS_PER_SIDE: usize = 400;
/// With more cells along a side, edges are drawn finer, so that they do not blacken the surface.
const BOLDLY_EDGED_CELLS: f64 = 25.0;

fn sampled(count: usize) -> Vec<usize> {
    let cells = count.saturating_sub(1);
    let kept = cells.min(MOST_CELLS_PER_SIDE);
    (0..=kept).map(|k| k * cells / kept.max(1)).collect()
}

/// A value inside a cell, from those at its corners, in order around it.
fn bilinear(corners: [[f64; 3]; 4], [u, v]: [f64; 2]) -> [f64; 3] {
    mix(mix(corners[0], corners[1], u), mix(corners[3], corners[2], u), v)
}

pub fn surface(object: &Object, setting: &Setting) -> Vec<Mark> {
    let (mesh, shades, plain) = (object.mesh(), Shades::of(object), style::face(object, None));
    let (rows, columns) = (sampled(mesh.z.rows), sampled(mesh.z.columns));
    let nodes = columns.iter().flat_map(|&column| rows.iter().map(move |&row| (row, column)));
    let lighting =
        Lighting::of(&nodes.map(|(row, column)| mesh.point(row, column)).collect::<Vec<_>>(), setting);
    // Colour data of another size is stretched over the surface.
    let shade = |(row, column): (usize, usize)| {
        let grid = &shades.grid;
        shades.at(row * grid.rows / mesh.z.rows + column * grid.columns / mesh.z.columns * grid.rows)
    };
    let alpha = object.number("FaceAlpha");
    let has_shaded_faces = plain.fill.is_none() && !object.is("FaceColor", "none");
    let has_shaded_edges = object.is("EdgeColor", "flat") || object.is("EdgeColor", "interp");
    let (is_smooth, only_rows) = (object.is("FaceColor", "interp"), object.is("MeshStyle", "row"));
    let parts = (2.0 * SMOOTH_PIECES / (rows.len() * columns.len()) as f64).sqrt().clamp(1.0, 40.0) as usize;
    let fineness = (BOLDLY_EDGED_CELLS / rows.len().max(columns.len()) as f64).min(1.0);
    let dark_edge = plain.stroke.map(|stroke| Stroke { width: stroke.width * fineness, ..stroke });
    let shaded_edge = style::outline(object, Some(crate::colour::Colour::INK)).filter(|_| has_shaded_edges);
    let mut marks = Vec::new();
    for (across, down) in
        columns.windows(2).flat_map(|across| rows.windows(2).map(move |down| (across, down)))
    {
        let cell = [(down[0], across[0]), (down[0], across[1]), (down[1], across[1]), (down[1], across[0])];
        let corners: [Position; 4] = cell.map(|(row, column)| mesh.point(row, column));
        if corners.iter().flatten().any(|part| !part.is_finite()) {
            continue;
        }
        let own = shades.colour(shade(cell[0]), &setting.palette);
        let mut fill = if has_shaded_faces { own.map(|own| own.faded(alpha)) } else { plain.fill };
        let mut stroke = shaded_edge.zip(own).map(|(edge, colour)| Stroke { colour, ..edge }).or(dark_edge);
        if is_smooth {
            marks.extend((0..parts * parts).map(|k| {
                let at = |[u, v]: [f64; 2]| {
                    [(k % parts) as f64 + u, (k / parts) as f64 + v].map(|t| t / parts as f64)
                };
                let piece =
                    [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|t| bilinear(corners, at(t)));
                let fill = shades.colour(bilinear(cell.map(shade), at([0.5; 2])), &setting.palette);
                let fill = fill.map(|fill| lighting.apply(fill, &piece).faded(alpha));
                Mark::Face(vec![piece.into()], Paint { fill, stroke: None, seamless: true })
            }));
            fill = None;
        }
        if let Some(stroke) = stroke.take_if(|_| only_rows) {
            marks.extend(corners.chunks(2).map(|side| Mark::Line(side.into(), stroke)));
        }
        let fill = fill.map(|fill| lighting.apply(fill, &corners));
        marks.push(Mark::Face(vec![corners.into()], Paint { fill, stroke, seamless: true }));
    }
    marks
}
