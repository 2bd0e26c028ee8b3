//! The functions that set or give properties of axes.

use fauve_value::Value;

use super::series::SIDE_VIEW;
use super::{Call, Outcome};
use crate::grid::{Grid, row_value};
use crate::limits::Ranges;
use crate::scene::{Handle, Kind, Scene};

const LIMITS: [&str; 4] = ["XLim", "YLim", "ZLim", "CLim"];

/// The property of a function such as `xlim`.
pub fn property_of(function: &str) -> Option<&'static str> {
    Kind::Axes.property(match function {
        "xlim" | "ylim" | "zlim" | "clim" | "rlim" | "xscale" | "yscale" | "zscale" | "colororder" => {
            function
        }
        "xticks" | "yticks" | "zticks" | "xticklabels" | "yticklabels" | "zticklabels" => {
            function.trim_end_matches('s')
        }
        "xtickangle" => "XTickLabelRotation",
        "daspect" => "DataAspectRatio",
        "pbaspect" => "PlotBoxAspectRatio",
        _ => return None,
    })
}

/// Sets the property or its mode; with no argument, gives it.
pub fn property(mut call: Call, name: &str) -> Outcome {
    let (all, word) = (call.take_axes(), call.words().pop());
    let Some(value) = call.take() else { return call.scene.get(all[0], name).ok_or(call.unreadable()) };
    let mode = format!("{name}Mode");
    for &axes in &all {
        match word.as_deref() {
            Some("auto" | "manual") => call.scene.set(axes, &mode, value.clone()),
            Some(method @ ("tight" | "padded" | "tickaligned")) => fit(call.scene, axes, name, method),
            Some("mode") => return Err(call.unreadable()),
            _ => call.scene.set(axes, name, value.clone()),
        }
    }
    Ok(value)
}

fn fit(scene: &mut Scene, axes: Handle, limits: &str, method: &str) {
    scene[axes].properties.remove(limits);
    scene[axes].put_text(&format!("{limits}itMethod"), method);
}

pub fn axis(mut call: Call) -> Outcome {
    let all = call.take_axes();
    if call.arguments.is_empty() {
        let rank = if call.scene[all[0]].is_flat() { 2 } else { 3 };
        return Ok(row_value(
            Ranges::of(call.scene, all[0])[..rank].iter().flat_map(|range| range.ends).collect::<Vec<_>>(),
        ));
    }
    for axes in all {
        for limits in call.arguments.iter().map(Grid::of) {
            LIMITS
                .iter()
                .zip(limits.values.chunks(2))
                .for_each(|(name, ends)| call.scene.set(axes, name, row_value(ends)));
        }
        call.words().iter().for_each(|word| obey_axis_word(call.scene, axes, word));
    }
    call.finish([])
}

fn obey_axis_word(scene: &mut Scene, axes: Handle, word: &str) {
    let fit_all =
        |scene: &mut Scene, method: &str| LIMITS[..3].iter().for_each(|name| fit(scene, axes, name, method));
    match word {
        "on" | "off" => scene[axes].put_text("Visible", word),
        "ij" => scene[axes].put_text("YDir", "reverse"),
        "xy" => scene[axes].put_text("YDir", "normal"),
        "tight" | "padded" | "tickaligned" => fit_all(scene, word),
        "auto" => fit_all(scene, "tickaligned"),
        "manual" => LIMITS[..3].iter().for_each(|name| scene.freeze(axes, name)),
        "equal" => scene[axes].put("DataAspectRatio", row_value([1.0; 3])),
        "image" => ["equal", "tight"].iter().for_each(|word| obey_axis_word(scene, axes, word)),
        "normal" => scene[axes].properties.retain(|name, _| !name.ends_with("AspectRatio")),
        "square" => {
            obey_axis_word(scene, axes, "normal");
            scene[axes].put("PlotBoxAspectRatio", row_value([1.0; 3]));
        }
        "vis3d" | "fill" => {}
        _ => _ = scene.ignored.insert(format!("axis {word}")),
    }
}

/// `hold`, `grid` and `box`, each of which toggles when it is not told what to do.
pub fn switch(mut call: Call) -> Outcome {
    let (names, states): (&[&str], _) = match call.name {
        "hold" => (&["NextPlot"], ["replace", "add"]),
        "grid" => (&["XGrid", "YGrid", "ZGrid"], ["off", "on"]),
        _ => (&["Box"], ["off", "on"]),
    };
    for axes in call.take_axes() {
        let is_on = call
            .words()
            .pop()
            .map_or(!call.scene[axes].is(names[0], states[1]), |word| !word.starts_with("off"));
        let twins = if call.name == "hold" { call.scene.related(axes, "twin") } else { Vec::new() };
        for axes in twins.into_iter().chain([axes]) {
            names.iter().for_each(|name| call.scene[axes].put_text(name, states[usize::from(is_on)]));
        }
    }
    call.finish([])
}

pub fn view(mut call: Call) -> Outcome {
    let all = call.take_axes();
    let numbers: Vec<f64> = call.take_grids().into_iter().flat_map(|grid| grid.values).collect();
    let angles = match numbers[..] {
        [] => return call.scene.get(all[0], "View").ok_or(call.unreadable()),
        [2.0] => [0.0, 90.0],
        [3.0] => SIDE_VIEW,
        [azimuth, elevation] => [azimuth, elevation],
        [x, y, z] => [x.atan2(0.0 - y).to_degrees(), z.atan2(x.hypot(y)).to_degrees()],
        _ => return Err(call.unreadable()),
    };
    all.into_iter().for_each(|axes| call.scene[axes].put("View", row_value(angles)));
    Ok(row_value(angles))
}

pub fn link_axes(mut call: Call) -> Outcome {
    let all = call.take_handles(|kind| kind == Kind::Axes).ok_or(call.unreadable())?;
    let letters = call.words().pop().unwrap_or("xyz".into());
    for name in LIMITS[..3].iter().filter(|name| letters.contains(&name[..1].to_lowercase())) {
        all.iter()
            .for_each(|&axes| call.scene[axes].put(&format!("linked {name}"), Handle::column(all.clone())));
        if let Some(limits) = call.scene[all[0]].own(name).cloned() {
            call.scene.set(all[0], name, limits);
        }
    }
    Ok(Value::empty())
}
