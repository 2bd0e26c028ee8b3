//! The colour bar, which stands at the right of its axes.

use super::{GAP, part_label, room};
use crate::canvas::text::{Label, TextStyle};
use crate::canvas::{Canvas, Paint, Picture, Rect, Shape, Stroke};
use crate::colour::Colour;
use crate::limits::Range;
use crate::scene::{Handle, Scene};
use crate::ticks::{MOST_INTERVALS, Ticks};

const THICKNESS: f64 = 14.0;
const DISTANCE: f64 = 8.0;
const SHADES: usize = 512;

pub struct ColourBar {
    picture: Picture,
    /// Each at a fraction of the height.
    ticks: Vec<(f64, Label)>,
    title: Label,
    factor: Label,
    label: Label,
}

impl ColourBar {
    pub fn of(scene: &Scene, axes: Handle, height: f64, font: TextStyle) -> Option<ColourBar> {
        let handle = scene[axes].part("Colorbar").filter(|&bar| scene[bar].is_on("Visible"))?;
        let (bar, palette) = (&scene[handle], scene.palette(axes));
        let range = Range::linear(
            bar.numbers::<2>("Limits").filter(|ends| ends[0] < ends[1]).unwrap_or(palette.limits),
        );
        let most = ((height / (1.7 * font.size)) as usize).clamp(3, MOST_INTERVALS);
        let ticks = Ticks::automatic(range, most).overridden(bar, "Ticks", "TickLabels", range);
        let shade = |row: usize| {
            let value = range.ends[1] - (range.ends[1] - range.ends[0]) * (row as f64 + 0.5) / SHADES as f64;
            palette.scaled(value).map_or([0; 4], Colour::bytes)
        };
        let small = TextStyle { size: 0.9 * font.size, ..font };
        let tick = |(&value, label): (&f64, &String)| (range.fraction(value), Label::new(label, small));
        Some(ColourBar {
            picture: Picture { width: 1, height: SHADES, pixels: (0..SHADES).map(shade).collect() },
            ticks: ticks.values.iter().zip(&ticks.labels).map(tick).collect(),
            title: part_label(scene, handle, "Title", small),
            factor: Label::new(&ticks.factor, small),
            label: part_label(scene, handle, "Label", font),
        })
    }

    fn labels_width(&self) -> f64 {
        GAP + self.ticks.iter().map(|tick| tick.1.width()).fold(0.0, f64::max)
    }

    pub fn width(&self) -> f64 {
        DISTANCE + THICKNESS + self.labels_width() + room(&self.label)
    }

    pub fn draw(&self, canvas: &mut Canvas, beside: Rect) {
        let area =
            Rect { left: beside.right + DISTANCE, right: beside.right + DISTANCE + THICKNESS, ..beside };
        let area = area.shrunk([0.0, self.title.height() + self.factor.height(), 0.0, 0.0]);
        let stroke = Stroke::solid(Colour::INK, 0.67);
        canvas.shapes.push(Shape::Image { area, clip: area, picture: self.picture.clone() });
        canvas.polygon(area.corners(), Paint::new(None, Some(stroke)));
        for (fraction, label) in &self.ticks {
            let [x, y] = area.at([1.0, 1.0 - fraction]);
            canvas.line([x - 3.5, y], [x, y], stroke);
            canvas.label(label, [x + GAP - 1.0, y], [0.0, 0.5], 0.0);
        }
        let [middle, centre] = area.at([0.5; 2]);
        canvas.label(&self.title, [middle, beside.top - GAP], [0.5, 0.0], 0.0);
        canvas.label(&self.factor, [area.left, area.top - GAP], [0.0, 1.0], 0.0);
        canvas.label(&self.label, [area.right + self.labels_width() + GAP, centre], [0.5, 0.0], 90.0);
    }
}
