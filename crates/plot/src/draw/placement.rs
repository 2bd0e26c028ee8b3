//! The size of a figure, and where its axes are.

use super::panel::Panel;
use crate::canvas::{PIXELS_PER_INCH, PIXELS_PER_POINT, Rect};
use crate::scene::{Handle, Kind, Object, Scene};

const SCREEN: [f64; 2] = [1920.0, 1080.0];
const USUAL_SIZE: [f64; 2] = [560.0, 420.0];
/// A figure whose size was not set grows to give each tile this much, up to `LARGEST_GROWN`.
const TILE_SIZE: [f64; 2] = [340.0, 240.0];
const LARGEST_GROWN: [f64; 2] = [1400.0, 1200.0];
const USUAL_POSITION: [f64; 4] = [0.13, 0.11, 0.775, 0.815];

/// The pixels in one of an object's `Units`, across and up.
fn unit(object: &Object, container: [f64; 2]) -> [f64; 2] {
    match object.text("Units").get(..2) {
        Some("no") => container,
        Some("in") => [PIXELS_PER_INCH; 2],
        Some("ce") => [PIXELS_PER_INCH / 2.54; 2],
        Some("po") => [PIXELS_PER_POINT; 2],
        Some("ch") => [7.0, 15.0],
        _ => [1.0; 2],
    }
}

pub fn figure_size(scene: &Scene, figure: Handle) -> [f64; 2] {
    let given = scene[figure].numbers::<4>("Position").map(|[.., width, height]| {
        let unit = unit(&scene[figure], SCREEN);
        [width * unit[0], height * unit[1]].map(f64::round)
    });
    given.filter(|size| size.iter().all(|side| (50.0..=8000.0).contains(side))).unwrap_or_else(|| {
        let all = scene.children_of_kind(figure, Kind::Axes);
        let grids = all.iter().filter_map(|&axes| scene[axes].numbers::<6>("tile"));
        let counts =
            grids.fold([1.0f64; 2], |most, [rows, columns, ..]| [most[0].max(columns), most[1].max(rows)]);
        [0, 1].map(|k| (counts[k] * TILE_SIZE[k]).clamp(USUAL_SIZE[k], LARGEST_GROWN[k]))
    })
}

pub fn figure_position(scene: &Scene, figure: Handle) -> [f64; 4] {
    let (size, unit) = (figure_size(scene, figure), unit(&scene[figure], SCREEN));
    [100.0 / unit[0], 100.0 / unit[1], size[0] / unit[0], size[1] / unit[1]]
}

/// The left, top, right and bottom of its tile, as fractions of the figure.
fn tile_fractions(axes: &Object) -> [f64; 4] {
    let [rows, columns, top, left, bottom, right] =
        axes.numbers("tile").unwrap_or([1.0, 1.0, 0.0, 0.0, 1.0, 1.0]);
    [left / columns, top / rows, right / columns, bottom / rows]
}

/// The `Position` of axes that are placed automatically. Where they are drawn depends on their labels too.
pub fn nominal_position(axes: &Object) -> [f64; 4] {
    let [left, top, right, bottom] = tile_fractions(axes);
    let ([x, y, width, height], [across, up]) = (USUAL_POSITION, [right - left, bottom - top]);
    [left + x * across, 1.0 - bottom + y * up, width * across, height * up]
}

/// A rectangle that was set, in the pixels of the `whole` figure.
pub fn given(axes: &Object, name: &str, whole: Rect) -> Option<Rect> {
    let ([x, y, width, height], unit) = (axes.numbers(name)?, unit(axes, whole.size()));
    let corner = |x: f64, y: f64| [x * unit[0], whole.bottom - y * unit[1]];
    Some(Rect::between(corner(x, y), corner(x + width, y + height)))
}

pub fn tile(axes: &Object, free: Rect) -> Rect {
    let [left, top, right, bottom] = tile_fractions(axes);
    Rect::between(free.at([left, top]), free.at([right, bottom]))
}

/// The area for the data of each panel. Tiles that share an edge get the same margin there, so they line up.
pub fn areas(panels: &[Panel]) -> Vec<Rect> {
    let edges = |rect: Rect| [rect.left, rect.top, rect.right, rect.bottom];
    let tiled: Vec<_> =
        panels.iter().filter(|panel| panel.is_tiled).map(|panel| (panel, panel.margins())).collect();
    let area = |panel: &Panel| {
        let own = panel.margins();
        let margin = |side: usize| {
            let shares = |other: &Panel| {
                let is_aligned = edges(other.outer)[side] == edges(panel.outer)[side];
                // A colour bar or a legend at the right takes room only from its own tile.
                is_aligned
                    && (side != 2 || other.outer == panel.outer)
                    && other.is_ruled() == panel.is_ruled()
            };
            let widest = tiled
                .iter()
                .filter(|other| shares(other.0))
                .map(|other| other.1[side])
                .fold(own[side], f64::max);
            widest.min(0.42 * panel.outer.size()[side % 2])
        };
        if panel.is_tiled { panel.outer.shrunk(std::array::from_fn(margin)) } else { panel.outer }
    };
    panels.iter().map(area).collect()
}
