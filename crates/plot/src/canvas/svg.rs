//! Writes a canvas as SVG. Text stays text, so that it can be searched and edited.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::text::Run;
use super::{Canvas, Paint, Picture, Point, Rect, Shape, font, raster};
use crate::colour::Colour;

pub fn write(canvas: &Canvas) -> String {
    let [width, height] = canvas.size.map(short);
    let shapes: String = canvas.shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"{}, Verdana, sans-serif\" stroke-linejoin=\"round\" \
         xml:space=\"preserve\">\n<rect width=\"100%\" height=\"100%\"{}/>\n{shapes}</svg>\n",
        font::FAMILY,
        coloured("fill", canvas.background),
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Path { outlines, closed, paint } => {
            let outline = |points: &Vec<Point>| {
                let pairs: Vec<String> =
                    points.iter().map(|&[x, y]| format!("{},{}", short(x), short(y))).collect();
                format!("M{}{}", pairs.join(" "), if *closed { "Z" } else { "" })
            };
            format!("<path d=\"{}\"{}/>", outlines.iter().map(outline).collect::<String>(), painted(paint))
        }
        Shape::Circle { centre, radius, paint } => {
            let [x, y, radius] = [centre[0], centre[1], *radius].map(short);
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{}/>", painted(paint))
        }
        Shape::Text { anchor, degrees, colour, runs } => {
            let [x, y, turn] = [anchor[0], anchor[1], -degrees].map(short);
            let spans: String = runs.iter().map(span).collect();
            format!(
                "<text transform=\"translate({x} {y}) rotate({turn})\"{}>{spans}</text>",
                coloured("fill", *colour)
            )
        }
        Shape::Image { area, clip, picture } => image(*area, *clip, picture),
    }
}

fn span(run: &Run) -> String {
    let [x, y, size] = [run.offset[0], run.offset[1], run.size].map(short);
    let weight = if run.bold { " font-weight=\"bold\"" } else { "" };
    let slant = if run.italic { " font-style=\"italic\"" } else { "" };
    let text = run.text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<tspan x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight}{slant}>{text}</tspan>")
}

fn image(area: Rect, clip: Rect, picture: &Picture) -> String {
    let Some(pixmap) = raster::pixmap_of(picture) else { return String::new() };
    let place = |rect: Rect, origin: Point| {
        let [x, y] = [rect.left - origin[0], rect.top - origin[1]].map(short);
        let [width, height] = rect.size().map(short);
        format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
    };
    format!(
        "<svg {}><image {} preserveAspectRatio=\"none\" style=\"image-rendering:pixelated\" \
         href=\"data:image/png;base64,{}\"/></svg>",
        place(clip, [0.0; 2]),
        place(area, [clip.left, clip.top]),
        BASE64_STANDARD.encode(raster::png(&pixmap)),
    )
}

fn painted(paint: &Paint) -> String {
    let mut attributes = paint.fill.map_or(" fill=\"none\"".into(), |fill| coloured("fill", fill));
    if let Some(stroke) = paint.stroke {
        attributes +=
            &format!("{} stroke-width=\"{}\"", coloured("stroke", stroke.colour), short(stroke.width));
        if !stroke.dashes.is_empty() {
            let lengths: Vec<String> =
                stroke.dash_lengths().map(|length| short(length).to_string()).collect();
            attributes += &format!(" stroke-dasharray=\"{}\"", lengths.join(" "));
        }
    } else if paint.seamless {
        attributes += " shape-rendering=\"crispEdges\"";
    }
    attributes
}

fn coloured(attribute: &str, colour: Colour) -> String {
    let [red, green, blue, alpha] = colour.bytes();
    let opacity =
        if alpha < 255 { format!(" {attribute}-opacity=\"{}\"", short(colour.alpha)) } else { String::new() };
    format!(" {attribute}=\"#{red:02x}{green:02x}{blue:02x}\"{opacity}")
}

/// To two decimals, and without a negative zero.
fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
