//! True candidates: the digits that each cell has in some solution.
//!
//! The first few solutions are simply listed, which counts them if there are no more. After those,
//! each search aims at the digits of one cell that no solution has shown yet.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{
    Estimate, estimate,
    general::{Next, Race},
};
use crate::{
    board::{Board, Digit, DigitSet},
    limit, rules,
};

const MOST_LISTED: u64 = 16;
/// A limit is looked at after this much work.
const STRETCH: u64 = 20_000;

/// What is known of a board's true candidates. Cells come in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidates {
    /// The digits that some solution has.
    pub found: Vec<DigitSet>,
    /// The digits that are not ruled out.
    pub possible: Vec<DigitSet>,
    /// Solutions that show all that is found. They give the next search a start.
    pub solutions: Vec<Vec<Digit>>,
    /// The number of solutions, if they were all listed.
    pub count: Option<u64>,
    /// Whether all that is possible has been found.
    pub is_complete: bool,
}

/// Finds true candidates, a slice of work at a time.
///
/// ```
/// use gridproof_core::{board::{Board, Geometry}, solve::CandidateSearch};
///
/// let mut search = CandidateSearch::new(&Board::empty(Geometry::square(4).unwrap()), &[]);
/// while !search.advance(1_000) {}
/// assert!(search.candidates().found.iter().all(|digits| digits.len() == 4));
/// ```
pub struct CandidateSearch {
    board: Board,
    candidates: Candidates,
    /// `None` once there is no more to do.
    race: Option<Race>,
    goal: Goal,
}

#[derive(Clone, Copy)]
enum Goal {
    /// Another solution, after so many.
    Listing(u64),
    /// A solution with a digit in this cell that has not been found there.
    Aiming(usize),
}

/// For each cell, the digits that it has in some solution; `None` if the search was stopped.
pub fn true_candidates(board: &Board) -> Option<Vec<DigitSet>> {
    let mut search = CandidateSearch::new(board, &[]);
    search.advance(u64::MAX);
    (search.candidates.is_complete).then_some(search.candidates.found)
}

impl CandidateSearch {
    /// Starts from those of the `known` grids that solve this board.
    pub fn new(board: &Board, known: &[Vec<Digit>]) -> Self {
        let (geometry, cell_count) = (board.geometry(), board.shape().cell_count());
        let mut search = Self {
            board: board.clone(),
            candidates: Candidates {
                found: vec![DigitSet::EMPTY; cell_count],
                possible: vec![geometry.digits(); cell_count],
                ..Candidates::default()
            },
            race: None,
            goal: Goal::Listing(0),
        };
        if !geometry.is_fillable() {
            search.conclude();
            return search;
        }
        for digits in known.iter().filter(|digits| solves(digits, board)) {
            search.candidates.note(digits);
        }
        search.race = Race::new(board, None);
        search
    }

    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// Does about this much more work, and says whether the search is over. It is over and not
    /// complete if a [`limit`] is reached, or the rules are too large to search.
    pub fn advance(&mut self, work: u64) -> bool {
        let Some(mut race) = self.race.take() else {
            return true;
        };
        let end = race.work().saturating_add(work.max(1));
        while race.work() < end {
            let next = race.run(end.min(race.work() + STRETCH));
            if limit::is_reached() {
                return true;
            }
            if next == Next::Solution {
                self.candidates.note(&Vec::from_iter(race.digits()));
            }
            match (next, self.goal) {
                (Next::Paused, _) => continue,
                (Next::Exhausted, Goal::Listing(_)) => return self.conclude(),
                (Next::Solution, Goal::Listing(count)) if count + 1 < MOST_LISTED => {
                    self.goal = Goal::Listing(count + 1);
                    continue;
                }
                (Next::Solution, Goal::Listing(_)) => race.consolidate(),
                (Next::Solution, Goal::Aiming(_)) => {}
                (Next::Exhausted, Goal::Aiming(cell)) => {
                    let mut digits = race.possible();
                    digits[cell] &= self.candidates.found[cell].bits();
                    race.restrict(&digits);
                }
            }
            if !self.aim(&mut race) {
                return self.conclude();
            }
        }
        let Candidates {
            found, possible, ..
        } = &mut self.candidates;
        for ((possible, &found), left) in possible.iter_mut().zip(&*found).zip(race.possible()) {
            *possible = found | DigitSet::from_bits(left);
        }
        self.race = Some(race);
        false
    }

    /// The count if it is known, and otherwise as [`estimate`] finds it.
    pub fn estimate(&self, report: &mut dyn FnMut(Estimate) -> ControlFlow<()>) -> Estimate {
        if let Some(count) = self.candidates.count {
            return Estimate::exactly(count);
        }
        let known = self.candidates.solutions.len() as u64;
        estimate(&self.board, 0, &mut |found| report(found.knowing(known))).knowing(known)
    }

    /// Aims at the most troublesome cell that has digits in doubt. False if there is none.
    fn aim(&mut self, race: &mut Race) -> bool {
        let mut digits = race.possible();
        let unseen = Vec::from_iter(self.candidates.found.iter().map(|found| !found.bits()));
        let doubtful = (0..digits.len()).filter(|&cell| digits[cell] & unseen[cell] != 0);
        let cell = doubtful.max_by_key(|&cell| race.blame_of(cell).to_bits());
        self.goal = Goal::Aiming(cell.unwrap_or_default());
        let Some(cell) = cell else { return false };
        digits[cell] &= unseen[cell];
        race.confine(digits);
        race.favour(&unseen);
        true
    }

    fn conclude(&mut self) -> bool {
        let candidates = &mut self.candidates;
        candidates.possible.clone_from(&candidates.found);
        candidates.is_complete = true;
        if let Goal::Listing(count) = self.goal {
            candidates.count = Some(count);
        }
        true
    }
}

impl Candidates {
    fn note(&mut self, solution: &[Digit]) {
        let mut is_new = false;
        for (found, &digit) in self.found.iter_mut().zip(solution) {
            is_new |= !found.contains(digit);
            found.insert(digit);
        }
        if is_new {
            self.solutions.push(solution.to_vec());
        }
    }
}

fn solves(digits: &[Digit], board: &Board) -> bool {
    let fits = |(&digit, clue): (&Digit, &Option<Digit>)| {
        clue.map_or(board.geometry().digits().contains(digit), |c| c == digit)
    };
    digits.len() == board.digits().len()
        && digits.iter().zip(board.digits()).all(fits)
        && rules::is_valid(&board.refilled(|cell| Some(digits[board.shape().index_of(cell)])))
}
