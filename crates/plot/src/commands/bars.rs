//! Bars, areas, histograms and pies.

use std::f64::consts::{FRAC_PI_2, TAU};

use fauve_value::Value;

use super::line_spec::LineSpec;
use super::series::{BOXED, DATA, GRIDDED, indices_for, split};
use super::{Call, Outcome};
use crate::grid::{Grid, counting, extremes, row_value};
use crate::scene::{Handle, Kind, lines_of};

/// With more bars, the axis gets round ticks rather than one at each.
const MOST_TICKED: usize = 16;
const PIE_STEPS: f64 = 180.0;

/// Notes on each series the sum of those before it.
fn stack(call: &mut Call, all: &[Handle]) {
    let mut below = vec![0.0; all.first().map_or(0, |&first| call.scene[first].grid("YData").len())];
    for &series in all {
        let heights = call.scene[series].grid("YData").values;
        call.scene[series].put("stacked on", row_value(below.clone()));
        below
            .iter_mut()
            .zip(heights)
            .filter(|pair| !pair.1.is_nan())
            .for_each(|(sum, height)| *sum += height);
    }
}

/// `bar` and `barh`.
pub fn bar(mut call: Call) -> Outcome {
    let axes = call.new_plot(BOXED);
    let (is_stacked, is_histogram) =
        (call.take_flag("stacked"), call.take_flag("hist") || call.take_flag("histc"));
    call.take_flag("grouped");
    let (mut arrays, spec) = (call.take_grids(), call.take_line_spec());
    let has_width = arrays.len() == 3 || arrays.len() == 2 && arrays[1].len() == 1 && arrays[0].len() > 1;
    let width = arrays.pop_if(|_| has_width).map(|width| width.item(0)).or(is_histogram.then_some(1.0));
    if let [y] = &arrays[..] {
        arrays.insert(0, indices_for(y));
    }
    let all = call.scene.add_all(Kind::Bar, axes, &DATA, &arrays, spec)?;
    let Some(&first) = all.first() else { return call.finish([]) };
    let mut places = call.scene[first].grid("XData").values;
    places.sort_by(f64::total_cmp);
    let gaps = places.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 0.0);
    let spacing = extremes(gaps).map_or(1.0, |ends| ends[0]);
    let count = if is_stacked { 1.0 } else { all.len() as f64 };
    let room = spacing * if count == 1.0 { 1.0 } else { (count / (count + 1.5)).min(0.8) / count };
    if is_stacked {
        stack(&mut call, &all);
    }
    for (number, &series) in all.iter().enumerate() {
        let offset = if is_stacked { 0.0 } else { (number as f64 - (count - 1.0) / 2.0) * room };
        let object = &mut call.scene[series];
        let [x, y, below] = ["XData", "YData", "stacked on"].map(|name| object.grid(name).values);
        let tops = y.iter().enumerate().map(|(k, height)| height + below.get(k).unwrap_or(&0.0));
        object.put("XEndPoints", row_value(x.iter().map(|x| x + offset).collect::<Vec<_>>()));
        object.put("YEndPoints", row_value(tops.collect::<Vec<_>>()));
        object.put("slot", row_value([offset, room, spacing]));
        object.put("FaceColor", row_value(object.grid("CData").values));
        object.put_text("Horizontal", if call.name == "barh" { "on" } else { "off" });
        width.iter().for_each(|&width| object.put("BarWidth", Value::number(width)));
    }
    let along = if call.name == "barh" { "Y" } else { "X" };
    if !is_histogram && call.scene[axes].children.len() == all.len() {
        call.scene[axes].put_text(&format!("{along}LimitMethod"), "tight");
        if places.len() <= MOST_TICKED {
            call.scene[axes].put(&format!("{along}Tick"), row_value(places));
        }
    }
    call.finish(all)
}

/// Each bar is a box of five faces, coloured by its column.
pub fn bar3(mut call: Call) -> Outcome {
    const CORNERS: [[f64; 2]; 4] = [[-0.4, -0.4], [0.4, -0.4], [0.4, 0.4], [-0.4, 0.4]];
    const FACES: [[usize; 4]; 5] = [[4, 5, 6, 7], [0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7]];
    let axes = call.new_plot(
        &[GRIDDED, &[("YDir", "reverse"), ("XLimitMethod", "padded"), ("YLimitMethod", "padded")]].concat(),
    );
    call.scene.view_from_side(axes);
    let heights =
        call.take_grids().into_iter().rfind(|array| array.len() > 1).ok_or(call.unreadable())?.upright();
    let add = |column: usize| {
        let vertex = |k: usize, axis: usize| match axis {
            2 => heights.at(k / 8, column) * f64::from(k % 8 >= 4),
            _ => [column, k / 8][axis] as f64 + 1.0 + CORNERS[k % 4][axis],
        };
        let corner = |face: usize, k: usize| (face / 5 * 8 + FACES[face % 5][k] + 1) as f64;
        let patch = call.scene.add(Kind::Patch, axes);
        let object = &mut call.scene[patch];
        object.put("Vertices", Grid::from_fn(8 * heights.rows, 3, vertex).into_value());
        object.put("Faces", Grid::from_fn(5 * heights.rows, 4, corner).into_value());
        object.put("CData", Value::number(column as f64 + 1.0));
        object.put_text("FaceColor", "flat");
        patch
    };
    let patches: Vec<Handle> = (0..heights.columns).map(add).collect();
    call.finish(patches)
}

