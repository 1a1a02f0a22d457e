//! Pointing and claiming: a digit that one unit confines to where it crosses another.

use gridproof_core::board::{SmallSet, UnitKind};

use super::lock::{Lock, Visit};
use crate::{
    Step,
    logic::{grid::Grid, looking},
};

pub const BOXES: &[UnitKind] = looking::OVER_THE_BOARD.split_at(1).0;
pub const LINES: &[UnitKind] = looking::OVER_THE_BOARD.split_at(1).1;

pub fn pointing<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    each(grid, BOXES, &mut |lock| lock.step(grid))
}

pub fn claiming<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    each(grid, LINES, &mut |lock| lock.step(grid))
}

/// Visits those that clear something.
pub fn each<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    bases: &[UnitKind],
    visit: Visit,
) -> Option<Step> {
    for &kind in bases.iter().filter(|&&kind| grid.is_full(kind)) {
        for &base in grid.units_of_kind(kind) {
            for digit in grid.digits_where(base, SmallSet::has_several).iter() {
                if let Some(cover) = grid.crossing(base, grid.slots(base, digit))
                    && grid.slots(cover, digit).len() > grid.slots(base, digit).len()
                    && let (base, cover) = (base.into(), cover.into())
                    && let Some(step) = visit(Lock::Digit { digit, base, cover })
                {
                    return Some(step);
                }
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn a_box_points_along_a_line() {
        fires(Pointing, "5:b1=12", "2.6 5:r1c456789");
        fires(Pointing, "5:b1=28", "2.6 5:r456789c2");
        misses(Pointing, "5:b1=15");
    }

    #[test]
    fn a_full_line_claims_a_box() {
        fires(Claiming, "5:r1=12", "2.8 5:r23c123");
        misses(Claiming, "5:r1=14");
        misses(Claiming, "9x6 5:r1=12");
    }
}
