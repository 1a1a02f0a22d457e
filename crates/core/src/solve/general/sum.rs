//! A weighted sum: by its bounds, and exactly once few cells are left.
//!
//! The terms come in runs of cells that share a weight and see each other. Such cells cannot all
//! take their least digit: each takes the first free one from there up, as cars park in a street.

use std::ops::Range;

use super::{
    bits::{self, Sets, ones},
    groups::WIDTHS,
    store::{Narrowed, Reason, Store},
};

/// Details of a reason: the sum would be too high, or too low. From `LAST_TWO` up, all cells were
/// settled but this one and another, whose position is added.
const TOO_HIGH: u16 = 0;
const TOO_LOW: u16 = 1;
const LAST_TWO: u16 = 2;

struct Run {
    cells: Range<usize>,
    weight: i64,
    /// The digits taken when last parked upward, and downward, the latter in the upper half.
    taken: [u64; 2],
}

pub struct Sum {
    pub cells: Vec<usize>,
    pub weights: Vec<i64>,
    /// For each position, those whose cells it sees.
    pub sight: Sets,
    pub total: i64,
    runs: Vec<Run>,
}

/// Counts a run's digits from 0, so that a higher rank does more to overshoot the total.
#[derive(Clone, Copy)]
struct Ranking {
    rising: bool,
    top: usize,
}

impl Ranking {
    fn of(run: &Run, side: u16, store: &Store) -> Self {
        Self {
            rising: (run.weight > 0) == (side == TOO_HIGH),
            top: store.digit_count - 1,
        }
    }

    fn least(self, digits: u32) -> usize {
        match self.rising {
            true => bits::lowest(digits),
            false => self.top - bits::highest(digits),
        }
    }

    /// The digits of the lowest `count` ranks.
    fn first(self, count: usize) -> u32 {
        match self.rising {
            true => bits::first(count),
            false => bits::first(count) << (self.top + 1 - count),
        }
    }
}

/// The first place that is not taken, from the lowest of `digits` up.
#[inline(always)]
fn free_above(taken: u64, digits: u32) -> u32 {
    let digits = u64::from(digits);
    (!taken & (digits | digits.wrapping_neg()) | 1 << 63).trailing_zeros()
}

/// The first place that is not taken, from the highest of `digits` down. Digit 1 is place 32.
#[inline(always)]
fn free_below(taken: u64, digits: u32) -> u32 {
    (!taken & !0 >> (digits | 1).leading_zeros() | 1).ilog2()
}

/// Shares out cells into runs that see each other, the most sociable cells first.
pub fn each_run(
    cells: impl Iterator<Item = usize>,
    digit_count: usize,
    peers: &Sets,
    mut visit: impl FnMut(&[usize]),
) {
    let (mut left, mut able, mut run) = ([0; WIDTHS[2]], [0; WIDTHS[2]], [0; 32]);
    let (left, able) = (&mut left[..peers.width], &mut able[..peers.width]);
    cells.for_each(|cell| bits::insert(left, cell));
    while left.iter().any(|&word| word != 0) {
        let mut length = 0;
        (able.iter_mut().zip(&*left)).for_each(|(able, &left)| *able = left);
        while length < digit_count {
            let mut best = 0;
            for (index, &word) in able.iter().enumerate() {
                for cell in bits::members_of_word(index, word) {
                    best = best.max((bits::shared(peers.get(cell), able) + 1) << 16 | cell);
                }
            }
            if best == 0 {
                break;
            }
            let cell = best & 0xffff;
            (run[length], length) = (cell, length + 1);
            (able.iter_mut().zip(peers.get(cell))).for_each(|(able, peers)| *able &= peers);
            bits::remove(left, cell);
        }
        visit(&run[..length]);
    }
}

