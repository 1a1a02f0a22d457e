//! Boards for `isSolvable`, of every shape up to 9x9.
//!
//! Plain backtracking is a right answer, in whatever order it takes cells and digits. So a large
//! board that cannot be completed has few blanks, and each board is quick row by row.

use gridproof_core::{
    board::{Board, Cell, Digit, Shape, UnitKind},
    rules,
};
use rand::{Rng as _, SeedableRng};

use super::{
    Rng, grids,
    grids::{NINE, blanks, has_no_repeat_but_in, shuffled, until_found, without},
    solver_cases,
};
use crate::{Case, Ending, Mistake, Move, Output, Problem, Search, Strategy, Tally, in_threes};

/// Steps row by row. They keep a whole run within a second in the page's Python.
const QUICK: u64 = 3_000;

/// The smallest first.
const SIDES: [(usize, usize); 9] = [
    (3, 3),
    (3, 6),
    (6, 3),
    (3, 9),
    (9, 3),
    (6, 6),
    (6, 9),
    (9, 6),
    (9, 9),
];

/// What the judge tries.
pub fn screen() -> Vec<Case> {
    cases(false, &mut Rng::seed_from_u64(1))
}

pub fn cases(short: bool, rng: &mut Rng) -> Vec<Case> {
    let shapes =
        SIDES.map(|(rows, columns)| Shape::new(rows, columns).expect("the sides are short"));
    if short {
        let [_, wide, _, _, tall, six, six_by_nine, _, nine] = shapes;
        return vec![
            with_blank_for(Some(NINE), wide, rng),
            repeating_only_in(UnitKind::Row, six_by_nine, rng),
            repeating_only_in(UnitKind::Box, nine, rng),
            needing_a_retreat(nine, rng),
            dead_end(six_by_nine, rng),
            repeating_only_in(UnitKind::Column, nine, rng),
            // Last, because a crash may end the run.
            with_blank_for(Digit::classic().next(), six, rng),
            full(tall, rng),
        ];
    }
    let mut cases = Vec::new();
    for shape in shapes {
        cases.push(full(shape, rng));
        let digits = Digit::classic().step_by(4);
        cases.extend(digits.map(|digit| with_blank_for(Some(digit), shape, rng)));
        // A line of three lies within one box.
        let kinds = UnitKind::ALL.into_iter().filter(|kind| match kind {
            UnitKind::Row => shape.columns() > 3,
            UnitKind::Column => shape.rows() > 3,
            UnitKind::Box => true,
        });
        for kind in kinds {
            cases.push(repeating_only_in(kind, shape, rng));
            cases.extend((0..3).map(|_| repeating_among_blanks(kind, shape, rng)));
        }
        if shape.cell_count() > 9 {
            for _ in 0..4 {
                cases.extend([dead_end(shape, rng), needing_a_retreat(shape, rng)]);
            }
        }
        // On some shapes it takes a few thousand placements.
        cases.push(Case {
            board: Board::empty(in_threes(shape)),
            catches: Mistake::ForgetsUndo,
            ..full(shape, rng)
        });
    }
    // Even a search that takes the fewest candidates first has to guess on these.
    for _ in 0..2 {
        let (puzzle, solution) = until_found(|| {
            Some(solver_cases::needing_a_guess(rng))
                .filter(|(puzzle, _)| is_quick_both_ways(puzzle))
        });
        let wrong_digits = blanks(&puzzle).flat_map(|cell| {
            let (puzzle, right) = (&puzzle, solution[cell]);
            let wrong = (puzzle.candidates(cell).iter()).filter(move |&it| Some(it) != right);
            wrong.map(move |digit| puzzle.with(cell, Some(digit)))
        });
        let hopeless = wrong_digits
            .filter(|board| needs_a_guess(board) && is_quick_both_ways(board))
            .filter_map(|board| quick(Mistake::OnlyValidates, board));
        cases.extend(hopeless.step_by(3).take(4));
        cases.extend(quick(Mistake::SinglesOnly, puzzle));
    }
    cases
}

fn row_by_row(board: &Board, steps: u64) -> Tally {
    Search::new(board, Strategy::RowByRow).run_to(steps)
}

/// Row by row, and within reason column by column.
fn is_quick_both_ways(board: &Board) -> bool {
    let turned = board.refilled(|cell| board[Cell::new(cell.column(), cell.row())]);
    let ends = |board, steps| row_by_row(board, steps).ending.is_some();
    ends(board, QUICK) && ends(&turned, 10 * QUICK)
}

fn needs_a_guess(board: &Board) -> bool {
    let mut search = Search::new(board, Strategy::FewestCandidates);
    std::iter::from_fn(|| search.step()).any(Move::is_guess)
}

