//! A record's verdict, and the answer that came with it judged apart from it.

use gridproof_core::{
    answer::{self, Answer},
    board::{Board, Cell},
    limit, rules, solve,
    verdict::{Check, Status},
};
use gridproof_formats::Record;
use gridproof_variants::drawings::assumed;

use super::about::{label, warnings};
use crate::{About, Grade};

/// A complete answer needs no search, so its puzzle gets only this much work: about half a second.
const SHORT_SEARCH: u64 = 5_000_000;

/// A record with its verdict, in the engine's own terms.
pub struct Judged<'a> {
    /// What it is about.
    pub record: &'a Record,
    /// On the puzzle alone.
    pub verdict: Check,
    /// If an answer came with it.
    pub score: Option<Score>,
}

/// How an answer stands to its puzzle.
pub struct Score {
    /// The grade.
    pub result: Grade,
    /// The cells to correct in a wrong answer, in reading order.
    pub cells: Vec<Cell>,
    /// Unknown for a wrong answer to an undecided puzzle, and for one that is no grid.
    pub right_cells: Option<usize>,
}

impl<'a> Judged<'a> {
    /// With solutions counted up to `limit`.
    #[inline]
    pub fn new(record: &'a Record, limit: u64) -> Self {
        Self::by(record, || solve::check(&record.board, limit))
    }

    /// Likewise, with a second thread if the search is long.
    #[cfg(not(target_family = "wasm"))]
    #[inline]
    pub fn on_two_threads(record: &'a Record, limit: u64) -> Self {
        Self::by(record, || solve::check_on_two_threads(&record.board, limit))
    }

    /// For one who asks only about the puzzle.
    pub fn ungraded(record: &'a Record) -> Self {
        Self {
            record,
            verdict: solve::check(&record.board, 2),
            score: None,
        }
    }

    /// For one who asks about the answer, and would not wait long for the verdict on its puzzle.
    pub fn for_grading(record: &'a Record) -> Self {
        let board = &record.board;
        let is_complete = (record.answer.as_ref()).is_some_and(|answer| {
            (answer.digits().iter().zip(board.digits()))
                .all(|(entry, clue)| entry.or(*clue).is_some())
        });
        Self::by(record, || match is_complete && !board.is_partly_read() {
            true => limit::within_work(SHORT_SEARCH, || solve::check(board, 2)),
            false => solve::check(board, 2),
        })
    }

    #[inline]
    fn by(record: &'a Record, check: impl FnOnce() -> Check) -> Self {
        // The answer goes first: it is the quicker to judge, and a limit may leave time for one.
        let answer = (record.answer.as_ref()).map(|answer| answer::judge(&record.board, answer));
        let verdict = check();
        Self {
            score: Score::of(record, answer, &verdict),
            record,
            verdict,
        }
    }

    /// For JSON.
    #[inline]
    pub fn into_check(self) -> crate::Check {
        let board = &self.record.board;
        let score = self.score.as_ref();
        let about = About {
            result: score.map(|score| score.result),
            cells: score.map(|score| crate::Cell::list(&score.cells)),
            right_cells: score.and_then(|score| score.right_cells),
            open_cells: score.map(|_| open_cells(board)),
            assumed: assumed(&self.record.board),
            warnings: warnings(self.record),
            ..label(self.record)
        };
        crate::Check {
            about,
            ..crate::Check::of(board, self.verdict)
        }
    }
}

/// How many blanks it has.
pub fn open_cells(puzzle: &Board) -> usize {
    puzzle.digits().len() - puzzle.clue_count()
}

impl Score {
    pub(super) const UNREADABLE: Self = Self {
        result: Grade::Unreadable,
        cells: Vec::new(),
        right_cells: Some(0),
    };

    #[inline]
    fn of(record: &Record, answer: Option<Answer>, puzzle: &Check) -> Option<Self> {
        let result = match (answer, record.output) {
            (Some(Answer::Right), _) => Grade::Right,
            (Some(Answer::Wrong), _) => Grade::Wrong,
            (Some(Answer::Incomplete), _) => Grade::Incomplete,
            (Some(Answer::Undecided), _) => Grade::Undecided,
            // What a solution of LeetCode 36 returned.
            (None, Some(_)) if puzzle.as_read.is_some() => Grade::Undecided,
            (None, Some(is_valid)) if is_valid == puzzle.conflicts.is_empty() => Grade::Right,
            (None, Some(_)) => Grade::Wrong,
            (None, None) => return record.answer_problem().map(|_| Self::UNREADABLE),
        };
        let (mut cells, mut right_cells) = (Vec::new(), None);
        if let Some(answer) = &record.answer {
            let mistakes = match result {
                Grade::Right | Grade::Incomplete => Some(Vec::new()),
                Grade::Wrong => mistakes(record, answer, puzzle),
                _ => None,
            };
            let is_hopeless = matches!(puzzle.status, Status::Invalid | Status::Unsolvable);
            right_cells = mistakes.as_ref().map(|mistakes| {
                let is_right = |cell| record.board[cell].is_none() && !mistakes.contains(&cell);
                let filled = answer.clues().map(|(cell, _)| cell);
                filled.filter(|&it| !is_hopeless && is_right(it)).count()
            });
            if result == Grade::Wrong {
                cells = mistakes.unwrap_or_else(|| rule_breakers(record));
                cells.sort();
                cells.dedup();
            }
        }
        Some(Self {
            result,
            cells,
            right_cells,
        })
    }
}

/// All the cells to correct, unless the puzzle is undecided or a limit ends the search for them.
fn mistakes(record: &Record, answer: &Board, puzzle: &Check) -> Option<Vec<Cell>> {
    // A review would also prove the answer stuck, which takes far longer than this.
    if let (Status::Unique, Some(solution)) = (puzzle.status, &puzzle.solution) {
        let wrong = (answer.clues()).filter(|&(cell, digit)| solution[cell] != Some(digit));
        return Some(wrong.map(|(cell, _)| cell).collect());
    }
    Some(gridproof_proof::review(&record.attempt(), puzzle)?.mistakes())
}

/// The entries that break a rule or change a clue, which takes no search.
fn rule_breakers(record: &Record) -> Vec<Cell> {
    let sheet = record.attempt();
    let board = sheet.board();
    let repeats = rules::conflicts(&board).into_iter().flat_map(|it| it.cells);
    let breaches = rules::breaches(&board).into_iter().flat_map(|it| it.cells);
    let entries = (repeats.chain(breaches)).filter(|&cell| record.board[cell].is_none());
    entries.chain(sheet.overwritten()).collect()
}
