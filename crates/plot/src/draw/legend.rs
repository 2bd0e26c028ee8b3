//! The legend: a sample of each series, with its name.

use super::projection::Projection;
use super::{GAP, Margins, markers, part_label};
use crate::canvas::text::{Label, TextStyle};
use crate::canvas::{Canvas, Paint, Point, Rect, Stroke};
use crate::colour::Colour;
use crate::grid::mix;
use crate::marks::{Mark, Marker, Setting, style};
use crate::scene::{Handle, Kind, Scene};

const SAMPLE_WIDTH: f64 = 26.0;
const INSET: f64 = 8.0;
/// Where a legend may go to keep clear of the data, in order of preference.
const PLACES: [[f64; 2]; 8] =
    [[1.0, 0.0], [0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [1.0, 0.5], [0.0, 0.5], [0.5, 0.0], [0.5, 1.0]];
/// About how many points of each mark are tested against those places.
const PROBES: usize = 400;

struct Entry {
    label: Label,
    face: Option<Paint>,
    line: Option<Stroke>,
    marker: Option<Marker>,
}

pub struct Legend {
    entries: Vec<Entry>,
    columns: usize,
    title: Label,
    backing: Paint,
    location: String,
}

impl Legend {
    pub fn of(scene: &Scene, axes: Handle, font: TextStyle) -> Option<Legend> {
        let handle = scene[axes].part("Legend").filter(|&legend| scene[legend].is_on("Visible"))?;
        let (legend, own) = (&scene[handle], style::font(&scene[handle]));
        let size = if legend.own("FontSize").is_some() { own.size } else { 0.9 * font.size };
        let font = TextStyle { size, colour: legend.colour("TextColor").unwrap_or(font.colour), ..own };
        let entry = |(series, name): (Handle, String)| {
            let owner = scene.ancestor(series, Kind::Axes)?;
            Some(Entry::new(&Setting::of(scene, owner).marks(&scene[series]), Label::new(&name, font)))
        };
        let entries: Vec<Entry> = scene.legend_entries(handle).into_iter().filter_map(entry).collect();
        let is_across = legend.is("Orientation", "horizontal");
        let columns = if is_across { entries.len() } else { legend.number("NumColumns") as usize };
        let backing =
            Paint::new(legend.colour("Color"), Some(Stroke::solid(Colour::opaque([0.45; 3]), 0.67)));
        (!entries.is_empty()).then(|| Legend {
            columns: columns.clamp(1, entries.len()),
            entries,
            title: part_label(scene, handle, "Title", TextStyle { bold: true, ..font }),
            backing: if legend.is_on("Box") { backing } else { Paint::default() },
            location: legend.text("Location"),
        })
    }

    fn rows(&self) -> usize {
        self.entries.len().div_ceil(self.columns)
    }

    fn row_height(&self) -> f64 {
        self.entries.iter().map(|entry| entry.label.height()).fold(0.0, f64::max) + 1.5
    }

    fn column_width(column: &[Entry]) -> f64 {
        SAMPLE_WIDTH + 2.0 * GAP + column.iter().map(|entry| entry.label.width()).fold(0.0, f64::max)
    }

    fn size(&self) -> [f64; 2] {
        let width: f64 = self.entries.chunks(self.rows()).map(Legend::column_width).sum();
        [
            width.max(self.title.width()) + 1.5 * GAP,
            self.rows() as f64 * self.row_height() + self.title.height() + GAP,
        ]
    }

    /// Its place in a rectangle, where its location names one.
    fn compass(&self) -> Option<[f64; 2]> {
        let location = self.location.trim_end_matches("outside");
        let has =
            |word: &str| location.contains(word) || location.len() <= 2 && location.contains(&word[..1]);
        let along = |low: &str, high: &str| 0.5 - f64::from(has(low)) / 2.0 + f64::from(has(high)) / 2.0;
        Some([along("west", "east"), along("north", "south")]).filter(|&place| place != [0.5; 2])
    }

    pub fn margins(&self) -> Margins {
        let [width, height] = self.size().map(|side| side + INSET);
        match self.compass().unwrap_or(PLACES[0]) {
            _ if !self.location.ends_with("outside") => [0.0; 4],
            [0.0, _] => [width, 0.0, 0.0, 0.0],
            [1.0, _] => [0.0, 0.0, width, 0.0],
            [_, 0.0] => [0.0, height, 0.0, 0.0],
            _ => [0.0, 0.0, 0.0, height],
        }
    }

    /// `taken` is the room around the box that labels have.
    fn area(&self, view: &Projection, taken: Margins, marks: &[Mark]) -> Rect {
        let (own, size) = (self.margins(), self.size());
        if own != [0.0; 4] {
            let outward =
                std::array::from_fn(|side| if own[side] > 0.0 { -own[side] - taken[side] } else { 0.0 });
            return view.bounds.shrunk(outward).place(size, self.compass().unwrap_or(PLACES[0]));
        }
        let at = |place: [f64; 2]| view.bounds.shrunk([INSET; 4]).place(size, place);
        let probes: Vec<Point> = marks.iter().flat_map(|mark| probes(mark, view)).collect();
        let covered = |place: &[f64; 2]| probes.iter().filter(|&&probe| at(*place).contains(probe)).count();
        at(self.compass().or_else(|| PLACES.into_iter().min_by_key(covered)).unwrap_or_default())
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Projection, taken: Margins, marks: &[Mark]) {
        let area = self.area(view, taken, marks);
        canvas.polygon(area.corners(), self.backing);
        canvas.label(&self.title, [area.at([0.5; 2])[0], area.top + GAP / 2.0], [0.5, 0.0], 0.0);
        let (mut left, top) = (area.left + GAP, area.top + GAP / 2.0 + self.title.height());
        for column in self.entries.chunks(self.rows()) {
            for (row, entry) in column.iter().enumerate() {
                entry.draw(canvas, [left, top + (row as f64 + 0.5) * self.row_height()]);
            }
            left += Legend::column_width(column);
        }
    }
}

/// Points along a mark, between its vertices too.
fn probes(mark: &Mark, view: &Projection) -> Vec<Point> {
    let (points, is_joined) = match mark {
        Mark::Line(points, _) => (points.clone(), true),
        Mark::Face(polygons, _) => (polygons.concat(), true),
        Mark::Markers(points, _) => (points.clone(), false),
        _ => return Vec::new(),
    };
    let points: Vec<Point> = points
        .iter()
        .step_by(points.len() / PROBES + 1)
        .map(|&point| view.point(view.fractions(point)))
        .collect();
    let steps = |ends: &[Point]| {
        let (from, to) = (ends[0], ends[1]);
        let count = ((to[0] - from[0]).hypot(to[1] - from[1]) / INSET).min(50.0) as usize;
        (1..count).map(move |k| mix(from, to, k as f64 / count as f64))
    };
    points.windows(2).filter(|_| is_joined).flat_map(steps).chain(points.iter().copied()).collect()
}

impl Entry {
    fn new(marks: &[Mark], label: Label) -> Entry {
        let mut entry = Entry { label, face: None, line: None, marker: None };
        for mark in marks.iter().rev() {
            match *mark {
                Mark::Face(_, paint) => entry.face = Some(paint),
                Mark::Line(_, stroke) => entry.line = Some(stroke),
                Mark::Rule { stroke, .. } => entry.line = entry.line.or(stroke),
                Mark::Markers(_, marker) => {
                    entry.marker = Some(Marker { size: marker.size.min(14.0), ..marker })
                }
                _ => {}
            }
        }
        entry
    }

    fn draw(&self, canvas: &mut Canvas, [left, middle]: Point) {
        let right = left + SAMPLE_WIDTH;
        match (self.face, self.line) {
            (Some(paint), _) => {
                canvas.polygon(Rect::between([left, middle - 4.5], [right, middle + 4.5]).corners(), paint)
            }
            (_, Some(stroke)) => canvas.line([left, middle], [right, middle], stroke),
            _ => {}
        }
        self.marker.iter().for_each(|&marker| markers::draw(canvas, [(left + right) / 2.0, middle], marker));
        canvas.label(&self.label, [right + GAP, middle], [0.0, 0.5], 0.0);
    }
}
