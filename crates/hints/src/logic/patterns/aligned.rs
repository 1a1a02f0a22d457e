//! Aligned pair and triple exclusion: try every way to fill a few cells, and drop those that would
//! empty a cell that sees them all.

use gridproof_core::board::{Cell, DigitSet, SmallCellSet};

use crate::{
    Reason, Step, Technique,
    logic::{
        candidates::{CandidateSet, DigitsInCells},
        grid::Grid,
        steps,
    },
};

pub fn pair(grid: &Grid) -> Option<Step> {
    let small = grid.cells_where(|count| count == 2);
    each_pair(grid, small, |cells, excluders| {
        exclude(grid, Technique::AlignedPairExclusion, cells, excluders)
    })
}

/// The scale looks only at triples whose last cell is small and sees one of the others.
pub fn triple(grid: &Grid) -> Option<Step> {
    let small = grid.cells_where(|count| count <= 3);
    each_pair(grid, small, |[first, second], excluders| {
        let thirds = (small & (grid.peers(first) | grid.peers(second)))
            .without(first)
            .without(second);
        // The same three cells come up again with another of them last.
        let was_last = |cell, others: [Cell; 2]| {
            small.contains(cell) && others.iter().any(|&other| grid.peers(cell).contains(other))
        };
        let is_new = |third: Cell| {
            !(third < second && was_last(second, [first, third])
                || third < first && was_last(first, [second, third]))
        };
        thirds.iter().find_map(|third| {
            let excluders = Some(excluders & grid.peers(third))
                .filter(|cells| cells.has_several() && is_new(third))?;
            exclude(
                grid,
                Technique::AlignedTripleExclusion,
                [first, second, third],
                excluders,
            )
        })
    })
}

/// Visits pairs of open cells, with the `small` cells that see both when there are several.
fn each_pair(
    grid: &Grid,
    small: SmallCellSet,
    visit: impl Fn([Cell; 2], SmallCellSet) -> Option<Step>,
) -> Option<Step> {
    let seen = |cell| (cell, small & grid.peers(cell));
    let open: Vec<_> = grid.open().iter().map(seen).collect();
    open.iter()
        .enumerate()
        .find_map(|(at, &(second, by_second))| {
            open[..at].iter().find_map(|&(first, by_first)| {
                let excluders = by_first & by_second;
                excluders
                    .has_several()
                    .then(|| visit([first, second], excluders))?
            })
        })
}

fn exclude<const SIZE: usize>(
    grid: &Grid,
    technique: Technique,
    cells: [Cell; SIZE],
    excluders: SmallCellSet,
) -> Option<Step> {
    let digits = cells.map(|cell| grid.digits(cell));
    let in_play = (digits.into_iter()).fold(DigitSet::EMPTY, |all, digits| all | digits);
    let excluders = ((grid.all_digits() - in_play).iter())
        .fold(excluders, |within, other| within - grid.cells(other));
    excluders.first()?;
    let mut filling = Filling {
        grid,
        cells,
        excluders,
        chosen: [DigitSet::EMPTY; SIZE],
        unfit: digits,
    };
    filling.fill_from(0, DigitSet::EMPTY);
    (!filling.all_fit()).then(|| {
        let mut eliminated = CandidateSet::EMPTY;
        for (cell, unfit) in cells.into_iter().zip(filling.unfit) {
            eliminated.add(DigitsInCells::new(unfit, SmallCellSet::of(cell)));
        }
        let cells = SmallCellSet::from_iter(cells);
        let pattern = grid.among(DigitsInCells::new(in_play, cells | excluders)) - eliminated;
        let reason = Reason::Aligned {
            cells: cells.iter().collect(),
            excluders: excluders.iter().collect(),
        };
        steps::eliminating(technique, eliminated, pattern, reason)
    })
}

struct Filling<'a, const SIZE: usize> {
    grid: &'a Grid,
    cells: [Cell; SIZE],
    excluders: SmallCellSet,
    chosen: [DigitSet; SIZE],
    /// For each cell, the digits that it has in no full filling so far.
    unfit: [DigitSet; SIZE],
}

impl<const SIZE: usize> Filling<'_, SIZE> {
    fn all_fit(&self) -> bool {
        self.unfit.iter().all(|digits| digits.is_empty())
    }

    /// Whether the cells from `at` on can be filled, given the digits `used` before.
    fn fill_from(&mut self, at: usize, used: DigitSet) -> bool {
        let cell = self.cells[at];
        let seen = (0..at)
            .filter(|&earlier| self.grid.peers(cell).contains(self.cells[earlier]))
            .map(|earlier| self.chosen[earlier]);
        let last_hopes = (self.excluders.iter())
            .map(|excluder| self.grid.digits(excluder) - used)
            .filter(|left| !left.has_several());
        let mut fitting =
            (seen.chain(last_hopes)).fold(self.grid.digits(cell), |left, taken| left - taken);
        if at + 1 < SIZE {
            for digit in fitting.iter() {
                self.chosen[at] = DigitSet::of(digit);
                if !self.fill_from(at + 1, used.with(digit)) {
                    fitting.remove(digit);
                } else if self.unfit[at..].iter().all(|unfit| unfit.is_empty()) {
                    return true;
                } else {
                    self.unfit[at].remove(digit);
                }
            }
        }
        self.unfit[at] = self.unfit[at] - fitting;
        !fitting.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn aligned_pair() {
        fires(
            AlignedPairExclusion,
            "r1c1=12 r1c2=34 r1c5=13 r2c2=14",
            "6.2 1:r1c1",
        );
        misses(AlignedPairExclusion, "r1c1=12 r1c2=34 r1c5=13 r2c2=15");
    }

    #[test]
    fn aligned_triple() {
        fires(
            AlignedTripleExclusion,
            "r1c1=12 r1c2=34 r1c3=56 r1c5=13 r1c7=145 r2c2=146",
            "7.5 1:r1c1",
        );
        misses(
            AlignedTripleExclusion,
            "r1c1=12 r1c2=34 r1c3=56 r1c5=13 r1c7=145 r2c2=147",
        );
    }
}
