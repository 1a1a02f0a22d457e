//! Where no technique serves: the next digit, with the few others and the rules that force it.
//! They are the core of the puzzle that denies it.

use gridproof_core::{
    board::{Board, Cell, DigitSet},
    solve::{Premises, Probe, Refutation},
};

use super::steps;
use crate::{Candidate, Reason, Step, Technique};

/// What is left after choosing a cell goes into finding what is spare. A player is waiting, so on
/// the hardest boards some of that stays.
const BUDGET_A_CELL: u64 = 12_000;
/// Once some cell has a proof, no other is tried after this much work.
const CHOOSING_BUDGET: u64 = 300_000;

/// Takes the cell whose digit rests on the least. `solution` must be the board's only one, so that
/// all its clues and rules would do.
pub fn find(
    board: &Board,
    solution: &Board,
    candidates: &dyn Fn(Cell) -> DigitSet,
) -> Option<Step> {
    let mut open: Vec<Cell> =
        (board.shape().cells().filter(|&cell| board[cell].is_none())).collect();
    open.sort_by_key(|&cell| candidates(cell).len());
    let budget = BUDGET_A_CELL * board.shape().cell_count() as u64;
    let mut probe = Probe::within(board, budget).near(solution);
    let denial = |cell| Some(cell).zip(solution[cell]);
    let shortest = probe.insist(|probe| {
        let mut proofs = Vec::new();
        for &cell in &open {
            if probe.is_spent() || !proofs.is_empty() && probe.work > CHOOSING_BUDGET {
                break;
            } else if let Refutation::Impossible(used) = probe.refute(board, denial(cell)) {
                proofs.push((cell, used));
            }
        }
        proofs.into_iter().min_by_key(|(_, used)| used.len())
    });
    let (cell, used) = shortest.unwrap_or((*open.first()?, Premises::of(board)));
    let (Premises { clues, rules }, _) = probe.shrink(board, denial(cell), used.iter().collect());
    let (placed, clues) = (
        Candidate::new(cell, solution[cell]?),
        clues.iter().collect(),
    );
    let reason = Reason::Forced { clues, rules };
    Some(steps::placing(Technique::Forced, placed, reason))
}
