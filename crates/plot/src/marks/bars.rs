//! Bars, areas and histograms.

use super::shades::Shades;
use super::{Mark, Position, Setting, lines, style};
use crate::canvas::{Paint, Stroke};
use crate::scene::Object;

/// With more bars than this, their edges would hide their colour.
const MOST_OUTLINED: usize = 120;

fn rectangle([left, right]: [f64; 2], [bottom, top]: [f64; 2], is_horizontal: bool) -> Vec<Position> {
    let corners = [[left, bottom], [left, top], [right, top], [right, bottom]];
    corners.map(|[x, y]| if is_horizontal { [y, x, 0.0] } else { [x, y, 0.0] }).into()
}

fn thinned(paint: Paint, count: usize) -> Paint {
    let is_crowded = count > MOST_OUTLINED;
    let in_fill_colour = |stroke: Stroke| Stroke { colour: paint.fill.unwrap_or(stroke.colour), ..stroke };
    Paint {
        stroke: paint.stroke.map(|stroke| if is_crowded { in_fill_colour(stroke) } else { stroke }),
        ..paint
    }
}

pub fn bars(object: &Object, setting: &Setting) -> Vec<Mark> {
    let is_horizontal = object.is_on("Horizontal");
    let (points, shades) = (lines::points(object, setting), Shades::of(object));
    let (base, below) = (setting.base(object, usize::from(!is_horizontal)), object.grid("stacked on"));
    let [offset, room, spacing] = object.numbers("slot").unwrap_or([0.0, 1.0, 1.0]);
    let half = room * object.number("BarWidth") / 2.0;
    let bar = |(k, &[x, y, _]): (usize, &Position)| {
        let heights = if below.is_empty() { [base, y] } else { [below.item(k), below.item(k) + y] };
        let paint = thinned(style::face(object, shades.colour(shades.at(k), &setting.palette)), points.len());
        Mark::Face(vec![rectangle([x + offset - half, x + offset + half], heights, is_horizontal)], paint)
    };
    let margins = points.iter().flat_map(|point| {
        rectangle([point[0] - 0.7 * spacing, point[0] + 0.7 * spacing], [base; 2], is_horizontal)
    });
    let shown = points.iter().enumerate().filter(|(_, point)| point[1].is_finite());
    shown.map(bar).chain([Mark::Room(margins.collect())]).collect()
}

pub fn area(object: &Object, setting: &Setting) -> Vec<Mark> {
    let (base, below) = (setting.base(object, 1), object.grid("stacked on"));
    let ends = |(k, [x, y, _]): (usize, Position)| match below.is_empty() {
        true => ([x, y, 0.0], [x, base, 0.0]),
        false => ([x, below.item(k) + y, 0.0], [x, below.item(k), 0.0]),
    };
    let points =
        lines::points(object, setting).into_iter().enumerate().filter(|(_, point)| point[1].is_finite());
    let (mut outline, floor): (Vec<Position>, Vec<Position>) = points.map(ends).unzip();
    outline.extend(floor.into_iter().rev());
    vec![Mark::Face(vec![outline], style::face(object, object.colour("CData")))]
}

pub fn histogram(object: &Object) -> Vec<Mark> {
    let (edges, heights) = (object.grid("BinEdges").values, object.grid("Values").values);
    let is_horizontal = object.is("Orientation", "horizontal");
    let bin = |(ends, &height): (&[f64], &f64)| {
        rectangle([ends[0], ends[1]], [super::LOG_FLOOR, height.max(super::LOG_FLOOR)], is_horizontal)
    };
    let bins: Vec<Vec<Position>> = edges.windows(2).zip(&heights).map(bin).collect();
    if !object.is("DisplayStyle", "stairs") {
        return vec![Mark::Face(bins, thinned(style::face(object, object.colour("CData")), heights.len()))];
    }
    let tops = bins.iter().flat_map(|bin| [bin[1], bin[2]]);
    let path = bins.first().map(|bin| bin[0]).into_iter().chain(tops).chain(bins.last().map(|bin| bin[3]));
    let colour = object.own("EdgeColor").and(object.colour("EdgeColor")).or(object.colour("CData"));
    style::curve(object, colour).map(|stroke| Mark::Line(path.collect(), stroke)).into_iter().collect()
}
