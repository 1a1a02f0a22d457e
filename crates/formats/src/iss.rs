//! Gathers the lines of Interactive Sudoku Solver's text, which make one puzzle between them.

use std::ops::Range;

use gridproof_variants::is_iss;

use crate::{
    caption,
    record::{Options, Reading, placed},
    variant,
};

/// Past the limit of a variant's text, so that what is cut here is refused.
const MOST_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct IssLines {
    text: String,
    span: Range<usize>,
}

impl IssLines {
    /// Whether the line starts such a text.
    pub fn starts(line: &str) -> bool {
        line.trim_ascii_start().starts_with('.') && is_iss(line)
    }

    pub fn is_open(&self) -> bool {
        !self.text.is_empty()
    }

    /// Whether the line goes on with the text so far: more tokens, the rest of one, or a comment.
    pub fn continues(&self, line: &str) -> bool {
        let line = line.trim_ascii();
        let is_more = || line.starts_with('~') || Self::starts(line) || is_wrapped(line);
        self.is_open() && (is_remark(line) || is_more())
    }

    pub fn add(&mut self, line: &str, number: usize) {
        if self.text.is_empty() {
            self.span.start = number;
        }
        if !line.trim_ascii().is_empty() {
            self.span.end = number + 1;
        }
        if self.text.len() < MOST_BYTES && !is_remark(line.trim_ascii()) {
            self.text.extend([line, "\n"]);
        }
    }

    pub fn take(&mut self, options: &Options) -> Option<Reading> {
        let text = std::mem::take(&mut self.text);
        (!text.is_empty()).then(|| placed(variant::read(&text, options), self.span.clone()))
    }
}

/// Whether the line may be the rest of a token.
fn is_wrapped(line: &str) -> bool {
    let is_symbol = |byte: u8| byte.is_ascii_alphanumeric() || b"~._-%=".contains(&byte);
    let is_board = line.len() >= 16 && !line.contains('~') && !line.contains('R');
    line.bytes().all(is_symbol) && !is_board
}

/// That program's comment, or one of ours. A `%` may also start an escape in a token's name.
fn is_remark(line: &str) -> bool {
    line.starts_with('#') || caption::is_comment(line) && !is_wrapped(line)
}

/// A link to that program, or its text, among other words.
pub fn find(line: &str) -> Option<&str> {
    if !line.contains('~') && !line.contains('?') {
        return None;
    }
    let is_gap = |symbol: char| " \t\"`<>".contains(symbol);
    let mut words = line.split(is_gap).filter(|word| !word.is_empty());
    let first = words.find(|word| is_iss(word))?;
    let tokens = words.take_while(|word| IssLines::starts(first) && IssLines::starts(word));
    let last = tokens.last().unwrap_or(first);
    let place = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    Some(line[place(first)..place(last) + last.len()].trim_end_matches([')', '.', ',']))
}

/// Its text after other words, if that reaches the end of the line and so may go on in the next.
pub fn find_open(line: &str) -> Option<&str> {
    find(line).filter(|text| IssLines::starts(text) && line.trim_ascii_end().ends_with(text))
}
