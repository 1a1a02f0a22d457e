//! What reading gives: a board with all that came with it, or the place and cause of a failure.

use std::{ops::Range, time::Duration};

use gridproof_core::board::{Board, Boxes, Cell, DigitSet, Layer, Sheet, Unread};
use gridproof_words::Translated;
use serde::{Deserialize, Serialize};

pub type Reading = Result<Record, ReadError>;

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// The boxes of every board whose format does not name its own.
    pub boxes: Option<Boxes>,
    /// A 6x6 has 3x3 boxes even if its digits stop at 6, as it has in Gridproof's links.
    pub six_in_threes: bool,
    /// A full grid is never the solution of a grid after it, which in a reply is a later attempt.
    pub keeps_order: bool,
    /// For building one variant's rules. It needs a clock, which bare WebAssembly lacks.
    pub time_limit: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub board: Board,
    /// The grid that is to be judged against the puzzle. It may be partial.
    pub answer: Option<Board>,
    /// What a solution of LeetCode 36 returned.
    pub output: Option<bool>,
    pub expected: Option<Expected>,
    /// The pencil marks and entries of a saved game.
    pub work: Option<Box<Sheet>>,
    pub title: Option<String>,
    /// What names a table's row or an object, as JSON: its `id`, or its first field that is no board.
    pub id: Option<String>,
    pub origin: Option<Box<Origin>>,
    pub notes: Vec<Note>,
    /// Where the board starts, counted from 1.
    pub line: usize,
    /// Every line that went into the record.
    pub span: Range<usize>,
    pub format: Format,
    /// It was written as `isSolvable` takes it: as `Integer[][]`, or in braces with `null`.
    pub is_integer_array: bool,
}

/// What is kept of a record's text, where [`Fields`](crate::Fields) asks for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Each field but the puzzle and the graded answer: its name, and its value as JSON.
    pub others: Vec<(String, String)>,
    /// The record as it came. It is empty if the record shares a line with another.
    pub text: String,
    pub header: Option<String>,
}

/// What the source says the answer should be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expected {
    Valid(bool),
    Grid(Box<Board>),
}

/// What came with a board of LeetCode 36: one of these, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub output: Option<bool>,
    pub expected: Option<bool>,
}

impl Record {
    #[inline]
    pub fn new(board: Board, format: Format, line: usize) -> Self {
        Self {
            board,
            answer: None,
            output: None,
            expected: None,
            work: None,
            title: None,
            id: None,
            origin: None,
            notes: Vec::new(),
            line,
            span: line..line + 1,
            format,
            is_integer_array: false,
        }
    }

    /// A saved game. Its entries, if it has any, are its answer.
    pub fn from_sheet(sheet: Sheet, format: Format, line: usize) -> Self {
        let mut record = Self::new(sheet.clues().clone(), format, line);
        record.answer = (sheet.entries().clue_count() > 0).then(|| sheet.board());
        record.work = (sheet != record.sheet()).then(|| Box::new(sheet));
        record
    }

    /// The board as the page opens it: an answer becomes its entries.
    pub fn sheet(&self) -> Sheet {
        (self.work.as_deref().cloned()).unwrap_or_else(|| self.attempt())
    }

    /// The clues, with any answer as their entries.
    pub fn attempt(&self) -> Sheet {
        (self.answer.as_ref())
            .and_then(|answer| Sheet::answered(self.board.clone(), answer))
            .unwrap_or_else(|| Sheet::new(self.board.clone()))
    }

    /// Where hints start. A solution that came along would leave nothing to hint at.
    pub fn progress(&self) -> Sheet {
        match self.work.is_none() && self.answer.as_ref().is_some_and(Board::is_complete) {
            true => Sheet::new(self.board.clone()),
            false => self.sheet(),
        }
    }

    pub fn claim(&self) -> Option<Claim> {
        let expected = match self.expected {
            Some(Expected::Valid(expected)) => Some(expected),
            _ => None,
        };
        let output = self.output;
        output.or(expected).map(|_| Claim { output, expected })
    }

    /// Why the answer that came with the puzzle could not be read.
    pub fn answer_problem(&self) -> Option<&Problem> {
        self.notes.iter().find_map(|note| match note {
            Note::AnswerUnreadable(problem) => Some(problem),
            _ => None,
        })
    }

    /// A solution that came without an attempt is itself what is judged.
    pub(crate) fn finished(mut self) -> Self {
        let is_alone = self.answer.is_none() && self.answer_problem().is_none();
        let is_grid = |expected: &mut Expected| matches!(expected, Expected::Grid(_));
        if let Some(Expected::Grid(grid)) = self.expected.take_if(|it| is_alone && is_grid(it)) {
            self.set_answer(&grid);
        }
        self
    }

    pub(crate) fn add_unread(&mut self, part: Unread) {
        self.board = self.board.clone().with_unread(part);
        let on_board = |digits: &Board| self.board.refilled(|cell| digits[cell]);
        self.answer = self.answer.as_ref().map(on_board);
        self.work = (self.work.as_ref()).map(|work| work.under(&self.board).into());
    }

    pub(crate) fn set_answer(&mut self, answer: &Board) {
        let digits = self.board.geometry().digits();
        if let Some((cell, digit)) = answer.clues().find(|&(_, digit)| !digits.contains(digit)) {
            let (text, highest) = (digit.to_string(), digits.len());
            let problem = Problem::BadCell {
                cell,
                text,
                highest,
            };
            return self.notes.push(Note::AnswerUnreadable(problem));
        }
        self.answer = Some(self.board.refilled(|cell| answer[cell]));
        if let Some(sheet) = &mut self.work {
            for cell in answer.shape().cells() {
                sheet.set_entry(cell, answer[cell]);
            }
            sheet.set_locked(true);
        }
    }

