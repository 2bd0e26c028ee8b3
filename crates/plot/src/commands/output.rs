//! Writing figures to files and arrays.

use std::fs;
use std::path::{Path, PathBuf};

use fauve_value::{Numbers, Value};

use super::{Call, Outcome, Problem};
use crate::canvas::{PIXELS_PER_INCH, raster, svg};
use crate::draw;
use crate::scene::{Handle, Scene};

/// In dots per inch.
const USUAL_RESOLUTION: f64 = 150.0;
/// The starts of the names of formats that SVG stands in for. PNG does for all others.
const VECTOR_FORMATS: [&str; 6] = ["svg", "pdf", "eps", "ps", "emf", "meta"];

/// Replaces the file only once it is complete.
fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let partial = path.with_added_extension(format!("{}.partial", std::process::id()));
    fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path)).map_err(|cause| {
        _ = fs::remove_file(&partial);
        Problem::error(
            "MATLAB:print:CannotCreateOutputFile",
            &format!("Cannot write '{}': {cause}.", path.display()),
        )
    })
}

fn png(scene: &Scene, figure: Handle, resolution: f64) -> Vec<u8> {
    raster::png(&raster::draw(&draw::figure(scene, figure), resolution / PIXELS_PER_INCH))
}

/// `saveas`, `print` and `exportgraphics`.
pub fn save(mut call: Call) -> Outcome {
    // `print` takes its figure anywhere among its arguments.
    let given = call
        .arguments
        .iter()
        .position(|argument| argument.to_text().is_none())
        .filter(|_| call.name == "print");
    given.into_iter().for_each(|position| call.arguments[..=position].rotate_right(1));
    let mut figure = call.take_figure();
    if call.name == "exportgraphics" {
        call.take_options_where(1, |_| true);
    }
    let mut resolution = call.take_option("Resolution").and_then(|resolution| resolution.to_number());
    let (mut file, mut format) = (None, None);
    for word in call.arguments.iter().filter_map(Value::to_text) {
        match word.split_at_checked(2) {
            Some(("-d", device)) => format = Some(device.to_lowercase()),
            Some(("-r", dots)) => resolution = dots.parse().ok(),
            Some(("-f", number)) => {
                let named = number.parse().map(Handle::of).ok();
                figure = named.filter(|named| call.scene.figures().contains(named)).unwrap_or(figure);
            }
            _ if word.starts_with('-') => {}
            _ if file.is_none() => file = Some(PathBuf::from(word)),
            _ => format = Some(word.to_lowercase()),
        }
    }
    let mut file = file.ok_or(Problem::Ignored("print to a printer".into()))?;
    let extension = file.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    let format = format.or(extension.clone()).unwrap_or("fig".into());
    let written = if VECTOR_FORMATS.iter().any(|vector| format.starts_with(vector)) { "svg" } else { "png" };
    if extension.is_none() || format != written {
        file.add_extension(written);
    }
    if format != written {
        call.scene.ignored.insert(format!("the format {format} (adding .{written} to the name)"));
    }
    let resolution = resolution.filter(|&dots| dots >= 1.0).unwrap_or(USUAL_RESOLUTION);
    match written {
        "svg" => write(&file, svg::write(&draw::figure(call.scene, figure)).as_bytes())?,
        _ => write(&file, &png(call.scene, figure, resolution))?,
    }
    Ok(Value::empty())
}

/// The `cdata` of `getframe`.
pub fn frame(mut call: Call) -> Outcome {
    let figure = call.take_figure();
    let pixmap = raster::draw(&draw::figure(call.scene, figure), 1.0);
    let (rows, columns, bytes) = (pixmap.height() as usize, pixmap.width() as usize, pixmap.data());
    let mut planes = Vec::with_capacity(rows * columns * 3);
    for start in (0..3).flat_map(|channel| (0..columns).map(move |column| 4 * column + channel)) {
        planes.extend(bytes[start..].iter().step_by(4 * columns));
    }
    Ok(Value::real(vec![rows, columns, 3], Numbers::UInt8(planes)))
}

/// Writes `figure-N.png` in a folder, and gives its path.
pub fn write_figure(scene: &Scene, figure: Handle, folder: &Path) -> Result<PathBuf, Problem> {
    let path = folder.join(format!("figure-{}.png", figure.number()));
    // If this fails, so does writing, which says why.
    _ = fs::create_dir_all(folder);
    write(&path, &figure_png(scene, figure)).map(|()| path)
}

pub fn figure_png(scene: &Scene, figure: Handle) -> Vec<u8> {
    png(scene, figure, USUAL_RESOLUTION)
}
