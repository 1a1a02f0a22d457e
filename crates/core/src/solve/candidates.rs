//! True candidates: the digits that each cell has in some solution.
//!
//! While solutions are scarce they are simply listed, which also counts them. Once they come
//! thick and fast, each search aims at digits that no solution has shown yet.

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

/// Listing goes on for this many solutions, and one more for each stretch of this much work.
const LISTED: u64 = 4;
const WORK_A_LISTED: u64 = 200;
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
    /// How many solutions have been listed, until the search turns to aiming.
    listed: Option<u64>,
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
            listed: Some(0),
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
            match (next, &mut self.listed) {
                (Next::Paused, _) => continue,
                (Next::Solution, listed) => {
                    self.candidates.note(&Vec::from_iter(race.digits()));
                    let most = LISTED + race.work() / WORK_A_LISTED;
                    *listed = listed.map(|count| count + 1).filter(|&count| count < most);
                }
                (Next::Exhausted, Some(_)) => return self.conclude(),
                (Next::Exhausted, None) => race.give_up_aim(),
            }
            if self.listed.is_none() && !race.aim_beyond(&self.candidates.found) {
                return self.conclude();
            }
        }
        let Candidates {
            found, possible, ..
        } = &mut self.candidates;
        for ((possible, &found), left) in possible.iter_mut().zip(&*found).zip(race.possible()) {
            *possible = found | left;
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

    fn conclude(&mut self) -> bool {
        let candidates = &mut self.candidates;
        candidates.possible.clone_from(&candidates.found);
        (candidates.count, candidates.is_complete) = (self.listed, true);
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
