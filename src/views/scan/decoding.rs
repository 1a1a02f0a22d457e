//! The browser's own decoder, for formats that the reader lacks, such as HEIC.

use gridproof_scan::{MOST_MEGAPIXELS, Refusal};
use web_sys::Blob;

use crate::dialogs::png;

/// The reader works on no more.
const PIXELS: f64 = 3.3e6;

pub async fn as_png(file: &Blob) -> Result<Blob, Refusal> {
    let image = png::load(file).await.or(Err(Refusal::UnknownFormat))?;
    let pixels = f64::from(image.natural_width()) * f64::from(image.natural_height());
    if pixels > MOST_MEGAPIXELS as f64 * 1e6 {
        return Err(Refusal::TooManyPixels);
    }
    let png = png::from_image(&image, (PIXELS / pixels).sqrt().min(1.0)).await;
    png.or(Err(Refusal::Broken))
}
