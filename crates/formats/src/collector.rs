//! Gathers what the readers find, joins each board to its title and its answer, and keeps the
//! account of lines: one that could be data, and that no reading covers, is reported.

use std::{collections::VecDeque, ops::Range};

use gridproof_core::board::{Board, DigitSet, Unread};

use crate::{
    caption::{self, Label},
    maps::{self, is_jigsaw, is_map},
    record::{
        Expected, Format, Note, Options, Problem, ReadError, Reading, Record, extends, placed,
        span_of,
    },
    token::{Row, is_cell_symbol},
};

/// No board has this many lines, so older ones are settled.
const MOST_OPEN_LINES: usize = 1 << 14;

#[derive(Default)]
pub struct Collector {
    pub options: Options,
    pub readings: Vec<Reading>,
    /// Lines of text that went into no board, title or error.
    pub passed_over: usize,
    /// The lines that are not accounted for yet, and whether each could be data.
    open_lines: VecDeque<(usize, bool)>,
    /// What the text has said about the board that is still to come.
    title: Option<(String, usize)>,
    label: Option<Label>,
    /// A key such as `cages:`, whose value may follow.
    rule_key: Option<Unread>,
    /// The latest record, kept back in case its answer follows.
    held: Option<Record>,
    /// The last of the readings is a board on a line of its own. No answer to it is awaited, but its
    /// rules may yet follow.
    is_last_loose: bool,
    may_last_be_a_map: bool,
    /// The latest record, if it was loose and has been given to a writer that may be waiting.
    answered: Option<Record>,
    /// It was labelled a solution, and had no puzzle before it.
    is_held_a_solution: bool,
    /// Where the latest 9x9 on a line of its own stands, and whether it had a title.
    last_line_board: Option<(usize, bool)>,
    /// Where the next one stands, while the rows above it are divided.
    pub next_line_board: usize,
    /// Why the text holds no board, should it turn out to hold nothing else.
    last_resort: Option<ReadError>,
    has_found_any: bool,
}

impl Collector {
    pub fn open(&mut self, line: usize, could_be_data: bool) {
        match self.open_lines.back_mut() {
            Some(last) if last.0 == line => last.1 |= could_be_data,
            _ => self.open_lines.push_back((line, could_be_data)),
        }
        if self.open_lines.len() > MOST_OPEN_LINES {
            let line = self.open_lines[MOST_OPEN_LINES / 2].0;
            self.settle(&(line..line));
        }
    }

    /// The line was understood, as a border or a label is, though it is part of no board.
    pub fn understand(&mut self, line: usize) {
        if self.open_lines.back() == Some(&(line, false)) {
            self.open_lines.pop_back();
        }
    }

    /// From this line on, the text was a comment in code.
    pub fn excuse_from(&mut self, first: usize) {
        let lines = self.open_lines.iter_mut().rev();
        (lines.take_while(|open| open.0 >= first)).for_each(|open| open.1 = false);
    }

    /// Whether the row may not be passed over: it could be data, or stands where a board should.
    pub fn owes(&self, row: &Row) -> bool {
        let text = row.text.trim_ascii();
        let follows_board = self.last_line_board == Some((row.line - 1, false));
        let is_rating = matches!(text.as_bytes(), [.., b'0'..=b'9', b'.', b'0'..=b'9']);
        let is_stump = text.len() > 2
            && !is_rating
            && text.bytes().all(|byte| byte < b'A' && is_cell_symbol(byte));
        self.open_lines.binary_search(&(row.line, true)).is_ok() || follows_board && is_stump
    }

    /// Whether the rows touch a line that is a whole 9x9, as lines that were cut short do.
    pub fn is_among_lines(&self, rows: &[Row]) -> bool {
        let above = self.last_line_board.map(|(line, _)| line + 1);
        rows.first().is_some_and(|row| Some(row.line) == above)
            || (rows.last()).is_some_and(|row| row.line + 1 == self.next_line_board)
    }

    pub fn note_title(&mut self, text: &str, line: usize) {
        if let Some(title) = caption::title(text) {
            self.title = Some((title, line));
        }
    }

    pub fn forget_title(&mut self) {
        self.title = None;
    }

    /// Tells whether the text had a label.
    pub fn note_labels(&mut self, text: &str) -> bool {
        let labels = caption::labels(text);
        labels.iter().for_each(|&label| self.note(label));
        !labels.is_empty()
    }

    pub fn note(&mut self, label: Label) {
        let awaited = self.label.replace(label);
        let Some(puzzle) = &mut self.held else { return };
        match (awaited, label) {
            (Some(Label::Output), Label::Value(value)) => _ = puzzle.output.get_or_insert(value),
            (Some(Label::Expected), Label::Value(value)) => {
                puzzle.expected.get_or_insert(Expected::Valid(value));
            }
            (Some(Label::Expected), Label::Output) => self.label = awaited,
            (Some(Label::Output), Label::Expected) if !has_attempt(puzzle) => {
                puzzle.notes.push(Note::AnswerUnreadable(Problem::NoGrid));
            }
            _ => {}
        }
    }

