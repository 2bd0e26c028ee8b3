//! The far walls, grid and rulers of axes that are seen from a side.

use super::panel::Panel;
use super::projection::Projection;
use super::{GAP, Margins, room};
use crate::canvas::{Canvas, Paint, Point};
use crate::marks::Position;

const TICK_LENGTH: f64 = 5.0;

fn with(mut position: Position, axis: usize, fraction: f64) -> Position {
    position[axis] = fraction;
    position
}

/// The corner of the box that is furthest from the viewer.
fn far_corner(view: &Projection) -> Position {
    std::array::from_fn(|axis| f64::from(view.step(with([0.0; 3], axis, 1.0))[2] < 0.0))
}

pub fn margins(panel: &Panel) -> Margins {
    let [x, y, z] = &panel.rulers;
    let below = x.tallest_label().max(y.tallest_label()) + 0.6 * room(&x.label).max(room(&y.label));
    let left = z.widest_label().max(y.widest_label()) + room(&z.label);
    [left + 2.0 * GAP, room(&z.factor), x.widest_label() + 2.0 * GAP, below + GAP]
}

pub fn back(canvas: &mut Canvas, panel: &Panel, view: &Projection) {
    let far = far_corner(view);
    for normal in 0..3 {
        let (a, b) = ((normal + 1) % 3, (normal + 2) % 3);
        let at = |u: f64, v: f64| view.point(with(with(far, a, u), b, v));
        let edge = panel.rulers[a].stroke.filter(|_| panel.axes.is_on("Box"));
        let wall = vec![at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)];
        canvas.polygon(wall, Paint::new(panel.axes.colour("Color"), edge));
    }
    for (axis, ruler) in panel.rulers.iter().enumerate() {
        let Some(grid) = ruler.grid else { continue };
        let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
        let over_two_walls = |&tick: &f64| {
            let bend = with(far, axis, tick);
            [with(bend, a, 1.0 - far[a]), bend, with(bend, b, 1.0 - far[b])]
                .map(|point| view.point(point))
                .into()
        };
        canvas.lines(ruler.ticks.iter().chain(&[0.0, 1.0]).map(over_two_walls).collect(), grid);
    }
}

/// A corner on the edge that carries an axis's ruler, and the direction that leads from there away from the box.
fn ruled_edge(view: &Projection, axis: usize) -> (Position, Point) {
    let (far, [a, b]) = (far_corner(view), [[1, 2], [0, 2], [0, 1]][axis]);
    let corners = [with(far, a, 1.0 - far[a]), with(far, b, 1.0 - far[b])];
    // Of the two edges on the outline of the box, z takes the one at the left, and the others the lower.
    let rank = |corner: Position| {
        let [x, y] = view.point(with(corner, axis, 0.5));
        if axis == 2 { -x } else { y - 1e-3 * x }
    };
    let corner = corners[usize::from(rank(corners[1]) > rank(corners[0]))];
    let ([x, y, _], middle) = (view.step(with([0.0; 3], axis, 1.0)), view.point(with(corner, axis, 0.5)));
    let (length, centre) = (x.hypot(y), view.point([0.5; 3]));
    let sign = (y * (centre[0] - middle[0]) + x * (middle[1] - centre[1])).signum();
    (corner, [-y * sign / length, x * sign / length])
}

pub fn front(canvas: &mut Canvas, panel: &Panel, view: &Projection) {
    for (axis, ruler) in panel.rulers.iter().enumerate() {
        let (corner, outward) = ruled_edge(view, axis);
        let Some(stroke) = ruler.stroke.filter(|_| outward[0].is_finite()) else { continue };
        let at = |along: f64, out: f64| {
            let [x, y] = view.point(with(corner, axis, along));
            [x + out * outward[0], y + out * outward[1]]
        };
        let align = outward.map(|part| (0.5 - 1.7 * part).clamp(0.0, 1.0));
        canvas.line(at(0.0, 0.0), at(1.0, 0.0), stroke);
        for (&tick, label) in ruler.ticks.iter().zip(&ruler.tick_labels) {
            canvas.line(at(tick, 0.0), at(tick, TICK_LENGTH), stroke);
            canvas.label(label, at(tick, TICK_LENGTH + 2.0), align, 0.0);
        }
        let clear =
            2.0 * GAP + outward[0].abs() * ruler.widest_label() + outward[1].abs() * ruler.tallest_label();
        if axis == 2 {
            canvas.label(&ruler.label, at(0.5, clear), [0.5, 1.0], 90.0);
            canvas.label(&ruler.factor, [at(1.0, 0.0)[0], at(1.0, 0.0)[1] - GAP], [0.5, 1.0], 0.0);
        } else {
            canvas.label(&ruler.label, at(0.5, clear), align, 0.0);
            canvas.label(&ruler.factor, at(0.12, clear), align, 0.0);
        }
    }
}
