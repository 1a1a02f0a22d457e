//! A weighted sum: by its bounds, and exactly once three cells are left.
//!
//! Digits count from 0, and those of a negative weight from the top, so that all weights are
//! positive. Runs of cells park as in the [general sum](crate::solve::general::sum), but by a
//! carry: adding a digit's bit to the places that are taken sets the first free one above it. The
//! two halves of a word park upward and downward at once.

use crate::solve::{
    general::{
        bits,
        store::{Conflict, Narrowed},
        sum,
    },
    kernel::Lanes,
};

/// For any digits: the bit of the lowest, and in the upper half, counted from 9, of the highest.
static ENDS: [u64; 512] = {
    let (mut ends, mut digits) = ([0; 512], 1u32);
    while digits < 512 {
        ends[digits as usize] = 1 << digits.trailing_zeros() | 1 << (40 - digits.ilog2());
        digits += 1;
    }
    ends
};

static MIRRORED: [u16; 512] = {
    let (mut mirrored, mut digits) = ([0; 512], 0u16);
    while digits < 512 {
        mirrored[digits as usize] = digits.reverse_bits() >> 7;
        digits += 1;
    }
    mirrored
};

#[inline(always)]
fn mirrored(digits: u32) -> u32 {
    MIRRORED[digits as usize % 512].into()
}

/// The counts that make `total` with one of `counts`.
#[inline(always)]
fn complements(counts: u32, total: i64) -> u32 {
    (mirrored(counts) << (total.clamp(-1, 17) + 1)) >> 9 & 0x1ff
}

#[derive(Clone, Copy)]
struct Term {
    lane: u8,
    /// 32 if the weight was negative, to swap a word's halves.
    turn: u32,
    weight: i64,
    /// All bits if its run began before it, and if it goes on after it.
    follows: u64,
    leads: u64,
    /// The positions of the terms whose cells it sees.
    sight: [u64; 2],
    /// The places that its run had taken with it, when last parked.
    taken: u64,
}

impl Term {
    #[inline(always)]
    fn ends(&self, digits: u16) -> u64 {
        ENDS[usize::from(digits) % 512].rotate_left(self.turn)
    }

    /// From digits to counts, or back.
    #[inline(always)]
    fn turned(&self, digits: u32) -> u32 {
        if self.turn == 0 {
            digits
        } else {
            mirrored(digits)
        }
    }
}

pub struct Sum {
    terms: Vec<Term>,
    /// What the counts come to, and what they fall short of their highest by.
    totals: [i64; 2],
    heaviest: i64,
}

impl Sum {
    pub fn new(sum: &sum::Sum) -> Self {
        let mut terms = Vec::with_capacity(sum.cells.len());
        for run in sum.runs() {
            for at in run.clone() {
                terms.push(Term {
                    lane: Lanes::OF_CELL[sum.cells[at]],
                    turn: 32 * u32::from(sum.weights[at] < 0),
                    weight: sum.weights[at].abs(),
                    follows: u64::from(at > run.start).wrapping_neg(),
                    leads: u64::from(at + 1 < run.end).wrapping_neg(),
                    sight: [0, 1].map(|word| *sum.sight.get(at).get(word).unwrap_or(&0)),
                    taken: 0,
                });
            }
        }
        let least: i64 = sum
            .weights
            .iter()
            .map(|&weight| weight.min(9 * weight))
            .sum();
        let weights = || terms.iter().map(|term| term.weight);
        let total = sum.total - least;
        Self {
            totals: [total, 8 * weights().sum::<i64>() - total],
            heaviest: weights().max().unwrap_or(0),
            terms,
        }
    }

    #[inline]
    pub fn propagate(&mut self, grid: &mut Lanes) -> Narrowed {
        let ([mut rise, mut fall], mut taken, mut open_count) = (self.totals, 0, 0);
        for term in &mut self.terms {
            let digits = grid[term.lane];
            taken &= term.follows;
            let places = (taken + term.ends(digits)) & !taken;
            taken |= places;
            term.taken = taken;
            rise -= term.weight * i64::from(places.trailing_zeros());
            fall -= term.weight * i64::from((places >> 32).trailing_zeros());
            open_count += u32::from(!bits::is_single(digits.into()));
        }
        if rise.min(fall) < 0 {
            return Err(Conflict);
        }
        let is_settled = open_count == 0 || (2..=3).contains(&open_count) && self.settle_few(grid);
        if is_settled || rise.min(fall) >= 8 * self.heaviest {
            return Ok(());
        }
        for term in self.terms.iter().rev() {
            // Without this cell, the others of its run would move back by one place at most.
            taken = term.taken | taken & term.leads;
            let free = (taken + term.ends(grid[term.lane])) & !taken;
            let [rise, fall] = match term.weight {
                1 => [rise, fall],
                weight => [rise / weight, fall / weight],
            };
            let below = |free: u64, spare: i64| (free << spare.min(9)).wrapping_sub(1) & 0x1ff;
            let kept = below(free, rise) | below(free >> 32, fall) << 32;
            let kept = kept.rotate_left(term.turn);
            grid[term.lane] &= kept as u16 & mirrored((kept >> 32) as u32) as u16;
        }
        Ok(())
    }

    /// Leaves two or three open cells exactly what makes the total, unless their weights forbid.
    #[inline(always)]
    fn settle_few(&self, grid: &mut Lanes) -> bool {
        let (mut open, mut rest) = (u32::MAX, self.totals[0]);
        for (at, term) in self.terms.iter().enumerate() {
            let digits = grid[term.lane];
            let is_single = bits::is_single(digits.into());
            rest -=
                term.weight * i64::from(term.ends(digits).trailing_zeros() * u32::from(is_single));
            open = if is_single {
                open
            } else {
                open << 8 | at as u32
            };
        }
        // Heavy terms come first. With two open cells, there is no term at `first`.
        let [last, middle, first, _] = open.to_le_bytes().map(usize::from);
        let (one, other) = (&self.terms[middle], &self.terms[last]);
        if one.weight + other.weight > 2 {
            return false;
        }
        let sees =
            |term: &Term, at: usize| u32::from(bits::has(&term.sight, at % 128)).wrapping_neg();
        let (differ, are_alike) = (sees(one, last), one.turn == other.turn);
        let pair = |[ones, others]: [u32; 2], rest: i64| {
            let repeats = match are_alike {
                true => u32::from(rest % 2 == 0) << ((rest / 2) & 31),
                false => u32::from(rest == 8).wrapping_neg(),
            };
            let ones =
                one.turned(ones) & complements(other.turned(others), rest) & !(repeats & differ);
            [ones, complements(ones, rest)]
        };
        let digits = [one, other].map(|term| u32::from(grid[term.lane]));
        let mut kept = [0; 2];
        if let Some(third) = self.terms.get(first) {
            let (barred, mut thirds) = ([sees(third, middle), sees(third, last)], 0);
            for digit in bits::ones(grid[third.lane].into()) {
                let count = if third.turn == 0 { digit } else { 8 - digit };
                let free = [0, 1].map(|side| digits[side] & !(barred[side] & 1 << digit));
                let fitting = pair(free, rest - third.weight * count as i64);
                kept = [kept[0] | fitting[0], kept[1] | fitting[1]];
                thirds |= u16::from(fitting[0] != 0) << digit;
            }
            grid[third.lane] = thirds;
        } else {
            kept = pair(digits, rest);
        }
        grid[one.lane] = one.turned(kept[0]) as u16;
        grid[other.lane] = other.turned(kept[1]) as u16;
        true
    }
}
