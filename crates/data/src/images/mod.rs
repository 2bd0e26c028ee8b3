//! `imread`, `imfinfo` and `imwrite`. An image with a palette keeps it, as in MATLAB.

mod decode;
mod encode;

use std::error::Error;
use std::path::Path;

use fauve_abi::{Context, Failure, Result};
use fauve_value::{Array, Numbers, Value};

use crate::files::{cannot_read, extension, replace};
use crate::options::Options;
use crate::text::{doubles, matrix};
use crate::text_of;

type Coded<T> = std::result::Result<T, Box<dyn Error>>;

struct Raster {
    height: usize,
    width: usize,
    /// 1 or 3, and one more for alpha.
    channels: usize,
    /// 1, 8 or 16.
    bits: u8,
    /// Row by row and pixel by pixel.
    samples: Vec<u16>,
    /// Red, green and blue of each index; empty without a palette.
    palette: Vec<u8>,
}

impl Raster {
    fn planes(&self, channels: std::ops::Range<usize>) -> Value {
        let dims =
            if channels.is_empty() { vec![0, 0] } else { vec![self.height, self.width, channels.len()] };
        let column = |channel: usize, x: usize| {
            (0..self.height).map(move |y| self.samples[(y * self.width + x) * self.channels + channel])
        };
        let samples = channels.flat_map(|channel| (0..self.width).flat_map(move |x| column(channel, x)));
        match self.bits {
            1 => Value::Logical(Array { dims, elements: samples.map(|sample| sample != 0).collect() }),
            8 => Value::real(dims, Numbers::UInt8(samples.map(|sample| sample as u8).collect())),
            _ => Value::real(dims, Numbers::UInt16(samples.collect())),
        }
    }

    fn colours(&self) -> usize {
        if self.channels < 3 { 1 } else { 3 }
    }

    fn map(&self) -> Value {
        let rows = self.palette.len() / 3;
        doubles(matrix(rows, 3.min(self.palette.len()), |row, column| {
            f64::from(self.palette[3 * row + column]) / 255.0
        }))
    }
}

/// The format's name, and its images up to the `last`.
fn pages(name: &str, last: usize) -> Result<(&'static str, Vec<Raster>)> {
    let bytes = std::fs::read(name)
        .map_err(|problem| cannot_read("MATLAB:imagesci:imread:fileDoesNotExist", name, problem))?;
    decode::pages(&bytes, last)
        .map_err(|problem| cannot_read("MATLAB:imagesci:imread:fileFormat", name, problem))
}

pub fn read(_: Context, arguments: Vec<Value>) -> Result<[Value; 3]> {
    let (name, page) =
        (text_of(&arguments[0], "the file name")?, arguments[1].to_number().unwrap_or_default() as usize);
    let rasters = pages(&name, page)?.1;
    let Some(raster) = rasters.get(page.wrapping_sub(1)) else {
        return Err(cannot_read("MATLAB:imagesci:imread:badIndex", &name, format!("it has no image {page}")));
    };
    let pixels = raster.planes(0..raster.colours());
    let classes = arguments[2].to_text().unwrap_or_default();
    if !classes.contains(pixels.class_name()) {
        return Err(cannot_read("fauve:imread:class", &name, "its name has the extension of another format"));
    }
    let alpha = if raster.colours() < raster.channels {
        raster.planes(raster.colours()..raster.channels)
    } else {
        Value::empty()
    };
    Ok([pixels, raster.map(), alpha])
}

/// A row for each image: height, width, colours, bits, and whether it has a palette.
pub fn describe(_: Context, arguments: Vec<Value>) -> Result<[Value; 3]> {
    let (format, rasters) = pages(&text_of(&arguments[0], "the file name")?, usize::MAX)?;
    let facts = |raster: &Raster| {
        [raster.height, raster.width, raster.colours(), raster.bits.into(), raster.palette.len().min(1)]
    };
    let table = matrix(rasters.len(), 5, |row, column| facts(&rasters[row])[column] as f64);
    Ok([Value::text(format), doubles(table), rasters.first().map_or(Value::empty(), Raster::map)])
}