    /// Marks are candidates if every open cell has some, and else only jottings.
    pub(crate) fn set_marks(&mut self, marks: impl Fn(Cell) -> DigitSet) {
        let mut sheet = self.sheet();
        let cells = sheet.shape().cells();
        let is_full = cells
            .clone()
            .all(|cell| sheet.digit(cell).is_some() || !marks(cell).is_empty());
        let layer = if is_full {
            Layer::Candidates
        } else {
            Layer::Notes
        };
        cells.for_each(|cell| sheet.set_layer(layer, cell, marks(cell)));
        self.work = Some(Box::new(sheet));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    LeetCode,
    /// Nested or flat lists, with the language if the declaration shows it.
    Array(Option<String>),
    Line,
    Notation,
    Grid,
    PencilMarks,
    /// Cells between tabs, as a spreadsheet copies them.
    Spreadsheet,
    Csv,
    /// Cells between bars: Markdown, or a grid with every cell boxed.
    Table,
    Link,
    /// Another program's own format.
    Named(String),
}

/// How a board with more than nine digits writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alphabet {
    /// 1 to 9, then A for 10.
    DigitsThenLetters,
    Numbers,
    /// 0 for 1, on to F for 16.
    FromZero,
    /// A for 1.
    Letters,
}

/// What was guessed or left out on the way to a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    Alphabet(Alphabet),
    /// An unusual token that was taken for an empty cell.
    EmptyMark(String),
    /// The row on this line, and perhaps later ones, were filled up with empty cells.
    Padded(usize),
    /// It comes from a run of rows that do not divide into whole boards.
    MaybeSpliced,
    AnswerUnreadable(Problem),
    /// A link's entries or marks are damaged.
    WorkLost,
    /// Why none of a table's answers is graded.
    Ungraded(Problem),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// Every line that the error stands for.
    pub span: Range<usize>,
    /// As in [`Record::id`].
    pub id: Option<String>,
    pub origin: Option<Box<Origin>>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    NoBoard,
    /// A link whose digits are kept on a server, or packed in a way that we do not know.
    OpaqueLink,
    /// A lone line or flat list whose cells make no square.
    CellCount(usize),
    BadCell {
        cell: Cell,
        text: String,
        highest: usize,
    },
    /// The row counts from 1.
    Ragged {
        row: usize,
        cells: usize,
        expected: usize,
    },
    /// No board has this size, or none with the boxes that were asked for.
    Size {
        rows: usize,
        columns: usize,
        boxes: Option<Boxes>,
    },
    /// The rows that remain of a long run, which began on the line `since`.
    LeftOver {
        rows: usize,
        since: usize,
    },
    /// Lines that look like cells, and that no board took.
    Stray,
    /// A list is never closed.
    EndsEarly,
    /// A quoted field of a table is never closed.
    OpenQuote,
    NotJson,
    /// A list holds both rows and loose cells.
    CellsOutsideRows,
    TooDeep,
    /// A spreadsheet took the 81 digits for a number, and kept only the first few.
    Rounded(String),
    /// A spreadsheet took the 81 digits for a number, and left so many without its leading zeros.
    LostZeros(usize),
    /// This text stands where a puzzle should.
    NotAPuzzle(String),
    /// A puzzle's field holds more than one board.
    SeveralBoards,
    /// An answer holds no grid, or only small ones, which pass for excerpts.
    NoGrid,
    /// After its last whole grid, an answer begins another.
    CutOff,
    /// An answer has another size than its puzzle.
    OtherSize {
        rows: usize,
        columns: usize,
    },
    /// A row of a table has this many fields, and its header another number.
    FieldCount(usize),
    NoColumn(String),
    /// Each of these columns could be the answer.
    WhichAnswer(Vec<String>),
    /// One of our links, with boxes or regions that cannot be read.
    DamagedLink,
    /// More text without a break than the reader holds.
    Unbroken,
    /// Pictures, archives and workbooks.
    NotText,
    NotUtf8,
    /// An object or an XML document is past the limit.
    TooLong,
    /// A document or a link that does not plainly hold a puzzle and nothing that could be a rule.
    UnknownDocument,
    /// The format of this name, which is not read.
    Foreign(String),
    Samurai,
    /// A jigsaw's map, whose puzzle has been answered without it.
    LateMap,
    /// A link that holds only this id, which is safe in the path of an address.
    SudokuPadId(String),
    /// The sentence of the reader of variants.
    Refused(Box<Translated>),
}

impl Problem {
    pub fn at(self, line: usize) -> ReadError {
        ReadError {
            line,
            span: line..line + 1,
            id: None,
            origin: None,
            problem: self,
        }
    }
}

/// Whether the grid has all the clues, and more digits.
pub fn extends(grid: &Board, clues: &Board) -> bool {
    grid.shape() == clues.shape()
        && grid.clue_count() > clues.clue_count()
        && clues.clues().all(|(cell, digit)| grid[cell] == Some(digit))
}

pub fn span_of(reading: &mut Reading) -> &mut Range<usize> {
    match reading {
        Ok(record) => &mut record.span,
        Err(error) => &mut error.span,
    }
}

/// The reading, moved to these lines of the text that holds it.
pub fn placed(mut reading: Reading, span: Range<usize>) -> Reading {
    match &mut reading {
        Ok(Record { line, .. }) | Err(ReadError { line, .. }) => *line = span.start,
    }
    *span_of(&mut reading) = span;
    reading
}
