//! A long search, shared between two threads or workers.
//!
//! Both take rounds of equal work, and hear from each other only in between. So the result is the
//! same on every run, however the two are scheduled.
//!
//! ```text
//!   leader    alone ──► order ──► round ──► merge ──► order ──► ...
//!                         │                   ▲
//!   partner               └─────► round ─► report
//! ```
//!
//! Each holds one part of the search and a spare. When parts run short, each sheds a new one.

use std::{collections::VecDeque, mem, ops::ControlFlow};

use serde::{Deserialize, Serialize};

use super::{
    general::{Next, Race},
    search::Search,
};
use crate::{
    board::{Board, Digit},
    limit,
    verdict::{Check, Found},
};

/// The tests here take tiny rounds, so that small searches are shared.
const ROUND: u64 = if cfg!(test) { 150 } else { 100_000 };
/// A partner is sent for after this much work, and has so many rounds to get ready.
const SHORT_SEARCH: u64 = 3 * ROUND;
const ROUNDS_ALONE: u32 = 4;
/// Solutions are told apart by comparing them, so a longer count is not shared.
const MOST_SOLUTIONS: u64 = 16;
const PARTS_IN_HAND: usize = 2;

/// For each cell, the bits of the digits that it has in a part of the search.
type Part = Vec<u32>;

/// What to do in a round.
#[derive(Default, Serialize, Deserialize)]
pub struct Order {
    parts: Vec<Part>,
    sheds: bool,
}

/// What came of a round.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    solutions: Vec<Vec<Digit>>,
    shed: Option<Part>,
    parts_in_hand: usize,
    /// Whether it has shown that the whole board has no further solution.
    is_final: bool,
    work: u64,
}

/// One of the two that search.
pub struct Partner {
    race: Race,
    is_busy: bool,
    spare: VecDeque<Part>,
}

impl Partner {
    /// For the board of a [`SharedSearch`]; `None` if a [`limit`] is reached.
    pub fn new(board: &Board) -> Option<Self> {
        Some(Self::of(Race::new(board, None)?, false))
    }

    fn of(race: Race, is_busy: bool) -> Self {
        let spare = VecDeque::new();
        Self {
            race,
            is_busy,
            spare,
        }
    }

    pub fn take_round(&mut self, order: Order) -> Report {
        let (mut report, start) = (Report::default(), self.race.work());
        self.spare.extend(order.parts);
        while (report.solutions.len() as u64) < MOST_SOLUTIONS {
            if !self.is_busy {
                let Some(part) = self.spare.pop_front() else {
                    break;
                };
                self.race.take_on(part);
                self.is_busy = true;
            }
            match self.race.run(start + ROUND) {
                Next::Solution => report.solutions.push(self.race.digits().collect()),
                Next::Exhausted => self.is_busy = false,
                Next::Paused => break,
            }
        }
        if order.sheds && self.is_busy {
            report.shed = self.race.shed();
        }
        Report {
            parts_in_hand: usize::from(self.is_busy) + self.spare.len(),
            is_final: self.race.possible().contains(&0),
            work: self.race.work() - start,
            ..report
        }
    }
}

/// The leader's side: its own half of the search, and what both halves have found.
pub struct SharedSearch {
    board: Board,
    most: u64,
    own: Partner,
    own_report: Report,
    /// Its own, and the partner's.
    orders: [Order; 2],
    rounds_alone: u32,
    waiting: VecDeque<Part>,
    solutions: Vec<Vec<Digit>>,
}

impl SharedSearch {
    /// The verdict as [`check`](super::check) gives it, unless that proves to take long.
    #[inline]
    pub fn start(board: &Board, most: u64) -> ControlFlow<Check, Box<Self>> {
        if board.is_plain() || most > MOST_SOLUTIONS {
            return ControlFlow::Break(super::check(board, most));
        }
        let mut search = Search::new(board).budget(SHORT_SEARCH);
        let check = search.verdict(most);
        let Some(race) = search.paused.filter(|_| !limit::is_reached()) else {
            return ControlFlow::Break(check);
        };
        let solutions = race.solutions();
        ControlFlow::Continue(Box::new(Self {
            board: board.clone(),
            most: most.max(2),
            own: Partner::of(*race, true),
            own_report: Report::default(),
            orders: Default::default(),
            rounds_alone: ROUNDS_ALONE,
            waiting: VecDeque::new(),
            solutions,
        }))
    }

    /// Whether the partner has nothing to do in the next round, so that its report is the default.
    pub fn is_alone(&self) -> bool {
        self.rounds_alone > 0
    }

    /// Hands the partner its order, and takes a round of its own.
    pub fn take_round(&mut self, send: impl FnOnce(Order)) {
        let [own, partners] = mem::take(&mut self.orders);
        send(partners);
        self.own_report = self.own.take_round(own);
    }

