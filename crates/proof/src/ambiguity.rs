//! What the solutions of a board share, and where they part.

use gridproof_core::{
    board::{Board, DigitSet},
    limit,
    solve::{self, Premises, Probe},
};

use crate::Ambiguity;

/// Solutions found in a row tend to be alike, so these hold a near neighbour of the first.
const FIRST_SOLUTIONS: u64 = 32;
const CANDIDATES_BUDGET: u64 = 30_000_000;

/// `first` is one of the board's several solutions. `None` if a limit is reached before another.
pub fn find(board: &Board, first: &Board) -> Option<Ambiguity> {
    let mut probe = Probe::new(board).near(first);
    let (mut witnesses, finished) = probe.some_solutions(board, FIRST_SOLUTIONS);
    if witnesses.len() < 2 {
        // The verdict found two, however long that took.
        witnesses = solve::collect(board, 2).0;
    }
    let others = witnesses.iter().filter(|&solution| solution != first);
    let nearest = others.min_by_key(|solution| Premises::contradicted(first, solution).len())?;
    let candidates = if finished && (witnesses.len() as u64) < FIRST_SOLUTIONS {
        let digits_at = |cell| DigitSet::from_iter(witnesses.iter().filter_map(|each| each[cell]));
        board.shape().cells().map(digits_at).collect()
    } else {
        limit::within_work(CANDIDATES_BUDGET, || solve::true_candidates(board)).unwrap_or_default()
    };
    Some(Ambiguity {
        solutions: [first.clone(), nearest.clone()],
        candidates,
    })
}