    /// A key that gives a rule belongs to the board before it, and to the next.
    pub fn note_rule_key(&mut self, key: &str) {
        let part = Unread::Field(key.into());
        self.hold_loose_if(|_| true);
        if let Some(puzzle) = &mut self.held {
            puzzle.add_unread(part.clone());
        }
        self.rule_key = Some(part);
    }

    /// A map belongs to the board before it, unless that has one, and else to the next.
    pub fn note_map(&mut self, line: usize) {
        if self.take_answered().is_some_and(|it| lacks_a_map(&it)) {
            return self.add(Err(Problem::LateMap.at(line)));
        }
        self.hold_loose_if(lacks_a_map);
        match self.held.as_mut().filter(|it| lacks_a_map(it)) {
            Some(puzzle) => puzzle.add_unread(maps::regions()),
            None => self.rule_key = Some(maps::regions()),
        }
    }

    /// Unless another record has come since.
    fn take_answered(&mut self) -> Option<Record> {
        (self.answered.take()).filter(|_| self.readings.is_empty() && self.held.is_none())
    }

    fn hold_loose_if(&mut self, is_wanted: impl Fn(&Record) -> bool) {
        if self.has_loose()
            && let Some(Ok(record)) = (self.readings).pop_if(|it| it.as_ref().is_ok_and(is_wanted))
        {
            (self.held, self.is_held_a_solution) = (Some(record), false);
            self.is_last_loose = false;
        }
    }

    fn has_loose(&self) -> bool {
        self.is_last_loose && self.held.is_none() && matches!(self.readings.last(), Some(Ok(_)))
    }

    /// The readings so far, with or without a last one whose rules may yet follow.
    pub fn take_readings(&mut self, with_loose: bool) -> Vec<Reading> {
        let mut rest = Vec::with_capacity(self.readings.len());
        match (self.has_loose(), self.readings.last()) {
            (true, Some(Ok(loose))) if with_loose => self.answered = Some(loose.clone()),
            (true, _) => {
                self.answered = None;
                rest.extend(self.readings.pop());
            }
            (false, Some(_)) => self.answered = None,
            (false, None) => {}
        }
        std::mem::replace(&mut self.readings, rest)
    }

    /// The latest record, if it is a 9x9 that can take what stands on this line.
    pub fn game_for(&mut self, line: usize) -> Option<&mut Record> {
        let record = self.held.as_mut()?;
        record.board.geometry().is_classic().then_some(())?;
        record.span.end = line + 1;
        Some(record)
    }

    /// Something that may be a broken board, or may be ordinary code or prose.
    pub fn suspect(&mut self, error: ReadError) {
        self.last_resort.get_or_insert(error);
    }

    pub fn add(&mut self, mut reading: Reading) {
        let span = span_of(&mut reading).clone();
        self.settle(&span);
        self.has_found_any = true;
        let (title, label) = (self.title.take(), self.label.take());
        if let Ok(record) = &mut reading {
            let key = self.rule_key.take();
            // A map is the value of the key before it, or the regions of the puzzle before it.
            let is_map_of = |map: &Record, puzzle: &Record| {
                lacks_a_map(puzzle)
                    && map.format != Format::LeetCode
                    && label != Some(Label::Output)
                    && map.board.shape() == puzzle.board.shape()
                    && is_jigsaw(map.board.digits())
            };
            match self.take_answered() {
                Some(last) if is_map_of(record, &last) => {
                    return self.add(placed(Err(Problem::LateMap.at(0)), span));
                }
                Some(last) if is_map_of(&last, record) => record.add_unread(maps::regions()),
                _ => {}
            }
            self.hold_loose_if(|last| is_map_of(record, last) || is_map_of(last, record));
            let follows_its_puzzle = self.held.as_ref().is_some_and(|it| is_map_of(record, it));
            if key.is_some() && is_map(&record.board) || follows_its_puzzle {
                let part = key.unwrap_or_else(maps::regions);
                match &mut self.held {
                    Some(puzzle) => {
                        puzzle.add_unread(part);
                        puzzle.span.end = span.end;
                    }
                    None => self.rule_key = Some(part),
                }
                return;
            }
            key.into_iter().for_each(|part| record.add_unread(part));
            if let Some(map) = self.held.take_if(|held| is_map_of(held, record)) {
                record.add_unread(maps::regions());
                record.span.start = map.span.start;
            }
        }
        if let (Some(puzzle), Some(label)) = (&mut self.held, label)
            && join(puzzle, &reading, label)
        {
            puzzle.span.end = puzzle.span.end.max(span.end);
            return;
        }
        if let Ok(puzzle) = &mut reading
            && let Some(first) = self.held.take_if(|held| {
                self.is_held_a_solution
                    && held.board.is_complete()
                    && !has_attempt(held)
                    && extends(&held.board, &puzzle.board)
            })
        {
            puzzle.span.start = first.span.start;
            puzzle.expected = Some(Expected::Grid(Box::new(first.board)));
        }
        self.release();
        self.is_last_loose = false;
        self.is_held_a_solution = label == Some(Label::Solution) && !self.options.keeps_order;
        let mut record = match reading {
            Ok(record) => record,
            Err(error) => return self.readings.push(Err(error)),
        };
        match (&record.format, record.board.digits().len()) {
            (Format::Line, 81) => self.last_line_board = Some((record.line, title.is_some())),
            // Among lines of 81, a shorter one was cut, whatever square its length may be.
            (Format::Line, cells @ ..81) if self.last_line_board.is_some() => {
                let mut error = Problem::CellCount(cells).at(record.line);
                error.span = span;
                return self.readings.push(Err(error));
            }
            _ => {}
        }
        record.title = record.title.or(title.map(|(title, _)| title));
        self.held = Some(record);
    }

