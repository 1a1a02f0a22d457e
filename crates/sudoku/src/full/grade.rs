use gridproof_formats::{Format, Record, words};
use serde::Serialize;

use super::{
    about::warnings,
    score::{Judged, Score, open_cells},
};
use crate::{Cell, Options, Puzzle, Status, named::named, solve::unread};

named! {
    /// How an answer stands to its puzzle.
    Grade {
        /// It keeps the clues and completes the puzzle. Any valid completion will do.
        Right = "right",
        /// It changes a clue, breaks a rule or cannot be completed.
        Wrong = "wrong",
        /// It is right as far as it goes.
        Incomplete = "incomplete",
        /// It holds no grid for this puzzle.
        Unreadable = "unreadable",
        /// A limit ended the search, or parts of the puzzle that were not read leave it open.
        Undecided = "undecided",
    }
}

/// The judgement on an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Graded {
    /// The grade.
    pub result: Grade,
    /// The cells of a wrong answer to correct.
    pub cells: Vec<Cell>,
    /// How many of the puzzle's blanks it fills rightly, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_cells: Option<usize>,
    /// How many blanks the puzzle has.
    pub open_cells: usize,
    /// The verdict on the puzzle alone. For a complete answer, it gets only a short search.
    pub status: Status,
    /// Why the answer is unreadable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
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

/// Judges an answer in any format. It may be partial, or a grid inside prose, where the last one
/// counts. A blank in it leaves the clue under it standing.
///
/// ```
/// use gridproof_sudoku::{Grade, Options, grade};
///
/// let graded = grade(&"123/456/78.".parse()?, "I get 123/456/781", &Options::new());
/// assert_eq!(graded.result, Grade::Wrong);
/// assert_eq!(graded.cells[0].to_string(), "r3c3");
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
#[must_use]
pub fn grade(puzzle: &Puzzle, answer: &str, options: &Options) -> Graded {
    let given = puzzle.to_record(options);
    let mut record = Record::new(given.board.clone(), Format::Notation, 1);
    record.read_answer(answer.trim());
    Graded {
        warnings: warnings(&given),
        ..options.bound(|| Judged::for_grading(&record).into_graded())
    }
}

impl Judged<'_> {
    /// A record with no answer is unreadable.
    pub fn into_graded(self) -> Graded {
        let (record, score) = (self.record, self.score.unwrap_or(Score::UNREADABLE));
        let result = score.result;
        let error = || match record.answer_problem() {
            Some(_) => words::doubts(record).join(" "),
            None => "No answer came with this puzzle.".to_owned(),
        };
        let error = (result == Grade::Unreadable).then(error);
        let mut warnings = warnings(record);
        // What the error says is not said again.
        warnings.retain(|it| !error.as_ref().is_some_and(|error| error.contains(it)));
        Graded {
            result,
            right_cells: score.right_cells,
            cells: Cell::list(&score.cells),
            open_cells: open_cells(&record.board),
            status: Status::of(self.verdict.status),
            error,
            unread: unread(&record.board),
            as_read: self.verdict.as_read.map(Status::of),
            warnings,
        }
    }
}
