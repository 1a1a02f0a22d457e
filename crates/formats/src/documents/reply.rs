//! The grid in a reply, which may be prose in Markdown, LaTeX or tags.

use std::collections::BTreeMap;

use gridproof_core::{
    answer::{Likeness, likeness},
    board::{Board, Boxes},
};
use serde_json::value::RawValue;

use super::columns::Role;
use crate::{
    cells,
    record::{Expected, Note, Options, Problem, ReadError, Reading, Record, span_of},
    scanner::read_plain,
    token::without_punctuation,
};

const FENCE: &str = "\n```\n";

impl Record {
    /// Takes the text as the answer to this puzzle, or notes why it cannot be read.
    pub fn read_answer(&mut self, text: &str) {
        match read_value(text, &self.board) {
            Ok(Expected::Valid(is_valid)) => self.output = Some(is_valid),
            Ok(Expected::Grid(answer)) => self.set_answer(&answer),
            Err(problem) => {
                (self.answer, self.work) = (None, None);
                self.notes.push(Note::AnswerUnreadable(problem));
            }
        }
    }
}

/// `true`, `false` or a grid for this puzzle.
pub fn read_value(text: &str, puzzle: &Board) -> Result<Expected, Problem> {
    match text {
        "true" | "True" | "TRUE" => Ok(Expected::Valid(true)),
        "false" | "False" | "FALSE" => Ok(Expected::Valid(false)),
        _ => last_grid(text, puzzle).map(|grid| Expected::Grid(Box::new(grid))),
    }
}

/// The last attempt at a whole grid, wherever it stands in prose. If that one is broken, no
/// earlier one is taken in its place. Excerpts, such as a row or a box, do not count.
pub fn last_grid(text: &str, puzzle: &Board) -> Result<Board, Problem> {
    let (shape, size) = (puzzle.shape(), puzzle.digits().len());
    let rows_alone = Boxes {
        rows: 1,
        columns: shape.columns() as u8,
    };
    let options = Options {
        boxes: puzzle.geometry().boxes().or(Some(rows_alone)),
        keeps_order: true,
        ..Options::default()
    };
    if let Some(grid) = cells::bare(text, &options).filter(|grid| grid.shape() == shape) {
        return Ok(grid);
    }
    let other_size = |rows, columns| {
        (rows * columns * 2 > size).then_some(Err(Problem::OtherSize { rows, columns }))
    };
    let attempt = |reading: Reading| match reading.map_err(|error| error.problem) {
        Ok(record) if record.board.shape() != shape => {
            other_size(record.board.shape().rows(), record.board.shape().columns())
        }
        Ok(Record {
            expected: Some(Expected::Grid(grid)),
            ..
        }) => Some(Ok(*grid)),
        Ok(record) => Some(match record.answer_problem() {
            Some(problem) => Err(problem.clone()),
            None => Ok(record.answer.unwrap_or(record.board)),
        }),
        Err(Problem::Size { rows, columns, .. }) => other_size(rows, columns),
        Err(Problem::CellCount(count)) if count * 2 <= size => None,
        Err(Problem::Ragged { expected, .. }) if expected != shape.columns() => None,
        Err(Problem::NoBoard | Problem::Stray | Problem::OpaqueLink | Problem::NotAPuzzle(_)) => {
            None
        }
        Err(problem) => Some(Err(problem)),
    };
    let text = answer_field(text).unwrap_or_else(|| text.to_owned());
    let text = without_emphasis(&without_tags(&without_latex(&text)), shape.columns(), size);
    let text = without_checks(&text);
    let is_excerpt = |error: &ReadError| (2..=shape.rows() / 2).contains(&error.span.len());
    let readings = read_plain(&text, &options).into_iter().rev();
    let mut attempts = readings.filter_map(|mut reading| {
        let end = span_of(&mut reading).end;
        let is_attempt = !reading.as_ref().is_err_and(is_excerpt);
        Some((is_attempt.then(|| attempt(reading))??, end))
    });
    let (mut grid, mut end) = attempts.next().ok_or(Problem::NoGrid)?;
    // The puzzle may be quoted after the answer to it.
    if grid.as_ref().is_ok_and(|it| it.digits() == puzzle.digits())
        && let Some((Ok(earlier), its_end)) = attempts.next()
        && likeness(puzzle, &earlier) != Likeness::Unrelated
    {
        (grid, end) = (Ok(earlier), its_end);
    }
    let grid = grid?;
    match ends_in_other_rows(text.lines().skip(end - 1), &grid) {
        true => Err(Problem::CutOff),
        false => Ok(grid),
    }
}

