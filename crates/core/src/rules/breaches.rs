//! Which rules the filled cells already break.
//!
//! A constraint is broken when it has a filled cell and, taken alone, no digits in its empty cells
//! could meet it. One that nothing could meet blames no digit, and is left to the solver.

use serde::{Deserialize, Serialize};

use super::{Automaton, Constraint, Relation};
use crate::board::{Board, Cell, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breach {
    /// The rule's place.
    pub rule: usize,
    /// The filled cells at fault, in reading order.
    pub cells: Vec<Cell>,
}

/// Each broken rule, in the order of their places.
pub fn breaches(board: &Board) -> Vec<Breach> {
    let breach = |(rule, in_force): (usize, &super::Rule)| {
        let constraints = in_force.constraints.iter();
        let mut cells: Vec<Cell> = constraints.flat_map(|each| at_fault(board, each)).collect();
        cells.retain(|&cell| board[cell].is_some());
        cells.sort_unstable();
        cells.dedup();
        (!cells.is_empty()).then_some(Breach { rule, cells })
    };
    board.rules().in_force().filter_map(breach).collect()
}

fn at_fault(board: &Board, constraint: &Constraint) -> Vec<Cell> {
    let can_hold = match constraint {
        Constraint::Different { cells } => return repeated(board, cells),
        Constraint::Pairs { pairs, relation } => {
            let broken = pairs
                .iter()
                .filter(|&&pair| !relates(board, pair, relation));
            return broken.flatten().copied().collect();
        }
        Constraint::Allowed { cell, digits } => !(options(board, *cell) & *digits).is_empty(),
        Constraint::Sum { terms, total } => reaches(board, terms, *total),
        Constraint::OneSet { cells, sets } => {
            let held: DigitSet = cells.iter().filter_map(|&cell| board[cell]).collect();
            if sets.iter().any(|&set| (held - set).is_empty()) {
                return repeated(board, cells);
            }
            false
        }
        Constraint::Contains { cells, digits } => has_room(board, cells, digits),
        Constraint::Counts { cells, times } => can_count(board, cells, times),
        Constraint::Line { cells, automaton } => {
            cells.iter().all(|&cell| board[cell].is_none()) || accepts(board, cells, automaton)
        }
    };
    match can_hold {
        true => Vec::new(),
        false => constraint.cells(),
    }
}

fn options(board: &Board, cell: Cell) -> DigitSet {
    board[cell].map_or(board.geometry().digits(), DigitSet::of)
}

fn repeated(board: &Board, cells: &[Cell]) -> Vec<Cell> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in cells.iter().filter_map(|&cell| board[cell]) {
        if once.contains(digit) {
            twice.insert(digit);
        }
        once.insert(digit);
    }
    let is_repeat = |&cell: &Cell| board[cell].is_some_and(|digit| twice.contains(digit));
    cells.iter().copied().filter(is_repeat).collect()
}

fn relates(board: &Board, [first, second]: [Cell; 2], relation: &Relation) -> bool {
    let firsts = options(board, first).iter();
    let mut partners = firsts.filter_map(|digit| relation.partners().get(digit.index()));
    partners.any(|&partners| !(partners & options(board, second)).is_empty())
}

fn reaches(board: &Board, terms: &[(Cell, i32)], total: i32) -> bool {
    let (mut least, mut most) = (0, 0);
    for &(cell, weight) in terms {
        let whole_range = [1, board.geometry().digit_count() as u8];
        let ends = board[cell].map_or(whole_range, |digit| [digit.get(); 2]);
        let [one, other] = ends.map(|digit| i64::from(weight) * i64::from(digit));
        (least, most) = (least + one.min(other), most + one.max(other));
    }
    (least..=most).contains(&total.into())
}

fn has_room(board: &Board, cells: &[Cell], digits: &[Digit]) -> bool {
    let mut missing = digits.to_vec();
    for &cell in cells {
        if let Some(position) = missing.iter().position(|&digit| board[cell] == Some(digit)) {
            missing.swap_remove(position);
        }
    }
    missing.len() <= cells.iter().filter(|&&cell| board[cell].is_none()).count()
}

fn can_count(board: &Board, cells: &[Cell], times: &[u32]) -> bool {
    let count = |digit| cells.iter().filter(|&&cell| board[cell] == digit).count();
    let owed = |(digit, &times): (u8, &u32)| match times >> count(Digit::new(digit)).min(31) {
        0 => cells.len() + 1,
        more => more.trailing_zeros() as usize,
    };
    (1..).zip(times).map(owed).sum::<usize>() <= count(None)
}

fn accepts(board: &Board, cells: &[Cell], automaton: &Automaton) -> bool {
    let states = || 0..automaton.state_count();
    let mut is_reached = Vec::from_iter(states().map(|state| state == 0));
    for &cell in cells {
        let (before, options) = (is_reached.clone(), options(board, cell));
        is_reached.fill(false);
        for state in states().filter(|&state| before[state]) {
            for (next, digits) in automaton.steps(state) {
                is_reached[next] |= !(digits & options).is_empty();
            }
        }
    }
    states().any(|state| is_reached[state] && automaton.accepts(state))
}