pub fn area(mut call: Call) -> Outcome {
    let (axes, mut arrays) = (call.new_plot(&[BOXED[0], ("XLimitMethod", "tight")]), call.take_grids());
    if arrays.len() > 1
        && let Some(base) = arrays.pop_if(|last| last.len() == 1)
    {
        call.options.push(("BaseValue".into(), base.into_value()));
    }
    if let [y] = &arrays[..] {
        arrays.insert(0, indices_for(y));
    }
    let all = call.scene.add_all(Kind::Area, axes, &DATA, &arrays, LineSpec::default())?;
    if all.len() > 1 {
        stack(&mut call, &all);
    }
    call.finish(all)
}

/// The library has binned the data: (values, edges, counts, the arguments after the data).
pub fn histogram(mut call: Call) -> Outcome {
    let binned: Vec<Value> = call.arguments.drain(..3).collect();
    let axes = call.new_plot(&[BOXED[0], ("XLimitMethod", "padded")]);
    let series = call.scene.add_series(Kind::Histogram, axes, &[], Vec::new(), LineSpec::default());
    let (edges, object) = (Grid::of(&binned[1]), &mut call.scene[series]);
    ["Values", "BinEdges", "BinCounts"]
        .into_iter()
        .zip(binned)
        .for_each(|(name, value)| object.put(name, value));
    object.put("NumBins", Value::number(edges.len() as f64 - 1.0));
    object.put("BinWidth", Value::number(edges.item(1) - edges.item(0)));
    object.put("BinLimits", row_value(extremes(edges.values).unwrap_or_default()));
    ["BinMethod", "BinEdges", "BinWidth", "BinLimits", "NumBins"]
        .iter()
        .for_each(|name| _ = call.take_option(name));
    call.finish([series])
}

pub fn pie(mut call: Call) -> Outcome {
    let axes = call.new_plot(&[("Visible", "off")]);
    let arrays = call.take_grids();
    let shares = &split(arrays.get(..1).ok_or(call.unreadable())?)?.concat().concat();
    let total = shares.iter().filter(|&&share| share > 0.0).sum::<f64>().max(1.0);
    let labels = call.take().as_ref().map(lines_of).unwrap_or_default();
    ["XLim", "YLim"].iter().for_each(|name| call.scene[axes].put(name, row_value([-1.25, 1.25])));
    call.scene[axes].put("DataAspectRatio", row_value([1.0; 3]));
    let (mut start, mut objects) = (FRAC_PI_2, Vec::new());
    for (number, share) in shares.iter().map(|share| share / total).enumerate().filter(|slice| slice.1 > 0.0)
    {
        let (middle, steps) = (start + share * TAU / 2.0, (share * PIE_STEPS).ceil());
        let shift = if arrays.get(1).is_some_and(|explode| explode.item(number) > 0.0) { 0.1 } else { 0.0 };
        let outline = |part: fn(f64) -> f64| {
            let arc = counting(steps as usize + 1)
                .into_iter()
                .map(|k| part(start + share * TAU * (k - 1.0) / steps));
            row_value(
                [0.0].into_iter().chain(arc).map(|value| value + shift * part(middle)).collect::<Vec<_>>(),
            )
        };
        let (slice, label) = (call.scene.add(Kind::Patch, axes), call.scene.add(Kind::Text, axes));
        let colour = call.scene.next_colour(axes);
        let looks = [
            ("XData", outline(f64::cos)),
            ("YData", outline(f64::sin)),
            ("FaceColor", colour),
            ("EdgeColor", row_value([1.0; 3])),
        ];
        looks.into_iter().for_each(|(name, value)| call.scene[slice].put(name, value));
        let text = &mut call.scene[label];
        text.put_text("String", labels.get(number).unwrap_or(&format!("{:.0}%", 100.0 * share)));
        text.put("Position", row_value([(1.06 + shift) * middle.cos(), (1.1 + shift) * middle.sin()]));
        text.put_text("HorizontalAlignment", if middle.cos() < 0.0 { "right" } else { "left" });
        objects.extend([slice, label]);
        start += share * TAU;
    }
    call.finish(objects)
}
