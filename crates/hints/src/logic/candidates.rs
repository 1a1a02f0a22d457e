//! Sets of candidates.

use std::{array, ops};

use gridproof_core::board::{CellBits, Digit, DigitSet};

use crate::Candidate;

/// Each of some digits in each of some cells.
#[derive(Clone, Copy, Debug)]
pub struct DigitsInCells<const W: usize = 1> {
    pub digits: DigitSet,
    pub cells: CellBits<W>,
}

impl<const W: usize> DigitsInCells<W> {
    pub fn new(digits: DigitSet, cells: CellBits<W>) -> Self {
        Self { digits, cells }
    }

    pub fn one(digit: Digit, cells: CellBits<W>) -> Self {
        Self::new(DigitSet::of(digit), cells)
    }
}

/// Any candidates: the cells of each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CandidateSet<const N: usize = 9, const W: usize = 1>([CellBits<W>; N]);

impl<const N: usize, const W: usize> CandidateSet<N, W> {
    pub const EMPTY: Self = Self([CellBits::EMPTY; N]);

    pub fn add(&mut self, added: DigitsInCells<W>) {
        for digit in added.digits.iter() {
            self[digit] |= added.cells;
        }
    }

    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self[digit] = self[digit].with(cell);
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    /// Digit by digit.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        let of_digit = move |digit| {
            self[digit]
                .iter()
                .map(move |cell| Candidate { cell, digit })
        };
        DigitSet::up_to(N).iter().flat_map(of_digit)
    }

    pub fn in_reading_order(self) -> Vec<Candidate> {
        let mut list = Vec::new();
        self.iter().for_each(|candidate| list.push(candidate));
        list.sort_unstable();
        list
    }
}

impl<const N: usize, const W: usize> ops::Index<Digit> for CandidateSet<N, W> {
    type Output = CellBits<W>;

    fn index(&self, digit: Digit) -> &Self::Output {
        &self.0[digit.index()]
    }
}

impl<const N: usize, const W: usize> ops::IndexMut<Digit> for CandidateSet<N, W> {
    fn index_mut(&mut self, digit: Digit) -> &mut Self::Output {
        &mut self.0[digit.index()]
    }
}

impl<const N: usize, const W: usize> From<DigitsInCells<W>> for CandidateSet<N, W> {
    fn from(added: DigitsInCells<W>) -> Self {
        let mut set = Self::EMPTY;
        set.add(added);
        set
    }
}

impl<const N: usize, const W: usize> FromIterator<Candidate> for CandidateSet<N, W> {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        (candidates.into_iter()).for_each(|candidate| set.insert(candidate));
        set
    }
}

macro_rules! digit_by_digit {
    ($($operator:ident::$method:ident),*) => {$(
        impl<const N: usize, const W: usize> ops::$operator for CandidateSet<N, W> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|digit| self.0[digit].$method(other.0[digit])))
            }
        }
    )*};
}

digit_by_digit!(BitOr::bitor, BitAnd::bitand, Sub::sub);
