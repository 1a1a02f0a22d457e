//! Estimates a count that is out of reach, by Knuth's method: follow one random path of guesses,
//! and multiply the numbers of digits that there were to choose from. On average, that is the count.

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::Serialize;

use super::{general::Sampler, search::Search};
use crate::{board::Board, limit};

/// The work of sampling between two reports.
const ROUND_WORK: u64 = 100_000;
/// The work of the first try at an exact count. Each later try has twice the last one's.
const FIRST_EXACT_WORK: u64 = 200_000;
/// No exact count of more than this is tried again.
const COUNTABLE: f64 = 1e10;
/// With fewer samples than this that carry any weight, the spread is itself unknown.
const FEWEST_EFFECTIVE_SAMPLES: f64 = 5.0;
/// The normal distribution leaves 2.5% beyond this many deviations.
const DEVIATIONS: f64 = 1.96;

/// A number of solutions, with a 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub estimate: f64,
    pub low: f64,
    /// Infinite while too few samples have reached a solution. The other two are then only the
    /// number of solutions found.
    pub high: f64,
    /// Whether the solutions were counted, so that all three numbers are the same.
    #[serde(skip)]
    pub exact: bool,
}

impl Estimate {
    pub fn exactly(count: u64) -> Self {
        Self {
            high: count as f64,
            exact: true,
            ..Self::at_least(count)
        }
    }

    /// This estimate, raised where it falls short of solutions that have been found.
    pub fn knowing(self, found: u64) -> Self {
        let [estimate, low, high] =
            [self.estimate, self.low, self.high].map(|number| number.max(found as f64));
        Self {
            estimate,
            low,
            high,
            ..self
        }
    }

    fn at_least(count: u64) -> Self {
        Self {
            estimate: count as f64,
            low: count as f64,
            high: f64::INFINITY,
            exact: false,
        }
    }
}

/// Gives `report` a better estimate every few hundredths of a second, until it breaks, a [`limit`] is
/// reached or the count is exact. Returns the last estimate, which is not reported if it is exact.
pub fn estimate(
    board: &Board,
    seed: u64,
    report: &mut dyn FnMut(Estimate) -> ControlFlow<()>,
) -> Estimate {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let (mut samples, mut sampler) = (Samples::default(), None::<Sampler>);
    let (mut found, mut exact_work) = (0, FIRST_EXACT_WORK);
    let mut latest = Estimate::at_least(0);
    for round in 1u64.. {
        if round.is_power_of_two() && latest.low < COUNTABLE {
            // A long try has to go on reporting, or it could not be stopped.
            let (mut due, mut is_broken_off) = (FIRST_EXACT_WORK, false);
            let mut should_stop = |work| {
                if round > 1 && work >= due {
                    (due, is_broken_off) = (work + ROUND_WORK, report(latest).is_break());
                }
                is_broken_off
            };
            let count = || Search::new(board).budget(exact_work).count(u64::MAX);
            let tally = limit::until(&mut should_stop, count);
            if tally.finished && tally.count < u64::MAX {
                return Estimate::exactly(tally.count);
            } else if is_broken_off {
                break;
            }
            (found, exact_work) = (found.max(tally.count), exact_work.saturating_mul(2));
        }
        sampler = sampler.or_else(|| Sampler::new(board));
        let Some(sampler) = &mut sampler else { break };
        while sampler.work < round * ROUND_WORK && !limit::is_reached() {
            samples.add(sampler.sample(&mut rng));
        }
        if limit::is_reached() {
            break;
        }
        latest = samples.estimate().knowing(found);
        if report(latest).is_break() {
            break;
        }
    }
    latest.knowing(found)
}

/// Sums of the samples' powers, in units of the largest: a 25x25's overflow a float.
#[derive(Default)]
struct Samples {
    count: f64,
    log_unit: f64,
    sum: f64,
    squares: f64,
}

impl Samples {
    /// Takes a sample's logarithm, or `None` for a path that met a contradiction.
    fn add(&mut self, log: Option<f64>) {
        self.count += 1.0;
        let Some(log) = log else { return };
        if log > self.log_unit {
            let shrink = (self.log_unit - log).exp();
            (self.sum, self.squares) = (self.sum * shrink, self.squares * shrink * shrink);
            self.log_unit = log;
        }
        let sample = (log - self.log_unit).exp();
        (self.sum, self.squares) = (self.sum + sample, self.squares + sample * sample);
    }

    fn estimate(&self) -> Estimate {
        let effective = self.sum * self.sum / self.squares.max(f64::MIN_POSITIVE);
        if effective < FEWEST_EFFECTIVE_SAMPLES {
            return Estimate::at_least(0);
        }
        let log_mean = self.log_unit + (self.sum / self.count).ln();
        let error = DEVIATIONS * (1.0 / effective - 1.0 / self.count).max(0.0).sqrt();
        // Rare large samples that have not come yet make the mean too low more often than too
        // high, so the top allows for one more like the largest, whose share of the sum this is.
        let unseen = 1.0 / self.sum;
        let number = |log: f64| log.exp().min(f64::MAX);
        Estimate {
            estimate: number(log_mean),
            low: number(log_mean - error),
            high: number(log_mean + error + unseen),
            exact: false,
        }
    }
}
