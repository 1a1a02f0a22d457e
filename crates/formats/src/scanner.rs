//! Reads the lines that no library has a claim on. Each is a comment, a variant, boards in a word
//! each, part of a list, a drawn row, or else a caption.

use crate::{
    caption, cells,
    drawn::{self, Drawn},
    foreign, inline,
    iss::{self, IssLines},
    lines::{BREAKS, Consumer, Line, Lines},
    lists::Lists,
    maps::LetterRows,
    record::{Format, Options, Problem, Reading, Record, placed},
    rule_signs,
    runs::Run,
    saved_games::Move,
    text::plain,
    token::{Row, Token, WIDEST_ROW, sole},
    variant,
};

/// Every record of a text that is no document, such as one field of one.
pub fn read_plain(text: &str, options: &Options) -> Vec<Reading> {
    let (mut lines, mut scanner) = (Lines::default(), Scanner::new(*options));
    lines.feed(text, &mut scanner);
    lines.finish(&mut scanner);
    scanner.finish();
    scanner.run.collector.readings
}

#[derive(Default)]
pub struct Scanner {
    iss: IssLines,
    lists: Lists,
    pub run: Run,
    /// A line that has been refused as a whole.
    skipped_line: usize,
    letter_rows: LetterRows,
    /// The letters that stand after the rows of a grid.
    letters_beside: LetterRows,
}

impl Consumer for Scanner {
    #[inline]
    fn read_bare(&mut self, symbols: &[u8; 81], number: usize) -> bool {
        let Some(board) = cells::dots_and_digits(symbols, &self.run.collector.options) else {
            return false;
        };
        if self.lists.is_open() || !self.run.is_empty() || self.iss.is_open() {
            self.run.collector.next_line_board = number;
            self.close_boards();
        }
        self.run.collector.add_bare(board, number);
        true
    }

    fn read_line(&mut self, line: Line) {
        let (raw, number) = (line.text.trim_start_matches('\u{feff}'), line.number);
        let ends_at_break = |last: u8| BREAKS.iter().any(|breaks| breaks.contains(&last));
        let symbols = line.text.as_bytes().try_into().ok().filter(|_| line.starts);
        if number == self.skipped_line || symbols.is_some_and(|it| self.read_bare(it, number)) {
            return;
        } else if !line.ends && !raw.bytes().next_back().is_some_and(ends_at_break) {
            self.skipped_line = number;
            return self.add(Err(Problem::Unbroken.at(number)));
        }
        if self.iss.continues(raw) {
            return self.iss.add(raw, number);
        } else if self.iss.is_open() || IssLines::starts(raw) {
            self.close_boards();
            if IssLines::starts(raw) {
                self.run.collector.open(number, true);
                return self.iss.add(raw, number);
            }
        }
        let text = &*plain(raw);
        if text.bytes().all(|byte| matches!(byte, b' ' | 0x0c | 0x1a)) {
            return self.run.push_blank();
        }
        let is_comment = line.starts && caption::is_comment(text);
        self.run
            .collector
            .open(number, !is_comment && caption::could_be_data(text));
        if let Some(key) = rule_signs::key_of_rule(text).filter(|_| line.starts) {
            self.close_boards();
            self.run.collector.note_rule_key(key);
        }
        if is_comment {
            // A bare `#` is what we write between short boards.
            let is_in_board = self.run.is_between_bands() && text.trim_ascii() != "#";
            if !is_in_board && !self.lists.has_rows() {
                self.read_caption(raw, text, number);
            }
        } else if let Some(tokens) = iss::find_open(raw).filter(|_| line.ends) {
            self.close_boards();
            self.iss.add(tokens, number);
        } else if let Some(reading) = self.read_foreign(raw) {
            self.skipped_line = number;
            self.add(placed(reading, number..number + 1));
        } else if let Some(step) = Move::on_line(text)
            && let Some(record) = self.game_for(number)
        {
            step.play(record);
        } else if !self.read_inline(text, number) {
            if line.starts && self.lists.is_interrupted_by(text) {
                self.close_boards();
            }
            if !self.lists.read(text, number, &mut self.run) {
                self.read_drawn(raw, text, number);
            }
        }
    }
}

impl Scanner {
    pub fn new(options: Options) -> Self {
        let mut scanner = Self::default();
        scanner.run.collector.options = options;
        scanner
    }

    pub fn finish(&mut self) {
        self.close_boards();
        self.run.collector.finish();
    }

