//! Every single change that leaves exactly one solution, likeliest first.

use std::cmp::Reverse;

use gridproof_core::{
    board::{Board, CellSet, Digit, DigitSet, Sheet},
    solve::{Premises, Probe},
};

use crate::{Ambiguity, Change, Editor, Typo, editing, spares, swaps, symmetry};

/// For counting spare clues, which only affects the order.
const RANKING_BUDGET: u64 = 600_000;
/// By the number of spare clues. Generated and hard puzzles have none or few, while a puzzle made
/// by accident seldom does. Past that, an easy printed puzzle may have any number.
const SURPRISE_AT_SPARES: [usize; 4] = [0, 6, 7, 8];

/// What is known of a board, which spares trying most changes.
pub enum Trouble<'a> {
    NoSolution {
        core: &'a Premises,
        /// Those of them whose removal alone may leave a solution.
        culprits: Premises,
    },
    Several(&'a Ambiguity),
}

impl Trouble<'_> {
    fn may_end_with(&self, change: &Change) -> bool {
        let touches = |cells: CellSet| change.edits().any(|(cell, _)| cells.contains(cell));
        match (self, change) {
            (Self::NoSolution { core, .. }, Change::Swap(_)) => touches(core.clues),
            (Self::NoSolution { culprits, .. }, _) => touches(culprits.clues),
            (Self::Several(ambiguity), &Change::Add { cell, digit })
                if ambiguity.has_candidates() =>
            {
                let digits = ambiguity.candidates_at(cell);
                digits.has_several() && digits.contains(digit)
            }
            (Self::Several(_), _) => !matches!(change, Change::Remove { .. }),
        }
    }
}

/// The typos, and whether every change was tried.
pub fn find(sheet: &Sheet, trouble: &Trouble, editor: Editor) -> (Vec<Typo>, bool) {
    let board = sheet.clues();
    // A change touches one more row and one more column at most.
    let is_far_from_unique = swaps::lines_to_pin(board) > 1;
    let mut changes = changes(board);
    changes.retain(|change| !is_far_from_unique && trouble.may_end_with(change));
    // If not all can be tried, the likeliest are.
    changes.sort_by_key(surprise);
    let mut fixes = Vec::new();
    let untried = Probe::new(board).settle(changes, |probe, change| {
        let Some(puzzle) = Some(change.applied_to(board)).filter(could_be_unique) else {
            return true;
        };
        let solutions = probe.solutions(&puzzle, 2);
        if let Some([solution]) = solutions.as_deref() {
            fixes.push(Fix::new(sheet, change.clone(), solution));
        }
        solutions.is_some()
    });
    let rules = match trouble {
        Trouble::NoSolution { culprits, .. } => culprits.rules.clone(),
        Trouble::Several(_) => Premises::of(board).rules,
    };
    let (edits, tried_all) = editing::fixes(board, rules, &mut Probe::new(board), editor);
    fixes.extend((edits.into_iter()).map(|(change, solution)| Fix::new(sheet, change, &solution)));
    if board.is_plain() {
        weigh_spare_clues(&mut fixes, Probe::within(board, RANKING_BUDGET));
    }

    let before = symmetry::unmatched_clues(board);
    let chance = symmetry::chance_level(board);
    fixes.sort_by_key(|fix| fix.change.edits().next().map(|(cell, _)| cell));
    fixes.sort_by_key(|fix| {
        (
            fix.entries_contradicted,
            fix.unmatched.min(chance),
            fix.surprise,
            Reverse(fix.spare_clues),
        )
    });
    let typo = |fix: Fix| Typo {
        change: fix.change,
        restores_symmetry: before > 0 && fix.unmatched == 0,
    };
    let typos = fixes.into_iter().map(typo).collect();
    (typos, untried.is_empty() && tried_all)
}

struct Fix {
    change: Change,
    puzzle: Board,
    entries_contradicted: usize,
    unmatched: usize,
    surprise: usize,
    /// The last word: printed puzzles tend to be generous with clues.
    spare_clues: usize,
}

impl Fix {
    fn new(sheet: &Sheet, change: Change, solution: &Board) -> Self {
        let puzzle = change.applied_to(sheet.clues());
        Self {
            entries_contradicted: Premises::contradicted(sheet.entries(), solution).len(),
            unmatched: symmetry::unmatched_clues(&puzzle),
            surprise: surprise(&change),
            spare_clues: 0,
            change,
            puzzle,
        }
    }
}

/// Without rules, two missing digits could trade places, and a classic 9x9 needs 17 clues.
fn could_be_unique(board: &Board) -> bool {
    let digits: DigitSet = board.digits().iter().flatten().copied().collect();
    let geometry = board.geometry();
    !board.rules().is_empty()
        || digits.len() + 1 >= geometry.digit_count()
            && (!geometry.is_classic() || board.clue_count() >= 17)
}

/// All fixes or none are weighed, so that their scores stay comparable.
fn weigh_spare_clues(fixes: &mut [Fix], mut probe: Probe) {
    let count = |fix: &Fix| {
        let (spare, tried_all) = spares::find(&fix.puzzle, &mut probe);
        tried_all.then(|| spare.len())
    };
    let spares: Option<Vec<usize>> = fixes.iter().map(count).collect();
    for (fix, spare) in fixes.iter_mut().zip(spares.unwrap_or_default()) {
        fix.surprise += SURPRISE_AT_SPARES[spare.min(SURPRISE_AT_SPARES.len() - 1)];
        fix.spare_clues = spare;
    }
}

/// How unusual the slip is that this change undoes.
fn surprise(change: &Change) -> usize {
    match *change {
        Change::Replace { from, to, .. } if easily_confused(from, to) => 0,
        Change::Add { .. } | Change::Replace { .. } | Change::Renumber { .. } => 1,
        Change::Move { from, to, .. } if from.row() == to.row() => 2,
        Change::Move { .. } | Change::Swap(_) => 4,
        Change::Remove { .. } | Change::RemoveRule { .. } => 10,
    }
}

/// Neighbours on the keyboard, or alike in print.
fn easily_confused(a: Digit, b: Digit) -> bool {
    let (low, high) = (a.min(b).get(), a.max(b).get());
    high - low == 1 || matches!((low, high), (1, 7) | (3, 8) | (6, 8) | (6, 9))
}

fn changes(board: &Board) -> Vec<Change> {
    let mut changes = Vec::new();
    for cell in board.shape().cells() {
        let fitting = board.candidates(cell).iter();
        let Some(digit) = board[cell] else {
            changes.extend(fitting.map(|digit| Change::Add { cell, digit }));
            continue;
        };
        changes.extend(fitting.filter(|&to| to != digit).map(|to| Change::Replace {
            cell,
            from: digit,
            to,
        }));
        changes.push(Change::Remove { cell, digit });
        for next in board.shape().neighbours(cell) {
            match board[next] {
                None => changes.push(Change::Move {
                    digit,
                    from: cell,
                    to: next,
                }),
                Some(other) if next > cell && other != digit => {
                    changes.push(Change::Swap([(cell, digit), (next, other)]));
                }
                Some(_) => {}
            }
        }
    }
    changes
}
