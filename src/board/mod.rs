//! The vocabulary of Sudoku, as types whose illegal values cannot be built.

mod cell;
mod digit;
mod grid;
mod shape;
mod sheet;
mod unit;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use grid::{Board, NotationError};
pub use shape::{Shape, ShapeError, Side};
pub use sheet::Sheet;
pub use unit::{Unit, UnitKind};
