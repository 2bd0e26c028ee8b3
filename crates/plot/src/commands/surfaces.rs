//! Patches, surfaces and contours.

use fauve_value::Value;

use super::series::{BOXED, DATA, GRIDDED};
use super::{Call, Outcome, Problem};
use crate::grid::{Grid, Mesh, extremes, row_value};
use crate::scene::{Handle, Kind, Object, Scene};
use crate::{colour, contours};

fn put_mesh(object: &mut Object, Mesh { x, y, z }: Mesh) {
    let or_counting = |grid: Grid, length| {
        if grid.is_empty() { row_value(crate::grid::counting(length)) } else { grid.into_value() }
    };
    object.put("XData", or_counting(x, z.columns));
    object.put("YData", or_counting(y, z.rows));
    object.put("ZData", z.into_value());
}

/// From `Z` or `X, Y, Z`, with the one array that may follow.
pub fn mesh_and_extra(mut arrays: Vec<Grid>) -> Result<(Mesh, Grid), Problem> {
    if arrays.len() < 3 {
        arrays.splice(..0, [Grid::default(), Grid::default()]);
    }
    let mut arrays = arrays.into_iter();
    let [x, y, z, extra] = std::array::from_fn(|_| arrays.next().unwrap_or_default());
    let fits = |grid: &Grid, length: usize| [0, length, z.len()].contains(&grid.len());
    if !fits(&x, z.columns) || !fits(&y, z.rows) {
        return Err(Problem::error(
            "MATLAB:surfchk:DimensionsMustAgree",
            "The sizes of X, Y and Z must agree.",
        ));
    }
    Ok((Mesh { x, y, z }, extra))
}

/// Hidden lines are removed by faces of the background's colour.
fn make_wire_frame(object: &mut Object) {
    object.put("FaceColor", row_value([1.0; 3]));
    object.put_text("EdgeColor", "flat");
}

/// `surf`, `mesh`, `pcolor`, `surface` and their kin.
pub fn surface(mut call: Call) -> Outcome {
    let axes = match call.name {
        "surface" => call.target(0),
        "pcolor" => call.new_plot(BOXED),
        _ => call.new_plot(GRIDDED),
    };
    let (mut mesh, mut colours) = mesh_and_extra(call.take_grids())?;
    if call.name == "pcolor" {
        let flat = Grid { values: vec![0.0; mesh.z.len()], ..mesh.z };
        colours = std::mem::replace(&mut mesh.z, flat);
    } else if call.name != "surface" {
        call.scene.view_from_side(axes);
    }
    let mut objects = vec![call.scene.add(Kind::Surface, axes)];
    let object = &mut call.scene[objects[0]];
    put_mesh(object, mesh);
    if colours.len() > 3 {
        object.put("CData", colours.into_value());
    }
    if call.name.starts_with("mesh") || call.name == "waterfall" {
        make_wire_frame(object);
    }
    match call.name {
        "waterfall" => object.put_text("MeshStyle", "row"),
        "surfl" => _ = call.scene.add(Kind::Light, axes),
        "surfc" | "meshc" => {
            let mesh = object.mesh();
            objects.push(add_contour(call.scene, axes, mesh, &Grid::default(), "zmin"));
        }
        _ => {}
    }
    call.finish([objects[0]]).map(|_| Handle::column(objects))
}

fn add_contour(scene: &mut Scene, axes: Handle, mesh: Mesh, levels: &Grid, height: &str) -> Handle {
    let contour = scene.add(Kind::Contour, axes);
    scene[contour].put("LevelList", row_value(contours::levels(&mesh.z, levels)));
    scene[contour].put_text("ZLocation", height);
    put_mesh(&mut scene[contour], mesh);
    contour
}

/// `contour`, `contourf` and `contour3`.
pub fn contour(mut call: Call) -> Outcome {
    let is_raised = call.name == "contour3";
    let axes = call.new_plot(if is_raised { GRIDDED } else { BOXED });
    let (mesh, wanted) = mesh_and_extra(call.take_grids())?;
    let (spec, lowest) = (call.take_line_spec(), extremes(mesh.z.values.iter().copied()).map(|ends| ends[0]));
    let contour = add_contour(call.scene, axes, mesh, &wanted, if is_raised { "level" } else { "0" });
    if is_raised {
        call.scene.view_from_side(axes);
    }
    let object = &mut call.scene[contour];
    if call.name == "contourf" {
        object.put_text("Fill", "on");
        object.put("LineColor", row_value([0.0; 3]));
        // Unless the levels are given, what lies below the first is filled too.
        let levels = object.grid("LevelList").values;
        let floor =
            lowest.filter(|&lowest| wanted.len() < 2 && levels.first().is_none_or(|&first| lowest < first));
        object.put("LevelList", row_value(floor.into_iter().chain(levels).collect::<Vec<_>>()));
    }
    spec.apply(object, "LineColor");
    call.finish([contour])
}

pub fn contour_matrix(arguments: &[Value]) -> Outcome {
    let (mesh, wanted) = mesh_and_extra(arguments.iter().map(Grid::of).collect())?;
    Ok(contours::matrix(&mesh, &contours::levels(&mesh.z, &wanted)).into_value())
}

