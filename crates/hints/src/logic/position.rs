//! A grid in the narrowest width that holds its board.

use std::sync::{Arc, LazyLock};

use gridproof_core::board::{Board, Cell, CellSet, DigitSet, Geometry};

use super::{grid::Grid, ladder::Rung, layout::Layout};
use crate::{Candidate, Step};

#[derive(Clone)]
pub enum Position {
    UpToNine(Box<Grid>),
    Larger(Box<Grid<25, 5>>),
}

macro_rules! on_either {
    ($position:expr, $grid:ident => $action:expr) => {
        match $position {
            Position::UpToNine($grid) => $action,
            Position::Larger($grid) => $action,
        }
    };
}

impl Position {
    /// The board must be fillable.
    pub fn new(board: &Board) -> Self {
        static CLASSIC: LazyLock<Arc<Layout<9, 1>>> =
            LazyLock::new(|| Layout::new(&Board::empty(Geometry::CLASSIC)).into());
        match board.geometry().digit_count() {
            _ if board.geometry().is_classic() && board.rules().is_empty() => {
                Self::UpToNine(Grid::new(board, CLASSIC.clone()).into())
            }
            ..=9 => Self::UpToNine(Grid::new(board, Layout::new(board).into()).into()),
            _ => Self::Larger(Grid::new(board, Layout::new(board).into()).into()),
        }
    }

    #[inline]
    pub fn find(&self, rung: &Rung) -> Option<Step> {
        match self {
            Self::UpToNine(grid) => (rung.up_to_nine)(grid),
            Self::Larger(grid) => rung.larger?(grid),
        }
    }

    pub fn is_solved(&self) -> bool {
        on_either!(self, grid => grid.open().is_empty())
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        on_either!(self, grid => grid.digits(cell))
    }

    pub fn peers(&self, cell: Cell) -> CellSet {
        on_either!(self, grid => grid.peers(cell).iter().collect())
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        on_either!(self, grid => grid.eliminate(candidate));
    }

    pub fn place(&mut self, candidate: Candidate) {
        on_either!(self, grid => grid.place(candidate));
    }
}
