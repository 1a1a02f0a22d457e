//! The two halves of setting a puzzle: filling a grid, and digging clues out of it.
//!
//! Seeds keep their puzzles for ever, so neither half depends on the order in which the solvers
//! find solutions.

use crate::{
    board::{Board, Cell, Digit, DigitSet},
    solve::{self, Tally},
};

/// Which blank is filled next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextBlank {
    InReadingOrder,
    WithFewestDigits,
}

/// Completes a board that has no repeats, trying each cell's digits as `arrange` orders them.
/// Its rules may only make cells differ.
pub fn fill(
    start: &Board,
    next: NextBlank,
    arrange: &mut dyn FnMut(&mut [Digit]),
) -> Option<Board> {
    let geometry = start.geometry();
    let mut filler = Filler {
        board: start.clone(),
        used: vec![[DigitSet::EMPTY; 3]; geometry.units().count()],
        seen_by_rules: seen_by_rules(start),
        next,
        arrange,
    };
    for (cell, digit) in start.clues() {
        filler.flip(cell, digit);
    }
    let blanks = Vec::from_iter(start.shape().cells().filter(|&cell| start[cell].is_none()));
    filler.fill(&blanks).then_some(filler.board)
}

/// For each cell, those that only a rule makes differ from it; nothing if there are no rules.
fn seen_by_rules(board: &Board) -> Vec<Vec<Cell>> {
    let beyond_units = |cell| {
        let peers = board.peers(cell);
        peers
            .filter(|&peer| !board.geometry().sees(cell, peer))
            .collect()
    };
    match board.rules().is_empty() {
        true => Vec::new(),
        false => board.shape().cells().map(beyond_units).collect(),
    }
}

struct Filler<'a> {
    board: Board,
    /// The digits of each unit, by its index and then its kind.
    used: Vec<[DigitSet; 3]>,
    seen_by_rules: Vec<Vec<Cell>>,
    next: NextBlank,
    arrange: &'a mut dyn FnMut(&mut [Digit]),
}

impl Filler<'_> {
    fn fill(&mut self, blanks: &[Cell]) -> bool {
        let mut open = (blanks.iter().copied()).filter(|&cell| self.board[cell].is_none());
        let (chosen, rest) = match self.next {
            NextBlank::InReadingOrder => (open.next(), blanks.get(1..).unwrap_or_default()),
            NextBlank::WithFewestDigits => {
                (open.min_by_key(|&cell| self.options(cell).len()), blanks)
            }
        };
        let Some(cell) = chosen else { return true };
        let mut options: Vec<Digit> = self.options(cell).iter().collect();
        (self.arrange)(&mut options);
        for digit in options {
            self.board.set(cell, Some(digit));
            self.flip(cell, digit);
            if self.fill(rest) {
                return true;
            }
            self.flip(cell, digit);
        }
        self.board.set(cell, None);
        false
    }

    fn options(&self, cell: Cell) -> DigitSet {
        let geometry = self.board.geometry();
        let used = geometry
            .units_of(cell)
            .map(|unit| self.used[unit.index()][unit.kind() as usize]);
        let seen = self.seen_by_rules.get(geometry.shape().index_of(cell));
        let held = seen
            .into_iter()
            .flatten()
            .filter_map(|&peer| self.board[peer]);
        geometry.digits() - (used[0] | used[1] | used[2]) - held.collect()
    }

    fn flip(&mut self, cell: Cell, digit: Digit) {
        for unit in self.board.geometry().units_of(cell) {
            self.used[unit.index()][unit.kind() as usize].toggle(digit);
        }
    }
}

/// Empties each group of cells in turn, unless that leaves a second solution or too few clues.
pub fn dig<Group: Iterator<Item = Cell> + Clone>(
    solution: &Board,
    groups: impl IntoIterator<Item = Group>,
    fewest_clues: usize,
) -> Board {
    let mut puzzle = solution.clone();
    for group in groups {
        group.clone().for_each(|cell| puzzle.set(cell, None));
        let is_unique = |tally: Tally| tally.finished && tally.count == 1;
        if puzzle.clue_count() < fewest_clues || !is_unique(solve::count(&puzzle, 2)) {
            group.for_each(|cell| puzzle.set(cell, solution[cell]));
        }
    }
    puzzle
}