    /// Ends the round with the partner's report. Returns the verdict if the search is over.
    pub fn merge(&mut self, partners: Report) -> Option<Check> {
        let is_stopped = limit::spend(partners.work);
        let mut reports = [mem::take(&mut self.own_report), partners];
        for report in &mut reports {
            self.waiting.extend(report.shed.take());
            for solution in report.solutions.drain(..) {
                if !self.solutions.contains(&solution) {
                    self.solutions.push(solution);
                }
            }
        }
        let is_idle = self.waiting.is_empty() && reports.iter().all(|it| it.parts_in_hand == 0);
        let is_over = is_idle || self.count() == self.most || reports.iter().any(|it| it.is_final);
        if is_over || is_stopped {
            return Some(self.verdict(is_over));
        }
        for held in 0..PARTS_IN_HAND {
            for (order, report) in self.orders.iter_mut().zip(&reports) {
                if report.parts_in_hand + order.parts.len() == held {
                    order.parts.extend(self.waiting.pop_front());
                }
            }
        }
        self.rounds_alone = self.rounds_alone.saturating_sub(1);
        let sheds = self.waiting.is_empty() && self.rounds_alone <= 1;
        (self.orders.iter_mut()).for_each(|order| order.sheds = sheds);
        None
    }

    /// The same verdict where there is nobody to share with: the two take their rounds in turn.
    pub fn alone(board: &Board, most: u64) -> Check {
        let mut search = match Self::start(board, most) {
            ControlFlow::Break(check) => return check,
            ControlFlow::Continue(search) => search,
        };
        let Some(mut partner) = Partner::new(board) else {
            return search.verdict(false);
        };
        loop {
            let mut report = Report::default();
            search.take_round(|order| report = partner.take_round(order));
            // Its work has been spent on this thread already.
            if let Some(check) = search.merge(Report { work: 0, ..report }) {
                return check;
            }
        }
    }

    fn count(&self) -> u64 {
        self.most.min(self.solutions.len() as u64)
    }

    fn verdict(&self, is_over: bool) -> Check {
        let (board, count) = (&self.board, self.count());
        let filled =
            |digits: &Vec<_>| board.refilled(|cell| Some(digits[board.shape().index_of(cell)]));
        let solution = self.solutions.first().map(filled);
        match is_over {
            true => Check::new(board, Found::Counted { count, solution }),
            false => Check::new(board, Found::Stopped { count, solution }),
        }
    }
}

/// As [`check`](super::check), with a second thread if the search is long.
#[cfg(not(target_family = "wasm"))]
#[inline]
pub fn check_on_two_threads(board: &Board, most: u64) -> Check {
    match SharedSearch::start(board, most) {
        ControlFlow::Break(check) => check,
        ControlFlow::Continue(mut search) => finish_on_two_threads(&mut search, board),
    }
}

#[cfg(not(target_family = "wasm"))]
fn finish_on_two_threads(search: &mut SharedSearch, board: &Board) -> Check {
    use std::{sync::mpsc, thread};
    thread::scope(|scope| {
        let ((to_partner, orders), (to_leader, reports)) = (mpsc::channel(), mpsc::channel());
        let follow = move || {
            let mut partner = Partner::new(board).expect("the leader has built the same");
            (orders.iter()).try_for_each(|order| to_leader.send(partner.take_round(order)))
        };
        if thread::Builder::new().spawn_scoped(scope, follow).is_err() {
            return SharedSearch::alone(board, search.most);
        }
        loop {
            search.take_round(|order| to_partner.send(order).expect("the partner waits"));
            if let Some(check) = search.merge(reports.recv().expect("the partner reports")) {
                return check;
            }
        }
    })
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests {
    use super::*;
    use crate::{
        board::{DigitSet, Geometry},
        rules::{self, Constraint, Rule, Rules},
        solve,
    };

    /// A hard 9x9 in which one clue may also be another digit, and 12x12s dug at random.
    fn boards() -> impl Iterator<Item = Board> {
        let hard =
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
        let hard: Board = hard.parse().unwrap();
        let loosened = hard
            .clues()
            .zip(Digit::classic().cycle())
            .map(|((cell, clue), other)| {
                let digits = DigitSet::of(clue).with(other);
                let rule = Rule {
                    name: String::new(),
                    index: None,
                    constraints: vec![Constraint::Allowed { cell, digits }],
                };
                (hard.with(cell, None)).with_rules(Rules::new(
                    vec![rule],
                    String::new(),
                    Vec::new(),
                ))
            });
        let dug = (0..4).map(|seed| {
            let empty = Board::empty(Geometry::square(12).unwrap());
            let mut board = Search::new(&empty).seed(seed).collect(1).0.remove(0);
            for cell in (0..144).map(|step| empty.shape().cell_at(step * 37 % 144)) {
                let looser = board.with(cell, None);
                if solve::count(&looser, 9).count < 9 {
                    board = looser;
                }
            }
            board
        });
        Vec::from_iter(loosened.chain(dug)).into_iter()
    }

    #[test]
    fn two_threads_find_what_one_does_and_the_same_each_time() {
        let mut counted_whole = 0;
        for board in boards() {
            assert!(SharedSearch::start(&board, MOST_SOLUTIONS).is_continue());
            let check = check_on_two_threads(&board, MOST_SOLUTIONS);
            assert_eq!(
                check.count,
                solve::count(&board, MOST_SOLUTIONS).count,
                "{board}"
            );
            assert_eq!(check, SharedSearch::alone(&board, MOST_SOLUTIONS));
            assert!(
                check
                    .solution
                    .is_some_and(|it| it.is_complete() && rules::is_valid(&it))
            );
            counted_whole += usize::from(check.count < MOST_SOLUTIONS);
        }
        assert!(counted_whole > 10);
    }

    #[test]
    fn a_limit_stops_both_threads() {
        let empty = Board::empty(Geometry::square(25).unwrap());
        assert!(limit::within_work(30_000, || check_on_two_threads(&empty, 2)).is_stopped());
    }
}
