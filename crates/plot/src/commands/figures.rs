//! Opening, dividing, clearing and closing figures.

use fauve_value::Value;

use super::{Call, Outcome, Problem};
use crate::grid::{Grid, extremes, row_value};
use crate::scene::{Handle, Kind, Scene};

/// The rows and columns of a grid, and the top, left, bottom and right of a block of its cells.
type Tile = [f64; 6];

pub fn figure(mut call: Call) -> Outcome {
    let number = call.arguments.first().and_then(Value::to_number).inspect(|_| _ = call.take());
    if number.is_some_and(|number| number < 1.0 || number.fract() != 0.0) {
        return Err(call.unreadable());
    }
    let figure = call.scene.open_figure(number.map(Handle::of));
    call.take_options(0);
    call.finish([figure])
}

pub fn close(mut call: Call) -> Outcome {
    let (words, mut windows) = (call.words(), call.scene[Handle::ROOT].children.clone());
    match call.take_grids().pop() {
        Some(given) => windows.retain(|window| given.values.contains(&window.number())),
        None if words.is_empty() => windows = call.scene.figures().pop().into_iter().collect(),
        None if words.iter().any(|word| word == "all") => {}
        None => windows.retain(|&window| {
            words.contains(&window.number().to_string())
                || words.contains(&call.scene[window].text("Name").to_lowercase())
        }),
    }
    windows.into_iter().for_each(|window| call.scene.delete(window));
    Ok(Value::number(1.0))
}

pub fn clear_figure(mut call: Call) -> Outcome {
    let figure = call.take_figure();
    call.scene.clear(figure);
    call.finish([figure])
}

pub fn clear_axes(mut call: Call) -> Outcome {
    let all = call.take_axes();
    for &axes in &all {
        call.scene.delete_children(axes);
        call.scene[axes].properties.remove("ColorOrderIndex");
        if call.words() == ["reset"] {
            call.scene.clear(axes);
            call.scene.reset(axes);
        }
    }
    call.finish(all)
}

pub fn axes(mut call: Call) -> Outcome {
    if let Some(axes) = call.take_handle(Kind::Axes) {
        call.scene.select_axes(axes);
        return call.finish([axes]);
    }
    call.take_options(0);
    let parent = call.take_option("Parent");
    call.arguments.extend(parent);
    let figure = call.take_figure();
    let axes = call.scene.add_axes(figure);
    call.finish([axes])
}

/// Its top, left, bottom and right as fractions of the figure, unless it has a place of its own.
fn fractions(scene: &Scene, axes: Handle) -> Option<[f64; 4]> {
    let [rows, columns, top, left, bottom, right] =
        scene[axes].numbers("tile").unwrap_or([1.0, 1.0, 0.0, 0.0, 1.0, 1.0]);
    scene[axes].own("Position").is_none().then_some([
        top / rows,
        left / columns,
        bottom / rows,
        right / columns,
    ])
}

/// Selects the axes in a tile, or makes new ones in place of any that overlap it.
fn select_tile(scene: &mut Scene, figure: Handle, tile: Tile) -> Handle {
    let all = scene.children_of_kind(figure, Kind::Axes);
    if let Some(&axes) = all.iter().find(|&&axes| scene[axes].numbers("tile") == Some(tile)) {
        scene.select_axes(axes);
        return axes;
    }
    let axes = scene.add_axes(figure);
    scene[axes].put("tile", row_value(tile));
    let own = fractions(scene, axes).unwrap_or_default();
    let overlaps =
        |other: [f64; 4]| (0..2).all(|k| other[k].max(own[k]) + 1e-9 < other[k + 2].min(own[k + 2]));
    for other in all {
        if fractions(scene, other).is_some_and(overlaps) {
            scene.delete(other);
        }
    }
    axes
}

pub fn subplot(mut call: Call) -> Outcome {
    if call.arguments.len() == 1 && call.arguments[0].to_number().is_some_and(|number| number.fract() != 0.0)
    {
        return axes(call);
    }
    call.take_flag("align");
    let replaces = call.take_flag("replace");
    // In command syntax, the numbers are text.
    for argument in &mut call.arguments {
        if let Some(number) = argument.to_text().and_then(|text| text.parse().ok()) {
            *argument = Value::number(number);
        }
    }
    call.take_options(0);
    let (rows, columns, cells) = match &call.take_grids()[..] {
        [rows, columns, cells] => (rows.item(0).floor(), columns.item(0).floor(), cells.values.clone()),
        [digits] => (
            (digits.item(0) / 100.0).floor(),
            (digits.item(0) / 10.0).floor() % 10.0,
            vec![digits.item(0) % 10.0],
        ),
        _ => return axes(call),
    };
    let span = |place: fn(f64, f64) -> f64| extremes(cells.iter().map(|cell| place(cell - 1.0, columns)));
    let (Some([top, bottom]), Some([left, right])) = (span(f64::div_euclid), span(f64::rem_euclid)) else {
        return Err(call.unreadable());
    };
    if top < 0.0 || bottom >= rows {
        return Err(Problem::error(
            "MATLAB:subplot:SubplotIndexTooLarge",
            "The index is outside the grid of subplots.",
        ));
    }
    let parent = call.take_option("Parent");
    call.arguments.extend(parent);
    let figure = call.take_figure();
    let axes = select_tile(call.scene, figure, [rows, columns, top, left, bottom + 1.0, right + 1.0]);
    if replaces {
        call.scene.clear(axes);
        call.scene.reset(axes);
    }
    call.finish([axes])
}