pub fn write(_: Context, mut arguments: Vec<Value>) -> Result<[Value; 0]> {
    let (pixels, map) = (arguments.remove(0), arguments.remove(0));
    let name = text_of(&arguments.remove(0), "the file name")?;
    let format = if arguments.len() % 2 == 1 {
        text_of(&arguments.remove(0), "the format")?.to_lowercase()
    } else {
        extension(&name)
    };
    let mut options = Options::new(&arguments)?;
    let is_deep = options
        .number("BitDepth")?
        .map_or(pixels.class_name() == "uint16" && map.numel() == 0, |bits| bits == 16.0);
    let appends = options.text("WriteMode")?.is_some_and(|mode| mode.eq_ignore_ascii_case("append"));
    let settings = encode::Settings {
        quality: options.number("Quality")?.unwrap_or(75.0) as u8,
        delay: options.number("DelayTime")?.unwrap_or(0.5),
        loops: options.number("LoopCount")?,
        earlier: (appends && Path::new(&name).is_file()).then(|| name.clone()),
    };
    let raster = raster_of(&pixels, &map, options.value("Alpha"), is_deep)?;
    // These change no pixel.
    options.value(
        "Compression Comment Description Resolution ResolutionUnit XResolution YResolution Encoding Software",
    );
    options.finish()?;
    replace("MATLAB:imagesci:imwrite:fileOpen", &name, |file| {
        encode::write(file, &format, raster, &settings)
    })?;
    Ok([])
}

fn raster_of(pixels: &Value, map: &Value, alpha: Option<Value>, is_deep: bool) -> Result<Raster> {
    let (dims, is_indexed) = (pixels.dims(), map.numel() > 0);
    let (height, width, colours) = (dims[0], dims[1], dims.get(2).copied().unwrap_or(1));
    let bits = if pixels.class_name() == "logical" && colours == 1 && !is_indexed && alpha.is_none() {
        1
    } else if is_deep {
        16
    } else {
        8
    };
    let levels = |value: &Value, is_index: bool, top: f64| {
        let (offset, scale) = match (value.class_name(), is_index) {
            ("double" | "single", true) => (1.0, 1.0),
            (_, true) => (0.0, 1.0),
            ("uint8", _) => (0.0, top / 255.0),
            ("uint16", _) => (0.0, top / 65535.0),
            ("double" | "single" | "logical", _) => (0.0, top),
            _ => return None,
        };
        Some(
            value
                .to_doubles()?
                .into_iter()
                .map(move |level| ((level - offset) * scale).round().min(top) as u16),
        )
    };
    let top = 2f64.powi(bits.into()) - 1.0;
    let mut planes: Vec<u16> = levels(pixels, is_indexed, top).into_iter().flatten().collect();
    planes.extend(alpha.iter().flat_map(|alpha| levels(alpha, false, top)).flatten());
    let (channels, area) = (colours + usize::from(alpha.is_some()), height * width);
    let is_map = map.dims()[0] <= 256 && map.dims()[1..] == [3] && colours == 1;
    if area == 0 || planes.len() != area * channels || ![1, 3].contains(&colours) || (is_indexed && !is_map) {
        let message = "An image has 1 or 3 planes of logical, uint8, uint16, single or double, and a map up to 256 rows.";
        return Err(Failure::new("MATLAB:imagesci:imwrite:wrongDimensions", message));
    }
    let at = |position: usize| {
        position % channels * area + position / channels % width * height + position / channels / width
    };
    let entries: Vec<u16> = levels(map, false, 255.0).into_iter().flatten().collect();
    let palette: Vec<u8> = (0..entries.len())
        .map(|position| entries[position % 3 * map.dims()[0] + position / 3] as u8)
        .collect();
    let highest = if is_indexed { map.dims()[0] as u16 - 1 } else { u16::MAX };
    let samples = (0..planes.len()).map(|position| planes[at(position)].min(highest)).collect();
    Ok(Raster { height, width, channels, bits, samples, palette })
}