/// The board with its answer, unless that takes long to find.
fn quick(catches: Mistake, board: Board) -> Option<Case> {
    let ending = row_by_row(&board, QUICK).ending?;
    Some(Case {
        problem: Problem::Solvable,
        board,
        expected: Output::Valid(ending == Ending::Solved),
        catches,
    })
}

/// The corner of a 9x9's solution.
fn solved(shape: Shape, rng: &mut Rng) -> Board {
    let grid = grids::solved(rng);
    Board::from_fn(in_threes(shape), |cell| grid[cell])
}

fn any_cells(count: usize, shape: Shape, rng: &mut Rng) -> Vec<Cell> {
    shuffled(shape.cells(), rng)[..count].to_vec()
}

/// Rejected by any formula that merges two boxes.
fn full(shape: Shape, rng: &mut Rng) -> Case {
    until_found(|| quick(Mistake::WrongBoxIndex, solved(shape, rng)))
}

/// One blank, in the last box.
fn with_blank_for(digit: Option<Digit>, shape: Shape, rng: &mut Rng) -> Case {
    let catches = match digit.map(Digit::get) {
        Some(9) => Mistake::DigitNine,
        _ => Mistake::WrongBoxIndex,
    };
    until_found(|| {
        let grid = solved(shape, rng);
        let is_in_last_box =
            |cell: &Cell| cell.row() + 3 >= shape.rows() && cell.column() + 3 >= shape.columns();
        let blank = (shape.cells().filter(is_in_last_box)).find(|&cell| grid[cell] == digit)?;
        quick(catches, without(&grid, &[blank]))
    })
}

fn repeats_only_in(kind: UnitKind, board: &Board) -> bool {
    !rules::is_valid(board) && has_no_repeat_but_in(kind, board)
}

/// A full board, which only a look at its clues can refuse.
fn repeating_only_in(kind: UnitKind, shape: Shape, rng: &mut Rng) -> Case {
    until_found(|| {
        let grid = solved(shape, rng);
        let board = match kind {
            // Each row is the one above it, moved along by one.
            UnitKind::Box => {
                let digits = shuffled(Digit::classic(), rng);
                grid.refilled(|cell| Some(digits[(cell.row() + cell.column()) % 9]))
            }
            _ => {
                let one = any_cells(1, shape, rng)[0];
                let swaps = shuffled(in_threes(shape).peers(one), rng).into_iter();
                let mut boards =
                    swaps.map(|other| grid.with(one, grid[other]).with(other, grid[one]));
                boards.find(|board| repeats_only_in(kind, board))?
            }
        };
        quick(Mistake::missing_check(kind), board)
    })
}

/// A grid with one digit changed, less all that the digit then clashes with but in a `kept` unit.
fn with_a_stray_digit(kept: Option<UnitKind>, grid: &Board, rng: &mut Rng) -> Board {
    let (shape, geometry) = (grid.shape(), in_threes(grid.shape()));
    let cell = any_cells(1, shape, rng)[0];
    let digit = Digit::new(rng.random_range(1..=9));
    let units = (geometry.units_of(cell).into_iter()).filter(|unit| Some(unit.kind()) != kept);
    let mut blanks: Vec<_> = (units.flat_map(|unit| geometry.cells_of(unit)))
        .filter(|&peer| grid[peer] == digit)
        .collect();
    blanks.extend(any_cells(rng.random_range(0..6), shape, rng));
    without(grid, &blanks).with(cell, digit)
}

fn repeating_among_blanks(kind: UnitKind, shape: Shape, rng: &mut Rng) -> Case {
    let grid = solved(shape, rng);
    until_found(|| {
        let board = with_a_stray_digit(Some(kind), &grid, rng);
        quick(Mistake::missing_check(kind), board).filter(|case| repeats_only_in(kind, &case.board))
    })
}

/// It has no repeat, and no solution.
fn dead_end(shape: Shape, rng: &mut Rng) -> Case {
    until_found(|| {
        let grid = solved(shape, rng);
        (0..20).find_map(|_| {
            let case = quick(Mistake::OnlyValidates, with_a_stray_digit(None, &grid, rng))?;
            (case.expected == Output::Valid(false)).then_some(case)
        })
    })
}

/// It can be completed, but not by the first digit that fits each cell.
fn needing_a_retreat(shape: Shape, rng: &mut Rng) -> Case {
    until_found(|| {
        let grid = solved(shape, rng);
        let blanks = (shape.cell_count() * 2 / 3).min(30);
        let board = without(&grid, &any_cells(blanks, shape, rng));
        let placements = row_by_row(&board, QUICK).placements;
        quick(Mistake::ForgetsUndo, board).filter(|_| placements > blanks as u64 + 3)
    })
}
