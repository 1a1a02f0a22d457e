//! Strikes out candidates, a whole grid at a time, without a branch inside a pass.

use fearless_simd::Simd;

use super::{
    grid::Grid,
    plane::{ALL_DIGITS, GUARD, Plane},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridState {
    Contradiction,
    Solved,
    /// Only a guess will place another digit.
    Open,
}

/// Makes passes until one places no new digit.
#[inline(always)]
pub fn propagate<S: Simd, P: Plane<S>>(simd: S, grid: &mut Grid<P>) -> GridState {
    let all = P::repeat(simd, ALL_DIGITS);
    let Grid {
        mut slots,
        mut placed,
    } = *grid;
    loop {
        let Some(singles) = pass(simd, &mut slots) else {
            return GridState::Contradiction;
        };
        let full = (singles ^ all).is_zero();
        if full || (singles ^ placed).is_zero() {
            *grid = Grid { slots, placed };
            return match full {
                false => GridState::Open,
                true if lines_are_whole(simd, &slots) => GridState::Solved,
                true => GridState::Contradiction,
            };
        }
        placed = singles;
    }
}

/// Returns the digits that each box has placed, or `None` on a contradiction.
#[inline(always)]
pub fn pass<S: Simd, P: Plane<S>>(simd: S, slots: &mut [P; 9]) -> Option<P> {
    lock_candidates(slots);
    let spread = place_hidden_singles(slots);
    lock_candidates(slots);
    let singles = strike_singles(simd, slots);
    // A digit with no choice of cell that is still unplaced has lost its cell to another.
    let homeless = P::repeat(simd, ALL_DIGITS) & !(spread | singles.digits);
    (singles.faults | homeless)
        .is_zero()
        .then_some(singles.digits)
}

/// Whether every row and column of the board has every digit.
#[inline(always)]
pub fn lines_are_whole<S: Simd, P: Plane<S>>(simd: S, slots: &[P; 9]) -> bool {
    let (rows, columns) = triads(slots);
    let mut missing = P::repeat(simd, 0);
    for (row, column) in rows.into_iter().zip(columns) {
        missing |= !(row | row.rotate_stacks::<1>() | row.rotate_stacks::<2>());
        missing |= !(column | column.rotate_bands::<1>() | column.rotate_bands::<2>());
    }
    (missing & P::repeat(simd, ALL_DIGITS)).is_zero()
}

/// The digits that each row, and each column, of every box can hold.
#[inline(always)]
fn triads<S: Simd, P: Plane<S>>(slots: &[P; 9]) -> ([P; 3], [P; 3]) {
    let [a, b, c, d, e, f, g, h, i] = *slots;
    (
        [a | b | c, d | e | f, g | h | i],
        [a | d | g, b | e | h, c | f | i],
    )
}

/// In a band, a digit takes one triad in each row and each box. So it can stay in a triad only
/// if the two other rows can take it in the two other boxes, one way round or the other.
/// Likewise in a stack.
#[inline(always)]
fn lock_candidates<S: Simd, P: Plane<S>>(slots: &mut [P; 9]) {
    let (rows, columns) = triads(slots);
    let in_row = allowed::<S, P, true>(rows);
    let in_column = allowed::<S, P, false>(columns);
    for (slot, plane) in slots.iter_mut().enumerate() {
        *plane &= in_row[slot / 3] & in_column[slot % 3];
    }
}

/// For each of three parallel triads, the digits that the other two leave room for.
#[inline(always)]
fn allowed<S: Simd, P: Plane<S>, const ACROSS: bool>([a, b, c]: [P; 3]) -> [P; 3] {
    let next_a = next_box::<S, P, ACROSS>(a);
    let next_b = next_box::<S, P, ACROSS>(b);
    let next_c = next_box::<S, P, ACROSS>(c);
    [
        next_box::<S, P, ACROSS>(b & next_c | c & next_b),
        next_box::<S, P, ACROSS>(a & next_c | c & next_a),
        next_box::<S, P, ACROSS>(a & next_b | b & next_a),
    ]
}

#[inline(always)]
pub fn next_box<S: Simd, P: Plane<S>, const ACROSS: bool>(plane: P) -> P {
    match ACROSS {
        true => plane.rotate_stacks::<1>(),
        false => plane.rotate_bands::<1>(),
    }
}

/// Gives a cell to any digit that has no other in the box.
/// Returns the digits that do have a choice of cells.
#[inline(always)]
fn place_hidden_singles<S: Simd, P: Plane<S>>(slots: &mut [P; 9]) -> P {
    let (rows, columns) = triads(slots);
    let spread = in_two_or_more(rows) | in_two_or_more(columns);
    for plane in slots {
        let hidden = *plane & !spread;
        *plane = *plane & hidden.where_empty() | hidden;
    }
    spread
}

#[inline(always)]
fn in_two_or_more<S: Simd, P: Plane<S>>([a, b, c]: [P; 3]) -> P {
    a & b | c & (a | b)
}

pub struct Singles<P> {
    /// The digits of each box that are alone in a cell.
    pub digits: P,
    /// Not zero if a cell has no candidate, or a box has the same single twice.
    pub faults: P,
}

/// Strikes each digit that is alone in its cell from the rest of its box.
#[inline(always)]
pub fn strike_singles<S: Simd, P: Plane<S>>(simd: S, slots: &mut [P; 9]) -> Singles<P> {
    let nothing = P::repeat(simd, 0);
    let guards = P::repeat(simd, GUARD);
    let (mut digits, mut sum, mut occupied) = (nothing, nothing, guards);
    let mut singles = [nothing; 9];
    for (single, &plane) in singles.iter_mut().zip(&*slots) {
        *single = plane & plane.without_lowest().where_empty();
        digits |= *single;
        sum += *single;
        occupied &= plane.decrement();
    }
    for (plane, single) in slots.iter_mut().zip(singles) {
        *plane = *plane & !digits | single;
    }
    // A sum of single bits equals their union unless one of them comes twice.
    Singles {
        digits,
        faults: (sum ^ digits) | (occupied ^ guards),
    }
}
