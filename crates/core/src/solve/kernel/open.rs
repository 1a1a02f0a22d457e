//! A hasty search, for boards that have many clues and still need a guess.
//!
//! Such a board mostly has many solutions, so almost any guess is right. This search takes the
//! first cell with two candidates, and guesses again after a single pass. It may miss solutions,
//! so it counts only if it finds two.

use fearless_simd::{prelude::*, u8x16};

use super::{
    plane::{ALL_DIGITS, Plane},
    propagate::{lines_are_whole, pass, strike_singles},
    stack::Stack,
    tree::only_box,
};

const MANY_CLUES: u32 = 32;
const MOST_PASSES: usize = 32;
/// Before each of the first passes it guesses in two boxes, which share no line.
const DOUBLE_GUESSES: usize = 3;

#[inline(always)]
pub fn has_many_clues<S: Simd>(simd: S, cells: &[u8; 81]) -> bool {
    let mut clues = u32::from(cells[80] != 0);
    for &sixteen in cells.as_chunks::<16>().0 {
        clues += 16
            - u8x16::simd_from(simd, sixteen)
                .simd_eq(0)
                .to_bitmask()
                .count_ones();
    }
    clues >= MANY_CLUES
}

/// Two solutions of a settled grid, if they come easily.
#[inline(always)]
pub fn two_solutions<S: Simd, P: Plane<S>>(simd: S, mut slots: [P; 9]) -> Option<[[P; 9]; 2]> {
    let (mut others, mut first) = (Stack::<[P; 9], MOST_PASSES>::new(), None);
    let mut is_open = true;
    for step in 0..MOST_PASSES {
        if is_open {
            guess(simd, &mut slots, &mut others, step < DOUBLE_GUESSES);
        }
        let placed = pass(simd, &mut slots);
        is_open = placed.is_some_and(|placed| !(placed ^ P::repeat(simd, ALL_DIGITS)).is_zero());
        if is_open {
            continue;
        }
        if placed.is_some()
            && lines_are_whole(simd, &slots)
            && let Some(first) = first.replace(slots)
        {
            return Some([first, slots]);
        }
        slots = *others.top()?;
        others.drop_top();
        strike_singles(simd, &mut slots);
    }
    None
}

/// Places the higher digit of a cell that has two, and keeps the grid with the lower for later.
#[inline(always)]
fn guess<S: Simd, P: Plane<S>>(
    simd: S,
    slots: &mut [P; 9],
    others: &mut Stack<[P; 9], MOST_PASSES>,
    is_double: bool,
) {
    let nothing = P::repeat(simd, 0);
    let (mut digits, mut paired) = (*slots, nothing);
    for digit in &mut digits {
        let later = digit.without_lowest();
        let higher = later & later.without_lowest().where_empty();
        *digit = higher & paired.where_empty();
        paired |= higher;
    }
    let boxes = paired.empty_bytes().simd_eq(0).to_bitmask() as u32;
    if boxes == 0 {
        return;
    }
    let near = boxes.trailing_zeros();
    let mut chosen = only_box::<S, P>(simd, near as usize);
    if is_double {
        // No box has position 0.
        let apart = boxes & !(0xf << (near & 12)) & !(0x1111 << (near & 3));
        chosen |= only_box::<S, P>(simd, (apart | 1).ilog2() as usize);
    }
    let mut guessed = nothing;
    for (other, digit) in others.push(*slots).iter_mut().zip(&mut digits) {
        *digit &= chosen;
        *other ^= *digit;
        guessed |= *digit;
    }
    for (plane, digit) in slots.iter_mut().zip(digits) {
        *plane = *plane & !guessed & digit.where_empty() | digit;
    }
}
