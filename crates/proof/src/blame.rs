//! Which of a setter's edits left the puzzle without a solution.

use gridproof_core::board::{Board, Cell};

/// Follows a puzzle through its edits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blame {
    last_solvable: Option<Board>,
    /// The first without a solution since then, while the puzzle still has all that this one added.
    first_broken: Option<Board>,
}

impl Blame {
    /// More than this at once is another puzzle, or too much to name.
    const MOST_NAMED: usize = 4;

    pub fn note(&mut self, board: &Board, is_solvable: bool) {
        if is_solvable {
            (self.last_solvable, self.first_broken) = (Some(board.clone()), None);
        } else if self.breakers(board).is_none() {
            self.first_broken = Some(board.clone());
        }
    }

    /// The puzzle as it last had a solution, if nothing but the edit that broke it has followed.
    pub fn before(&self, board: &Board) -> Option<&Board> {
        self.breakers(board)?;
        (self.last_solvable.as_ref()).filter(|_| self.first_broken.as_ref() == Some(board))
    }

    /// The board's clues, and the places of its rules, that came with the loss of its last solution.
    pub fn breakers(&self, board: &Board) -> Option<(Vec<Cell>, Vec<usize>)> {
        let (before, broken) = (self.last_solvable.as_ref()?, self.first_broken.as_ref()?);
        if [before, broken]
            .iter()
            .any(|it| it.geometry() != board.geometry())
        {
            return None;
        }
        let clues = (broken.clues())
            .filter(|&(cell, digit)| before[cell] != Some(digit))
            .map(|(cell, digit)| (board[cell] == Some(digit)).then_some(cell));
        let rules = (broken.rules().stored().iter())
            .filter(|rule| !before.rules().stored().contains(rule))
            .map(|rule| board.rules().stored().iter().position(|it| it == rule));
        let (clues, rules): (Vec<_>, Vec<_>) =
            (clues.collect::<Option<_>>()?, rules.collect::<Option<_>>()?);
        ((1..=Self::MOST_NAMED).contains(&(clues.len() + rules.len()))).then_some((clues, rules))
    }
}
