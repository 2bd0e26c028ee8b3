//! The rings and spokes of polar axes, whose marks are already in x and y.

use super::panel::Panel;
use super::projection::Projection;
use super::{GAP, Margins};
use crate::canvas::text::{Label, TextStyle};
use crate::canvas::{Canvas, Paint, Point, Shape, Stroke};
use crate::colour::Colour;
use crate::grid::extremes;
use crate::limits::Range;
use crate::marks::Mark;
use crate::scene::Object;
use crate::ticks::{Step, Ticks};

const MOST_RINGS: usize = 5;
const SPOKE_DEGREES: usize = 30;
/// The direction in which the rings are labelled.
const LABEL_DEGREES: f64 = 80.0;

pub fn ranges(axes: &Object, marks: &[Mark]) -> [Range; 3] {
    let given = axes
        .numbers::<2>("RLim")
        .map(|[low, high]| high - low)
        .filter(|span| span.is_normal() && *span > 0.0);
    let radius = given.unwrap_or_else(|| {
        let [mut x, mut y] = [Vec::new(), Vec::new()];
        for mark in marks {
            mark.coordinates(0, None, &mut x);
            mark.coordinates(1, None, &mut y);
        }
        let furthest = extremes(x.into_iter().zip(y).map(|(x, y)| x.hypot(y))).map(|ends| ends[1]);
        let furthest = furthest.filter(|&radius| radius > 0.0).unwrap_or(1.0);
        let step = Step::enclosing([0.0, furthest], MOST_RINGS);
        step.times(step.above(furthest))
    });
    [Range::linear([-radius, radius]); 3]
}

/// Each as a fraction of the radius, with its label.
fn rings(panel: &Panel, view: &Projection) -> Vec<(f64, String)> {
    let centre = panel.axes.numbers::<2>("RLim").map_or(0.0, |ends| ends[0]);
    let range = Range::linear([centre, centre + view.ranges[0].ends[1]]);
    let Ticks { values, labels, factor, .. } = Ticks::automatic(range, MOST_RINGS);
    values.into_iter().zip(labels).map(|(value, label)| (range.fraction(value), label + &factor)).collect()
}

fn at(view: &Projection, degrees: f64, pixels: f64) -> Point {
    let ([x, y], (sin, cos)) = (view.bounds.at([0.5; 2]), degrees.to_radians().sin_cos());
    [x + pixels * cos, y - pixels * sin]
}

pub fn margins(panel: &Panel) -> Margins {
    [3.0, 1.4, 1.6, 1.4].map(|sizes| sizes * panel.font.size + GAP)
}

pub fn back(canvas: &mut Canvas, panel: &Panel, view: &Projection) {
    let (centre, radius) = (view.bounds.at([0.5; 2]), view.bounds.size()[0] / 2.0);
    let (rim, grid) = (Stroke::solid(Colour::INK, 0.67), Stroke::solid(Colour::INK.faded(0.2), 0.67));
    canvas.shapes.push(Shape::Circle {
        centre,
        radius,
        paint: Paint::new(panel.axes.colour("Color"), Some(rim)),
    });
    for (fraction, _) in rings(panel, view) {
        canvas.shapes.push(Shape::Circle {
            centre,
            radius: fraction * radius,
            paint: Paint::new(None, Some(grid)),
        });
    }
    let spoke = |degrees: usize| vec![centre, at(view, degrees as f64, radius)];
    canvas.lines((0..360).step_by(SPOKE_DEGREES).map(spoke).collect(), grid);
}

pub fn front(canvas: &mut Canvas, panel: &Panel, view: &Projection) {
    let radius = view.bounds.size()[0] / 2.0;
    for degrees in (0..360).step_by(SPOKE_DEGREES).map(|degrees| degrees as f64) {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let label = Label::new(&format!("{degrees}°"), panel.font);
        canvas.label(&label, at(view, degrees, radius + GAP), [0.5 - cos / 2.0, 0.5 + sin / 2.0], 0.0);
    }
    for (fraction, text) in rings(panel, view).into_iter().skip(1) {
        let label = Label::new(&text, TextStyle { size: 0.85 * panel.font.size, ..panel.font });
        canvas.label(&label, at(view, LABEL_DEGREES, fraction * radius), [0.5, 0.0], 0.0);
    }
}