    /// Adds a reading that is whole in itself, and so ends all before it.
    pub fn add(&mut self, reading: Reading) {
        self.close_boards();
        self.run.collector.add(reading);
        self.run.collector.release();
    }

    /// Ends the boards that are being read, because something else has begun.
    pub fn close_boards(&mut self) {
        if let Some(reading) = self.iss.take(&self.run.collector.options) {
            self.add(reading);
        }
        self.lists.abandon(&mut self.run);
        self.run.flush();
    }

    /// Another program's link or text in this line.
    fn read_foreign(&self, line: &str) -> Option<Reading> {
        if let Some(problem) = foreign::one_word(line) {
            return Some(Err(problem.at(0)));
        }
        let text = iss::find(line).or_else(|| variant::find(line))?;
        Some(variant::read(text, &self.run.collector.options))
    }

    fn game_for(&mut self, number: usize) -> Option<&mut Record> {
        self.run.flush();
        self.run.collector.game_for(number)
    }

    fn read_inline(&mut self, text: &str, number: usize) -> bool {
        let readings = inline::read(text, number, &self.run.collector.options);
        let Some((first_label, first)) = readings.first() else {
            return false;
        };
        if matches!(first, Ok(record) if record.format == Format::Line) {
            self.run.collector.next_line_board = number;
        }
        self.close_boards();
        // After `Puzzle: ...`, a line with `Solution: ...` may follow.
        let is_labelled = first_label.is_some() || self.run.collector.awaits_answer();
        let is_alone = readings.len() == 1;
        for (label, reading) in readings {
            label
                .into_iter()
                .for_each(|label| self.run.collector.note(label));
            self.run.collector.add(reading);
        }
        match (is_labelled, is_alone) {
            (true, _) => {}
            (_, true) => self.run.collector.release_loose(),
            _ => self.run.collector.release(),
        }
        true
    }

    fn read_drawn(&mut self, raw: &str, text: &str, number: usize) {
        let sheet = self.run.row_above().filter(|row| row.is_in_sheet());
        let drawn = drawn::read(text, sheet.map(|row| &row.format));
        let is_border = |tokens: &[Token]| {
            let symbol = sole(tokens.iter().filter(|token| !token.is_blank()));
            tokens.iter().all(Token::is_blank)
                || symbol.is_some_and(|it| it.number().is_none() && it.bytes() != b".")
        };
        match drawn {
            Drawn::Row(tokens, format) if tokens.len() <= WIDEST_ROW => {
                if is_border(&tokens) {
                    self.run.collector.understand(number);
                }
                let mut row = Row::new(tokens, format, number);
                if row.width() < 7 && row.format == Format::Grid {
                    row.text = raw.to_owned();
                }
                self.run.push(row);
                let letters = text.trim_start_matches(|it: char| !it.is_ascii_alphabetic());
                if self.letters_beside.ends_a_map(letters) {
                    self.run.flush();
                    self.run.collector.note_map(number);
                }
            }
            Drawn::Row(tokens, _) | Drawn::BehindText(tokens)
                if tokens.len() > WIDEST_ROW && (!is_border(&tokens) || text.contains('x')) =>
            {
                self.add_flat(tokens, text, number)
            }
            Drawn::Rule | Drawn::Row(..) => {
                self.run.collector.understand(number);
                self.run.push_rule();
            }
            Drawn::BehindText(tokens) => {
                let row = Row::new(tokens, Format::Grid, number);
                self.run.open_in_doubt(row);
                self.run.collector.note_labels(text);
            }
            Drawn::Prose => self.read_caption(raw, text, number),
        }
    }

    /// A whole board whose cells are spaced or delimited along one line.
    fn add_flat(&mut self, tokens: Vec<Token>, text: &str, number: usize) {
        self.close_boards();
        let collector = &mut self.run.collector;
        let is_labelled = collector.note_labels(text) || collector.awaits_answer();
        let row = Row::new(tokens, Format::Line, number);
        collector.add(cells::read(&[row], &collector.options));
        if !is_labelled {
            collector.release_loose();
        }
    }

    fn read_caption(&mut self, raw: &str, text: &str, number: usize) {
        self.run.flush();
        let collector = &mut self.run.collector;
        if self.letter_rows.ends_a_map(text) {
            collector.note_map(number);
            collector.forget_title();
            return;
        }
        if caption::is_link(text) {
            collector.suspect(Problem::OpaqueLink.at(number));
        }
        if collector.note_labels(text) && text.len() < 24 {
            collector.understand(number);
        }
        collector.note_title(raw, number);
    }
}