pub fn tiled_layout(mut call: Call) -> Outcome {
    let mut sizes = call.take_grids();
    if sizes.len() % 2 == 1 {
        call.arguments.insert(0, sizes.remove(0).into_value());
    }
    let figure = call.take_figure();
    call.take_options(0);
    call.scene.clear(figure);
    let layout = call.scene.part(figure, "Layout", Kind::Layout);
    if let [rows, columns] = &sizes[..] {
        call.scene[layout].put("GridSize", row_value([rows.item(0), columns.item(0)]));
    }
    call.finish([layout])
}

pub fn next_tile(mut call: Call) -> Outcome {
    let given = call.take_handle(Kind::Layout).map(|layout| call.scene[layout].parent);
    let figure = given.unwrap_or_else(|| call.scene.current_figure());
    let layout = call.scene.part(figure, "Layout", Kind::Layout);
    let (arrays, all) = (call.take_grids(), call.scene.children_of_kind(figure, Kind::Axes));
    let index = arrays.iter().find(|array| array.len() == 1).map(|index| index.item(0) - 1.0);
    let span = arrays
        .iter()
        .find(|array| array.len() == 2)
        .map_or([1.0; 2], |span: &Grid| [span.item(0), span.item(1)]);
    let tile = |[rows, columns]: [f64; 2], index: f64, span: [f64; 2]| -> Tile {
        let (top, left) = (index.div_euclid(columns), index.rem_euclid(columns));
        [rows, columns, top, left, top + span[0], left + span[1]]
    };
    let Some(grid) = call.scene[layout].numbers::<2>("GridSize") else {
        // The layout flows: all tiles are placed anew in a grid that is about square.
        let count = all.len().max(index.map_or(all.len(), |index| index as usize) + 1) as f64;
        let grid = [count.sqrt().ceil(), (count / count.sqrt().ceil()).ceil()];
        for (k, &axes) in all.iter().enumerate() {
            call.scene[axes].put("tile", row_value(tile(grid, k as f64, [1.0; 2])));
        }
        let axes = select_tile(call.scene, figure, tile(grid, index.unwrap_or(count - 1.0), [1.0; 2]));
        return call.finish([axes]);
    };
    let taken: Vec<Tile> = all.iter().filter_map(|&axes| call.scene[axes].numbers("tile")).collect();
    let is_free = |&index: &f64| {
        let own = tile(grid, index, span);
        own[5] <= grid[1]
            && !taken.iter().any(|other| (2..4).all(|k| other[k].max(own[k]) < other[k + 2].min(own[k + 2])))
    };
    let free = (0..(grid[0] * grid[1]) as usize).map(|index| index as f64).find(is_free);
    let index = index.or(free).ok_or(call.unreadable())?;
    let axes = select_tile(call.scene, figure, tile(grid, index, span));
    call.finish([axes])
}

/// `yyaxis`. The right side is a second set of axes, which is transparent and shares the x limits.
pub fn choose_side(mut call: Call) -> Outcome {
    let (own, wants_right) = (call.take_axes()[0], call.words() == ["right"]);
    let scene = &mut *call.scene;
    let twin = scene.related(own, "twin").pop().unwrap_or_else(|| {
        let twin = scene.add_axes(scene[own].parent);
        for name in ["tile", "Position", "NextPlot", "XLim", "XScale", "FontSize"] {
            scene[own].own(name).cloned().into_iter().for_each(|value| scene[twin].put(name, value));
        }
        let order = scene[own].grid("ColorOrder");
        for (row, [axes, other]) in [[own, twin], [twin, own]].into_iter().enumerate() {
            scene[axes].put("twin", other.value());
            for name in ["XLim", "XTick", "XTickLabel", "XScale"] {
                scene[axes].put(&format!("linked {name}"), other.value());
            }
            scene[axes].put("YColor", row_value(order.row(row)));
        }
        let rotated = Grid::from_fn(order.rows, 3, |row, channel| order.at((row + 1) % order.rows, channel));
        scene[twin].put("ColorOrder", rotated.into_value());
        scene[own].put_text("Box", "on");
        [("YAxisLocation", "right"), ("Color", "none")]
            .iter()
            .for_each(|(name, word)| scene[twin].put_text(name, word));
        twin
    });
    let chosen = if scene[own].is("YAxisLocation", "right") == wants_right { own } else { twin };
    scene.select_axes(chosen);
    call.finish([chosen])
}
