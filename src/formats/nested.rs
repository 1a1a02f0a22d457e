//! Bracketed lists in any language. A list of cells is a row, a list of rows is a board, and
//! the names, types and calls around them are passed over.

use super::{
    Format, MAX_NESTING, Problem, Syntax,
    block::Block,
    caption,
    collector::Collector,
    drawn,
    row::{Entry, Row, WIDEST_ROW, assemble, usual_width},
    symbols::{has_any, is_mostly_cells},
};
use crate::board::{Shape, ShapeError, Side};

pub const OPENERS: &[u8] = b"[{(";
/// More cells or rows than this are counted, not kept.
const MOST_KEPT: usize = 1000;

/// A bracket that is still open.
#[derive(Default)]
struct Frame {
    opener: u8,
    line: usize,
    cells: Vec<Entry>,
    rows: Vec<Row>,
    uncounted: usize,
    /// It holds `name:` or `name =`, so it is an object, a call or a block.
    has_keys: bool,
    /// It opened right after a name or another bracket, as an index or a size does.
    is_attached: bool,
}

impl Frame {
    fn cell_like_count(&self) -> usize {
        self.cells
            .iter()
            .filter(|entry| entry.is_cell_like())
            .count()
    }

    fn is_row(&self) -> bool {
        !self.has_keys && self.cell_like_count() * 2 > self.cells.len()
    }

    /// Whether so much of a board is here that losing it must be reported.
    fn holds_part_of_a_board(&self) -> bool {
        let row_cells: usize = self.rows.iter().map(|row| row.cells.len()).sum();
        self.rows.len() > 1 && usual_width(&self.rows) >= 3 && row_cells >= 9
            || self.is_row() && self.cells.len() > 9
    }
}

#[derive(Default)]
pub struct Nested {
    stack: Vec<Frame>,
    in_comment: bool,
    syntax: Option<Syntax>,
    has_double_quotes: bool,
    /// Brackets past the limit that are still open; their content is passed over.
    excess_depth: usize,
}

/// Where one line's findings go.
pub struct Outlet<'a> {
    pub block: &'a mut Block,
    pub collector: &'a mut Collector,
}

impl Nested {
    pub fn is_open(&self) -> bool {
        !self.stack.is_empty() || self.in_comment || self.excess_depth > 0
    }

    pub fn has_rows(&self) -> bool {
        self.stack.iter().any(|frame| !frame.rows.is_empty())
    }

    /// Gives up on what is open: the text has ended, or moved on to another board.
    pub fn abandon(&mut self, outlet: &mut Outlet) {
        (self.in_comment, self.excess_depth) = (false, 0);
        let stack = std::mem::take(&mut self.stack);
        let is_started = |frame: &&Frame| !frame.rows.is_empty() || frame.is_row();
        let Some(outermost) = stack.iter().find(is_started) else {
            return;
        };
        let error = Problem::EndsEarly.at(outermost
            .rows
            .first()
            .map_or(outermost.line, |row| row.line));
        let is_cut_in_a_row = stack.len() > 1
            && stack
                .last()
                .is_some_and(|frame| frame.is_row() && frame.cells.len() > 1);
        let has_a_wide_row =
            outermost.rows.iter().any(|row| row.cells.len() >= 9) && !outermost.has_keys;
        if is_cut_in_a_row || has_a_wide_row || stack.iter().any(Frame::holds_part_of_a_board) {
            outlet.block.flush(outlet.collector);
            outlet.collector.add(Err(error));
        } else {
            outlet.collector.suspect(error);
        }
    }

