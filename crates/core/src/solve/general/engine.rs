//! The search loop.

use std::mem;

use super::{
    build::{self, Origins},
    choose::Chooser,
    learn::Learner,
    network::Network,
    puzzle::Puzzle,
    store::{Narrowed, Reason, Store},
    trace::Trace,
};
use crate::{board::Board, limit, solve::premises::Premises};

/// Conflicts before the first restart. Later runs are multiples, by Luby's sequence.
const RUN_CONFLICTS: u32 = 100;
const FIRST_CLAUSE_ROOM: usize = 500;
const CLAUSE_ROOM_GROWTH: usize = 10;
/// A clause rules out each of the first solutions, which leaves the search free to restart. After
/// these it turns its guesses round one by one, which needs no memory.
const SOLUTIONS_RULED_OUT_BY_CLAUSES: u64 = 16;
/// Building the network takes about as long as this many nodes.
const SET_UP_NODES: u64 = 10;
/// Shortages are sought after each conflict while they turn up, and ever more seldom otherwise.
const MOST_CONFLICTS_A_LOOK: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Solution,
    Exhausted,
    Paused,
}

pub struct Engine {
    store: Store,
    network: Network,
    origins: Origins,
    learner: Learner,
    chooser: Chooser,
    trace: Option<Trace>,
    /// The result of the last change to the store, which is yet to be propagated.
    pending: Narrowed,
    is_absurd: bool,
    is_exhausted: bool,
    /// The levels that hold turned guesses. Leaving them would find solutions again.
    floor: usize,
    /// Cells, each with the digits that the search is confined to.
    aims: Vec<(usize, u32)>,
    count: u64,
    nodes: u64,
    conflicts: u32,
    restarts: u32,
    conflicts_left_in_run: u32,
    conflicts_a_look: u32,
    last_look: u32,
    clause_room: usize,
    used_clauses: Vec<u32>,
}