impl Sum {
    /// No cell may come twice, and no weight be zero.
    pub fn new(terms: &[(usize, i64)], total: i64, digit_count: usize, peers: &Sets) -> Self {
        let mut heavy_first = terms.to_vec();
        heavy_first.sort_by_key(|&(_, weight)| (-weight.abs(), weight));
        let (mut cells, mut runs) = (Vec::with_capacity(terms.len()), Vec::new());
        for alike in heavy_first.chunk_by(|one, next| one.1 == next.1) {
            each_run(alike.iter().map(|term| term.0), digit_count, peers, |run| {
                runs.push(Run {
                    cells: cells.len()..cells.len() + run.len(),
                    weight: alike[0].1,
                    taken: [0; 2],
                });
                cells.extend_from_slice(run);
            });
        }
        let weights = heavy_first.iter().map(|term| term.1).collect();
        let mut sight = Sets::new(cells.len(), cells.len().div_ceil(64));
        for (position, &cell) in cells.iter().enumerate() {
            let (peers, sight) = (peers.get(cell), sight.get_mut(position));
            for (at, &other) in cells.iter().enumerate() {
                sight[at / 64] |= u64::from(bits::has(peers, other)) << (at % 64);
            }
        }
        Self {
            cells,
            weights,
            sight,
            total,
            runs,
        }
    }

