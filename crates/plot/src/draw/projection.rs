//! From the coordinates of the data to those of the canvas. The view is orthographic.

use crate::canvas::{Point, Rect};
use crate::grid::extremes;
use crate::limits::Range;
use crate::marks::Position;
use crate::scene::Object;

pub struct Projection {
    pub ranges: [Range; 3],
    /// What the axes' box covers.
    pub bounds: Rect,
    /// For the canvas's x and y, and the distance towards the viewer: what each side of the box adds.
    rows: [[f64; 3]; 3],
}

impl Projection {
    pub fn new(axes: &Object, ranges: [Range; 3], area: Rect) -> Projection {
        let [azimuth, elevation] = axes.numbers("View").unwrap_or([0.0, 90.0]);
        let [(sin_a, cos_a), (sin_e, cos_e)] = [azimuth, elevation].map(|degrees: f64| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            ((sin * 1e12).round() / 1e12, (cos * 1e12).round() / 1e12)
        });
        // Height counts for little in the depth, so that a tall face does not come before a low one in front of it.
        let depth = [cos_e * sin_a, -cos_e * cos_a, sin_e.powi(5)];
        let rotation = [[cos_a, sin_a, 0.0], [sin_e * sin_a, -sin_e * cos_a, -cos_e], depth];
        let spans = ranges.map(|range| range.ends[1] - range.ends[0]);
        let by_data =
            axes.numbers::<3>("DataAspectRatio").map(|ratio| [0, 1, 2].map(|k| spans[k] / ratio[k]));
        let sides = by_data
            .or(axes.numbers("PlotBoxAspectRatio"))
            .filter(|sides| sides.iter().all(|side| *side > 0.0));
        let mut rows = rotation.map(|row| [0, 1, 2].map(|k| row[k] * sides.map_or(1.0, |sides| sides[k])));
        let extents = [0, 1].map(|k| rows[k].iter().map(|part| part.abs()).sum::<f64>());
        let mut scales = [0, 1].map(|k| area.size()[k] / extents[k]);
        if sides.is_some() {
            scales = [scales[0].min(scales[1]); 2];
        }
        (0..2).for_each(|k| rows[k] = rows[k].map(|part| part * scales[k]));
        Projection { ranges, bounds: area.place([0, 1].map(|k| extents[k] * scales[k]), [0.5; 2]), rows }
    }

    /// As fractions of the box.
    pub fn fractions(&self, position: Position) -> Position {
        std::array::from_fn(|axis| self.ranges[axis].fraction(position[axis]))
    }

    /// Where a step of these fractions of the box leads: across, down, and towards the viewer.
    pub fn step(&self, fractions: Position) -> [f64; 3] {
        self.rows.map(|row| (0..3).filter(|&k| row[k] != 0.0).map(|k| row[k] * fractions[k]).sum())
    }

    pub fn point(&self, fractions: Position) -> Point {
        let ([x, y, _], centre) = (self.step(fractions.map(|part| part - 0.5)), self.bounds.at([0.5; 2]));
        [centre[0] + x, centre[1] + y]
    }

    /// Of the middle of some points. Greater is nearer to the viewer.
    pub fn nearness(&self, fractions: &[Position]) -> f64 {
        extremes(fractions.iter().map(|&point| self.step(point)[2])).map_or(0.0, |[far, near]| far + near)
    }
}
