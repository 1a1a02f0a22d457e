//! A jigsaw's map of regions, which may stand before, after or beside its puzzle.

use gridproof_core::board::{Board, Unread};

use crate::token::Row;

/// What a puzzle has for a map that came with it.
pub fn regions() -> Unread {
    Unread::Field("regions".into())
}

/// Whether neighbours are often alike, as they are in a map and never in a solution.
pub fn has_runs<T: PartialEq>(symbols: &[T]) -> bool {
    symbols.windows(2).filter(|two| two[0] == two[1]).count() * 4 >= symbols.len()
}

pub fn is_map(grid: &Board) -> bool {
    let digits = Vec::from_iter(grid.digits().iter().flatten());
    digits.len() * 2 > grid.digits().len() && has_runs(&digits)
}

/// Whether a square's symbols part it into regions as large as its rows. The rows are none.
pub fn is_jigsaw<T: PartialEq>(symbols: &[T]) -> bool {
    let side = symbols.len().isqrt();
    let count = |symbol: &T| symbols.iter().filter(|other| *other == symbol).count();
    let is_stripe = |row: &[T]| row.iter().all(|it| *it == row[0]);
    (4..=25).contains(&side)
        && side * side == symbols.len()
        && has_runs(symbols)
        && symbols.iter().all(|symbol| count(symbol) == side)
        && !symbols.chunks(side).all(is_stripe)
}

/// A quick test that every map of joined regions passes, and no board without repeats.
#[inline]
pub fn may_be_jigsaw(classic: &Board) -> bool {
    let digits = classic.digits();
    let is_joined = |[corner, one, other]: [usize; 3]| {
        let digit = digits[corner];
        digit.is_some() & ((digit == digits[one]) | (digit == digits[other]))
    };
    is_joined([0, 1, 9]) | is_joined([80, 79, 71])
}

/// The puzzle's half of rows whose other half is its map, with at most a narrow gap between.
pub fn beside_a_map(rows: &[Row]) -> Option<Vec<Row>> {
    let (side, width) = (rows.len(), rows[0].width());
    let gap = width.checked_sub(2 * side).filter(|&gap| gap < 3)?;
    rows.iter().all(|row| row.width() == width).then_some(())?;
    let half = |start: usize| rows.iter().map(move |row| &row.tokens[start..start + side]);
    let (start, _) = [(0, side + gap), (side + gap, 0)]
        .into_iter()
        .find(|&(_, map)| is_jigsaw(&Vec::from_iter(half(map).flatten())))?;
    let cut = |(row, tokens): (&Row, &[_])| Row::new(tokens.to_vec(), row.format.clone(), row.line);
    Some(rows.iter().zip(half(start)).map(cut).collect())
}

/// The latest lines of letters. They pass for prose, but together may be a map.
#[derive(Default)]
pub struct LetterRows {
    letters: Vec<u8>,
    side: usize,
}

impl LetterRows {
    /// Takes the next line of prose, and tells whether it is a whole map or the last row of one.
    pub fn ends_a_map(&mut self, line: &str) -> bool {
        let row = Vec::from_iter(line.bytes().filter(|byte| !b" \t,;|/".contains(byte)));
        let (side, are_letters) = (row.len(), row.iter().all(u8::is_ascii_alphabetic));
        if std::mem::replace(&mut self.side, side) != side || !are_letters {
            self.letters.clear();
        }
        if are_letters && is_jigsaw(&row) {
            return true;
        } else if !are_letters || !(4..=25).contains(&side) {
            return false;
        }
        self.letters.extend(row);
        self.letters
            .drain(..self.letters.len().saturating_sub(side * side));
        self.letters.len() == side * side && is_jigsaw(&self.letters)
    }
}
