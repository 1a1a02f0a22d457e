//! Names a mistake from outputs, when they fit it and no other that we know.
//!
//! The outputs may be those of a pack, pasted by the learner, or of all that the judge has run.

mod comparisons;
mod solvable;
mod solver;
mod trial;
mod validator;

pub use comparisons::Comparisons;
pub use solvable::solvable;
pub use solver::{solver, unchecked_kind};
pub use trial::Trial;
pub use validator::validator;

use crate::{
    Finding,
    Mistake::{self, DigitNine, LastColumn, LastRow},
};

/// The ways in which a loop can stop one short.
pub const EDGES: [&[Mistake]; 4] = [
    &[DigitNine],
    &[LastRow],
    &[LastColumn],
    &[LastRow, LastColumn],
];

pub fn failures(trials: &[Trial]) -> impl Iterator<Item = &Trial> + Clone {
    trials.iter().filter(|trial| trial.failed())
}

/// The one with the fewest clues or blanks. One that ran into a limit is the last choice.
pub fn smallest<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> Option<&'a Trial> {
    (trials.into_iter()).min_by_key(|trial| (trial.overran(), trial.size()))
}

/// The mistake with the smallest of the trials that show it, if any does.
fn finding<'a>(
    mistake: Option<Mistake>,
    evidence: impl IntoIterator<Item = &'a Trial>,
) -> Option<Finding> {
    Some(smallest(evidence)?.finding(mistake))
}
