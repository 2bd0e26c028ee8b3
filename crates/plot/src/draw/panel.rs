//! One set of axes, measured and ready to be drawn.

use super::colour_bar::ColourBar;
use super::legend::Legend;
use super::projection::Projection;
use super::{GAP, Margins, content, flat_frame, part_label, placement, polar_frame, room, solid_frame};
use crate::canvas::text::{Label, TextStyle};
use crate::canvas::{Canvas, Rect, Stroke};
use crate::colour::Colour;
use crate::limits::{AXIS_NAMES, Range, Ranges};
use crate::marks::{self, Mark, style};
use crate::scene::{Handle, Object, Scene};
use crate::ticks::{self, MOST_INTERVALS};

/// The least margin on each side, as a fraction of the tile's shorter side.
const LEAST_MARGIN: f64 = 0.04;

/// An axis with its ticks and labels.
pub struct Ruler {
    /// As fractions of its length.
    pub ticks: Vec<f64>,
    pub minor_ticks: Vec<f64>,
    pub tick_labels: Vec<Label>,
    pub factor: Label,
    pub label: Label,
    /// `None` where it is hidden.
    pub stroke: Option<Stroke>,
    pub grid: Option<Stroke>,
}

impl Ruler {
    pub fn widest_label(&self) -> f64 {
        self.tick_labels.iter().map(Label::width).fold(0.0, f64::max)
    }

    pub fn tallest_label(&self) -> f64 {
        self.tick_labels.iter().map(Label::height).fold(0.0, f64::max)
    }
}

pub struct Panel<'a> {
    pub axes: &'a Object,
    pub font: TextStyle,
    pub rulers: [Ruler; 3],
    /// Its tile, which its labels share; or else the area for its data.
    pub outer: Rect,
    pub is_tiled: bool,
    marks: Vec<Mark>,
    ranges: [Range; 3],
    titles: [Label; 2],
    colour_bar: Option<ColourBar>,
    legend: Option<Legend>,
}

