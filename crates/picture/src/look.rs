//! How one cell appears, in the page's grid and in pictures alike.

use gridproof_core::{
    board::{Cell, Digit, DigitSet, Sheet},
    rules::Conflict,
};

use crate::{Overlay, Tint};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CellKind {
    #[default]
    Empty,
    Clue,
    Entry,
    /// A digit of a solution or a proof, which is not on the board.
    Ghost,
}

impl CellKind {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Clue => "clue",
            Self::Entry => "entry",
            Self::Ghost => "solved",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellLook {
    pub digit: Option<Digit>,
    pub kind: CellKind,
    pub marks: DigitSet,
    pub notes: DigitSet,
    /// The candidates of an overlay that shows just those, and no argument.
    pub possible: DigitSet,
    pub conflicts: Vec<Conflict>,
    pub tint: Option<Tint>,
    pub dimmed: bool,
}

impl CellLook {
    pub fn new(cell: Cell, sheet: &Sheet, conflicts: &[Conflict], overlay: &Overlay) -> Self {
        let kinds = [
            (sheet.entries()[cell], CellKind::Entry),
            (sheet.clues()[cell], CellKind::Clue),
            (overlay.ghost(cell), CellKind::Ghost),
        ];
        let (digit, kind) = kinds
            .into_iter()
            .find(|(digit, _)| digit.is_some())
            .unwrap_or_default();
        let unless_filled = |marks| digit.map_or(marks, |_| DigitSet::EMPTY);
        Self {
            digit,
            kind,
            marks: unless_filled(sheet.marks(cell)),
            notes: unless_filled(sheet.notes(cell)),
            possible: (overlay.candidates.iter())
                .filter(|&&(at, ..)| at == cell && overlay.tints.is_empty())
                .map(|&(_, digit, _)| digit)
                .collect(),
            conflicts: conflicts
                .iter()
                .filter(|conflict| conflict.cells.contains(&cell))
                .cloned()
                .collect(),
            tint: overlay.tint(cell),
            dimmed: overlay.dims(cell),
        }
    }
}
