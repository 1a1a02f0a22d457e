//! Counts and finds solutions.
//!
//! A [`Search`] gives a classic 9x9 without rules to the vector [`kernel`]. Any other board, and one
//! that stalls the kernel, goes to the `general` search, which learns from its conflicts. A
//! [`Probe`] puts the many questions that a proof or a hint has.

mod candidates;
pub mod classic;
mod estimate;
mod general;
pub mod kernel;
mod premises;
mod probe;
mod search;
mod shared;
mod shortage;
mod tally;

pub use candidates::{CandidateSearch, Candidates, true_candidates};
pub use estimate::{Estimate, estimate};
pub use premises::{Premise, Premises};
pub use probe::Probe;
pub use search::{Refutation, Search};
#[cfg(not(target_family = "wasm"))]
pub use shared::check_on_two_threads;
pub use shared::{Order, Partner, Report, SharedSearch};
pub use shortage::shortage;
pub use tally::Tally;

use crate::{board::Board, verdict::Check};

/// The verdict, with solutions counted up to `limit` (at least 2).
#[inline]
pub fn check(board: &Board, limit: u64) -> Check {
    Search::new(board).check(limit)
}

/// Up to `limit` different solutions.
pub fn collect(board: &Board, limit: u64) -> (Vec<Board>, Tally) {
    Search::new(board).collect(limit)
}

/// Counts solutions up to `limit`, keeping none.
#[inline]
pub fn count(board: &Board, limit: u64) -> Tally {
    Search::new(board).count(limit)
}
