//! Boards for LeetCode 36.

use gridproof_core::{
    board::{Board, Cell, Digit, Geometry, UnitKind},
    rules, solve,
};
use rand::seq::IndexedRandom;

use super::{
    Rng, grids,
    grids::{NINE, SHAPE, blanks, shuffled, the_only, until_found, with_clues},
};
use crate::{BoxFormula, Case, Mistake};

pub fn cases(short: bool, rng: &mut Rng) -> Vec<Case> {
    let mut boards = named_mistakes(rng);
    if short {
        sharpen(&mut boards, rng);
    } else {
        boards.extend(more_valid_boards(rng));
        boards.extend(lone_conflicts(rng));
        boards.extend(crowded_conflicts(rng));
    }
    let case = |(catches, board)| Case {
        catches,
        ..Case::validating(board)
    };
    boards.into_iter().map(case).collect()
}

/// Makes [`named_mistakes`] catch more, for a pack that has no other boards.
///
/// A full grid is rejected by any wrong box. With a repeat in the first box and one in the last,
/// code that misses both checks no box, and code that misses one has some other slip.
fn sharpen(boards: &mut [(Mistake, Board)], rng: &mut Rng) {
    let digit = boards[1].1[Cell::new(0, 1)].expect("the first row is nearly full");
    let in_first = lone_pair(UnitKind::Box, rng, |a, _| a == Cell::new(0, 0));
    let in_last = lone_pair(UnitKind::Box, rng, |_, b| b == Cell::new(8, 8));
    // First, so that nothing is remembered from another board. The second has its digit elsewhere.
    let crossing = pair(rng, is_crossing);
    boards[0] = (Mistake::SharedSet, twice(digit, crossing));
    boards[3] = (Mistake::WrongBoxIndex, grids::solved(rng));
    boards[4] = (Mistake::NoBoxCheck, twice(digit, in_first));
    boards[5] = (Mistake::NoBoxCheck, twice(digit, in_last));
}

/// Eight boards on which every named mistake leaves a pattern of its own.
///
/// The second repeats no digit, so no shared store rejects it. The third is one clue of the
/// second, so only a memory of the second rejects it. The last three are missed like this:
///
/// ```text
///                  box   column   row   digit 9   last row
/// box conflict      x                                x
/// column conflict          x               x
/// row conflict                     x       x         x
/// ```
fn named_mistakes(rng: &mut Rng) -> Vec<(Mistake, Board)> {
    let digits = shuffled(Digit::classic().filter(|&digit| digit != NINE), rng);
    let first_row = (1..9)
        .map(|column| Cell::new(0, column))
        .zip(digits.iter().copied());
    let dead_corner = with_clues(first_row.clone().chain([(Cell::new(4, 0), NINE)]));
    let inner = |cell: Cell| cell.row() < 8 && cell.column() < 8;
    let at_the_foot = |cell: Cell| cell.row() == 8 && cell.column() < 8;
    let in_box = lone_pair(UnitKind::Box, rng, |a, b| inner(a) && at_the_foot(b));
    let in_column = lone_pair(UnitKind::Column, rng, |a, b| inner(a) && inner(b));
    let in_row = lone_pair(UnitKind::Row, rng, |a, b| at_the_foot(a) && at_the_foot(b));
    vec![
        (Mistake::DotAsDigit, Board::empty(Geometry::CLASSIC)),
        (Mistake::DemandsSolvable, dead_corner),
        (Mistake::StateKept, with_clues(first_row.skip(3).take(1))),
        (Mistake::SharedSet, twice(digits[0], pair(rng, is_crossing))),
        (Mistake::WrongBoxIndex, one_digit_in_every_box(rng)),
        (Mistake::NoBoxCheck, twice(digits[1], in_box)),
        (Mistake::NoColumnCheck, twice(NINE, in_column)),
        (Mistake::LastRow, twice(NINE, in_row)),
    ]
}

fn more_valid_boards(rng: &mut Rng) -> Vec<(Mistake, Board)> {
    let mut boards = Vec::new();
    let digits = shuffled(Digit::classic(), rng);
    for (formula, digit) in BoxFormula::WRONG.into_iter().zip(digits) {
        let joined = pair(rng, |a, b| {
            !Geometry::CLASSIC.sees(a, b) && formula.joins(a, b, SHAPE)
        });
        boards.push((Mistake::WrongBoxIndex, twice(digit, joined)));
    }
    for blanks in [30, 40, 50] {
        let (puzzle, solution) = grids::puzzle(blanks, rng);
        boards.push((Mistake::SharedSet, puzzle));
        boards.push((Mistake::WrongBoxIndex, solution));
        boards.push((Mistake::DemandsSolvable, quietly_unsolvable(rng)));
    }
    boards
}

