//! The one rule by which the columns of a table, or the fields of an object, are chosen.

use serde::{Deserialize, Serialize};

use crate::{
    record::{Problem, Reading},
    rule_signs::{RuleName, is_among},
    text::{excerpt, name_words},
};

/// The likeliest first. Whatever stands under one of these is taken for a puzzle.
const PUZZLE_NAMES: &str =
    "puzzle puzzles quiz quizzes question board grid sudoku initialboard initialgrid";
/// These have other meanings too, so they count only where they hold a board.
const LOOSE_PUZZLE_NAMES: &str = "input prompt problem givens clues initial";
const ANSWER_WORDS: &str = "answer answers response reply output prediction completion attempt \
    submission solution responses replies outputs predictions completions pred";
const REPLY_WORDS: &str = "guess generation generated predicted submitted gpt llm claude gemini";
/// A column with one of these in its name says something about a puzzle or an answer, and is none.
const ABOUT_WORDS: &str = "id name title author source url time date at format type status count \
    length tokens note notes comment comments description instruction instructions rules hint hints \
    explanation question puzzle system is has";
/// Words for the right answer, as against somebody's attempt at it.
const KEY_WORDS: &str = "solution solutions solved expected correct reference gold ideal target key \
    ground truth";
/// What Gridproof writes beside a `board`. Some hold cells or boards, and none is a rule.
const OUR_FIELDS: &str = "status conflicts cells rows warnings fields candidates core core_rules \
    repair other forced add redundant redundant_rules typos digits doubtful settled wrong corners \
    canonical twin_of text steps seed";

/// What a caller wants of tables and objects.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields {
    /// The puzzles' column, by name or by number from 1. Without it, the rule finds one.
    pub puzzle: Option<String>,
    pub answer: Option<String>,
    /// Every row and object is a record, and it is an error to have no column of answers, or two.
    pub needs_answer: bool,
    /// Keep [`Origin::others`](crate::Origin::others).
    pub keeps_others: bool,
    /// Keep [`Origin::text`](crate::Origin::text) and the header.
    pub keeps_text: bool,
}

impl Fields {
    /// Whether the caller says that the text is a table or objects.
    pub(crate) fn expects_records(&self) -> bool {
        self.needs_answer || self.puzzle.is_some() || self.answer.is_some()
    }
}

/// The columns that exist, and those that were used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    /// Without a header these are `1`, `2` and so on. A repeated name has its number: `answer#3`.
    pub names: Vec<String>,
    pub puzzle: Option<String>,
    pub answer: Option<String>,
    pub id: Option<String>,
    /// The two or more columns that could be the answer, of which none was used.
    pub rivals: Vec<String>,
}

/// What a column's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// With its place among [`PUZZLE_NAMES`].
    Puzzle(usize),
    MaybePuzzle,
    Answer,
    /// The right answer, which is graded only if there is no other.
    Key,
    /// One of Gridproof's own results.
    Finding,
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        let words = name_words(name);
        let is_key = |word: &String| is_among(word, KEY_WORDS);
        let is_noun = |word: &String| is_among(word, "answer output board grid");
        let joined = words.concat();
        if let Some(rank) = PUZZLE_NAMES.split(' ').position(|it| it == joined) {
            Self::Puzzle(rank)
        } else if is_among(&joined, LOOSE_PUZZLE_NAMES) {
            Self::MaybePuzzle
        } else if words.iter().any(is_key) && words.iter().all(|it| is_key(it) || is_noun(it)) {
            Self::Key
        } else if words.last().is_some_and(|it| is_among(it, ANSWER_WORDS)) {
            Self::Answer
        } else {
            Self::Other
        }
    }
}

/// Whether a column without a role is named like one that holds replies, as `answer_text` is.
#[derive(Clone, Copy)]
pub enum ReplyName {
    Likely,
    Unlikely,
    Neither,
}

impl ReplyName {
    fn of(name: &str) -> Self {
        let words = name_words(name);
        let has_word = |list| words.iter().any(|word| is_among(word, list));
        if has_word(ABOUT_WORDS) || has_word(KEY_WORDS) || has_word(LOOSE_PUZZLE_NAMES) {
            Self::Unlikely
        } else if has_word(ANSWER_WORDS) || has_word(REPLY_WORDS) {
            Self::Likely
        } else {
            Self::Neither
        }
    }
}

