//! From a file's bytes to rasters. The `image` crate would apply palettes and give only the first page, so PNG,
//! GIF and TIFF go to the crates beneath it.

use std::io::Cursor;

use image::codecs::bmp::BmpDecoder;
use image::{DynamicImage, ImageDecoder, ImageFormat};
use tiff::decoder::DecodingResult;
use tiff::tags::Tag;

use super::{Coded, Raster};

/// A header that claims more is taken for damage.
const MOST_BYTES: usize = 1 << 31;

pub fn pages(bytes: &[u8], last: usize) -> Coded<(&'static str, Vec<Raster>)> {
    Ok(match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => ("png", vec![png(bytes)?]),
        Ok(ImageFormat::Gif) => ("gif", gif(bytes, last)?),
        Ok(ImageFormat::Tiff) => ("tif", tiff(bytes, last)?),
        Ok(ImageFormat::Bmp) => ("bmp", vec![bmp(bytes)?]),
        Ok(ImageFormat::Jpeg) => ("jpg", vec![of_image(image::load_from_memory(bytes)?)]),
        Ok(ImageFormat::Pnm) => ("pnm", vec![pnm(bytes)?]),
        _ => return Err("it is no PNG, JPEG, TIFF, GIF, BMP or PNM image".into()),
    })
}

fn raster((width, height): (u32, u32), channels: usize, bits: u8, samples: Vec<u16>) -> Raster {
    Raster { height: height as usize, width: width as usize, channels, bits, samples, palette: Vec::new() }
}

fn buffer(length: Option<usize>) -> Coded<Vec<u8>> {
    Ok(vec![0; length.filter(|&length| length <= MOST_BYTES).ok_or("it is too large")?])
}

fn widened(bytes: &[u8]) -> Vec<u16> {
    bytes.iter().map(|&byte| byte.into()).collect()
}

/// Samples of up to 8 bits, of which each row starts with a new byte.
fn unpacked(bytes: &[u8], per_row: usize, bits: usize) -> Vec<u16> {
    let sample = |row: &[u8], at: usize| {
        u16::from(row[at * bits / 8]) >> (8 - bits - at * bits % 8) & ((1 << bits) - 1)
    };
    bytes
        .chunks_exact((per_row * bits).div_ceil(8).max(1))
        .flat_map(|row| (0..per_row).map(move |at| sample(row, at)))
        .collect()
}

fn of_image(image: DynamicImage) -> Raster {
    let (size, channels) = ((image.width(), image.height()), image.color().channel_count().into());
    match image.as_flat_samples_u16() {
        Some(deep) => raster(size, channels, 16, deep.samples.into()),
        None => raster(size, channels, 8, widened(image.as_bytes())),
    }
}

fn pnm(bytes: &[u8]) -> Coded<Raster> {
    let raster = of_image(image::load_from_memory(bytes)?);
    Ok(if matches!(bytes[1], b'1' | b'4') { Raster { bits: 1, ..raster } } else { raster })
}

fn bmp(bytes: &[u8]) -> Coded<Raster> {
    const BITS_AT: usize = 28;
    let mut decoder = BmpDecoder::new(Cursor::new(bytes))?;
    let Some(mut palette) = decoder.get_palette().map(<[[u8; 3]]>::concat) else {
        return Ok(of_image(image::load_from_memory(bytes)?));
    };
    let bits = bytes.get(BITS_AT).copied().filter(|bits| (1..8).contains(bits)).unwrap_or(8);
    palette.truncate(3 << bits);
    decoder.set_indexed_color(true);
    let (size, mut indices) = (decoder.dimensions(), buffer(decoder.total_bytes().try_into().ok())?);
    decoder.read_image(&mut indices)?;
    Ok(Raster { palette, ..raster(size, 1, if bits == 1 { 1 } else { 8 }, widened(&indices)) })
}

fn png(bytes: &[u8]) -> Coded<Raster> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let mut data = buffer(reader.output_buffer_size())?;
    let frame = reader.next_frame(&mut data)?;
    let (size, channels) = ((frame.width, frame.height), frame.color_type.samples());
    let bits = frame.bit_depth as u8;
    if bits == 16 {
        return Ok(raster(
            size,
            channels,
            16,
            data.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect(),
        ));
    }
    let samples = unpacked(&data, frame.width as usize * channels, bits.into());
    Ok(match (frame.color_type, &reader.info().palette) {
        (png::ColorType::Indexed, Some(palette)) => {
            Raster { palette: palette.to_vec(), ..raster(size, 1, 8, samples) }
        }
        _ if bits == 1 => raster(size, 1, 1, samples),
        _ => raster(
            size,
            channels,
            8,
            samples.iter().map(|sample| sample * (255 / ((1 << bits) - 1))).collect(),
        ),
    })
}

/// A frame that covers part of the screen is laid over the one before.
fn gif(bytes: &[u8], last: usize) -> Coded<Vec<Raster>> {
    let mut decoder = gif::DecodeOptions::new();
    decoder.check_frame_consistency(true);
    let mut decoder = decoder.read_info(bytes)?;
    let (size, global) =
        ((decoder.width().into(), decoder.height().into()), decoder.global_palette().map(Vec::from));
    let (width, mut screen) = (size.0 as usize, buffer((size.0 as usize).checked_mul(size.1 as usize))?);
    let mut rasters = Vec::new();
    while rasters.len() < last
        && let Some(frame) = decoder.read_next_frame()?
    {
        for (row, y) in frame.buffer.chunks(usize::from(frame.width).max(1)).zip(usize::from(frame.top)..) {
            let pixels = screen[y * width + usize::from(frame.left)..].iter_mut().zip(row);
            pixels
                .filter(|(_, index)| rasters.is_empty() || Some(**index) != frame.transparent)
                .for_each(|(pixel, &index)| *pixel = index);
        }
        let palette = frame.palette.clone().or(global.clone()).unwrap_or_default();
        rasters.push(Raster { palette, ..raster(size, 1, 8, widened(&screen)) });
    }
    Ok(rasters)
}

fn tiff(bytes: &[u8], last: usize) -> Coded<Vec<Raster>> {
    let mut decoder = tiff::decoder::Decoder::new(Cursor::new(bytes))?;
    let mut rasters = Vec::new();
    loop {
        use tiff::ColorType::{Gray, GrayA, RGB, RGBA};
        let (size, colour) = (decoder.dimensions()?, decoder.colortype()?);
        let (channels, is_planar) =
            (colour.num_samples().into(), decoder.find_tag_unsigned(Tag::PlanarConfiguration)? == Some(2u16));
        let (bits, samples) = match (colour, decoder.read_image()?) {
            _ if is_planar && channels > 1 => {
                return Err("a TIFF image with separate planes is not supported".into());
            }
            (Gray(1), DecodingResult::U8(data)) => (1, unpacked(&data, size.0 as usize, 1)),
            (Gray(8) | GrayA(8) | RGB(8) | RGBA(8), DecodingResult::U8(data)) => (8, widened(&data)),
            (Gray(16) | GrayA(16) | RGB(16) | RGBA(16), DecodingResult::U16(data)) => (16, data),
            _ => return Err(format!("a TIFF image of the kind {colour:?} is not supported").into()),
        };
        rasters.push(raster(size, channels, bits, samples));
        if rasters.len() >= last || !decoder.more_images() {
            return Ok(rasters);
        }
        decoder.next_image()?;
    }
}
