//! What players call a bivalue universal grave (BUG). Where every open cell has two candidates and
//! every candidate two places in each unit, those that a solution leaves over are a second one.

use gridproof_core::board::{DigitSet, SmallSet};

use super::extras::{Conclusion, Extras};
use crate::{
    Rating, Reason, Step, Technique,
    logic::{candidates::CandidateSet, grid::Grid, steps},
};

const LARGEST_NAKED_SET: usize = 6;

pub fn find(grid: &Grid) -> Option<Step> {
    let extras = Extras::new(grid, suspects(grid)?);
    if extras.cells.is_empty() || !is_deadly_without(grid, extras.candidates) {
        return None;
    }
    let conclusion = conclude(grid, &extras)?;
    let technique = if extras.cells.has_several() {
        Technique::Bug
    } else {
        Technique::BugPlusOne
    };
    let rating = Rating(technique.base_rating().0 + conclusion.surcharge);
    let reason = Reason::DeadlyGrid {
        extras: extras.candidates.in_reading_order(),
        way_out: conclusion.way_out,
    };
    let pattern = extras.candidates | conclusion.helpers;
    Some(steps::rated(
        rating,
        steps::eliminating(technique, conclusion.eliminated, pattern, reason),
    ))
}

/// Where a unit has a digit too often, the extra must be in a cell with over two candidates. It is
/// picked out if there is one such cell, or if the same digit is at fault everywhere.
fn suspects(grid: &Grid) -> Option<CandidateSet> {
    let crowded = grid.cells_where(|count| count > 2);
    let (mut certain, mut possible) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    let mut at_fault = DigitSet::EMPTY;
    for unit in grid.units() {
        for digit in grid.digits_where(unit, is_unpaired).iter() {
            let cells = crowded & grid.cells_of(unit) & grid.cells(digit);
            cells.first()?;
            possible[digit] |= cells;
            if !cells.has_several() {
                certain[digit] |= cells;
            }
            at_fault.insert(digit);
        }
    }
    Some(if at_fault.has_several() {
        certain
    } else {
        possible
    })
}

fn is_unpaired(slots: SmallSet) -> bool {
    !matches!(slots.len(), 0 | 2)
}

fn is_deadly_without(grid: &Grid, extras: CandidateSet) -> bool {
    let mut rest = grid.clone();
    extras.iter().for_each(|extra| rest.eliminate(extra));
    rest.cells_where(|count| count != 2).is_empty()
        && (rest.units()).all(|unit| rest.digits_where(unit, is_unpaired).is_empty())
}

fn conclude(grid: &Grid, extras: &Extras) -> Option<Conclusion> {
    let with_lock = || {
        let shared = (extras.cells.iter())
            .fold(grid.all_digits() - extras.digits, |digits, cell| {
                digits & grid.digits(cell)
            });
        extras.beside_locked_digit(grid, shared.only()?)
    };
    let with_set = || {
        (extras.shared_units(grid))
            .filter(|_| extras.digits.has_several())
            .filter_map(|unit| extras.in_naked_set(grid, unit, LARGEST_NAKED_SET, DigitSet::EMPTY))
            .min_by_key(|conclusion| conclusion.surcharge)
    };
    (extras.in_one_cell(grid))
        .or_else(|| extras.of_one_digit(grid))
        .or_else(with_lock)
        .or_else(with_set)
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn type_1_needs_every_other_candidate_paired() {
        let board = "295.64.18/738251649/64189.2.5/317689524/862.4.193/954132867/523976481/476.189.2/18942...6";
        fires(BugPlusOne, board, "5.6 57:r9c8");
        misses(BugPlusOne, &format!("{board} r9c8=35"));
    }

    #[test]
    fn type_2() {
        let board = "549721386/278563194/613849752/4.7196.2./156238947/.92475..1/7.59124.8/..1.5427./.24.87.1.";
        fires(Bug, board, "5.7 3:r8c9 3:r9c1");
    }

    #[test]
    fn type_3() {
        let board = "326..4189/789..6534/5149..267/462...793/951...628/873...451/298..1375/1378..946/6453..812";
        fires(Bug, board, "5.9 2:r2c5 7:r9c5");
    }

    #[test]
    fn type_4() {
        let board = "659247183/748153926/...968745/5.647...8/..78..564/48.5.6..7/174389652/823615479/965724831";
        fires(Bug, board, "5.7 3:r4c2 1:r5c2");
    }

    #[test]
    fn two_extras_may_prove_nothing() {
        // Only r7c6 and r8c1 have three candidates, and they share no unit.
        misses(
            BugPlusOne,
            "..4396712/172584396/396712485/628439157/43.8.1269/.1926.834/9..14.623/.639..541/.416.3978",
        );
    }
}
