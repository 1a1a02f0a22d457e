//! How often each digit comes among some cells.
//!
//! A digit comes at least as often as it is placed, and at most once in each row, column or region
//! that has room for it. Of the counts in between, those stay that can add up to the cells.

use super::{
    bits::{self, members_of_wide, ones},
    puzzle::Puzzle,
    store::{Narrowed, Reason, Store, Values},
};

#[derive(Clone)]
pub struct Counts {
    pub cells: Vec<usize>,
    /// For each digit, the numbers of times that it may come. The last bit also stands for more.
    times: Vec<u128>,
    /// Ways to share out the cells into groups that hold no digit twice.
    partitions: Vec<Vec<Vec<usize>>>,
}

/// The bits from `least` to `most`, where the last also stands for more.
fn between(least: usize, most: usize) -> u128 {
    !0 << least.min(127) & !0 >> (127 - most.min(127))
}

impl Counts {
    /// `times` has an entry for each digit, as in [`Constraint::Counts`](crate::rules::Constraint::Counts).
    pub fn new(cells: Vec<usize>, times: &[u32], puzzle: &Puzzle) -> Self {
        let by_units = [&puzzle.rows, &puzzle.columns, &puzzle.regions].map(|units| {
            let within = |unit: &Vec<usize>| {
                Vec::from_iter(unit.iter().copied().filter(|cell| cells.contains(cell)))
            };
            Vec::from_iter(units.iter().map(within).filter(|group| !group.is_empty()))
        });
        let is_whole = |groups: &Vec<Vec<_>>| groups.concat().len() == cells.len();
        let mut partitions = Vec::from_iter(by_units.into_iter().filter(is_whole));
        if partitions.is_empty() {
            // A cell that is listed twice counts twice.
            partitions.push(cells.iter().map(|&cell| vec![cell]).collect());
        }
        Self {
            times: times.iter().map(|&times| times as i32 as u128).collect(),
            cells,
            partitions,
        }
    }

    pub fn propagate(&self, values: &mut impl Values, index: u32) -> Narrowed {
        let (reason, digits) = (Reason::Propagator { index, detail: 0 }, 0..self.times.len());
        let (mut placed, mut room) = ([0; 32], [[0u16; 32]; 3]);
        for digits in self.cells.iter().map(|&cell| values.get(cell)) {
            placed[bits::lowest(digits) % 32] += usize::from(bits::is_single(digits));
        }
        for (room, groups) in room.iter_mut().zip(&self.partitions) {
            for group in groups {
                let offered = group.iter().fold(0, |all, &cell| all | values.get(cell));
                (digits.clone())
                    .for_each(|digit| room[digit % 32] += (offered >> digit & 1) as u16);
            }
        }
        let room = &room[..self.partitions.len()];
        let mut counts = [0; 32];
        for digit in digits.clone() {
            let most = room.iter().map(|room| room[digit]).min().unwrap_or(0);
            counts[digit] = self.times[digit] & between(placed[digit], most.into());
        }
        let counts = &mut counts[digits.clone()];
        self.keep_those_that_add_up(counts);
        if counts.contains(&0) {
            return values.narrow(self.cells[0], 0, reason);
        }
        let is_full = |&digit: &usize| placed[digit] < 127 && counts[digit] == 1 << placed[digit];
        let full: u32 = digits.clone().filter(is_full).map(|digit| 1 << digit).sum();
        for &cell in &self.cells {
            if !bits::is_single(values.get(cell)) {
                values.narrow(cell, !full, reason)?;
            }
        }
        for (room, groups) in room.iter().zip(&self.partitions) {
            let is_tight =
                |&digit: &usize| counts[digit].trailing_zeros() == u32::from(room[digit]);
            let tight = digits.clone().filter(is_tight).map(|digit| 1 << digit);
            let tight = tight.sum::<u32>() & !full;
            for group in groups.iter().take_while(|_| tight != 0) {
                let (once, twice) = group.iter().fold((0, 0), |(once, twice), &cell| {
                    (once | values.get(cell), twice | once & values.get(cell))
                });
                for digit in ones(tight & once & !twice) {
                    if let Some(&cell) = group.iter().find(|&&c| values.get(c) >> digit & 1 == 1) {
                        values.narrow(cell, 1 << digit, reason)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn keep_those_that_add_up(&self, counts: &mut [u128]) {
        if self.cells.len() >= 127 {
            return;
        }
        let mut reached = [1u128; 33];
        for (digit, &counts) in counts.iter().enumerate() {
            reached[digit + 1] =
                members_of_wide(counts).fold(0, |all, count| all | reached[digit] << count);
        }
        let mut wanted = 1u128 << self.cells.len();
        for (digit, counts) in counts.iter_mut().enumerate().rev() {
            let after = std::mem::take(&mut wanted);
            for count in members_of_wide(*counts) {
                wanted |= after >> count;
                *counts &= !(u128::from(after >> count & reached[digit] == 0) << count);
            }
        }
    }

    /// Blames all that the cells had lost before event number `time`.
    pub fn explain(&self, store: &Store, time: usize, blame: &mut impl FnMut(usize, u32)) {
        for &cell in &self.cells {
            blame(cell, !store.values_before(cell, time));
        }
    }
}
