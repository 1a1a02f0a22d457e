//! Naked and hidden pairs, triples and quads.

use super::lock::{Lock, Subset, tight_choices};
use crate::{
    logic::{frame::UnitId, grid::Grid},
    report::logic::Step,
};

pub fn naked<const SIZE: usize>(grid: &Grid) -> Option<Step> {
    each_naked(grid, SIZE, |subset| Lock::Naked(subset).step(grid))
}

pub fn hidden<const SIZE: usize>(grid: &Grid) -> Option<Step> {
    each_hidden(grid, SIZE, |subset| Lock::Hidden(subset).step(grid))
}

pub fn each_naked<T>(
    grid: &Grid,
    size: usize,
    mut visit: impl FnMut(Subset) -> Option<T>,
) -> Option<T> {
    UnitId::all()
        .filter(|&unit| grid.open_slots(unit).len() > size)
        .find_map(|unit| {
            let digits = std::array::from_fn(|slot| grid.digits(unit.cell(slot)));
            tight_choices(&digits, size, |slots, digits| {
                visit(Subset {
                    unit,
                    slots,
                    digits,
                })
            })
        })
}

pub fn each_hidden<T>(
    grid: &Grid,
    size: usize,
    mut visit: impl FnMut(Subset) -> Option<T>,
) -> Option<T> {
    (grid.complete_units().iter())
        .filter(|&unit| grid.open_slots(unit).len() > size)
        .find_map(|unit| {
            tight_choices(grid.slots_by_digit(unit), size, |digits, slots| {
                visit(Subset {
                    unit,
                    slots,
                    digits,
                })
            })
        })
}