pub struct Column {
    pub name: String,
    pub role: Role,
    pub rule_name: RuleName,
    pub reply_name: ReplyName,
}

/// The columns of one table, or the keys of one object.
pub struct Layout {
    pub columns: Vec<Column>,
    /// The line on which a table starts. Objects have none.
    pub table_line: Option<usize>,
    pub header: Option<String>,
}

impl Layout {
    pub fn new(names: &[String]) -> Self {
        let has = |name: &str| names.iter().any(|other| other == name);
        let is_ours = has("board")
            && "status canonical twin_of text seed line"
                .split(' ')
                .any(has);
        let column = |(name, number): (&String, usize)| Column {
            name: match names.iter().filter(|other| *other == name).count() {
                _ if name.is_empty() => number.to_string(),
                1 => name.clone(),
                _ => format!("{name}#{number}"),
            },
            role: match is_ours && is_among(name, OUR_FIELDS) {
                true => Role::Finding,
                false => Role::of(name),
            },
            rule_name: RuleName::of(name),
            reply_name: ReplyName::of(name),
        };
        Self {
            columns: names.iter().zip(1..).map(column).collect(),
            table_line: None,
            header: None,
        }
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        let mut names = self.columns.iter().map(|column| &column.name);
        (names.clone().position(|other| other == name))
            .or_else(|| names.position(|other| other.eq_ignore_ascii_case(name)))
    }

    /// The column that a caller means by this name or number.
    pub fn chosen(&self, name: &str) -> Result<usize, Problem> {
        let number = name.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        let is_repeat = |other: &&String| other.split('#').next() == Some(name);
        let names = self.columns.iter().map(|column| &column.name);
        let repeats = || Vec::from_iter(names.filter(is_repeat).cloned());
        (self.named(name))
            .or(number.filter(|&index| index < self.columns.len()))
            .ok_or_else(|| match repeats() {
                repeats if repeats.is_empty() => Problem::NoColumn(excerpt(name, 40)),
                repeats => Problem::WhichAnswer(repeats),
            })
    }

    /// The puzzle's column and what it holds: one that is named so, or else the first with a board
    /// that is not full. `read` gives the readings of a column, or none if it cannot be a puzzle's.
    pub fn find_puzzle(
        &self,
        mut read: impl FnMut(usize) -> Vec<Reading>,
    ) -> Option<(usize, Vec<Reading>)> {
        let mut order = Vec::from_iter(0..self.columns.len());
        order.retain(|&index| self.columns[index].role != Role::Finding);
        order.sort_by_key(|&index| match self.columns[index].role {
            Role::Puzzle(rank) => rank,
            Role::MaybePuzzle => usize::MAX - 1,
            _ => usize::MAX,
        });
        let mut best = (0, None);
        for index in order {
            let (role, readings) = (self.columns[index].role, read(index));
            let is_named = matches!(role, Role::Puzzle(_));
            let first = readings.iter().find(|it| it.is_ok()).or(readings.first());
            let merit = match first.map(|it| it.as_ref().map_err(|error| &error.problem)) {
                None => 0,
                Some(Err(Problem::NotAPuzzle(_))) => 3 * u8::from(is_named),
                Some(_) if is_named => return Some((index, readings)),
                // A rating such as 7.2/1.2/1.2 reads as a 3x3.
                Some(Ok(record)) if record.board.digits().len() < 16 => 2,
                Some(Ok(record)) if !record.board.is_complete() => 5,
                Some(Ok(_)) if matches!(role, Role::Answer | Role::Key) => 2,
                Some(Ok(_)) => 4,
                Some(Err(Problem::Foreign(_))) => 2,
                Some(Err(Problem::Refused(_) | Problem::SudokuPadId(_))) => 1,
                Some(Err(_)) => 0,
            };
            if merit > best.0 {
                best = (merit, Some((index, readings)));
            }
        }
        best.1
    }
}
