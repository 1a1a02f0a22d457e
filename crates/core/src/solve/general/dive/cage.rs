//! A cage, whose sets of digits are the bits of a word, so that two tables do all the work.
//!
//! A set stays while it meets each cell, and the cells between them offer all of it, with no two
//! digits left to one cell. A cell then keeps the digits that only it offers, and those of the sets
//! that the others offer whole.

use std::ops::BitOr;

use crate::solve::{
    general::store::{Conflict, Narrowed},
    kernel::Lanes,
};

pub const MOST_SETS: usize = u16::BITS as usize;
const HALF: usize = MOST_SETS / 2;

/// Where a cage shares several cells with a unit.
pub struct Overlap {
    /// For each of the cage's cells, all digits if the unit lacks it.
    pub cage_only: [u16; 9],
    /// The unit's other lanes.
    pub unit_only: [u8; 7],
}

pub struct Cage {
    size: usize,
    lanes: [u8; 9],
    /// For any digits, the sets that have one of them. In the upper bits, that have two.
    meeting: [u32; 512],
    /// For each half of some sets, the digits that any has. In the upper bits, that any lacks.
    digits: [[u32; 1 << HALF]; 2],
    every_set: u16,
    overlaps: Vec<Overlap>,
}

/// Makes each entry what `join` makes of the `parts` that the bits of its index pick.
pub fn fill<T: Copy>(table: &mut [T], parts: impl Iterator<Item = T>, join: impl Fn(T, T) -> T) {
    for (index, part) in parts.enumerate() {
        let (without, with) = table.split_at_mut(1 << index);
        (with.iter_mut().zip(without)).for_each(|(with, without)| *with = join(*without, part));
    }
}

impl Cage {
    pub fn new(lanes: &[u8], sets: &[u32], overlaps: Vec<Overlap>) -> Box<Self> {
        let mut cage = Box::new(Self {
            size: lanes.len(),
            lanes: [Lanes::UNUSED; 9],
            meeting: [0; 512],
            digits: [[0; 1 << HALF]; 2],
            every_set: ((1u32 << sets.len()) - 1) as u16,
            overlaps,
        });
        cage.lanes[..lanes.len()].copy_from_slice(lanes);
        let with =
            |digit: u32| (sets.iter().rev()).fold(0u32, |with, set| with << 1 | set >> digit & 1);
        fill(&mut cage.meeting, (0..9).map(with), |met, with| {
            met | with | (met & with) << 16
        });
        for (table, sets) in cage.digits.iter_mut().zip(sets.chunks(HALF)) {
            fill(table, sets.iter().map(|set| set | !set << 16), BitOr::bitor);
        }
        cage
    }

    /// Repeats are left to the cells' peers.
    #[inline(always)]
    pub fn propagate(&self, grid: &mut Lanes) -> Narrowed {
        match self.size {
            2 => self.narrow::<2>(grid),
            3 => self.narrow::<3>(grid),
            4 => self.narrow::<4>(grid),
            5 => self.narrow::<5>(grid),
            6 => self.narrow::<6>(grid),
            _ => self.narrow::<9>(grid),
        }
    }

    #[inline(always)]
    fn meeting(&self, digits: u16) -> u16 {
        self.meeting[usize::from(digits) % 512] as u16
    }

    #[inline(always)]
    fn digits(&self, sets: u16) -> u32 {
        let sets = usize::from(sets);
        self.digits[0][sets % (1 << HALF)] | self.digits[1][(sets >> HALF) % (1 << HALF)]
    }

    #[inline(always)]
    fn narrow<const CELLS: usize>(&self, grid: &mut Lanes) -> Narrowed {
        let (mut cells, mut once, mut twice, mut alive) = ([0; CELLS], 0, 0, self.every_set);
        for (at, digits) in cells.iter_mut().enumerate() {
            *digits = grid[self.lanes[at]];
            if CELLS < 9 || at < self.size {
                alive &= self.meeting(*digits);
            }
            twice |= once & *digits;
            once |= *digits;
        }
        alive &= !self.meeting(!once);
        let meeting_own = cells.map(|digits| self.meeting[usize::from(digits & !twice) % 512]);
        alive &= !(meeting_own.iter().fold(0, |all, sets| all | sets) >> 16) as u16;
        if alive == 0 {
            return Err(Conflict);
        }
        let digits = self.digits(alive);
        let (possible, needed) = (digits as u16, !(digits >> 16) as u16);
        for ((digits, &lane), meeting_own) in cells.iter_mut().zip(&self.lanes).zip(meeting_own) {
            let own = *digits & !twice;
            let shared = self.digits(alive & !meeting_own as u16) as u16;
            *digits &= shared | own & possible;
            grid[lane] = *digits;
        }
        let roaming = needed & twice;
        if roaming != 0 {
            for overlap in &self.overlaps {
                let outside = (0..CELLS).fold(0, |all, at| all | cells[at] & overlap.cage_only[at]);
                if roaming & !outside != 0 {
                    (overlap.unit_only.iter()).for_each(|&lane| grid[lane] &= !roaming | outside);
                }
            }
        }
        Ok(())
    }
}
