use serde::{Deserialize, Serialize};

use super::{Automaton, Relation};
use crate::vocabulary::{Cell, Digit, DigitSet};

/// What a rule lowers itself to: the few things that the validator and the solver know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Constraint {
    /// The cell holds one of the digits.
    Allowed { cell: Cell, digits: DigitSet },
    /// No digit comes twice.
    Different { cells: Vec<Cell> },
    /// The digits, each times its weight, add up to the total. A cell may be in several terms.
    Sum { terms: Vec<(Cell, i32)>, total: i32 },
    /// The digits of each pair are in the relation.
    Pairs {
        pairs: Vec<[Cell; 2]>,
        relation: Relation,
    },
    /// The cells hold the digits of one of the sets, once each. There are at most 32 sets.
    OneSet {
        cells: Vec<Cell>,
        sets: Vec<DigitSet>,
    },
    /// Each digit is in the cells at least as often as it is listed.
    Contains {
        cells: Vec<Cell>,
        digits: Vec<Digit>,
    },
    /// The automaton accepts the digits, read in the order of the cells. A cell may come twice.
    /// A [table](Automaton::table) and a [choice of rules](Self::any_of) are lines too.
    Line {
        cells: Vec<Cell>,
        automaton: Automaton,
    },
    /// How often each digit is in the cells. Its entry has bit `k` if it may come `k` times, and
    /// the last bit also stands for more. A digit without an entry is free.
    Counts { cells: Vec<Cell>, times: Vec<u32> },
}

impl Constraint {
    /// The digits of the cells add up to `total`.
    pub fn sum(cells: impl IntoIterator<Item = Cell>, total: i32) -> Self {
        let terms = cells.into_iter().map(|cell| (cell, 1)).collect();
        Self::Sum { terms, total }
    }

    /// In the constraint's own order, with any repeats.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Allowed { cell, .. } => vec![*cell],
            Self::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Pairs { pairs, .. } => pairs.concat(),
            Self::Different { cells }
            | Self::OneSet { cells, .. }
            | Self::Contains { cells, .. }
            | Self::Counts { cells, .. }
            | Self::Line { cells, .. } => cells.clone(),
        }
    }

    /// The groups of cells that this constraint makes see each other.
    pub(crate) fn differing(&self) -> impl Iterator<Item = &[Cell]> {
        let (group, pairs) = match self {
            Self::Different { cells } | Self::OneSet { cells, .. } => (Some(&cells[..]), &[][..]),
            Self::Pairs { pairs, relation } if relation.forbids_repeats() => (None, &pairs[..]),
            _ => (None, &[][..]),
        };
        group.into_iter().chain(pairs.iter().map(|pair| &pair[..]))
    }
}
