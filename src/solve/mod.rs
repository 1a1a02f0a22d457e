//! Counts and finds solutions.

pub mod kernel;

use crate::{
    board::Board,
    report::{Check, Status},
    rules,
};

/// The verdict, with solutions counted up to `limit` (at least 2).
pub fn check(board: &Board, limit: u64) -> Check {
    let conflicts = rules::conflicts(board);
    let mut solution = None;
    let count = solutions(board, limit.max(2), &mut |found| {
        solution.get_or_insert_with(|| found.clone());
    });
    let status = match count {
        _ if !conflicts.is_empty() => Status::Invalid,
        0 => Status::Unsolvable,
        1 => Status::Unique,
        _ => Status::Multiple,
    };
    Check {
        status,
        conflicts,
        count,
        solution,
    }
}

/// Visits up to `limit` solutions, in no promised order, and counts them.
pub fn solutions(board: &Board, limit: u64, visit: &mut dyn FnMut(&Board)) -> u64 {
    let Some(values) = board.to_classic().filter(|_| rules::is_valid(board)) else {
        return 0;
    };
    kernel::search(&values, limit, u64::MAX, &mut |found| {
        visit(&Board::from_classic(found))
    })
    .count
}