    /// Reads one line, and tells whether it held part of a list of cells.
    pub fn read(&mut self, line: &str, number: usize, outlet: &mut Outlet) -> bool {
        let start = line.trim_ascii_start();
        if start.starts_with("[[") || start.starts_with("{{") || start.starts_with("Input") {
            self.abandon(outlet);
        }
        let bytes = line.as_bytes();
        let mut is_used = self.in_comment || self.excess_depth > 0;
        // The text from here on has not been searched for labels yet.
        let mut unnoted = 0;
        let mut index = 0;
        while let Some(&byte) = bytes.get(index) {
            let rest = &bytes[index..];
            let mut length = 1;
            match byte {
                b'*' if self.in_comment && rest.starts_with(b"*/") => {
                    (self.in_comment, length) = (false, 2)
                }
                _ if self.in_comment => {}
                b',' | b' ' => {}
                b'/' if rest.starts_with(b"/*") => (self.in_comment, length) = (true, 2),
                b'/' if rest.starts_with(b"//") => break,
                b'#' => break,
                b'[' | b'{' | b'(' => is_used |= !self.open(&bytes[..index], byte, number, outlet),
                b']' | b'}' | b')' if self.excess_depth > 0 => self.excess_depth -= 1,
                b']' | b'}' | b')' => {
                    let is_first_row = !self.has_rows()
                        && self
                            .stack
                            .last()
                            .is_some_and(|frame| frame.is_row() && frame.cells.len() > 2);
                    if is_first_row {
                        self.note(&line[unnoted..index], outlet);
                    }
                    if self.close(&rest[1..], outlet) {
                        (is_used, unnoted) = (true, index);
                    }
                }
                _ if self.excess_depth > 0 => {}
                b':' | b'=' if rest.starts_with(b"::") => length = 2,
                b':' | b'=' => {
                    if let Some(frame) = self.stack.last_mut() {
                        frame.has_keys = true;
                        frame.cells.clear();
                    }
                }
                // A long string holds a drawn grid, which is not ours to read.
                b'"' | b'\'' | b'`'
                    if (byte == b'`' || rest.starts_with(&[byte; 3])) && !self.has_rows() =>
                {
                    self.stack.clear();
                }
                b'"' | b'\'' => {
                    if let Some(end) = rest[1..].iter().position(|&other| other == byte) {
                        let content = line[index + 1..=index + end].trim_end_matches('\\');
                        // A list inside a string is still a list.
                        if !has_any(content, b"[]{},")
                            || content.len() == 1
                            || drawn::spaced(content).is_some_and(|cells| cells.len() == 9)
                                && !has_any(content, b"[]{}")
                        {
                            if !self.has_rows() && content.len() > 2 && is_mostly_cells(content) {
                                self.note(&line[unnoted..index], outlet);
                                unnoted = index;
                            }
                            self.has_double_quotes = byte == b'"';
                            self.push_string(content, number);
                            length = end + 2;
                        }
                    }
                }
                _ if is_word_byte(byte) => {
                    length = rest.iter().take_while(|&&byte| is_word_byte(byte)).count();
                    // Callees, prefixes and paths (`vec![`, `b'5'`, `std::`) and methods are no items.
                    let is_prefix = !byte.is_ascii_digit()
                        && length + usize::from(byte != b'.') > 1
                        && matches!(
                            rest[length..],
                            [b'(' | b'[' | b'{' | b'<' | b'\'' | b'"', ..] | [b':', b':', ..]
                        );
                    let is_method = byte == b'.' && length > 1 && rest[1].is_ascii_alphabetic();
                    let is_borrow = byte == b'*' && rest.get(1) == Some(&b'b');
                    if !is_prefix && !is_method && !is_borrow {
                        self.push_word(&line[index..index + length], number);
                    }
                }
                _ => {}
            }
            index += length;
        }

        if !self.has_rows() {
            if has_any(&line[unnoted..], OPENERS) || is_used {
                self.note(&line[unnoted..], outlet);
            }
            match self.stack.last() {
                Some(frame) if frame.is_row() && (frame.cells.len() > 1 || frame.line < number) => {
                    return true;
                }
                // Brackets of code or prose: they would only add up to a false depth.
                Some(frame) if frame.has_keys || !frame.cells.is_empty() => self.stack.clear(),
                _ => {}
            }
            return is_used;
        }
        true
    }

    fn note(&mut self, text: &str, outlet: &mut Outlet) {
        if text
            .bytes()
            .any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
        {
            // Rows above this text are a board of their own if a label parts them from the next.
            if caption::role(text).is_some()
                && !self.stack.is_empty()
                && !outlet.block.is_empty()
                && self.stack.len() > 1
            {
                outlet.block.flush(outlet.collector);
            }
            outlet.collector.note_labels(text);
            self.syntax = self.syntax.or_else(|| caption::syntax(text));
        }
    }

    /// Tells whether the bracket is within the limit.
    fn open(&mut self, before: &[u8], opener: u8, line: usize, outlet: &mut Outlet) -> bool {
        if self.excess_depth > 0 {
            self.excess_depth += 1;
        } else if self.stack.len() == MAX_NESTING {
            outlet.block.flush(outlet.collector);
            outlet.collector.add(Err(Problem::TooDeep.at(line)));
            self.excess_depth = self.stack.drain(..).count() + 1;
        } else if opener != b'(' || !before.ends_with(b":") {
            let is_attached = before
                .last()
                .is_some_and(|&byte| byte == b']' || byte.is_ascii_alphanumeric());
            self.stack.push(Frame {
                opener,
                line,
                is_attached,
                ..Frame::default()
            });
        }
        self.excess_depth == 0
    }

