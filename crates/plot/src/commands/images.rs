//! Images and colour maps.

use super::{Call, Outcome};
use crate::grid::{Grid, row_value};
use crate::scene::{Handle, Kind};

const UPRIGHT: [(&str, &str); 3] = [("YDir", "reverse"), ("Box", "on"), ("TickDir", "out")];

/// `image` and `imagesc`.
pub fn image(mut call: Call) -> Outcome {
    // With nothing but properties, it adds to the axes as `line` does.
    let is_low_level = call.arguments.first().is_none_or(|first| first.to_text().is_some());
    let axes = if is_low_level { call.target(0) } else { call.new_plot(&UPRIGHT) };
    let image = call.scene.add(Kind::Image, axes);
    if call.arguments.len().is_multiple_of(2)
        && let Some(limits) = call.arguments.pop()
    {
        call.scene[axes].put("CLim", limits);
    }
    let object = &mut call.scene[image];
    let given = ["CData", "YData", "XData"].into_iter().zip(call.arguments.drain(..).rev());
    given.for_each(|(name, value)| object.put(name, value));
    if call.name == "imagesc" {
        object.put_text("CDataMapping", "scaled");
    }
    call.finish([image])
}

pub fn imshow(mut call: Call) -> Outcome {
    let axes = call.new_plot(&[UPRIGHT[0], UPRIGHT[1], ("Visible", "off")]);
    let pixels = call.take().filter(|pixels| pixels.to_text().is_none()).ok_or(call.unreadable())?;
    let second =
        call.take().or_else(|| call.take_option("DisplayRange")).or_else(|| call.take_option("Colormap"));
    let (second, image) = (second.as_ref().map(Grid::of), call.scene.add(Kind::Image, axes));
    let object = &mut call.scene[axes];
    object.put("DataAspectRatio", row_value([1.0; 3]));
    if let Some(map) = second.clone().filter(|map| map.columns == 3) {
        object.put("Colormap", map.into_value());
    } else {
        let full = match pixels.class_name() {
            "uint8" => [0.0, 255.0],
            "uint16" => [0.0, 65535.0],
            "int16" => [-32768.0, 32767.0],
            _ => [0.0, 1.0],
        };
        object.put("Colormap", Grid::from_fn(256, 3, |row, _| row as f64 / 255.0).into_value());
        object.put("CLim", second.filter(|range| range.len() != 1).map_or(row_value(full), Grid::into_value));
        call.scene[image].put_text("CDataMapping", "scaled");
    }
    call.scene[image].put("CData", pixels);
    ["InitialMagnification", "Border"].iter().for_each(|name| _ = call.take_option(name));
    call.finish([image])
}

/// The library has turned the name of a map into its colours.
pub fn colormap(mut call: Call) -> Outcome {
    let given = call.take_handle(Kind::Axes).or_else(|| call.take_handle(Kind::Figure));
    let owner = given.unwrap_or_else(|| call.scene.current_figure());
    if let Some(map) = call.take() {
        let children: Vec<Handle> = call.scene[owner].children.clone();
        children.into_iter().for_each(|axes| _ = call.scene[axes].properties.remove("Colormap"));
        call.scene[owner].put("Colormap", map);
    }
    Ok(call.scene.colour_map(owner).into_value())
}
