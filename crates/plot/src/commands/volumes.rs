//! Slices and level surfaces of values on a grid of three dimensions.

use std::collections::HashMap;

use fauve_value::{Array, Value};

use super::series::{DATA, GRIDDED};
use super::{Call, Outcome, Problem};
use crate::grid::{Grid, counting, mix};
use crate::scene::Kind;

/// The six tetrahedra of a cube, as paths from corner 0 to corner 7. A corner's bits are its x, y and z.
const TETRAHEDRA: [[usize; 4]; 6] =
    [[0, 1, 3, 7], [0, 1, 5, 7], [0, 2, 3, 7], [0, 2, 6, 7], [0, 4, 5, 7], [0, 4, 6, 7]];

/// Positions along x, y and z.
type Node = [usize; 3];

struct Volume {
    /// The coordinates of the grid along x, y and z.
    lines: [Vec<f64>; 3],
    values: Grid,
}

impl Volume {
    /// From `V` or `X, Y, Z, V`, which it takes from the start.
    fn take(arrays: &mut Vec<Grid>, has_coordinates: bool) -> Option<Volume> {
        let mut taken: Vec<Grid> =
            arrays.drain(..arrays.len().min(if has_coordinates { 4 } else { 1 })).collect();
        let values = taken.pop().filter(|values| !values.is_empty())?;
        let (counts, strides) =
            ([values.columns, values.rows, values.pages()], [values.rows, 1, values.rows * values.columns]);
        let line = |axis: usize| match taken.get(axis) {
            Some(grid) => (0..counts[axis])
                .map(|k| grid.item(if grid.pages() > 1 { k * strides[axis] } else { k }))
                .collect(),
            None => counting(counts[axis]),
        };
        Some(Volume { lines: std::array::from_fn(line), values })
    }

    fn value(&self, [x, y, z]: Node) -> f64 {
        self.values.at(y, x + z * self.values.columns)
    }

    fn point(&self, node: Node) -> [f64; 3] {
        std::array::from_fn(|axis| self.lines[axis][node[axis]])
    }

    /// The x, y, z and values of the plane where one coordinate is `at`.
    fn plane(&self, axis: usize, at: f64) -> Option<[Grid; 4]> {
        let (line, a, b) = (&self.lines[axis], (axis + 1) % 3, (axis + 2) % 3);
        let cell = line.windows(2).position(|ends| (at - ends[0]) * (at - ends[1]) <= 0.0)?;
        let sample = |row: usize, column: usize| {
            let [from, to] = [cell, cell + 1].map(|k| {
                let mut node = [k; 3];
                (node[a], node[b]) = (row, column);
                let [x, y, z] = self.point(node);
                [x, y, z, self.value(node)]
            });
            mix(from, to, (at - line[cell]) / (line[cell + 1] - line[cell]))
        };
        Some(std::array::from_fn(|k| {
            Grid::from_fn(self.lines[a].len(), self.lines[b].len(), |row, column| sample(row, column)[k])
        }))
    }

    /// Each triangle as three edges of the grid that cross the level.
    fn triangles(&self, level: f64) -> Vec<[[Node; 2]; 3]> {
        let [nx, ny, nz] = self.lines.each_ref().map(|line| line.len() - 1);
        let mut triangles = Vec::new();
        for origin in (0..nx * ny * nz).map(|k| [k % nx, k / nx % ny, k / nx / ny]) {
            let corner =
                |bits: usize| -> Node { std::array::from_fn(|axis| origin[axis] + (bits >> axis & 1)) };
            let values: [f64; 8] = std::array::from_fn(|bits| self.value(corner(bits)));
            if values.iter().all(|&value| value >= level)
                || !values.iter().any(|&value| value >= level)
                || values.iter().any(|value| value.is_nan())
            {
                continue;
            }
            for corners in TETRAHEDRA {
                let (above, below): (Vec<usize>, Vec<usize>) =
                    corners.iter().partition(|&&bits| values[bits] >= level);
                let edges: Vec<[Node; 2]> =
                    above.iter().flat_map(|&a| below.iter().map(move |&b| [corner(a), corner(b)])).collect();
                triangles.extend(edges.windows(3).map(|three| [three[0], three[1], three[2]]));
            }
        }
        triangles
    }
}

pub fn slice(mut call: Call) -> Outcome {
    let (axes, mut arrays) = (call.new_plot(GRIDDED), call.take_grids());
    let has_coordinates = arrays.len() > 4;
    let volume = Volume::take(&mut arrays, has_coordinates)
        .filter(|_| arrays.iter().all(|places| places.is_vector() || places.is_empty()));
    let volume = volume.ok_or(call.unreadable())?;
    call.scene.view_from_side(axes);
    let places = arrays
        .iter()
        .take(3)
        .enumerate()
        .flat_map(|(axis, places)| places.values.iter().map(move |&at| (axis, at)));
    let mut surfaces = Vec::new();
    for plane in places.filter_map(|(axis, at)| volume.plane(axis, at)) {
        let surface = call.scene.add(Kind::Surface, axes);
        DATA.iter()
            .chain(&["CData"])
            .zip(plane)
            .for_each(|(name, data)| call.scene[surface].put(name, data.into_value()));
        surfaces.push(surface);
    }
    call.finish(surfaces)
}

/// A cell with the faces and the vertices, by marching tetrahedra.
pub fn isosurface(arguments: &[Value]) -> Outcome {
    let mut arrays: Vec<Grid> = arguments.iter().map(Grid::of).filter(|array| !array.is_empty()).collect();
    let has_coordinates = arrays.len() > 3;
    let (Some(volume), [level]) = (Volume::take(&mut arrays, has_coordinates), &arrays[..]) else {
        return Err(Problem::error(
            "fauve:isosurface:form",
            "isosurface takes (V, level) or (X, Y, Z, V, level).",
        ));
    };
    let (level, mut vertices, mut numbers) = (level.item(0), Vec::new(), HashMap::new());
    let mut number = |edge: [Node; 2]| {
        *numbers.entry(edge).or_insert_with(|| {
            let [from, to] = edge.map(|node| volume.value(node));
            vertices.push(mix(volume.point(edge[0]), volume.point(edge[1]), (level - from) / (to - from)));
            vertices.len() as f64
        })
    };
    let faces: Vec<[f64; 3]> =
        volume.triangles(level).into_iter().map(|edges| edges.map(&mut number)).collect();
    let matrix =
        |rows: Vec<[f64; 3]>| Grid::from_fn(rows.len(), 3, |row, column| rows[row][column]).into_value();
    Ok(Value::Cell(Array::row(vec![matrix(faces), matrix(vertices)])))
}
