//! Brightness, and ink that differs from its paper in colour alone.

use image::RgbImage;

use super::numbers::{best, quantile};

pub type Colour = [f32; 3];

/// The least distance of such ink from its paper, and the most of that which is brightness.
const VIVID: f32 = 100.0;
const BRIGHTER: f32 = 0.22;
/// On lighter paper, such a stroke is a highlighter's.
const DARK_PAPER: f32 = 150.0;

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.55 * green + 0.15 * blue
}

pub fn distance(one: Colour, other: Colour) -> f32 {
    let squares = one
        .iter()
        .zip(other)
        .map(|(one, other)| (one - other).powi(2));
    squares.sum::<f32>().sqrt()
}

pub fn median(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| quantile(colours.iter().map(|colour| colour[channel]), 0.5))
}

/// How much brighter a colour is than its ground, and how far it differs besides.
pub fn contrast(colour: Colour, ground: Colour) -> [f32; 2] {
    let brighter = brightness(colour) - brightness(ground);
    [brighter, distance(colour, ground.map(|it| it + brighter))]
}

/// Blue on olive is plain to the eye, but the network sees only brightness. This lightens such ink
/// in the cell of that corner and side.
pub fn bring_out(image: &mut RgbImage, [left, top]: [u32; 2], side: u32) {
    let within = |inset| {
        let span = inset..side - inset;
        (span.clone()).flat_map(move |y| span.clone().map(move |x| (left + x, top + y)))
    };
    // Clear of the rim of a round highlight.
    let middle = Vec::from_iter(within(side / 4).map(|at| image[at].0.map(f32::from)));
    let paper = median(&middle);
    let ink = best(middle, |&pixel| distance(pixel, paper)).unwrap_or(paper);
    let contrast = distance(ink, paper);
    let is_hidden = (brightness(ink) - brightness(paper)).abs() < BRIGHTER * contrast;
    if !(is_hidden && contrast > VIVID && brightness(paper) < DARK_PAPER) {
        return;
    }
    for at in within(side / 12) {
        let cover = (contrast - distance(image[at].0.map(f32::from), ink)).max(0.0);
        image[at].0 = image[at]
            .0
            .map(|channel| channel.saturating_add((cover / 2.0) as u8));
    }
}
