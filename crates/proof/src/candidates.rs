//! What is still possible in a puzzle that is being set.

use gridproof_core::{
    board::{Board, Digit},
    solve::CandidateSearch,
};

use crate::{Count, Part, count};

/// The work between two reports: some 30 ms.
const WORK_A_REPORT: u64 = 300_000;
/// The next edit is seconds away, and it would have to end a worker that is still sampling.
const PATIENCE: count::Patience = count::Patience {
    narrow_enough: 1.25,
    most_rounds: 40,
};

/// The true candidates as they are found, and then the count or an estimate. The `known` solutions
/// are from before the last edit, and those that still fit are not looked for again.
pub fn candidates(board: &Board, known: &[Vec<Digit>], deliver: &mut dyn FnMut(Part)) {
    let mut search = CandidateSearch::new(board, known);
    let mut told = None;
    loop {
        let is_done = search.advance(WORK_A_REPORT);
        if told.as_ref() != Some(search.candidates()) {
            told = Some(search.candidates().clone());
            deliver(Part::Candidates(search.candidates().clone()));
        }
        if is_done {
            break;
        }
    }
    match search.candidates().count {
        Some(count) => deliver(Part::Count(Count::Exact(count))),
        None => count::sample(&mut |report| search.estimate(report), PATIENCE, deliver),
    }
}
