use std::{array, iter, ops};

use super::{Cell, Shape};

/// A set of cells of any board that can be filled.
pub type CellSet = CellBits<5>;
/// A set of cells of a board up to 9x9, in one integer.
pub type SmallCellSet = CellBits<1>;

/// A set of cells in so many words. Whatever the shape, a cell is bit `row * SIDE + column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellBits<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> CellBits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    /// The longest side that fits: 9, 16 in two words, 25 in five.
    pub const SIDE: usize = if WORDS == 1 { 9 } else { (WORDS * 128).isqrt() };

    #[inline]
    pub const fn of(cell: Cell) -> Self {
        Self::EMPTY.with(cell)
    }

    pub fn all(shape: Shape) -> Self {
        shape.cells().collect()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.0[word] & bit != 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn has_several(self) -> bool {
        let mut words = self.0.iter().filter(|&&word| word != 0);
        words.next().is_some_and(|word| word & (word - 1) != 0) || words.next().is_some()
    }

    #[inline]
    pub const fn with(mut self, cell: Cell) -> Self {
        let (word, bit) = Self::place(cell);
        self.0[word] |= bit;
        self
    }

    #[inline]
    pub const fn without(mut self, cell: Cell) -> Self {
        let (word, bit) = Self::place(cell);
        self.0[word] &= !bit;
        self
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Cell> {
        (!self.has_several()).then(|| self.first())?
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let index = word * 128 + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::new(index / Self::SIDE, index % Self::SIDE))
        })
    }

    #[inline]
    const fn place(cell: Cell) -> (usize, u128) {
        debug_assert!(cell.row() < Self::SIDE && cell.column() < Self::SIDE);
        let index = cell.row() * Self::SIDE + cell.column();
        (if WORDS == 1 { 0 } else { index / 128 }, 1 << (index % 128))
    }
}

impl<const WORDS: usize> Default for CellBits<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<Cell> for CellBits<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident, $bits:expr) => {
        impl<const WORDS: usize> ops::$operator for CellBits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| $bits(self.0[word], other.0[word])))
            }
        }

        impl<const WORDS: usize> ops::$assigning for CellBits<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = ops::$operator::$method(*self, other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a: u128, b: u128| a & !b);
