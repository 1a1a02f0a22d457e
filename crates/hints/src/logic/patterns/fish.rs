//! X-Wing, Swordfish and Jellyfish: some lines confine a digit to as many crossing lines.

use gridproof_core::board::{
    SmallSet,
    UnitKind::{self, Column, Row},
};

use super::lock::{Lock, Visit, tight_choices};
use crate::{
    Step,
    logic::{grid::Grid, layout::Units},
};

pub fn find<const N: usize, const W: usize>(grid: &Grid<N, W>, size: usize) -> Option<Step> {
    each(grid, size, &mut |lock| lock.step(grid))
}

pub fn each<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    size: usize,
    visit: Visit,
) -> Option<Step> {
    each_along(grid, size, Column, Row, visit)
        .or_else(|| each_along(grid, size, Row, Column, visit))
}

fn each_along<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    size: usize,
    base: UnitKind,
    cover: UnitKind,
    visit: Visit,
) -> Option<Step> {
    if !grid.is_full(base) {
        return None;
    }
    let lines = |kind, indices| Units { kind, indices };
    grid.all_digits().iter().find_map(|digit| {
        let mut slots = [SmallSet::EMPTY; N];
        for (slots, &line) in slots.iter_mut().zip(grid.units_of_kind(base)) {
            *slots = grid.slots(line, digit);
        }
        tight_choices(&slots, size, &mut |bases, covers| {
            let (base, cover) = (lines(base, bases), lines(cover, covers));
            visit(Lock::Digit { digit, base, cover })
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
    fn x_wing() {
        fires(XWing, "5:r1=15 5:r5=15", "3.2 5:r2346789c15");
        misses(XWing, "5:r1=15 5:r5=156");
    }

    #[test]
    fn swordfish() {
        fires(Swordfish, "5:c1=14 5:c4=47 5:c7=17", "3.8 5:r147c235689");
        misses(Swordfish, "5:c1=14 5:c4=47 5:c7=18");
    }

    #[test]
    fn jellyfish() {
        fires(
            Jellyfish,
            "5:r1=14 5:r4=47 5:r7=79 5:r9=19",
            "5.2 5:r23568c1479",
        );
        misses(Jellyfish, "5:r1=14 5:r4=47 5:r7=79 5:r9=29");
    }

    #[test]
    fn short_lines_can_only_cover() {
        fires(XWing, "6x9 5:r1=15 5:r5=15", "3.2 5:r2346c15");
        misses(XWing, "9x6 5:r1=15 5:r5=15");
    }
}
