//! What a command prints about its boards, kept until their turn comes.

use std::{
    fmt::Display,
    io::{self, Write},
    mem,
};

use gridproof_core::board::{Board, Unread};
use gridproof_formats::{Record, words};
use gridproof_sudoku::{
    About,
    internal::{NoResult, Pile, label, warnings},
};
use serde::Serialize;

use super::{FAILURE, MISSED_REQUIREMENT, Place};

#[derive(Default)]
pub struct Out {
    pub is_json: bool,
    bytes: Vec<u8>,
    /// For standard error, each with its place among the bytes.
    pub(super) messages: Vec<(usize, String)>,
    /// That of the latest record.
    pub(super) place: Place,
    /// That record's warnings have been told.
    has_warned: bool,
    /// The exit status. The worst of the records decides.
    pub(super) status: u8,
}

#[derive(Serialize)]
struct Labelled<Reply> {
    #[serde(flatten)]
    label: About,
    #[serde(flatten)]
    reply: Reply,
}

impl Out {
    /// Starts on the record at this place in the input.
    #[inline]
    pub fn begin(&mut self, place: Place, is_json: bool) -> &mut Self {
        (self.place, self.is_json, self.has_warned) = (place, is_json, false);
        self
    }

    pub fn line(&mut self, line: impl Display) {
        writeln!(self.bytes, "{line}").expect("a vector takes any bytes");
    }

    pub fn indented(&mut self, line: impl Display) {
        self.line(format_args!("  {line}"));
    }

    /// Puts this line between the record and the one before it, if there is one.
    pub fn separate(&mut self, line: &str) {
        if self.place.index > 0 {
            self.line(line);
        }
    }

    pub fn grid(&mut self, board: &Board) {
        self.line(gridproof_formats::draw(board));
    }

    #[inline]
    pub fn pieces(&mut self, pieces: &[&[u8]]) {
        (pieces.iter()).for_each(|piece| self.bytes.extend_from_slice(piece));
    }

    /// One object on a line.
    #[inline]
    pub fn json(&mut self, object: &impl Serialize) {
        serde_json::to_writer(&mut self.bytes, object).expect("output is plain data");
        self.bytes.push(b'\n');
    }

    /// The same with the record's title, id and other fields, which tell it from the others.
    pub fn labelled_json(&mut self, record: &Record, reply: impl Serialize) {
        let label = label(record);
        self.json(&Labelled { label, reply });
    }

    /// Starts a board's text: its title, what was read, and what was not.
    pub fn heading(&mut self, record: &Record) {
        self.separate("");
        record.title.iter().for_each(|title| self.line(title));
        let (reading, line) = (words::reading(record), record.line);
        self.line(format_args!("{reading} (line {line})"));
        self.warnings(record);
    }

    /// What was not read, with the puzzle's prose, and what was guessed.
    pub fn warnings(&mut self, record: &Record) {
        warnings(record).iter().for_each(|line| self.line(line));
        let unread = record.board.unread().iter();
        for part in unread.filter(|_| record.board.is_partly_read()) {
            if let Unread::Prose(prose) = part {
                prose.lines().for_each(|line| self.indented(line));
            }
        }
        self.has_warned = true;
    }

    /// Puts the record's warnings on standard error, unless its text has told them.
    #[inline]
    pub fn warn_of(&mut self, record: &Record) {
        if !self.has_warned {
            for warning in warnings(record) {
                // Each must say which record it is about, as a doubt already does.
                self.warn(match words::doubts(record).contains(&warning) {
                    true => warning,
                    false => words::text().at_line(&record.line, &warning),
                });
            }
        }
    }

    pub fn warn(&mut self, message: String) {
        self.messages.push((self.bytes.len(), message));
    }

    /// Reports a record that has no result.
    pub fn refuse(&mut self, refused: NoResult) {
        self.fail();
        match self.is_json {
            true => self.json(&refused),
            false => self.warn(refused.error),
        }
    }

    pub fn fail(&mut self) {
        self.status = FAILURE;
    }

    #[inline]
    pub fn require(&mut self, is_met: bool) {
        if !is_met {
            self.status = self.status.max(MISSED_REQUIREMENT);
        }
    }

    /// Prints all, and forgets it.
    pub fn print(&mut self) -> io::Result<()> {
        let (mut stdout, bytes, mut start) = (io::stdout().lock(), mem::take(&mut self.bytes), 0);
        for (place, message) in self.messages.drain(..) {
            stdout.write_all(&bytes[start..place])?;
            super::warn(message);
            start = place;
        }
        stdout.write_all(&bytes[start..])?;
        stdout.flush()
    }
}

impl Pile for Out {
    #[inline]
    fn append(&mut self, later: &mut Self) {
        let moved = |(place, message)| (self.bytes.len() + place, message);
        self.messages.extend(later.messages.drain(..).map(moved));
        self.bytes.append(&mut later.bytes);
        self.place = later.place;
        self.status = self.status.max(mem::take(&mut later.status));
    }
}
