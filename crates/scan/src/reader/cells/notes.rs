//! Tells small digits from large pencil marks, which takes a look at the whole grid.

use super::{Output, ink::Ink};
use crate::reader::numbers::quantile;

/// The heights, as shares of the usual digit's, that part marks from digits.
const TALLEST_MARK: f32 = 0.58;
const SHORTEST_DIGIT: f32 = 0.65;
/// Handwriting that is broader than this may be a list of candidates, unless it is tall.
const BROADEST_DIGIT: f32 = 1.0;
/// How far being too short moves the odds of a digit. Being tall enough tells less.
const SWAY: f32 = 100.0;
/// The most that the odds of no digit may be where something like one is written.
const WARY: f32 = 9.0;

pub fn weigh_by_height(outputs: &mut [Output], inks: &[Ink]) {
    let digits = || (0..inks.len()).filter(|&cell| outputs[cell].has_digit());
    let height = quantile(digits().map(|cell| inks[cell].height), 0.4);
    let contrast = quantile(digits().map(|cell| inks[cell].contrast), 0.4);
    for (output, ink) in outputs.iter_mut().zip(inks) {
        let some_digit: f32 = output.chances[1..].iter().sum();
        let is_like_a_digit =
            ink.height > SHORTEST_DIGIT * height && ink.is_centred && ink.contrast > 0.6 * contrast;
        // Print keeps to its size and place. A pen's stroke may be small, or fade and break.
        let none = &mut output.chances[0];
        match output.handwritten > 0.0 {
            false if ink.height < TALLEST_MARK * height => *none *= SWAY,
            true if ink.breadth > BROADEST_DIGIT && ink.height < 0.9 * height => {}
            true if is_like_a_digit && some_digit > 1e-4 => {
                *none = (*none / SWAY.sqrt()).min(WARY * some_digit)
            }
            _ => {}
        }
        let sum: f32 = output.chances.iter().sum();
        output.chances = output.chances.map(|chance| chance / sum);
    }
}
