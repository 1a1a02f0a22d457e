//! A cell with one digit left, or a digit with one cell left.

use crate::{
    logic::{grid::Grid, steps},
    report::logic::{Rating, Reason, Step, Technique},
};

/// A hidden single is harder to see in a line than in a box.
const IN_A_LINE: Rating = Rating(15);

pub fn full_house(grid: &Grid) -> Option<Step> {
    grid.complete_units().iter().find_map(|unit| {
        let cell = unit.cell(grid.open_slots(unit).only()?);
        let placed = cell.with(grid.digits(cell).only()?);
        let reason = Reason::LastCell {
            unit: grid.unit(unit),
        };
        Some(steps::placing(Technique::FullHouse, placed, reason))
    })
}

pub fn hidden(grid: &Grid) -> Option<Step> {
    grid.complete_units().iter().find_map(|unit| {
        let placed = (0..9)
            .find_map(|digit| Some(unit.cell(grid.slots(unit, digit).only()?).with(digit)))?;
        let reason = Reason::HiddenSingle {
            unit: grid.unit(unit),
        };
        let step = steps::placing(Technique::HiddenSingle, placed, reason);
        Some(if unit.is_box() {
            step
        } else {
            steps::rated(IN_A_LINE, step)
        })
    })
}

pub fn naked(grid: &Grid) -> Option<Step> {
    let placed =
        (grid.open().iter()).find_map(|cell| Some(cell.with(grid.digits(cell).only()?)))?;
    Some(steps::placing(
        Technique::NakedSingle,
        placed,
        Reason::NakedSingle,
    ))
}
