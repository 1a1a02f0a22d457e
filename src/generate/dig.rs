//! Takes clues away, a symmetric set at a time.

use rand::{Rng, seq::SliceRandom};

use crate::{
    board::{Board, Cell, Shape},
    report::logic::Symmetry,
    solve,
};

/// Goes on until no more can go without a second solution or fewer than `fewest_clues`.
pub fn remove_clues(
    solution: &Board,
    symmetry: Symmetry,
    fewest_clues: usize,
    rng: &mut impl Rng,
) -> Board {
    let mut leaders: Vec<Cell> = (Shape::CLASSIC.cells())
        .filter(|&cell| orbit(symmetry, cell).all(|image| cell <= image))
        .collect();
    leaders.shuffle(rng);
    let mut board = solution.clone();
    for leader in leaders {
        orbit(symmetry, leader).for_each(|cell| board[cell] = None);
        if board.clue_count() < fewest_clues || solve::count(&board, 2).count > 1 {
            orbit(symmetry, leader).for_each(|cell| board[cell] = solution[cell]);
        }
    }
    board
}

/// The cell and its images.
fn orbit(symmetry: Symmetry, start: Cell) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(start), move |cell| {
        let (row, column) = (cell.row(), cell.column());
        let image = match symmetry {
            Symmetry::None => *cell,
            Symmetry::HalfTurn => Cell::new(8 - row, 8 - column),
            Symmetry::QuarterTurn => Cell::new(column, 8 - row),
            Symmetry::Mirror => Cell::new(row, 8 - column),
            Symmetry::Diagonal => Cell::new(column, row),
        };
        (image != start).then_some(image)
    })
}
