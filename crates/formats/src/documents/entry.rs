//! One row or object, and what each of its fields holds: an answer, a rule or neither.

use std::sync::Arc;

use gridproof_core::{
    answer::{Likeness, likeness},
    board::{Board, Digit},
};

use super::{
    columns::{Column, Layout, ReplyName, Role},
    reply::last_grid,
};
use crate::{
    maps::is_map,
    record::{Options, Problem, Reading},
    rule_signs::{RuleName, holds_a_rule, is_among, only_describes},
    text::name_words,
    variant,
};

/// Words of one who gives no grid.
const EXCUSE_WORDS: &str = "i sorry cannot unable unsolvable impossible solution idea timed";

pub struct Value {
    pub text: String,
    /// The text is JSON's number, list or object, or is empty for its null.
    pub is_json: bool,
}

impl Value {
    pub fn to_json(&self) -> String {
        match self.is_json {
            true if self.text.is_empty() => "null".into(),
            true => self.text.replace('\n', ""),
            false => serde_json::Value::from(&*self.text).to_string(),
        }
    }

    pub fn is_number(&self) -> bool {
        self.text.len() < 16 && self.text.parse::<f64>().is_ok()
    }
}

/// A row or an object, whose puzzle has been read.
pub struct Entry {
    pub layout: Arc<Layout>,
    /// One for each column.
    pub values: Vec<Value>,
    pub puzzle: Option<usize>,
    pub reading: Reading,
    /// As it came, if that is to be kept.
    pub text: String,
}

impl Entry {
    pub fn others(&self) -> impl Iterator<Item = (&Column, &Value)> {
        let all = self.layout.columns.iter().zip(&self.values).enumerate();
        all.filter_map(|(index, field)| (Some(index) != self.puzzle).then_some(field))
    }

    pub fn key(&self) -> Option<usize> {
        let is_key = |index: &usize| self.layout.columns[*index].role == Role::Key;
        (0..self.values.len())
            .filter(|&index| Some(index) != self.puzzle && !self.values[index].is_number())
            .find(is_key)
    }

    /// Whether any other field could be a rule for this board, or holds boards of its own.
    pub fn has_more_than(&self, puzzle: &Board) -> bool {
        self.others()
            .any(|(column, value)| match content(column, value, puzzle) {
                Content::Answer => value.is_json && value.text.contains('{'),
                content => content == Content::Rule,
            })
    }

    /// The `id`, or else the first field that is neither a board nor a rule.
    pub fn id(&self, taken: &[String]) -> Option<usize> {
        let columns = &self.layout.columns;
        let is_label = |index: &usize| {
            let (column, value) = (&columns[*index], &self.values[*index]);
            let is_board = || {
                let digits = value.text.bytes().filter(|it| matches!(it, b'.'..=b'9'));
                digits.count() > 70 || value.text.contains(['[', '{', '\n'])
            };
            Some(*index) != self.puzzle
                && !matches!(column.role, Role::Answer | Role::Key)
                && !taken.contains(&column.name)
                && !is_board()
        };
        let is_ours = columns.iter().any(|column| column.role == Role::Finding);
        (self.layout.named("id")).or_else(|| (0..columns.len()).find(is_label).filter(|_| !is_ours))
    }
}

#[derive(PartialEq, Eq)]
pub enum Content {
    Answer,
    /// No grid, but what may be left of an attempt at one.
    FailedAnswer,
    Rule,
    Neither,
}

pub fn content(column: &Column, value: &Value, puzzle: &Board) -> Content {
    let text = &value.text;
    if matches!(column.role, Role::Answer | Role::Key | Role::Finding) {
        return Content::Neither;
    }
    let is_box_size = column.rule_name == RuleName::BoxSize && !text.is_empty();
    if is_box_size || column.rule_name.gives_a_rule(text) {
        if !only_describes(&column.name, text, puzzle) {
            return Content::Rule;
        } else if is_box_size {
            return Content::Neither;
        }
    }
    let side = puzzle.shape().columns();
    if text.len() >= puzzle.digits().len() {
        let variant =
            variant::find(text).and_then(|text| variant::read(text, &Options::default()).ok());
        let has_rules = |it: &Board| !it.rules().is_empty() || !it.unread().is_empty();
        if variant.is_some_and(|it| has_rules(&it.board) && it.board != *puzzle) {
            return Content::Rule;
        }
        match last_grid(text, puzzle) {
            Ok(grid) if grid.digits() == puzzle.digits() => return Content::Neither,
            Ok(grid) if is_an_answer(&grid, puzzle) => return Content::Answer,
            _ => {}
        }
    }
    if starts_an_answer(text, puzzle) {
        Content::FailedAnswer
    } else if holds_a_rule(text, side) {
        Content::Rule
    } else if !value.is_number() && may_be_a_reply(column, text, puzzle) {
        Content::FailedAnswer
    } else {
        Content::Neither
    }
}

/// Whether the text's digits, in reading order, keep the puzzle's first clues and fill its blanks.
fn starts_an_answer(text: &str, puzzle: &Board) -> bool {
    let digits = text.chars().filter_map(Digit::from_decimal);
    let kept = digits
        .zip(puzzle.digits())
        .map(|(digit, clue)| Some((*clue)? == digit));
    let start = kept.take_while(|&is_kept| is_kept != Some(false));
    start.flatten().count() > 4 && !text.contains("..") && !text.contains('0')
}

/// By its column's name, by its own words, or by a grid in it that is broken.
fn may_be_a_reply(column: &Column, text: &str, puzzle: &Board) -> bool {
    let is_broken = |problem| !matches!(problem, Problem::NoGrid | Problem::Refused(_));
    let is_excuse = || {
        let words = name_words(text);
        words.len() > 1 && words.iter().any(|word| is_among(word, EXCUSE_WORDS))
    };
    let has_figures =
        || text.matches(|it: char| it.is_ascii_digit()).count() * 2 > puzzle.digits().len();
    match column.reply_name {
        ReplyName::Likely => true,
        ReplyName::Unlikely => false,
        ReplyName::Neither => {
            text.contains(' ') && is_excuse()
                || has_figures() && !is_hash(text) && last_grid(text, puzzle).is_err_and(is_broken)
        }
    }
}

fn is_hash(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit()) && text.contains(char::is_alphabetic)
}

/// However wrong, an answer keeps some of the clues or fills most cells.
pub fn is_an_answer(grid: &Board, puzzle: &Board) -> bool {
    let is_mostly_filled = grid.clue_count() * 4 > grid.digits().len() * 3;
    !is_map(grid) && (is_mostly_filled || likeness(puzzle, grid) != Likeness::Unrelated)
}
