//! Every claim of an explanation, checked by plainer means.

mod classic;
mod limits;
mod rules;
mod setting;
mod sizes;

use gridproof_core::board::{Board, Cell, Sheet};
use gridproof_proof::Explanation;

fn explain(board: &Board) -> Explanation {
    gridproof_proof::explain(&Sheet::new(board.clone()), gridproof_variants::EDITOR)
}

fn only(board: &Board, cells: &[Cell]) -> Board {
    board.refilled(|cell| board[cell].filter(|_| cells.contains(&cell)))
}
