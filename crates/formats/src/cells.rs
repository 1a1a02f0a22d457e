//! The one place where rows of tokens become a board. It proposes each geometry that the size
//! allows with each alphabet, and takes the reading that needs the fewest empty marks.

use gridproof_core::{
    board::{Board, Boxes, Cell, Digit, DigitSet, Geometry, Unread},
    solve,
};

use crate::{
    record::{Alphabet, Format, Note, Options, Problem, Reading, Record},
    text::{digits_in, excerpt},
    token::{Row, Token, sole, usual_width},
};

const ALPHABETS: [Alphabet; 4] = [
    Alphabet::DigitsThenLetters,
    Alphabet::Numbers,
    Alphabet::FromZero,
    Alphabet::Letters,
];

/// The form that large collections take, read without a branch so that it runs on vectors.
#[inline]
pub fn dots_and_digits(symbols: &[u8; 81], options: &Options) -> Option<Board> {
    Board::from_line(symbols).filter(|_| options.boxes.is_none_or(|boxes| boxes == Boxes::CLASSIC))
}

/// A text that is such a line, and nothing more.
pub fn bare(text: &str, options: &Options) -> Option<Board> {
    dots_and_digits(text.as_bytes().try_into().ok()?, options)
}

/// The geometries that a board of this size may have, the likeliest first.
pub fn geometries(rows: usize, columns: usize, options: &Options) -> Vec<Geometry> {
    if let Some(boxes) = options.boxes {
        return Geometry::new(rows, columns, boxes).into_iter().collect();
    }
    let guess = match options.six_in_threes {
        true => Geometry::implied,
        false => Geometry::usual,
    };
    let mut proposed = Vec::new();
    // The highest digit is not known yet, since it depends on the alphabet.
    for geometry in [1, 9, Digit::MAX as u8].map(|highest| guess(rows, columns, highest)) {
        let has_boxes = |it: &Geometry| it.boxes().is_some_and(|boxes| boxes.rows > 1);
        let is_new = |it: &Geometry| has_boxes(it) && !proposed.contains(it);
        proposed.extend(geometry.ok().filter(is_new));
    }
    proposed
}

/// A board from its rows, of which there is at least one. A lone row holds a whole square.
pub fn read(rows: &[Row], options: &Options) -> Reading {
    let is_integer_array = rows.iter().any(|row| row.is_in_threes);
    let options = &Options {
        six_in_threes: options.six_in_threes || is_integer_array,
        ..*options
    };
    read_rows(rows, options).map(|record| Record {
        is_integer_array,
        ..record
    })
}

fn read_rows(rows: &[Row], options: &Options) -> Reading {
    let (line, width) = (rows[0].line, usual_width(rows));
    if is_samurai(rows) {
        return Err(Problem::Samurai.at(line));
    } else if let [row] = rows {
        return read_flat(row, options);
    }
    if let Some(index) = rows.iter().position(|row| row.width() != width) {
        let problem = Problem::Ragged {
            row: index + 1,
            cells: rows[index].width(),
            expected: width,
        };
        return Err(problem.at(rows[index].line));
    }
    let tokens: Vec<Token> = rows.iter().flat_map(|row| &row.tokens).copied().collect();
    let format = rows[rows.len() / 2].format.clone();
    choose(&tokens, width, format, line, options).map_err(|problem| match problem {
        Problem::BadCell { cell, .. } => problem.at(rows[cell.row()].line),
        _ => problem.at(line),
    })
}

/// Five 9x9s that overlap in a square of 21, whose four gaps are left out or filled with one mark.
pub fn is_samurai(rows: &[Row]) -> bool {
    let is_gap = |row: usize, column: usize| {
        let is_between = |one, other| (9..12).contains(&one) && !(6..15).contains(&other);
        is_between(row, column) || is_between(column, row)
    };
    let is_digit = |token: &Token| token.number().is_some_and(|number| number > 0);
    let fits = |(index, row): (usize, &Row)| match row.width() {
        21 => (0..21).all(|column| !is_gap(index, column) || !is_digit(&row.tokens[column])),
        width => width == (0..21).filter(|&column| !is_gap(index, column)).count(),
    };
    let digits = || {
        rows.iter()
            .flat_map(|row| &row.tokens)
            .filter(|it| is_digit(it))
    };
    rows.len() == 21 && rows.iter().enumerate().all(fits) && digits().count() >= 40
}

