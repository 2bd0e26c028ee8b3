//! The ranges of the axes and of the colours: those that were set, or else those that the data needs.

use crate::colour::{self, Palette};
use crate::grid::{Grid, extremes};
use crate::marks::{self, Mark};
use crate::scene::{Handle, Kind, Object, Scene};
use crate::ticks::{MOST_INTERVALS, Step};

pub const AXIS_NAMES: [&str; 3] = ["X", "Y", "Z"];

#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub ends: [f64; 2],
    pub is_log: bool,
    pub is_reversed: bool,
}

impl Range {
    pub fn linear(ends: [f64; 2]) -> Range {
        Range { ends, is_log: false, is_reversed: false }
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn fraction(self, value: f64) -> f64 {
        let scaled = |value: f64| if self.is_log { value.ln() } else { value };
        let fraction = (scaled(value) - scaled(self.ends[0])) / (scaled(self.ends[1]) - scaled(self.ends[0]));
        if self.is_reversed { 1.0 - fraction } else { fraction }
    }

    pub fn contains(self, value: f64) -> bool {
        (-1e-9..=1.0 + 1e-9).contains(&self.fraction(value))
    }
}

/// Of x, y and z.
pub struct Ranges([Range; 3]);

impl std::ops::Deref for Ranges {
    type Target = [Range; 3];

    fn deref(&self) -> &[Range; 3] {
        &self.0
    }
}

impl Ranges {
    pub fn of(scene: &Scene, axes: Handle) -> Ranges {
        Ranges::around(scene, axes, &marks::of_axes(scene, axes))
    }

    /// For a caller that has the marks of the axes already.
    pub fn around(scene: &Scene, axes: Handle, own_marks: &[Mark]) -> Ranges {
        let object = &scene[axes];
        let mut x_range: Option<Range> = None;
        Ranges(std::array::from_fn(|axis| {
            let name = AXIS_NAMES[axis];
            let is_log = object.is(&format!("{name}Scale"), "log");
            let is_usable = |value: &f64| value.is_finite() && (!is_log || *value > marks::LOG_FLOOR);
            let linked =
                scene.related(axes, &format!("linked {name}Lim")).into_iter().filter(|&other| other != axes);
            let others: Vec<Mark> = linked.flat_map(|other| marks::of_axes(scene, other)).collect();
            let mut values = Vec::new();
            own_marks.iter().for_each(|mark| mark.coordinates(axis, x_range, &mut values));
            others.iter().for_each(|mark| mark.coordinates(axis, None, &mut values));
            let data = extremes(values.into_iter().filter(is_usable));
            let automatic = rounded(data, is_log, &limit_method(scene, axes, axis));
            let given = object.numbers::<2>(&format!("{name}Lim")).unwrap_or([f64::NAN; 2]);
            let ends = [0, 1].map(|end| if is_usable(&given[end]) { given[end] } else { automatic[end] });
            let ends = if ends[0] < ends[1] { ends } else { automatic };
            let range = Range { ends, is_log, is_reversed: object.is(&format!("{name}Dir"), "reverse") };
            x_range.get_or_insert(range);
            range
        }))
    }
}

/// Images, contours and flat surfaces fill the axes.
fn limit_method(scene: &Scene, axes: Handle, axis: usize) -> String {
    let is_flat = scene[axes].is_flat();
    let fills = |&child: &Handle| match scene[child].kind {
        Kind::Image | Kind::Contour => true,
        kind => kind == Kind::Surface && is_flat,
    };
    match scene[axes].text(&format!("{}LimitMethod", AXIS_NAMES[axis])) {
        _ if axis < 2 && scene[axes].children.iter().any(fills) => "tight".into(),
        method => method,
    }
}

fn rounded(data: Option<[f64; 2]>, is_log: bool, method: &str) -> [f64; 2] {
    let Some(data) = data else { return if is_log { [1.0, 10.0] } else { [0.0, 1.0] } };
    // The distance between the ends must be finite too.
    let data = data.map(|end| end.clamp(-1e300, 1e300));
    let [low, high] = widened(if is_log { data.map(f64::log10) } else { data });
    let ends = match method {
        "tight" if data[0] < data[1] => return widened(data),
        "padded" => [low - 0.07 * (high - low), high + 0.07 * (high - low)],
        _ if is_log => [(low + 1e-9).floor(), (high - 1e-9).ceil().max(low.floor() + 1.0)],
        _ => {
            let step = Step::enclosing([low, high], MOST_INTERVALS);
            [step.times(step.below(low)), step.times(step.above(high))]
        }
    };
    if is_log { ends.map(|exponent| 10f64.powf(exponent)) } else { ends }
}

/// Ends that doubles can tell apart.
fn widened([low, high]: [f64; 2]) -> [f64; 2] {
    let margin = (low.abs() * 1e-6).max(1.0);
    if high - low > low.abs() * 1e-13 { [low, high] } else { [low - margin, high + margin] }
}

impl Object {
    /// Whether axes are seen from straight above.
    pub fn is_flat(&self) -> bool {
        self.numbers("View").is_none_or(|view| view == [0.0, 90.0])
    }
}

impl Scene {
    pub fn colour_map(&self, handle: Handle) -> Grid {
        let own = self.lineage(handle).map(|owner| self[owner].grid("Colormap")).find(|map| map.columns == 3);
        own.unwrap_or_else(colour::default_map)
    }

    pub fn colour_limits(&self, axes: Handle) -> [f64; 2] {
        let given = self[axes].numbers::<2>("CLim").unwrap_or([f64::NAN; 2]);
        let automatic = || {
            let children = self[axes].children.iter();
            extremes(children.flat_map(|&child| marks::scaled_values(&self[child])))
                .map_or([0.0, 1.0], widened)
        };
        let ends = [0, 1].map(|end| if given[end].is_finite() { given[end] } else { automatic()[end] });
        if ends[0] < ends[1] { ends } else { automatic() }
    }

    pub fn palette(&self, axes: Handle) -> Palette {
        Palette { map: self.colour_map(axes), limits: self.colour_limits(axes) }
    }
}
