//! The verdict as the page words it, and as a picture of the page repeats it.

use gridproof_core::{
    answer::Answer,
    board::{Board, Sheet, UnitKind},
    rules,
    verdict::{Check, Status},
};
use gridproof_words::verdict as words;
use serde::{Deserialize, Serialize};

use crate::{doubts, words::text};

/// Why a board has no check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pending {
    Checking,
    Cancelled,
    SolverFailed,
    /// The module that draws rules did not load. A verdict would be on a puzzle that is not shown.
    RulesFailed,
}

pub type Checked = Result<Check, Pending>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// On the clues alone.
    pub puzzle: Checked,
    /// On the clues and entries as one board.
    pub together: Checked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    /// Several solutions, or a result that unread parts may change.
    Open,
    UnderWay,
    Idle,
    Waiting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub tone: Tone,
    pub headline: String,
    /// What it is about, if that is not all that is on the board.
    pub scope: Option<String>,
    pub leetcode_36: Option<bool>,
    /// What `isSolvable` returns, if the board is one that it takes.
    pub is_solvable: Option<bool>,
    /// Whether it is the one to leave out, where there is room for only one.
    pub is_minor: bool,
}

impl Fact {
    fn new(tone: Tone, headline: String) -> Self {
        Self {
            tone,
            headline,
            scope: None,
            leetcode_36: None,
            is_solvable: None,
            is_minor: false,
        }
    }

    pub fn waiting_for_a_board() -> Self {
        Self::new(Tone::Idle, text().empty_board())
    }

    /// A result that unread parts may overturn is neither praise nor blame.
    fn qualify(&mut self, checked: &Checked) {
        if checked.as_ref().is_ok_and(|check| check.as_read.is_some()) {
            (self.tone, self.scope) = (Tone::Open, Some(words::text().by_rules_read()));
        }
    }
}

impl Default for Verdict {
    fn default() -> Self {
        Self::new(Sheet::default().clues(), Err(Pending::Checking), None)
    }
}

impl Verdict {
    /// `with_entries` is the check of clues and entries with the rules taken as whole. It counts
    /// only if the puzzle is decided, or if it shows a repeat that no rule could excuse.
    pub fn new(clues: &Board, puzzle: Checked, with_entries: Option<Checked>) -> Self {
        let is_decided = !clues.is_partly_read()
            || (puzzle.as_ref()).is_ok_and(|check| check.status != Status::Undecided);
        let repeats_in_a_line = |checked: &Checked| {
            let mut conflicts = checked.iter().flat_map(|check| &check.conflicts);
            conflicts.any(|conflict| conflict.unit.kind() != UnitKind::Box)
        };
        let together = with_entries.filter(|checked| is_decided || repeats_in_a_line(checked));
        Self {
            together: together.unwrap_or_else(|| puzzle.clone()),
            puzzle,
        }
    }

    pub fn status(&self) -> Option<Status> {
        Some(self.together.as_ref().ok()?.status)
    }

    pub fn puzzle_status(&self) -> Option<Status> {
        Some(self.puzzle.as_ref().ok()?.status)
    }

    /// `None` without entries, and while they are being checked.
    pub fn answer(&self, sheet: &Sheet) -> Option<Answer> {
        let together = self.status().filter(|_| sheet.entries().clue_count() > 0)?;
        Some(match self.puzzle_status() {
            Some(Status::Undecided) => Answer::Undecided,
            _ => Answer::from_status(sheet, together),
        })
    }

    /// An answer's result and then its puzzle's; else whether a digit repeats and then how many
    /// solutions there are. In the middle of a game nothing betrays a wrong entry.
    pub fn facts(&self, sheet: &Sheet, is_mid_game: bool) -> [Fact; 2] {
        let mut facts = self.facts_as_read(sheet, is_mid_game);
        doubts::hedge(&mut facts, self, sheet, is_mid_game);
        facts
    }

