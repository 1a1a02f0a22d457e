//! A random full grid.

use rand::{Rng, seq::SliceRandom};

use crate::board::{Board, Digit, DigitSet, Shape};

pub fn random_solution(rng: &mut impl Rng) -> Board {
    let mut board = Board::empty(Shape::CLASSIC);
    let filled = fill_from(0, &mut board, [[DigitSet::EMPTY; 9]; 3], rng);
    assert!(filled, "an empty board has solutions");
    board
}

/// `used` holds the digits of each row, each column and each box.
fn fill_from(
    index: usize,
    board: &mut Board,
    used: [[DigitSet; 9]; 3],
    rng: &mut impl Rng,
) -> bool {
    if index == Shape::CLASSIC.cell_count() {
        return true;
    }
    let cell = Shape::CLASSIC.cell_at(index);
    let units = Shape::CLASSIC.units_of(cell);
    let taken = (used.iter().zip(units)).fold(DigitSet::EMPTY, |taken, (used, unit)| {
        taken | used[unit.index()]
    });
    let mut options: Vec<Digit> = (!taken).iter().collect();
    options.shuffle(rng);
    options.into_iter().any(|digit| {
        let mut used = used;
        (used.iter_mut().zip(units)).for_each(|(used, unit)| used[unit.index()].insert(digit));
        board[cell] = Some(digit);
        fill_from(index + 1, board, used, rng)
    })
}
