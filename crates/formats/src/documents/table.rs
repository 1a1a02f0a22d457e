//! CSV with a board in each row. Any caption with a delimiter may be its header; it proves to be
//! one by the row below it. Without a header, the first row has a puzzle and its answer.

use std::sync::Arc;

use csv_core::{ReadFieldResult, ReaderBuilder};
use gridproof_core::board::Board;

use super::{
    columns::{Fields, Layout, Role},
    entry::{Entry, Value, is_an_answer},
    held::Held,
    json::JsonReader,
    reply::last_grid,
    sink::Sink,
};
use crate::{
    lines::Line,
    record::{Format, Problem, placed},
    text::{excerpt, has_any, split, trim},
    token::Token,
};

const MOST_COLUMNS: usize = 1000;

/// Whether the fields are names, and no sentence, code or data.
fn is_header(line: &str, names: &[&str], fields: &Fields) -> bool {
    let is_known = |name: &&str| {
        let is_asked = |asked: &String| name.eq_ignore_ascii_case(asked);
        name.len() > 1 && fields.puzzle.iter().any(is_asked)
            || name.len() < 16 && !name.contains(' ') && matches!(Role::of(name), Role::Puzzle(_))
    };
    let is_name =
        |name: &&str| !Token::word(name).is_plain() && name.bytes().any(|byte| byte >= b'A');
    let is_sentence = line.contains(", ") || line.contains("; ") || line.starts_with(['/', '%']);
    !has_any(line, b"[{=")
        && names.iter().all(|name| name.len() < 80)
        && (names.iter().any(is_known)
            || !is_sentence && names.iter().all(is_name) && names.iter().any(|name| name.len() > 1)
            || names.len() >= 81 && names.iter().any(|name| name.ends_with("80")))
}

/// The field as a board with empty cells, if it is one in a word.
fn bare_puzzle(field: &str) -> Option<Board> {
    let is_long = field.len() >= 16;
    let board = is_long.then(|| trim(field, b" \"").replace('0', ".").parse::<Board>())?;
    board.ok().filter(|board| !board.is_complete())
}

/// Whether the fields are a puzzle and an answer to it, perhaps among others.
fn is_answered(line: &str, values: &[&str], fields: &Fields) -> bool {
    let has_room = values.iter().filter(|value| value.len() >= 16).count() > 1;
    if !(has_room || fields.expects_records()) || line.starts_with(['#', '/', '%', '[', '{', '(']) {
        return false;
    }
    let Some(puzzle) = values.iter().find_map(|value| bare_puzzle(value)) else {
        return false;
    };
    let is_answer = |value: &&str| {
        value.len() >= puzzle.digits().len()
            && last_grid(value, &puzzle).is_ok_and(|grid| is_an_answer(&grid, &puzzle))
    };
    fields.expects_records() || values.iter().any(is_answer)
}

#[derive(Default)]
pub struct Table {
    delimiter: u8,
    splitter: Box<csv_core::Reader>,
    names: Vec<String>,
    /// The first of 81 columns that hold a cell each, and count as one.
    cell_columns: Option<usize>,
    /// With the puzzles' column, once a row has shown it.
    layout: Option<(Arc<Layout>, Option<usize>)>,
    /// The header's line, until it is proved.
    header: Held,
    /// The row that is being read, as it came and as the fields so far.
    row: Held,
    fields: Vec<String>,
    field: Vec<u8>,
}