/// Two clues a board: every cell in each kind of conflict, and so every digit.
fn lone_conflicts(rng: &mut Rng) -> Vec<(Mistake, Board)> {
    let mut digits = shuffled(Digit::classic(), rng).into_iter().cycle();
    let mut boards = Vec::new();
    for unit in Geometry::CLASSIC.units() {
        let pairs = until_found(|| {
            let cells = shuffled(Geometry::CLASSIC.cells_of(unit), rng);
            let pairs = [0, 2, 4, 6, 8].map(|at| (cells[at], cells[(at + 1) % 9]));
            let is_lone = |&(a, b): &(Cell, Cell)| only_shared_unit(a, b).is_some();
            pairs.iter().all(is_lone).then_some(pairs)
        });
        for (cells, digit) in pairs.into_iter().zip(&mut digits) {
            boards.push((Mistake::missing_check(unit.kind()), twice(digit, cells)));
        }
    }
    for kind in UnitKind::ALL {
        let edges = [
            (Mistake::LastRow, lone_pair(kind, rng, |_, b| b.row() == 8)),
            (
                Mistake::LastColumn,
                lone_pair(kind, rng, |_, b| b.column() == 8),
            ),
        ];
        let anywhere = lone_pair(kind, rng, |_, _| true);
        boards.push((Mistake::DigitNine, twice(NINE, anywhere)));
        for ((mistake, cells), digit) in edges.into_iter().zip(&mut digits) {
            boards.push((mistake, twice(digit, cells)));
        }
    }
    boards
}

/// Conflicts among other digits, for code that compares only neighbours or only sums.
fn crowded_conflicts(rng: &mut Rng) -> Vec<(Mistake, Board)> {
    let mut boards = Vec::new();
    for kind in UnitKind::ALL {
        for blanks in [30, 40, 50] {
            let board = until_found(|| {
                let (puzzle, _) = grids::puzzle(blanks, rng);
                let (from, to) = lone_pair(kind, rng, |a, _| puzzle[a].is_some());
                let board = puzzle.with(to, puzzle[from]);
                (rules::conflicts(&board).len() == 1).then_some(board)
            });
            boards.push((Mistake::missing_check(kind), board));
        }
    }
    // Rows swapped between bands keep every line whole and break only boxes.
    boards.push(until_found(|| {
        let full = grids::solved(rng);
        let row = |cell: Cell| [0, 1, 3, 2, 4, 5, 6, 7, 8][cell.row()];
        let board = full.refilled(|cell| full[Cell::new(row(cell), cell.column())]);
        (!rules::is_valid(&board)).then_some((Mistake::NoBoxCheck, board))
    }));
    boards
}

/// Rejected by any formula that merges two boxes, and by each of the known wrong ones.
fn one_digit_in_every_box(rng: &mut Rng) -> Board {
    until_found(|| {
        let full = grids::solved(rng);
        let digit = full[Cell::new(0, 0)].filter(|&digit| digit != NINE)?;
        let board = with_clues(full.clues().filter(|&(_, held)| held == digit));
        let is_accepted = |formula| accepts(formula, &board);
        (!BoxFormula::WRONG.into_iter().any(is_accepted)).then_some(board)
    })
}

/// LeetCode 36 by that box formula.
pub fn accepts(formula: BoxFormula, board: &Board) -> bool {
    let clash = |a: Cell, b: Cell| {
        a.row() == b.row() || a.column() == b.column() || formula.joins(a, b, SHAPE)
    };
    let clues: Vec<_> = board.clues().collect();
    (clues.iter().enumerate()).all(|(at, &(a, digit))| {
        clues[..at]
            .iter()
            .all(|&(b, other)| digit != other || !clash(a, b))
    })
}

/// No cell is out of candidates: only a search finds that nothing fits.
fn quietly_unsolvable(rng: &mut Rng) -> Board {
    until_found(|| {
        let (puzzle, solution) = grids::puzzle(45, rng);
        let cell = (shuffled(SHAPE.cells(), rng).into_iter()).find(|&it| puzzle[it].is_none())?;
        let wrong = (puzzle.candidates(cell).iter()).find(|&it| Some(it) != solution[cell])?;
        let board = puzzle.with(cell, Some(wrong));
        let looks_open = blanks(&board).all(|cell| !board.candidates(cell).is_empty());
        (looks_open && solve::count(&board, 1).count == 0).then_some(board)
    })
}

/// Cells that clash if row `k` and column `k` share a store, but under no known box formula.
fn is_crossing(a: Cell, b: Cell) -> bool {
    let far_apart = [a, b].map(|cell| Geometry::CLASSIC.units_of(cell)[2].index()) == [2, 7];
    a.column() == b.row()
        && far_apart
        && !(BoxFormula::WRONG.iter()).any(|formula| formula.joins(a, b, SHAPE))
}

fn pair(rng: &mut Rng, suits: impl Fn(Cell, Cell) -> bool) -> (Cell, Cell) {
    let all = SHAPE
        .cells()
        .flat_map(|a| SHAPE.cells().map(move |b| (a, b)));
    let suitable: Vec<_> = all.filter(|&(a, b)| a != b && suits(a, b)).collect();
    *suitable.choose(rng).expect("some pair suits")
}

/// Two cells that share a unit of this kind and no other.
fn lone_pair(kind: UnitKind, rng: &mut Rng, suits: impl Fn(Cell, Cell) -> bool) -> (Cell, Cell) {
    pair(rng, |a, b| {
        suits(a, b) && only_shared_unit(a, b) == Some(kind)
    })
}

fn only_shared_unit(a: Cell, b: Cell) -> Option<UnitKind> {
    let [of_a, of_b] = [a, b].map(|cell| Geometry::CLASSIC.units_of(cell));
    the_only(of_a.into_iter().filter(|unit| of_b.contains(unit))).map(|unit| unit.kind())
}

fn twice(digit: Digit, (a, b): (Cell, Cell)) -> Board {
    with_clues([(a, digit), (b, digit)])
}
