//! How many solutions a board has.

use std::ops::ControlFlow;

use gridproof_core::{
    board::Board,
    solve::{self, Search},
};
use serde::{Deserialize, Serialize};

use crate::Part;

/// The search reports far more often than anyone can read.
const REPORTS_PASSED_OVER: usize = 20;
/// Some ten seconds.
const PATIENCE: Patience = Patience {
    narrow_enough: 1.02,
    most_rounds: 300,
};
const ROUNDS_A_REPORT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    /// At least this many, and still counting.
    Running(u64),
    /// At least this many: the limit was reached.
    Capped(u64),
    Exact(u64),
}

impl Count {
    pub fn at_least(self) -> u64 {
        let (Self::Running(count) | Self::Capped(count) | Self::Exact(count)) = self;
        count
    }
}

/// The number of solutions, by sampling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Estimate {
    Unknown,
    /// With its 95% interval.
    About {
        best: Rounded,
        low: Rounded,
        high: Rounded,
    },
}

/// A number's first three digits, and how many more it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rounded {
    pub(crate) zeros: u16,
    pub(crate) digits: u16,
}

impl From<f64> for Rounded {
    fn from(mut number: f64) -> Self {
        let mut zeros = 0;
        while (999.5..=f64::MAX).contains(&number) {
            (number, zeros) = (number / 10.0, zeros + 1);
        }
        let digits = number.round() as u16;
        Self { zeros, digits }
    }
}

/// Sampling ends when the interval's ends are in this ratio, or after so many rounds.
#[derive(Clone, Copy)]
pub struct Patience {
    pub narrow_enough: f64,
    pub most_rounds: usize,
}

type Listener<'a> = &'a mut dyn FnMut(solve::Estimate) -> ControlFlow<()>;

/// Counts solutions up to `limit`, reporting along the way and at the end.
pub fn count(board: &Board, limit: u64, report: &mut dyn FnMut(Count)) {
    let (mut heard, mut highest) = (0, 0);
    let mut pass_on = |so_far| {
        heard += 1;
        if heard % REPORTS_PASSED_OVER == 0 && so_far > highest {
            highest = so_far;
            report(Count::Running(so_far));
        }
    };
    let tally = Search::new(board).reporting(&mut pass_on).count(limit);
    report(match tally.finished && tally.count < limit {
        true => Count::Exact(tally.count),
        false => Count::Capped(tally.count),
    });
}

/// Reports ever better estimates, or the count if it turns out to be within reach.
pub fn estimate(board: &Board, deliver: &mut dyn FnMut(Part)) {
    let run = &mut |listener: Listener| solve::estimate(board, 0, listener);
    sample(run, PATIENCE, deliver);
}

pub fn sample(
    run: &mut dyn FnMut(Listener) -> solve::Estimate,
    patience: Patience,
    deliver: &mut dyn FnMut(Part),
) {
    let part = |found: solve::Estimate| match found {
        _ if found.exact => Part::Count(Count::Exact(found.estimate as u64)),
        _ if found.high.is_finite() => Part::Estimate(Estimate::About {
            best: found.estimate.into(),
            low: found.low.into(),
            high: found.high.into(),
        }),
        _ => Part::Estimate(Estimate::Unknown),
    };
    let mut rounds = 0;
    let last = run(&mut |found| {
        if rounds % ROUNDS_A_REPORT == 0 {
            deliver(part(found));
        }
        rounds += 1;
        match rounds == patience.most_rounds || found.high < found.low * patience.narrow_enough {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    deliver(part(last));
}
