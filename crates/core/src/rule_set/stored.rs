use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::vocabulary::{Cell, Shape};

/// A rule as links and saved boards hold it: its kind, its cells and its numbers.
///
/// Its text is `kind.cells.lines.numbers.outside.label`, less the empty parts at its end. A cell is
/// its row and column, counted from 1, each as one digit of base 36. Lines, and numbers, are joined
/// by `-`.
///
/// ```
/// use gridproof_core::{board::Cell, rules::StoredRule};
///
/// let cage: StoredRule = "killercage.1112..9".parse().unwrap();
/// assert_eq!(cage.cells, [Cell::new(0, 0), Cell::new(0, 1)]);
/// assert_eq!(cage.numbers, [9]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StoredRule {
    pub kind: String,
    pub cells: Vec<Cell>,
    pub lines: Vec<Vec<Cell>>,
    pub numbers: Vec<u32>,
    /// The row and column of a clue outside the grid, which are 0 above and left of it.
    pub outside: Option<(u8, u8)>,
    /// Text in place of a number, or nothing.
    pub label: String,
}

impl fmt::Display for StoredRule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.lines.iter().map(|line| write_cells(line)).collect();
        let numbers: Vec<String> = self.numbers.iter().map(u32::to_string).collect();
        let outside = self.outside.map(write_place).unwrap_or_default();
        let (kind, cells) = (&self.kind, write_cells(&self.cells));
        let (lines, numbers) = (lines.join("-"), numbers.join("-"));
        let text = format!("{kind}.{cells}.{lines}.{numbers}.{outside}.");
        match self.label.as_str() {
            "" => formatter.write_str(text.trim_end_matches('.')),
            label => write!(formatter, "{text}{label}"),
        }
    }
}

impl FromStr for StoredRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.splitn(6, '.');
        let [kind, cells, lines, numbers, outside, label] =
            [(); 6].map(|()| parts.next().unwrap_or_default());
        let read = || {
            let numbers = numbers.split_terminator('-').map(|it| it.parse().ok());
            let lines = lines.split_terminator('-').map(read_cells);
            Some(Self {
                kind: kind.into(),
                cells: read_cells(cells)?,
                lines: lines.collect::<Option<_>>()?,
                numbers: numbers.collect::<Option<_>>()?,
                outside: match outside {
                    "" => None,
                    place => Some(read_place(place.as_bytes())?),
                },
                label: label.into(),
            })
        };
        read().ok_or("not a rule such as killercage.1112..9")
    }
}

fn write_place((row, column): (u8, u8)) -> String {
    let symbol = |line: u8| char::from_digit(line.into(), 36).unwrap_or('?');
    String::from_iter([symbol(row), symbol(column)])
}

fn write_cells(cells: &[Cell]) -> String {
    let place = |cell: &Cell| (cell.row() as u8 + 1, cell.column() as u8 + 1);
    cells.iter().map(place).map(write_place).collect()
}

fn read_place(symbols: &[u8]) -> Option<(u8, u8)> {
    let &[row, column] = symbols else { return None };
    let line = |symbol| Some(char::from(symbol).to_digit(36)? as u8);
    Some((line(row)?, line(column)?))
}

fn read_cells(text: &str) -> Option<Vec<Cell>> {
    let cell = |symbols| {
        let (row, column) = read_place(symbols)?;
        // The last cell of a shape of that size, if any board is so large.
        let shape = Shape::new(row.into(), column.into())?;
        Some(Cell::new(shape.rows() - 1, shape.columns() - 1))
    };
    text.as_bytes().chunks(2).map(cell).collect()
}