impl Engine {
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let built = build::build(puzzle)?;
        limit::spend(SET_UP_NODES * puzzle.cell_count as u64);
        let variable_count = built.network.news.len();
        Some(Self {
            store: built.store,
            network: built.network,
            origins: built.origins,
            learner: Learner::new(variable_count),
            chooser: Chooser::new(puzzle.cell_count),
            trace: None,
            pending: built.start,
            is_absurd: built.is_absurd,
            is_exhausted: built.is_absurd,
            floor: 0,
            aims: Vec::new(),
            count: 0,
            nodes: SET_UP_NODES,
            conflicts: 0,
            restarts: 0,
            conflicts_left_in_run: RUN_CONFLICTS,
            conflicts_a_look: 1,
            last_look: 0,
            clause_room: FIRST_CLAUSE_ROOM,
            used_clauses: Vec::new(),
        })
    }

    pub fn seed(&mut self, seed: u64) {
        self.chooser.seed(seed);
    }

    /// Takes, for each cell, the digits to try first.
    pub fn favour(&mut self, digits: &[u32]) {
        (self.chooser.favourites.iter_mut().zip(digits)).for_each(|(old, new)| *old = *new);
    }

    /// A node takes about as long as one of the kernel's for each cell.
    pub fn work(&self) -> u64 {
        self.nodes * self.store.cell_count as u64 + self.network.work
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Follows up the last change. If that ends in a conflict, learns from it and returns false.
    fn propagate(&mut self) -> bool {
        self.nodes += 1;
        limit::spend(self.store.cell_count as u64);
        let narrowed = mem::replace(&mut self.pending, Ok(()))
            .and_then(|()| self.network.propagate(&mut self.store))
            .and_then(|()| self.look_for_shortage());
        narrowed.map_err(|_| self.learn()).is_ok()
    }

    fn look_for_shortage(&mut self) -> Narrowed {
        if self.conflicts.wrapping_sub(self.last_look) < self.conflicts_a_look {
            return Ok(());
        }
        let narrowed = self.network.find_shortage(&mut self.store);
        self.last_look = self.conflicts;
        self.conflicts_a_look = match narrowed {
            Ok(()) => (2 * self.conflicts_a_look).min(MOST_CONFLICTS_A_LOOK),
            Err(_) => 1,
        };
        narrowed
    }

    /// Searches on, until the work reaches `pause_at` at most.
    pub fn run(&mut self, pause_at: u64) -> Next {
        while !self.is_exhausted {
            if self.work() >= pause_at {
                return Next::Paused;
            }
            if !self.propagate() {
                continue;
            } else if self.network.work > 0 && limit::is_reached() {
                // A long line may have been passed over.
                return Next::Paused;
            }
            self.tidy();
            let values = &self.store.values;
            let guess = match self.aims.iter().find(|aim| values[aim.0] & !aim.1 != 0) {
                Some(&(cell, digits)) if values[cell] & digits == 0 => break,
                Some(&aim) => Some(aim),
                None => self.chooser.choose(&self.store),
            };
            let Some((variable, values)) = guess else {
                self.count += 1;
                return Next::Solution;
            };
            self.pending = self.store.guess(variable, values);
        }
        Next::Exhausted
    }

    /// The bit of each cell's digit, in the solution that [`Self::run`] has just found.
    pub fn solution(&self) -> &[u32] {
        &self.store.values[..self.store.cell_count]
    }

    /// Moves on from a solution, never to find it again.
    pub fn reject_solution(&mut self) {
        if self.count < SOLUTIONS_RULED_OUT_BY_CLAUSES && self.store.level() > 0 {
            self.learner.reject_guesses(&self.store);
            self.add_clause();
        } else {
            self.turn_guess(self.store.level());
        }
    }

    /// For each cell, the digits that a solution not yet found may have.
    pub fn possible(&self) -> Vec<u32> {
        let digits = self.store.root_values()[..self.store.cell_count].iter();
        let any = if self.is_exhausted { 0 } else { !0 };
        digits.map(|digits| digits & any).collect()
    }

    /// Looks only for solutions that keep each cell within its `digits`. All that was learnt
    /// holds, but solutions that were passed by turning a guess may come again.
    pub fn confine(&mut self, digits: &[u32]) {
        self.start_again();
        let aims = digits.iter().copied().enumerate();
        self.aims = Vec::from_iter(aims.filter(|aim| self.store.values[aim.0] & !aim.1 != 0));
    }

    /// Gives up a part of what it is confined to, split where conflicts have lately been.
    pub fn shed(&mut self) -> Option<Vec<u32>> {
        self.start_again();
        while let Some(&(cell, digits)) =
            (self.aims.iter()).find(|aim| self.store.values[aim.0] & !aim.1 != 0)
        {
            (self.store.values[cell] & digits != 0 && !self.is_exhausted).then_some(())?;
            self.pending = self.store.guess(cell, digits);
            self.propagate().then_some(())?;
        }
        let (cell, digit) = self.chooser.choose(&self.store)?;
        let mut part = vec![!0; self.store.cell_count];
        (self.aims.iter()).for_each(|&(cell, digits)| part[cell] &= digits);
        part[cell] &= !digit;
        self.aims.push((cell, digit));
        Some(part)
    }

    /// Takes it as known that no solution that is still wanted has other `digits` in its cells.
    pub fn restrict(&mut self, digits: &[u32]) {
        self.start_again();
        let mut narrow = |(cell, &kept)| self.store.narrow(cell, kept, Reason::Assumed);
        self.pending = digits.iter().enumerate().try_for_each(&mut narrow);
        self.start_again();
    }

    fn start_again(&mut self) {
        // Whatever is pending belongs to the level that it was made at.
        while !self.is_exhausted && !self.propagate() {}
        self.store.return_to(0);
        self.floor = 0;
    }

    pub fn keep_trace(&mut self) {
        self.trace = Some(Trace::new(&self.store, &self.network));
    }

    /// What the trace shows the search to have used, if it is exhausted.
    pub fn premises(mut self, board: &Board) -> Option<Premises> {
        self.store.return_to(0);
        let trace = self
            .trace
            .filter(|_| self.is_exhausted && !self.is_absurd)?;
        Some(trace.premises((&self.store, &self.network), &self.origins, board))
    }

    fn learn(&mut self) {
        self.conflicts = self.conflicts.wrapping_add(1);
        self.conflicts_left_in_run = self.conflicts_left_in_run.saturating_sub(1);
        if let Some(trace) = &mut self.trace {
            trace.note_conflict(&self.store);
        }
        let known = (&self.store, &self.network);
        let mut on_reason = |time: usize, lost| {
            if let Reason::Clause(clause) = self.store.trail[time].reason {
                self.used_clauses.push(clause);
            }
            if let Some(trace) = &mut self.trace {
                trace.note(known, time, lost);
            }
        };
        let has_learnt = self.store.level() > self.floor
            && self.learner.analyse(known, self.floor, &mut on_reason);
        for clause in self.used_clauses.drain(..) {
            self.network.clauses.note_use(clause, self.conflicts);
        }
        if has_learnt {
            self.chooser.note_conflict(&self.learner, &self.store);
            self.add_clause();
        } else {
            self.turn_guess(self.floor);
        }
    }

    /// Goes back to where the learner's clause forces something.
    fn add_clause(&mut self) {
        let Learner {
            clause,
            level,
            glue,
            ..
        } = &self.learner;
        self.store.return_to(self.floor.max(*level));
        let reason = self.network.clauses.add(clause, *glue, self.conflicts);
        self.pending = (self.store).narrow(clause[0].variable as usize, clause[0].values, reason);
    }

    /// Nothing is left under the guess that opened `level`, so its opposite holds.
    fn turn_guess(&mut self, level: usize) {
        let Some(below) = level.checked_sub(1) else {
            self.is_exhausted = true;
            return;
        };
        let guess = self.store.trail[self.store.level_starts[below]];
        self.store.return_to(below);
        self.floor = below;
        self.pending = (self.store).lose(guess.variable.into(), guess.lost, Reason::Assumed);
    }

    /// Restarts, and forgets clauses, when their time has come.
    fn tidy(&mut self) {
        if self.conflicts_left_in_run == 0 {
            self.restarts += 1;
            self.conflicts_left_in_run = RUN_CONFLICTS.saturating_mul(luby(self.restarts + 1));
            self.store.return_to(self.floor);
        }
        if self.network.clauses.len() >= self.clause_room {
            (self.network.clauses).forget_half(&mut self.store, self.conflicts);
            self.clause_room += CLAUSE_ROOM_GROWTH;
        }
    }
}

/// 1, 1, 2, 1, 1, 2, 4, ... from `position` 1.
fn luby(mut position: u32) -> u32 {
    while !(position + 1).is_power_of_two() {
        position -= (1 << position.ilog2()) - 1;
    }
    position.div_ceil(2)
}
