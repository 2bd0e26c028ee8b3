//! Draws a figure: places its axes, and has each draw itself.

mod clip;
mod colour_bar;
mod content;
mod flat_frame;
mod legend;
mod markers;
mod panel;
mod placement;
mod polar_frame;
mod projection;
mod solid_frame;

use crate::canvas::text::{Label, TextStyle};
use crate::canvas::{Canvas, Rect};
use crate::colour::Colour;
use crate::marks::style;
use crate::scene::{Handle, Kind, Scene};
use panel::Panel;

pub use placement::{figure_position, nominal_position};

/// In pixels, between a label and what it labels.
const GAP: f64 = 5.0;

/// Of the left, top, right and bottom.
type Margins = [f64; 4];

/// The label that is this part of the owner, in the `usual` style where it has none of its own.
fn part_label(scene: &Scene, owner: Handle, name: &str, usual: TextStyle) -> Label {
    let Some(text) = scene[owner].part(name).map(|part| &scene[part]).filter(|text| text.is_on("Visible"))
    else {
        return Label::new("", usual);
    };
    let (own, has) = (style::font(text), |name| text.own(name).is_some());
    let style = TextStyle {
        size: if has("FontSize") { own.size } else { usual.size },
        bold: if has("FontWeight") { own.bold } else { usual.bold },
        colour: text.own("Color").and_then(Colour::of).unwrap_or(usual.colour),
        ..own
    };
    Label::new(&text.lines("String").join("\n"), style)
}

/// The room that a label takes beside what it labels.
fn room(label: &Label) -> f64 {
    if label.height() > 0.0 { label.height() + GAP } else { 0.0 }
}

pub fn figure(scene: &Scene, figure: Handle) -> Canvas {
    let size = placement::figure_size(scene, figure);
    let background = scene[figure].colour("Color").unwrap_or(Colour::WHITE);
    let mut canvas = Canvas { size, background, shapes: Vec::new() };
    let whole = Rect::between([0.0; 2], size);
    let free = shared_labels(&mut canvas, scene, figure, whole.shrunk([GAP; 4]));
    let all = scene.children_of_kind(figure, Kind::Axes);
    let panels: Vec<Panel> = all.iter().map(|&axes| Panel::new(scene, axes, whole, free)).collect();
    let areas = placement::areas(&panels);
    panels.iter().zip(&areas).for_each(|(panel, &area)| panel.draw(&mut canvas, area));
    panels.iter().zip(&areas).for_each(|(panel, &area)| panel.draw_legend(&mut canvas, area));
    canvas
}

/// Draws the title and labels of the whole figure, and gives the area that they leave.
fn shared_labels(canvas: &mut Canvas, scene: &Scene, figure: Handle, area: Rect) -> Rect {
    let Some(layout) = scene[figure].part("Layout") else { return area };
    let font = style::font(&crate::scene::Object::new(Kind::Text, layout));
    let [title, x_label, y_label] =
        [("Title", 1.3), ("XLabel", 1.15), ("YLabel", 1.15)].map(|(name, scale)| {
            part_label(scene, layout, name, TextStyle { size: font.size * scale, ..font })
                .within(area.size()[0])
        });
    canvas.label(&title, area.at([0.5, 0.0]), [0.5, 0.0], 0.0);
    canvas.label(&x_label, area.at([0.5, 1.0]), [0.5, 1.0], 0.0);
    canvas.label(&y_label, area.at([0.0, 0.5]), [0.5, 0.0], 90.0);
    area.shrunk([y_label.height(), title.height(), 0.0, x_label.height()])
}
