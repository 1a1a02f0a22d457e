//! The page owns the layout. It keeps slots for the views, and they tell it how they stand.

use serde::{Deserialize, Serialize};

/// An element that the page places, and hands to the views to fill.
#[derive(Clone, Copy)]
pub enum Slot {
    /// The open view: beside the grid, or in its place.
    View,
    Notices,
    /// Above the verdict's facts: what they do not cover.
    Caveats,
    /// Beside the verdict.
    Hint,
    /// A row between the grid and the pad, for what must be in sight with both.
    Strip,
    /// What is printed in place of the page, while it holds anything.
    Paper,
    Rules,
    SizeMenu,
    CopyMenu,
}

impl Slot {
    pub const COUNT: usize = Self::CopyMenu as usize + 1;
}

/// A state of a view that the rest of the page makes room for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Mode {
    /// A proof offers changes, which must stay in sight with the grid.
    Remedies,
    /// The strip is in use, and a phone shows little but it, the grid and the pad.
    Workbench,
    /// A picture's review has keys, which stand in for the pad.
    Reviewing,
    /// Play has no puzzle, and offers a new one.
    NoPuzzle,
    /// The game is solved, or cannot be.
    NoMoves,
    CoachOpen,
    Paused,
    /// Taps and drags pick a rule's cells, and the keys go to its editor as `RuleKey` events.
    DrawingRule,
    /// A part of the puzzle can be neither drawn nor quoted.
    Unprintable,
}

impl Mode {
    /// What the style sheets find on `#app` while it lasts.
    pub const fn attribute(self) -> &'static str {
        match self {
            Self::Remedies => "data-remedies",
            Self::Workbench => "data-workbench",
            Self::Reviewing => "data-reviewing",
            Self::NoPuzzle => "data-no-puzzle",
            Self::NoMoves => "data-no-moves",
            Self::CoachOpen => "data-coach-open",
            Self::Paused => "data-paused",
            Self::DrawingRule => "data-drawing-rule",
            Self::Unprintable => "data-unprintable",
        }
    }
}
