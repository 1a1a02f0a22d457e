//! The least and the most that a sum can be.

use gridproof_core::board::{Cell, CellSet, Digit, DigitSet};

use super::View;
use crate::Equation;

#[derive(Clone)]
pub struct Sum {
    pub equation: Equation,
    /// Its cells, in groups of one weight that all see each other.
    groups: Vec<(i32, Vec<Cell>)>,
}

impl Sum {
    /// A cell may be in several terms.
    pub fn new(terms: &[(Cell, i32)], total: i32, sees: impl Fn(Cell) -> CellSet) -> Self {
        let mut sorted = terms.to_vec();
        sorted.sort_unstable();
        let merged = (sorted.chunk_by(|a, b| a.0 == b.0))
            .map(|same| (same[0].0, same.iter().map(|term| term.1).sum()));
        let terms = Vec::from_iter(merged.filter(|&(_, weight)| weight != 0));
        let mut groups: Vec<(i32, Vec<Cell>)> = Vec::new();
        for &(cell, weight) in &terms {
            let seen = sees(cell);
            let suits = |group: &&mut (i32, Vec<Cell>)| {
                group.0 == weight && group.1.iter().all(|&other| seen.contains(other))
            };
            match groups.iter_mut().find(suits) {
                Some(group) => group.1.push(cell),
                None => groups.push((weight, vec![cell])),
            }
        }
        let equation = Equation { terms, total };
        Self { equation, groups }
    }

    /// Whether it adds up digits that all differ.
    pub fn is_cage(&self) -> bool {
        matches!(self.groups[..], [(1, _)])
    }

    /// What it says of its open cells.
    pub fn of_open(&self, view: &View) -> Equation {
        let (terms, filled): (Vec<_>, Vec<_>) =
            (self.equation.terms.iter()).partition(|term| view.is_open(term.0));
        let placed = |(cell, weight): (Cell, i32)| weight * view[cell].first().map_or(0, value);
        let total = self.equation.total - filled.into_iter().map(placed).sum::<i32>();
        Equation { terms, total }
    }

    /// The least and the most that the terms of these cells add up to.
    pub fn range(&self, view: &View, counts: impl Fn(Cell) -> bool) -> [i32; 2] {
        let mut range = [0; 2];
        for (weight, cells) in &self.groups {
            let options = cells.iter().filter(|&&it| counts(it)).map(|&it| view[it]);
            let [low, high] = extremes(options).map(|sum| sum * weight);
            range = [range[0] + low.min(high), range[1] + low.max(high)];
        }
        range
    }

    pub fn narrow(&self, view: &mut View) -> bool {
        let total = self.equation.total;
        for &(cell, weight) in &self.equation.terms {
            if view[cell].has_several() {
                let [least, most] = self.range(view, |other| other != cell);
                let fits = |&it: &Digit| (least..=most).contains(&(total - weight * value(it)));
                view[cell] = view[cell].iter().filter(fits).collect();
            }
        }
        let [least, most] = self.range(view, |_| true);
        (least..=most).contains(&total)
    }
}

pub fn value(digit: Digit) -> i32 {
    digit.get().into()
}

/// Bounds the sum of different digits, one from each set. Going up through the digits, each is
/// taken if some set has begun and is still without one; and likewise going down.
fn extremes(options: impl Iterator<Item = DigitSet>) -> [i32; 2] {
    let (mut begins, mut all) = ([[0_u8; 32]; 2], 0);
    for bits in options.map(DigitSet::bits).filter(|&bits| bits != 0) {
        begins[0][bits.trailing_zeros() as usize] += 1;
        begins[1][bits.ilog2() as usize] += 1;
        all |= bits;
    }
    let mut sums = [0; 2];
    for way in 0..2 {
        let (mut bits, mut waiting): (u32, u8) = (all, 0);
        while bits != 0 {
            let bit = [bits.trailing_zeros(), bits.ilog2()][way];
            bits ^= 1 << bit;
            waiting += begins[way][bit as usize];
            if waiting > 0 {
                waiting -= 1;
                sums[way] += bit as i32 + 1;
            }
        }
    }
    sums
}
