//! The kernel's reasoning, lent to searches that also read and write single cells.

use std::ops;

use fearless_simd::{Level, dispatch, prelude::*, u16x8};

use super::{
    plane::{ALL_DIGITS, Packed, Plane, STRIDE, byte_of},
    propagate::{next_box, pass, strike_singles},
};

/// A bit for each lane.
pub type LaneSet = [u64; 3];

/// The candidates of a 9x9, with 16 lanes for each slot. Unused lanes are zero, and every byte is
/// the number of some lane, which spares the bounds checks.
#[repr(align(16))]
pub struct Lanes([u16; 256]);

/// The same candidates as [`Packed`] planes: quick to reason on, to compare and to keep.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Planes([[u32; 4]; 9]);

impl Lanes {
    pub const COUNT: usize = 9 * 16;
    pub const EMPTY: Self = Self([0; 256]);
    /// No cell has it, so it can fill up a list.
    pub const UNUSED: u8 = 0;

    /// The lane of each cell, in reading order.
    pub const OF_CELL: [u8; 81] = {
        let (mut lanes, mut cell) = ([0; 81], 0);
        while cell < 81 {
            let (row, column) = (cell / 9, cell % 9);
            lanes[cell] = (16 * (row % 3 * 3 + column % 3) + byte_of(row / 3, column / 3)) as u8;
            cell += 1;
        }
        lanes
    };

    /// Each cell's digits, in reading order.
    pub fn cells(&self) -> [u32; 81] {
        Self::OF_CELL.map(|lane| self[lane].into())
    }

    /// Applies the rules of rows, columns and boxes, and makes `known` the same as the result.
    /// Returns the lanes in which they differed. On a contradiction `known` is a pass short of it.
    #[inline]
    pub fn settle(&mut self, known: &mut Planes, level: Level) -> Option<LaneSet> {
        dispatch!(level, simd => self.settle_with(known, simd))
    }

    /// Makes `known` the same as this grid.
    #[inline]
    pub fn keep(&self, known: &mut Planes, level: Level) {
        dispatch!(level, simd => known.store(&self.pack(simd)))
    }

    /// Makes this grid, and `known`, the same as `saved`.
    #[inline]
    pub fn restore(&mut self, known: &mut Planes, saved: &Planes, level: Level) {
        dispatch!(level, simd => {
            let slots = saved.load(simd);
            known.store(&slots);
            self.unpack(&slots);
        })
    }

    #[inline(always)]
    fn pack<S: Simd>(&self, simd: S) -> [Packed<S>; 9] {
        let mut slots = [Packed::splat(simd, 0); 9];
        for (plane, lanes) in slots.iter_mut().zip(self.0.as_chunks::<16>().0) {
            let low: Packed<S> = u16x8::from_slice(simd, &lanes[..8]).bitcast();
            let high: Packed<S> = u16x8::from_slice(simd, &lanes[8..]).bitcast();
            let (first, others) = (low.unzip_low(high), low.unzip_high(high));
            *plane = first >> 16 | (others << 16) >> (16 - STRIDE) | (others >> 16) << (2 * STRIDE);
        }
        slots
    }

    #[inline(always)]
    fn unpack<S: Simd>(&mut self, slots: &[Packed<S>; 9]) {
        let (lower, upper) = (u32::from(ALL_DIGITS), u32::from(ALL_DIGITS) << 16);
        for (&plane, lanes) in slots.iter().zip(self.0.as_chunks_mut::<16>().0) {
            let first = (plane << 16) & upper;
            let others = (plane >> STRIDE) & lower | (plane >> (2 * STRIDE - 16)) & upper;
            (first.zip_low(others).bitcast::<u16x8<S>>()).store_slice(&mut lanes[..8]);
            (first.zip_high(others).bitcast::<u16x8<S>>()).store_slice(&mut lanes[8..]);
        }
    }

    #[inline(always)]
    fn settle_with<S: Simd>(&mut self, known: &mut Planes, simd: S) -> Option<LaneSet> {
        let (mut slots, mut changes) = (self.pack(simd), known.load(simd));
        let mut any_change = Packed::splat(simd, 0);
        for (&before, &plane) in changes.iter().zip(&slots) {
            any_change |= before ^ plane;
        }
        if any_change.is_zero() {
            return Some([0; 3]);
        }
        known.store(&slots);
        let mut placed = strike_singles(simd, &mut slots).digits;
        loop {
            let singles = pass(simd, &mut slots)?;
            known.store(&slots);
            if (singles ^ std::mem::replace(&mut placed, singles)).is_zero() {
                break;
            }
        }
        self.unpack(&slots);
        for (change, &plane) in changes.iter_mut().zip(&slots) {
            *change ^= plane;
        }
        Some(occupied(&changes))
    }
}

