//! The candidates of all 81 cells, as nine planes.

use super::plane::{ALL_DIGITS, Plane, byte_of};
use fearless_simd::prelude::*;
use fearless_simd::u8x16;

#[derive(Clone, Copy)]
pub struct Grid<P> {
    /// `slots[3 * row + column]` holds the cell at that row and column of every box.
    pub slots: [P; 9],
    /// For each box, the digits that have their cell and are struck from its other cells.
    pub placed: P,
}

/// The candidates that a cell starts with. Indexed by any byte, so it needs no bounds check.
static CANDIDATES: [u16; 256] = {
    let mut sets = [0; 256];
    sets[0] = ALL_DIGITS;
    let mut digit = 1;
    while digit <= 9 {
        sets[digit] = 1 << (digit - 1);
        digit += 1;
    }
    sets
};

#[inline(always)]
const fn cell_index(slot: usize, band: usize, stack: usize) -> usize {
    9 * (3 * band + slot / 3) + 3 * stack + slot % 3
}

impl<P> Grid<P> {
    #[inline(always)]
    pub fn from_cells<S: Simd>(simd: S, cells: &[u8; 81]) -> Self
    where
        P: Plane<S>,
    {
        let nothing = P::repeat(simd, 0);
        let mut slots = [nothing; 9];
        for (slot, plane) in slots.iter_mut().enumerate() {
            *plane = P::from_sets(
                simd,
                #[inline(always)]
                |band, stack| CANDIDATES[usize::from(cells[cell_index(slot, band, stack)])],
            );
        }
        Self {
            slots,
            placed: nothing,
        }
    }

    /// The digits of a solved grid.
    #[inline(always)]
    pub fn digits<S: Simd>(&self, simd: S) -> [u8; 81]
    where
        P: Plane<S>,
    {
        // Each row is stored as 16 bytes, of which the next row overwrites seven.
        let mut cells = [0; 96];
        let mut digits = [u8x16::splat(simd, 0); 9];
        for (digits, plane) in digits.iter_mut().zip(&self.slots) {
            *digits = digit_bytes(simd, plane.low_bytes());
        }
        for row in 0..9 {
            let [left, middle, right] = ROW_ORDERS[row / 3];
            let triad = &digits[row % 3 * 3..];
            let line = triad[0].swizzle_dyn_precise(left)
                | triad[1].swizzle_dyn_precise(middle)
                | triad[2].swizzle_dyn_precise(right);
            line.store_slice(&mut cells[9 * row..][..16]);
        }
        *cells.first_chunk().expect("96 is more than 81")
    }

    /// This grid with `digit` placed in `slot` of its box, where `cell` holds the candidates.
    #[inline(always)]
    pub fn with_digit<S: Simd>(&self, slot: usize, cell: P, digit: P) -> Self
    where
        P: Plane<S>,
    {
        let mut struck = [digit; 9];
        struck[slot] = cell ^ digit;
        // Built a plane at a time: a copy of the grid would be a call to `memcpy`.
        let mut slots = [digit; 9];
        for slot in 0..9 {
            slots[slot] = self.slots[slot] & !struck[slot];
        }
        Self {
            slots,
            placed: self.placed | digit,
        }
    }
}

/// Turns each set of one digit into that digit. An empty byte stands for 9.
#[inline(always)]
fn digit_bytes<S: Simd>(simd: S, sets: u8x16<S>) -> u8x16<S> {
    let by_low = u8x16::simd_from(simd, [9, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0]);
    let by_high = u8x16::simd_from(simd, [9, 5, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0]);
    by_low
        .swizzle_dyn(sets & 15)
        .min(by_high.swizzle_dyn(sets >> 4))
}

/// For a band and a column within the box: the shuffle that spreads three boxes along a row.
const ROW_ORDERS: [[[u8; 16]; 3]; 3] = {
    let mut orders = [[[0x80; 16]; 3]; 3];
    let mut index = 0;
    while index < 27 {
        let (band, column) = (index / 9, index % 9);
        orders[band][column % 3][column] = byte_of(band, column / 3) as u8;
        index += 1;
    }
    orders
};