pub fn label_contours(mut call: Call) -> Outcome {
    let axes = call.scene.current_axes();
    let given = call.take().and_then(|_| call.take_handle(Kind::Contour));
    let contour =
        given.or(call.scene.children_of_kind(axes, Kind::Contour).pop()).ok_or(call.unreadable())?;
    call.scene[contour].put_text("ShowText", "on");
    call.finish([])
}

/// `patch`, `fill` and `fill3`.
pub fn patch(mut call: Call) -> Outcome {
    let axes = match call.name {
        "patch" => call.target(0),
        "fill" => call.new_plot(BOXED),
        _ => call.new_plot(GRIDDED),
    };
    if call.name == "fill3" {
        call.scene.view_from_side(axes);
    }
    let is_solid = call.name == "fill3" || call.name == "patch" && call.arguments.len() == 4;
    let rank = if is_solid { 3 } else { 2 };
    let mut patches = Vec::new();
    for group in std::mem::take(&mut call.arguments).chunks(rank + 1) {
        let patch = call.scene.add(Kind::Patch, axes);
        let object = &mut call.scene[patch];
        DATA.iter().zip(group).take(rank).for_each(|(name, data)| object.put(name, data.clone()));
        group.get(rank).iter().for_each(|colour| put_patch_colour(object, colour));
        patches.push(patch);
    }
    if patches.is_empty() {
        patches.push(call.scene.add(Kind::Patch, axes));
    }
    call.finish(patches)
}

fn put_patch_colour(patch: &mut Object, colour: &Value) {
    let (data, corners) = (Grid::of(colour), patch.grid("XData").len());
    let named = colour
        .to_text()
        .and_then(|text| text.get(..1).and_then(|first| colour::named(&text).or(colour::named(first))));
    let is_triple =
        data.len() == 3 && data.rows == 1 && data.values.iter().all(|part| (0.0..=1.0).contains(part));
    match named {
        Some(named) => patch.put("FaceColor", row_value(named)),
        None if is_triple => patch.put("FaceColor", row_value(data.values)),
        None => {
            patch.put_text("FaceColor", if data.rows * data.columns == corners { "interp" } else { "flat" });
            patch.put("CData", colour.clone());
        }
    }
}

/// `trisurf` and `trimesh`.
pub fn triangles(mut call: Call) -> Outcome {
    let (axes, arrays) = (call.new_plot(GRIDDED), call.take_grids());
    let [faces, coordinates @ ..] = &arrays[..] else { return Err(call.unreadable()) };
    let count = coordinates.first().ok_or(call.unreadable())?.len();
    let patch = call.scene.add(Kind::Patch, axes);
    let object = &mut call.scene[patch];
    object.put("Faces", faces.clone().into_value());
    let vertices = Grid::from_fn(count, coordinates.len().min(3), |row, axis| coordinates[axis].item(row));
    object.put("Vertices", vertices.into_value());
    object.put_text("FaceColor", "flat");
    if call.name == "trimesh" {
        make_wire_frame(object);
    }
    if let [_, _, .., colours] = coordinates {
        object
            .put("FaceVertexCData", Grid::from_fn(colours.len(), 1, |row, _| colours.item(row)).into_value());
        call.scene.view_from_side(axes);
    } else {
        object.put("EdgeColor", row_value([0.0, 0.447, 0.741]));
    }
    call.finish([patch])
}

pub fn shading(mut call: Call) -> Outcome {
    let axes = call.take_axes()[0];
    let mode = call.words().pop().ok_or(call.unreadable())?;
    for child in call.scene[axes].children.clone() {
        let object = &mut call.scene[child];
        let has_data = object.kind == Kind::Surface
            || !object.grid("CData").is_empty()
            || object.own("FaceVertexCData").is_some();
        if matches!(object.kind, Kind::Surface | Kind::Patch) && has_data && !object.is("EdgeColor", "flat") {
            object.put_text("FaceColor", if mode == "interp" { "interp" } else { "flat" });
            object
                .put("EdgeColor", if mode == "faceted" { row_value([0.0; 3]) } else { Value::text("none") });
        }
    }
    call.finish([])
}

pub fn alpha(mut call: Call) -> Outcome {
    let given = if call.arguments.len() > 1 { call.take_handles(|_| true) } else { None };
    let owners = given.unwrap_or_else(|| vec![call.scene.current_axes()]);
    let alpha = call.take().filter(|alpha| alpha.to_number().is_some()).ok_or(call.unreadable())?;
    let children: Vec<Handle> = owners.iter().flat_map(|&owner| call.scene[owner].children.clone()).collect();
    for object in owners.into_iter().chain(children) {
        let kind = call.scene[object].kind;
        let name =
            ["FaceAlpha", "AlphaData", "MarkerFaceAlpha"].into_iter().find_map(|name| kind.property(name));
        name.iter().for_each(|name| call.scene[object].put(name, alpha.clone()));
    }
    call.finish([])
}
