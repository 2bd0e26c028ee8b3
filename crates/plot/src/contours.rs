//! Level lines and the regions above levels, by marching squares.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{Grid, Mesh, extremes, mix};
use crate::ticks::{MOST_INTERVALS, Step};

type Point = [f64; 3];
/// A row and a column.
type Node = (usize, usize);
/// Two neighbours in the grid: the one at or above the level, and the one below.
type Crossing = (Node, Node);

const MOST_LEVELS: usize = 10_000;

/// `wanted` is empty, a number of levels, or the levels.
pub fn levels(heights: &Grid, wanted: &Grid) -> Vec<f64> {
    let [low, high] = extremes(heights.values.iter().copied()).unwrap_or_default();
    let mut levels = match wanted.values[..] {
        [] if low < high => Step::enclosing([low, high], MOST_INTERVALS).multiples([low, high]),
        [count] if count >= 1.0 && count.fract() == 0.0 => (1..=(count as usize).min(MOST_LEVELS))
            .map(|k| low + (high - low) * k as f64 / (count + 1.0))
            .collect(),
        _ => wanted.values.clone(),
    };
    levels.sort_by(f64::total_cmp);
    levels.dedup();
    levels
}

/// The corners of each cell that has all its heights, in order around it.
fn cells(mesh: &Mesh) -> impl Iterator<Item = [Node; 4]> {
    let origins = (1..mesh.z.columns).flat_map(|column| (1..mesh.z.rows).map(move |row| (row, column)));
    origins
        .map(|(row, column)| [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)])
        .filter(|corners| corners.iter().all(|&(row, column)| mesh.z.at(row, column).is_finite()))
}

fn point_at(mesh: &Mesh, (above, below): Crossing, level: f64) -> Point {
    let [from, to] = [above, below].map(|(row, column)| mesh.point(row, column));
    mix(from, to, (level - from[2]) / (to[2] - from[2]))
}

/// A closed line ends with its first point.
pub fn lines(mesh: &Mesh, level: f64) -> Vec<Vec<Point>> {
    let is_above = |(row, column): Node| mesh.z.at(row, column) >= level;
    let mut next: BTreeMap<Crossing, Crossing> = BTreeMap::new();
    for corners in cells(mesh) {
        let side = |k: usize| (corners[k % 4], corners[(k + 1) % 4]);
        // Going round the cell, a line leads from where the heights fall below the level to where they next rise.
        for fall in (0..4).filter(|&k| is_above(side(k).0) && !is_above(side(k).1)) {
            let rise =
                (fall + 1..fall + 4).map(side).find(|side| is_above(side.1)).expect("the round closes");
            next.insert(side(fall), (rise.1, rise.0));
        }
    }
    let reached: BTreeSet<Crossing> = next.values().copied().collect();
    let (open, closed): (Vec<Crossing>, Vec<Crossing>) =
        next.keys().partition(|start| !reached.contains(start));
    let follow = |start: Crossing| -> Vec<Point> {
        let crossings = std::iter::successors(Some(start), |crossing| next.remove(crossing));
        crossings.map(|crossing| point_at(mesh, crossing, level)).collect()
    };
    open.into_iter().chain(closed).map(follow).filter(|line| line.len() > 1).collect()
}

/// Polygons that together cover what is at or above the level. Whole cells of a column are merged.
pub fn region(mesh: &Mesh, level: f64) -> Vec<Vec<Point>> {
    let is_above = |(row, column): Node| mesh.z.at(row, column) >= level;
    let point = |(row, column): Node| mesh.point(row, column);
    let (mut polygons, mut strips) = (Vec::new(), Vec::<[Node; 4]>::new());
    let is_straight = mesh.x.is_vector() || (0..mesh.z.columns).all(|k| point((0, k))[0] == point((1, k))[0]);
    for corners in cells(mesh).filter(|corners| corners.iter().any(|&corner| is_above(corner))) {
        if corners.iter().all(|&corner| is_above(corner)) {
            match strips.last_mut() {
                Some(strip) if is_straight && strip[3] == corners[0] => {
                    strip[2..].copy_from_slice(&corners[2..])
                }
                _ => strips.push(corners),
            }
            continue;
        }
        let side = |k: usize| match (corners[k], corners[(k + 1) % 4]) {
            (from, to) if is_above(from) && is_above(to) => vec![point(from)],
            (from, to) if is_above(from) => vec![point(from), point_at(mesh, (from, to), level)],
            (from, to) if is_above(to) => vec![point_at(mesh, (to, from), level)],
            _ => Vec::new(),
        };
        polygons.push((0..4).flat_map(side).collect());
    }
    polygons.extend(strips.into_iter().map(|strip| strip.map(point).to_vec()));
    polygons
}

/// MATLAB's contour matrix: for each line a column with its level and length, then a column for each point.
pub fn matrix(mesh: &Mesh, levels: &[f64]) -> Grid {
    let mut values = Vec::new();
    for &level in levels {
        for line in lines(mesh, level) {
            values.extend([level, line.len() as f64]);
            values.extend(line.iter().flat_map(|point| [point[0], point[1]]));
        }
    }
    Grid { rows: 2, columns: values.len() / 2, values }
}
