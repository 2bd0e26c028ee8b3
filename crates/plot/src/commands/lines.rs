//! Plots of points, lines and arrows.

use fauve_value::{Numeric, Value};

use super::line_spec::LineSpec;
use super::series::{BOXED, DATA, GRIDDED, indices_for};
use super::{Call, Outcome};
use crate::colour;
use crate::grid::{self, Grid, Mesh, row_value};
use crate::scene::{Handle, Kind};

/// `plot`, its logarithmic and polar kin, `stairs` and `stem`.
pub fn plot(mut call: Call) -> Outcome {
    let (x_log, y_log) = (("XScale", "log"), ("YScale", "log"));
    let axes = match call.name {
        "semilogx" => call.new_plot(&[BOXED[0], x_log]),
        "semilogy" => call.new_plot(&[BOXED[0], y_log]),
        "loglog" => call.new_plot(&[BOXED[0], x_log, y_log]),
        _ => call.new_plot(BOXED),
    };
    if call.name == "polarplot" {
        call.scene[axes].put_text("polar", "on");
        call.scene[axes].put("DataAspectRatio", row_value([1.0; 3]));
    }
    let kind = match call.name {
        "stairs" => Kind::Stair,
        "stem" => Kind::Stem,
        _ => Kind::Line,
    };
    take_filled(&mut call);
    let mut lines = Vec::new();
    while let Some(first) = call.arguments.first() {
        let imaginary = match first {
            Value::Numeric(Numeric { imaginary: Some(parts), .. }) => Some(parts.to_doubles()),
            _ => None,
        };
        let (arrays, spec) = (call.take_grids(), call.take_line_spec());
        let last = arrays.len().div_ceil(2).checked_sub(1).ok_or(call.unreadable())?;
        for (number, group) in arrays.chunks(2).enumerate() {
            let spec = if number == last { spec } else { LineSpec::default() };
            let group = match (group, &imaginary) {
                ([z], Some(parts)) if number == 0 => &[z.clone(), Grid { values: parts.clone(), ..*z }],
                ([y], _) => &[indices_for(y), y.clone()],
                _ => group,
            };
            lines.extend(call.scene.add_all(kind, axes, &DATA, group, spec)?);
        }
    }
    call.finish(lines)
}

fn take_filled(call: &mut Call) {
    if call.take_flag("filled") || call.take_flag("fill") {
        call.options.insert(0, ("MarkerFaceColor".into(), Value::text("auto")));
    }
}

/// `plot3` and `stem3`.
pub fn plot3(mut call: Call) -> Outcome {
    let (axes, kind) = (call.new_plot(GRIDDED), if call.name == "stem3" { Kind::Stem } else { Kind::Line });
    call.scene.view_from_side(axes);
    take_filled(&mut call);
    let mut lines = Vec::new();
    while !call.arguments.is_empty() {
        let (mut arrays, spec) = (call.take_grids(), call.take_line_spec());
        if let ([z], Kind::Stem) = (&arrays[..], kind) {
            arrays = flattened(Mesh { x: Grid::default(), y: Grid::default(), z: z.clone() }).into();
        }
        if arrays.is_empty() || arrays.len() % 3 != 0 {
            return Err(call.unreadable());
        }
        for group in arrays.chunks(3) {
            lines.extend(call.scene.add_all(kind, axes, &DATA, group, spec)?);
        }
    }
    call.finish(lines)
}

/// The x, y and z of each point, as columns.
fn flattened(mesh: Mesh) -> [Grid; 3] {
    let rows = mesh.z.rows;
    [0, 1, 2].map(|axis| Grid::from_fn(mesh.z.len(), 1, |k, _| mesh.point(k % rows, k / rows)[axis]))
}

