//! Names the mistakes of `isSolvable` from its outputs.

use gridproof_core::{
    board::{Board, Shape, UnitKind},
    rules,
};

use super::{Trial, failures, finding};
use crate::{
    BoxFormula, Finding, Mistake, Output,
    pack::grids::{NINE, blanks, has_no_repeat_but_in},
};

/// Empty if nothing failed.
pub fn solvable(trials: &[Trial]) -> Vec<Finding> {
    let is_classic_slip = crashes_as_the_textbook_formula(trials);
    let mistake = if is_classic_slip {
        Some(Mistake::WrongBoxIndex)
    } else if failures(trials).any(|trial| trial.output == Output::Nothing) {
        Some(Mistake::MissingReturn)
    } else if failures(trials).all(|trial| trial.output == Output::Timeout) {
        Some(Mistake::TimesOut)
    } else if (trials.iter())
        .all(|trial| trial.output == Output::Valid(rules::is_valid(&trial.case.board)))
    {
        Some(Mistake::OnlyValidates)
    } else if misses_only_the_nine(trials) {
        Some(Mistake::DigitNine)
    } else {
        unchecked_kind(trials).map(Mistake::missing_check)
    };
    let shows_it = |trial: &&Trial| match mistake {
        Some(Mistake::WrongBoxIndex) => trial.crashed(),
        Some(Mistake::MissingReturn) => trial.output == Output::Nothing,
        _ => true,
    };
    let found = finding(mistake, failures(trials).filter(shows_it)).map(|found| Finding {
        formula: is_classic_slip.then_some(BoxFormula::Textbook),
        ..found
    });
    Vec::from_iter(found)
}

/// It fails exactly the shapes on which `i/3*3 + j/3` passes the number of boxes, and by crashing.
/// The 6x6 tells this from mixing up the sides.
fn crashes_as_the_textbook_formula(trials: &[Trial]) -> bool {
    let overruns = |board: &Board| BoxFormula::Textbook.overrun(board.shape()).is_some();
    let has = |shape: (usize, usize), is_so: fn(&Trial) -> bool| {
        let shape = Shape::new(shape.0, shape.1);
        (trials.iter()).any(|trial| Some(trial.case.board.shape()) == shape && is_so(trial))
    };
    failures(trials).all(|trial| overruns(&trial.case.board) && trial.crashed())
        && has((6, 6), Trial::crashed)
        && has((3, 6), |trial| !trial.failed())
        && has((9, 9), |trial| !trial.failed())
}

/// Of the boards with one blank, it refuses those that only a 9 completes, and no other.
fn misses_only_the_nine(trials: &[Trial]) -> bool {
    let needs_a_nine = |board: &Board| {
        blanks(board).all(|cell| board.candidates(cell).iter().all(|digit| digit == NINE))
    };
    let singles = || {
        (trials.iter()).filter(|trial| {
            trial.blanks().count() == 1 && trial.case.expected == Output::Valid(true)
        })
    };
    singles().filter(|trial| trial.failed()).count() > 1
        && singles().any(|trial| !trial.failed())
        && singles().all(|trial| trial.output == Output::Valid(!needs_a_nine(&trial.case.board)))
}

/// The one kind of unit whose repeats it lets pass on full boards, where it has nothing to search.
fn unchecked_kind(trials: &[Trial]) -> Option<UnitKind> {
    let full = || trials.iter().filter(|trial| trial.case.board.is_complete());
    UnitKind::ALL.into_iter().find(|&kind| {
        let fits = |trial: &Trial| {
            trial.output == Output::Valid(has_no_repeat_but_in(kind, &trial.case.board))
        };
        full().any(Trial::failed) && full().all(fits)
    })
}
