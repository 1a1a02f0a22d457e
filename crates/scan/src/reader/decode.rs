//! From a file to upright pixels, few enough to work on.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage,
    metadata::Orientation,
};
use jpeg_decoder::{CodingProcess, PixelFormat};

use super::shrink::{Shrinker, shrink};
use crate::{MOST_BYTES, MOST_MEGAPIXELS, MOST_MEGAPIXELS_AT_ONCE, Refusal};

/// More would cost time and show nothing new: a cell is read at 56 pixels.
const WORKING_PIXELS: f32 = 3.3e6;
/// A larger JPEG file is shrunk as it is unpacked, by a decoder that is slower on small ones.
const LARGE_JPEG: u64 = 26_000_000;

pub fn decode(file: &[u8]) -> Result<RgbImage, Refusal> {
    if file.len() as u64 > MOST_BYTES {
        return Err(Refusal::TooManyBytes);
    }
    let format = image::guess_format(file).ok();
    let format = (format.filter(ImageFormat::reading_enabled)).ok_or(Refusal::UnknownFormat)?;
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Refusal::TooManyPixels);
    } else if pixels == 0 || (format == ImageFormat::Jpeg && !reaches_its_end(file)) {
        return Err(Refusal::Broken);
    }
    let factor = (pixels as f32 / WORKING_PIXELS).sqrt().ceil() as u32;
    let small = [width, height].map(|side| side.div_ceil(factor));
    let orientation = match format {
        ImageFormat::Png => png_orientation(file),
        _ => decoder.orientation().ok(),
    };
    let piecemeal = match format {
        ImageFormat::Png => png_by_rows(file, factor).or(Err(Refusal::Broken))?,
        ImageFormat::Jpeg if pixels > LARGE_JPEG => {
            scaled_jpeg(file, small).or(Err(Refusal::Broken))?
        }
        _ => None,
    };
    let mut image = match piecemeal {
        Some(image) => image,
        None if pixels > MOST_MEGAPIXELS_AT_ONCE * 1_000_000 => {
            return Err(Refusal::TooManyPixelsAtOnce);
        }
        None => opaque(
            DynamicImage::from_decoder(decoder).map_err(refusal)?,
            factor,
        ),
    };
    if image.width() > small[0] {
        image = shrink(&image, small[0], small[1]);
    }
    let mut upright = DynamicImage::from(image);
    upright.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(upright.into_rgb8())
}

/// `None` if it is interlaced, and so has no row ready before the end.
fn png_by_rows(file: &[u8], factor: u32) -> Result<Option<RgbImage>, png::DecodingError> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    if reader.info().interlaced {
        return Ok(None);
    }
    let mut shrinker = Shrinker::new(reader.info().size(), factor);
    while let Some(row) = reader.next_row()? {
        shrinker.add(row.data());
    }
    Ok(Some(shrinker.image))
}

fn png_orientation(file: &[u8]) -> Option<Orientation> {
    let tags = exif::Reader::new().read_from_container(&mut Cursor::new(file));
    let tags = tags.ok()?;
    let tag = tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?;
    Orientation::from_exif(tag.value.get_uint(0)?.try_into().ok()?)
}

/// At a half, a quarter or an eighth. `None` if it is progressive, which takes the memory anyway.
fn scaled_jpeg(file: &[u8], least: [u32; 2]) -> Result<Option<RgbImage>, jpeg_decoder::Error> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info()?;
    let Some(info) = decoder.info().filter(|info| {
        info.coding_process == CodingProcess::DctSequential
            && matches!(info.pixel_format, PixelFormat::L8 | PixelFormat::RGB24)
    }) else {
        return Ok(None);
    };
    let (width, height) = decoder.scale(least[0] as u16, least[1] as u16)?;
    let mut bytes = decoder.decode()?;
    if info.pixel_format == PixelFormat::L8 {
        bytes = bytes.iter().flat_map(|&grey| [grey; 3]).collect();
    }
    Ok(RgbImage::from_raw(width.into(), height.into(), bytes))
}

/// One that is transparent is shrunk on the way, so that it is never held twice.
fn opaque(image: DynamicImage, factor: u32) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    let mut shrinker = Shrinker::new(image.dimensions(), factor);
    (image.chunks(4 * image.width() as usize)).for_each(|row| shrinker.add(row));
    shrinker.image
}

fn refusal(error: ImageError) -> Refusal {
    match error {
        ImageError::Limits(_) => Refusal::TooManyPixels,
        _ => Refusal::Broken,
    }
}

/// The JPEG decoder fills in what is missing without a word, which could lose digits. A thumbnail
/// has an end marker of its own, so the segments before the first scan are stepped over.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    const SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let mut rest = &jpeg[2..];
    while let [0xff, kind, high, low, ..] = *rest
        && ![SCAN, 0xff].contains(&kind)
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == END)
}
