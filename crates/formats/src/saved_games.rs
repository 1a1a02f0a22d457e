//! Games in progress as other programs pack them, and our own links. Entries and marks are kept.

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Geometry, Layer, Sheet},
    link::Link,
};

use crate::{
    record::{Format, Note, Problem, Reading, Record},
    text::{digits_in, words},
    variant,
};

/// One cell of a packed 9x9.
struct Packed {
    digit: u32,
    is_clue: bool,
    /// A bit for each digit.
    marks: u32,
}

fn unpack(
    cells: impl Iterator<Item = Option<Packed>>,
    format: Format,
    line: usize,
) -> Option<Record> {
    let cells: Vec<Packed> = cells.collect::<Option<_>>()?;
    let is_damaged = |cell: &Packed| cell.digit > 9 || cell.marks >> 9 != 0;
    if cells.len() != 81 || cells.iter().any(is_damaged) {
        return None;
    }
    let mut sheet = Sheet::new(Board::empty(Geometry::CLASSIC));
    // A position that was typed in has no cell flagged as a clue.
    let has_clues = cells.iter().any(|cell| cell.is_clue && cell.digit > 0);
    for (cell, packed) in sheet.shape().cells().zip(&cells) {
        let digit = Digit::new(packed.digit as u8);
        match packed.is_clue || !has_clues {
            true => sheet.set_clue(cell, digit),
            false => sheet.set_entry(cell, digit),
        }
    }
    sheet.set_locked(sheet.entries().clue_count() > 0);
    let (shape, mut record) = (sheet.shape(), Record::from_sheet(sheet, format, line));
    if cells.iter().any(|cell| cell.marks != 0) {
        record.set_marks(|cell| DigitSet::from_bits(cells[shape.index_of(cell)].marks));
    }
    Some(record)
}

/// The word as the packed value of a link, which runs up to it.
pub fn packed_link(before: &str, word: &str, line: usize) -> Option<Record> {
    if before.ends_with("bd=") && word.len() >= 162 {
        sudoku_wiki(word, line)
    } else if before.ends_with("s=") && word.len() < 81 && before.contains("sudokuexchange") {
        sudoku_exchange(word, line)
    } else {
        None
    }
}

/// Two symbols a cell. After `S9B` they are in base 36: a clue, a solved cell plus 9, or marks plus
/// 18. The older form is in base 32: marks, of which one alone is a digit, then a bit for a clue.
fn sudoku_wiki(word: &str, line: usize) -> Option<Record> {
    let newer = word.strip_prefix("S9B");
    let cell = |pair: &[u8]| {
        let radix = if newer.is_some() { 36 } else { 32 };
        let value = u32::from_str_radix(str::from_utf8(pair).ok()?, radix).ok()?;
        let (digit, is_clue, marks) = match (newer, value) {
            (Some(_), ..=9) => (value, true, 0),
            (Some(_), ..=18) => (value - 9, false, 0),
            (Some(_), _) => (0, false, value - 18),
            _ if (value >> 1).is_power_of_two() => (value.ilog2(), value & 1 == 1, 0),
            _ => (0, false, value >> 1),
        };
        Some(Packed {
            digit,
            is_clue,
            marks,
        })
    };
    let pairs = newer.unwrap_or(word).as_bytes().chunks(2);
    unpack(pairs.map(cell), Format::Link, line)
}

/// Each symbol is a number in base 62: its units are a digit, and its tens the blanks after it.
fn sudoku_exchange(word: &str, line: usize) -> Option<Record> {
    let mut values = Vec::new();
    for symbol in word.chars() {
        let value = symbol.to_digit(36)? + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        values.push(value as u8 % 10);
        values.resize(values.len() + value as usize / 10, 0);
    }
    let board = Board::from_classic(&values.try_into().ok()?);
    Some(Record::new(board, Format::Link, line))
}

