//! What the table and its chart show of each record.

use gridproof_core::{limit, verdict::Status};
use gridproof_formats::Reading;
use gridproof_sudoku::{
    Grade,
    internal::{Judged, open_cells},
};
use serde::{Deserialize, Serialize};

/// How much work one record may take. Work, unlike time, is the same on every device, so a
/// download says what the table said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort(u8);

impl Effort {
    /// About a twentieth of a second, so that no record holds up its neighbours.
    pub const FIRST: Self = Self(0);

    /// About two seconds after the first, and then ten times the last.
    pub fn greater(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn bound<T>(self, task: impl FnOnce() -> T) -> T {
        let work = match self.0 {
            0 => 500_000,
            tries => (10_u64.saturating_pow(tries.into())).saturating_mul(2_000_000),
        };
        limit::within_work(work, task)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// `None` if the record could not be read.
    pub puzzle: Option<Status>,
    pub answer: Option<Grade>,
    /// The blanks that the answer fills rightly, and all blanks. Both are 0 if that is not known.
    pub cells: [u16; 2],
    pub effort: Effort,
    /// The effort was not enough.
    pub is_stopped: bool,
}

impl Summary {
    pub fn of(reading: &Reading, effort: Effort) -> Self {
        let Ok(record) = reading else {
            return Self::default();
        };
        effort.bound(|| {
            let Judged { verdict, score, .. } = Judged::new(record, 2);
            let right_cells = score.as_ref().and_then(|score| score.right_cells);
            let cells = right_cells.map(|right| [right, open_cells(&record.board)]);
            Self {
                puzzle: Some(verdict.status),
                answer: score.map(|score| score.result),
                cells: cells.unwrap_or_default().map(|count| count as u16),
                effort,
                is_stopped: limit::is_reached(),
            }
        })
    }

    /// The answer's result, or without one the puzzle's.
    pub fn leading(self) -> Class {
        let class = (self.answer.map(Class::Answer)).or(self.puzzle.map(Class::Puzzle));
        class.unwrap_or(Class::Unreadable)
    }

    /// Without a class, every record passes.
    pub fn passes(self, filter: Option<Class>) -> bool {
        filter
            .is_none_or(|class| self.leading() == class || self.puzzle.map(Class::Puzzle) == filter)
    }
}

/// A bar of the chart. A record with an answer is in two.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Class {
    Answer(Grade),
    Puzzle(Status),
    Unreadable,
}

impl Class {
    pub const ALL: [Self; 11] = [
        Self::Answer(Grade::Right),
        Self::Answer(Grade::Wrong),
        Self::Answer(Grade::Incomplete),
        Self::Answer(Grade::Undecided),
        Self::Answer(Grade::Unreadable),
        Self::Puzzle(Status::Unique),
        Self::Puzzle(Status::Multiple),
        Self::Puzzle(Status::Unsolvable),
        Self::Puzzle(Status::Invalid),
        Self::Puzzle(Status::Undecided),
        Self::Unreadable,
    ];

    /// The name in `data-outcome`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Answer(Grade::Unreadable) => "answer-unreadable",
            Self::Answer(Grade::Undecided) => "answer-undecided",
            Self::Answer(grade) => grade.as_str(),
            Self::Puzzle(status) => status.id(),
            Self::Unreadable => "unreadable",
        }
    }
}
