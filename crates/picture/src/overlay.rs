//! What a proof or a hint draws on the grid.

use gridproof_core::{
    board::{Board, Cell, Digit},
    rules::Rule,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlay {
    /// A later tint of the same cell wins.
    pub tints: Vec<(Cell, Tint)>,
    /// Fades every cell that has no tint.
    pub dim_rest: bool,
    /// Digits shown at full size in empty cells without being on the board.
    pub ghosts: Vec<(Cell, Digit)>,
    /// Small digits. A cell that has any shows them instead of the player's marks.
    pub candidates: Vec<(Cell, Digit, Role)>,
    /// Each cell's two candidates are drawn large and side by side, the pattern's first.
    pub is_of_pairs: bool,
    pub links: Vec<Link>,
    /// Whether a picture numbers its rows and columns, for text that names cells.
    pub numbers_lines: bool,
    /// What the drawing shows, in the reader's language, for saved and printed pictures.
    pub caption: String,
    /// The board's rules, for a picture. The main grid is told of them apart.
    pub layers: Layers,
}

/// A variant's rules as they are drawn: SVG elements, 60 units to a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layers {
    /// Under the digits, and over them.
    pub under: String,
    pub over: String,
    /// The room that clues outside the grid need on each side, in cells.
    pub margin: u8,
    /// The cells whose digits break a rule.
    pub broken: Vec<Cell>,
    /// What a screen reader adds on entering a cell.
    pub remarks: Vec<(Cell, String)>,
}

impl Overlay {
    pub fn tint(&self, cell: Cell) -> Option<Tint> {
        self.tints
            .iter()
            .rfind(|(tinted, _)| *tinted == cell)
            .map(|&(_, tint)| tint)
    }

    pub fn dims(&self, cell: Cell) -> bool {
        self.dim_rest && self.tint(cell).is_none()
    }

    pub fn ghost(&self, cell: Cell) -> Option<Digit> {
        self.ghosts
            .iter()
            .find(|(haunted, _)| *haunted == cell)
            .map(|&(_, digit)| digit)
    }

    /// A solution in the empty cells, and nothing else.
    pub fn of_solution(board: &Board, solution: &Board) -> Self {
        let ghosts = solution
            .clues()
            .filter(|&(cell, _)| board[cell].is_none())
            .collect();
        Self {
            ghosts,
            ..Self::default()
        }
    }
}

/// The cells of the rules at these places. A rule that covers the whole grid points at none.
pub fn cells_to_light(board: &Board, places: &[usize]) -> Vec<Cell> {
    let rules = (places.iter()).filter_map(|&place| board.rules().all().get(place));
    let is_local = |cells: &Vec<Cell>| cells.len() * 4 < board.shape().cell_count() * 3;
    rules.map(Rule::cells).filter(is_local).flatten().collect()
}

/// Each tint but `Area` has a shape of its own, so that colour never speaks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tint {
    /// A soft wash over a unit or region.
    Area,
    /// The cells that the argument rests on: amber, with a corner turned down.
    Focus,
    /// Wrong, or to be removed: red, with a dashed outline.
    Bad,
    /// Right, or to be added: green, with a double outline.
    Good,
}

impl Tint {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Area => "area",
            Self::Focus => "focus",
            Self::Bad => "bad",
            Self::Good => "good",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Plain,
    /// Part of the pattern, or true along a chain: a filled circle.
    Pattern,
    /// Part of a second group, or false along a chain: a hollow square.
    Contrast,
    /// To be placed: a ringed circle.
    Place,
    /// To be removed: struck through.
    Eliminate,
}

/// An arrow between two candidates: solid if strong, dashed if weak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: (Cell, Digit),
    pub to: (Cell, Digit),
    pub strong: bool,
}
