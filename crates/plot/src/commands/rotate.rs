//! Turning an object's data about an axis.

use super::series::DATA;
use super::{Call, Outcome};
use crate::grid::Grid;
use crate::scene::{Kind, Object};

/// `rotate(h, direction, degrees, origin)`
pub fn rotate(mut call: Call) -> Outcome {
    let objects = call.take_handles(|_| true).ok_or(call.unreadable())?;
    let arrays = call.take_grids();
    let axis = match arrays.first().map(|direction| &direction.values[..]) {
        Some(&[x, y, z]) => [x, y, z].map(|part| part / x.hypot(y).hypot(z)),
        Some(&[azimuth, elevation]) => {
            let ((sin, cos), (up, level)) =
                (azimuth.to_radians().sin_cos(), elevation.to_radians().sin_cos());
            [cos * level, sin * level, up]
        }
        _ => return Err(call.unreadable()),
    };
    let (sin, cos) = arrays.get(1).ok_or(call.unreadable())?.item(0).to_radians().sin_cos();
    for handle in objects {
        let Some(axes) = call.scene.ancestor(handle, Kind::Axes) else { continue };
        let origin = match arrays.get(2) {
            Some(origin) => [0, 1, 2].map(|k| origin.item(k)),
            None => {
                crate::limits::Ranges::of(call.scene, axes).map(|range| (range.ends[0] + range.ends[1]) / 2.0)
            }
        };
        let turned = |point: [f64; 3], k: usize| {
            let p = [0, 1, 2].map(|k| point[k] - origin[k]);
            let (along, a, b) = ((0..3).map(|k| p[k] * axis[k]).sum::<f64>(), (k + 1) % 3, (k + 2) % 3);
            origin[k] + p[k] * cos + (axis[a] * p[b] - axis[b] * p[a]) * sin + axis[k] * along * (1.0 - cos)
        };
        move_points(&mut call.scene[handle], turned);
    }
    call.finish([])
}

/// `moved` gives one coordinate of a point's new place.
fn move_points(object: &mut Object, moved: impl Fn([f64; 3], usize) -> f64) {
    let (vertices, mesh) = (object.grid("Vertices"), object.mesh());
    let or_zero = |value: f64| if value.is_nan() { 0.0 } else { value };
    if !vertices.is_empty() {
        let point = |row: usize| [0, 1, 2].map(|axis| or_zero(vertices.at(row, axis)));
        return object.put(
            "Vertices",
            Grid::from_fn(vertices.rows, 3, |row, axis| moved(point(row), axis)).into_value(),
        );
    }
    let is_surface = object.kind == Kind::Surface;
    let shape = if is_surface { &mesh.z } else { &mesh.y };
    let point = |row, column| match is_surface {
        true => mesh.point(row, column),
        false => [mesh.x.at(row, column), mesh.y.at(row, column), or_zero(mesh.z.at(row, column))],
    };
    for (axis, name) in DATA.iter().enumerate() {
        object.put(
            name,
            Grid::from_fn(shape.rows, shape.columns, |row, column| moved(point(row, column), axis))
                .into_value(),
        );
    }
}
