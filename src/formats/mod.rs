//! Text to boards and back.

use crate::board::{Board, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub board: Board,
    pub answer: Option<Board>,
    pub marks: Option<Vec<DigitSet>>,
    pub title: Option<String>,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Notation,
}

impl Output {
    pub const ALL: [Self; 1] = [Self::Notation];
}

/// Every record of the text, in order. Text with no board gives one error.
pub fn read_text(text: &str) -> Vec<Result<Record, ReadError>> {
    let read = |(row, line): (&str, usize)| {
        let board = row.parse().map_err(|_| ReadError { line })?;
        Ok(Record {
            board,
            answer: None,
            marks: None,
            title: None,
            line,
        })
    };
    text.trim().split('\n').zip(1..).map(read).collect()
}

pub fn write(board: &Board, output: Output) -> Result<String, WriteError> {
    match output {
        Output::Notation => Ok(board.to_string()),
    }
}
