//! Tells the player's digits from the clues.
//!
//! No colour or weight means "entry" by itself: some newspapers print their clues in red. So each
//! sign counts only where it parts the digits of this grid into two clear groups.

use super::{
    Output,
    ink::Ink,
    weights::{self, WEIGHT_STEP},
};
use crate::reader::{
    colours::distance,
    flat::Flat,
    network,
    numbers::{least, quantile},
};

/// The least steps between clues and entries, in the units of `Ink`.
const HUE_STEP: f32 = 0.16;
const TINT_STEP: f32 = 9.0;
/// Ink of this hue is plainly no black or grey.
const VIVID: f32 = 0.3;
/// In cells of fewer pixels, a digit's place among them changes its weight as much as bold would.
const LEAST_RESOLUTION: f32 = 20.0;

/// For each cell, the chance that its digit is the player's. Only a variant can do with few clues.
pub fn chances(flat: &Flat, outputs: &[Output], inks: &[Ink], is_variant: bool) -> Vec<f32> {
    let size = flat.size;
    let (filled, empty): (Vec<usize>, Vec<usize>) =
        (0..outputs.len()).partition(|&cell| outputs[cell].has_digit());
    // Somewhat fewer than the fewest clues of a proper puzzle.
    let fewest = size * size / 6 + 1;

    let mut chances: Vec<f32> = (0..outputs.len())
        .map(|cell| handwritten(cell, &filled, outputs, inks))
        .collect();
    let mut printed = filled.clone();
    printed.retain(|&cell| chances[cell] < 0.5);
    if !is_variant && printed.len() < fewest.min(filled.len()).div_ceil(2) {
        // The puzzle itself was copied by hand.
        chances.fill(0.0);
        printed = filled;
    } else if printed.len() + 2 < filled.len() {
        // Played on paper, where all that is printed is a clue.
        return chances;
    }

    // Black or white ink in a strong highlight says nothing of whose it is.
    let is_vivid = |cell: usize| inks[cell].vividness() > VIVID;
    let is_alike =
        |one: usize, other: usize| distance(inks[one].paper, inks[other].paper) < TINT_STEP;
    let alike = |cell: usize| printed.iter().filter(move |&&other| is_alike(cell, other));
    let is_hidden = |&cell: &usize| {
        flat.is_lit(cell) && alike(cell).count() <= size && !alike(cell).any(|&it| is_vivid(it))
    };
    let (hidden, mut rest): (Vec<usize>, Vec<usize>) = printed.iter().copied().partition(is_hidden);

    let mut entries = by_hue(&rest, inks, if is_variant { 1 } else { fewest });
    // An app may turn both digits of a conflict red, the clue too.
    if entries
        .iter()
        .filter(|entry| inks[entry.0].is_red())
        .count()
        <= size
    {
        let reds = entries.iter_mut().filter(|entry| inks[entry.0].is_red());
        reds.for_each(|entry| entry.1 = entry.1.min(0.85));
    }
    // A few in colour may only be those that the app calls wrong.
    if entries.len() <= size / 2 {
        rest.retain(|cell| entries.iter().all(|entry| entry.0 != *cell));
        let shows_weight = flat.is_screenshot && flat.resolution >= LEAST_RESOLUTION;
        let by_weight = |measure: fn(&Ink) -> f32| {
            let glyph = |&cell: &usize| weights::Glyph {
                cell,
                digit: outputs[cell].likeliest(),
                weight: measure(&inks[cell]),
            };
            weights::lighter(rest.iter().map(glyph).collect(), fewest).filter(|_| shows_weight)
        };
        // Some apps shade the clues' cells; others shade each place of one digit, which are fewer.
        let by_tint = || {
            let mut bare = Vec::from_iter(empty.iter().map(|&cell| inks[cell].paper));
            bare.extend(flat.is_screenshot.then_some(flat.paper));
            let tint = |cell: usize| least(bare.iter().map(|&it| distance(inks[cell].paper, it)));
            let plain = past_gap(&rest, fewest.max(size + 1), TINT_STEP, |cell| -tint(cell))?;
            // In a full grid, shaded boxes or regions would pass for clues.
            let is_scattered = empty.len() > size || is_scattered(&plain, size);
            (is_scattered && plain.iter().all(|&cell| tint(cell) < TINT_STEP)).then_some(plain)
        };
        let more =
            (by_weight(|ink| ink.width).or_else(by_tint)).or_else(|| by_weight(|ink| ink.depth));
        entries.extend(more.into_iter().flatten().map(|cell| (cell, 1.0)));
    }
    for cell in hidden {
        chances[cell] = if entries.is_empty() { 0.1 } else { 0.4 };
    }
    for (cell, chance) in entries {
        chances[cell] = chance;
    }
    chances
}

/// The cells in another colour than the plainest, each with its chance of being an entry.
fn by_hue(cells: &[usize], inks: &[Ink], fewest: usize) -> Vec<(usize, f32)> {
    let plainest = ranked(cells, |cell| inks[cell].vividness());
    let sure = |cells: Vec<usize>| Vec::from_iter(cells.into_iter().map(|cell| (cell, 1.0)));
    let Some(&(vividness, clue)) = plainest.get(fewest / 2) else {
        return Vec::new();
    };
    if fewest == 1 && vividness > VIVID {
        return sure(cells.to_vec());
    }
    let unlike = |cell: usize| inks[cell].unlike(&inks[clue]);
    let clear = past_gap(cells, fewest, HUE_STEP, unlike).unwrap_or_default();
    // Compression smears thin coloured strokes, until the two groups touch.
    let far = quantile(cells.iter().map(|&cell| unlike(cell)), 0.85);
    if far < 2.0 * HUE_STEP || 7 * clear.len() > cells.len() {
        return sure(clear);
    }
    let chance = |&cell: &usize| (cell, network::chance(16.0 * (unlike(cell) / far - 0.45)));
    cells.iter().map(chance).filter(|it| it.1 > 0.1).collect()
}

/// Whether the cells part from their neighbours in a row about as often as by chance.
fn is_scattered(cells: &[usize], size: usize) -> bool {
    let ends = (cells.iter()).filter(|&cell| cell % size > 0 && !cells.contains(&(cell - 1)));
    3 * ends.count() * size * size > 2 * cells.len() * (size * size - cells.len())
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

/// The cells that lie past the first clear step in a measure, with at least `fewest` before it.
fn past_gap(
    cells: &[usize],
    fewest: usize,
    step: f32,
    measure: impl Fn(usize) -> f32,
) -> Option<Vec<usize>> {
    let measured = ranked(cells, measure);
    let is_gap = |&at: &usize| {
        let spread = measured[at * 3 / 4].0 - measured[at / 4].0;
        measured[at].0 - measured[at - 1].0 > step.max(1.5 * spread)
    };
    let first = (fewest..measured.len()).find(is_gap)?;
    Some(measured[first..].iter().map(|&(_, cell)| cell).collect())
}

fn ranked(cells: &[usize], measure: impl Fn(usize) -> f32) -> Vec<(f32, usize)> {
    let mut measured: Vec<(f32, usize)> = cells.iter().map(|&cell| (measure(cell), cell)).collect();
    measured.sort_by(|a, b| a.0.total_cmp(&b.0));
    measured
}
