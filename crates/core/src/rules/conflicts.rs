//! Does any unit repeat a digit? This is LeetCode 36, on any geometry.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell, Digit, DigitSet, Unit, UnitKind};

const MOST_UNITS_OF_A_KIND: usize = UnitKind::Box.most();

/// A digit that a unit holds more than once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    pub unit: Unit,
    pub digit: Digit,
    pub cells: Vec<Cell>,
}

pub fn has_none(board: &Board) -> bool {
    match board.to_classic() {
        Some(values) => classic_is_valid(&values),
        None => find_conflicts(board).is_empty(),
    }
}

/// Every conflict: rows, then columns, then boxes, each by index and then by digit.
#[inline]
pub fn conflicts(board: &Board) -> Vec<Conflict> {
    match board.to_classic() {
        Some(values) if classic_is_valid(&values) => Vec::new(),
        _ => find_conflicts(board),
    }
}

fn find_conflicts(board: &Board) -> Vec<Conflict> {
    let geometry = board.geometry();
    let mut seen = [[DigitSet::EMPTY; MOST_UNITS_OF_A_KIND]; 3];
    let mut repeated = seen;
    for (cell, digit) in board.clues() {
        for unit in geometry.units_of(cell) {
            let (kind, index) = (unit.kind() as usize, unit.index());
            if seen[kind][index].contains(digit) {
                repeated[kind][index].insert(digit);
            }
            seen[kind][index].insert(digit);
        }
    }
    let mut conflicts = Vec::new();
    for unit in geometry.units() {
        for digit in repeated[unit.kind() as usize][unit.index()].iter() {
            let holds_it = |&cell: &Cell| board[cell] == Some(digit);
            let cells = geometry.cells_of(unit).filter(holds_it).collect();
            conflicts.push(Conflict { unit, digit, cells });
        }
    }
    conflicts
}

/// The 9x9 fast path, free of branches. Adding masks equals OR-ing them exactly when no bit
/// repeats, so the rows' masks, the columns' and the boxes' must each add up to the cells' sum.
fn classic_is_valid(values: &[u8; 81]) -> bool {
    // Sixteen entries spare the bounds check.
    const MASKS: [u32; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    let (mut cell_sum, mut row_sum, mut box_sum) = (0, 0, 0);
    let mut columns = [0u32; 9];
    for band in values.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let mut row_mask = 0;
            for (column, value) in row.iter().enumerate() {
                let mask = MASKS[usize::from(value & 15)];
                cell_sum += mask;
                row_mask |= mask;
                columns[column] |= mask;
                boxes[column / 3] |= mask;
            }
            row_sum += row_mask;
        }
        box_sum += boxes.iter().sum::<u32>();
    }
    [row_sum, columns.iter().sum(), box_sum] == [cell_sum; 3]
}
