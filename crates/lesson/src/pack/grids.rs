//! Random grids and puzzles, and what the packs and the judge ask of any board.

use gridproof_core::{
    board::{Board, Cell, Digit, Geometry, Shape, UnitKind},
    rules,
    setting::{self, NextBlank},
};
use rand::seq::SliceRandom;

use super::Rng;

pub const SHAPE: Shape = Shape::CLASSIC;
pub const NINE: Digit = Digit::new(9).unwrap();

/// Each pair of cells once.
pub fn pairs() -> impl Iterator<Item = (Cell, Cell)> {
    (SHAPE.cells()).flat_map(|a| SHAPE.cells().filter(move |&b| a < b).map(move |b| (a, b)))
}

/// Whether it is in no first or last line.
pub fn is_inside(cell: Cell) -> bool {
    (1..8).contains(&cell.row()) && (1..8).contains(&cell.column())
}

pub fn blanks(board: &Board) -> impl Iterator<Item = Cell> {
    board.shape().cells().filter(|&cell| board[cell].is_none())
}

pub fn without(board: &Board, blanks: &[Cell]) -> Board {
    board.refilled(|cell| board[cell].filter(|_| !blanks.contains(&cell)))
}

pub fn has_no_repeat_but_in(kind: UnitKind, board: &Board) -> bool {
    (rules::conflicts(board).iter()).all(|conflict| conflict.unit.kind() == kind)
}

pub fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.shuffle(rng);
    items
}

pub fn with_clues(clues: impl IntoIterator<Item = (Cell, Digit)>) -> Board {
    let mut board = Board::empty(Geometry::CLASSIC);
    for (cell, digit) in clues {
        board.set(cell, Some(digit));
    }
    board
}

/// The text of each row, with a dot for a blank.
pub fn symbols(board: &Board) -> Vec<String> {
    let symbol = |digit: &Option<Digit>| digit.map_or('.', Digit::to_char);
    (board.rows().map(|row| row.iter().map(symbol).collect())).collect()
}

/// A full grid without repeats.
pub fn solved(rng: &mut Rng) -> Board {
    // The boxes on the diagonal share no unit, and any filling of them can be completed.
    let start = with_clues([0, 3, 6].into_iter().flat_map(|corner| {
        let cells = (0..9).map(move |slot| Cell::new(corner + slot / 3, corner + slot % 3));
        cells.zip(shuffled(Digit::classic(), rng))
    }));
    setting::fill(&start, NextBlank::WithFewestDigits, &mut |_| ()).expect("it can be completed")
}

/// Clears the cells in that order, but for those that the one solution needs, up to `blanks`.
pub fn dug(solution: &Board, order: &[Cell], blanks: usize) -> Board {
    let singly = order.iter().copied().map(std::iter::once);
    setting::dig(solution, singly, SHAPE.cell_count().saturating_sub(blanks))
}

/// A puzzle with up to that many blanks, and its one solution.
pub fn puzzle(blanks: usize, rng: &mut Rng) -> (Board, Board) {
    let solution = solved(rng);
    let order = shuffled(SHAPE.cells(), rng);
    (dug(&solution, &order, blanks), solution)
}

/// The first thing that `attempt` comes up with.
pub fn until_found<T>(attempt: impl FnMut() -> Option<T>) -> T {
    (std::iter::repeat_with(attempt).flatten().next()).expect("the attempts never end")
}

/// `None` if there are none, or several.
pub fn the_only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