/// `line` and `animatedline`, which add to axes whether or not they are held.
pub fn line(mut call: Call) -> Outcome {
    let (axes, arrays) = (call.target(0), call.take_grids());
    let mut spec = LineSpec::default();
    if super::series::split(&arrays)?.len() <= 1 {
        spec.colour = Some(if call.name == "line" { [0.0, 0.447, 0.741] } else { [0.0; 3] });
    }
    let mut lines = call.scene.add_all(Kind::Line, axes, &DATA, &arrays, spec)?;
    if lines.is_empty() {
        lines.push(call.scene.add_series(Kind::Line, axes, &DATA, Vec::new(), spec));
    }
    call.finish(lines)
}

/// Appends in place, so that a long animation takes linear time.
pub fn add_points(mut call: Call) -> Outcome {
    let line = call.take_handle(Kind::Line).ok_or(call.unreadable())?;
    let most = call.scene[line].number("MaximumNumPoints") as usize;
    for (name, added) in DATA.into_iter().zip(call.take_grids()) {
        let mut values = match call.scene[line].properties.remove(name) {
            Some(Value::Numeric(Numeric { real: fauve_value::Numbers::Double(values), .. })) => values,
            other => other.as_ref().map(Grid::of).unwrap_or_default().values,
        };
        values.extend(added.values);
        values.drain(..values.len().saturating_sub(most));
        call.scene[line].put(name, row_value(values));
    }
    call.finish([])
}

pub fn error_bar(mut call: Call) -> Outcome {
    let horizontal = call.take_flag("horizontal");
    let (both, _) = (call.take_flag("both"), call.take_flag("vertical"));
    let (axes, mut arrays, spec) = (call.new_plot(BOXED), call.take_grids(), call.take_line_spec());
    if let [y, _] = &arrays[..] {
        arrays.insert(0, indices_for(y));
    }
    if let [_, _, error] = &arrays[..] {
        arrays.push(error.clone());
    }
    if both && arrays.len() == 4 {
        arrays.extend_from_within(2..);
    }
    let mut names =
        vec!["XData", "YData", "YNegativeDelta", "YPositiveDelta", "XNegativeDelta", "XPositiveDelta"];
    if horizontal {
        names.drain(2..4);
    }
    let (names, arrays): (Vec<_>, Vec<_>) =
        names.into_iter().zip(arrays).filter(|given| !given.1.is_empty()).unzip();
    let series = call.scene.add_all(Kind::ErrorBar, axes, &names, &arrays, spec)?;
    call.finish(series)
}

/// `scatter` and `scatter3`.
pub fn scatter(mut call: Call) -> Outcome {
    let rank = if call.name == "scatter3" { 3 } else { 2 };
    let axes = call.new_plot(if rank == 3 { GRIDDED } else { &[] });
    if rank == 3 {
        call.scene.view_from_side(axes);
    }
    let is_filled = call.take_flag("filled") || call.take_flag("fill");
    let arrays = call.take_grids();
    let (coordinates, looks) = arrays.split_at_checked(rank).ok_or(call.unreadable())?;
    let (first, second) = (call.take_line_spec(), call.take_line_spec());
    let mut spec = LineSpec::default();
    (spec.colour, spec.marker) = (first.colour.or(second.colour), first.marker.or(second.marker));
    let mut all = call.scene.add_all(Kind::Scatter, axes, &DATA, coordinates, spec)?;
    if all.is_empty() {
        all.push(call.scene.add_series(Kind::Scatter, axes, &DATA, Vec::new(), spec));
    }
    for &series in &all {
        let object = &mut call.scene[series];
        let given = ["SizeData", "CData"].into_iter().zip(looks).filter(|look| !look.1.is_empty());
        given.for_each(|(name, look)| object.put(name, look.clone().into_value()));
        if is_filled && !matches!(spec.marker, Some('+' | '*' | 'x')) {
            object.put_text("MarkerFaceColor", "flat");
            object.put_text("MarkerEdgeColor", "none");
        }
    }
    call.finish(all)
}

