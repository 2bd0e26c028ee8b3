//! Draws a canvas into pixels.

use std::ops::Range;

use tiny_skia::{
    Color, ColorU8, FillRule, LineJoin, Path, PathBuilder, Pixmap, PixmapPaint, StrokeDash, Transform,
};

use super::text::Run;
use super::{Canvas, Paint, Picture, Point, Rect, Shape, font};
use crate::colour::Colour;

const LONGEST_SIDE: f64 = 8192.0;
const ITALIC_SLANT: f32 = 0.2;

/// `scale` is the number of pixels to each of the canvas's.
pub fn draw(canvas: &Canvas, scale: f64) -> Pixmap {
    let scale = scale.min(LONGEST_SIDE / canvas.size[0].max(canvas.size[1]));
    let [width, height] = canvas.size.map(|side| ((side * scale).round() as u32).max(1));
    let mut raster = Raster { pixmap: Pixmap::new(width, height).expect("the size is bounded"), scale };
    raster.pixmap.fill(skia_colour(canvas.background));
    for shape in &canvas.shapes {
        match shape {
            Shape::Path { outlines, closed, paint } => raster.path(outlines, *closed, paint),
            Shape::Circle { centre, radius, paint } => {
                let [x, y, radius] = [centre[0], centre[1], *radius].map(|length| (length * scale) as f32);
                raster.paint(PathBuilder::from_circle(x, y, radius), paint);
            }
            Shape::Text { anchor, degrees, colour, runs } => {
                runs.iter().for_each(|run| raster.text(run, *anchor, *degrees, *colour));
            }
            Shape::Image { area, clip, picture } => raster.image(*area, *clip, picture),
        }
    }
    raster.pixmap
}

pub fn png(pixmap: &Pixmap) -> Vec<u8> {
    pixmap.encode_png().expect("encoding into memory cannot fail")
}

/// The picture's own pixels.
pub fn pixmap_of(picture: &Picture) -> Option<Pixmap> {
    pixmap_from_fn(picture.width, picture.height, |x, y| picture.pixels[x + y * picture.width])
}

fn pixmap_from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 4]) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width as u32, height as u32)?;
    for (k, pixel) in pixmap.pixels_mut().iter_mut().enumerate() {
        let [red, green, blue, alpha] = colour(k % width, k / width);
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixmap)
}

struct Raster {
    pixmap: Pixmap,
    scale: f64,
}

impl Raster {
    fn path(&mut self, outlines: &[Vec<Point>], closed: bool, paint: &Paint) {
        let mut builder = PathBuilder::new();
        for outline in outlines {
            // A thin, level line is sharp only along the middle of a row of pixels.
            let is_ruled = paint.stroke.is_some_and(|stroke| stroke.width < 1.0)
                && outline.windows(2).all(|ends| ends[0][0] == ends[1][0] || ends[0][1] == ends[1][1]);
            for (k, point) in outline.iter().enumerate() {
                let scaled = point.map(|part| (part * self.scale) as f32);
                let [x, y] = if is_ruled { scaled.map(|part| part.floor() + 0.5) } else { scaled };
                if k == 0 { builder.move_to(x, y) } else { builder.line_to(x, y) }
            }
            if closed {
                builder.close();
            }
        }
        self.paint(builder.finish(), paint);
    }

    fn paint(&mut self, path: Option<Path>, paint: &Paint) {
        let (Some(path), unmoved) = (path, Transform::identity()) else { return };
        if let Some(fill) = paint.fill {
            self.pixmap.fill_path(&path, &brush(fill, !paint.seamless), FillRule::Winding, unmoved, None);
        }
        if let Some(stroke) = paint.stroke {
            let pen = tiny_skia::Stroke {
                width: (stroke.width * self.scale) as f32,
                line_join: LineJoin::Round,
                dash: StrokeDash::new(
                    stroke.dash_lengths().map(|dash| (dash * self.scale) as f32).collect(),
                    0.0,
                ),
                ..Default::default()
            };
            self.pixmap.stroke_path(&path, &brush(stroke.colour, true), &pen, unmoved, None);
        }
    }

    fn text(&mut self, run: &Run, anchor: Point, degrees: f64, colour: Colour) {
        let face = font::face(run.bold);
        let units = f32::from(face.units_per_em());
        let mut outline = Outline { builder: PathBuilder::new(), x: 0.0 };
        for (glyph, advance) in font::glyphs(&run.text, run.bold) {
            face.outline_glyph(glyph, &mut outline);
            outline.x += advance as f32 * units;
        }
        let transform = Transform::from_scale(self.scale as f32, self.scale as f32)
            .pre_translate(anchor[0] as f32, anchor[1] as f32)
            .pre_rotate(-degrees as f32)
            .pre_translate(run.offset[0] as f32, run.offset[1] as f32)
            .pre_scale(run.size as f32 / units, -run.size as f32 / units)
            .pre_concat(Transform::from_skew(if run.italic { ITALIC_SLANT } else { 0.0 }, 0.0));
        let path = outline.builder.finish().and_then(|path| path.transform(transform));
        self.paint(path, &Paint::new(Some(colour), None));
    }

    /// Each pixel is the mean of those of the picture that it covers, so that enlarged ones stay square.
    fn image(&mut self, area: Rect, clip: Rect, picture: &Picture) {
        let shown = area.meet(clip).meet(Rect::between([0.0; 2], [LONGEST_SIDE / self.scale; 2]));
        let [left, top, right, bottom] = [shown.left, shown.top, shown.right, shown.bottom]
            .map(|edge| (edge * self.scale).round() as usize);
        let covered = |pixels: Range<usize>, start: f64, length: f64, count: usize| -> Vec<Range<usize>> {
            let source =
                |pixel: usize| ((pixel as f64 / self.scale - start) / length * count as f64) as usize;
            let first = |pixel: usize| source(pixel).min(count - 1);
            pixels.map(|pixel| first(pixel)..source(pixel + 1).clamp(first(pixel) + 1, count)).collect()
        };
        let columns = covered(left..right, area.left, area.size()[0], picture.width);
        let rows = covered(top..bottom, area.top, area.size()[1], picture.height);
        let mean = |x: usize, y: usize| {
            let mut sum = [0; 4];
            for row in rows[y].clone() {
                for pixel in &picture.pixels[row * picture.width..][columns[x].clone()] {
                    sum = std::array::from_fn(|k| sum[k] + usize::from(pixel[k]));
                }
            }
            sum.map(|part| (part / (rows[y].len() * columns[x].len())) as u8)
        };
        if let Some(resampled) = pixmap_from_fn(columns.len(), rows.len(), mean) {
            let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
            self.pixmap.draw_pixmap(left as i32, top as i32, resampled.as_ref(), &paint, unmoved, None);
        }
    }
}

fn skia_colour(colour: Colour) -> Color {
    let [red, green, blue, alpha] = colour.bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

fn brush(colour: Colour, anti_alias: bool) -> tiny_skia::Paint<'static> {
    let mut paint = tiny_skia::Paint { anti_alias, ..Default::default() };
    paint.set_color(skia_colour(colour));
    paint
}

/// Collects glyphs in the font's units, each moved right by `x`.
struct Outline {
    builder: PathBuilder,
    x: f32,
}

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.builder.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.builder.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.builder.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.builder.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.builder.close();
    }
}
