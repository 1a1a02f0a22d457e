//! Hints, ratings and new puzzles, all from one set of human techniques.

mod argument;
pub mod drawing;
pub mod generate;
pub mod history;
mod logic;
pub mod mistakes;
pub mod moves;
mod rated;
mod recipe;
mod scale;
mod service;
mod step;
mod technique;
pub mod words;

pub use argument::{Argument, Bound, Demand, Equation, House, How, Limit, Origin, Part, Share};
pub use logic::{Hint, Obstacle, Path};
pub use rated::{Rated, is_rated, rate};
pub use recipe::{Kind, NoPuzzle, Puzzle, Recipe, Symmetry, Target};
pub use scale::{Level, Rating};
pub use service::{HintService, Reply, Request};
pub use step::{
    Because, Branch, Candidate, Fact, Focus, Inference, Reason, Set, Split, Step, WayOut,
};
pub use technique::Technique;