    /// The positions of each run.
    pub fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.runs.iter().map(|run| run.cells.clone())
    }

    #[inline]
    pub fn propagate(&mut self, store: &mut Store, index: u32) -> Narrowed {
        let reason = |detail| Reason::Propagator { index, detail };
        let (mut least, mut most, mut open_count) = (0, 0, 0);
        for run in &mut self.runs {
            let (mut low, mut high, mut taken) = (0, 0, [0; 2]);
            for &cell in &self.cells[run.cells.clone()] {
                let digits = store.values[cell];
                let places = [free_above(taken[0], digits), free_below(taken[1], digits)];
                taken = [taken[0] | 1 << places[0], taken[1] | 1 << places[1]];
                (low, high) = (
                    low + i64::from(places[0]) + 1,
                    high + i64::from(places[1]) - 31,
                );
                open_count += usize::from(!bits::is_single(digits));
            }
            run.taken = taken;
            let (low, high) = (run.weight * low, run.weight * high);
            least += if run.weight > 0 { low } else { high };
            most += if run.weight > 0 { high } else { low };
        }
        let spare = [self.total - least, most - self.total];
        if let Some(side) = spare.iter().position(|&spare| spare < 0) {
            return store.narrow(self.cells[0], 0, reason(side as u16));
        }
        match open_count {
            0 => return Ok(()),
            2 => return self.settle_two(store, index),
            _ => {}
        }
        let top = store.digit_count as i64 - 1;
        for run in &self.runs {
            if spare[0].min(spare[1]) >= run.weight.abs() * top {
                continue;
            }
            let [up, down] = if run.weight > 0 {
                [TOO_HIGH, TOO_LOW]
            } else {
                [TOO_LOW, TOO_HIGH]
            };
            let [rise, fall] = [up, down].map(|side| match run.weight.abs() {
                1 => spare[usize::from(side)].min(top) as u32,
                weight => (spare[usize::from(side)] / weight).min(top) as u32,
            });
            for &cell in &self.cells[run.cells.clone()] {
                // Without this cell, the others of its run would move back by one place at most.
                let digits = store.values[cell];
                let ceiling = free_above(run.taken[0], digits) + rise;
                let floor = (free_below(run.taken[1], digits) + 1).saturating_sub(32 + fall);
                store.narrow(cell, bits::first(ceiling.min(32) as usize), reason(up))?;
                store.narrow(cell, !bits::first(floor as usize), reason(down))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn settle_two(&self, store: &mut Store, index: u32) -> Narrowed {
        let (mut open, mut rest) = ([0; 2], self.total);
        for (position, (&cell, &weight)) in self.cells.iter().zip(&self.weights).enumerate() {
            let digits = store.values[cell];
            match bits::is_single(digits) {
                true => rest -= weight * (bits::lowest(digits) as i64 + 1),
                false => open = [open[1], position],
            }
        }
        for [this, other] in [open, [open[1], open[0]]] {
            let kept = self.partners([other, this], store.values[self.cells[other]], rest);
            let detail = LAST_TWO + other as u16;
            store.narrow(self.cells[this], kept, Reason::Propagator { index, detail })?;
        }
        Ok(())
    }

    /// The digits at position `to` that make up `rest` with one of `digits` at position `from`.
    #[inline]
    fn partners(&self, [from, to]: [usize; 2], digits: u32, rest: i64) -> u32 {
        let (differ, weight) = (bits::has(self.sight.get(from), to), self.weights[to]);
        ones(digits).fold(0, |partners, digit| {
            let share = rest - self.weights[from] * (digit as i64 + 1);
            let partner = match weight {
                1 | -1 => share * weight - 1,
                _ if share % weight == 0 => share / weight - 1,
                _ => -1,
            };
            let fits = (0..32).contains(&partner) & !(differ & (partner == digit as i64));
            partners | u32::from(fits) << (partner & 31)
        })
    }

    /// Why `cell` lost the digits `lost` in event number `time`.
    pub fn explain(
        &self,
        store: &Store,
        (time, detail): (usize, u16),
        (cell, lost): (usize, u32),
        blame: &mut impl FnMut(usize, u32),
    ) {
        let Some(other) = detail.checked_sub(LAST_TWO).map(usize::from) else {
            return self.explain_bound(store, (time, detail), (cell, lost), blame);
        };
        let (mut this, mut rest) = (0, self.total);
        for (position, &settled) in self.cells.iter().enumerate() {
            if settled == cell {
                this = position;
            } else if position != other {
                let digit = store.values_before(settled, time);
                rest -= self.weights[position] * (bits::lowest(digit) as i64 + 1);
                blame(settled, !digit);
            }
        }
        blame(self.cells[other], self.partners([this, other], lost, rest));
    }

    /// Blames the other cells' bounds, each loosened for as long as the side stays overspent.
    fn explain_bound(
        &self,
        store: &Store,
        (time, side): (usize, u16),
        (cell, lost): (usize, u32),
        blame: &mut impl FnMut(usize, u32),
    ) {
        let least = |run: &Run| {
            let mut least = [0u8; 32];
            for (rank, &other) in least.iter_mut().zip(&self.cells[run.cells.clone()]) {
                let digits = match other == cell {
                    true => lost,
                    false => store.values_before(other, time),
                };
                *rank = Ranking::of(run, side, store).least(digits) as u8;
            }
            least
        };
        let cost = |run: &Run, least: &[u8; 32]| {
            let (mut taken, mut ranks) = (0, 0);
            for &rank in &least[..run.cells.len()] {
                let place = free_above(taken, 1 << rank);
                (taken, ranks) = (taken | 1 << place, ranks + i64::from(place));
            }
            run.weight.abs() * ranks
        };
        let spent: i64 = self.runs.iter().map(|run| cost(run, &least(run))).sum();
        let sign = if side == TOO_HIGH { 1 } else { -1 };
        let at_rank_0 =
            |&weight: &i64| (sign * weight).min(sign * weight * store.digit_count as i64);
        let mut excess =
            self.weights.iter().map(at_rank_0).sum::<i64>() + spent - sign * self.total - 1;
        for run in &self.runs {
            let (ranking, mut least) = (Ranking::of(run, side, store), least(run));
            let mut spent = cost(run, &least);
            for (position, &other) in self.cells[run.cells.clone()].iter().enumerate() {
                if other == cell {
                    continue;
                }
                let floor = ranking.least(store.root_values()[other].max(1)) as u8;
                while least[position] > floor {
                    least[position] -= 1;
                    let saving = spent - cost(run, &least);
                    if saving > excess {
                        least[position] += 1;
                        break;
                    }
                    (excess, spent) = (excess - saving, spent - saving);
                }
                blame(other, ranking.first(least[position].into()));
            }
        }
    }
}
