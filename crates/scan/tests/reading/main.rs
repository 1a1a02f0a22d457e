//! Pictures in, sheets out. Each test draws its own.

mod drawing;
mod files;
mod finding;
mod looks;
mod variants;

use gridproof_core::{board::Sheet, examples, verdict::Status};
use gridproof_scan::{Picture, Refusal, Request};
use image::{ImageFormat, RgbImage};

fn game() -> Sheet {
    drawing::half_played(
        examples::with_status(Status::Unique),
        "r5c5".parse().unwrap(),
    )
}

fn picture(image: &RgbImage) -> Picture {
    Picture::decode(&drawing::encode(image, ImageFormat::Png)).unwrap()
}

fn read(image: &RgbImage) -> Result<Sheet, Refusal> {
    picture(image)
        .read(&Request::default())
        .map(|reading| reading.sheet)
}
