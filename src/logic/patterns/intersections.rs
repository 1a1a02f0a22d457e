//! Pointing and claiming: a digit that one unit confines to where it crosses another.

use super::lock::Lock;
use crate::{
    logic::{
        frame::UnitId,
        grid::Grid,
        sets::{Nine, UnitSet},
    },
    report::logic::Step,
};

pub fn pointing(grid: &Grid) -> Option<Step> {
    each(grid, UnitSet::BOXES, |lock| lock.step(grid))
}

pub fn claiming(grid: &Grid) -> Option<Step> {
    each(grid, UnitSet::LINES, |lock| lock.step(grid))
}

pub fn each<T>(grid: &Grid, bases: UnitSet, mut visit: impl FnMut(Lock) -> Option<T>) -> Option<T> {
    (bases & grid.complete_units()).iter().find_map(|base| {
        let slots = grid.slots_by_digit(base);
        Nine::matching(slots, Nine::has_several)
            .iter()
            .find_map(|digit| {
                let cover = UnitSet::of(crossing(base, slots[digit])?);
                visit(Lock::Digit {
                    digit,
                    base: UnitSet::of(base),
                    cover,
                })
            })
    })
}

/// The other unit that holds all of these slots.
fn crossing(base: UnitId, slots: Nine) -> Option<UnitId> {
    let first = slots.first()?;
    let [its_box, row, column] = base.cell(first).units();
    if slots.is_within(Nine::third_of(first)) {
        Some(if base.is_box() { row } else { its_box })
    } else {
        (base.is_box() && slots.is_within(Nine::every_third_from(first))).then_some(column)
    }
}