impl Table {
    /// The table that this line is the header or the first row of.
    pub fn start(line: Line, sink: &mut Sink) -> Option<Self> {
        let count = |delimiter: &u8| line.text.bytes().filter(|byte| byte == delimiter).count();
        let delimiter = b",;\t".iter().copied().max_by_key(count)?;
        if !(1..MOST_COLUMNS).contains(&count(&delimiter)) {
            return None;
        }
        let mut words = split(line.text, &[delimiter]);
        words.iter_mut().for_each(|it| *it = trim(it, b" \""));
        words.retain(|word| !word.is_empty());
        let fields = &sink.records.fields;
        let has_header = words.len() > 1 && is_header(line.text, &words, fields);
        if !has_header && !is_answered(line.text, &words, fields) {
            return None;
        }
        let mut table = Self {
            delimiter,
            splitter: Box::new(ReaderBuilder::new().delimiter(delimiter).build()),
            ..Self::default()
        };
        table.names = table.split(line)?;
        if !has_header {
            let values = table.names.iter_mut().map(std::mem::take).collect();
            let is_row = table.read_row(values, sink);
            table.row.text.clear();
            return is_row.then_some(table);
        }
        table.header = std::mem::take(&mut table.row);
        // `c0` to `c80`, or `r1c1` to `r9c9`.
        let number = |name: &String| {
            name.replace(|it: char| it.is_ascii_alphabetic() || it == '_', "")
                .parse()
                .ok()
        };
        let numbers: Vec<Option<u16>> = table.names.iter().map(number).collect();
        let counts_up = |numbers: &[Option<u16>]| numbers.is_sorted_by(|a, b| a.is_some() && a < b);
        table.cell_columns = numbers.windows(81).position(counts_up);
        Some(table)
    }

    pub fn is_proved(&self) -> bool {
        self.layout.is_some()
    }

    /// Tells whether the line was taken. If not, the table holds nothing any more.
    pub fn read(&mut self, line: Line, sink: &mut Sink) -> bool {
        let is_blank = line.text.bytes().all(|byte| byte == b' ');
        let is_in_row = !self.row.text.is_empty();
        if !is_in_row && is_blank && !self.is_proved() {
            return true;
        } else if !is_in_row
            && (is_blank || line.text.starts_with("# ") || line.text.starts_with("```"))
        {
            self.header.give_back(sink);
            return false;
        } else if is_in_row && (self.row.is_full() || self.is_row_by_itself(line)) {
            self.abandon(sink);
            if !self.is_proved() {
                return false;
            }
        }
        let is_whole = self.row.text.is_empty() && line.ends;
        let Some(fields) = self.split(line) else {
            return true;
        };
        let is_row = self.read_row(fields, sink);
        if is_row {
            self.header.text.clear();
        }
        if is_row || is_whole {
            self.row.text.clear();
        }
        self.header.give_back(sink);
        self.row.give_back(sink);
        is_row || !is_whole
    }

    /// Lets go of a header without rows, or of a row whose quotation never ends.
    pub fn abandon(&mut self, sink: &mut Sink) {
        if self.is_proved() && !self.row.text.is_empty() {
            sink.refuse(Problem::OpenQuote, self.row.span.clone());
            self.row.text.clear();
        }
        self.header.give_back(sink);
        self.row.give_back(sink);
        self.splitter.reset();
        (self.fields, self.field) = Default::default();
    }

    /// Tells whether the fields were a row of this table.
    fn read_row(&mut self, mut fields: Vec<String>, sink: &mut Sink) -> bool {
        let (count, wanted, span) = (fields.len(), self.names.len(), self.row.span.clone());
        let is_strict = sink.records.fields.expects_records();
        let is_filler = fields == self.names || fields.iter().all(String::is_empty);
        let has_extra = fields.iter().skip(wanted).any(|field| !field.is_empty());
        let has_a_board = fields.iter().any(|field| field.len() >= 81);
        // qqwing ends its rows with a comma, but not always its header.
        if !is_strict && (count < 2 || count.abs_diff(wanted) > 1) {
            return false;
        }
        fields.resize(wanted, String::new());
        let fields = self.with_cells_joined(fields);
        let reader = JsonReader::new(sink.options(), &sink.records.fields);
        if !self.is_proved() {
            self.layout = self.find_layout(&fields, &reader, &sink.records.fields);
        }
        let Some((layout, puzzle)) = self.layout.clone() else {
            return false;
        };
        let asked = sink.records.fields.puzzle.as_deref().unwrap_or("puzzle");
        let mut reading = match puzzle {
            _ if is_filler => return true,
            Some(_) if is_strict && has_extra => Err(Problem::FieldCount(count).at(0)),
            Some(puzzle) => reader.field(&fields[puzzle]),
            None => Err(Problem::NoColumn(excerpt(asked, 40)).at(0)),
        };
        match &mut reading {
            Ok(record) if record.work.is_none() && !matches!(record.format, Format::Named(_)) => {
                record.format = Format::Csv
            }
            // A stray delimiter has moved the board to another column.
            Err(_) if !is_strict && count != wanted && has_a_board => return false,
            _ => {}
        }
        let is_json = false;
        let keeps_text = sink.records.fields.keeps_text;
        sink.push(Entry {
            layout,
            values: (fields.into_iter().map(|text| Value { text, is_json })).collect(),
            puzzle,
            reading: placed(reading, span),
            text: String::from(if keeps_text { &self.row.text } else { "" }),
        });
        true
    }