/// What follows `version: N`. Each cell is its digit, its marks, more that later versions add,
/// and whether it can be edited. Version 1 lists the marks, and the others sum their bits.
pub fn open_sudoku(data: &str) -> Option<Record> {
    let (version, cells) = data.trim_ascii_start().split_at_checked(1)?;
    let fields = words(cells, b"| \n");
    let size = fields.len() / 81;
    let bits = |field: &&str| match version {
        "1" => Some(digits_in(field).bits()),
        _ => field.parse().ok(),
    };
    let cell = |fields: &[&str]| {
        let [digit, marks @ .., editable] = fields else {
            return None;
        };
        let mut marks = marks.iter().take(2).map(bits);
        Some(Packed {
            digit: digit.parse().ok()?,
            is_clue: *editable == "0",
            marks: marks.try_fold(0, |all, bits| Some(all | bits?))?,
        })
    };
    let format = Format::Named("OpenSudoku".into());
    unpack(fields.chunks(size.max(3)).map(cell), format, 0)
}

/// A player's step in a 9x9, as HoDoKu and Simple Sudoku save it.
pub struct Move {
    cell: Cell,
    digit: Digit,
    /// The digit is entered. If not, it is struck from the cell's candidates.
    is_entry: bool,
}

impl Move {
    /// `I021` enters 1 in cell 2, and `E05002` strikes 2 from cell 5, counted from 0.
    pub fn on_line(line: &str) -> Option<Self> {
        let (&[kind @ b'I', tens, units, digit] | &[kind @ b'E', tens, units, b'0', b'0', digit]) =
            line.trim_ascii().as_bytes()
        else {
            return None;
        };
        let index: usize = str::from_utf8(&[tens, units]).ok()?.parse().ok()?;
        Some(Self {
            cell: (index < 81).then(|| Cell::new(index / 9, index % 9))?,
            digit: Digit::from_decimal(digit.into())?,
            is_entry: kind == b'I',
        })
    }

    /// In `:0000:x:<cells>:214 216::`, `214` strikes 2 from r1c4.
    pub fn in_library_line(line: &str) -> impl Iterator<Item = Self> {
        let struck = line.strip_prefix(':').and_then(|it| it.split(':').nth(3));
        struck.unwrap_or("").split(' ').filter_map(|word| {
            let digits: Option<Vec<Digit>> = word.chars().map(Digit::from_decimal).collect();
            let [digit, row, column] = digits?.try_into().ok()?;
            Some(Self {
                cell: Cell::new(row.index(), column.index()),
                digit,
                is_entry: false,
            })
        })
    }

    pub fn play(self, record: &mut Record) {
        let (mut sheet, geometry) = (record.sheet(), Geometry::CLASSIC);
        if !self.is_entry && !sheet.has_layer(Layer::Candidates) {
            let digits = sheet.board().bare();
            for cell in digits.shape().cells().filter(|&it| digits[it].is_none()) {
                sheet.set_marks(cell, digits.candidates(cell));
            }
        }
        let peers = geometry.peers(self.cell).filter(|_| self.is_entry);
        for cell in peers.chain([self.cell]) {
            sheet.set_marks(cell, sheet.marks(cell) - DigitSet::of(self.digit));
        }
        if self.is_entry {
            sheet.set_entry(self.cell, Some(self.digit));
            sheet.set_locked(true);
            record.answer = Some(sheet.board());
        }
        record.work = Some(sheet.into());
    }
}

/// The fragment of one of our links, if that is what it is.
pub fn own_link(
    fragment: &str,
    line: usize,
    other_format: &dyn Fn(&str) -> Reading,
) -> Option<Reading> {
    let link =
        gridproof_variants::read_own_link(fragment, &|text| Some(other_format(text).ok()?.board));
    let (sheet, note) = match link {
        Ok(Link::NoBoard) => return None,
        Ok(Link::Whole(sheet)) => (sheet, None),
        Ok(Link::CluesOnly(sheet)) => (sheet, Some(Note::WorkLost)),
        Ok(Link::Unreadable(text)) => return Some(other_format(&text)),
        Ok(Link::Damaged | Link::NeedsRules) => return Some(Err(Problem::DamagedLink.at(line))),
        Err(refusal) => return Some(Err(variant::refused(refusal, line))),
    };
    let mut record = Record::from_sheet(sheet, Format::Link, line);
    record.notes.extend(note);
    Some(Ok(record))
}
