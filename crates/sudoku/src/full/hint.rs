use gridproof_core::{board as model, verdict};
use gridproof_hints::{self as engine, Candidate, Path, Reason};
use serde::Serialize;

use super::{about::warnings, score::Judged};
use crate::{Board, Cell, Level, Options, Placement, Puzzle, Rule, Status, solve::unread};

/// The steps that a person would take next.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The clues.
    pub board: Board,
    /// The verdict on them. Only a puzzle with one solution has steps.
    pub status: Status,
    /// In order. If the status is undecided, those found in time.
    pub steps: Vec<Step>,
    /// That of the hardest of them.
    pub rating: Option<f64>,
    /// That of the hardest of them, also where there is no rating.
    pub level: Option<Level>,
    /// Cells of a saved game that leave out the right digit. With any, its progress is ignored.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Cell>,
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

/// It places one digit, or eliminates some candidates.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Such as `hidden-single`.
    pub technique: &'static str,
    /// On the Sudoku Explainer scale, for a puzzle that is rated.
    pub rating: Option<f64>,
    /// The digit to write.
    pub place: Vec<Placement>,
    /// The candidates to strike out.
    pub eliminate: Vec<Placement>,
    /// For the technique `forced`, the digits that force this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clues: Option<Vec<Cell>>,
    /// The rules that it rests on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rule>,
}

/// Up to `most_steps` steps towards the solution, the easiest each time; in a variant, only those
/// that the next digit needs. Pencil marks that came with the puzzle are taken as progress made.
///
/// ```
/// use gridproof_sudoku::{Options, hint};
///
/// let step = &hint(&"123/456/78.".parse()?, 1, &Options::new()).steps[0];
/// assert_eq!((step.technique, step.place[0].digit), ("full-house", 9));
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
#[must_use]
pub fn hint(puzzle: &Puzzle, most_steps: usize, options: &Options) -> Hint {
    options.bound(|| Judged::ungraded(&puzzle.to_record(options)).into_hint(most_steps))
}

impl Judged<'_> {
    /// The next steps, and the cells of the record's progress that are mistaken. If a limit cuts
    /// the steps short, the verdict becomes undecided.
    pub fn steps(&mut self, most: usize) -> (Vec<engine::Step>, Vec<model::Cell>) {
        let Some(solution) = self.verdict.clone().into_only_solution() else {
            return Default::default();
        };
        let (mut path, mistakes) = Path::resume_or_restart(&self.record.progress(), solution);
        let steps = Vec::from_iter(path.by_ref().take(most));
        if steps.len() < most && !path.is_solved() {
            self.verdict.status = verdict::Status::Undecided;
        }
        (steps, mistakes)
    }

    /// Works out the steps.
    pub fn into_hint(mut self, most_steps: usize) -> Hint {
        let (board, (steps, mistakes)) = (&self.record.board, self.steps(most_steps));
        let hardest = steps.iter().map(|step| step.rating).max();
        let steps = Vec::from_iter(steps.iter().map(|step| Step::of(board, step)));
        Hint {
            board: Board(board.clone()),
            status: Status::of(self.verdict.status),
            rating: steps.iter().filter_map(|step| step.rating).reduce(f64::max),
            level: hardest.map(|rating| Level::of(rating.level())),
            steps,
            mistakes: Cell::list(&mistakes),
            unread: unread(board),
            as_read: self.verdict.as_read.map(Status::of),
            warnings: warnings(self.record),
        }
    }
}

impl Step {
    fn of(board: &model::Board, step: &engine::Step) -> Self {
        let placement = |&Candidate { cell, digit }| Placement::of(cell, digit);
        Self {
            technique: step.technique.id(),
            rating: engine::is_rated(board).then(|| step.rating.to_f64()),
            place: step.place.iter().map(placement).collect(),
            eliminate: step.eliminate.iter().map(placement).collect(),
            clues: match &step.reason {
                Reason::Forced { clues, .. } => Some(Cell::list(clues)),
                _ => None,
            },
            rules: Rule::list(board, &step.rules()),
        }
    }
}
