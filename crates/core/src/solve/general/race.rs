//! Shares the work between the two searches, and takes the answer of whichever ends first.
//!
//! On a classic 9x9 the [`Dive`] is the faster on most puzzles, but only the [`Engine`] gets out of
//! a contradiction that it meets again and again. Other boards have the engine alone.

use super::{
    bits,
    dive::Dive,
    engine::{Engine, Next},
    puzzle::Puzzle,
};
use crate::{
    board::{Board, Cell, Digit, DigitSet},
    limit,
    solve::premises::Premises,
};

/// The engine's start when it knows where to look, or is to say what a refutation used.
const HEAD_START: u64 = 20_000;
/// The dive's work in a turn. Before the first turn is over, most puzzles are too.
const DIVE_TURN: u64 = 60_000;
const ENGINE_TURN: u64 = 10_000;
/// Both searches go on until so many solutions are known. After that it is a matter of counting.
const SHARED_SOLUTIONS: usize = 16;

pub struct Race {
    engine: Engine,
    dive: Option<Dive>,
    may_dive: bool,
    /// The work of the engine, and of the dive, at which their turns end.
    turn_ends: [u64; 2],
    /// The work of dives that are over.
    dived: u64,
    /// The bit of each cell's digit, in the last solution and in the first few.
    solution: Vec<u32>,
    shared: Vec<Vec<u32>>,
    engine_is_at_solution: bool,
}

impl Race {
    /// The board must be fillable. `None` if its network could not be built.
    pub fn new(board: &Board, denial: Option<(Cell, Digit)>) -> Option<Self> {
        Some(Self {
            engine: Engine::new(&Puzzle::new(board, denial))?,
            dive: None,
            may_dive: board.geometry().is_classic(),
            turn_ends: [0, DIVE_TURN],
            dived: 0,
            solution: Vec::new(),
            shared: Vec::new(),
            engine_is_at_solution: false,
        })
    }

    pub fn seed(&mut self, seed: u64) {
        self.engine.seed(seed);
        self.may_dive = false;
    }

    pub fn start_near(&mut self, solution: &Board) {
        let bit = |digit: &Option<Digit>| digit.map_or(0, |digit| 1 << digit.index());
        self.engine.favour(solution.digits().iter().map(bit));
        self.turn_ends[0] = HEAD_START;
    }

    pub fn keep_trace(&mut self) {
        self.engine.keep_trace();
        self.turn_ends[0] = HEAD_START;
    }

    /// Asks for a solution with a digit that some cell has not been seen to hold. False if there
    /// can be none.
    pub fn aim_beyond(&mut self, seen: &[DigitSet]) -> bool {
        self.dived += self.dive.take().map_or(0, |dive| dive.work);
        self.turn_ends = [self.engine.work() + HEAD_START, DIVE_TURN];
        self.engine_is_at_solution = false;
        self.shared.clear();
        self.engine.favour(seen.iter().map(|seen| !seen.bits()));
        self.engine.aim_beyond(seen)
    }

    /// Notes that no solution is where the last aim was.
    pub fn give_up_aim(&mut self) {
        self.engine.give_up_aim();
    }

    /// For each cell, the digits that a solution not yet found may have.
    pub fn possible(&self) -> impl Iterator<Item = DigitSet> {
        (self.engine.possible().iter()).map(|&digits| DigitSet::from_bits(digits))
    }

    pub fn work(&self) -> u64 {
        self.engine.work() + self.dived + self.dive.as_ref().map_or(0, |dive| dive.work)
    }

    /// Searches for a new solution, until the work reaches `pause_at` at most.
    pub fn run(&mut self, pause_at: u64) -> Next {
        loop {
            let Some(left @ 1..) = pause_at.checked_sub(self.work()) else {
                return Next::Paused;
            };
            match self.take_turn(left) {
                Next::Solution if !self.shared.contains(&self.solution) => {
                    if self.shared.len() < SHARED_SOLUTIONS {
                        self.shared.push(self.solution.clone());
                    }
                    return Next::Solution;
                }
                Next::Exhausted => return Next::Exhausted,
                Next::Solution | Next::Paused => {}
            }
        }
    }

    fn take_turn(&mut self, most_work: u64) -> Next {
        let engine_end = self.engine.work().saturating_add(most_work);
        let is_counting = self.shared.len() == SHARED_SOLUTIONS;
        let Some(dive) = &mut self.dive else {
            // The engine's later solutions are not remembered, so no dive can join after them.
            if !self.may_dive || is_counting {
                return self.run_engine(engine_end);
            } else if self.engine.work() < self.turn_ends[0] {
                return self.run_engine(engine_end.min(self.turn_ends[0]));
            }
            self.leave_solution();
            let Some((values, network)) = self.engine.start() else {
                return Next::Exhausted;
            };
            let is_open = !values.iter().all(|&values| bits::is_single(values));
            self.dive = is_open.then(|| Dive::new(&values, network)).flatten();
            self.may_dive = self.dive.is_some();
            return Next::Paused;
        };
        if dive.work >= self.turn_ends[1] {
            self.turn_ends = [self.engine.work() + ENGINE_TURN, dive.work + DIVE_TURN];
        }
        if self.engine.work() < self.turn_ends[0] && !is_counting {
            return self.run_engine(engine_end.min(self.turn_ends[0]));
        }
        let before = dive.work;
        let next = dive.run(self.turn_ends[1].min(before.saturating_add(most_work)));
        limit::spend(dive.work - before);
        if next == Next::Solution {
            self.solution.clear();
            self.solution.extend(dive.solution());
        }
        next
    }

    fn run_engine(&mut self, pause_at: u64) -> Next {
        self.leave_solution();
        let next = self.engine.run(pause_at);
        if next == Next::Solution {
            self.engine.solution().clone_into(&mut self.solution);
            self.engine_is_at_solution = true;
        }
        next
    }

    fn leave_solution(&mut self) {
        if std::mem::take(&mut self.engine_is_at_solution) {
            self.engine.reject_solution();
        }
    }

    /// The digits of the solution that [`Self::run`] has just found, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Digit> {
        (self.solution.iter()).filter_map(|&bit| DigitSet::from_bits(bit).first())
    }

    pub fn solution(&self, board: &Board) -> Board {
        let mut digits = self.digits();
        board.refilled(|_| digits.next())
    }

    /// What the search needed, if it was the engine that found no solution.
    pub fn premises(self, board: &Board) -> Option<Premises> {
        self.engine.premises(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;

    #[test]
    fn a_solution_that_both_searches_find_counts_once() {
        let hard =
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
        let board: Board = hard.parse().unwrap();
        let mut race = Race::new(&board, None).unwrap();
        race.start_near(&solve::check(&board, 2).solution.unwrap());
        assert!(race.run(u64::MAX) == Next::Solution && race.dive.is_none());
        race.turn_ends[0] = 0;
        assert!(race.run(u64::MAX) == Next::Exhausted && race.dive.is_some());
    }
}
