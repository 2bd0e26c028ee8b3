//! A drawing as a list of shapes, and its two back ends. Lengths are in pixels of 1/96 inch, from the top left.

mod font;
pub mod raster;
pub mod svg;
mod tex;
pub mod text;

use crate::colour::Colour;

pub type Point = [f64; 2];

pub const PIXELS_PER_INCH: f64 = 96.0;
pub const PIXELS_PER_POINT: f64 = PIXELS_PER_INCH / 72.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// Lengths of dashes and gaps in turn, as multiples of the width.
    pub dashes: &'static [f64],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
    /// The fill's edges are not smoothed, which would show as seams between neighbours.
    pub seamless: bool,
}

/// Red, green, blue and opacity, row by row from the top.
#[derive(Clone, Debug)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

pub enum Shape {
    Path {
        outlines: Vec<Vec<Point>>,
        closed: bool,
        paint: Paint,
    },
    Circle {
        centre: Point,
        radius: f64,
        paint: Paint,
    },
    /// The runs are placed from the anchor, and turned anticlockwise about it by `degrees`.
    Text {
        anchor: Point,
        degrees: f64,
        colour: Colour,
        runs: Vec<text::Run>,
    },
    /// The picture is stretched over `area`, and shows inside `clip`.
    Image {
        area: Rect,
        clip: Rect,
        picture: Picture,
    },
}

pub struct Canvas {
    pub size: [f64; 2],
    pub background: Colour,
    pub shapes: Vec<Shape>,
}

impl Rect {
    pub fn between(a: Point, b: Point) -> Rect {
        Rect { left: a[0].min(b[0]), top: a[1].min(b[1]), right: a[0].max(b[0]), bottom: a[1].max(b[1]) }
    }

    pub fn size(self) -> [f64; 2] {
        [self.right - self.left, self.bottom - self.top]
    }

    /// `[0, 0]` is the top left corner, and `[1, 1]` the bottom right.
    pub fn at(self, [x, y]: [f64; 2]) -> Point {
        let [width, height] = self.size();
        [self.left + x * width, self.top + y * height]
    }

    /// A rectangle of this size that shares the point `at(place)`.
    pub fn place(self, [width, height]: [f64; 2], place: [f64; 2]) -> Rect {
        let [x, y] = self.at(place);
        let (left, top) = (x - place[0] * width, y - place[1] * height);
        Rect { left, top, right: left + width, bottom: top + height }
    }

    /// The margins are those of the left, top, right and bottom.
    pub fn shrunk(self, [left, top, right, bottom]: [f64; 4]) -> Rect {
        Rect {
            left: self.left + left,
            top: self.top + top,
            right: self.right - right,
            bottom: self.bottom - bottom,
        }
    }

    pub fn meet(self, other: Rect) -> Rect {
        Rect {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub fn corners(self) -> Vec<Point> {
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| self.at(corner)).into()
    }
}

impl Stroke {
    pub fn solid(colour: Colour, width: f64) -> Stroke {
        Stroke { colour, width, dashes: &[] }
    }

    fn dash_lengths(self) -> impl Iterator<Item = f64> {
        self.dashes.iter().map(move |dash| dash * self.width.max(1.0))
    }
}

impl Paint {
    pub fn new(fill: Option<Colour>, stroke: Option<Stroke>) -> Paint {
        Paint { fill, stroke, seamless: false }
    }
}

impl Canvas {
    pub fn lines(&mut self, outlines: Vec<Vec<Point>>, stroke: Stroke) {
        self.shapes.push(Shape::Path { outlines, closed: false, paint: Paint::new(None, Some(stroke)) });
    }

    pub fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.lines(vec![vec![from, to]], stroke);
    }

    pub fn polygon(&mut self, corners: Vec<Point>, paint: Paint) {
        self.shapes.push(Shape::Path { outlines: vec![corners], closed: true, paint });
    }
}