    fn facts_as_read(&self, sheet: &Sheet, is_mid_game: bool) -> [Fact; 2] {
        let board = sheet.board();
        if sheet.entries().clue_count() > 0 && !is_mid_game {
            let mut puzzle = solvability(sheet.clues(), &self.puzzle);
            puzzle.scope.get_or_insert_with(|| text().puzzle_alone());
            puzzle.is_minor = true;
            let answer = self.answer(sheet).map(|answer| self.result(sheet, answer));
            let answer = answer.unwrap_or_else(|| solvability(&board, &self.together));
            return [answer, puzzle];
        }
        let repeats = !rules::conflicts(&board).is_empty();
        let breaks_a_rule = !repeats
            && (self.together.as_ref()).is_ok_and(|check| check.by_rules_read() == Status::Invalid);
        let mut validity = match (repeats, breaks_a_rule) {
            (true, _) => Fact::new(Tone::Bad, words::status(Status::Invalid)),
            (_, true) => Fact::new(Tone::Bad, words::text().rule_broken()),
            _ => Fact::new(Tone::Good, words::text().no_repeats()),
        };
        if repeats || breaks_a_rule {
            validity.qualify(&self.together);
        }
        let is_plain = board.is_bare() && board.is_plain();
        validity.leetcode_36 = (is_plain && board.geometry().is_classic()).then_some(!repeats);
        let is_shown = self.together != Err(Pending::RulesFailed);
        let mut solutions = if is_mid_game && !repeats && is_shown {
            let open = board.shape().cell_count() - board.clue_count();
            Fact::new(Tone::UnderWay, text().cells_left(&open))
        } else {
            solvability(&board, &self.together)
        };
        let decided = self
            .status()
            .filter(|&status| is_plain && !is_mid_game && status != Status::Undecided);
        solutions.is_solvable =
            decided.map(|status| matches!(status, Status::Unique | Status::Multiple));
        (validity.is_minor, solutions.is_minor) = (!breaks_a_rule, breaks_a_rule);
        [validity, solutions]
    }

    fn result(&self, sheet: &Sheet, answer: Answer) -> Fact {
        let (tone, headline) = match (answer, self.puzzle_status()) {
            (Answer::Right, _) => (Tone::Good, text().complete()),
            (Answer::Incomplete, _) => (Tone::UnderWay, text().answer_incomplete()),
            (Answer::Undecided, _) => (Tone::Open, text().answer_undecided()),
            _ if sheet.overwritten().next().is_some() => (Tone::Bad, text().answer_changes_clue()),
            (_, Some(Status::Invalid | Status::Unsolvable)) => {
                (Tone::Bad, text().answer_hopeless())
            }
            _ if sheet.board().is_complete() => (Tone::Bad, text().answer_wrong()),
            (Answer::Wrong, _) => (Tone::Bad, self.wrong_entries(sheet)),
        };
        Fact::new(tone, headline)
    }

    /// They can be counted only against a puzzle's one solution.
    fn wrong_entries(&self, sheet: &Sheet) -> String {
        let solution = (self.puzzle.clone().ok()).and_then(Check::into_only_solution);
        let count = solution.map(|solution| {
            let entries = sheet.entries().clues();
            entries
                .filter(|&(cell, digit)| solution[cell] != Some(digit))
                .count()
        });
        match count {
            Some(1) => text().one_entry_wrong(),
            Some(count @ 2..) => text().entries_wrong(&count),
            _ => text().some_entry_wrong(),
        }
    }
}

fn solvability(board: &Board, checked: &Checked) -> Fact {
    let (tone, headline) = match checked {
        Err(Pending::Checking) => (Tone::Waiting, text().checking()),
        Err(Pending::Cancelled) => (Tone::Idle, text().cancelled()),
        Err(Pending::SolverFailed) => (Tone::Bad, text().solver_failed()),
        Err(Pending::RulesFailed) => (Tone::Bad, text().rules_failed()),
        Ok(check) => match (check.by_rules_read(), check.conflicts.len()) {
            (_, 1) => (Tone::Bad, text().one_conflict()),
            (_, count @ 2..) => (Tone::Bad, text().conflicts(&count)),
            (Status::Invalid | Status::Unsolvable, _) => (Tone::Bad, words::text().unsolvable()),
            (Status::Unique, _) if board.is_complete() => (Tone::Good, text().complete()),
            (Status::Unique, _) => (Tone::Good, words::text().unique()),
            (status, _) => (Tone::Open, words::status(status)),
        },
    };
    let mut fact = Fact::new(tone, headline);
    fact.qualify(checked);
    // A full grid is the one solution of any rules that it keeps, and those unread may be broken.
    if fact.tone == Tone::Good && board.is_partly_read() && board.is_complete() {
        (fact.tone, fact.scope) = (Tone::Open, Some(words::text().by_rules_read()));
    }
    fact
}
