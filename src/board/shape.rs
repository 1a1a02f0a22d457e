use serde::{Deserialize, Serialize};

use super::{Cell, Unit, UnitKind};

/// The size of a board: rows and columns in multiples of 3, up to 30.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Rows,
    Columns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShapeError {
    /// The length is zero or no multiple of 3.
    NotInThrees {
        side: Side,
        length: usize,
    },
    TooLong {
        side: Side,
        length: usize,
    },
}

impl Shape {
    pub const MAX_SIDE: usize = 30;
    pub const CLASSIC: Self = Self {
        rows: 9,
        columns: 9,
    };

    pub fn new(rows: usize, columns: usize) -> Result<Self, ShapeError> {
        let checked = |side, length: usize| match length {
            _ if length > Self::MAX_SIDE => Err(ShapeError::TooLong { side, length }),
            _ if length == 0 || !length.is_multiple_of(3) => {
                Err(ShapeError::NotInThrees { side, length })
            }
            _ => Ok(length as u8),
        };
        Ok(Self {
            rows: checked(Side::Rows, rows)?,
            columns: checked(Side::Columns, columns)?,
        })
    }

    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    pub const fn cell_count(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether nine digits can fill every line.
    pub const fn is_fillable(self) -> bool {
        self.rows <= 9 && self.columns <= 9
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.rows() && cell.column() < self.columns()
    }

    /// The cell's place in reading order.
    ///
    /// # Panics
    /// If the cell lies outside the shape.
    pub const fn index_of(self, cell: Cell) -> usize {
        assert!(self.contains(cell));
        cell.row() * self.columns() + cell.column()
    }

    pub const fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.columns(), index % self.columns())
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Every row, then every column, then every box.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        UnitKind::ALL.into_iter().flat_map(move |kind| {
            (0..self.unit_count(kind)).map(move |index| Unit::new(kind, index))
        })
    }

    pub const fn unit_count(self, kind: UnitKind) -> usize {
        match kind {
            UnitKind::Row => self.rows(),
            UnitKind::Column => self.columns(),
            UnitKind::Box => self.cell_count() / 9,
        }
    }

    /// How many cells a unit of this kind has.
    pub const fn unit_length(self, kind: UnitKind) -> usize {
        self.cell_count() / self.unit_count(kind)
    }

    /// The cell's row, column and box, in that order.
    pub const fn units_of(self, cell: Cell) -> [Unit; 3] {
        let box_index = (cell.row() / 3) * (self.columns() / 3) + cell.column() / 3;
        [
            Unit::new(UnitKind::Row, cell.row()),
            Unit::new(UnitKind::Column, cell.column()),
            Unit::new(UnitKind::Box, box_index),
        ]
    }

    /// The unit's cells, in reading order.
    pub fn cells_of(self, unit: Unit) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let (index, stacks) = (unit.index(), self.columns() / 3);
        (0..self.unit_length(unit.kind())).map(move |slot| match unit.kind() {
            UnitKind::Row => Cell::new(index, slot),
            UnitKind::Column => Cell::new(slot, index),
            UnitKind::Box => {
                Cell::new(index / stacks * 3 + slot / 3, index % stacks * 3 + slot % 3)
            }
        })
    }

    /// The other cells that share a unit with this one.
    pub fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.cells().filter(move |&other| cell.sees(other))
    }
}