    /// Tells whether the bracket ended a row or a board.
    fn close(&mut self, after: &[u8], outlet: &mut Outlet) -> bool {
        let Some(mut frame) = self.stack.pop() else {
            return false;
        };
        if frame.rows.len() > 1 {
            self.add_board(frame, outlet);
            return true;
        }
        // A call around one row, as in `list("53..7....")`, is that row.
        let is_loose = frame.cell_like_count() >= 3;
        if let Some(row) = frame.rows.pop() {
            if is_loose && row.cells.len() >= 3 && !frame.has_keys {
                outlet.block.flush(outlet.collector);
                outlet
                    .collector
                    .add(Err(Problem::CellsOutsideRows.at(row.line)));
            } else if !frame.has_keys || row.cells.len() >= 9 {
                self.add_row(row, outlet);
            }
            return true;
        }
        // `{}` and `[0]*9` are rows that are too short; `grid[9]` and `[9]int` are no rows.
        let is_type = after
            .first()
            .is_some_and(|&byte| byte == b'[' || byte.is_ascii_alphabetic());
        let is_item = !frame.is_attached && !is_type && frame.opener != b'(';
        let is_among_rows = self.stack.last().is_some_and(|parent| !parent.has_keys);
        match frame.cells.len() {
            1 if frame.opener == b'(' => {
                if let Some(entry) = frame.cells.pop().filter(|entry| entry.is_cell_like()) {
                    self.push_cell(entry);
                }
                return false;
            }
            0 | 1
                if is_item
                    && is_among_rows
                    && !frame.has_keys
                    && frame.cell_like_count() == frame.cells.len() => {}
            2.. if frame.is_row() && (frame.cells.len() > 2 || !frame.is_attached) => {}
            _ => return false,
        }
        let is_wide = frame.cells.len() > 2;
        let row = Row {
            cells: frame.cells,
            line: frame.line,
        };
        if row.cells.len() > WIDEST_ROW {
            let reading = match frame.uncounted {
                0 => assemble(&[row], self.format(frame.opener)),
                more => Err(Problem::CellCount(MOST_KEPT + more).at(row.line)),
            };
            self.report_unclosed(outlet);
            outlet.collector.add(reading);
            self.syntax = None;
        } else if is_wide || !self.stack.is_empty() {
            self.add_row(row, outlet);
        }
        is_wide
    }

    fn add_row(&mut self, row: Row, outlet: &mut Outlet) {
        match self.stack.last_mut() {
            Some(parent) if parent.rows.len() < MOST_KEPT => parent.rows.push(row),
            Some(parent) => parent.uncounted += 1,
            None => outlet
                .block
                .push_row(row, Format::Array(self.syntax), outlet.collector),
        }
    }

    fn add_board(&mut self, frame: Frame, outlet: &mut Outlet) {
        let line = frame.rows[0].line;
        let reading = if frame.uncounted > 0 {
            let length = frame.rows.len() + frame.uncounted;
            Err(Problem::Shape(ShapeError::TooLong {
                side: Side::Rows,
                length,
            })
            .at(line))
        } else if frame.is_row()
            && frame.cells.len() >= 3
            && frame.rows.len() < Shape::CLASSIC.rows()
        {
            Err(Problem::CellsOutsideRows.at(line))
        } else {
            assemble(&frame.rows, self.format(frame.opener))
        };
        match reading {
            Err(error) if !frame.holds_part_of_a_board() => outlet.collector.suspect(error),
            reading => {
                self.report_unclosed(outlet);
                outlet.collector.add(reading);
            }
        }
        self.syntax = None;
    }

    /// A whole board has ended, so any rows that are still open belong to one that was cut off.
    fn report_unclosed(&mut self, outlet: &mut Outlet) {
        outlet.block.flush(outlet.collector);
        if self.stack.iter().any(Frame::holds_part_of_a_board) {
            self.abandon(outlet);
        }
        for frame in &mut self.stack {
            frame.rows.clear();
            frame.cells.clear();
        }
    }

    fn format(&self, opener: u8) -> Format {
        match self.syntax {
            None if opener == b'[' && self.has_double_quotes => Format::LeetCode,
            syntax => Format::Array(syntax),
        }
    }

    fn push_string(&mut self, content: &str, line: usize) {
        let entry = Entry::from_word(content);
        let row =
            matches!(entry, Entry::Other(_)) || content.len() == 3 && is_mostly_cells(content);
        match (
            row.then(|| drawn::spaced(content)).flatten(),
            self.stack.last_mut(),
        ) {
            (Some(cells), Some(frame)) if !frame.has_keys && !caption::is_date(content) => {
                self.has_double_quotes = false;
                if frame.rows.len() < MOST_KEPT && cells.len() <= MOST_KEPT {
                    frame.rows.push(Row { cells, line });
                } else {
                    frame.uncounted += 1;
                }
            }
            _ => self.push_cell(entry),
        }
    }

    /// A bare word is one cell, or a row such as `53..7....` in a list of rows.
    fn push_word(&mut self, word: &str, line: usize) {
        self.has_double_quotes &= !word.as_bytes()[0].is_ascii_digit();
        if word.len() == 9 && is_mostly_cells(word) {
            self.push_string(word, line);
        } else {
            self.push_cell(Entry::from_word(word));
        }
    }

    fn push_cell(&mut self, entry: Entry) {
        match self.stack.last_mut() {
            Some(frame) if frame.cells.len() < MOST_KEPT => frame.cells.push(entry),
            Some(frame) if frame.rows.is_empty() => frame.uncounted += 1,
            _ => {}
        }
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'-' | b'*' | b'?' | b'!' | 0x80..)
}