    fn with_cells_joined(&self, mut fields: Vec<String>) -> Vec<String> {
        if let Some(first) = self.cell_columns {
            let cell = |it: String| if it.is_empty() { ".".into() } else { it };
            let cells = Vec::from_iter(fields.drain(first..first + 81).map(cell));
            fields.insert(first, cells.join(","));
        }
        fields
    }

    /// `None` if this first row shows that there is no table.
    fn find_layout(
        &self,
        values: &[String],
        reader: &JsonReader,
        fields: &Fields,
    ) -> Option<(Arc<Layout>, Option<usize>)> {
        let mut names = self.names.clone();
        if let Some(first) = self.cell_columns {
            let name = format!("{}…{}", names[first], names[first + 80]);
            names.splice(first..first + 81, [name]);
        }
        let has_header = !self.header.text.is_empty();
        let start = if has_header { &self.header } else { &self.row };
        let layout = Layout {
            table_line: Some(start.span.start),
            header: has_header.then(|| self.header.text.clone()),
            ..Layout::new(&names)
        };
        let read = |index: usize| vec![reader.field(&values[index])];
        let found = layout.find_puzzle(read).map(|(index, _)| index);
        let has_a_board = || (0..values.len()).any(|index| read(index)[0].is_ok());
        let is_plainly_a_header = names.len() < 9 && !self.header.text.contains(", ");
        let is_named = |&index: &usize| matches!(layout.columns[index].role, Role::Puzzle(_));
        let chosen = fields.puzzle.as_ref().map(|name| layout.chosen(name).ok());
        let is_table = self.cell_columns.is_some()
            || chosen.flatten().is_some() && has_header
            || found.as_ref().is_some_and(is_named) && is_plainly_a_header
            || has_a_board();
        let puzzle = chosen.unwrap_or(found.or(self.cell_columns));
        is_table.then(|| (Arc::new(layout), puzzle))
    }

    /// A line inside a quotation that has a puzzle in the puzzles' column shows that the
    /// quotation was never closed.
    fn is_row_by_itself(&self, line: Line) -> bool {
        let fields = split(line.text, &[self.delimiter]);
        let is_named = |name: &String| matches!(Role::of(name), Role::Puzzle(_));
        let place = || match &self.layout {
            Some((_, puzzle)) => *puzzle,
            None => self.names.iter().position(is_named),
        };
        line.starts
            && line.text.matches('"').count().is_multiple_of(2)
            && fields.len() >= self.names.len()
            && place()
                .and_then(|at| bare_puzzle(fields.get(at)?))
                .is_some()
    }

    /// The row's fields, if it ends with this line.
    fn split(&mut self, line: Line) -> Option<Vec<String>> {
        self.row.push(line.text, line.number);
        let mut output = [0; 256];
        for mut input in [line.text, if line.ends { "\n" } else { "" }].map(str::as_bytes) {
            while !input.is_empty() {
                let (result, read, written) = self.splitter.read_field(input, &mut output);
                input = &input[read..];
                self.field.extend(&output[..written]);
                if let ReadFieldResult::Field { record_end } = result {
                    self.fields
                        .push(String::from_utf8_lossy(self.field.trim_ascii()).into_owned());
                    self.field.clear();
                    if record_end {
                        return Some(std::mem::take(&mut self.fields));
                    }
                }
            }
        }
        None
    }
}
