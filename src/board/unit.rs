use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

impl UnitKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];
}

/// A row, a column or a box. Boxes count in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Unit {
    kind: UnitKind,
    index: u8,
}

impl Unit {
    pub const fn new(kind: UnitKind, index: usize) -> Self {
        Self {
            kind,
            index: index as u8,
        }
    }

    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// Counted from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Counted from 1, as people and the JSON output do.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}