    /// A line that is a board and nothing more. Unless something introduced it, no answer is
    /// awaited, so that a program that writes a line to us gets its reply at once.
    #[inline]
    pub fn add_bare(&mut self, board: Board, line: usize) {
        let is_introduced = self.title.is_some() || self.label.is_some() || self.rule_key.is_some();
        let may_be_a_map = maps::may_be_jigsaw(&board);
        let is_by_a_map =
            std::mem::replace(&mut self.may_last_be_a_map, may_be_a_map) | may_be_a_map;
        if self.held.is_none() && self.open_lines.is_empty() && !is_introduced && !is_by_a_map {
            (self.has_found_any, self.last_line_board) = (true, Some((line, false)));
            self.is_last_loose = true;
            self.readings
                .push(Ok(Record::new(board, Format::Line, line)));
        } else {
            self.add(Ok(Record::new(board, Format::Line, line)));
            if !is_introduced {
                self.release_loose();
            }
        }
    }

    pub fn awaits_answer(&self) -> bool {
        self.label.is_some()
    }

    pub fn release_loose(&mut self) {
        let is_loose = self.held.is_some();
        self.release();
        self.is_last_loose = is_loose;
    }

    pub fn release(&mut self) {
        self.is_last_loose &= self.held.is_none();
        self.readings
            .extend(self.held.take().map(Record::finished).map(Ok));
    }

    pub fn finish(&mut self) {
        self.title = None;
        self.settle(&(usize::MAX..usize::MAX));
        self.release();
        if !std::mem::replace(&mut self.has_found_any, true) {
            let error = self.last_resort.take().unwrap_or(Problem::NoBoard.at(1));
            self.readings.push(Err(error));
        }
    }

    /// A reading covers these lines. Those above them can no longer become part of any.
    fn settle(&mut self, span: &Range<usize>) {
        let mut strays: Vec<ReadError> = Vec::new();
        while let Some(&(line, could_be_data)) =
            self.open_lines.front().filter(|it| it.0 < span.end)
        {
            self.open_lines.pop_front();
            match strays.last_mut() {
                _ if line >= span.start => {}
                Some(last) if could_be_data && last.span.end == line => last.span.end += 1,
                _ if could_be_data => strays.push(Problem::Stray.at(line)),
                _ if self.title.as_ref().is_some_and(|title| title.1 == line) => {}
                _ => self.passed_over += 1,
            }
        }
        if !strays.is_empty() {
            self.release();
            self.has_found_any = true;
            self.readings.extend(strays.into_iter().map(Err));
        }
    }
}

fn lacks_a_map(puzzle: &Record) -> bool {
    !puzzle.board.is_complete() && !puzzle.board.unread().contains(&maps::regions())
}

fn has_attempt(puzzle: &Record) -> bool {
    puzzle.answer.is_some() || puzzle.output.is_some() || puzzle.answer_problem().is_some()
}

/// Gives the puzzle what follows it, if its label says that it belongs there and it fits.
fn join(puzzle: &mut Record, next: &Reading, label: Label) -> bool {
    let is_awaited = !has_attempt(puzzle);
    let next = match next {
        Ok(next) if next.board.shape() == puzzle.board.shape() => next,
        Err(error) if label == Label::Output && is_awaited => {
            (puzzle.notes).push(Note::AnswerUnreadable(error.problem.clone()));
            return true;
        }
        _ => return false,
    };
    let (clues, grid) = (&puzzle.board, &next.board);
    let completes = grid.is_complete() && !clues.is_complete();

    match label {
        Label::Output if is_awaited => puzzle.set_answer(grid),
        Label::Answer if is_awaited && (completes || extends(grid, clues)) => {
            puzzle.set_answer(grid)
        }
        Label::Expected | Label::Solution
            if puzzle.expected.is_none() && (completes || !is_awaited && grid.is_complete()) =>
        {
            puzzle.expected = Some(Expected::Grid(Box::new(grid.clone())));
        }
        Label::Marks => {
            let (marked, digits) = (next.sheet(), clues.geometry().digits());
            puzzle.set_marks(|cell| {
                grid[cell].map_or(marked.marks(cell) | marked.notes(cell), DigitSet::of) & digits
            });
        }
        _ => return false,
    }
    let doubts = next
        .notes
        .iter()
        .filter(|note| matches!(note, Note::Padded(_)));
    puzzle.notes.extend(doubts.cloned());
    true
}
