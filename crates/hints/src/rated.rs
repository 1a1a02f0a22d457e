//! A puzzle's rating and level, which are those of the hardest step on its path.

use gridproof_core::{board::Board, verdict::Status};
use serde::{Deserialize, Serialize};

use crate::{Hint, Obstacle, Path, Rating, Technique, logic::only_solution};

/// How hard a puzzle is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rated {
    /// That of the hardest step; 0.0 for a full board. Unless the board [`is_rated`], only its
    /// level is shown.
    pub rating: Rating,
    /// That of the first hardest step, under its [`Technique::classic`] name; none for a full board.
    pub technique: Option<Technique>,
    /// That step, with its position.
    pub hardest: Option<Box<Hint>>,
    /// Every step in order, to plot difficulty along the path. It ends at one that needs search.
    pub path: Vec<(Technique, Rating)>,
}

impl Rated {
    /// Given the board's only solution. None if a limit ends the path early.
    pub fn of(board: &Board, solution: &Board) -> Option<Self> {
        let mut path = Path::of_unique(board.clone(), solution.clone());
        let mut rated = Self::default();
        rated.path.reserve(81);
        while let Some(step) = path.find() {
            rated.path.push((step.technique, step.rating));
            if step.rating > rated.rating {
                rated.rating = step.rating;
                rated.technique = Some(step.technique.classic());
                rated.hardest = Some(path.hint(step.clone()).into());
            }
            if step.technique == Technique::Forced {
                return Some(rated);
            }
            path.apply(&step);
        }
        path.is_solved().then_some(rated)
    }

    /// The hardest step's place on the path, counted from 1.
    pub fn hardest_number(&self) -> usize {
        let is_hardest = |step: &(Technique, Rating)| step.1 == self.rating;
        self.path.iter().position(is_hardest).map_or(0, |at| at + 1)
    }
}

/// Whether the Sudoku Explainer scale covers the board.
pub fn is_rated(board: &Board) -> bool {
    board.is_plain()
}

/// How hard the puzzle is. It is undecided if a limit is reached on the way.
pub fn rate(board: &Board) -> Result<Rated, Obstacle> {
    let solution = only_solution(board).map_err(Obstacle::NotUnique)?;
    Rated::of(board, &solution).ok_or(Obstacle::NotUnique(Status::Undecided))
}
