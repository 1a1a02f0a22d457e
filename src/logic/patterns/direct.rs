//! The scale's "direct" forms: a lock that at once leaves a hidden single, which a player can see
//! without pencil marks. The step places that digit and eliminates nothing.

use super::{intersections, lock::Lock, subsets};
use crate::{
    logic::{
        frame::UnitId,
        grid::Grid,
        sets::{Block, Nine, UnitSet},
        steps,
    },
    report::logic::{Reason, Step, Technique},
};

pub fn pointing(grid: &Grid) -> Option<Step> {
    intersection(grid, Technique::DirectPointing, UnitSet::BOXES)
}

pub fn claiming(grid: &Grid) -> Option<Step> {
    intersection(grid, Technique::DirectClaiming, UnitSet::LINES)
}

pub fn hidden_set<const SIZE: usize>(grid: &Grid) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][SIZE - 2];
    subsets::each_hidden(grid, SIZE, |subset| {
        (Nine::ALL - subset.digits).iter().find_map(|digit| {
            single_after(grid, technique, Lock::Hidden(subset), subset.unit, digit)
        })
    })
}

/// The single must lie in a box beside the pointing box, or a line beside the claiming line.
fn intersection(grid: &Grid, technique: Technique, bases: UnitSet) -> Option<Step> {
    intersections::each(grid, bases, |lock| {
        let Lock::Digit { digit, base, .. } = lock else {
            return None;
        };
        let cleared = grid.cells(digit) & lock.cleared().cells;
        let touched = cleared
            .iter()
            .fold(UnitSet::EMPTY, |units, cell| units | cell.unit_set());
        let alike = touched & base.first()?.all_of_its_kind();
        alike
            .iter()
            .find_map(|unit| single_after(grid, technique, lock, unit, digit))
    })
}

fn single_after(
    grid: &Grid,
    technique: Technique,
    lock: Lock,
    unit: UnitId,
    digit: usize,
) -> Option<Step> {
    if !grid.slots(unit, digit).has_several() {
        return None;
    }
    let cleared = lock.cleared();
    let cell = ((grid.cells(digit) & unit.cells()) - cleared.cells).only()?;
    let reason = Reason::Direct {
        first: Box::new(lock.reason(grid)),
        ruled_out: steps::listed(grid.among(Block::of_digit(cleared.cells & unit.cells(), digit))),
        unit: grid.unit(unit),
    };
    Some(Step {
        pattern: steps::listed(lock.pattern(grid)),
        ..steps::placing(technique, cell.with(digit), reason)
    })
}
