//! From a raster to a file.

use std::io::{Seek, Write};

use image::ExtendedColorType;
use image::codecs::bmp::BmpEncoder;
use image::codecs::jpeg::JpegEncoder;
use tiff::encoder::{TiffEncoder, colortype};

use super::{Coded, Raster, decode};

pub struct Settings {
    pub quality: u8,
    /// In seconds.
    pub delay: f64,
    pub loops: Option<f64>,
    /// The file whose images come first.
    pub earlier: Option<String>,
}

pub fn write(file: &mut (impl Write + Seek), format: &str, raster: Raster, settings: &Settings) -> Coded<()> {
    let earlier = settings.earlier.as_ref().map(std::fs::read).transpose()?;
    match format {
        "png" => png(file, &raster),
        "gif" => gif(file, raster, settings, earlier),
        "tif" | "tiff" => {
            let earlier = earlier.map(|bytes| decode::pages(&bytes, usize::MAX)).transpose()?;
            tiff(file, earlier.into_iter().flat_map(|(_, rasters)| rasters).chain([raster]))
        }
        "jpg" | "jpeg" => {
            let raster = raster.true_colour().with_bits(8);
            let mut encoder = JpegEncoder::new_with_quality(file, settings.quality.clamp(1, 100));
            Ok(encoder.encode(
                &raster.bytes(),
                raster.width as u32,
                raster.height as u32,
                raster.colour_type()?,
            )?)
        }
        "bmp" => {
            let raster = raster.with_bits(8);
            let palette = Some(raster.palette.as_chunks().0).filter(|palette| !palette.is_empty());
            let (width, height) = (raster.width as u32, raster.height as u32);
            Ok(BmpEncoder::new(file).encode_with_palette(
                &raster.bytes(),
                width,
                height,
                raster.colour_type()?,
                palette,
            )?)
        }
        "pbm" | "pgm" | "ppm" | "pnm" => pnm(file, &raster.true_colour()),
        _ => Err("its format must be png, jpg, tif, gif, bmp, pbm, pgm or ppm".into()),
    }
}

impl Raster {
    fn true_colour(self) -> Raster {
        if self.palette.is_empty() {
            return self;
        }
        let colours = self.samples.iter().flat_map(|&index| &self.palette[3 * usize::from(index)..][..3]);
        Raster {
            channels: 3,
            samples: colours.map(|&level| level.into()).collect(),
            palette: Vec::new(),
            ..self
        }
    }

    fn with_bits(self, bits: u8) -> Raster {
        let [from, to] = [self.bits, bits].map(|bits| (1u32 << bits) - 1);
        let samples =
            self.samples.iter().map(|&sample| ((u32::from(sample) * to + from / 2) / from) as u16).collect();
        Raster { bits, samples, ..self }
    }

    /// High bits first, and each row starts with a new byte.
    fn bytes(&self) -> Vec<u8> {
        let packed = |eight: &[u16]| {
            eight.iter().zip((0..8).rev()).map(|(&bit, place)| (bit as u8) << place).sum::<u8>()
        };
        match self.bits {
            1 => self.samples.chunks(self.width).flat_map(|row| row.chunks(8).map(packed)).collect(),
            8 => self.samples.iter().map(|&sample| sample as u8).collect(),
            _ => self.samples.iter().flat_map(|sample| sample.to_be_bytes()).collect(),
        }
    }

    fn colour_type(&self) -> Coded<ExtendedColorType> {
        match self.channels {
            1 => Ok(ExtendedColorType::L8),
            3 => Ok(ExtendedColorType::Rgb8),
            _ => Err("only PNG takes an alpha channel".into()),
        }
    }
}

fn png(file: &mut impl Write, raster: &Raster) -> Coded<()> {
    use png::ColorType::*;
    let mut encoder = png::Encoder::new(file, raster.width.try_into()?, raster.height.try_into()?);
    encoder.set_depth(png::BitDepth::from_u8(raster.bits).expect("PNG has each depth of a raster"));
    if raster.palette.is_empty() {
        encoder.set_color([Grayscale, GrayscaleAlpha, Rgb, Rgba][raster.channels - 1]);
    } else {
        encoder.set_color(Indexed);
        encoder.set_palette(&raster.palette[..]);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&raster.bytes())?;
    Ok(writer.finish()?)
}

fn pnm(file: &mut impl Write, raster: &Raster) -> Coded<()> {
    raster.colour_type()?;
    let Raster { width, height, bits, .. } = raster;
    if *bits == 1 {
        // Here 1 is black.
        write!(file, "P4\n{width} {height}\n")?;
        return Ok(file.write_all(&raster.bytes().iter().map(|byte| !byte).collect::<Vec<_>>())?);
    }
    write!(
        file,
        "P{}\n{width} {height}\n{}\n",
        if raster.channels == 1 { 5 } else { 6 },
        (1u32 << bits) - 1
    )?;
    Ok(file.write_all(&raster.bytes())?)
}

fn gif(file: &mut impl Write, raster: Raster, settings: &Settings, earlier: Option<Vec<u8>>) -> Coded<()> {
    const TRAILER: &[u8] = b";";
    if raster.channels != 1 {
        return Err("a GIF image must be grey or have a map; rgb2ind makes one".into());
    }
    let raster = raster.with_bits(8);
    let (width, height) = (raster.width.try_into()?, raster.height.try_into()?);
    let palette = if raster.palette.is_empty() {
        (0..=255).flat_map(|level| [level; 3]).collect()
    } else {
        raster.palette.clone()
    };
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette)?;
    if let Some(loops) = settings.loops {
        encoder.set_repeat(if loops > 65535.0 {
            gif::Repeat::Infinite
        } else {
            gif::Repeat::Finite(loops as u16)
        })?;
    }
    let start = encoder.get_ref().len();
    let frame = gif::Frame::from_palette_pixels(width, height, raster.bytes(), palette, None);
    encoder.write_frame(&gif::Frame { delay: (100.0 * settings.delay).round() as u16, ..frame })?;
    let bytes = encoder.into_inner()?;
    let opening = match &earlier {
        Some(earlier) => earlier
            .strip_suffix(TRAILER)
            .filter(|_| earlier.starts_with(b"GIF"))
            .ok_or("it is no GIF file")?,
        None => &bytes[..start],
    };
    Ok(file.write_all(&[opening, &bytes[start..]].concat())?)
}

fn tiff(file: &mut (impl Write + Seek), rasters: impl Iterator<Item = Raster>) -> Coded<()> {
    let mut encoder = TiffEncoder::new(file)?;
    for raster in rasters {
        let bits = raster.bits.max(8);
        let raster = raster.true_colour().with_bits(bits);
        let (width, height) = (raster.width.try_into()?, raster.height.try_into()?);
        match (raster.colour_type()?, bits) {
            (ExtendedColorType::L8, 8) => {
                encoder.write_image::<colortype::Gray8>(width, height, &raster.bytes())?
            }
            (ExtendedColorType::L8, _) => {
                encoder.write_image::<colortype::Gray16>(width, height, &raster.samples)?
            }
            (_, 8) => encoder.write_image::<colortype::RGB8>(width, height, &raster.bytes())?,
            _ => encoder.write_image::<colortype::RGB16>(width, height, &raster.samples)?,
        }
    }
    Ok(())
}
