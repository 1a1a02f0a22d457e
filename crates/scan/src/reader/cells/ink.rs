//! The colour, weight and size of what is written in a cell.

use crate::reader::{
    colours::{Colour, brightness, distance},
    flat::{CELL, Flat},
    numbers::{mean, quantile},
};

/// Keeps clear of the grid's lines, and of a frame round the selected cell.
const INSET: usize = 9;
const SIDE: usize = CELL - 2 * INSET;

pub struct Ink {
    pub paper: [f32; 3],
    /// Zero for black, grey or white ink. It depends little on blur, light or the paper's tint.
    pub hue: [f32; 3],
    /// The colour in the middle of the strokes, less its grey.
    cast: [f32; 3],
    pub contrast: f32,
    /// Logarithms: of how near to black or white the strokes come, and of their width.
    pub depth: f32,
    pub width: f32,
    /// The pixels of the tallest unbroken mark.
    pub height: f32,
    pub is_centred: bool,
}

impl Ink {
    /// `has_sum` leaves out the corner in which a cage's sum stands.
    pub fn of(flat: &Flat, cell: usize, has_sum: bool) -> Self {
        let pixel = |at: usize| match [at % SIDE, at / SIDE].map(|at| (INSET + at) as isize) {
            [..26, ..20] if has_sum => flat.grounds[cell],
            [x, y] => flat.colour(cell, x, y),
        };
        let pixels: Vec<Colour> = (0..SIDE * SIDE).map(pixel).collect();
        let (is_light, channels) = (flat.contrasts[cell] > 0.0, [0, 1, 2]);
        let (bare, full) = if is_light { (0.25, 255.0) } else { (0.75, 0.0) };
        let paper =
            channels.map(|channel| quantile(pixels.iter().map(|pixel| pixel[channel]), bare));
        // How far each channel has gone from the paper towards plain black or white.
        let cover = |pixel: &[f32; 3]| {
            channels.map(|channel| {
                let room = (full - paper[channel]).abs().max(60.0);
                (pixel[channel] - paper[channel]) / if is_light { room } else { -room }
            })
        };
        let covers: Vec<[f32; 3]> = pixels.iter().map(cover).collect();
        let depths: Vec<f32> = covers
            .iter()
            .map(|&cover| brightness(cover).max(0.0))
            .collect();
        let deepest = quantile(depths.iter().copied(), 0.98).max(0.01);

        let strokes = |share: f32| {
            (0..depths.len()).filter({
                let depths = &depths;
                move |&at| depths[at] > share * deepest
            })
        };
        let cover = channels.map(|channel| mean(strokes(0.4).map(|at| covers[at][channel])));
        let core = channels.map(|channel| mean(strokes(0.85).map(|at| pixels[at][channel])));
        let solid: Vec<f32> = depths
            .iter()
            .map(|depth| (2.0 * depth / deepest - 0.5).clamp(0.0, 1.0))
            .collect();
        let middle = SIDE as f32 / 2.0;
        let off_middle = |along: fn(usize) -> usize| {
            (mean(strokes(0.5).map(|at| along(at) as f32)) - middle).abs() / CELL as f32
        };
        Self {
            paper,
            hue: cover.map(|channel| channel / mean(cover).max(0.01) - 1.0),
            cast: core.map(|channel| channel - mean(core)),
            contrast: flat.contrasts[cell].abs(),
            depth: deepest.ln(),
            width: stroke_width(&solid).ln(),
            height: height(&solid),
            is_centred: off_middle(|at| at % SIDE).max(off_middle(|at| at / SIDE)) < 0.17,
        }
    }

    pub fn is_red(&self) -> bool {
        self.cast[0] > 20.0 && self.cast[1].max(self.cast[2]) < 0.0
    }

    pub fn vividness(&self) -> f32 {
        let contrast = self.contrast.max(1.0);
        distance(self.hue, [0.0; 3]).min(1.5 * distance(self.cast, [0.0; 3]) / contrast)
    }

    /// How unlike two inks are in colour. Tinted paper shifts the hue of solid ink on a screen,
    /// and the cast of blurred ink in a photo, so the lesser difference counts.
    pub fn unlike(&self, other: &Self) -> f32 {
        let contrast = self.contrast.min(other.contrast).max(1.0);
        distance(self.hue, other.hue).min(1.5 * distance(self.cast, other.cast) / contrast)
    }
}

/// Area over outline.
fn stroke_width(solid: &[f32]) -> f32 {
    let edge = |at: usize| {
        let (across, down) = (solid[at + 1] - solid[at], solid[at + SIDE] - solid[at]);
        (across * across + down * down).sqrt()
    };
    let outline = mean(
        (0..SIDE * (SIDE - 1))
            .filter(|at| at % SIDE < SIDE - 1)
            .map(edge),
    );
    (mean(solid.iter().copied()) + 1e-4) / (outline + 1e-4)
}

fn height(solid: &[f32]) -> f32 {
    let inked: Vec<bool> = solid
        .chunks(SIDE)
        .map(|row| row.iter().any(|&ink| ink > 0.3))
        .collect();
    inked
        .split(|&inked| !inked)
        .map(<[bool]>::len)
        .max()
        .unwrap_or(0) as f32
}
