//! Most published puzzles look the same after a half turn, which tells of the cells that are unclear.

use super::Sighting;
use crate::reader::{network::chance, numbers::mean};

/// How much less often a symmetric puzzle has a clue opposite none than chance would have it.
const SLIP: f32 = 0.01;
/// Against a symmetry that a few clues show by chance, as log odds.
const WARY: f32 = 3.0;

pub fn weigh_by_symmetry(sightings: &mut [Sighting]) {
    let is_clue = |it: &Sighting| (1.0 - it.chances[0]) * (1.0 - it.entry);
    let clues = Vec::from_iter(sightings.iter().map(is_clue));
    let share = mean(clues.iter().copied()).clamp(0.05, 0.95);
    // How much likelier a cell's looks are opposite a clue, and opposite none, than by chance.
    let fits = |clue: f32| [clue / share, (1.0 - clue) / (1.0 - share)].map(|it| it + SLIP);
    let pairs = clues.iter().zip(clues.iter().rev()).take(clues.len() / 2);
    let evidence = pairs.map(|(&one, &other)| {
        let [with, without] = fits(other);
        (one * with + (1.0 - one) * without).ln()
    });
    let is_symmetric = chance(evidence.sum::<f32>() - WARY);
    for (cell, sighting) in sightings.iter_mut().enumerate() {
        let (entry, opposite) = (sighting.entry, clues.len() - 1 - cell);
        let [with, without] = fits(clues[opposite]);
        if opposite != cell {
            let mirrored = entry * without / (entry * without + (1.0 - entry) * with);
            sighting.entry += is_symmetric * (mirrored - entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chances of an entry in the first two cells, which are unclear. `x` is a clue.
    fn weighed(layout: &str) -> [f32; 2] {
        let mut sightings = vec![Sighting::default(); layout.len()];
        for (sighting, symbol) in sightings.iter_mut().zip(layout.chars()) {
            sighting.chances[0] = f32::from(symbol == '.');
            sighting.entry = if symbol == '?' { 0.5 } else { 0.0 };
        }
        weigh_by_symmetry(&mut sightings);
        [0, 1].map(|cell| sightings[cell].entry)
    }

    #[test]
    fn an_unclear_digit_goes_by_its_opposite_only_in_a_symmetric_puzzle() {
        let half = "x..x....x.xx...x..x.....xx..x...x.x...";
        let mirror = String::from_iter(half.chars().rev());
        let [first, second] = weighed(&format!("??{half}.{mirror}.x"));
        assert!(first < 0.02 && second > 0.98, "{first} {second}");
        let unmoved = weighed(&format!("??{half}.{half}.x"));
        assert!(unmoved.iter().all(|entry| (entry - 0.5).abs() < 0.01));
    }
}
