//! What a proof or a hint draws on the grid.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Digit};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlay {
    /// A later tint of the same cell wins.
    pub tints: Vec<(Cell, Tint)>,
    /// Fades every cell that has no tint.
    pub dim_rest: bool,
    /// Digits shown at full size in empty cells without being on the board.
    pub ghosts: Vec<(Cell, Digit)>,
    /// Small digits. When there are any, they are shown instead of the player's pencil marks.
    pub candidates: Vec<(Cell, Digit, Role)>,
    pub links: Vec<Link>,
    /// What the drawing shows, in the reader's language, for saved and printed pictures.
    pub caption: String,
}

/// Each tint but `Area` has an outline of its own, so that colour never speaks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tint {
    /// A soft wash over a unit or region.
    Area,
    /// The cells that the argument rests on: amber, with a solid outline.
    Focus,
    /// Wrong, or to be removed: red, with a dashed outline.
    Bad,
    /// Right, or to be added: green, with a double outline.
    Good,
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
