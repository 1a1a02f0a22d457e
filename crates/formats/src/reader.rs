//! The whole reader: files and texts of any format, in pieces of any size.

use std::collections::VecDeque;

use encoding_rs::DecoderResult;

use crate::{
    documents::{Columns, Documents, Fields},
    foreign,
    lines::{Consumer, Line, Lines},
    record::{Options, Problem, Reading, span_of},
};

/// Stands for bytes that are not text. Unicode keeps it for such use, so no file has it.
const NO_CHARACTER: char = '\u{ffff}';
/// No record has more lines than this.
const MOST_KEPT_LINES: usize = 1 << 16;

/// Every record of the text, in order. Text with no board gives one error.
pub fn read_text(text: &str) -> Vec<Reading> {
    read_with(text, &Options::default())
}

pub fn read_with(text: &str, options: &Options) -> Vec<Reading> {
    let mut reader = ByteReader::new(*options, Fields::default());
    reader.lines.feed(text, &mut reader.file);
    reader.feed(&[])
}

/// Reads bytes in UTF-8, or in the encoding that their BOM names.
pub struct ByteReader {
    decoder: encoding_rs::Decoder,
    text: String,
    lines: Lines,
    file: File,
}

impl Default for ByteReader {
    fn default() -> Self {
        Self::new(Options::default(), Fields::default())
    }
}

impl ByteReader {
    pub fn new(options: Options, fields: Fields) -> Self {
        Self {
            decoder: encoding_rs::UTF_8.new_decoder(),
            text: String::new(),
            lines: Lines::default(),
            file: File {
                kept_lines: fields.keeps_text.then(VecDeque::new),
                documents: Documents::new(options, fields),
                is_refused: false,
            },
        }
    }

    /// The records that these bytes complete. No bytes at all end the file.
    pub fn feed(&mut self, mut bytes: &[u8]) -> Vec<Reading> {
        let (is_last, text) = (bytes.is_empty(), &mut self.text);
        text.clear();
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        text.reserve(room.expect("chunks are small"));
        while let (DecoderResult::Malformed(..), read) =
            (self.decoder).decode_to_string_without_replacement(bytes, text, is_last)
        {
            text.push(NO_CHARACTER);
            bytes = &bytes[read..];
        }
        self.lines.feed(text, &mut self.file);
        if is_last {
            self.lines.finish(&mut self.file);
            self.file.documents.finish();
            self.file.documents.sink.flushed().finish();
        }
        self.take(is_last)
    }

    /// The record that is only kept back in case the next line is its map of regions. For when the
    /// writer may be waiting for a reply to the line that it has sent.
    pub fn pause(&mut self) -> Vec<Reading> {
        self.take(true)
    }

    fn take(&mut self, with_loose: bool) -> Vec<Reading> {
        let collector = &mut self.file.documents.sink.scanner.run.collector;
        let mut readings = collector.take_readings(with_loose);
        self.file.give_texts(&mut readings);
        readings
    }

    /// Those of the first table or object, once its first record has come.
    pub fn columns(&self) -> Option<&Columns> {
        self.file.documents.sink.records.columns.as_ref()
    }

    /// How many lines of text so far went into no board, title or error.
    pub fn passed_over(&self) -> usize {
        self.file.documents.sink.scanner.run.collector.passed_over
    }
}

struct File {
    documents: Documents,
    /// If records keep their text: the whole lines that none has taken yet, with their numbers.
    kept_lines: Option<VecDeque<(usize, String)>>,
    /// One error stands for all the rest.
    is_refused: bool,
}

impl File {
    /// Rows and objects bring their own text. Other records get the lines that they span.
    fn give_texts(&mut self, readings: &mut [Reading]) {
        let Some(lines) = &mut self.kept_lines else {
            return;
        };
        let spans = Vec::from_iter(readings.iter_mut().map(|it| span_of(it).clone()));
        for (index, (reading, span)) in readings.iter_mut().zip(&spans).enumerate() {
            let taken = lines.drain(..lines.partition_point(|line| line.0 < span.end));
            let own = Vec::from_iter(taken.filter(|line| line.0 >= span.start).map(|it| it.1));
            let is_shared = spans.get(index + 1).is_some_and(|it| it.start < span.end);
            if let Ok(record) = reading
                && let origin = record.origin.get_or_insert_default()
                && origin.text.is_empty()
                && own.len() == span.len()
                && !is_shared
            {
                origin.text = own.join("\n");
            }
        }
        lines.drain(..lines.len().saturating_sub(MOST_KEPT_LINES));
    }
}

/// Why this line shows that no more of the file can be read.
fn refusal(line: Line) -> Option<Problem> {
    // Text never has a NUL, and the scraps in a picture or a workbook are not worth reporting.
    if line.number <= 8 && line.text.contains('\0') {
        Some(foreign::format_of(line.text).unwrap_or(Problem::NotText))
    } else if !line.text.is_ascii() && line.text.contains(NO_CHARACTER) {
        // A picture's first line may end before its first NUL.
        let is_binary = line.number == 1 && line.text.starts_with("\u{ffff}PNG");
        Some(if is_binary {
            Problem::NotText
        } else {
            Problem::NotUtf8
        })
    } else {
        foreign::save_file(line.text)
    }
}

impl Consumer for File {
    #[inline]
    fn read_bare(&mut self, symbols: &[u8; 81], number: usize) -> bool {
        !self.is_refused && self.kept_lines.is_none() && self.documents.read_bare(symbols, number)
    }

    fn read_line(&mut self, line: Line) {
        if self.is_refused {
            return;
        } else if let Some(problem) = refusal(line) {
            self.is_refused = true;
            self.documents.finish();
            // Lines that are not read need no numbers, so the error runs to the end.
            return (self.documents.sink).refuse(problem, line.number..usize::MAX);
        }
        if let (Some(lines), true) = (&mut self.kept_lines, line.starts && line.ends) {
            lines.push_back((line.number, line.text.to_owned()));
        }
        self.documents.read_line(line);
    }
}
