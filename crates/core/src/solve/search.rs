use super::{
    classic,
    general::{Next, Race},
    kernel,
    premises::Premises,
    tally::Tally,
};
use crate::{
    board::{Board, Cell, Digit},
    limit, rules,
    verdict::{Check, Found},
};

/// The kernel cannot be stopped, but visits this many solutions in a moment.
const QUICK_COUNT: u64 = 1_000;
/// A census that finds solutions no more often has met a contradiction that it cannot see.
const STUCK_NODES_A_SOLUTION: u64 = 64;
/// The general search reports, and sees whether to stop, after each stretch of this much work.
const STRETCH: u64 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    Solved(Board),
    Stopped,
    /// These already leave no solution. Some may be spare.
    Impossible(Premises),
}

/// A search of any board, with whatever should steer it. It stops once a [`limit`] is reached.
///
/// ```
/// use gridproof_core::{board::{Board, Geometry}, solve::Search};
///
/// let empty = Board::empty(Geometry::square(4).unwrap());
/// assert_eq!(Search::new(&empty).count(1_000).count, 288);
/// assert!(!Search::new(&empty).budget(100).count(1_000).finished);
/// ```
pub struct Search<'a> {
    board: &'a Board,
    budget: u64,
    heeds_limits: bool,
    stretch_end: u64,
    report: Option<&'a mut dyn FnMut(u64)>,
    denial: Option<(Cell, Digit)>,
    near: Option<&'a Board>,
    seed: Option<u64>,
    /// Asked for by a refutation: all of the board's premises, until a search needs fewer.
    needed: Option<Premises>,
    /// Where the general search stood, if it was stopped.
    pub(super) paused: Option<Box<Race>>,
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            budget: u64::MAX,
            heeds_limits: true,
            stretch_end: STRETCH,
            report: None,
            denial: None,
            near: None,
            seed: None,
            needed: None,
            paused: None,
        }
    }

    /// Stops soon after this much [`Tally::work`].
    pub fn budget(mut self, work: u64) -> Self {
        self.budget = work;
        self
    }

    /// Reports the solutions counted so far, every millisecond or two.
    pub fn reporting(mut self, report: &'a mut dyn FnMut(u64)) -> Self {
        self.report = Some(report);
        self
    }

    /// Looks only for solutions that do not have this digit in this cell.
    pub fn without(mut self, cell: Cell, digit: Digit) -> Self {
        self.denial = Some((cell, digit));
        self
    }

    /// Has the general search try this board's digits first.
    pub fn near(mut self, solution: &'a Board) -> Self {
        self.near = Some(solution);
        self
    }

    /// Guesses at random, in the same way on every platform.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// The verdict, with solutions counted up to `most` (at least 2). On a [plain](Board::is_plain)
    /// board it is always quick, so only a long count is ever stopped by a limit.
    #[inline]
    pub fn check(mut self, most: u64) -> Check {
        self.verdict(most)
    }

    #[inline]
    pub(super) fn verdict(&mut self, most: u64) -> Check {
        let (board, is_quick) = (self.board, most <= QUICK_COUNT);
        if is_quick
            && !self.is_steered()
            && let Some(check) = classic::check(board, most)
        {
            return check;
        }
        if !rules::is_valid(board) {
            return Check::new(board, Found::Broken(rules::conflicts(board)));
        }
        self.heeds_limits = !(is_quick && board.is_plain());
        let (mut found, tally) = self.run(most.max(2), 1);
        let (count, solution) = (tally.count, found.pop());
        match tally.finished {
            true => Check::new(board, Found::Counted { count, solution }),
            false => Check::new(board, Found::Stopped { count, solution }),
        }
    }

    /// Counts solutions up to `most`, keeping none.
    #[inline]
    pub fn count(mut self, most: u64) -> Tally {
        self.run(most, 0).1
    }

    /// Up to `most` different solutions.
    pub fn collect(mut self, most: u64) -> (Vec<Board>, Tally) {
        self.run(most, most)
    }

    /// A solution, or what was needed to show that there is none; and the work that it took. The
    /// board must be fillable.
    pub fn refute(mut self) -> (Refutation, u64) {
        self.needed = Some(Premises::of(self.board));
        let (mut found, tally) = self.run(1, 1);
        let refutation = match (found.pop(), self.needed) {
            (Some(solution), _) => Refutation::Solved(solution),
            (None, Some(needed)) if tally.finished => Refutation::Impossible(needed),
            (None, _) => Refutation::Stopped,
        };
        (refutation, tally.work)
    }

    #[inline]
    fn is_steered(&self) -> bool {
        self.denial.is_some() || self.seed.is_some()
    }

    /// Counts up to `most` solutions, and keeps the first `kept` of them.
    fn run(&mut self, most: u64, kept: u64) -> (Vec<Board>, Tally) {
        let (board, mut found) = (self.board, Vec::new());
        let keep = |found: &mut Vec<Board>, solution: &dyn Fn() -> Board| {
            if (found.len() as u64) < kept {
                found.push(solution());
            }
        };
        let mut tally = Tally::default();
        if let Some(cells) = classic::cells_of(board, most).filter(|_| !self.is_steered()) {
            let quick = most.min(QUICK_COUNT);
            let nodes = match board.geometry().is_classic() {
                true => classic::budget(quick),
                false => classic::CORNER_NODES,
            };
            tally = kernel::search(&cells, quick, nodes, &mut |values| {
                keep(&mut found, &|| classic::filled(board, values));
            });
            limit::spend(tally.work);
            if tally.finished && (tally.count < QUICK_COUNT || tally.count == most) {
                return (found, tally);
            } else if most > QUICK_COUNT
                && kept <= tally.count.min(1)
                && let Some(census) = self.census(&cells, most, tally)
            {
                return (found, census);
            }
            found.clear();
        }
        (tally.count, tally.finished) = (0, true);
        if !board.geometry().is_fillable() {
            return (found, tally);
        } else if board.is_complete() && self.denial.is_none() && rules::is_valid(board) {
            keep(&mut found, &|| board.clone());
            tally.count = most.min(1);
            return (found, tally);
        }
        let Some(mut race) = self.race() else {
            // It would be no use to try again with the same budget.
            (tally.work, tally.finished) = (self.budget, false);
            return (found, tally);
        };
        while tally.count < most {
            let next = self.advance(&mut race, tally.count);
            if next != Next::Solution {
                tally.finished = next == Next::Exhausted;
                break;
            }
            keep(&mut found, &|| race.solution(board));
            tally.count += 1;
        }
        tally.work += race.work();
        if !tally.finished {
            self.paused = Some(Box::new(race));
        } else if let Some(needed) = &mut self.needed
            && let Some(fewer) = race.premises(board)
        {
            *needed = fewer;
        }
        (found, tally)
    }

    /// A long count that follows a `quick` one; `None` if it gets stuck.
    fn census(&mut self, cells: &[u8; 81], most: u64, quick: Tally) -> Option<Tally> {
        let (mut is_stuck, mut spent) = (false, 0);
        let census = kernel::census(cells, most, &mut |so_far| {
            limit::spend(so_far.work - std::mem::replace(&mut spent, so_far.work));
            is_stuck = so_far.work / STUCK_NODES_A_SOLUTION > so_far.count + QUICK_COUNT;
            !is_stuck && self.goes_on(so_far.count, so_far.work)
        });
        (!is_stuck).then_some(Tally {
            count: census.count.max(quick.count),
            work: census.work + quick.work,
            ..census
        })
    }

    /// The board must be fillable. `None` if its rules are too large to search.
    fn race(&self) -> Option<Race> {
        let mut race = Race::new(self.board, self.denial)?;
        self.seed.inspect(|&seed| race.seed(seed));
        self.near.inspect(|solution| race.start_near(solution));
        self.needed.as_ref().inspect(|_| race.keep_trace());
        Some(race)
    }

    /// Runs to the next solution or the end. It stays paused only if it was stopped.
    fn advance(&mut self, race: &mut Race, count: u64) -> Next {
        loop {
            let next = race.run(self.stretch_end.min(self.budget));
            if next != Next::Paused || !self.goes_on(count, race.work()) {
                return next;
            }
            self.stretch_end = race.work() + STRETCH;
        }
    }

    fn goes_on(&mut self, count: u64, work: u64) -> bool {
        if let Some(report) = &mut self.report {
            report(count);
        }
        work < self.budget && !(self.heeds_limits && limit::is_reached())
    }
}
