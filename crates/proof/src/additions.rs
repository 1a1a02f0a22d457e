//! A few clues that leave a board with one solution.

use std::cmp::{self, Reverse};

use gridproof_core::{
    board::{Board, Cell, Digit, Sheet},
    solve::{Premise, Probe},
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

use crate::spares;

/// No new attempt starts after this much work.
const BUDGET: u64 = 100_000;
const ATTEMPTS: usize = 12;
/// Up to this many solutions are listed, to find the clue that leaves the fewest. A 9x9 without
/// rules can afford more than other boards.
const LISTED: u64 = 300;
const LISTED_SLOWLY: u64 = 24;

type Clue = (Cell, Digit);

/// For a board with several solutions, that no single clue makes unique: the clues, and whether
/// it is proved that none is spare. Entries that could be right stay right.
pub fn find(sheet: &Sheet, solution: &Board) -> (Vec<Clue>, bool) {
    let board = sheet.clues();
    let (mut probe, mut rng) = (Probe::new(board).near(solution), Pcg64Mcg::seed_from_u64(0));
    let worked = board.refilled(|cell| board[cell].or(sheet.entries()[cell]));
    let completion = probe.insist(|probe| probe.solutions(&worked, 1));
    let (start, solution) = match completion.as_deref() {
        Some([completion]) => (&worked, completion),
        _ => (board, solution),
    };
    let mut best = attempt(board, start, solution, &mut probe, &mut rng);
    for _ in 1..ATTEMPTS {
        if best.0.len() <= 2 || probe.work > BUDGET || probe.is_spent() {
            break;
        }
        let next = attempt(board, start, solution, &mut probe, &mut rng);
        best = cmp::min_by_key(best, next, |(clues, is_lean)| (!is_lean, clues.len()));
    }
    best.0.sort_unstable();
    best
}

/// Adds clues to `start` until one solution is left, then drops those that `board` can spare.
fn attempt(
    board: &Board,
    start: &Board,
    solution: &Board,
    probe: &mut Probe,
    rng: &mut Pcg64Mcg,
) -> (Vec<Clue>, bool) {
    let (mut puzzle, mut solution) = (start.clone(), solution.clone());
    let cells = board.shape().cells();
    let (mut open, mut added): (Vec<Cell>, Vec<Cell>) =
        (cells.filter(|&cell| board[cell].is_none())).partition(|&cell| start[cell].is_none());
    open.shuffle(rng);
    loop {
        let clues = good_clues(&puzzle, &open, &mut solution, probe);
        if clues.is_empty() {
            break;
        }
        for (cell, digit) in clues {
            puzzle.set(cell, Some(digit));
            open.retain(|&other| other != cell);
            added.push(cell);
        }
    }
    let mut pruner = Probe::new(board).near(&solution);
    let unsure = pruner.settle(added.clone(), |probe, &cell| {
        let is_spare = spares::is_spare(&puzzle, Premise::Clue(cell), probe);
        puzzle.set(cell, puzzle[cell].filter(|_| is_spare != Some(true)));
        is_spare.is_some()
    });
    probe.work += pruner.work;
    let kept = added
        .into_iter()
        .filter_map(|cell| Some((cell, puzzle[cell]?)));
    (kept.collect(), unsure.is_empty())
}

/// Clues of `solution`, which may first be swapped for a better one. None once it is the only one.
fn good_clues(puzzle: &Board, open: &[Cell], solution: &mut Board, probe: &mut Probe) -> Vec<Clue> {
    let is_classic = puzzle.is_plain() && puzzle.geometry().is_classic();
    let listed = if is_classic { LISTED } else { LISTED_SLOWLY };
    let (mut found, finished) = probe.some_solutions(puzzle, listed);
    // The more cells are open, the more clues must come, and the less each choice matters.
    let at_once = match (finished, found.len() as u64) {
        (true, count) if count == listed => open.len() / 60,
        (true, _) => {
            let clue = rarest(&found, open);
            found.retain(|other| clue.is_some_and(|(cell, digit)| other[cell] == Some(digit)));
            *solution = found.pop().unwrap_or_else(|| solution.clone());
            return Vec::from_iter(clue);
        }
        (false, _) if probe.is_spent() => open.len(),
        (false, _) => open.len() / 8,
    };
    let mut cells = open.to_vec();
    cells.sort_by_cached_key(|&cell| {
        let is_settled = found.iter().all(|other| other[cell] == solution[cell]);
        let choices = puzzle.candidates(cell).len();
        (is_settled && at_once < 2, Reverse(choices))
    });
    let clues = cells
        .into_iter()
        .filter_map(|cell| Some((cell, solution[cell]?)));
    clues.take(at_once.max(1)).collect()
}

/// The clue that keeps the fewest of these solutions, but some and not all.
fn rarest(solutions: &[Board], open: &[Cell]) -> Option<(Cell, Digit)> {
    let tallied = open.iter().flat_map(|&cell| {
        let mut tally = [0; Digit::MAX];
        for digit in solutions.iter().filter_map(|solution| solution[cell]) {
            tally[digit.index()] += 1;
        }
        let digits = solutions[0].geometry().digits().iter();
        digits.map(move |digit| (tally[digit.index()], (cell, digit)))
    });
    let narrowing = tallied.filter(|(kept, _)| (1..solutions.len()).contains(kept));
    Some(narrowing.min_by_key(|&(kept, _)| kept)?.1)
}
