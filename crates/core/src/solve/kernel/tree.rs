//! Depth-first search over guesses, on a fixed stack.

use fearless_simd::Simd;

use super::{
    cells,
    choose::{Choice, Chooser},
    grid::Grid,
    open,
    plane::{ALL_DIGITS, Plane, byte_of},
    propagate::{GridState, propagate, strike_singles},
    stack::Stack,
};
use crate::solve::tally::Tally;

pub type Visitor<'a> = &'a mut dyn FnMut(&[u8; 81]);

/// The last cell of a box is never guessed.
const MAX_DEPTH: usize = 72;

/// A cell whose candidates are being tried in turn.
#[derive(Clone, Copy)]
struct Guess<P> {
    before: Grid<P>,
    choice: Choice,
    /// The cell's candidates, in a plane that is otherwise empty.
    candidates: P,
    untried: P,
    /// Whether each candidate so far has failed without a further guess.
    all_refuted: bool,
}

#[inline(always)]
pub fn explore<S: Simd, P: Plane<S>, const HASTY: bool>(
    simd: S,
    cells: &[u8; 81],
    limit: u64,
    node_budget: u64,
    visit: Visitor,
) -> Tally {
    let mut tally = Tally::default();
    let mut chooser = Chooser::default();
    let mut stack = Stack::<Guess<P>, MAX_DEPTH>::new();
    let mut slots = cells::candidates::<S, P>(simd, cells);
    let placed = strike_singles(simd, &mut slots).digits;
    let mut grid = Grid { slots, placed };

    'nodes: while tally.count < limit {
        if tally.work == node_budget {
            return tally;
        }
        tally.work += 1;
        let outcome = propagate(simd, &mut grid);
        if let Some(guess) = stack.top() {
            guess.all_refuted &= outcome == GridState::Contradiction;
        }
        match outcome {
            GridState::Contradiction => {}
            GridState::Solved => {
                tally.count += 1;
                visit(cells::solution(simd, &grid.slots, &mut [0; _]));
            }
            GridState::Open => {
                if HASTY
                    && (tally.work, limit) == (1, 2)
                    && open::has_many_clues(simd, cells)
                    && let Some(both) = open::two_solutions(simd, grid.slots)
                {
                    for slots in &both {
                        visit(cells::solution(simd, slots, &mut [0; _]));
                    }
                    tally.count = 2;
                    break;
                }
                let choice = chooser.choose(simd, &grid);
                let in_box = only_box::<S, P>(simd, choice.position);
                let guess = stack.push(Guess {
                    before: grid,
                    choice,
                    candidates: in_box,
                    untried: in_box,
                    all_refuted: true,
                });
                // Indexing the stored grid lets the working one stay in registers.
                guess.candidates &= guess.before.slots[choice.slot];
                guess.untried = guess.candidates;
            }
        }
        while let Some(guess) = stack.top() {
            if !guess.untried.is_zero() {
                let later = guess.untried.without_lowest();
                let digit = guess.untried ^ later;
                guess.untried = later;
                grid = guess
                    .before
                    .with_digit(guess.choice.slot, guess.candidates, digit);
                continue 'nodes;
            }
            if guess.all_refuted {
                chooser.reward(guess.choice);
            }
            stack.drop_top();
        }
        break;
    }
    Tally {
        finished: true,
        ..tally
    }
}

/// Every digit in the box at `position`, and none in the others.
#[inline(always)]
pub fn only_box<S: Simd, P: Plane<S>>(simd: S, position: usize) -> P {
    let positions = P::from_sets(
        simd,
        #[inline(always)]
        |band, stack| byte_of(band, stack) as u16,
    );
    (positions ^ P::repeat(simd, position as u16)).where_empty() & P::repeat(simd, ALL_DIGITS)
}
