//! Verdicts, counts and canonical forms.

use gridproof_core::{
    board::{self as model, UnitKind, Unread},
    canon, rules, solve, verdict,
};
use serde::Serialize;

use crate::{Board, Cell, Error, Options, Puzzle, named::named};

named! {
    /// What is the matter with a puzzle, if anything.
    Status {
        /// A unit repeats a digit, or a rule is broken.
        Invalid = "invalid",
        /// Nothing is broken yet, but nothing completes it.
        Unsolvable = "unsolvable",
        /// It has exactly one solution.
        Unique = "unique",
        /// It has two or more.
        Multiple = "multiple",
        /// A limit ended the search, or a part that was not read may change the verdict.
        Undecided = "undecided",
    }
}

named! {
    /// How a solution that the puzzle encloses stands to the rules as read.
    Enclosed {
        /// It keeps the clues and the rules.
        Agrees = "agrees",
        /// It does not.
        Differs = "differs",
    }
}

named! {
    /// A group of cells in which no digit may repeat.
    Unit {
        /// Counted from the top.
        Row = "row",
        /// Counted from the left.
        Column = "column",
        /// A box or a jigsaw's region, counted in reading order.
        Box = "box",
    }
}

/// The verdict on a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// The clues.
    pub board: Board,
    /// The verdict on the clues alone.
    pub status: Status,
    /// One for each unit and repeated digit.
    pub conflicts: Vec<Conflict>,
    /// The first solution found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Board>,
    /// The solutions found, up to two.
    pub count: u64,
    /// The parts of the puzzle that were not read, such as `drawings` or `field: cages`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    /// The status by the rules that were read, if those parts leave it undecided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub as_read: Option<Status>,
    /// If the puzzle encloses its solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enclosed: Option<Enclosed>,
    /// What came with the board.
    #[cfg(feature = "full")]
    #[serde(flatten)]
    pub about: crate::About,
}

/// A digit that a unit holds more than once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Conflict {
    /// The kind of unit.
    pub unit: Unit,
    /// Which of them, counted from 1.
    pub index: usize,
    /// The digit.
    pub digit: u8,
    /// Where it stands.
    pub cells: Vec<Cell>,
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// The solutions found.
    pub count: u64,
    /// False if a limit ended the search, or parts that were not read may change the count.
    pub exact: bool,
}

/// Validates the puzzle, solves it, and finds out whether the solution is the only one.
///
/// ```
/// use gridproof_sudoku::{Options, Status, check};
///
/// let verdict = check(&"121/.../...".parse()?, &Options::new());
/// assert_eq!(verdict.status, Status::Invalid);
/// assert_eq!(verdict.conflicts[0].cells[1].to_string(), "r1c3");
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
#[inline]
#[must_use]
pub fn check(puzzle: &Puzzle, options: &Options) -> Check {
    options.bound(|| {
        #[cfg(feature = "full")]
        if puzzle.record.is_some() || !puzzle.board.0.is_bare() {
            return crate::internal::Judged::new(&puzzle.to_record(options), 2).into_check();
        }
        Check::of(&puzzle.board.0, solve::check(&puzzle.board.0, 2))
    })
}

/// Counts the solutions, up to `limit`.
///
/// ```
/// use gridproof_sudoku::{Options, Puzzle, count};
///
/// let found = count(&Puzzle::from_rows(&[[0; 4]; 4])?, 1_000, &Options::new());
/// assert_eq!((found.count, found.exact), (288, true));
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
#[must_use]
pub fn count(puzzle: &Puzzle, limit: u64, options: &Options) -> Count {
    let board = &puzzle.board.0;
    let found = options.bound(|| solve::check(board, limit));
    let is_decided = !found.is_stopped() && (options.as_read || !board.is_partly_read());
    Count {
        count: found.count.min(limit),
        exact: is_decided && found.count < limit.max(2) && found.count <= limit,
    }
}

/// The least line of 81 among all the puzzle's forms under other digits, turns and orders of lines
/// (minlex). Two puzzles have the same line exactly when one is a form of the other.
///
/// ```
/// use gridproof_sudoku::canonical;
///
/// let lone_five = format!("5{}", ".".repeat(80));
/// assert_eq!(canonical(&lone_five.parse()?)?, format!("{}1", ".".repeat(80)));
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
///
/// # Errors
/// Unless it is a 9x9 with 3x3 boxes and no further rule, read or unread.
pub fn canonical(puzzle: &Puzzle) -> Result<String, Error> {
    canonical_line(&puzzle.board.0)
}

/// As [`canonical`].
pub fn canonical_line(board: &model::Board) -> Result<String, Error> {
    let refusal =
        "Only a 9×9 with 3×3 boxes and no further rule, read or unread, has a canonical form.";
    let least = canon::canonical(board).ok_or_else(|| Error::input(refusal))?;
    Ok(least.to_string().replace('/', ""))
}

/// Each part that was not read: its kind, and after a colon its text if it has any.
#[inline]
pub fn unread(board: &model::Board) -> Vec<String> {
    let describe = |part: &Unread| match part.text() {
        Some(text) => format!("{}: {text}", part.id()),
        None => part.id().to_owned(),
    };
    board.unread().iter().map(describe).collect()
}

impl Status {
    #[inline]
    pub(crate) fn of(status: verdict::Status) -> Self {
        match status {
            verdict::Status::Invalid => Self::Invalid,
            verdict::Status::Unsolvable => Self::Unsolvable,
            verdict::Status::Unique => Self::Unique,
            verdict::Status::Multiple => Self::Multiple,
            verdict::Status::Undecided => Self::Undecided,
        }
    }
}

impl Check {
    #[inline]
    pub(crate) fn of(board: &model::Board, verdict: verdict::Check) -> Self {
        Self {
            board: Board(board.clone()),
            status: Status::of(verdict.status),
            conflicts: verdict.conflicts.iter().map(Conflict::of).collect(),
            solution: verdict.solution.map(Board),
            count: verdict.count,
            unread: unread(board),
            as_read: verdict.as_read.map(Status::of),
            enclosed: verdict.enclosed.map(|enclosed| match enclosed {
                verdict::Enclosed::Agrees => Enclosed::Agrees,
                verdict::Enclosed::Differs => Enclosed::Differs,
            }),
            #[cfg(feature = "full")]
            about: crate::About::default(),
        }
    }
}

impl Conflict {
    fn of(conflict: &rules::Conflict) -> Self {
        Self {
            unit: match conflict.unit.kind() {
                UnitKind::Row => Unit::Row,
                UnitKind::Column => Unit::Column,
                UnitKind::Box => Unit::Box,
            },
            index: conflict.unit.number(),
            digit: conflict.digit.get(),
            cells: Cell::list(&conflict.cells),
        }
    }
}
