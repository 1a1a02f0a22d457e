//! Gives the [`kernel`] its boards, with a node budget that ordinary puzzles never reach.
//!
//! The page's first worker and the JavaScript package's small module call only what is here, so that
//! they are downloaded without the general search.

use serde::{Deserialize, Serialize};

use super::{kernel, tally::Tally};
use crate::{
    board::{Board, Digit},
    rules,
    verdict::{Check, Found},
};

const NODES: u64 = 2_000;
/// Enough to fill the 9x9 round a smaller board. Guesses out there would bury a contradiction in it.
pub(super) const CORNER_NODES: u64 = 120;
/// With a solution this often, the kernel is counting, not stuck.
const NODES_A_SOLUTION: u64 = 8;

/// The verdict on a [bare](Board::is_bare) classic 9x9, with solutions counted up to `limit` (at least 2).
/// `None` for any other board, and for one that stalls the kernel.
pub fn check(board: &Board, limit: u64) -> Option<Check> {
    let cells = board.to_classic().filter(|_| board.is_bare())?;
    let (count, solution) = counted(kernel::search, &cells, limit.max(2), Board::from_classic)?;
    // A solution already shows that nothing repeats.
    let conflicts = (count == 0).then(|| rules::conflicts(board));
    let found = match conflicts.filter(|conflicts| !conflicts.is_empty()) {
        Some(conflicts) => Found::Broken(conflicts),
        None => Found::Counted { count, solution },
    };
    Some(Check::new(board, found))
}

/// The solutions up to `limit`, and the first as `keep` makes it. `None` if the kernel stalls.
#[inline]
fn counted<T>(
    search: impl Fn(&[u8; 81], u64, u64, &mut dyn FnMut(&[u8; 81])) -> Tally,
    cells: &[u8; 81],
    limit: u64,
    keep: impl Fn(&[u8; 81]) -> T,
) -> Option<(u64, Option<T>)> {
    let mut first = None;
    let tally = search(cells, limit, budget(limit), &mut |values| {
        first.get_or_insert_with(|| keep(values));
    });
    tally.finished.then_some((tally.count, first))
}

/// Up to two solutions of a classic 9x9, as plain bytes.
#[derive(Serialize, Deserialize)]
pub struct Solutions {
    count: u64,
    /// Empty if there is none.
    first: Vec<u8>,
}

impl Solutions {
    /// `None` if the board stalls the kernel.
    pub fn of(cells: &[u8; 81]) -> Option<Self> {
        let (count, first) = counted(kernel::search_plainly, cells, 2, |values| values.to_vec())?;
        let first = first.unwrap_or_default();
        Some(Self { count, first })
    }

    /// The verdict, for a bare board without repeats.
    pub fn into_check(self) -> Check {
        let count = self.count;
        let solution = self.first.first_chunk().map(Board::from_classic);
        Check::of_rules_read(Found::Counted { count, solution })
    }
}

/// The board as the kernel reads it, if that gives the right count up to `limit`.
///
/// Any filled rectangle of 3x3 boxes can be grown into a 9x9, so it has a solution exactly if it
/// has one as the corner of an empty 9x9. It then has far more, so only the first is of use.
#[inline]
pub(super) fn cells_of(board: &Board, limit: u64) -> Option<[u8; 81]> {
    let as_corner = || {
        let mut cells = [0; 81];
        (board.clues())
            .for_each(|(cell, digit)| cells[cell.row() * 9 + cell.column()] = digit.get());
        cells
    };
    board.is_plain().then_some(())?;
    (board.to_classic()).or_else(|| (limit == 1 && board.geometry().is_fillable()).then(as_corner))
}

/// The nodes that the kernel gets for a count up to `limit`.
#[inline]
pub(super) fn budget(limit: u64) -> u64 {
    limit.saturating_mul(NODES_A_SOLUTION).saturating_add(NODES)
}

pub(super) fn filled(puzzle: &Board, values: &[u8; 81]) -> Board {
    match puzzle.geometry().is_classic() && puzzle.is_bare() {
        true => Board::from_classic(values),
        false => puzzle.refilled(|cell| Digit::new(values[cell.row() * 9 + cell.column()])),
    }
}
