//! A plain depth-first search for a classic 9x9 with rules.
//!
//! It learns no clauses, so it keeps no trail: a node is a copy of the kernel's planes, and costs
//! a tenth of one of the [`Engine`](super::engine::Engine)'s.

mod cage;
mod choose;
mod line;
mod rules;
mod sum;
mod walk;

use fearless_simd::Level;

use super::{
    engine::Next,
    network::Network,
    store::{Conflict, Narrowed, Reason, Values},
};
use crate::solve::kernel::{LaneSet, Lanes, Planes};
pub use cage::MOST_SETS;
use choose::Chooser;
use rules::Rules;

/// The work of a turn of the kernel, and of a choice.
const TURN_WORK: u64 = 2;

impl Values for Lanes {
    #[inline(always)]
    fn get(&self, cell: usize) -> u32 {
        self[Self::OF_CELL[cell]].into()
    }

    #[inline(always)]
    fn narrow(&mut self, cell: usize, kept: u32, _: Reason) -> Narrowed {
        let digits = &mut self[Self::OF_CELL[cell]];
        *digits &= kept as u16;
        if *digits == 0 { Err(Conflict) } else { Ok(()) }
    }
}

/// A settled grid, in which a lane is being tried with a digit. Its others are still to be tried.
struct Guess {
    planes: Planes,
    open: LaneSet,
    lane: u8,
    digit: u16,
    /// How much of the whole search the other digits may be.
    share: f32,
}

pub struct Dive {
    rules: Rules,
    chooser: Chooser,
    level: Level,
    grid: Lanes,
    /// The grid as the rules last heard of it.
    known: Planes,
    /// The lanes that were open before the last guess. `None` once the grid has been dealt with.
    open: Option<LaneSet>,
    /// How much of the whole search lies under the grid.
    share: f32,
    guesses: Vec<Guess>,
    pub work: u64,
}

impl Dive {
    /// `None` if the constraints are too many. It has nothing to search until it is confined.
    pub fn new(network: &Network) -> Option<Box<Self>> {
        Some(Box::new(Self {
            rules: Rules::new(network)?,
            chooser: Chooser::new(network),
            level: Level::new(),
            grid: Lanes::EMPTY,
            known: Planes::default(),
            open: None,
            share: 1.0,
            guesses: Vec::with_capacity(32),
            work: 0,
        }))
    }

    /// Drops what it was searching, for the grids that keep each cell within its `digits`.
    pub fn confine(&mut self, digits: &[u32]) {
        for (&lane, &digits) in Lanes::OF_CELL.iter().zip(digits) {
            self.grid[lane] = digits as u16;
        }
        let open = (!digits.contains(&0)).then_some([!0; 3]);
        (self.known, self.open, self.share) = (Planes::default(), open, 1.0);
        self.guesses.clear();
    }

    /// Takes, for each cell, the digits to try first.
    pub fn favour(&mut self, digits: &[u32]) {
        self.chooser.favour(digits);
    }

    pub fn blame_of(&self, cell: usize) -> f32 {
        self.chooser.blame_of(Lanes::OF_CELL[cell])
    }

    /// A guess at how much of the search is still to do, from 1 down to 0.
    pub fn left(&self) -> f32 {
        self.guesses.iter().map(|guess| guess.share).sum::<f32>() + self.share
    }

    /// Each cell's digits in all that is still to be searched, if a guess is open.
    pub fn outermost(&self) -> Option<[u32; 81]> {
        let mut grid = Lanes::EMPTY;
        grid.restore(
            &mut Planes::default(),
            &self.guesses.first()?.planes,
            self.level,
        );
        Some(grid.cells())
    }

    /// Gives up the other digits of the first guess: each cell's digits in that part.
    pub fn shed(&mut self) -> Option<Vec<u32>> {
        let mut part = self.outermost()?;
        let guess = self.guesses.remove(0);
        let cell = Lanes::OF_CELL.iter().position(|&lane| lane == guess.lane)?;
        part[cell] &= !u32::from(guess.digit);
        Some(part.to_vec())
    }

    /// Searches on, until the work reaches `pause_at` at most.
    pub fn run(&mut self, pause_at: u64) -> Next {
        while self.work < pause_at {
            let Some(open) = self.open.take().or_else(|| self.turn_guess()) else {
                return Next::Exhausted;
            };
            if self.settle().is_err() {
                let singles = self.known.singles(self.level);
                (self.chooser).blame(&self.known, [0, 1, 2].map(|at| singles[at] & open[at]));
                continue;
            }
            self.work += TURN_WORK;
            let Some((open, lane, digit)) =
                self.chooser.choose(&self.grid, &self.known, self.level)
            else {
                return Next::Solution;
            };
            let whole = self.share;
            self.share /= self.grid[lane].count_ones() as f32;
            self.guesses.push(Guess {
                planes: self.known,
                open,
                lane,
                digit,
                share: whole - self.share,
            });
            (self.grid[lane], self.open) = (digit, Some(open));
        }
        Next::Paused
    }

    /// The bit of each cell's digit, in the solution that [`Self::run`] has just found.
    pub fn solution(&self) -> [u32; 81] {
        self.grid.cells()
    }

    #[inline]
    fn turn_guess(&mut self) -> Option<LaneSet> {
        let guess = self.guesses.last()?;
        self.grid
            .restore(&mut self.known, &guess.planes, self.level);
        self.grid[guess.lane] &= !guess.digit;
        self.share = guess.share;
        self.guesses.pop().map(|guess| guess.open)
    }

    #[inline]
    fn settle(&mut self) -> Narrowed {
        loop {
            let changed = (self.grid.settle(&mut self.known, self.level)).ok_or(Conflict)?;
            if changed == [0; 3] {
                return Ok(());
            }
            self.work += TURN_WORK;
            ((self.rules).propagate(&mut self.grid, changed, &mut self.work))
                .inspect_err(|_| self.grid.keep(&mut self.known, self.level))?;
        }
    }
}
