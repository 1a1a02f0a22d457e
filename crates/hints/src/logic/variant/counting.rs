//! A house has only so many digits of a class, such as the even ones. If some rules and cells in
//! it take them all, no other cell has any.

use std::cmp::Reverse;

use gridproof_core::board::{Cell, CellSet, DigitSet};

use super::{Conclusion, Reasoning, Structure, View, naming, piece::Piece};
use crate::{Argument, House, Share, Step, Technique};

/// With more digits missing from a house, its pieces can hold too many sets of them.
const MOST_MISSING: usize = 9;
const MOST_OPEN: usize = 9;

pub struct Counting<'a> {
    house: &'a House,
    digits: DigitSet,
    /// Parity or high and low, where the digits are just those.
    technique: Technique,
    /// Each piece, with its open cells in the house. None of those comes twice.
    takers: Vec<(&'a Piece, Vec<Cell>)>,
}

/// Counts of the classes that have names or, if not `by_name`, of any few digits.
pub fn counts<'a>(structure: &'a Structure, view: &View, by_name: bool) -> Vec<Counting<'a>> {
    let mut found = Vec::new();
    for house in &structure.houses {
        let open = view.open_among(&house.cells);
        let (area, missing) = (CellSet::from_iter(open.iter().copied()), view.union(&open));
        if missing.len() > MOST_MISSING {
            continue;
        }
        let mut takers = Vec::new();
        for piece in structure.pieces() {
            if (piece.area & area).has_several() && piece.open_count(view) <= MOST_OPEN {
                let cells = Vec::from_iter((piece.area & area).iter());
                takers.push((piece, cells.clone(), piece.digit_sets(view, &cells)));
            }
        }
        let named = naming::named_classes(structure.digits).into_iter();
        let classes: Vec<_> = match by_name {
            _ if takers.is_empty() => continue,
            true => named.map(|(name, class)| (name, class & missing)).collect(),
            false => {
                let mut all = Vec::from_iter(missing.indices().subsets().map(DigitSet::at));
                all.retain(|digits| (2..=5).contains(&digits.len()) && *digits != missing);
                all.sort_by_key(|digits| digits.len());
                all.into_iter()
                    .map(|it| (Technique::DigitCount, it))
                    .collect()
            }
        };
        let count = |(technique, digits): (Technique, DigitSet)| {
            let is_bound = |cell: &&Cell| view[**cell].is_within(digits);
            // What each piece takes beyond what its cells' candidates show.
            let mut gains = Vec::new();
            for (at, (_, cells, sets)) in takers.iter().enumerate() {
                let gain =
                    least(sets, digits).saturating_sub(cells.iter().filter(is_bound).count());
                gains.extend((gain > 0).then_some((Reverse(gain), cells.len(), at)));
            }
            gains.sort_unstable();
            let (mut taken, mut chosen) = (open.iter().filter(is_bound).count(), Vec::new());
            let mut used = CellSet::EMPTY;
            for (Reverse(gain), _, at) in gains {
                let (piece, cells, _) = &takers[at];
                if !piece.area.meets(used) {
                    (used, taken) = (used | piece.area & area, taken + gain);
                    chosen.push((*piece, cells.clone()));
                }
            }
            let counting = Counting {
                house,
                digits,
                technique,
                takers: chosen,
            };
            (!used.is_empty() && taken == digits.len() && counting.conclude(view).is_some())
                .then_some(counting)
        };
        found.extend(classes.into_iter().find_map(count));
    }
    found
}

fn least(sets: &[DigitSet], digits: DigitSet) -> usize {
    let counts = sets.iter().map(|&set| (set & digits).len());
    counts.min().unwrap_or(0)
}

impl Counting<'_> {
    /// The open cells that no piece has: those with only the digits, and the rest.
    fn other_cells(&self, view: &View) -> (Vec<Cell>, Vec<Cell>) {
        let mut cells = view.open_among(&self.house.cells);
        cells.retain(|cell| self.takers.iter().all(|taker| !taker.1.contains(cell)));
        cells
            .iter()
            .partition(|&&it| view[it].is_within(self.digits))
    }
}

impl Reasoning for Counting<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let (bound, rest) = self.other_cells(view);
        let (mut taken, mut lost) = (bound.len(), view.candidates(rest, self.digits));
        for (piece, cells) in &self.takers {
            if view.union(cells).len() > MOST_MISSING {
                return None;
            }
            let sets = piece.digit_sets(view, cells);
            let least = least(&sets, self.digits);
            // Nor can a piece take more than its least.
            let modest = sets.iter().filter(|&&it| (it & self.digits).len() == least);
            let unused = modest.fold(view.union(cells), |unused, &set| unused - set);
            lost.extend(view.candidates(cells.iter().copied(), unused));
            taken += least;
        }
        (taken == self.digits.len()).then(|| Conclusion::eliminating(lost))?
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        let mut shares = Vec::from_iter(self.takers.iter().map(|(piece, cells)| Share {
            part: piece.parts(view).pop(),
            cells: cells.clone(),
            least: least(&piece.digit_sets(view, cells), self.digits),
        }));
        let (cells, _) = self.other_cells(view);
        let (part, least) = (None, cells.len());
        shares.push(Share { part, cells, least });
        shares.retain(|share| !share.cells.is_empty());
        let sharing = shares.iter().flat_map(|share| &share.cells).copied();
        let (mut pattern, lost) = (view.candidates(sharing, self.digits), conclusion.lost(view));
        pattern.retain(|candidate| !lost.contains(candidate));
        pattern.sort_unstable();
        let argument = Argument::Counting {
            house: self.house.clone(),
            digits: self.digits,
            shares,
        };
        conclusion.step(self.technique, pattern, argument)
    }
}
