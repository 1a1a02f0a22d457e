//! Unique rectangles, and the longer loops that work the same way.

use gridproof_core::board::{Cell, DigitSet, SmallCellSet, SmallSet, Unit};

use super::extras::{Conclusion, Extras};
use crate::{
    Rating, Reason, Step, Technique, WayOut,
    logic::{candidates::DigitsInCells, grid::Grid, patterns::lock::Subset, steps},
};

pub fn find(grid: &Grid) -> Option<Step> {
    let mut search = LoopSearch {
        grid,
        pair: DigitSet::EMPTY,
        cells: Vec::new(),
        best: None,
    };
    let mut untried = grid.open();
    for start in grid.cells_where(|count| count == 2).iter() {
        untried = untried.without(start);
        search.pair = grid.digits(start);
        let options = (search.pair.iter()).fold(untried, |cells, digit| cells & grid.cells(digit));
        search.visit(
            start,
            OpenLoop {
                options,
                ..OpenLoop::default()
            },
        );
    }
    search.best.map(|(_, step)| step)
}

struct LoopSearch<'a> {
    grid: &'a Grid,
    pair: DigitSet,
    cells: Vec<Cell>,
    /// With its rating and type.
    best: Option<((Rating, u8), Step)>,
}

#[derive(Clone, Copy, Default)]
struct OpenLoop {
    options: SmallCellSet,
    /// The units of the loop's even and of its odd cells, nine bits for each kind. The pair can be
    /// swapped round the loop when each of its units holds one of each.
    units: [SmallSet; 2],
    /// The cells in those units, which the next cell of that parity may not be.
    taken: [SmallCellSet; 2],
    cells_with_extras: usize,
    extra_digits: DigitSet,
}

