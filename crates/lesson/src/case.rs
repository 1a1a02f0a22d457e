use std::{fmt, str::FromStr};

use gridproof_core::{
    board::{Board, Cell, Digit, UnitKind},
    rules,
};
use serde::{Deserialize, Serialize};

use crate::{Diagnosis, Fault, Finding, Problem};

/// All that decides a pack's boards. Test files print it as `36-full-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackId {
    pub problem: Problem,
    pub short: bool,
    pub seed: u64,
}

impl PackId {
    /// That of `gridproof testpack --short`, which the page hands out too.
    pub const fn short(problem: Problem) -> Self {
        Self {
            problem,
            short: true,
            seed: 1,
        }
    }
}

impl fmt::Display for PackId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = match (self.short, self.problem) {
            (false, _) => "full",
            // `36-short` was a pack with other boards.
            (true, Problem::ValidSudoku) => "eight",
            (true, _) => "short",
        };
        write!(formatter, "{}-{size}-{}", self.problem.id(), self.seed)
    }
}

impl FromStr for PackId {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let [problem, size, seed] = name.splitn(3, '-').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let id = Self {
            problem: Problem::from_id(problem).ok_or(())?,
            short: size != "full",
            seed: seed.parse().map_err(|_| ())?,
        };
        (id.to_string() == name).then_some(id).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    NoRowCheck,
    NoColumnCheck,
    NoBoxCheck,
    WrongBoxIndex,
    SharedSet,
    DotAsDigit,
    DigitNine,
    LastRow,
    LastColumn,
    DemandsSolvable,
    StateKept,
    BoardUnchanged,
    OverwritesClues,
    ForgetsUndo,
    SinglesOnly,
    TimesOut,
    FractionalDivision,
    MissingReturn,
    OnlyValidates,
}

impl Mistake {
    pub(crate) const fn missing_check(kind: UnitKind) -> Self {
        match kind {
            UnitKind::Row => Self::NoRowCheck,
            UnitKind::Column => Self::NoColumnCheck,
            UnitKind::Box => Self::NoBoxCheck,
        }
    }

    /// The name in JSON and in test files.
    pub const fn id(self) -> &'static str {
        match self {
            Self::NoRowCheck => "no-row-check",
            Self::NoColumnCheck => "no-column-check",
            Self::NoBoxCheck => "no-box-check",
            Self::WrongBoxIndex => "wrong-box-index",
            Self::SharedSet => "shared-set",
            Self::DotAsDigit => "dot-as-digit",
            Self::DigitNine => "off-by-one-digit-9",
            Self::LastRow => "off-by-one-last-row",
            Self::LastColumn => "off-by-one-last-column",
            Self::DemandsSolvable => "demands-solvability",
            Self::StateKept => "state-kept",
            Self::BoardUnchanged => "not-in-place",
            Self::OverwritesClues => "overwrites-clues",
            Self::ForgetsUndo => "forgets-undo",
            Self::SinglesOnly => "singles-only",
            Self::TimesOut => "times-out",
            Self::FractionalDivision => "fractional-division",
            Self::MissingReturn => "missing-return",
            Self::OnlyValidates => "only-validates",
        }
    }
}

/// A board of a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    pub problem: Problem,
    pub board: Board,
    pub expected: Output,
    /// The mistake that the board was made for. It may catch others too.
    pub catches: Mistake,
}

impl Case {
    /// A board for LeetCode 36 that is made for no mistake in particular.
    pub(crate) fn validating(board: Board) -> Self {
        Self {
            problem: Problem::ValidSudoku,
            expected: Output::Valid(rules::is_valid(&board)),
            board,
            catches: Mistake::WrongBoxIndex,
        }
    }

    /// A board for LeetCode 37, with its solution.
    pub(crate) fn solving(catches: Mistake, (board, solution): (Board, Board)) -> Self {
        Self {
            problem: Problem::SudokuSolver,
            board,
            expected: Output::Grid(solution),
            catches,
        }
    }

    /// The solution's digit in a cell.
    pub(crate) fn needed(&self, cell: Cell) -> Option<Digit> {
        self.solution()?[cell]
    }

    /// For LeetCode 37.
    pub const fn solution(&self) -> Option<&Board> {
        match &self.expected {
            Output::Grid(solution) => Some(solution),
            _ => None,
        }
    }
}

/// What came of running a solution on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    /// The answer to LeetCode 36, or of `isSolvable`.
    Valid(bool),
    Grid(Board),
    /// `None`, `null` or `undefined` for a verdict.
    Nothing,
    /// The first cell that holds something else, and that as a literal if it can be shown.
    NotADigit(Cell, String),
    /// A value of the wrong type or shape.
    Other(String),
    Error(Fault),
    Timeout,
    /// It printed too much.
    Flood,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// No findings means that every output was right.
    Marked {
        wrong: usize,
        total: usize,
        findings: Vec<Finding>,
    },
    /// The outputs cannot be paired with the boards. `next` is the first board without one.
    Miscounted {
        found: usize,
        total: usize,
        next: Option<Case>,
    },
    /// The text is LeetCode's report of a crash, a timeout or code that does not compile.
    Panel(Diagnosis),
    /// The report is of a pack whose boards are no longer made.
    Outdated,
    TooLong {
        limit_in_mebibytes: usize,
    },
}
