//! What each object looks like, as a few kinds of mark in the coordinates of the data.
//!
//! Limits, legends and drawing know only marks, so a new kind of plot needs nothing of them.

mod bars;
mod fields;
mod lines;
mod patches;
mod shades;
pub mod style;
mod surfaces;

use crate::canvas::text::Label;
use crate::canvas::{Paint, Picture, Stroke};
use crate::colour::Palette;
use crate::limits::{AXIS_NAMES, Range};
use crate::scene::{Handle, Kind, Object, Scene};

pub use shades::scaled_values;

pub type Position = [f64; 3];

/// Stands for zero as the base of a bar on a logarithmic axis. Limits leave it out.
pub const LOG_FLOOR: f64 = f64::MIN_POSITIVE;

#[derive(Clone, Copy, Debug)]
pub struct Marker {
    /// As in a line's specification, such as `o` or `s`.
    pub symbol: char,
    pub size: f64,
    pub paint: Paint,
}

#[derive(Clone)]
pub struct Caption {
    pub label: Label,
    pub align: [f64; 2],
    pub degrees: f64,
    pub backing: Paint,
}

#[derive(Clone)]
pub enum Mark {
    /// A point that is not finite leaves a gap.
    Line(Vec<Position>, Stroke),
    Markers(Vec<Position>, Marker),
    /// Polygons that are painted as one.
    Face(Vec<Vec<Position>>, Paint),
    /// The outer corners of its first and last pixels.
    Image([Position; 2], Picture),
    Text(Position, Caption),
    /// At fractions of the axes' box, from its bottom left.
    Overlay([f64; 2], Caption),
    /// A line right across the axes, at a value of x or y.
    Rule {
        axis: usize,
        value: f64,
        stroke: Option<Stroke>,
        label: Label,
    },
    /// Nothing to see, but the limits enclose it.
    Room(Vec<Position>),
}

impl Mark {
    /// Adds its values along an axis. Of a line, only those count that are within `x_range` or next to it.
    pub fn coordinates(&self, axis: usize, x_range: Option<Range>, values: &mut Vec<f64>) {
        let mut add = |points: &[Position]| values.extend(points.iter().map(|point| point[axis]));
        match (self, x_range) {
            (Mark::Line(points, _), Some(range)) if points.len() > 1 => {
                let shows = |ends: &&[Position]| {
                    let [a, b] = [0, 1].map(|end| range.fraction(ends[end][0]));
                    a.max(b) > 0.0 && a.min(b) < 1.0 || a == b && range.contains(ends[0][0])
                };
                points.windows(2).filter(shows).for_each(add);
            }
            (Mark::Line(points, _) | Mark::Markers(points, _) | Mark::Room(points), _) => add(points),
            (Mark::Face(polygons, _), _) => polygons.iter().for_each(|polygon| add(polygon)),
            (Mark::Image(corners, _), _) => add(corners),
            (Mark::Rule { axis: across, value, .. }, _) if *across == axis => values.push(*value),
            _ => {}
        }
    }
}

/// What an object's marks depend on besides its own properties.
pub struct Setting<'a> {
    axes: &'a Object,
    palette: Palette,
    is_lit: bool,
}

impl<'a> Setting<'a> {
    pub fn of(scene: &'a Scene, axes: Handle) -> Setting<'a> {
        let is_lit = !scene.children_of_kind(axes, Kind::Light).is_empty();
        Setting { axes: &scene[axes], palette: scene.palette(axes), is_lit }
    }

    /// Where a bar or a stem starts.
    fn base(&self, object: &Object, axis: usize) -> f64 {
        let base = object.number("BaseValue");
        if self.axes.is(&format!("{}Scale", AXIS_NAMES[axis]), "log") { base.max(LOG_FLOOR) } else { base }
    }

    pub fn marks(&self, object: &Object) -> Vec<Mark> {
        match object.kind {
            _ if !object.is_on("Visible") => Vec::new(),
            Kind::Line => lines::line(object, self),
            Kind::Stair => lines::stairs(object, self),
            Kind::Stem => lines::stems(object, self),
            Kind::ErrorBar => lines::error_bars(object, self),
            Kind::Scatter => lines::scatter(object, self),
            Kind::ConstantLine => lines::rule(object),
            Kind::Text => lines::text(object),
            Kind::Bar => bars::bars(object, self),
            Kind::Area => bars::area(object, self),
            Kind::Histogram => bars::histogram(object),
            Kind::Rectangle => patches::rectangle(object),
            Kind::Patch => patches::patch(object, self),
            Kind::Surface => surfaces::surface(object, self),
            Kind::Image => fields::image(object, self),
            Kind::Contour => fields::contour(object, self),
            Kind::Quiver => fields::quiver(object),
            _ => Vec::new(),
        }
    }
}

pub fn of_axes(scene: &Scene, axes: Handle) -> Vec<Mark> {
    let setting = Setting::of(scene, axes);
    scene[axes].children.iter().flat_map(|&child| setting.marks(&scene[child])).collect()
}