fn read_flat(row: &Row, options: &Options) -> Reading {
    let mut tokens = row.tokens.clone();
    // A delimiter or a full stop after the last cell.
    let stops = tokens.iter().filter(|token| token.bytes() == b".").count();
    if tokens.len() == 82 {
        tokens.pop_if(|last| last.is_blank() || last.bytes() == b"." && stops == 1);
    }
    // One symbol between each two rows.
    if tokens.len() == 89
        && sole(tokens.iter().skip(9).step_by(10))
            .is_some_and(|it| tokens.iter().filter(|&&other| other == it).count() == 8)
    {
        tokens = Vec::from_iter(tokens.chunks(10).map(|row| &row[..9])).concat();
    }
    let (count, side) = (tokens.len(), tokens.len().isqrt());
    let miscounted = match &tokens[..] {
        [only] if !only.is_plain() => Problem::NotAPuzzle(excerpt(only.text(), 16)),
        _ => Problem::CellCount(count),
    };
    let format = match &row.format {
        Format::Grid => Format::Line,
        format => format.clone(),
    };
    if side * side != count || side < 4 || geometries(side, side, options).is_empty() && side != 9 {
        return Err(miscounted.at(row.line));
    }
    // A line of 81 that was cut or run on may have the length of another square, but would
    // hardly have its digits.
    let has_own_digits = |record: &Record| {
        let highest = record.board.digits().iter().flatten().max();
        let highest = highest.map_or(0, |digit| usize::from(digit.get()));
        let least = if side < 9 { 1 } else { 10 };
        highest <= side && (highest >= least || options.boxes.is_some())
    };
    match choose(&tokens, side, format, row.line, options) {
        reading if side == 9 || side > 12 => reading,
        reading => reading.ok().filter(has_own_digits).ok_or(miscounted),
    }
    .map_err(|problem| problem.at(row.line))
}

fn choose(
    tokens: &[Token],
    columns: usize,
    format: Format,
    line: usize,
    options: &Options,
) -> Result<Record, Problem> {
    let rows = tokens.len().checked_div(columns).unwrap_or(0);
    let proposals = geometries(rows, columns, options).into_iter();
    let proposals = proposals.enumerate().flat_map(|(rank, geometry)| {
        let count = if geometry.digit_count() > 9 { 4 } else { 1 };
        (ALPHABETS.into_iter().take(count))
            .map(move |alphabet| (rank, Proposal::new(tokens, geometry.clone(), alphabet)))
    });
    let cost = |(rank, it): &(usize, Proposal)| {
        let marks = (it.odd_mark.is_some(), it.usual_marks);
        (it.strays.len(), *rank, marks)
    };
    let boxes = options.boxes;
    let (_, best) = (proposals.min_by_key(cost)).ok_or(Problem::Size {
        rows,
        columns,
        boxes,
    })?;
    match best.strays.first() {
        Some(&index) => Err(Problem::BadCell {
            cell: best.geometry.shape().cell_at(index),
            text: excerpt(tokens[index].text(), 16),
            highest: best.geometry.digit_count(),
        }),
        None => Ok(best.into_record(tokens, format, line)),
    }
}

/// What the tokens would mean in one geometry and alphabet.
struct Proposal {
    geometry: Geometry,
    alphabet: Alphabet,
    digits: Vec<Option<Digit>>,
    /// How many different usual empty marks it needs.
    usual_marks: usize,
    odd_mark: Option<Token>,
    has_pencil_marks: bool,
    /// The places of the tokens that it cannot explain.
    strays: Vec<usize>,
}

