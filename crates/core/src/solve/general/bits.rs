//! Small sets as bits. A variable's values are a `u32`; a set of cells is a few `u64`s.

use std::iter;

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}

/// The members of one word of a set, which is its word number `index`.
#[inline(always)]
pub fn members_of_word(index: usize, mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let member = (bits != 0).then(|| 64 * index + bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        member
    })
}

pub fn members(set: &[u64]) -> impl Iterator<Item = usize> + Clone {
    (set.iter().enumerate()).flat_map(|(index, &bits)| members_of_word(index, bits))
}

/// The first 128 members of a set.
#[inline]
pub fn wide(set: &[u64]) -> u128 {
    (set.iter().take(2).rev()).fold(0, |wide, &word| wide << 64 | u128::from(word))
}

pub fn members_of_wide(set: u128) -> impl Iterator<Item = usize> {
    members_of_word(0, set as u64).chain(members_of_word(1, (set >> 64) as u64))
}

/// How many members two sets share.
#[inline(always)]
pub fn shared(one: &[u64], other: &[u64]) -> usize {
    (one.iter().zip(other)).fold(0, |count, (a, b)| count + (a & b).count_ones() as usize)
}

#[inline(always)]
pub fn has(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

#[inline(always)]
pub fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

#[inline(always)]
pub fn remove(set: &mut [u64], member: usize) {
    set[member / 64] &= !(1 << (member % 64));
}

/// Whether there is at most one bit.
#[inline(always)]
pub fn is_single(bits: u32) -> bool {
    bits & bits.wrapping_sub(1) == 0
}

/// The lowest `count` bits.
#[inline(always)]
pub fn first(count: usize) -> u32 {
    ((1u64 << count) - 1) as u32
}

#[inline(always)]
pub fn lowest(bits: u32) -> usize {
    bits.trailing_zeros() as usize
}

#[inline(always)]
pub fn highest(bits: u32) -> usize {
    (bits | 1).ilog2() as usize
}

/// The union of the entries of `table` that `bits` picks.
#[inline(always)]
pub fn union(table: &[u32; 32], bits: u32) -> u32 {
    ones(bits).fold(0, |union, index| union | table[index % 32])
}

/// Swaps rows and columns: entry `a` of the result has bit `b` where entry `b` has bit `a`.
pub fn transposed(table: &[u32; 32]) -> [u32; 32] {
    let mut columns = [0; 32];
    for (row, &bits) in table.iter().enumerate() {
        ones(bits).for_each(|column| columns[column] |= 1 << row);
    }
    columns
}

/// Sets of cells, all of one width, side by side.
#[derive(Clone, Default)]
pub struct Sets {
    pub width: usize,
    pub words: Vec<u64>,
}

impl Sets {
    pub fn new(count: usize, width: usize) -> Self {
        let words = vec![0; count * width];
        Self { width, words }
    }

    pub fn len(&self) -> usize {
        self.words.len() / self.width
    }

    /// Adds an empty set.
    pub fn push(&mut self) -> &mut [u64] {
        let start = self.words.len();
        self.words.resize(start + self.width, 0);
        &mut self.words[start..]
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.words[index * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> &mut [u64] {
        &mut self.words[index * self.width..][..self.width]
    }

    /// Whether the set of each of these indices has all the others.
    pub fn all_hold_each_other(&self, indices: &[usize]) -> bool {
        let holds_earlier = |(position, &index)| {
            indices[..position]
                .iter()
                .all(|&other| has(self.get(index), other))
        };
        indices.iter().enumerate().all(holds_earlier)
    }

    /// [`Self::get`], for loops compiled for the width `W`.
    #[inline(always)]
    pub fn array<const W: usize>(&self, index: usize) -> [u64; W] {
        self.words.as_chunks().0[index]
    }
}
