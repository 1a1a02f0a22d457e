//! Lets a killer's total and its rules choose among the readings of its sums.

use gridproof_core::{board::Board, verdict::Status};

use super::status;
use crate::reader::layout::Cage;

/// Where no total vouches for it, a sum with less than this chance is marked.
const SURE: f32 = 0.995;
/// A sum may be changed to one with this chance, if the total and the rules then hold.
const CONCEIVABLE: f32 = 1e-6;
/// Bounds the search: up to three of so many changes are combined, and so many results solved.
const MOST_CHANGES: usize = 40;
const MOST_TRIES: usize = 8;

pub struct Settled {
    pub sums: Vec<Option<u32>>,
    /// The places of the doubtful cages, and whether each was changed.
    pub doubts: Vec<(usize, bool)>,
    /// Whether no digits could keep the cages, so that some may well be misread.
    pub is_impossible: bool,
}

/// `puzzle` gives the grid, with no digits, under the cages with those sums.
pub fn settle(cages: &[Cage], size: usize, puzzle: impl Fn(&[Option<u32>]) -> Board) -> Settled {
    let seen = Vec::from_iter(cages.iter().map(|cage| Some(cage.sums.first()?.0)));
    let covered: usize = cages.iter().map(|cage| cage.cells.len()).sum();
    let has_total = covered == size * size && !seen.contains(&None);
    let keeps_total = |sums: &Vec<Option<u32>>| {
        !has_total || sums.iter().flatten().sum::<u32>() as usize == size * size * (size + 1) / 2
    };
    let is_possible = |sums: &Vec<Option<u32>>| {
        cages.is_empty() || !matches!(status(&puzzle(sums)), Status::Invalid | Status::Unsolvable)
    };

    let mut changes: Vec<(usize, u32, f32)> = Vec::new();
    for (place, cage) in cages.iter().enumerate() {
        let others = cage.sums.iter().skip(1).filter(|sum| sum.1 > CONCEIVABLE);
        changes.extend(others.map(|&(sum, chance)| (place, sum, chance)));
    }
    changes.retain(|change| has_total || change.2 > 1.0 - SURE);
    changes.sort_by(|a, b| b.2.total_cmp(&a.2));
    changes.truncate(MOST_CHANGES);
    let mut readings = vec![(seen.clone(), 1.0, 0)];
    for (place, sum, chance) in changes {
        for index in 0..readings.len() {
            let (ref sums, so_far, changed) = readings[index];
            if changed < 3 && sums[place] == seen[place] && so_far * chance > CONCEIVABLE {
                let mut sums = sums.clone();
                sums[place] = Some(sum);
                readings.push((sums, so_far * chance, changed + 1));
            }
        }
    }
    readings.sort_by(|a, b| b.1.total_cmp(&a.1));
    let readings = readings.into_iter().map(|(sums, ..)| sums);
    let found = (readings.filter(keeps_total).take(MOST_TRIES)).find(is_possible);

    let is_vouched_for = has_total && found.is_some();
    let sums = found.as_ref().unwrap_or(&seen);
    let doubt = |(place, cage): (usize, &Cage)| {
        let is_changed = sums[place] != seen[place];
        let is_unsure = !is_vouched_for && cage.sums.first().is_none_or(|sum| sum.1 < SURE);
        (is_changed || is_unsure || cage.is_guessed).then_some((place, is_changed))
    };
    Settled {
        doubts: cages.iter().enumerate().filter_map(doubt).collect(),
        is_impossible: found.is_none(),
        sums: found.unwrap_or(seen),
    }
}