impl Proposal {
    fn new(tokens: &[Token], geometry: Geometry, alphabet: Alphabet) -> Self {
        let highest = geometry.digit_count();
        // 0 and X are digits in some alphabets, but not where they fill the board.
        let fills = |symbol: &[u8]| {
            let is_symbol = |token: &&Token| token.bytes().eq_ignore_ascii_case(symbol);
            tokens.iter().filter(is_symbol).count() > 2 * highest
        };
        let (zero_fills, x_fills) = (highest > 9 && fills(b"0"), highest > 9 && fills(b"x"));
        let digit_of = |token: &Token| match token.bytes() {
            b"0" if zero_fills => None,
            b"x" | b"X" if x_fills => None,
            _ => Digit::new(value(token, alphabet)?).filter(|digit| digit.index() < highest),
        };
        let digits: Vec<_> = tokens.iter().map(digit_of).collect();

        let (mut usual, mut strays) = (Vec::new(), Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            match (digits[index], token.is_usual_empty()) {
                (None, false) => strays.push(index),
                (None, true) if !usual.contains(token) => usual.push(*token),
                _ => {}
            }
        }
        let others = || strays.iter().map(|&index| &tokens[index]);
        let is_marks = |token: &Token| pencil_marks(token, &geometry).is_some();
        // Among empty cells, a stray `12` is a slip and not two pencil marks.
        let may_have_marks = !strays.is_empty() && (usual.is_empty() || strays.len() > 3);
        let has_pencil_marks = may_have_marks && others().any(is_marks);
        let odd_mark = sole(others()).filter(|mark| {
            usual.is_empty()
                && strays.len() < tokens.len()
                && !has_pencil_marks
                && fills_cells(mark, strays.len(), highest)
        });
        strays
            .retain(|&index| odd_mark.is_none() && !(has_pencil_marks && is_marks(&tokens[index])));
        Self {
            usual_marks: usual.len(),
            geometry,
            alphabet,
            digits,
            odd_mark,
            has_pencil_marks,
            strays,
        }
    }

    fn into_record(self, tokens: &[Token], format: Format, line: usize) -> Record {
        let (geometry, shape) = (&self.geometry, self.geometry.shape());
        let clue = |cell| {
            let index = shape.index_of(cell);
            self.digits[index].filter(|_| tokens[index].entry().is_none())
        };
        let mut record = Record::new(Board::from_fn(geometry.clone(), clue), format, line);
        if record.board.digits() != self.digits {
            let digits = record
                .board
                .refilled(|cell| self.digits[shape.index_of(cell)]);
            record.answer = Some(digits);
        }
        if self.has_pencil_marks {
            let marks = |cell| pencil_marks(&tokens[shape.index_of(cell)], geometry);
            record.set_marks(|cell| marks(cell).unwrap_or_default());
            record.format = Format::PencilMarks;
            if may_be_limits(&record.board, marks) {
                record.add_unread(Unread::CentreMarks);
            }
        }
        let alphabet = (geometry.digit_count() > 9).then_some(Note::Alphabet(self.alphabet));
        let mark = (self.odd_mark).map(|mark| Note::EmptyMark(excerpt(mark.text(), 16)));
        record.notes.extend(alphabet.into_iter().chain(mark));
        record
    }
}

fn value(token: &Token, alphabet: Alphabet) -> Option<u8> {
    let single = token.number().filter(|_| token.bytes().len() == 1);
    let base_36 = || single.or_else(|| Some(token.letter()? + 10));
    match alphabet {
        Alphabet::DigitsThenLetters => base_36().or_else(|| token.entry()),
        Alphabet::Numbers => token.number(),
        Alphabet::FromZero => Some(base_36()? + 1),
        Alphabet::Letters => Some(token.letter()? + 1),
    }
}

/// Whether a token that stands in every other cell is the empty mark. A letter or a number may
/// as well be a digit misread, so there must be more of it than of any digit.
fn fills_cells(mark: &Token, count: usize, highest: usize) -> bool {
    match mark.bytes() {
        [b'0'..=b'9'] | [b'#', _, ..] => false,
        _ if mark.letter().or(mark.number()).is_some() => count > highest,
        _ => count > 1,
    }
}

/// A pencilmark Sudoku looks like a player's candidates. Its marks strike out digits that its clues
/// allow, and its clues alone leave several solutions.
fn may_be_limits(clues: &Board, marks: impl Fn(Cell) -> Option<DigitSet>) -> bool {
    let strikes = |cell| marks(cell).is_some_and(|it| !(clues.candidates(cell) - it).is_empty());
    clues.shape().cells().any(strikes) && solve::count(clues, 2).count == 2
}

fn pencil_marks(token: &Token, geometry: &Geometry) -> Option<DigitSet> {
    let marks = digits_in(token.text());
    let is_set = marks.len() == token.bytes().len() && marks.len() > 1;
    let has_room = geometry.digit_count() <= 9 && geometry.is_fillable();
    (is_set && has_room && (marks - geometry.digits()).is_empty()).then_some(marks)
}
