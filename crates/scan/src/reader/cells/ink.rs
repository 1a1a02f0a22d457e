//! The colour, weight and size of what is written in a cell.

use crate::reader::{
    colours::{Colour, brightness},
    flat::{CELL, Flat},
    numbers::{mean, quantile},
};

/// Keeps clear of the grid's lines, and of a frame round the selected cell.
const INSET: usize = 9;
const SIDE: usize = CELL - 2 * INSET;

/// The part of a cell that is looked at.
#[derive(Clone, Copy)]
pub enum Window {
    Whole,
    /// Less the corner in which a cage's sum stands.
    BesideSum,
    /// Less that corner at its largest, and where a cage's outline runs.
    WithinCage,
}

impl Window {
    fn shows(self, x: isize, y: isize) -> bool {
        match self {
            Self::Whole => true,
            Self::BesideSum => x >= 26 || y >= 20,
            Self::WithinCage => (12..44).contains(&x) && (22..44).contains(&y),
        }
    }
}

pub struct Ink {
    pub paper: Colour,
    /// The colour in the middle of the strokes.
    pub core: Colour,
    /// How far each channel of the strokes has gone from the paper towards black or white, of 255.
    pub cover: Colour,
    /// Zero for black, grey or white ink. It depends little on blur, light or the paper's tint.
    pub hue: [f32; 3],
    pub contrast: f32,
    /// Logarithms: of how near to black or white the strokes come, of their width and of their area.
    pub depth: f32,
    pub width: f32,
    pub area: f32,
    /// The pixels of the tallest unbroken mark.
    pub height: f32,
    pub slant: f32,
    /// How far it spreads across, for how far down.
    pub breadth: f32,
    pub is_centred: bool,
}

impl Ink {
    pub fn of(flat: &Flat, cell: usize, window: Window) -> Self {
        let pixel = |at: usize| match [at % SIDE, at / SIDE].map(|at| (INSET + at) as isize) {
            [x, y] if window.shows(x, y) => flat.colour(cell, x, y),
            _ => flat.grounds[cell],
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
        let place = |at: usize| [at % SIDE, at / SIDE].map(|at| at as f32 - SIDE as f32 / 2.0);
        let [x, y] = [0, 1].map(|way| mean(strokes(0.5).map(|at| place(at)[way])));
        let lean = mean(strokes(0.5).map(|at| (place(at)[0] - x) * (place(at)[1] - y)));
        let spread =
            |way: usize| mean(strokes(0.5).map(|at| (place(at)[way] - [x, y][way]).powi(2)));
        Self {
            paper,
            core,
            cover: cover.map(|channel| 255.0 * channel),
            hue: cover.map(|channel| channel / mean(cover).max(0.01) - 1.0),
            contrast: flat.contrasts[cell].abs(),
            depth: deepest.ln(),
            width: stroke_width(&solid).ln(),
            area: (mean(solid.iter().copied()) + 1e-3).ln(),
            height: height(&solid),
            slant: lean / (spread(1) + 1.0),
            breadth: (spread(0) / (spread(1) + 1.0)).sqrt(),
            is_centred: x.abs().max(y.abs()) < 0.17 * CELL as f32,
        }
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
