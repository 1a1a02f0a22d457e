//! What a digit or Erase does to the selected cells, from the keyboard or the pad.

use gridproof_core::board::{Cell, Digit, Operation, Pen, Sheet};

/// Where typing does not move on, two figures further apart than this are two digits.
const NUMBER_GAP_MS: f64 = 1000.0;

/// A pen that comes with a key takes the place of the one that is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// A whole digit: from the pad, or a letter.
    Digit(Digit, Option<Pen>),
    /// 0 to 9 from a keyboard. On a board in numbers, two make one digit.
    Figure(u8, Option<Pen>),
    /// An empty cell among clues, which `0` is too.
    Blank,
    /// A blank or, on a board in numbers, the end of a number.
    Space,
    Erase,
}

#[derive(Debug)]
pub enum Stroke {
    Edit {
        operation: Operation,
        /// It takes the place of the last edit, which was the start of its number.
        amends: bool,
    },
    LockedClue(Cell),
    Nothing,
}

/// What one key leaves for the next. Picking a cell starts afresh.
#[derive(Clone, Copy, Default)]
pub struct Typist {
    /// Whether typing clues led to the selected cell, so that Erase steps back.
    has_moved_on: bool,
    /// A figure that the next may make a number with, and when it was typed.
    begun: Option<(u8, f64)>,
}

impl Typist {
    /// `selection` becomes the one after the key. With none, a digit takes the first empty cell.
    pub fn press(
        &mut self,
        sheet: &Sheet,
        selection: &mut Vec<Cell>,
        pen: Pen,
        key: Key,
        now_ms: f64,
    ) -> Stroke {
        if selection.is_empty() {
            let empty = (sheet.shape().cells()).find(|&cell| sheet.digit(cell).is_none());
            selection.push(empty.unwrap_or(Cell::new(0, 0)));
            if empty.is_none() || key == Key::Erase {
                return Stroke::Nothing;
            }
        }
        let pen = match (key, pen) {
            (Key::Digit(_, Some(pen)) | Key::Figure(_, Some(pen)), _) => pen,
            // One digit for several cells can only mean that it is in one of them.
            (_, Pen::Digit) if selection.len() > 1 => Pen::Corner,
            (_, pen) => pen,
        };
        let moves = !sheet.is_locked() && pen == Pen::Digit;
        let fitting =
            |value| Digit::new(value).filter(|&it| sheet.geometry().digits().contains(it));
        let begun = (self.begun.take()).filter(|&(_, at)| moves || now_ms - at < NUMBER_GAP_MS);
        let number = match (begun, key) {
            (Some((tens, _)), Key::Figure(ones, _)) => fitting(tens * 10 + ones),
            _ => None,
        };
        if moves && begun.is_some() && number.is_none() && key != Key::Erase {
            self.step(sheet, selection, 1);
        }
        let digit = match key {
            _ if number.is_some() => number,
            Key::Space if sheet.is_in_numbers() => return Stroke::Nothing,
            Key::Figure(0, None) | Key::Blank | Key::Space | Key::Erase => None,
            Key::Figure(value, _) if fitting(value).is_some() => fitting(value),
            Key::Digit(digit, _) if fitting(digit.get()).is_some() => Some(digit),
            Key::Figure(..) | Key::Digit(..) => return Stroke::Nothing,
        };
        if let [cell] = selection[..]
            && sheet.is_fixed(cell)
        {
            return Stroke::LockedClue(cell);
        }
        if moves && key == Key::Erase && self.has_moved_on && begun.is_none() {
            self.step(sheet, selection, -1);
        }
        let operation = match digit {
            Some(digit) => Operation::Write(pen, selection.clone(), digit),
            None => Operation::Erase(selection.clone()),
        };
        match key {
            Key::Figure(tens, _)
                if sheet.is_in_numbers() && number.is_none() && fitting(tens * 10).is_some() =>
            {
                self.begun = Some((tens, now_ms));
            }
            _ if moves && key != Key::Erase => self.step(sheet, selection, 1),
            _ => {}
        }
        let amends = number.is_some();
        Stroke::Edit { operation, amends }
    }

    /// Among clues, undo and redo take the selection with them, to where typing had it.
    pub fn follow(&mut self, [from, to]: [&Sheet; 2], is_undo: bool, selection: &mut [Cell]) {
        if to.is_locked() || selection.len() != 1 || from.shape() != to.shape() {
            return;
        }
        let mut changed = (to.shape().cells()).filter(|&cell| from.digit(cell) != to.digit(cell));
        if let (Some(cell), None) = (changed.next(), changed.next()) {
            let was_written = if is_undo { from } else { to }.digit(cell).is_some();
            selection[0] = cell;
            self.step(to, selection, (was_written != is_undo).into());
        }
    }

    fn step(&mut self, sheet: &Sheet, selection: &mut [Cell], cells: isize) {
        let shape = sheet.shape();
        let next = shape.index_of(selection[0]).checked_add_signed(cells);
        let next = next.filter(|&next| next < shape.cell_count());
        self.has_moved_on = next.is_some();
        if let Some(next) = next {
            selection[0] = shape.cell_at(next);
        }
    }
}
