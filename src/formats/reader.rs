//! Cuts text into lines and offers each to the readers. It takes the text in pieces of any size,
//! holds a bounded amount of it, and finds the same records however the pieces fall.

use super::{
    Format, Problem, Reading, Record,
    block::Block,
    caption,
    collector::Collector,
    columns::{self, Columns},
    drawn::{self, Drawn},
    nested::{Nested, OPENERS, Outlet},
    one_line,
    row::{Entry, Row, WIDEST_ROW, assemble},
    symbols::{has_any, plain},
};

/// Longer lines, such as minified JSON or XML, are read in parts of up to this many bytes.
const LONGEST_PART: usize = 1 << 16;

#[derive(Default)]
pub struct Reader {
    /// The start of a line whose end has not come yet.
    unfinished: String,
    lines_done: usize,
    /// The last byte was a CR, so an LF now ends no further line.
    after_return: bool,
    skips_line: bool,
    is_binary: bool,
    columns: Option<Columns>,
    nested: Nested,
    block: Block,
    collector: Collector,
}

impl Reader {
    pub fn feed(&mut self, mut text: &str) {
        while !text.is_empty() {
            let bytes = text.as_bytes();
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                text = &text[1..];
                continue;
            }
            let end = if self.read_bare_line(bytes) {
                81
            } else if let Some(end) = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
                self.end_line(&text[..end]);
                end
            } else {
                return self.extend_line(text);
            };
            self.lines_done += 1;
            self.after_return = bytes[end] == b'\r';
            text = &text[end + 1..];
        }
    }

    /// Ends the text. If it held nothing at all, that is its one error.
    pub fn finish(&mut self) {
        if !self.unfinished.is_empty() {
            self.end_line("");
        }
        self.close_boards();
        self.collector.finish();
    }

    /// The records that are complete, and were not taken before.
    pub fn take(&mut self) -> Vec<Reading> {
        std::mem::take(&mut self.collector.readings)
    }

    /// The fast path: a line of 81 dots and digits.
    #[inline]
    fn read_bare_line(&mut self, bytes: &[u8]) -> bool {
        let Some((symbols, [b'\n' | b'\r', ..])) = bytes.split_first_chunk() else {
            return false;
        };
        self.unfinished.is_empty() && !self.skips_line && self.read_bare(symbols)
    }

    #[inline]
    fn read_bare(&mut self, symbols: &[u8; 81]) -> bool {
        let Some(board) = one_line::dots_and_digits(symbols).filter(|_| !self.is_binary) else {
            return false;
        };
        if self.nested.is_open() || !self.block.is_empty() {
            self.close_boards();
        }
        self.collector
            .add_bare(Record::new(board, Format::Line, self.lines_done + 1));
        true
    }

    fn end_line(&mut self, tail: &str) {
        if self.unfinished.is_empty() && tail.len() <= LONGEST_PART && !self.skips_line {
            return self.read_line(tail);
        }
        self.extend_line(tail);
        let line = std::mem::take(&mut self.unfinished);
        if !std::mem::take(&mut self.skips_line) {
            self.read_line(&line);
        }
    }

    fn extend_line(&mut self, text: &str) {
        if self.skips_line {
            return;
        }
        let mut line = std::mem::take(&mut self.unfinished);
        line.push_str(text);
        let mut rest = line.as_str();
        while rest.len() > LONGEST_PART {
            let part = &rest.as_bytes()[..LONGEST_PART];
            let last_of = |ends: &[u8]| part.iter().rposition(|byte| ends.contains(byte));
            let Some(cut) = last_of(b"}>")
                .or_else(|| last_of(b"]"))
                .or_else(|| last_of(b"[{(,; \t\0"))
            else {
                self.close_boards();
                if !self.is_binary {
                    self.collector
                        .add(Err(Problem::Unbroken.at(self.lines_done + 1)));
                }
                self.skips_line = true;
                return;
            };
            self.read_line(&rest[..=cut]);
            rest = &rest[cut + 1..];
        }
        self.unfinished = if rest.len() == line.len() {
            line
        } else {
            rest.to_owned()
        };
    }

    fn read_line(&mut self, raw: &str) {
        let number = self.lines_done + 1;
        if self.is_binary
            || raw
                .as_bytes()
                .try_into()
                .is_ok_and(|symbols| self.read_bare(symbols))
        {
            return;
        }
        // Text never has a NUL, and the scraps in a picture or a workbook are not worth reporting.
        if number <= 8 && raw.contains('\0') {
            self.close_boards();
            self.is_binary = true;
            return self.collector.add(Err(Problem::NotText.at(number)));
        }
        let plain = plain(raw);
        let line = without_forum_tags(&plain);
        if line.bytes().all(|byte| matches!(byte, b' ' | 0x0c | 0x1a)) {
            return self.block.push_blank(&mut self.collector);
        }
        if self.read_column_row(raw, number) {
            return;
        }
        if caption::comment(line).is_some() && !is_numbered_board(line) {
            if !self.nested.has_rows() {
                self.read_caption(raw, line, number);
            }
            return;
        }

        let readings = one_line::read(line, number);
        if !readings.is_empty() {
            self.close_boards();
            let before_board = line.split_once(':').map_or("", |(label, _)| label);
            if before_board.len() < 20 && !before_board.is_empty() {
                self.collector.note_labels(before_board);
            }
            let awaits_answer = caption::role(before_board).is_some();
            readings
                .into_iter()
                .for_each(|reading| self.collector.add(reading));
            if !awaits_answer {
                self.collector.release();
            }
            return;
        }

        // A drawn row cannot go on a list that was cut off.
        let is_plain_row = || {
            !has_any(line, b"[]{}(),\"'")
                && drawn::spaced(line).is_some_and(|cells| cells.len() == 9)
        };
        if self.nested.has_rows() && is_plain_row() {
            self.close_boards();
        }
        if self.nested.is_open() || has_any(line, OPENERS) || line.contains("/*") {
            let outlet = &mut Outlet {
                block: &mut self.block,
                collector: &mut self.collector,
            };
            if self.nested.read(line, number, outlet) {
                return;
            }
        }
        self.read_drawn(raw, line, number);
    }

    fn read_column_row(&mut self, line: &str, number: usize) -> bool {
        let Some(columns) = &mut self.columns else {
            return false;
        };
        match columns.read(line, number) {
            columns::Row::Record(_) | columns::Row::Filler if line.starts_with("# ") => false,
            columns::Row::Record(reading) => {
                self.close_boards();
                self.collector.add(reading);
                self.collector.release();
                true
            }
            columns::Row::Filler => true,
            columns::Row::Other => {
                self.columns.take_if(|columns| columns.is_disproved());
                false
            }
        }
    }

    fn read_drawn(&mut self, raw: &str, line: &str, number: usize) {
        let in_table = self
            .block
            .adjoining_format()
            .filter(|format| matches!(format, Format::Spreadsheet | Format::Csv));
        // With its trailing blanks trimmed, a table's row may be as short as `5`.
        let trimmed_row = || {
            let cells: Vec<Entry> = line.split(['\t', ',', ';']).map(Entry::from_word).collect();
            (cells.len() < 3 && matches!(cells.last(), Some(Entry::Digit(_)))).then_some(cells)
        };
        let drawn = match (drawn::read(line), in_table) {
            (Drawn::Prose, Some(format)) => {
                trimmed_row().map_or(Drawn::Prose, |cells| Drawn::Row(cells, format))
            }
            (drawn, _) => drawn,
        };
        match drawn {
            Drawn::Rule => self.block.push_rule(),
            Drawn::Prose => self.read_caption(raw, line, number),
            Drawn::Row(cells, format) if cells.len() <= WIDEST_ROW => {
                self.block.push_row(
                    Row {
                        cells,
                        line: number,
                    },
                    format,
                    &mut self.collector,
                );
            }
            Drawn::Row(cells, _)
                if cells.iter().all(|entry| {
                    matches!(entry, Entry::Blank | Entry::Empty(b'-' | b'_' | b'*'))
                }) =>
            {
                self.block.push_rule();
            }
            Drawn::Row(mut cells, format) => {
                self.close_boards();
                // A delimiter after the last cell.
                if cells.len() == 82 && cells[81] == Entry::Blank {
                    cells.pop();
                }
                let format = if format == Format::Grid {
                    Format::Line
                } else {
                    format
                };
                self.collector.add(assemble(
                    &[Row {
                        cells,
                        line: number,
                    }],
                    format,
                ));
                self.collector.release();
            }
        }
    }

    fn read_caption(&mut self, raw: &str, line: &str, number: usize) {
        self.block.flush(&mut self.collector);
        if line.contains("<game") && line.contains("data=") {
            return self.collector.add(Err(Problem::NoBoard.at(number)));
        }
        if caption::is_link(line) {
            self.collector.suspect(Problem::OpaqueLink.at(number));
        }
        self.collector.note_labels(line);
        self.collector
            .note_title(raw.trim_start_matches('\u{feff}'));
        if !self.columns.as_ref().is_some_and(Columns::is_proved) {
            self.columns = Columns::from_header(line);
        }
    }

    /// Ends the boards that are being read, because something else has begun.
    fn close_boards(&mut self) {
        self.nested.abandon(&mut Outlet {
            block: &mut self.block,
            collector: &mut self.collector,
        });
        self.block.flush(&mut self.collector);
    }
}

fn without_forum_tags(line: &str) -> &str {
    let line = line.strip_prefix("[code]").unwrap_or(line);
    line.strip_suffix("[/code]").unwrap_or(line)
}

/// `#12 53..7....`: a number and its board, where `# 53..7....` is a board put aside.
fn is_numbered_board(line: &str) -> bool {
    let is_number = |word: &str| {
        word.len() < 12
            && word
                .bytes()
                .skip(1)
                .all(|byte| byte.is_ascii_digit() || byte == b':')
    };
    line.len() > 81
        && line
            .split([' ', '\t'])
            .next()
            .is_some_and(|word| word.len() > 1 && is_number(word) && word.starts_with('#'))
}
