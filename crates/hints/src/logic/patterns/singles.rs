//! A cell with one digit left, or a digit with one cell left.

use gridproof_core::board::UnitKind;

use crate::{
    Candidate, Rating, Reason, Step, Technique,
    logic::{grid::Grid, steps},
};

/// A hidden single is harder to see in a line than in a box.
const IN_A_LINE: Rating = Rating(15);

pub fn full_house<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    grid.full_units().find_map(|unit| {
        let cell = grid.members(unit)[grid.open_slots(unit).only()?];
        let placed = Candidate::new(cell, grid.digits(cell).only()?);
        Some(steps::placing(
            Technique::FullHouse,
            placed,
            Reason::LastCell { unit },
        ))
    })
}

pub fn hidden<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    let (unit, digit) = grid.full_units().find_map(|unit| {
        let singles = grid.digits_where(unit, |slots| !slots.is_empty() & !slots.has_several());
        Some((unit, singles.first()?))
    })?;
    let placed = grid.places(unit, digit).next()?;
    let step = steps::placing(
        Technique::HiddenSingle,
        placed,
        Reason::HiddenSingle { unit },
    );
    Some(match unit.kind() {
        UnitKind::Box => step,
        _ => steps::rated(IN_A_LINE, step),
    })
}

pub fn naked<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    let single = |cell| Some(Candidate::new(cell, grid.digits(cell).only()?));
    let placed = grid.open().iter().find_map(single)?;
    Some(steps::placing(
        Technique::NakedSingle,
        placed,
        Reason::NakedSingle,
    ))
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn full_house_fills_the_last_cell() {
        fires(FullHouse, "123/456/78.", "1.0 place 9:r3c3");
        misses(FullHouse, "123/456/7..");
    }

    #[test]
    fn hidden_single_is_easier_in_a_box() {
        fires(HiddenSingle, "5:b1=1", "1.2 place 5:r1c1");
        fires(HiddenSingle, "5:r1=4", "1.5 place 5:r1c4");
        misses(HiddenSingle, "5:b1=12");
    }

    #[test]
    fn a_short_line_has_no_hidden_single() {
        misses(HiddenSingle, "9x6 5:r1=4");
        fires(HiddenSingle, "9x6 5:c1=4", "1.5 place 5:r4c1");
    }

    #[test]
    fn naked_single() {
        fires(NakedSingle, "r2c3=5", "2.3 place 5:r2c3");
        misses(NakedSingle, "r2c3=56");
    }
}
