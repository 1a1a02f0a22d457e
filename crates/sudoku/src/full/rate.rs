use gridproof_core::verdict;
use gridproof_hints::{self as engine, Rated, Technique};
use serde::Serialize;

use super::{about::warnings, score::Judged};
use crate::{Board, Options, Puzzle, Status, named::named, solve::unread};

named! {
    /// How hard a puzzle is, by the techniques that it needs.
    Level {
        /// Hidden singles.
        Easy = "easy",
        /// Naked singles, pointing and claiming.
        Medium = "medium",
        /// Sets, fish, wings and uniqueness.
        Hard = "hard",
        /// Chains and loops.
        Expert = "expert",
        /// Forcing chains.
        Extreme = "extreme",
        /// No technique reaches the end. Only a puzzle without a rating can be so, and no new one.
        Search = "search",
    }
}

/// How hard a puzzle is. Any with one solution has a level, and a rating if it has 3x3 boxes and no
/// further rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The clues.
    pub board: Board,
    /// The verdict on them.
    pub status: Status,
    /// On the Sudoku Explainer scale, from 1.0 to about 12; 0.0 for a full board.
    pub rating: Option<f64>,
    /// That of the hardest step.
    pub level: Option<Level>,
    /// The hardest one needed, such as `x-wing`.
    pub technique: Option<&'static str>,
    /// For a puzzle without a rating, the number of its hardest step among those of [`hint`](crate::hint).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    /// The parts of the puzzle that were not read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    /// The status by the rules that were read, if those parts leave it undecided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub as_read: Option<Status>,
    /// What was guessed in reading the puzzle, or was not read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// Rates the puzzle by its hardest step.
///
/// ```
/// use gridproof_sudoku::{Level, Options, rate};
///
/// let puzzle = "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";
/// let rated = rate(&puzzle.parse()?, &Options::new());
/// assert_eq!((rated.rating, rated.level), (Some(1.2), Some(Level::Easy)));
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
#[must_use]
pub fn rate(puzzle: &Puzzle, options: &Options) -> Rating {
    options.bound(|| Judged::ungraded(&puzzle.to_record(options)).into_rating())
}

impl Judged<'_> {
    /// If the puzzle has one solution. If a limit cuts it short, the verdict becomes undecided.
    pub fn rated(&mut self) -> Option<Rated> {
        let solution = self.verdict.clone().into_only_solution()?;
        let rated = Rated::of(&self.record.board, &solution);
        if rated.is_none() {
            self.verdict.status = verdict::Status::Undecided;
        }
        rated
    }

    /// Works out the rating.
    pub fn into_rating(mut self) -> Rating {
        let rated = self.rated();
        let rating = rated.as_ref().map(|rated| rated.rating);
        let is_rated = engine::is_rated(&self.record.board);
        Rating {
            board: Board(self.record.board.clone()),
            status: Status::of(self.verdict.status),
            rating: rating.filter(|_| is_rated).map(engine::Rating::to_f64),
            step: (rated.as_ref().map(Rated::hardest_number)).filter(|&step| !is_rated && step > 0),
            level: rating.map(|rating| Level::of(rating.level())),
            technique: rated.and_then(|rated| rated.technique).map(Technique::id),
            unread: unread(&self.record.board),
            as_read: self.verdict.as_read.map(Status::of),
            warnings: warnings(self.record),
        }
    }
}

impl Level {
    pub(super) fn of(level: engine::Level) -> Self {
        level.id().parse().expect("the levels have the same names")
    }
}
