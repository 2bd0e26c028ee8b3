//! Colour data, which is either true colours or values for the colour map.

use fauve_value::Value;

use super::{Position, Setting};
use crate::colour::{Colour, Palette};
use crate::grid::Grid;
use crate::scene::{Kind, Object};

/// A true colour, or a value in each of its parts. Either can be interpolated.
pub type Shade = [f64; 3];

pub struct Shades {
    pub grid: Grid,
    is_true_colour: bool,
    /// What stands for full brightness in a true colour.
    full: f64,
    /// The value that stands for the first colour of the map, unless values are scaled to the colour limits.
    first: Option<f64>,
}

impl Shades {
    pub fn of(object: &Object) -> Shades {
        let name = match object.kind {
            Kind::Patch if object.own("FaceVertexCData").is_some() => "FaceVertexCData",
            Kind::Surface if object.own("CData").is_none() => "ZData",
            _ => "CData",
        };
        let (grid, class) = (object.grid(name), object.value(name).map_or("double", Value::class_name));
        let is_listed = name == "FaceVertexCData" || matches!(object.kind, Kind::Scatter | Kind::Bar);
        let full = match class {
            "uint8" => 255.0,
            "uint16" => 65535.0,
            _ => 1.0,
        };
        let first =
            object.is("CDataMapping", "direct").then_some(f64::from(matches!(class, "double" | "single")));
        let is_triples = grid.columns == 3 && (grid.rows > 1 || grid.values.iter().all(|&part| part <= full));
        Shades { is_true_colour: grid.pages() == 3 || is_listed && is_triples, grid, full, first }
    }

    pub fn len(&self) -> usize {
        self.grid.len() / if self.is_true_colour { 3 } else { 1 }
    }

    /// One shade serves for every index.
    pub fn at(&self, index: usize) -> Shade {
        let (count, index) = (self.len(), if self.len() == 1 { 0 } else { index });
        match self.is_true_colour {
            true => [0, 1, 2].map(|channel| self.grid.item(index + channel * count) / self.full),
            false => [self.grid.item(index); 3],
        }
    }

    pub fn colour(&self, shade: Shade, palette: &Palette) -> Option<Colour> {
        match self.first {
            _ if self.is_true_colour => (!shade[0].is_nan()).then_some(Colour::opaque(shade)),
            Some(first) => palette.entry(shade[0] - first),
            None => palette.scaled(shade[0]),
        }
    }
}

/// The values of an object that the colour limits must span.
pub fn scaled_values(object: &Object) -> Vec<f64> {
    match object.kind {
        Kind::Contour => object.grid("LevelList").values,
        Kind::Image | Kind::Surface | Kind::Patch | Kind::Scatter | Kind::Bar => {
            let shades = Shades::of(object);
            if shades.is_true_colour || shades.first.is_some() { Vec::new() } else { shades.grid.values }
        }
        _ => Vec::new(),
    }
}

/// How bright faces are, with a light near the viewer.
pub struct Lighting {
    /// `None` where the axes have no light.
    direction: Option<Position>,
    /// Of the object along each axis. Normals are taken as though it filled a cube.
    extents: Position,
}

impl Lighting {
    pub fn of(points: &[Position], setting: &Setting) -> Lighting {
        let [azimuth, elevation] = setting.axes.numbers("View").unwrap_or([0.0, 90.0]);
        let (azimuth, elevation) = ((azimuth + 25.0).to_radians(), (elevation + 20.0).to_radians());
        let direction = [azimuth.sin() * elevation.cos(), -azimuth.cos() * elevation.cos(), elevation.sin()];
        let extent = |axis: usize| {
            let ends = crate::grid::extremes(points.iter().map(|point| point[axis]));
            ends.map(|[low, high]| high - low).filter(|&extent| extent > 0.0).unwrap_or(1.0)
        };
        Lighting { direction: setting.is_lit.then_some(direction), extents: [0, 1, 2].map(extent) }
    }

    pub fn apply(&self, colour: Colour, corners: &[Position]) -> Colour {
        let (Some(direction), [a, b, .., last]) = (self.direction, corners) else { return colour };
        let span = |from: &Position, to: &Position| [0, 1, 2].map(|k| (to[k] - from[k]) / self.extents[k]);
        let (u, v) = (span(a, &corners[2]), span(b, if corners.len() > 3 { last } else { a }));
        let normal = [0, 1, 2].map(|k| u[(k + 1) % 3] * v[(k + 2) % 3] - u[(k + 2) % 3] * v[(k + 1) % 3]);
        let dot = |other: Position| (0..3).map(|k| normal[k] * other[k]).sum::<f64>();
        let brightness = 0.35 + 0.65 * (dot(direction).abs() / dot(normal).sqrt()).min(1.0);
        Colour { rgb: colour.rgb.map(|part| part * brightness), ..colour }
    }
}
