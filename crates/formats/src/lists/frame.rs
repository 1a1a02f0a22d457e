//! A bracket that is still open, and what it has gathered.

use crate::{
    caption, drawn,
    record::Format,
    token::{Row, Token, are_cells, usual_width},
};

/// More cells or rows than this are counted, not kept.
pub const MOST_KEPT: usize = 1000;

#[derive(Default)]
pub struct Frame {
    pub opener: u8,
    pub line: usize,
    pub cells: Vec<Token>,
    pub rows: Vec<Row>,
    pub uncounted: usize,
    /// It holds `name:` or `name =`, so it is an object, a call or a block.
    pub has_keys: bool,
    /// It opened right after a name or another bracket, as an index or a size does.
    pub is_attached: bool,
    /// Whether semicolons end its rows or only its items, once one has come.
    pub is_matrix: Option<bool>,
    /// How many things have come since the last comma.
    pub in_item: usize,
    /// The places of the cells that are only the gap between two commas.
    pub holes: Vec<usize>,
}

/// The cells of a string or a word such as `53..7....`, if it holds several.
pub fn row_in(text: &str) -> Option<Vec<Token>> {
    if text.len() == 9 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
        return Some(Token::symbols(&text.replace(' ', ".")));
    }
    let is_several = text.len() == 3 || text.len() > 3 && Token::word(text).bytes().len() > 2;
    let tokens = is_several.then(|| drawn::spaced(text))??;
    (tokens.len() > 2 && !caption::is_date(text)).then_some(tokens)
}

impl Frame {
    /// Tells whether the item was a row.
    pub fn push(&mut self, text: &str, may_be_row: bool, line: usize) -> bool {
        let row = (may_be_row && !self.has_keys)
            .then(|| row_in(text))
            .flatten();
        let is_row = row.is_some();
        match row {
            Some(tokens) => self.push_row(Row::new(tokens, Format::Array(None), line)),
            None => self.push_cell(Token::word(text)),
        }
        is_row
    }

    pub fn push_cell(&mut self, token: Token) {
        self.in_item += 1;
        if self.cells.len() < MOST_KEPT {
            self.cells.push(token);
        } else if self.rows.is_empty() {
            self.uncounted += 1;
        }
    }

    pub fn push_row(&mut self, row: Row) {
        if self.rows.len() < MOST_KEPT && row.width() <= MOST_KEPT {
            self.rows.push(row);
        } else {
            self.uncounted += 1;
        }
    }

    /// Nothing before a comma is an empty cell, and a name before a number wraps it: `Just 5`.
    pub fn end_item(&mut self, at_comma: bool) {
        let has_room = self.cells.len() < MOST_KEPT;
        match (self.in_item, &self.cells[..]) {
            (0, _) if at_comma && has_room && self.opener != b'(' && self.rows.is_empty() => {
                self.holes.push(self.cells.len());
                self.cells.push(Token::BLANK);
            }
            (2, [.., name, value]) if !name.is_cell_like() && value.number().is_some() => {
                self.cells.remove(self.cells.len() - 2);
            }
            _ => {}
        }
        self.in_item = 0;
    }

    pub fn end_matrix_row(&mut self, line: usize) {
        if self.is_matrix == Some(true) && self.is_row() {
            let row = Row::new(self.take_cells(), Format::Array(None), line);
            self.push_row(row);
        }
    }

    /// Where cells have an empty mark, a doubled comma is only a slip.
    pub fn take_cells(&mut self) -> Vec<Token> {
        let mut cells = std::mem::take(&mut self.cells);
        let is_mark = |cell: &Token| cell.is_usual_empty() && !cell.is_blank();
        let are_slips = !self.holes.is_empty() && cells.iter().any(is_mark);
        for hole in self.holes.drain(..).rev().filter(|_| are_slips) {
            cells.remove(hole);
        }
        cells
    }

    pub fn cell_like_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_cell_like()).count() - self.holes.len()
    }

    pub fn is_row(&self) -> bool {
        let length = self.cells.len();
        let strays = self.cells.iter().filter(|cell| !cell.is_plain()).count();
        let is_call = self.opener == b'(' && length < 6 && strays > 0;
        let is_mostly_cells = || (self.cell_like_count() + self.holes.len()) * 2 > length;
        let has_odd_mark = || strays > 1 && are_cells(&self.cells, MOST_KEPT);
        !self.has_keys
            && !is_call
            && (is_mostly_cells() && (strays < length || length >= 9) || has_odd_mark())
    }

    /// Whether so much of a board is here that losing it must be reported.
    pub fn holds_part_of_a_board(&self) -> bool {
        let row_cells: usize = self.rows.iter().map(Row::width).sum();
        self.rows.len() > 1 && usual_width(&self.rows) >= 3 && row_cells >= 9
            || self.is_row() && self.cells.len() > 9
    }
}
