//! X-Wing, Swordfish and Jellyfish: some lines confine a digit to as many crossing lines.

use super::lock::{Lock, tight_choices};
use crate::{
    logic::{frame::UnitId, grid::Grid},
    report::logic::Step,
};

pub fn find<const SIZE: usize>(grid: &Grid) -> Option<Step> {
    each(grid, SIZE, |lock| lock.step(grid))
}

pub fn each<T>(grid: &Grid, size: usize, mut visit: impl FnMut(Lock) -> Option<T>) -> Option<T> {
    each_along(grid, size, UnitId::column, UnitId::row, &mut visit)
        .or_else(|| each_along(grid, size, UnitId::row, UnitId::column, &mut visit))
}

fn each_along<T>(
    grid: &Grid,
    size: usize,
    base_line: impl Fn(usize) -> UnitId,
    cover_line: impl Fn(usize) -> UnitId,
    visit: &mut impl FnMut(Lock) -> Option<T>,
) -> Option<T> {
    if !grid.complete_units().has(base_line(0)) {
        return None;
    }
    (0..9).find_map(|digit| {
        let slots = std::array::from_fn(|line| grid.slots(base_line(line), digit));
        tight_choices(&slots, size, |base, cover| {
            visit(Lock::Digit {
                digit,
                base: base.iter().map(&base_line).collect(),
                cover: cover.iter().map(&cover_line).collect(),
            })
        })
    })
}
