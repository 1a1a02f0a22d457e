//! What the solvers of variants use, beside the classic techniques.
//!
//! Nothing here knows one kind of rule from another. The `structure` cuts the rules' constraints
//! into pieces, and a `piece` can tell how its cells may be filled. Each [`Reasoning`] asks that of
//! a piece or two, or counts digits in houses. The `ladder` ranks them, and a `lead` is the few
//! steps that the next digit needs.

mod check;
mod classic;
mod counting;
mod fitting;
mod holding;
mod houses;
mod ladder;
mod lead;
mod leftovers;
mod naming;
mod piece;
mod structure;
mod sum;
mod totals;
mod view;

use gridproof_core::board::{Cell, DigitSet};
pub use lead::lead;
pub use structure::Structure;
use view::View;

use crate::{Candidate, Reason, Step, Technique, step::by_cell};

/// One argument about particular cells, which can be put to any candidates that they have.
trait Reasoning {
    fn conclude(&self, view: &View) -> Option<Conclusion>;

    /// The step for what it has just concluded from this view.
    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step;
}

enum Conclusion {
    Place(Candidate),
    /// At least one, in reading order.
    Eliminate(Vec<Candidate>),
}

impl Conclusion {
    fn eliminating(mut lost: Vec<Candidate>) -> Option<Self> {
        lost.sort_unstable();
        lost.dedup();
        (!lost.is_empty()).then_some(Self::Eliminate(lost))
    }

    /// The cells keep only what is left to each. If that settles one, its digit is placed.
    fn narrowing(view: &View, cells: &[Cell], left: &[DigitSet]) -> Option<Self> {
        let mut lost = Vec::new();
        for (&cell, &left) in cells.iter().zip(left) {
            if let Some(digit) = left.only().filter(|_| view[cell] != left) {
                return Some(Self::Place(Candidate { cell, digit }));
            }
            lost.extend(view.candidates([cell], view[cell] - left));
        }
        Self::eliminating(lost)
    }

    /// The candidates that go. A placed digit takes its cell's others.
    fn lost(&self, view: &View) -> Vec<Candidate> {
        match self {
            Self::Place(it) => view.candidates([it.cell], view[it.cell].without(it.digit)),
            Self::Eliminate(lost) => lost.clone(),
        }
    }

    /// What stays in the cells that lose any.
    fn kept(&self, view: &View) -> Vec<Candidate> {
        let lost = self.lost(view);
        let kept = |(cell, lost)| view.candidates([cell], view[cell] - lost);
        by_cell(&lost).flat_map(kept).collect()
    }

    fn step(&self, technique: Technique, pattern: Vec<Candidate>, why: impl Into<Reason>) -> Step {
        let (place, eliminate) = match self {
            Self::Place(placed) => (Some(*placed), Vec::new()),
            Self::Eliminate(lost) => (None, lost.clone()),
        };
        Step {
            technique,
            rating: technique.base_rating(),
            place,
            eliminate,
            pattern,
            reason: why.into(),
        }
    }
}
