//! The boards that code is tried on. They are the same at every run.
//!
//! A verdict rests only on boards that LeetCode could ask. A solver's probes break its promise of
//! one solution, and serve only to name a mistake.

use gridproof_core::{
    board::{Board, Cell, Digit, UnitKind},
    solve,
};
use rand::SeedableRng;

use crate::{
    Case, Mistake, Output,
    pack::{
        Rng,
        grids::{self, NINE, SHAPE, pairs, until_found, with_clues, without},
        solver_cases, validator_cases,
    },
};

pub const ONE: Digit = Digit::new(1).unwrap();
const TWO: Digit = Digit::new(2).unwrap();
const EIGHT: Digit = Digit::new(8).unwrap();

fn rng() -> Rng {
    Rng::seed_from_u64(1)
}

/// The valid boards come first: code that searches may never finish an invalid one.
fn validator_pack() -> Vec<Case> {
    let mut cases = validator_cases::cases(false, &mut rng());
    cases.sort_by_key(|case| case.expected != Output::Valid(true));
    cases
}

/// The pack, lone clues, a digit three times in a unit, and every pair of cells that share one.
pub fn validator_screen() -> Vec<Case> {
    let alone = (SHAPE.cells().map(|cell| (cell, ONE)))
        .chain(Digit::classic().map(|digit| (Cell::new(0, 1), digit)));
    let thrice = [
        [(1, 0), (1, 4), (1, 7)],
        [(0, 1), (4, 1), (7, 1)],
        [(3, 4), (4, 5), (5, 3)],
    ]
    .map(|cells| with_clues(cells.map(|(row, column)| (Cell::new(row, column), TWO))));
    let boards = alone.map(|clue| with_clues([clue])).chain(thrice);
    let mut cases = validator_pack();
    cases.extend(boards.map(Case::validating).chain(equal_pairs(true)));
    cases
}

/// Two equal digits in cells that see each other, or that do not.
pub fn equal_pairs(seeing: bool) -> impl Iterator<Item = Case> {
    let empty = with_clues([]);
    let chosen = pairs().filter(move |&(a, b)| empty.sees(a, b) == seeing);
    // No 9, so that a slip with that digit does not look like one with those cells.
    let digits = Digit::classic().filter(|&digit| digit != NINE).cycle();
    chosen
        .zip(digits)
        .map(|((a, b), digit)| Case::validating(with_clues([(a, digit), (b, digit)])))
}

fn with_blanks(solution: &Board, blanks: &[Cell]) -> Case {
    let board = without(solution, blanks);
    Case::solving(Mistake::BoardUnchanged, (board, solution.clone()))
}

/// Two blanks in different rows, columns and boxes.
pub fn two_blanks() -> Case {
    let solution = grids::solved(&mut rng());
    with_blanks(&solution, &[Cell::new(1, 2), Cell::new(5, 4)])
}

/// Every cell of two grids as the one blank, then a few blanks that one kind of unit decides.
pub fn small_puzzles() -> Vec<Case> {
    let rng = &mut rng();
    let mut cases = Vec::new();
    for solution in [grids::solved(rng), grids::solved(rng)] {
        cases.extend(SHAPE.cells().map(|cell| with_blanks(&solution, &[cell])));
    }
    cases.push(two_blanks());
    cases.extend(UnitKind::ALL.map(|kind| solver_cases::decided_by(kind, rng)));
    cases
}

/// Two with one candidate for each blank in turn, eight that need a retreat, six that need a guess,
/// and LeetCode's example. They are written out because finding such puzzles takes half a second.
///
/// The pack's slow board is not here: LeetCode accepts the solvers that it stalls.
pub fn large_puzzles() -> Vec<Case> {
    let case = |(at, line): (usize, &str)| {
        let board: Board = line.parse().expect("each line is a board");
        let solution = (solve::check(&board, 1).solution).expect("each has a solution");
        let catches = match at {
            0..2 => Mistake::BoardUnchanged,
            10..16 => Mistake::SinglesOnly,
            _ => Mistake::ForgetsUndo,
        };
        Case::solving(catches, (board, solution))
    };
    let lines = include_str!("puzzles.txt").lines();
    lines.enumerate().map(case).collect()
}

fn probe(board: Board) -> Case {
    with_blanks(&board, &[])
}

/// Four blanks and two solutions: only a guess fills anything.
pub fn guess_probe() -> Case {
    let rng = &mut rng();
    let corners = [(0, 0), (0, 3), (1, 0), (1, 3)].map(|(row, column)| Cell::new(row, column));
    probe(until_found(|| {
        let board = without(&grids::solved(rng), &corners);
        (solve::count(&board, 2).count == 2).then_some(board)
    }))
}

/// One blank that needs a 1, on a board without a 9, and then on one without an 8.
pub fn nine_probes() -> [Case; 2] {
    let solution = grids::solved(&mut rng());
    let blank = SHAPE.cells().find(|&cell| solution[cell] == Some(ONE));
    [(NINE, EIGHT), (EIGHT, NINE)].map(|(gone, twice)| {
        probe(solution.refilled(|cell| match solution[cell] {
            _ if Some(cell) == blank => None,
            digit if digit == Some(gone) => Some(twice),
            digit => digit,
        }))
    })
}

/// Only a 1 fits each blank, and the board has no 1 but in the other cell, if one is given.
/// A solver then writes the 1 unless it compares the two cells.
pub fn comparison_probes(cells: impl Iterator<Item = (Cell, Option<Cell>)>) -> Vec<Case> {
    let solution = grids::solved(&mut rng());
    let board = |(blank, other): (Cell, Option<Cell>)| {
        let needed = solution[blank];
        let stand_in = needed.filter(|&digit| digit != ONE).or(Some(TWO));
        solution.refilled(|cell| match solution[cell] {
            _ if cell == blank => None,
            _ if Some(cell) == other => Some(ONE),
            digit if digit == needed || digit == Some(ONE) => stand_in,
            digit => digit,
        })
    };
    cells.map(board).map(probe).collect()
}

#[cfg(test)]
mod tests {
    use gridproof_testkit::reference;

    use super::*;
    use crate::{Search, Strategy};

    #[test]
    fn the_large_puzzles_have_one_solution_are_quick_and_need_what_they_claim() {
        for case in large_puzzles() {
            assert_eq!(
                reference::solutions(&case.board, 2),
                [case.solution().unwrap().clone()]
            );
            let blanks = 81 - case.board.clue_count() as u64;
            let backs_up = Strategy::ALL.map(|strategy| {
                let tally = Search::new(&case.board, strategy).run_to(15_000);
                assert!(tally.ending.is_some());
                tally.placements > blanks
            });
            let expected = match case.catches {
                Mistake::BoardUnchanged => [false; 3],
                Mistake::ForgetsUndo => [true, false, false],
                _ => [true; 3],
            };
            assert_eq!(backs_up, expected, "{}", case.board);
        }
    }
}
