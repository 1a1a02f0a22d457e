//! Shares the work between the two searches, and takes the answer of whichever ends first.
//!
//! On a classic 9x9 the [`Dive`] is the faster on most puzzles, but only the [`Engine`] gets out of
//! a contradiction that it meets again and again. Other boards have the engine alone.

use super::{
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
/// With less of its search left than this, the dive is getting on, and the engine's turns are short.
const HARDLY_BEGUN: f32 = 0.9;
/// A dive that has shown its pace, and would need so much more work at that pace, is a poor hope.
/// The engine's turns are then long.
const TELLING_WORK: u64 = 8 * DIVE_TURN;
const HOPELESS_WORK: f32 = 1e8;
/// Both searches go on until so many solutions are known. After that it is a matter of counting.
const SHARED_SOLUTIONS: usize = 16;

pub struct Race {
    engine: Engine,
    dive: Option<Box<Dive>>,
    may_dive: bool,
    /// Whether the dive has had only a part of the search, and so cannot tell how long the whole is.
    is_split: bool,
    is_dive_hopeless: bool,
    /// For each cell, the digits that the search is confined to, until the engine has been told.
    untold: Option<Vec<u32>>,
    /// The work of the engine, and of the dive, at which their turns end.
    turn_ends: [u64; 2],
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
            is_split: false,
            is_dive_hopeless: false,
            turn_ends: [0, DIVE_TURN],
            untold: None,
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
        self.engine
            .favour(&Vec::from_iter(solution.digits().iter().map(bit)));
        self.turn_ends[0] = HEAD_START;
    }

    pub fn keep_trace(&mut self) {
        self.engine.keep_trace();
        self.turn_ends[0] = HEAD_START;
    }

    /// Takes, for each cell, the digits to try first.
    pub fn favour(&mut self, digits: &[u32]) {
        self.engine.favour(digits);
        self.dive.iter_mut().for_each(|dive| dive.favour(digits));
    }

    /// For each cell, the digits that a solution not yet found may have.
    pub fn possible(&self) -> Vec<u32> {
        self.engine.possible()
    }

    /// Takes it as known that no solution that is still wanted has other `digits` in its cells.
    pub fn restrict(&mut self, digits: &[u32]) {
        self.engine_is_at_solution = false;
        self.engine.restrict(digits);
    }

    /// Keeps what the dive has ruled out so far. The search must never have been confined.
    pub fn consolidate(&mut self) {
        let left = self.dive.as_ref().and_then(|dive| dive.outermost());
        self.restrict(left.as_ref().map_or(&[], |digits| digits));
    }

    /// Drops what it was searching, for the grids that keep each cell within its `digits`.
    /// Solutions may then come again.
    pub fn confine(&mut self, mut digits: Vec<u32>) {
        (digits.iter_mut().zip(self.possible())).for_each(|(digits, possible)| *digits &= possible);
        self.shared.clear();
        self.is_split = true;
        self.start_dive();
        if let Some(dive) = &mut self.dive {
            dive.confine(&digits);
            self.turn_ends = [0, dive.work + DIVE_TURN];
        }
        self.untold = Some(digits);
    }

    /// Takes on a part that another has shed. Parts suit a dive, so where that is hopeless the engine
    /// keeps to the whole board, and may find solutions outside the part.
    pub fn take_on(&mut self, part: Vec<u32>) {
        self.confine(part);
        if self.is_dive_hopeless {
            self.untold = None;
        }
    }

    /// Gives up a part of what is left to search: the digits that each cell has there.
    pub fn shed(&mut self) -> Option<Vec<u32>> {
        self.is_split = true;
        if let Some(dive) = &mut self.dive {
            return dive.shed();
        }
        self.ready_engine();
        self.engine.shed()
    }

    /// How much conflicts have lately had to do with a cell.
    pub fn blame_of(&self, cell: usize) -> f32 {
        self.dive.as_ref().map_or(0.0, |dive| dive.blame_of(cell))
    }

    pub fn work(&self) -> u64 {
        self.engine.work() + self.dive.as_ref().map_or(0, |dive| dive.work)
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
            self.start_dive();
            return Next::Paused;
        };
        if dive.work >= self.turn_ends[1] {
            let left = dive.left();
            if dive.work > TELLING_WORK && !self.is_split {
                self.is_dive_hopeless = dive.work as f32 * left > HOPELESS_WORK * (1.0 - left);
            }
            let turn = match left < HARDLY_BEGUN {
                _ if self.is_dive_hopeless => 3 * ENGINE_TURN,
                true => ENGINE_TURN / 10,
                false => ENGINE_TURN,
            };
            self.turn_ends = [self.engine.work() + turn, dive.work + DIVE_TURN];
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

    fn start_dive(&mut self) {
        if std::mem::take(&mut self.may_dive) {
            self.dive = Dive::new(self.engine.network());
            let digits = self.possible();
            self.dive.iter_mut().for_each(|dive| dive.confine(&digits));
        }
    }

    fn run_engine(&mut self, pause_at: u64) -> Next {
        self.ready_engine();
        let next = self.engine.run(pause_at);
        if next == Next::Solution {
            self.engine.solution().clone_into(&mut self.solution);
            self.engine_is_at_solution = true;
        }
        next
    }

    fn ready_engine(&mut self) {
        let is_at_solution = std::mem::take(&mut self.engine_is_at_solution);
        match self.untold.take() {
            Some(digits) => self.engine.confine(&digits),
            None if is_at_solution => self.engine.reject_solution(),
            None => {}
        }
    }

    /// The digits of the solution that [`Self::run`] has just found, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Digit> {
        digits_of(&self.solution)
    }

    /// The first few that it has found.
    pub fn solutions(&self) -> Vec<Vec<Digit>> {
        let digits = |solution: &Vec<u32>| digits_of(solution).collect();
        self.shared.iter().map(digits).collect()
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

fn digits_of(solution: &[u32]) -> impl Iterator<Item = Digit> {
    (solution.iter()).filter_map(|&bit| DigitSet::from_bits(bit).first())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;

    const HARD: &str =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

    #[test]
    fn beside_a_hopeless_dive_the_engine_keeps_to_the_whole_board() {
        for (is_hopeless, found) in [(false, Next::Exhausted), (true, Next::Solution)] {
            let mut race = Race::new(&HARD.parse().unwrap(), None).unwrap();
            race.is_dive_hopeless = is_hopeless;
            // No solution has a 1 in every cell.
            race.take_on(vec![1; 81]);
            assert!(race.run_engine(u64::MAX) == found);
        }
    }

    #[test]
    fn a_solution_that_both_searches_find_counts_once() {
        let board: Board = HARD.parse().unwrap();
        let mut race = Race::new(&board, None).unwrap();
        race.start_near(&solve::check(&board, 2).solution.unwrap());
        assert!(race.run(u64::MAX) == Next::Solution && race.dive.is_none());
        race.turn_ends[0] = 0;
        assert!(race.run(u64::MAX) == Next::Exhausted && race.dive.is_some());
    }
}
