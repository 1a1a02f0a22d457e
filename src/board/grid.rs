use std::{fmt, ops, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, DigitSet, Shape};

/// A shape with a digit or a blank in each cell. It may break the rules.
///
/// Its text form is the notation: rows joined by `/`, with `.` for a blank.
///
/// ```
/// use gridproof::board::{Board, Cell, Digit};
///
/// let board: Board = "123546/..7891/...372".parse().unwrap();
/// assert_eq!(board[Cell::new(1, 2)], Digit::new(7));
/// assert_eq!(board.clue_count(), 13);
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    shape: Shape,
    digits: Box<[Option<Digit>]>,
}

impl Board {
    pub fn empty(shape: Shape) -> Self {
        Self {
            shape,
            digits: vec![None; shape.cell_count()].into(),
        }
    }

    pub fn from_fn(shape: Shape, digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self {
            shape,
            digits: shape.cells().map(digit_at).collect(),
        }
    }

    /// From cells in reading order, if they are as many as the shape has.
    pub fn from_digits(shape: Shape, digits: Vec<Option<Digit>>) -> Option<Self> {
        (digits.len() == shape.cell_count()).then(|| Self {
            shape,
            digits: digits.into(),
        })
    }

    /// A 9x9 from its values in reading order, where anything but 1 to 9 is a blank.
    pub fn from_classic(values: &[u8; 81]) -> Self {
        let digits = values.iter().map(|&value| Digit::new(value)).collect();
        Self {
            shape: Shape::CLASSIC,
            digits,
        }
    }

    /// The values of a 9x9 in reading order, with 0 for a blank.
    #[inline]
    pub fn to_classic(&self) -> Option<[u8; 81]> {
        // 3x27 has 81 cells too.
        let digits = self
            .digits
            .first_chunk::<81>()
            .filter(|_| self.shape == Shape::CLASSIC)?;
        let mut values = [0; 81];
        for (value, digit) in values.iter_mut().zip(digits) {
            *value = digit.map_or(0, Digit::get);
        }
        Some(values)
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Every cell's content, in reading order.
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Option<Digit>]> {
        self.digits.chunks_exact(self.shape.columns())
    }

    /// The filled cells, in reading order.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        (self.shape.cells().zip(&self.digits)).filter_map(|(cell, digit)| Some((cell, (*digit)?)))
    }

    pub fn clue_count(&self) -> usize {
        self.digits.iter().flatten().count()
    }

    /// A copy with one cell changed.
    pub fn with(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let mut changed = self.clone();
        changed[cell] = digit;
        changed
    }

    /// The digits that none of the cell's peers holds.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        !self
            .shape
            .peers(cell)
            .filter_map(|peer| self[peer])
            .collect::<DigitSet>()
    }
}

impl ops::Index<Cell> for Board {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Self::Output {
        &self.digits[self.shape.index_of(cell)]
    }
}

impl ops::IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Self::Output {
        &mut self.digits[self.shape.index_of(cell)]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut notation = String::with_capacity(self.digits.len() + self.shape.rows());
        for row in self.rows() {
            notation.extend(row.iter().map(|digit| digit.map_or('.', Digit::to_char)));
            notation.push('/');
        }
        formatter.write_str(notation.trim_end_matches('/'))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Text that is not strict notation. What people paste goes to `formats`, which names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError;

impl fmt::Display for NotationError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("not board notation")
    }
}

impl FromStr for Board {
    type Err = NotationError;

    /// Reads the notation, or a 9x9 without its slashes.
    fn from_str(notation: &str) -> Result<Self, Self::Err> {
        let rows: Vec<&str> = notation.split('/').collect();
        let shape = match rows[..] {
            [_] => Shape::CLASSIC,
            _ if rows.iter().any(|row| row.len() != rows[0].len()) => return Err(NotationError),
            _ => Shape::new(rows.len(), rows[0].len()).map_err(|_| NotationError)?,
        };
        let digits = rows
            .iter()
            .flat_map(|row| row.chars())
            .map(|symbol| match symbol {
                '.' => Ok(None),
                _ => Digit::from_char(symbol).map(Some).ok_or(NotationError),
            });
        Self::from_digits(shape, digits.collect::<Result<_, _>>()?).ok_or(NotationError)
    }
}

impl TryFrom<String> for Board {
    type Error = NotationError;

    fn try_from(notation: String) -> Result<Self, Self::Error> {
        notation.parse()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}
