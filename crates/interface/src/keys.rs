//! What a key or typed symbol means in the grid.

use gridproof_core::board::{Cell, Digit, Pen, Sheet};

use crate::typing::Key;

/// Input methods type full-width forms.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => ((symbol as u32 - '！' as u32) as u8 + b'!').into(),
        '。' => '.',
        '\u{3000}' => ' ',
        _ => symbol,
    }
}

/// Digits over 9 are letters, in either case.
pub fn symbol(symbol: char) -> Option<Key> {
    match narrow(symbol).to_ascii_uppercase() {
        '.' => Some(Key::Blank),
        ' ' => Some(Key::Space),
        figure @ '0'..='9' => Some(Key::Figure(figure as u8 - b'0', None)),
        other => Digit::from_char(other).map(|digit| Key::Digit(digit, None)),
    }
}

#[derive(Debug, PartialEq)]
pub enum Action {
    Move(Cell),
    Press(Key),
    Toggle(Pen),
}

/// A keyboard event's `key` and `code`. Control is also the Mac's Command.
pub struct Press<'a> {
    pub key: &'a str,
    pub code: &'a str,
    pub control: bool,
    pub shift: bool,
}

pub fn action(press: &Press, cell: Cell, sheet: &Sheet) -> Option<Action> {
    let (row, column) = (cell.row(), cell.column());
    let (last_row, last_column) = (sheet.shape().rows() - 1, sheet.shape().columns() - 1);
    let Press { control, shift, .. } = *press;
    let to = |row, column| Some(Action::Move(Cell::new(row, column)));
    let mark = |figure, pen| Some(Action::Press(Key::Figure(figure, Some(pen))));
    let in_digit_row = || {
        let figure: u8 = press.code.strip_prefix("Digit")?.parse().ok()?;
        (figure > 0 || sheet.is_in_numbers()).then_some(figure)
    };
    match press.key {
        "Home" => to(if control { 0 } else { row }, 0),
        "End" => to(if control { last_row } else { row }, last_column),
        // Until a puzzle is being solved, these keys are left to switch the browser's tabs.
        _ if control => mark(in_digit_row().filter(|_| sheet.is_locked())?, Pen::Centre),
        "ArrowUp" => to(row.saturating_sub(1), column),
        "ArrowDown" => to(last_row.min(row + 1), column),
        "ArrowLeft" => to(row, column.saturating_sub(1)),
        "ArrowRight" => to(row, last_column.min(column + 1)),
        "Enter" if sheet.is_in_numbers() => Some(Action::Press(Key::Space)),
        "Delete" | "Backspace" => Some(Action::Press(Key::Erase)),
        "x" | "X" if sheet.is_locked() => Some(Action::Toggle(Pen::Centre)),
        "p" | "P" if sheet.geometry().digit_count() < Digit::MAX => {
            Some(Action::Toggle(Pen::Corner))
        }
        // The symbol comes first, because some layouts need Shift for every digit.
        key => match key.parse().ok().and_then(symbol) {
            Some(Key::Digit(letter, _)) if shift && sheet.is_locked() => {
                Some(Action::Press(Key::Digit(letter, Some(Pen::Corner))))
            }
            Some(key) => Some(Action::Press(key)),
            None => mark(in_digit_row().filter(|_| shift)?, Pen::Corner),
        },
    }
}
