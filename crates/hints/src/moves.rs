//! What a hint writes on the player's sheet.

use gridproof_core::board::{Cell, Operation, Sheet};

use crate::{Candidate, Hint, Step, step::by_cell};

/// An elimination needs candidates to show on, so its own cells get them, and no others.
pub fn of(hint: &Hint) -> Vec<Operation> {
    if let Some(Candidate { cell, digit }) = hint.step.place {
        return vec![Operation::Entry(cell, Some(digit))];
    }
    let candidates = |cell| hint.candidates[hint.board.shape().index_of(cell)];
    let narrow = |(cell, lost)| Operation::Narrow(cell, candidates(cell) - lost);
    by_cell(&hint.step.eliminate).map(narrow).collect()
}

/// Whether the sheet shows all that the step concludes.
pub fn is_made(sheet: &Sheet, step: &Step) -> bool {
    let is_gone = |&Candidate { cell, digit }: &Candidate| {
        !sheet.marks(cell).is_empty() && !sheet.marks(cell).contains(digit)
    };
    match step.place {
        Some(placed) => sheet.digit(placed.cell) == Some(placed.digit),
        None => step.eliminate.iter().all(is_gone),
    }
}

pub fn open_cells(sheet: &Sheet) -> impl Iterator<Item = Cell> {
    (sheet.shape().cells()).filter(|&cell| sheet.digit(cell).is_none())
}
