//! What the boards that a solver left behind say by themselves.
//!
//! It is not much. A search that fails takes back all that it placed, whatever the cause, so an
//! unchanged board names nothing.

use gridproof_core::board::UnitKind;

use super::{Trial, failures, finding};
use crate::{Finding, Mistake, Output, pack::grids::has_no_repeat_but_in};

pub fn solver(trials: &[Trial]) -> Vec<Finding> {
    let overwriting = trials.iter().filter(|trial| trial.changed_a_clue());
    let overwritten = finding(Some(Mistake::OverwritesClues), overwriting);
    Vec::from_iter(overwritten.or_else(|| finding(cause(trials), failures(trials))))
}

fn cause(trials: &[Trial]) -> Option<Mistake> {
    let failures = || failures(trials).filter(|trial| trial.output != Output::Timeout);
    if failures().next().is_none() {
        return Some(Mistake::TimesOut);
    }
    if let Some(kind) = unchecked_kind(trials) {
        return Some(Mistake::missing_check(kind));
    }
    // The boards with a few blanks need no search, only the rules.
    if failures().any(|trial| trial.size() <= 4 || trial.left().is_none()) {
        return None;
    }
    let has_stalled = |trial: &Trial| {
        let left = trial.left().filter(|_| trial.wrote_only_right_digits());
        left.is_some_and(|left| {
            trial
                .blanks()
                .all(|cell| left[cell].is_some() || left.candidates(cell).len() > 1)
        })
    };
    if failures().all(has_stalled) && !failures().all(Trial::left_unchanged) {
        return Some(Mistake::SinglesOnly);
    }
    let left_a_guess = |trial: &Trial| {
        !trial.wrote_only_right_digits() && trial.left().is_some_and(|left| !left.is_complete())
    };
    failures().any(left_a_guess).then_some(Mistake::ForgetsUndo)
}

/// The one kind of unit in which a solver repeats digits, if it fills every board and fails the one
/// that this kind decides.
pub fn unchecked_kind(trials: &[Trial]) -> Option<UnitKind> {
    let failures = || failures(trials).filter(|trial| !trial.overran());
    UnitKind::ALL.into_iter().find(|&kind| {
        let repeats_only_there = |trial: &Trial| {
            (trial.left())
                .is_some_and(|left| left.is_complete() && has_no_repeat_but_in(kind, left))
        };
        failures().all(repeats_only_there)
            && failures().any(|trial| trial.case.catches == Mistake::missing_check(kind))
    })
}
