//! What each cell may hold.

use std::ops;

use gridproof_core::board::{Board, Cell, CellSet, Digit, DigitSet};

use crate::Candidate;

/// An open cell has its candidates, and a filled one its digit.
#[derive(Clone)]
pub struct View {
    columns: usize,
    digits: Vec<DigitSet>,
    open: CellSet,
}

impl View {
    pub fn new(board: &Board, candidates: impl Fn(Cell) -> DigitSet) -> Self {
        let cells = board.shape().cells();
        let digits = |cell| board[cell].map_or_else(|| candidates(cell), DigitSet::of);
        Self {
            columns: board.shape().columns(),
            digits: cells.clone().map(digits).collect(),
            open: cells.filter(|&cell| board[cell].is_none()).collect(),
        }
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    pub fn open_among(&self, cells: &[Cell]) -> Vec<Cell> {
        Vec::from_iter(cells.iter().copied().filter(|&cell| self.is_open(cell)))
    }

    pub fn each(&self, cells: &[Cell]) -> Vec<DigitSet> {
        cells.iter().map(|&cell| self[cell]).collect()
    }

    /// A copy in which each of the cells has the digits at its place in `each`.
    pub fn with(&self, cells: &[Cell], each: &[DigitSet]) -> Self {
        let mut view = self.clone();
        (cells.iter().zip(each)).for_each(|(&cell, &digits)| view[cell] = digits);
        view
    }

    pub fn union(&self, cells: &[Cell]) -> DigitSet {
        (cells.iter()).fold(DigitSet::EMPTY, |all, &cell| all | self[cell])
    }

    /// The open cells among these that may hold the digit.
    pub fn places(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        let is_place = |&cell: &Cell| self[cell].contains(digit) && self.is_open(cell);
        cells.iter().copied().filter(is_place).collect()
    }

    /// Those of the digits that are candidates in the cells.
    pub fn candidates(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        digits: DigitSet,
    ) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells.into_iter().filter(|&cell| self.is_open(cell)) {
            let here = (self[cell] & digits).iter();
            found.extend(here.map(|digit| Candidate { cell, digit }));
        }
        found
    }

    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self[cell] = self[cell] & digits;
    }

    pub fn eliminate(&mut self, lost: &[Candidate]) {
        lost.iter().for_each(|it| self[it.cell].remove(it.digit));
    }
}

impl ops::Index<Cell> for View {
    type Output = DigitSet;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.digits[cell.row() * self.columns + cell.column()]
    }
}

impl ops::IndexMut<Cell> for View {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.digits[cell.row() * self.columns + cell.column()]
    }
}
