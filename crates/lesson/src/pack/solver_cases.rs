//! Boards for LeetCode 37. Each has one solution, as the problem promises.

use gridproof_core::board::{Board, Cell, Digit, DigitSet, Geometry, UnitKind};
use rand::Rng as _;

use super::{
    Rng, grids,
    grids::{SHAPE, blanks, until_found},
};
use crate::{Case, Mistake, Move, Search, Strategy};

/// Steps that even Python takes well within a test file's time limit.
const QUICK: u64 = 10_000;

/// The estimated placements of a row-by-row search that make a board slow in any language.
const SLOW: f64 = 2e8;

pub fn cases(short: bool, rng: &mut Rng) -> Vec<Case> {
    use Mistake::*;
    let mut cases = vec![Case::solving(BoardUnchanged, grids::puzzle(2, rng))];
    cases.extend(UnitKind::ALL.map(|kind| decided_by(kind, rng)));
    let rounds = if short { 1 } else { 4 };
    for round in 0..rounds {
        cases.extend([
            Case::solving(OverwritesClues, needing_a_retreat(20 + 8 * round, rng)),
            Case::solving(ForgetsUndo, needing_a_retreat(24 + 8 * round, rng)),
            Case::solving(SinglesOnly, needing_a_guess(rng)),
        ]);
    }
    // Last, because a run ends at its first timeout.
    cases.push(Case::solving(TimesOut, slow_row_by_row(rng)));
    cases
}

/// A few blanks whose two digits could trade places but for one kind of unit. The first blank
/// needs the higher digit, so a solver that leaves that kind out gets it wrong.
pub fn decided_by(kind: UnitKind, rng: &mut Rng) -> Case {
    let blanks: &[(usize, usize)] = match kind {
        UnitKind::Row => &[(0, 0), (1, 0)],
        UnitKind::Column => &[(0, 0), (0, 1)],
        UnitKind::Box => &[(0, 0), (0, 3), (3, 0), (3, 3)],
    };
    let blanks = Vec::from_iter(blanks.iter().map(|&(row, column)| Cell::new(row, column)));
    let puzzle = until_found(|| {
        let solution = grids::solved(rng);
        let digits: DigitSet = blanks.iter().filter_map(|&cell| solution[cell]).collect();
        let suits = digits.len() == 2 && solution[blanks[0]] != digits.first();
        suits.then(|| (grids::dug(&solution, &blanks, blanks.len()), solution))
    });
    Case::solving(Mistake::missing_check(kind), puzzle)
}

/// Singles solve it, but a row-by-row search must back up, and over a clue.
fn needing_a_retreat(blanks: usize, rng: &mut Rng) -> (Board, Board) {
    until_found(|| {
        let (puzzle, solution) = grids::puzzle(blanks, rng);
        let cell_index = |step: &Move| match *step {
            Move::Stuck(cell) | Move::Retreat(cell, ..) => Some(SHAPE.index_of(cell)),
            _ => None,
        };
        let passes_a_clue = |steps: &[Move]| {
            is_retreat(&steps[1]) && cell_index(&steps[0]) > cell_index(&steps[1]).map(|to| to + 1)
        };
        let row_by_row = quick_run(&puzzle, Strategy::RowByRow)?;
        let fewest = quick_run(&puzzle, Strategy::FewestCandidates)?;
        (row_by_row.windows(2).any(passes_a_clue) && !fewest.into_iter().any(Move::is_guess))
            .then_some((puzzle, solution))
    })
}

/// Singles make a start and then stall, and every strategy's first guesses are wrong.
pub fn needing_a_guess(rng: &mut Rng) -> (Board, Board) {
    until_found(|| {
        let (puzzle, solution) = grids::puzzle(52, rng);
        let has_a_single = blanks(&puzzle).any(|cell| puzzle.candidates(cell).len() == 1);
        let backs_up = |strategy| {
            quick_run(&puzzle, strategy).is_some_and(|moves| moves.iter().any(is_retreat))
        };
        (has_a_single && Strategy::ALL.into_iter().rev().all(backs_up))
            .then_some((puzzle, solution))
    })
}

/// Nearly bare at the top, and labelled so that counting up from 1 comes to the answer last.
fn slow_row_by_row(rng: &mut Rng) -> (Board, Board) {
    until_found(|| {
        let solution = grids::solved(rng);
        let mut order = grids::shuffled(SHAPE.cells(), rng);
        order.sort_by_key(|cell| cell.row());
        let puzzle = grids::dug(&solution, &order, 81);

        let mut labels = [None; 9];
        let mut falling = Digit::classic().rev();
        for (_, digit) in solution.clues() {
            labels[digit.index()] = labels[digit.index()].or_else(|| falling.next());
        }
        let relabelled =
            |board: &Board| Board::from_fn(Geometry::CLASSIC, |cell| labels[board[cell]?.index()]);
        let (puzzle, solution) = (relabelled(&puzzle), relabelled(&solution));
        // A rough estimate first, as it turns most boards away.
        let is_slow = [50, 5000]
            .into_iter()
            .all(|descents| estimated_placements(&puzzle, descents, rng) > SLOW);
        let is_fair = || quick_run(&puzzle, Strategy::FewestCandidates).is_some();
        (is_slow && is_fair()).then_some((puzzle, solution))
    })
}

/// Knuth's estimate of a search tree's size: random descents, each weighted by its branching.
fn estimated_placements(puzzle: &Board, descents: u32, rng: &mut Rng) -> f64 {
    let blanks: Vec<_> = blanks(puzzle)
        .map(|cell| (Geometry::CLASSIC.units_of(cell), puzzle.candidates(cell)))
        .collect();
    let mut placements = 0.0;
    for _ in 0..descents {
        let mut placed = [[DigitSet::EMPTY; 9]; 3];
        let mut width = 1.0;
        for &(units, candidates) in &blanks {
            let options = (units.iter()).fold(candidates, |left, unit| {
                left - placed[unit.kind() as usize][unit.index()]
            });
            let drawn = rng.random_range(0..options.len().max(1));
            let Some(digit) = options.iter().nth(drawn) else {
                break;
            };
            for unit in units {
                placed[unit.kind() as usize][unit.index()].insert(digit);
            }
            width *= options.len() as f64;
            placements += width;
        }
    }
    placements / f64::from(descents)
}

/// Every move of the search, if it is quick.
fn quick_run(puzzle: &Board, strategy: Strategy) -> Option<Vec<Move>> {
    let mut search = Search::new(puzzle, strategy);
    let moves: Vec<_> = (0..QUICK).map_while(|_| search.step()).collect();
    search.tally().ending.map(|_| moves)
}

fn is_retreat(step: &Move) -> bool {
    matches!(step, Move::Retreat(..))
}