impl LoopSearch<'_> {
    fn visit(&mut self, cell: Cell, mut so_far: OpenLoop) {
        let (grid, parity) = (self.grid, self.cells.len() % 2);
        let extra = grid.digits(cell) - self.pair;
        so_far.cells_with_extras += usize::from(!extra.is_empty());
        so_far.extra_digits = so_far.extra_digits | extra;
        if so_far.cells_with_extras > 2 && so_far.extra_digits.has_several() {
            // It fits no type.
            return;
        }
        let units = grid
            .homes(cell)
            .map(|(unit, _)| unit.kind() as usize * 9 + unit.index());
        so_far.units[parity] = so_far.units[parity] | SmallSet::from_iter(units);
        so_far.taken[parity] |= grid.peers(cell);
        so_far.options = so_far.options.without(cell);
        self.cells.push(cell);
        if so_far.units[0] != so_far.units[1] {
            for next in ((so_far.options & grid.peers(cell)) - so_far.taken[1 - parity]).iter() {
                self.visit(next, so_far);
            }
        } else if grid.peers(cell).contains(self.cells[0]) {
            self.weigh_loop();
        }
        self.cells.pop();
    }

    fn weigh_loop(&mut self) {
        let (technique, base) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let (grid, cells) = (self.grid, self.cells.iter().copied().collect());
        let others = DigitsInCells::new(grid.all_digits() - self.pair, cells);
        let extras = Extras::new(grid, grid.among(others));
        let Some(conclusion) = self.conclude(&extras) else {
            return;
        };
        let rank = (Rating(base + conclusion.surcharge), conclusion.kind());
        if self.best.as_ref().is_none_or(|(best, _)| rank < *best) {
            let reason = Reason::DeadlyLoop {
                cells: self.cells.clone(),
                digits: self.pair,
                extras: extras.candidates.in_reading_order(),
                way_out: conclusion.way_out,
            };
            let pattern = grid.among(DigitsInCells::new(self.pair, cells)) | conclusion.helpers;
            let step = steps::eliminating(technique, conclusion.eliminated, pattern, reason);
            self.best = Some((rank, steps::rated(rank.0, step)));
        }
    }

    fn conclude(&self, extras: &Extras) -> Option<Conclusion> {
        let grid = self.grid;
        let simple = extras
            .in_one_cell(grid)
            .or_else(|| extras.of_one_digit(grid));
        if simple.is_some() || !extras.cells.has_several() {
            return simple;
        }
        let in_both =
            (extras.cells.iter()).fold(extras.digits, |digits, cell| digits & grid.digits(cell));
        let with_sets = (extras.shared_units(grid))
            .filter(|_| extras.digits.has_several())
            .flat_map(|unit| {
                let largest = grid.open_slots(unit).len() / 2;
                [
                    extras.in_naked_set(grid, unit, largest, in_both),
                    self.in_hidden_set(extras, unit),
                ]
            });
        let with_lock = self
            .pair
            .iter()
            .map(|digit| extras.beside_locked_digit(grid, digit));
        (with_sets.chain(with_lock).flatten())
            .min_by_key(|conclusion| (conclusion.surcharge, conclusion.kind()))
    }

    /// Type 3: at most one of the two cells with extras holds a digit of the pair, so they count
    /// as one cell of a hidden set that includes the pair.
    fn in_hidden_set(&self, extras: &Extras, unit: Unit) -> Option<Conclusion> {
        let grid = self.grid;
        if !grid.is_full(unit.kind()) {
            return None;
        }
        let unplaced = grid.digits_where(unit, |slots| !slots.is_empty());
        let conclude = |more: SmallSet| {
            let digits = self.pair | DigitSet::at(more);
            let places = (digits.iter()).fold(SmallSet::EMPTY, |slots, digit| {
                slots | grid.slots(unit, digit)
            });
            let size = digits.indices().len();
            if places.len() != size + 1 || size * 2 >= grid.open_slots(unit).len() {
                return None;
            }
            let subset = Subset::new(unit, places - grid.slots_of(unit, extras.cells), digits);
            Some(Conclusion {
                helpers: grid.among(subset.members(grid)),
                surcharge: more.len() as u8,
                ..Conclusion::new(
                    WayOut::HiddenSet(subset.report(grid)),
                    grid.among(subset.intruders(grid)),
                )?
            })
        };
        let spare = (unplaced - self.pair - extras.digits).indices();
        (std::iter::once(SmallSet::EMPTY).chain(spare.subsets()))
            .filter_map(conclude)
            .min_by_key(|conclusion| conclusion.surcharge)
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn type_1_needs_two_boxes() {
        fires(UniqueRectangle, "r1c14=12 r2c1=12", "4.5 12:r2c4");
        misses(UniqueRectangle, "r1c14=12 r4c1=12");
    }

    #[test]
    fn type_2_needs_one_extra_digit() {
        fires(
            UniqueRectangle,
            "r1c12=12 r4c12=123",
            "4.5 3:r4c3456789 3:r56c123",
        );
        misses(UniqueRectangle, "r1c12=12 r4c1=123 r4c2=124");
    }

    #[test]
    fn type_3_with_a_naked_pair() {
        fires(
            UniqueRectangle,
            "r12c1=12 r1c4=123 r2c4=124 r5c4=34",
            "4.6 34:r346789c4",
        );
        misses(UniqueRectangle, "r12c1=12 r1c4=123 r2c4=124 r5c4=35");
    }

    #[test]
    fn type_3_with_a_hidden_pair() {
        fires(UniqueRectangle, "r12c1=12 12:c4=125", "4.5 3456789:r5c4");
        misses(UniqueRectangle, "r12c1=12 1:c4=125 2:c4=126");
    }

    #[test]
    fn type_4_needs_a_full_unit() {
        fires(UniqueRectangle, "r12c1=12 1:c4=12", "4.5 2:r12c4");
        misses(UniqueRectangle, "r12c1=12 1:c4=125");
        misses(UniqueRectangle, "6x9 r12c1=12 1:c4=12");
    }

    #[test]
    fn a_loop_of_six() {
        fires(
            UniqueLoop,
            "r2c1=345 r1c7=345 r3c4=345 r1c14=12 r2c47=12 r3c7=12",
            "4.6 12:r3c1",
        );
        misses(
            UniqueLoop,
            "r2c1=345 r1c7=345 r3c4=345 r1c14=12 r2c47=12 r3c7=13",
        );
    }
}
