//! The verdict, which is about all that was given.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, Digit, UnitKind},
    rules::{self, Conflict},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A unit repeats a digit, or a rule is broken.
    Invalid,
    /// No repeat, yet no completion.
    Unsolvable,
    Unique,
    Multiple,
    /// Unread parts may change the result, or the search was stopped.
    Undecided,
}

impl Status {
    /// All but `Undecided`.
    pub const ALL: [Self; 4] = [
        Self::Unique,
        Self::Multiple,
        Self::Unsolvable,
        Self::Invalid,
    ];

    /// The name in JSON and in `data-verdict`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Invalid => "invalid",
            Self::Unsolvable => "unsolvable",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Undecided => "undecided",
        }
    }
}

/// How the solution that came with a puzzle stands to the rules that were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Enclosed {
    Agrees,
    Differs,
}

/// What a search found, by the rules that were read.
pub enum Found {
    /// The filled cells repeat a digit or, if there are no conflicts, break a rule.
    Broken(Vec<Conflict>),
    /// Solutions up to a limit of two or more, and the first of them.
    Counted { count: u64, solution: Option<Board> },
    /// The same, as far as the search had come.
    Stopped { count: u64, solution: Option<Board> },
}

/// The verdict on a board. Its conflicts and solutions are by the rules that were read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub status: Status,
    pub conflicts: Vec<Conflict>,
    /// Solutions, counted up to the limit that was asked for.
    pub count: u64,
    /// The first solution found.
    pub solution: Option<Board>,
    /// The status by the rules that were read, if unread parts leave the puzzle undecided.
    pub as_read: Option<Status>,
    pub enclosed: Option<Enclosed>,
}

impl Check {
    /// Unread parts may take solutions away, change the regions, or give a rule another meaning.
    /// So of a partly read puzzle only two results stand: a repeat in a row or column, and a single
    /// solution that no enclosed one contradicts.
    #[inline]
    pub fn new(board: &Board, found: Found) -> Self {
        let mut check = Self::of_rules_read(found);
        check.enclosed = board.enclosed().map(|digits| check.hold(board, digits));
        if board.is_partly_read() && !check.stands_whatever_is_unread(board) {
            (check.status, check.as_read) = (Status::Undecided, Some(check.status));
        }
        check
    }

    /// The verdict on a [bare](Board::is_bare) board. Any other needs [`Self::new`].
    #[inline]
    pub fn of_rules_read(found: Found) -> Self {
        let (status, conflicts, count, solution) = match found {
            Found::Broken(conflicts) => (Status::Invalid, conflicts, 0, None),
            Found::Stopped { count, solution } => (Status::Undecided, Vec::new(), count, solution),
            Found::Counted { count, solution } => {
                let status = match count {
                    0 => Status::Unsolvable,
                    1 => Status::Unique,
                    _ => Status::Multiple,
                };
                (status, Vec::new(), count, solution)
            }
        };
        Self {
            status,
            conflicts,
            count,
            solution,
            as_read: None,
            enclosed: None,
        }
    }

    fn hold(&self, board: &Board, enclosed: &[Option<Digit>]) -> Enclosed {
        let fits = |board: &Board| {
            let mut pairs = enclosed.iter().zip(board.digits());
            enclosed.len() == board.digits().len()
                && pairs.all(|(one, other)| one.is_none() || other.is_none() || one == other)
        };
        let keeps_the_rules = || {
            let digit_at = |cell| enclosed[board.shape().index_of(cell)].or(board[cell]);
            (enclosed.iter().flatten()).all(|&digit| board.geometry().digits().contains(digit))
                && rules::is_valid(&board.refilled(digit_at))
        };
        let agrees = match self.status {
            Status::Invalid | Status::Unsolvable => false,
            Status::Unique => self.solution.as_ref().is_some_and(fits),
            Status::Multiple | Status::Undecided => fits(board) && keeps_the_rules(),
        };
        match agrees {
            true => Enclosed::Agrees,
            false => Enclosed::Differs,
        }
    }

    fn stands_whatever_is_unread(&self, board: &Board) -> bool {
        let is_in_a_line = |repeat: &Conflict| repeat.unit.kind() != UnitKind::Box;
        // If the setter's own solution repeats digits, an unread rule allows that.
        let allows_repeats = || {
            let digits = board.enclosed().map(<[_]>::to_vec);
            let solution = digits.and_then(|it| Board::from_digits(board.geometry().clone(), it));
            solution.is_some_and(|it| rules::conflicts(&it).iter().any(is_in_a_line))
        };
        match self.status {
            Status::Invalid => self.conflicts.iter().any(is_in_a_line) && !allows_repeats(),
            Status::Unique => self.enclosed != Some(Enclosed::Differs),
            Status::Unsolvable | Status::Multiple => false,
            Status::Undecided => true,
        }
    }

    /// Whether the search ended before it had a result.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.by_rules_read() == Status::Undecided
    }

    #[inline]
    pub fn by_rules_read(&self) -> Status {
        self.as_read.unwrap_or(self.status)
    }

    /// The solution, if there is no other.
    pub fn into_only_solution(self) -> Option<Board> {
        self.solution.filter(|_| self.status == Status::Unique)
    }
}

#[cfg(test)]
mod tests {
    use super::{Enclosed::*, Status::*, *};
    use crate::{
        board::{Cell, Unread},
        examples, solve,
    };

    fn verdict(board: &Board) -> (Status, Option<Status>, Option<Enclosed>) {
        let check = solve::check(board, 2);
        (check.status, check.as_read, check.enclosed)
    }

    fn partly_read(board: Board) -> Board {
        board.with_unread(Unread::Drawings)
    }

    #[test]
    fn unread_parts_leave_only_one_solution_and_a_repeat_in_a_line_standing() {
        let puzzle = examples::with_status(Unique);
        let repeat_in_a_box = puzzle.with(Cell::new(1, 1), Digit::new(8));
        for (board, status, as_read) in [
            (puzzle, Unique, None),
            (examples::with_status(Invalid), Invalid, None),
            (repeat_in_a_box, Undecided, Some(Invalid)),
            (examples::with_status(Multiple), Undecided, Some(Multiple)),
            (
                examples::with_status(Unsolvable),
                Undecided,
                Some(Unsolvable),
            ),
        ] {
            let board = partly_read(board);
            assert_eq!(verdict(&board), (status, as_read, None));
            let whole = board.taken_as_whole();
            assert_eq!(verdict(&whole), (as_read.unwrap_or(status), None, None));
            assert!(whole.with_unread(Unread::Colours).is_partly_read());
        }
    }

    #[test]
    fn an_enclosed_solution_is_held_against_the_rules_read() {
        let [puzzle, open] = [Unique, Multiple].map(examples::with_status);
        let right = solve::check(&puzzle, 2).solution.unwrap();
        let wrong = right.with(Cell::new(0, 2), Digit::new(1));
        for (board, solution, expected) in [
            (puzzle.clone(), &right, (Unique, None, Some(Agrees))),
            (puzzle.clone(), &wrong, (Unique, None, Some(Differs))),
            (open.clone(), &right, (Multiple, None, Some(Agrees))),
            (open, &wrong, (Multiple, None, Some(Differs))),
            (
                partly_read(puzzle.clone()),
                &right,
                (Unique, None, Some(Agrees)),
            ),
            (
                partly_read(puzzle),
                &wrong,
                (Undecided, Some(Unique), Some(Differs)),
            ),
        ] {
            assert_eq!(verdict(&board.with_enclosed(solution)), expected);
        }
    }
}
