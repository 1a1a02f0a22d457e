//! What the page asks of the whole reader, which is no part of its first load.

use gridproof_service::{Service, ServiceId};
use gridproof_words::Translated;
use serde::{Deserialize, Serialize};

use crate::{
    described::DescribedSheet,
    record::{Problem, Reading, extends},
    words,
};

/// A text that starts with this many errors is taken to hold no board.
const MOST_ERRORS: usize = 2048;

pub struct PreviewService;

impl Service for PreviewService {
    const ID: ServiceId = ServiceId::Preview;
    /// The text goes beside the request, as a `Blob`.
    type Request = Request;
    /// `None` if the browser could not read it: it is a folder, or has gone.
    type Reply = Option<Preview>;
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The text is the board of one of Gridproof's links, where a 6x6 has 3x3 boxes.
    pub is_from_link: bool,
}

/// Enough of a text to tell one board from a batch, and both from text with none.
#[derive(Clone, Serialize, Deserialize)]
pub struct Preview {
    pub first: Result<DescribedSheet, Unreadable>,
    pub has_more: bool,
    pub has_a_board: bool,
    /// If the text is just two grids, and the second completes the first: the two as one sheet.
    pub puzzle_and_answer: Option<DescribedSheet>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Unreadable {
    pub message: Translated,
    /// Whether a small change to the text could make it a board.
    pub is_mendable: bool,
    /// What SudokuPad can be asked for, if the text is a link that holds only this id. It is safe
    /// in the path of an address.
    pub id: Option<String>,
}

impl Preview {
    /// Whether the rest of a text that starts with these would change nothing.
    pub fn is_settled_by(readings: &[Reading]) -> bool {
        readings.len() > MOST_ERRORS || readings.len() > 2 && readings.iter().any(Result::is_ok)
    }

    pub fn of(readings: Vec<Reading>) -> Option<Self> {
        let (has_more, has_a_board) = (readings.len() > 1, readings.iter().any(Result::is_ok));
        let puzzle_and_answer = match &readings[..] {
            [Ok(puzzle), Ok(grid)]
                if puzzle.answer.is_none() && extends(&grid.board, &puzzle.board) =>
            {
                let mut record = puzzle.clone();
                record.set_answer(&grid.board);
                Some(DescribedSheet::of(record))
            }
            _ => None,
        };
        let first = readings.into_iter().next()?;
        let first = first.map(DescribedSheet::of).map_err(|error| Unreadable {
            message: Translated::new(&|| words::problem(&error)),
            is_mendable: !matches!(
                error.problem,
                Problem::NoBoard
                    | Problem::OpaqueLink
                    | Problem::Refused(_)
                    | Problem::Foreign(_)
                    | Problem::Samurai
                    | Problem::SudokuPadId(_)
            ),
            id: match error.problem {
                Problem::SudokuPadId(id) => Some(id),
                _ => None,
            },
        });
        Some(Self {
            first,
            has_more,
            has_a_board,
            puzzle_and_answer,
        })
    }
}

impl From<DescribedSheet> for Preview {
    fn from(only: DescribedSheet) -> Self {
        Self {
            first: Ok(only),
            has_more: false,
            has_a_board: true,
            puzzle_and_answer: None,
        }
    }
}