impl<'a> Panel<'a> {
    pub fn new(scene: &'a Scene, handle: Handle, whole: Rect, free: Rect) -> Panel<'a> {
        let (axes, marks) = (&scene[handle], marks::of_axes(scene, handle));
        let position = placement::given(axes, "Position", whole);
        let outer = position
            .or(placement::given(axes, "OuterPosition", whole))
            .unwrap_or(placement::tile(axes, free));
        let ranges = match axes.own("polar") {
            Some(_) => polar_frame::ranges(axes, &marks),
            None => *Ranges::around(scene, handle, &marks),
        };
        let mut font = style::font(axes);
        font.size *= (outer.size()[0].min(1.3 * outer.size()[1]) / 340.0).clamp(0.75, 1.0);
        let heading =
            TextStyle { size: 1.1 * font.size, bold: true, colour: Colour::opaque([0.0; 3]), ..font };
        let titles = [("Title", heading), ("Subtitle", font)]
            .map(|(name, style)| part_label(scene, handle, name, style).within(0.86 * outer.size()[0]));
        let size = Projection::new(axes, ranges, outer.place(outer.size().map(|side| 0.8 * side), [0.5; 2]))
            .bounds
            .size();
        let lengths = if axes.is_flat() {
            [size[0], size[1], 0.0]
        } else {
            [0.5 * size[0], 0.4 * size[1], 0.55 * size[1]]
        };
        let rulers =
            std::array::from_fn(|axis| ruler(scene, handle, axis, ranges[axis], lengths[axis], font));
        let (colour_bar, legend) =
            (ColourBar::of(scene, handle, size[1], font), Legend::of(scene, handle, font));
        Panel {
            axes,
            font,
            rulers,
            outer,
            is_tiled: position.is_none(),
            marks,
            ranges,
            titles,
            colour_bar,
            legend,
        }
    }

    /// Whether it has rulers along its edges.
    pub fn is_ruled(&self) -> bool {
        self.axes.is_on("Visible") && self.axes.is_flat() && self.axes.own("polar").is_none()
    }

    fn frame_margins(&self) -> Margins {
        match self.axes.own("polar") {
            _ if !self.axes.is_on("Visible") => [0.0; 4],
            Some(_) => polar_frame::margins(self),
            None if self.axes.is_flat() => flat_frame::margins(self),
            None => solid_frame::margins(self),
        }
    }

    /// Those of the frame, the titles and the colour bar.
    fn inner_margins(&self) -> Margins {
        let [left, top, right, bottom] = self.frame_margins();
        let bar = self.colour_bar.as_ref().map_or(0.0, ColourBar::width);
        [left, self.title_rise().max(top), right + bar, bottom]
    }

    /// How far the titles reach above the box. They stand beside the factor of a flat y axis, and above all else.
    fn title_rise(&self) -> f64 {
        let frame = if self.is_ruled() { 0.0 } else { self.frame_margins()[1] };
        frame + room(&self.titles[0]) + self.titles[1].height()
    }

    pub fn margins(&self) -> Margins {
        let (inner, legend) = (self.inner_margins(), self.legend.as_ref().map_or([0.0; 4], Legend::margins));
        let least = LEAST_MARGIN * self.outer.size()[0].min(self.outer.size()[1]);
        std::array::from_fn(|side| (inner[side] + legend[side] + GAP).max(least))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = Projection::new(self.axes, self.ranges, area);
        let is_flat = self.axes.is_flat();
        type Layer = fn(&mut Canvas, &Panel, &Projection);
        let (back, front): (Layer, Layer) = match self.axes.own("polar") {
            _ if !self.axes.is_on("Visible") => (|_, _, _| {}, |_, _, _| {}),
            Some(_) => (polar_frame::back, polar_frame::front),
            None if is_flat => (flat_frame::back, flat_frame::front),
            None => (solid_frame::back, solid_frame::front),
        };
        back(canvas, self, &view);
        content::draw(canvas, &self.marks, &view, is_flat);
        front(canvas, self, &view);
        let [middle, top] = view.bounds.at([0.5, 0.0]);
        let top = top - self.title_rise();
        canvas.label(&self.titles[0], [middle, top], [0.5, 0.0], 0.0);
        canvas.label(&self.titles[1], [middle, top + self.titles[0].height()], [0.5, 0.0], 0.0);
        if let Some(bar) = &self.colour_bar {
            bar.draw(canvas, view.bounds.shrunk([0.0, 0.0, -self.frame_margins()[2], 0.0]));
        }
    }

    /// Apart from the rest, so that other axes in the same place do not cover it.
    pub fn draw_legend(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(legend) = &self.legend {
            legend.draw(
                canvas,
                &Projection::new(self.axes, self.ranges, area),
                self.inner_margins(),
                &self.marks,
            );
        }
    }
}

/// With as many ticks as have room for their labels in about `length` pixels.
fn ruler(scene: &Scene, handle: Handle, axis: usize, range: Range, length: f64, font: TextStyle) -> Ruler {
    let (axes, name) = (&scene[handle], AXIS_NAMES[axis]);
    let colour = axes.colour(&format!("{name}Color"));
    let markup = style::markup(&axes.text("TickLabelInterpreter"));
    let style = TextStyle { colour: colour.unwrap_or(Colour::INK), markup, ..font };
    let grid =
        style::dashes(&axes.text("GridLineStyle")).zip(axes.colour("GridColor")).map(|(dashes, colour)| {
            Stroke { colour: colour.faded(axes.number("GridAlpha")), width: style::line_width(axes), dashes }
        });
    let with_intervals = |most: usize| {
        let ticks = colour.map(|_| ticks::of_axis(axes, axis, range, most)).unwrap_or_default();
        let fractions = |values: &[f64]| values.iter().map(|&value| range.fraction(value)).collect();
        let label =
            part_label(scene, handle, &format!("{name}Label"), TextStyle { size: 1.1 * font.size, ..style });
        Ruler {
            ticks: fractions(&ticks.values),
            minor_ticks: fractions(&ticks.minor),
            tick_labels: ticks.labels.iter().map(|label| Label::new(label, style)).collect(),
            factor: Label::new(&ticks.factor, style),
            label: if axes.is_flat() { label.within(1.2 * length) } else { label },
            stroke: colour.map(|colour| Stroke::solid(colour, style::line_width(axes))),
            grid: grid.filter(|_| axes.is_on(&format!("{name}Grid"))),
        }
    };
    let fits = |ruler: &Ruler| {
        let pitch = if axis == 0 { ruler.widest_label() + 1.4 * font.size } else { 2.1 * font.size };
        ruler.ticks.windows(2).all(|pair| (pair[1] - pair[0]).abs() * length >= pitch)
    };
    let mut choices = (3..=MOST_INTERVALS).rev().map(with_intervals);
    choices.find(fits).unwrap_or_else(|| with_intervals(3))
}
