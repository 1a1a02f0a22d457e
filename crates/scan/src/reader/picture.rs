//! A decoded picture, upright and small enough to work on.

use image::{GrayImage, ImageBuffer, Pixel, Rgb, RgbImage, imageops};

use super::{decode::decode, quad::Point, shrink::shrink};
use crate::Refusal;

pub struct Picture {
    /// Each is half as wide as the one before. Points are in the pixels of the first.
    levels: Vec<(RgbImage, GrayImage)>,
}

impl Picture {
    /// Decodes a JPEG, PNG, WebP or GIF file. Its size is checked before any pixel is unpacked.
    pub fn decode(file: &[u8]) -> Result<Self, Refusal> {
        decode(file).map(Self::new)
    }

    pub fn new(pixels: RgbImage) -> Self {
        let halves = std::iter::successors(Some(pixels), |level| {
            let (width, height) = (level.width() / 2, level.height() / 2);
            (width.min(height) >= 128).then(|| shrink(level, width, height))
        });
        let levels = halves.map(|colour| {
            let grey = imageops::grayscale(&colour);
            (colour, grey)
        });
        Self {
            levels: levels.collect(),
        }
    }

    pub(crate) fn width(&self) -> f32 {
        self.levels[0].0.width() as f32
    }

    pub(crate) fn height(&self) -> f32 {
        self.levels[0].0.height() as f32
    }

    pub(crate) fn contains(&self, point: Point, slack: f32) -> bool {
        let is_within = |at: f32, side: f32| (-slack..=side + slack).contains(&at);
        is_within(point.x, self.width()) && is_within(point.y, self.height())
    }

    /// The whole picture in grey, in at most so many pixels.
    pub(crate) fn grey(&self, pixels: f32) -> GrayImage {
        self.shrunk(&self.levels[0].1, pixels)
    }

    /// The whole picture, in at most so many pixels.
    pub(crate) fn colour(&self, pixels: f32) -> RgbImage {
        let halving = (self.width() * self.height() / pixels).sqrt() * 0.8;
        self.shrunk(&self.level(halving).0, pixels)
    }

    /// The brightness at any point, for samples that are `step` apart.
    pub(crate) fn grey_sampler(&self, step: f32) -> impl Fn(Point) -> f32 {
        let sample = self.sampler(&self.level(step).1);
        move |point| sample(point).0[0].into()
    }

    /// The colour at any point, for samples that are `step` apart.
    pub(crate) fn colour_sampler(&self, step: f32) -> impl Fn(Point) -> Rgb<u8> {
        self.sampler(&self.level(step).0)
    }

    /// The finest level in which such samples cannot step over a thin line.
    fn level(&self, step: f32) -> &(RgbImage, GrayImage) {
        let halvings = (step / 1.6).log2().ceil() as usize;
        &self.levels[halvings.min(self.levels.len() - 1)]
    }

    fn sampler<P: Pixel<Subpixel = u8>>(
        &self,
        level: &ImageBuffer<P, Vec<u8>>,
    ) -> impl Fn(Point) -> P {
        let (width, height) = (level.width() as f32, level.height() as f32);
        let (across, down) = (width / self.width(), height / self.height());
        move |point| {
            let x = (point.x * across - 0.5).clamp(0.0, width - 1.0);
            let y = (point.y * down - 0.5).clamp(0.0, height - 1.0);
            imageops::interpolate_bilinear(level, x, y).unwrap_or_else(|| level[(0, 0)])
        }
    }

    fn shrunk<P: Pixel<Subpixel = u8> + 'static>(
        &self,
        level: &ImageBuffer<P, Vec<u8>>,
        pixels: f32,
    ) -> ImageBuffer<P, Vec<u8>> {
        let scale = (pixels / (self.width() * self.height())).sqrt();
        if scale >= 1.0 {
            return level.clone();
        }
        let [width, height] = [self.width(), self.height()].map(|side| (side * scale).ceil());
        imageops::thumbnail(level, width as u32, height as u32)
    }
}
