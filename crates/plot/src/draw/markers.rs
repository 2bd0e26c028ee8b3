//! The shapes of markers.

use std::f64::consts::TAU;

use crate::canvas::{Canvas, Paint, Point, Shape};
use crate::marks::Marker;

pub fn draw(canvas: &mut Canvas, centre: Point, Marker { symbol, size, paint }: Marker) {
    // `turns` is clockwise from the top, and `reach` a fraction of the marker's size.
    let at = |turns: f64, reach: f64| {
        let (sin, cos) = (turns * TAU).sin_cos();
        [centre[0] + sin * reach * size, centre[1] - cos * reach * size]
    };
    let polygon = |corners: usize, first: f64, reaches: [f64; 2]| {
        let outline = (0..corners).map(|k| at(first + k as f64 / corners as f64, reaches[k % 2])).collect();
        Shape::Path { outlines: vec![outline], closed: true, paint }
    };
    let strokes = |angles: &[f64]| {
        let outlines = angles.iter().map(|&turns| vec![at(turns, 0.5), at(turns, -0.5)]).collect();
        Shape::Path { outlines, closed: false, paint: Paint { fill: None, ..paint } }
    };
    canvas.shapes.push(match symbol {
        '.' => {
            let fill = paint.stroke.map(|stroke| stroke.colour).or(paint.fill);
            Shape::Circle { centre, radius: (size / 6.0).max(0.6), paint: Paint::new(fill, None) }
        }
        '+' => strokes(&[0.0, 0.25]),
        'x' => strokes(&[0.125, 0.375]),
        '*' => strokes(&[0.0, 0.125, 0.25, 0.375]),
        '_' => strokes(&[0.25]),
        '|' => strokes(&[0.0]),
        's' => polygon(4, 0.125, [0.58; 2]),
        'd' => polygon(4, 0.0, [0.62, 0.48]),
        '^' => polygon(3, 0.0, [0.6; 2]),
        '>' => polygon(3, 0.25, [0.6; 2]),
        'v' => polygon(3, 0.5, [0.6; 2]),
        '<' => polygon(3, 0.75, [0.6; 2]),
        'p' => polygon(10, 0.0, [0.66, 0.26]),
        'h' => polygon(12, 0.0, [0.62, 0.35]),
        _ => Shape::Circle { centre, radius: size * 0.45, paint },
    });
}
