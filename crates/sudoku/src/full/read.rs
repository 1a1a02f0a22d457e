use std::borrow::Cow;

use gridproof_core::board::{Boxes, Geometry};
use gridproof_formats::{ByteReader, Fields, Format, Problem, ReadError, Reading, Record, words};

use super::about::{label, warnings};
use crate::{About, Board, Error, Options, Puzzle};

/// Reads the one puzzle of a text in any format: arrays in code, lines, drawn grids, CSV, JSON,
/// f-puzzles and links.
///
/// ```
/// use gridproof_sudoku::{Options, read};
///
/// let puzzle = read("[[1, 2, 3], [4, 5, 6], [7, 8, 0]]", &Options::new())?;
/// assert_eq!(puzzle.board().to_string(), "123/456/78.");
/// # Ok::<(), gridproof_sudoku::Error>(())
/// ```
///
/// # Errors
/// If any part of the text cannot be read, or it holds no puzzle or several.
#[inline]
pub fn read(text: &str, options: &Options) -> Result<Puzzle, Error> {
    let classic = Puzzle::from_classic(text).filter(|_| options.boxes.is_none());
    classic.map_or_else(|| read_one(text, options), Ok)
}

fn read_one(text: &str, options: &Options) -> Result<Puzzle, Error> {
    let mut puzzles = (read_many(text, options).into_iter()).collect::<Result<Vec<_>, _>>()?;
    match puzzles.get(1) {
        Some(second) => Err(unreadable(&Problem::SeveralBoards.at(second.line()))),
        None => (puzzles.pop()).ok_or_else(|| unreadable(&Problem::NoBoard.at(1))),
    }
}

/// Reads every puzzle of a text, with an error in the place of each that cannot be read. Text with
/// no puzzle gives one error.
///
/// ```
/// use gridproof_sudoku::{Options, read_many};
///
/// let puzzles = read_many("123/456/78.\n123/456/7.\n", &Options::new());
/// assert!(puzzles[0].is_ok());
/// assert_eq!(puzzles[1].as_ref().unwrap_err().line(), Some(2));
/// ```
#[must_use]
pub fn read_many(text: &str, options: &Options) -> Vec<Result<Puzzle, Error>> {
    let boxes = options.boxes.map(|[rows, columns]| Boxes { rows, columns });
    if boxes.is_some_and(|boxes| !Geometry::SQUARE_SIDES.contains(&boxes.area())) {
        return vec![Err(Error::input("A box has 4 to 25 cells."))];
    }
    let format_options = gridproof_formats::Options {
        boxes,
        time_limit: options.time_limit,
        ..Default::default()
    };
    let fields = Fields {
        keeps_others: true,
        ..Fields::default()
    };
    let mut reader = ByteReader::new(format_options, fields);
    // No bytes at all end the text.
    let pieces = text.as_bytes().chunks(1 << 16).chain([&[][..]]);
    let puzzle = |reading: Reading| {
        let mut record = reading.map_err(|error| unreadable(&error))?;
        if options.as_read {
            take_as_whole(&mut record);
        }
        Ok(Puzzle {
            board: Board(record.board.clone()),
            record: Some(Box::new(record)),
        })
    };
    (pieces.flat_map(|bytes| reader.feed(bytes)).map(puzzle)).collect()
}

/// For the option `as_read`.
pub fn take_as_whole(record: &mut Record) {
    record.board = record.board.taken_as_whole();
    if let Some(work) = &mut record.work {
        work.take_as_whole();
    }
}

fn unreadable(error: &ReadError) -> Error {
    Error {
        line: Some(error.line),
        ..Error::input(words::problem(error))
    }
}

impl Puzzle {
    /// Where it starts in its text, counted from 1.
    pub fn line(&self) -> usize {
        self.record.as_ref().map_or(1, |record| record.line)
    }

    /// Its title, id or remark in the text.
    pub fn title(&self) -> Option<&str> {
        self.record.as_ref()?.title.as_deref()
    }

    /// The `id` of its table row or object, as JSON text.
    pub fn id(&self) -> Option<&str> {
        self.record.as_ref()?.id.as_deref()
    }

    /// The answer that came with it, which may be partial.
    pub fn answer(&self) -> Option<Board> {
        self.record.as_ref()?.answer.clone().map(Board)
    }

    /// The parts of it that were not read, such as `drawings` or `field: cages`.
    pub fn unread(&self) -> Vec<String> {
        crate::solve::unread(&self.board.0)
    }

    /// Sentences on what was guessed in reading it, or was not read.
    pub fn warnings(&self) -> Vec<String> {
        self.record.as_deref().map_or(Vec::new(), warnings)
    }

    /// Its title, id, other fields and warnings.
    pub fn about(&self) -> About {
        About {
            assumed: gridproof_variants::drawings::assumed(&self.board.0),
            warnings: self.warnings(),
            ..self.record.as_deref().map(label).unwrap_or_default()
        }
    }

    pub(crate) fn to_record(&self, options: &Options) -> Cow<'_, Record> {
        let bare = || Cow::Owned(Record::new(self.board.0.clone(), Format::Notation, 1));
        let mut record = self.record.as_deref().map_or_else(bare, Cow::Borrowed);
        if options.as_read && record.board.is_partly_read() {
            take_as_whole(record.to_mut());
        }
        record
    }
}
