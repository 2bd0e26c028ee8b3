//! Cuts lines and polygons to the axes' box. They are in fractions of the box, of which `axes` sides count.

use crate::canvas::Point;
use crate::grid::mix;
use crate::marks::Position;

/// Keeps what lies on a side of the box, but for rounding.
const INSIDE: [f64; 2] = [-1e-9, 1.0 + 1e-9];

pub fn is_inside(point: Position, axes: usize) -> bool {
    point[..axes].iter().all(|part| (INSIDE[0]..=INSIDE[1]).contains(part))
}

fn is_finite(point: &Position, axes: usize) -> bool {
    point[..axes].iter().all(|part| part.is_finite())
}

/// How far from its start a segment enters and leaves the box.
fn span_inside(from: Position, to: Position, axes: usize) -> Option<[f64; 2]> {
    let mut span = [0.0f64, 1.0];
    for axis in 0..axes {
        let [a, b] = INSIDE.map(|side| (side - from[axis]) / (to[axis] - from[axis]));
        span = [span[0].max(a.min(b)), span[1].min(a.max(b))];
    }
    (is_finite(&from, axes) && is_finite(&to, axes) && span[0] <= span[1]).then_some(span)
}

/// The pieces that are inside.
pub fn line(points: &[Position], axes: usize) -> Vec<Vec<Position>> {
    let (mut pieces, mut continues) = (Vec::<Vec<Position>>::new(), false);
    for ends in points.windows(2) {
        let span = span_inside(ends[0], ends[1], axes);
        if let Some([enters, leaves]) = span {
            let last = mix(ends[0], ends[1], leaves);
            match pieces.last_mut() {
                Some(piece) if continues => piece.push(last),
                _ => pieces.push(vec![mix(ends[0], ends[1], enters), last]),
            }
        }
        continues = span.is_some_and(|span| span[1] == 1.0);
    }
    pieces
}

pub fn polygon(mut corners: Vec<Position>, axes: usize) -> Vec<Position> {
    if corners.iter().all(|&corner| is_inside(corner, axes)) {
        return corners;
    }
    corners.retain(|corner| is_finite(corner, axes));
    for (axis, side, inward) in (0..axes).flat_map(|axis| [(axis, INSIDE[0], 1.0), (axis, INSIDE[1], -1.0)]) {
        let depth = |point: &Position| (point[axis] - side) * inward;
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let kept = edges.flat_map(|(from, to)| {
            let (a, b) = (depth(from), depth(to));
            [(a >= 0.0).then_some(*from), ((a >= 0.0) != (b >= 0.0)).then(|| mix(*from, *to, a / (a - b)))]
        });
        corners = kept.flatten().collect();
    }
    corners
}

/// Of each run of points within a third of a pixel across, keeps the ends, the highest and the lowest.
pub fn thinned(points: Vec<Point>) -> Vec<Point> {
    let column = |point: &Point| (point[0] * 3.0).floor();
    let mut kept = Vec::new();
    for run in points.chunk_by(|a, b| column(a) == column(b)) {
        let by_height = |a: &usize, b: &usize| run[*a][1].total_cmp(&run[*b][1]);
        let [top, bottom] = [(0..run.len()).min_by(by_height), (0..run.len()).max_by(by_height)]
            .map(Option::unwrap_or_default);
        let mut chosen = vec![0, top.min(bottom), top.max(bottom), run.len() - 1];
        chosen.dedup();
        kept.extend(chosen.into_iter().map(|k| run[k]));
    }
    kept
}
