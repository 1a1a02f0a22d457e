//! Naked and hidden pairs, triples and quads.

use gridproof_core::board::{DigitSet, Unit};

use super::lock::{Lock, Subset, Visit, tight_choices};
use crate::{Step, logic::grid::Grid};

pub fn naked<const N: usize, const W: usize>(grid: &Grid<N, W>, size: usize) -> Option<Step> {
    each_naked(grid, size, &mut |lock| lock.step(grid))
}

pub fn hidden<const N: usize, const W: usize>(grid: &Grid<N, W>, size: usize) -> Option<Step> {
    each_hidden(grid, size, &mut |lock| lock.step(grid))
}

pub fn each_naked<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    size: usize,
    visit: Visit,
) -> Option<Step> {
    let has_room = |&unit: &Unit| grid.open_slots(unit).len() > size;
    grid.units().filter(has_room).find_map(|unit| {
        let members = grid.members(unit);
        let digits: [_; N] = std::array::from_fn(|slot| grid.digits(members[slot]).indices());
        tight_choices(&digits, size, &mut |slots, digits| {
            visit(Lock::Naked(Subset::new(unit, slots, DigitSet::at(digits))))
        })
    })
}

pub fn each_hidden<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    size: usize,
    visit: Visit,
) -> Option<Step> {
    let has_room = |&unit: &Unit| grid.open_slots(unit).len() > size;
    grid.full_units().filter(has_room).find_map(|unit| {
        tight_choices(grid.slots_by_digit(unit), size, &mut |digits, slots| {
            visit(Lock::Hidden(Subset::new(unit, slots, DigitSet::at(digits))))
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn naked_pair() {
        fires(NakedPair, "r1c15=12", "3.0 12:r1c2346789");
        misses(NakedPair, "r1c1=12 r1c5=13");
    }

    #[test]
    fn naked_triple() {
        fires(NakedTriple, "r1c1=12 r1c4=23 r1c7=13", "3.6 123:r1c235689");
        misses(NakedTriple, "r1c1=12 r1c4=23 r1c7=134");
    }

    #[test]
    fn naked_quad() {
        fires(
            NakedQuad,
            "r1c12=1234 r1c4=123 r1c7=34",
            "5.0 1234:r1c35689",
        );
        misses(NakedQuad, "r1c12=1234 r1c4=123 r1c7=35");
    }

    #[test]
    fn hidden_pair() {
        fires(HiddenPair, "12:r1=15", "3.4 3456789:r1c15");
        misses(HiddenPair, "1:r1=15 2:r1=159");
    }

    #[test]
    fn hidden_triple() {
        fires(HiddenTriple, "1:r1=14 2:r1=47 3:r1=17", "4.0 456789:r1c147");
        misses(HiddenTriple, "1:r1=14 2:r1=47 3:r1=18");
    }

    #[test]
    fn hidden_quad() {
        fires(HiddenQuad, "123:r1=1479 4:r1=19", "5.4 56789:r1c1479");
        misses(HiddenQuad, "123:r1=1479 4:r1=18");
    }

    #[test]
    fn a_short_line_has_naked_sets_only() {
        fires(NakedPair, "3x6 r1c15=12", "3.0 12:r1c2346");
        misses(HiddenPair, "3x6 12:r1=15");
    }
}
