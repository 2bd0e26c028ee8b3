//! The box, grid and rulers of axes that are seen from above.

use super::panel::{Panel, Ruler};
use super::projection::Projection;
use super::{GAP, Margins, room};
use crate::canvas::text::Label;
use crate::canvas::{Canvas, Paint, Stroke};

const TICK_LENGTH: f64 = 4.5;

/// In degrees. Labels that would run into each other are turned.
fn label_rotation(panel: &Panel) -> f64 {
    let ruler = &panel.rulers[0];
    let room = |pair: &[f64]| (pair[1] - pair[0]).abs() * 0.82 * panel.outer.size()[0];
    let need = |pair: &[Label]| (pair[0].width() + pair[1].width()) / 2.0;
    let is_crowded =
        ruler.ticks.windows(2).zip(ruler.tick_labels.windows(2)).any(|(at, pair)| room(at) < need(pair));
    if is_crowded && panel.axes.own("XTickLabelRotation").is_none() {
        40.0
    } else {
        panel.axes.number("XTickLabelRotation")
    }
}

/// How far the tick labels of x reach below the box, and those of y beside it.
fn label_depths(panel: &Panel) -> [f64; 2] {
    let ([x, y, _], (sin, cos)) = (&panel.rulers, label_rotation(panel).to_radians().sin_cos());
    [GAP + x.widest_label() * sin.abs() + x.tallest_label() * cos.abs(), GAP + y.widest_label()]
}

fn is_on_right(panel: &Panel) -> bool {
    panel.axes.is("YAxisLocation", "right")
}

pub fn margins(panel: &Panel) -> Margins {
    let ([x, y, _], [below, beside]) = (&panel.rulers, label_depths(panel));
    let (ruled, other) = (beside + room(&y.label), x.tick_labels.last().map_or(0.0, Label::width) / 2.0);
    let [left, right] = if is_on_right(panel) { [other, ruled] } else { [ruled.max(other), other] };
    [left, room(&y.factor), right, below + room(&x.label).max(x.factor.height())]
}

pub fn back(canvas: &mut Canvas, panel: &Panel, view: &Projection) {
    canvas.polygon(view.bounds.corners(), Paint::new(panel.axes.colour("Color"), None));
    for (axis, ruler) in panel.rulers[..2].iter().enumerate() {
        let Some(grid) = ruler.grid else { continue };
        let across =
            |&tick: &f64| [0.0, 1.0].map(|end| view.point([[tick, end, 0.0], [end, tick, 0.0]][axis])).into();
        canvas.lines(ruler.ticks.iter().map(across).collect(), grid);
        canvas.lines(
            ruler.minor_ticks.iter().map(across).collect(),
            Stroke { colour: grid.colour.faded(0.4), ..grid },
        );
    }
}

/// The line of an axis with its ticks, on the side of the box that is at 0 or 1 of the other axis.
fn edge(canvas: &mut Canvas, panel: &Panel, view: &Projection, axis: usize, side: f64) {
    let Ruler { ticks, minor_ticks, stroke: Some(stroke), .. } = &panel.rulers[axis] else { return };
    let at = |along: f64, inward: f64| {
        let across = side + (1.0 - 2.0 * side) * inward / view.bounds.size()[1 - axis];
        view.point([[along, across, 0.0], [across, along, 0.0]][axis])
    };
    let length = if panel.axes.is("TickDir", "out") { -0.8 * TICK_LENGTH } else { TICK_LENGTH };
    let marks =
        ticks.iter().map(|&tick| (tick, length)).chain(minor_ticks.iter().map(|&tick| (tick, length / 2.0)));
    let marks = marks.map(|(tick, length)| vec![at(tick, 0.0), at(tick, length)]);
    canvas.lines(marks.chain([vec![at(0.0, 0.0), at(1.0, 0.0)]]).collect(), *stroke);
}

pub fn front(canvas: &mut Canvas, panel: &Panel, view: &Projection) {
    let ([x, y, _], [below, beside], bounds) = (&panel.rulers, label_depths(panel), view.bounds);
    let (side, outward) = if is_on_right(panel) { (1.0, 1.0) } else { (0.0, -1.0) };
    edge(canvas, panel, view, 0, 0.0);
    edge(canvas, panel, view, 1, side);
    if panel.axes.is_on("Box") {
        edge(canvas, panel, view, 0, 1.0);
        if panel.axes.own("twin").is_none() {
            edge(canvas, panel, view, 1, 1.0 - side);
        }
    }
    let rotation = label_rotation(panel);
    let align =
        if rotation == 0.0 { [0.5, 0.0] } else { [f64::from(rotation > 0.0), rotation.abs() / 180.0] };
    // The left side of a chart with two y axes labels x for both.
    let shows_x = !is_on_right(panel) || panel.axes.own("twin").is_none();
    for (&tick, label) in x.ticks.iter().zip(&x.tick_labels).filter(|_| shows_x) {
        canvas.label(label, [bounds.at([tick, 0.0])[0], bounds.bottom + GAP - 1.0], align, rotation);
    }
    let ruler_at = bounds.at([side, 0.0])[0];
    for (&tick, label) in y.ticks.iter().zip(&y.tick_labels) {
        canvas.label(
            label,
            [ruler_at + outward * GAP, bounds.at([0.0, 1.0 - tick])[1]],
            [1.0 - side, 0.5],
            0.0,
        );
    }
    let [middle, centre] = bounds.at([0.5; 2]);
    canvas.label(&x.label, [middle, bounds.bottom + below + 2.0], [0.5, 0.0], 0.0);
    canvas.label(&x.factor, [bounds.right, bounds.bottom + below], [1.0, 0.0], 0.0);
    canvas.label(&y.label, [ruler_at + outward * (beside + GAP), centre], [0.5, 1.0 - side], 90.0);
    canvas.label(&y.factor, [ruler_at, bounds.top - 1.0], [side, 1.0], 0.0);
}
