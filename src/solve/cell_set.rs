use std::{iter, ops};

use crate::board::{Board, Cell, Shape, Unit, UnitKind};

/// A set of cells of a board up to 9x9. Whatever the shape, a cell is bit `row * 9 + column`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

/// A way to group cells in threes that lie `stride` bits apart.
#[derive(Clone, Copy)]
pub(super) struct Trios {
    stride: u32,
    firsts: CellSet,
}

const EVERY_LINE: u32 = 0o777;

impl Trios {
    /// The three columns of a stack.
    pub const COLUMNS: Self = Self {
        stride: 1,
        firsts: CellSet::crossing(EVERY_LINE, 0o111),
    };
    /// The same place in each of the three stacks.
    pub const STACKS: Self = Self {
        stride: 3,
        firsts: CellSet::crossing(EVERY_LINE, 0o007),
    };
    /// The three rows of a band.
    pub const ROWS: Self = Self {
        stride: 9,
        firsts: CellSet::crossing(0o111, EVERY_LINE),
    };
    /// The same place in each of the three bands.
    pub const BANDS: Self = Self {
        stride: 27,
        firsts: CellSet::crossing(0o007, EVERY_LINE),
    };
}

impl CellSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(cell: Cell) -> Self {
        Self(1 << (cell.row() * 9 + cell.column()))
    }

    /// Every cell of a fillable shape.
    pub const fn all(shape: Shape) -> Self {
        Self::crossing((1 << shape.rows()) - 1, (1 << shape.columns()) - 1)
    }

    /// The cells of a unit, numbered as on a 9x9.
    pub(super) const fn of_classic_unit(unit: Unit) -> Self {
        let index = unit.index();
        match unit.kind() {
            UnitKind::Row => Self::crossing(1 << index, EVERY_LINE),
            UnitKind::Column => Self::crossing(EVERY_LINE, 1 << index),
            UnitKind::Box => Self::crossing(7 << (index / 3 * 3), 7 << (index % 3 * 3)),
        }
    }

    /// The cells of a fillable board that hold a digit.
    pub fn filled(board: &Board) -> Self {
        board.clues().map(|(cell, _)| cell).collect()
    }

    /// Where the rows of one bit mask meet the columns of another.
    const fn crossing(rows: u32, columns: u32) -> Self {
        let (mut bits, mut row) = (0, 0);
        while row < 9 {
            bits |= ((columns * (rows >> row & 1)) as u128) << (row * 9);
            row += 1;
        }
        Self(bits)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | Self::of(cell).0)
    }

    pub const fn without(self, cell: Cell) -> Self {
        Self(self.0 & !Self::of(cell).0)
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as usize;
        (bit < 81).then(|| Cell::new(bit / 9, bit % 9))
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }

    /// The cells that share a trio with another cell, one that is in this set.
    #[inline(always)]
    pub(super) fn partners(self, Trios { stride, firsts }: Trios) -> Self {
        let (bits, firsts, lasts) = (self.0, firsts.0, firsts.0 << (2 * stride));
        let turned_back = (bits & !firsts) >> stride | (bits & firsts) << (2 * stride);
        let turned_on = (bits & !lasts) << stride | (bits & lasts) >> (2 * stride);
        Self(turned_back | turned_on)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident, $bits:expr) => {
        impl ops::$operator for CellSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl ops::$assigning for CellSet {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_are_the_other_two_of_a_trio() {
        let partners = |name: &str, trios| {
            let cells = CellSet::of(name.parse().unwrap()).partners(trios);
            cells.iter().map(String::from).collect::<Vec<_>>()
        };
        assert_eq!(partners("r9c9", Trios::COLUMNS), ["r9c7", "r9c8"]);
        assert_eq!(partners("r2c4", Trios::STACKS), ["r2c1", "r2c7"]);
        assert_eq!(partners("r4c1", Trios::ROWS), ["r5c1", "r6c1"]);
        assert_eq!(partners("r8c5", Trios::BANDS), ["r2c5", "r5c5"]);
    }
}
