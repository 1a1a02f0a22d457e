//! The bivalue universal grave (BUG). Where every open cell has two candidates and every candidate
//! two places in each unit, the candidates that a solution leaves over are a second solution. So
//! this is sound only on a board with one solution.

use super::escape::{Conclusion, Extras};
use crate::{
    logic::{
        frame::UnitId,
        grid::Grid,
        sets::{Block, CandidateSet, Nine},
        steps,
    },
    report::logic::{Rating, Reason, Step, Technique},
};

const LARGEST_NAKED_SET: usize = 6;

pub fn find(grid: &Grid) -> Option<Step> {
    let extras = Extras::new(suspects(grid)?);
    if extras.cells.is_empty() || !is_grave_without(grid, extras.candidates) {
        return None;
    }
    let conclusion = conclude(grid, &extras)?;
    let technique = if extras.cells.has_several() {
        Technique::Bug
    } else {
        Technique::BugPlusOne
    };
    let rating = Rating(technique.base_rating().0 + conclusion.surcharge);
    let reason = Reason::Grave {
        extras: steps::listed(extras.candidates),
        escape: conclusion.escape,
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
    let crowded = grid.cells_where(|digits| digits.len() > 2);
    let (mut certain, mut possible) = (CandidateSet::default(), CandidateSet::default());
    let mut at_fault = Nine::EMPTY;
    for unit in UnitId::all() {
        for digit in Nine::matching(grid.slots_by_digit(unit), is_unpaired).iter() {
            let cells = crowded & unit.cells() & grid.cells(digit);
            cells.first()?;
            possible.add(Block::of_digit(cells, digit));
            if let Some(cell) = cells.only() {
                certain.insert(cell.with(digit));
            }
            at_fault = at_fault.with(digit);
        }
    }
    Some(if at_fault.has_several() {
        certain
    } else {
        possible
    })
}

fn is_unpaired(slots: Nine) -> bool {
    !matches!(slots.len(), 0 | 2)
}

fn is_grave_without(grid: &Grid, extras: CandidateSet) -> bool {
    let mut rest = grid.clone();
    extras.iter().for_each(|extra| rest.eliminate(extra));
    rest.cells_where(|digits| digits.len() != 2).is_empty()
        && UnitId::all()
            .all(|unit| Nine::matching(rest.slots_by_digit(unit), is_unpaired).is_empty())
}

fn conclude(grid: &Grid, extras: &Extras) -> Option<Conclusion> {
    let with_lock = || {
        let shared = (extras.cells.iter()).fold(Nine::ALL - extras.digits, |digits, cell| {
            digits & grid.digits(cell)
        });
        extras.beside_locked_digit(grid, shared.only()?)
    };
    let with_set = || {
        (extras.shared_units().iter())
            .filter(|_| extras.digits.has_several())
            .filter_map(|unit| extras.in_naked_set(grid, unit, LARGEST_NAKED_SET, Nine::EMPTY))
            .min_by_key(|conclusion| conclusion.surcharge)
    };
    (extras.in_one_cell(grid))
        .or_else(|| extras.of_one_digit(grid))
        .or_else(with_lock)
        .or_else(with_set)
}
