//! Hints, ratings and new puzzles: what the page asks the engine, and what comes back.

use gridproof_core::board::{Board, Sheet};
use gridproof_service::{Service, ServiceId};
use serde::{Deserialize, Serialize};

use crate::{Candidate, Hint, Obstacle, Puzzle, Rated, Recipe};

pub struct HintService;

impl Service for HintService {
    const ID: ServiceId = ServiceId::Hints;
    type Request = Request;
    type Reply = Reply;
}

/// To apply a step, write the marks from [`Hint::candidates`] less [`Step::eliminate`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// The next step, given the sheet and what else the player has ruled out. One reply: `Lead`,
    /// `Solved` or `Obstacle`.
    Hint(Sheet, Vec<Candidate>),
    /// Every step from here on. A `Step` for each as it is found, then `Solved`; or one `Obstacle`.
    Path(Sheet, Vec<Candidate>),
    /// One reply: `Rated` or `Obstacle`. The very hardest puzzles take seconds.
    Rate(Board),
    /// That many puzzles, each a `Puzzle` as it is made. A larger count keeps the earlier ones.
    Generate { recipe: Recipe, count: u32 },
}

/// Every hint in it has been [told](crate::words::Teller).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Step(Box<Hint>),
    /// The next step and, in a variant, the others that the next digit needs.
    Lead(Vec<Hint>),
    /// No open cell is left.
    Solved,
    Obstacle(Obstacle),
    Rated(Rated),
    Puzzle(Puzzle),
    /// The recipe cannot be met, or was not within the limit of tries; no more puzzles follow.
    GaveUp,
}
