//! Tells the player's digits from the clues: by the hand on paper, and by their looks in print.

use super::{
    Output, grounds,
    ink::Ink,
    roles::{self, Setting},
};
use crate::reader::{colours::distance, flat::Flat, network, numbers::mean};

/// Inks that differ by so much are of two pens, or of a pen and print.
const HUE_STEP: f32 = 0.16;
const WEIGHT_STEP: f32 = 0.17;

/// For each cell, the chance that its digit is the player's.
pub fn chances(flat: &Flat, outputs: &[Output], inks: &[Ink], setting: Setting) -> Vec<f32> {
    let filled = Vec::from_iter((0..outputs.len()).filter(|&cell| outputs[cell].has_digit()));
    let by_hand = (0..outputs.len()).map(|cell| handwritten(cell, &filled, outputs, inks));
    let by_hand = Vec::from_iter(by_hand);
    let (written, printed): (Vec<usize>, Vec<usize>) =
        filled.iter().partition(|&&cell| by_hand[cell] >= 0.5);
    let digits = Vec::from_iter(outputs.iter().map(|it| it.likeliest().unwrap_or(0)));
    let by_looks = roles::chances(&roles::looks(flat, setting), &digits);
    let typed = printed.iter().filter(|&&cell| by_looks[cell] > 0.9).count();
    // Some apps imitate a hand, well enough at times.
    let is_imitated =
        2 * typed > written.len() && mean(written.iter().map(|&it| by_looks[it])) > 0.5;
    let trust = match flat.is_screenshot || typed > 3 {
        // Played on paper, where all that is printed is a clue.
        _ if written.len() > 2 && !is_imitated => 0.0,
        true => 1.0,
        // In a photo, a few digits that look different are more likely to lie in a shadow.
        false => 0.25,
    };
    let mut chances = by_hand;
    for &cell in &filled {
        chances[cell] = chances[cell].max(trust * by_looks[cell]);
    }
    // The network misses tiles in styles that are strange to it, and is sure of itself.
    let entries = filled.iter().filter(|&&cell| chances[cell] > 0.9).count();
    if entries <= 3
        && !setting.is_caged
        && let Some(by_ground) = grounds::chances(&flat.grounds, &filled)
    {
        for &cell in &filled {
            chances[cell] = by_ground[cell];
        }
    }
    // A classic has over a sixth of its cells given. With far fewer, the puzzle itself was copied by
    // hand or printed in colour.
    let fewest = (outputs.len() / 6 + 1).min(filled.len()).div_ceil(2);
    let clues = filled.iter().filter(|&&cell| chances[cell] < 0.5).count();
    if clues < fewest && !setting.is_caged && !setting.is_marked {
        chances.fill(0.0);
    }
    chances
}

/// The network's view of a cell, swayed by its view of the digits in like ink.
fn handwritten(cell: usize, filled: &[usize], outputs: &[Output], inks: &[Ink]) -> f32 {
    let (mut sum, mut weights) = (0.0, 0.5);
    for &other in filled.iter().filter(|&&other| other != cell) {
        let hue = distance(inks[cell].hue, inks[other].hue) / HUE_STEP;
        let weight = (inks[cell].width - inks[other].width) / WEIGHT_STEP;
        let likeness = (-hue * hue - weight * weight).exp();
        sum += likeness * outputs[other].handwritten.clamp(-5.0, 5.0);
        weights += likeness;
    }
    network::chance(outputs[cell].handwritten + sum / weights)
}
