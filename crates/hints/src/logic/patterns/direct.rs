//! The scale's "direct" forms: a lock that at once leaves a hidden single, which a player can see
//! without pencil marks. The step places that digit and eliminates nothing.

use gridproof_core::board::{Digit, SmallSet, Unit, UnitKind};

use super::{intersections, lock::Lock, subsets};
use crate::{
    Candidate, Reason, Step, Technique,
    logic::{grid::Grid, steps},
};

pub fn pointing<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    intersection(grid, Technique::DirectPointing, intersections::BOXES)
}

pub fn claiming<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    intersection(grid, Technique::DirectClaiming, intersections::LINES)
}

pub fn hidden_set<const N: usize, const W: usize>(grid: &Grid<N, W>, size: usize) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][size - 2];
    subsets::each_hidden(grid, size, &mut |lock| {
        let Lock::Hidden(subset) = lock else {
            return None;
        };
        let is_left_single =
            |slots: SmallSet| slots.has_several() & !(slots - subset.slots).has_several();
        (grid.digits_where(subset.unit, is_left_single) - subset.digits)
            .iter()
            .find_map(|digit| single_after(grid, technique, lock, subset.unit, digit))
    })
}

/// The single must lie in a box beside the pointing box, or a line beside the claiming line.
fn intersection<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    technique: Technique,
    bases: &[UnitKind],
) -> Option<Step> {
    intersections::each(grid, bases, &mut |lock| {
        let Lock::Digit { digit, base, .. } = lock else {
            return None;
        };
        let cleared = grid.cells(digit) & lock.cleared(grid).cells;
        (grid.units_of_kind(base.kind).iter())
            .filter(|&&unit| grid.cells_of(unit).meets(cleared))
            .find_map(|&unit| single_after(grid, technique, lock, unit, digit))
    })
}

fn single_after<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    technique: Technique,
    lock: Lock,
    unit: Unit,
    digit: Digit,
) -> Option<Step> {
    if !grid.slots(unit, digit).has_several() {
        return None;
    }
    let (places, cleared) = (
        grid.cells(digit) & grid.cells_of(unit),
        lock.cleared(grid).cells,
    );
    let cell = (places - cleared).only()?;
    let reason = Reason::Direct {
        first: Box::new(lock.reason(grid)),
        ruled_out: (places & cleared)
            .iter()
            .map(|cell| Candidate { cell, digit })
            .collect(),
        unit,
    };
    Some(Step {
        pattern: lock.pattern(grid).in_reading_order(),
        ..steps::placing(technique, Candidate { cell, digit }, reason)
    })
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn direct_pointing() {
        fires(DirectPointing, "5:b1=12 5:b2=125", "1.7 place 5:r2c5");
        misses(DirectPointing, "5:b1=12 5:b2=1256");
    }

    #[test]
    fn direct_claiming() {
        fires(DirectClaiming, "5:r1=12 5:r2=15", "1.9 place 5:r2c5");
        misses(DirectClaiming, "5:r1=12 5:r2=158");
    }

    #[test]
    fn direct_hidden_pair() {
        fires(DirectHiddenPair, "12:r1=15 3:r1=159", "2.0 place 3:r1c9");
        misses(DirectHiddenPair, "12:r1=15 3:r1=1589");
    }

    #[test]
    fn direct_hidden_triple() {
        fires(
            DirectHiddenTriple,
            "123:r1=147 4:r1=149",
            "2.5 place 4:r1c9",
        );
        misses(DirectHiddenTriple, "123:r1=147 4:r1=1489");
    }
}