/// A reply in JSON says which of its grids is the answer.
fn answer_field(text: &str) -> Option<String> {
    let object = text.get(text.find('{')?..=text.rfind('}')?)?;
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(object).ok()?;
    let named = |role| fields.iter().find(|(name, _)| Role::of(name) == role);
    let (_, value) = named(Role::Answer).or_else(|| named(Role::Key))?;
    Some(serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned()))
}

/// Whether the lines end in whole rows that the grid does not have: a new attempt, and no excerpt.
fn ends_in_other_rows<'a>(lines: impl Iterator<Item = &'a str>, grid: &Board) -> bool {
    let notation = grid.to_string();
    let digits = |line: &str| {
        let cells = line.rsplit(':').next().unwrap_or(line);
        let is_prose = cells.contains(char::is_alphabetic);
        (!is_prose).then(|| String::from_iter(cells.matches(|it| matches!(it, '1'..='9'))))
    };
    let lines = Vec::from_iter(lines.map(digits));
    let ending = lines.iter().rev().map_while(Option::as_ref);
    let rows = Vec::from_iter(ending.filter(|row| row.len() == grid.shape().columns()));
    rows.len() > 1 && rows.iter().any(|row| !notation.contains(row.as_str()))
}

/// A reply may go through its grid again: columns and boxes are no rows, and remarks no cells.
fn without_checks(text: &str) -> String {
    fn cells_of(line: &str) -> &str {
        let Some((label, cells)) = line.split_once(':') else {
            return line;
        };
        let name = label.trim_matches(|it: char| !it.is_alphabetic());
        let is_remark = |it: char| it.is_lowercase() || "(✓✔✅→—".contains(it);
        match &*name.to_ascii_lowercase() {
            "col" | "column" | "box" | "block" => name,
            "row" => match cells.find(is_remark) {
                Some(at @ 9..) => line[..=label.len() + at].trim_end_matches([' ', '-', '>', ',']),
                _ => line,
            },
            _ => line,
        }
    }
    Vec::from_iter(text.lines().map(cells_of)).join("\n")
}

/// Tags and fences may stand on the lines of the grid that they wrap.
fn without_tags(text: &str) -> String {
    let is_tag = |name: &str| {
        name.bytes()
            .all(|byte| byte.is_ascii_lowercase() || b"/_".contains(&byte))
    };
    let untagged = text.split('<').map(|piece| {
        piece
            .split_once('>')
            .filter(|(name, _)| is_tag(name))
            .map_or(piece, |(_, rest)| rest)
    });
    Vec::from_iter(untagged).join("\n```").replace("```", FENCE)
}

/// Each array or matrix becomes a table with a row on each line, and no commands.
fn without_latex(text: &str) -> String {
    let is_content = |word: &&str| {
        !word.is_empty() && !word.contains(|it: char| it == '\\' || it.is_ascii_lowercase())
    };
    let cell = |field: &str| {
        let words = field.split(|it: char| it.is_whitespace() || "{}".contains(it));
        Vec::from_iter(words.filter(is_content)).join(" ")
    };
    let row = |row: &str| Vec::from_iter(row.split('&').map(cell)).join(" & ");
    let mut parts = text.split("\\begin{");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (body, after) = part.split_once("\\end{").unwrap_or((part, ""));
        let rows = match body.split_once('}') {
            Some((name, rows)) if name.starts_with("sudoku") => rows.to_owned(),
            _ => Vec::from_iter(body.split("\\\\").map(row)).join("\n"),
        };
        plain.extend([FENCE, &rows, FENCE, after]);
    }
    plain
}

/// Stars and dots can be empty cells, so they go only from a word that is else a cell, a row or
/// the whole grid.
fn without_emphasis(text: &str, columns: usize, size: usize) -> String {
    // A field that is one word is no sentence, and a cell too many in it is a fault.
    let is_prose = text.contains([' ', '\n', '*']);
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    for piece in text.split_inclusive([' ', '\n', ',', '|']) {
        let word = piece.trim_end_matches([' ', '\r', '\n', ',', '|']);
        rest = &rest[piece.len()..];
        let is_last = || {
            let next = rest.trim_ascii_start().chars().next();
            is_prose && next.is_none_or(|it| it.is_alphabetic() || it == '`')
        };
        let bare = [size, columns, 1].into_iter().find_map(|cells| {
            let is_bold = word.starts_with("**") && word.len() == cells + 4;
            without_punctuation(word, cells).filter(|_| is_bold || cells > 1 && is_last())
        });
        plain.extend([bare.unwrap_or(word), &piece[word.len()..]]);
    }
    plain
}