impl ops::Index<u8> for Lanes {
    type Output = u16;

    #[inline(always)]
    fn index(&self, lane: u8) -> &u16 {
        &self.0[usize::from(lane)]
    }
}

impl ops::IndexMut<u8> for Lanes {
    #[inline(always)]
    fn index_mut(&mut self, lane: u8) -> &mut u16 {
        &mut self.0[usize::from(lane)]
    }
}

impl Planes {
    #[inline(always)]
    pub fn digits(&self, lane: usize) -> u32 {
        self.0[lane / 16][lane / 4 % 4] >> (STRIDE * ((lane + 3) % 4) as u32)
            & u32::from(ALL_DIGITS)
    }

    /// The lanes that have one digit.
    #[inline]
    pub fn singles(&self, level: Level) -> LaneSet {
        dispatch!(level, simd => {
            let mut slots = self.load(simd);
            for plane in &mut slots {
                *plane &= plane.without_lowest().where_empty();
            }
            occupied(&slots)
        })
    }

    /// The lanes with several digits. `paired` gets each lane's digits that have just one other
    /// place in one of its units.
    #[inline]
    pub fn choices(&self, paired: &mut Lanes, level: Level) -> LaneSet {
        dispatch!(level, simd => self.choices_with(paired, simd))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> [Packed<S>; 9] {
        let mut slots = [Packed::splat(simd, 0); 9];
        for (plane, &bands) in slots.iter_mut().zip(&self.0) {
            *plane = bands.simd_into(simd);
        }
        slots
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, slots: &[Packed<S>; 9]) {
        for (plane, bands) in slots.iter().zip(&mut self.0) {
            plane.store_slice(bands);
        }
    }

    #[inline(always)]
    fn choices_with<S: Simd>(&self, paired: &mut Lanes, simd: S) -> LaneSet {
        let mut slots = self.load(simd);
        let nothing = Packed::splat(simd, 0);
        let (mut rows, mut columns) = ([Sightings([nothing; 3]); 3], [Sightings([nothing; 3]); 3]);
        let mut later_digits = slots;
        for (slot, &plane) in slots.iter().enumerate() {
            rows[slot / 3] = rows[slot / 3].plus(Sightings([plane, nothing, nothing]));
            columns[slot % 3] = columns[slot % 3].plus(Sightings([plane, nothing, nothing]));
            later_digits[slot] = plane.without_lowest();
        }
        let in_box = rows[0].plus(rows[1]).plus(rows[2]).twice();
        let (mut in_row, mut in_column) = ([nothing; 3], [nothing; 3]);
        for line in 0..3 {
            in_row[line] = rows[line].along::<true>().twice();
            in_column[line] = columns[line].along::<false>().twice();
        }
        for (slot, plane) in slots.iter_mut().enumerate() {
            *plane &= in_box | in_row[slot / 3] | in_column[slot % 3];
        }
        paired.unpack(&slots);
        occupied(&later_digits)
    }
}

#[inline(always)]
fn occupied<S: Simd>(slots: &[Packed<S>; 9]) -> LaneSet {
    let mut lanes = [0; 3];
    for (slot, plane) in slots.iter().enumerate() {
        lanes[slot / 4] |= plane.empty_bytes().simd_eq(0).to_bitmask() << (slot % 4 * 16);
    }
    lanes
}

/// The digits that some cells have at least once, twice and three times.
#[derive(Clone, Copy)]
struct Sightings<S: Simd>([Packed<S>; 3]);

impl<S: Simd> Sightings<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        let ([a1, a2, a3], [b1, b2, b3]) = (self.0, other.0);
        Self([a1 | b1, a2 | b2 | a1 & b1, a3 | b3 | a1 & b2 | a2 & b1])
    }

    #[inline(always)]
    fn next<const ACROSS: bool>(self) -> Self {
        let [once, twice, thrice] = self.0;
        Self([
            next_box::<S, _, ACROSS>(once),
            next_box::<S, _, ACROSS>(twice),
            next_box::<S, _, ACROSS>(thrice),
        ])
    }

    /// From a triad's sightings to its line's.
    #[inline(always)]
    fn along<const ACROSS: bool>(self) -> Self {
        self.plus(self.plus(self.next::<ACROSS>()).next::<ACROSS>())
    }

    #[inline(always)]
    fn twice(self) -> Packed<S> {
        self.0[1] & !self.0[2]
    }
}
