//! Draws the marks of axes: in order where they are flat, and from the back where they are seen from a side.

use super::projection::Projection;
use super::{GAP, clip, markers};
use crate::canvas::{Canvas, Picture, Point, Rect, Shape};
use crate::marks::{Caption, Mark, Position};

/// A line is sorted by depth in about this many pieces at most.
const MOST_PIECES: usize = 2000;

pub fn draw(canvas: &mut Canvas, marks: &[Mark], view: &Projection, is_flat: bool) {
    let mut painter = Painter { canvas, view, axes: if is_flat { 2 } else { 3 } };
    let is_text = |mark: &&Mark| matches!(mark, Mark::Text(..) | Mark::Overlay(..));
    let (texts, others): (Vec<&Mark>, Vec<&Mark>) = marks.iter().partition(is_text);
    let has_faces = others.iter().any(|mark| matches!(mark, Mark::Face(..)));
    let pieces: Vec<Mark> =
        others.iter().filter(|_| !is_flat).flat_map(|mark| split(mark, has_faces)).collect();
    let mut sorted: Vec<(f64, &Mark)> = pieces.iter().map(|piece| (nearness(piece, view), piece)).collect();
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ordered = if is_flat { others } else { sorted.into_iter().map(|entry| entry.1).collect() };
    ordered.into_iter().chain(texts).for_each(|mark| painter.mark(mark));
}

/// Pieces that are small enough to have one depth each. Lines need that only to pass behind faces.
fn split(mark: &Mark, has_faces: bool) -> Vec<Mark> {
    match mark {
        Mark::Markers(points, marker) => {
            points.iter().map(|&point| Mark::Markers(vec![point], *marker)).collect()
        }
        Mark::Line(points, stroke) if has_faces && stroke.dashes.is_empty() => {
            let length = points.len().div_ceil(MOST_PIECES).max(1);
            let piece = |start: usize| points[start..points.len().min(start + length + 1)].to_vec();
            (0..points.len()).step_by(length).map(|start| Mark::Line(piece(start), *stroke)).collect()
        }
        _ => vec![mark.clone()],
    }
}

fn nearness(mark: &Mark, view: &Projection) -> f64 {
    let of = |points: &[Position]| {
        view.nearness(&points.iter().map(|&point| view.fractions(point)).collect::<Vec<_>>())
    };
    match mark {
        Mark::Line(points, _) | Mark::Markers(points, _) => of(points),
        Mark::Face(polygons, _) if polygons.len() == 1 => of(&polygons[0]),
        _ => f64::NEG_INFINITY,
    }
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    view: &'a Projection,
    /// How many sides of the box cut what is drawn.
    axes: usize,
}

impl Painter<'_> {
    fn mark(&mut self, mark: &Mark) {
        let (view, axes) = (self.view, self.axes);
        let fractions =
            |points: &[Position]| points.iter().map(|&point| view.fractions(point)).collect::<Vec<_>>();
        let projected =
            |points: Vec<Position>| points.into_iter().map(|point| view.point(point)).collect::<Vec<_>>();
        match mark {
            Mark::Line(points, stroke) => {
                let pieces = clip::line(&fractions(points), axes).into_iter();
                self.canvas.lines(pieces.map(|piece| clip::thinned(projected(piece))).collect(), *stroke);
            }
            Mark::Markers(points, marker) => {
                let inside = fractions(points).into_iter().filter(|&point| clip::is_inside(point, axes));
                inside.for_each(|point| markers::draw(self.canvas, view.point(point), *marker));
            }
            Mark::Face(polygons, paint) if paint.fill.is_some() || paint.stroke.is_some() => {
                let clipped =
                    polygons.iter().map(|polygon| projected(clip::polygon(fractions(polygon), axes)));
                let outlines = clipped.filter(|outline| outline.len() > 1).collect();
                self.canvas.shapes.push(Shape::Path { outlines, closed: true, paint: *paint });
            }
            Mark::Image(corners, picture) => {
                self.image(corners.map(|corner| view.point(view.fractions(corner))), picture)
            }
            Mark::Text(position, caption) => self.caption(view.point(view.fractions(*position)), caption),
            Mark::Overlay([x, y], caption) => self.caption(view.bounds.at([*x, 1.0 - y]), caption),
            Mark::Rule { axis, value, stroke, label } if view.ranges[*axis].contains(*value) => {
                let fraction = view.ranges[*axis].fraction(*value);
                let [from, to] =
                    [0.0, 1.0].map(|end| view.point([[fraction, end, 0.0], [end, fraction, 0.0]][*axis]));
                stroke.iter().for_each(|&stroke| self.canvas.line(from, to, stroke));
                match axis {
                    0 => self.canvas.label(label, [to[0] + 2.0, to[1] + GAP], [1.0, 0.0], 90.0),
                    _ => self.canvas.label(label, [to[0] - GAP, to[1] - 2.0], [1.0, 1.0], 0.0),
                }
            }
            _ => {}
        }
    }

    fn image(&mut self, [first, last]: [Point; 2], picture: &Picture) {
        let mut picture = picture.clone();
        if first[1] > last[1] {
            picture.pixels.reverse();
        }
        if (first[0] > last[0]) != (first[1] > last[1]) {
            picture.pixels.chunks_mut(picture.width).for_each(<[_]>::reverse);
        }
        self.canvas.shapes.push(Shape::Image {
            area: Rect::between(first, last),
            clip: self.view.bounds,
            picture,
        });
    }

    fn caption(&mut self, anchor: Point, Caption { label, align, degrees, backing }: &Caption) {
        if (backing.fill.is_some() || backing.stroke.is_some()) && *degrees == 0.0 {
            let area = Rect::between(anchor, anchor).place([label.width(), label.height()], *align);
            self.canvas.polygon(area.shrunk([-2.0, 0.0, -2.0, 0.0]).corners(), *backing);
        }
        self.canvas.label(label, anchor, *align, *degrees);
    }
}
