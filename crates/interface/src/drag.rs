//! A selection that is drawn with the pointer.

use gridproof_core::board::{Cell, Shape};

#[derive(Clone, Copy)]
pub struct Drag {
    /// The cell that the pointer was last in.
    pub at: Cell,
    /// How many cells were selected when it began. Dragging back leaves these.
    kept: usize,
}

impl Drag {
    pub fn new(at: Cell, selection: &[Cell]) -> Self {
        let kept = selection.len();
        Self { at, kept }
    }

    /// Goes through every cell on the way, however far the pointer has jumped.
    pub fn move_to(&mut self, target: Cell, selection: &mut Vec<Cell>) {
        let from = self.at;
        let rows = from.row().abs_diff(target.row());
        let steps = rows.max(from.column().abs_diff(target.column()));
        for step in 1..=steps {
            let along = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
            let cell = Cell::new(
                along(from.row(), target.row()),
                along(from.column(), target.column()),
            );
            if selection.len() > self.kept && selection.ends_with(&[cell, self.at]) {
                selection.pop();
            } else if !selection.contains(&cell) {
                selection.push(cell);
            }
            self.at = cell;
        }
    }
}

/// The cell at a point, which is given in cells. Its corners do not count, so that a drag can run
/// diagonally.
pub fn cell_at(shape: Shape, x: f64, y: f64) -> Option<Cell> {
    let (row, column) = (y as usize, x as usize);
    let off_centre = (x - column as f64 - 0.5).abs() + (y - row as f64 - 0.5).abs();
    (off_centre < 0.5 && row < shape.rows() && column < shape.columns())
        .then(|| Cell::new(row, column))
}