/// `quiver` and `quiver3`.
pub fn quiver(mut call: Call) -> Outcome {
    let rank = if call.name == "quiver3" { 3 } else { 2 };
    let axes = call.new_plot(if rank == 3 { GRIDDED } else { BOXED });
    let (mut arrays, spec) = (call.take_grids(), call.take_line_spec());
    let scale = if arrays.len() % 2 == 1 { arrays.pop() } else { None };
    let scale = if call.take_flag("off") { Some(0.0) } else { scale.map(|scale| scale.item(0)) };
    let mut arrows = arrays.split_off(arrays.len().checked_sub(rank).ok_or(call.unreadable())?);
    let z = if rank == 3 {
        arrays.pop().ok_or(call.unreadable())?
    } else {
        Grid { values: vec![0.0; arrows[0].len()], ..arrows[0] }
    };
    if rank == 3 {
        call.scene.view_from_side(axes);
    }
    let [y, x] = [arrays.pop(), arrays.pop()].map(Option::unwrap_or_default);
    let is_listed = x.len() == z.len() && y.len() == z.len();
    let tails = if is_listed { [x, y, z] } else { flattened(Mesh { x, y, z }) };
    arrows.resize(3, Grid::default());
    let data = tails.into_iter().chain(arrows).map(|array| array.values).collect();
    let names = ["XData", "YData", "ZData", "UData", "VData", "WData"];
    let series = call.scene.add_series(Kind::Quiver, axes, &names, data, spec);
    call.scene[series].put_text("LineStyle", "-");
    match scale {
        Some(0.0) => call.scene[series].put_text("AutoScale", "off"),
        Some(scale) => call.scene[series].put("AutoScaleFactor", Value::number(0.9 * scale)),
        None => {}
    }
    call.finish([series])
}

/// `xline` and `yline`.
pub fn constant_line(mut call: Call) -> Outcome {
    let axes = call.take_handle(Kind::Axes).unwrap_or_else(|| call.scene.current_axes());
    let values = call.take_grids().pop().ok_or(call.unreadable())?.values;
    let spec = call.take_line_spec();
    let label = if call.arguments.len() % 2 == 1 { call.take() } else { None };
    call.take_options(0);
    let add = |value: f64| -> Handle {
        let line = call.scene.add(Kind::ConstantLine, axes);
        let object = &mut call.scene[line];
        spec.apply(object, "Color");
        object.put("Value", Value::number(value));
        object.put_text("InterceptAxis", &call.name[..1]);
        label.iter().for_each(|label| object.put("Label", label.clone()));
        line
    };
    let lines: Vec<Handle> = values.into_iter().map(add).collect();
    call.finish(lines)
}

pub fn spy(mut call: Call) -> Outcome {
    let axes = call.new_plot(&[BOXED[0], ("YDir", "reverse")]);
    let matrix = call.take().ok_or(call.unreadable())?;
    let (rows, columns): (Vec<f64>, Vec<f64>) = grid::nonzeros(&matrix)
        .into_iter()
        .map(|(row, column, _)| (row as f64 + 1.0, column as f64 + 1.0))
        .unzip();
    let [height, width] = [0, 1].map(|axis| matrix.dims()[axis] as f64 + 1.0);
    call.scene.set(axes, "XLabel", Value::text(&format!("nz = {}", rows.len())));
    let object = &mut call.scene[axes];
    object.put("XLim", row_value([0.0, width]));
    object.put("YLim", row_value([0.0, height]));
    object.put("DataAspectRatio", row_value([1.0; 3]));
    let mut spec = call.take_line_spec();
    spec.marker.get_or_insert('.');
    spec.colour = spec.colour.or(colour::named("#0072bd"));
    let size = call.take().filter(|size| size.to_number().is_some());
    let dots = call.scene.add_series(Kind::Line, axes, &DATA, vec![columns, rows], spec);
    call.scene[dots]
        .put("MarkerSize", size.unwrap_or(Value::number((600.0 / width.max(height)).clamp(3.0, 14.0))));
    call.finish([])
}
