use std::fmt;

use serde::{Deserialize, Serialize};

/// A value on the Sudoku Explainer scale, in tenths: `Rating(42)` is 4.2.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Rating(pub u8);

impl Rating {
    /// Off the scale: no technique gives the step.
    pub const SEARCH: Self = Self(u8::MAX);

    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    pub fn level(self) -> Level {
        match self.0 {
            ..=15 => Level::Easy,
            16..=29 => Level::Medium,
            30..=64 => Level::Hard,
            65..=75 => Level::Expert,
            76..u8::MAX => Level::Extreme,
            u8::MAX => Level::Search,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Level {
    /// Hidden singles.
    Easy,
    /// Naked singles, the direct forms, pointing and claiming.
    Medium,
    /// Sets, fish, wings and uniqueness.
    Hard,
    /// Chains and loops.
    Expert,
    /// Forcing chains.
    Extreme,
    /// No technique reaches the end. Only a puzzle without a rating can be so.
    Search,
}

impl Level {
    /// Those that can be ordered.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// The name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
            Self::Search => "search",
        }
    }
}
