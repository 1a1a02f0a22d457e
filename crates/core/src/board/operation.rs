//! Every change that a key, a button or a hint makes to a sheet.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Digit, DigitSet, Geometry, Layer, Sheet};
use crate::rule_set::Rules;

/// Each layer of marks that is on show, with the one that holds what was tidied out of it.
const CENTRE: [Layer; 2] = [Layer::Candidates, Layer::TidiedCandidates];
const CORNER: [Layer; 2] = [Layer::Notes, Layer::TidiedNotes];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pen {
    /// A clue or, once the clues are locked, an entry.
    #[default]
    Digit,
    Corner,
    Centre,
}

/// A change that names only what it changes, so it suits whatever sheet it meets. Cells and digits
/// that the sheet lacks are passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operation {
    Clue(Cell, Option<Digit>),
    /// Locks the clues too.
    Entry(Cell, Option<Digit>),
    /// What a digit's key does. A mark is taken out if all the open cells have it, and else added.
    Write(Pen, Vec<Cell>, Digit),
    /// The cells' digits or, if they have none to erase, their marks.
    Erase(Vec<Cell>),
    /// Keeps the cell's marks among these. With no candidate left, it gets them all.
    Narrow(Cell, DigitSet),
    /// Gives the cell every candidate that the digits around it allow.
    Remark(Cell),
    /// Unmarked cells get every candidate that fits; marked ones lose those that do not.
    FillCandidates,
    ClearMarks,
    /// Takes away all but the clues.
    Restart,
    /// Settles a doubtful cell as it is. Writing or erasing there settles it too.
    Confirm(Cell),
    Lock(bool),
    InNumbers(bool),
    Resize(Geometry),
    Rules(Rules),
    /// Takes all but the digits from this board: geometry, rules, unread parts, enclosed solution.
    Setting(Board),
    /// "These are all the rules."
    TakeAsWhole,
}

impl Sheet {
    pub fn apply(&mut self, operation: &Operation) {
        let (shape, digits) = (self.shape(), self.geometry().digits());
        let fits = |cell, digit: Option<Digit>| {
            shape.contains(cell) && digit.is_none_or(|digit| digits.contains(digit))
        };
        match *operation {
            Operation::Clue(cell, digit) if fits(cell, digit) => self.put(cell, digit, false),
            Operation::Entry(cell, digit) if fits(cell, digit) => {
                self.set_locked(true);
                self.put(cell, digit, true);
            }
            Operation::Write(pen, ref cells, digit) if digits.contains(digit) => {
                self.write(pen, self.writable(cells), digit);
            }
            Operation::Erase(ref cells) => self.erase(&self.writable(cells)),
            Operation::Narrow(cell, allowed) if shape.contains(cell) => {
                self.set_notes(cell, self.notes(cell) & allowed);
                self.narrow(cell, allowed);
            }
            Operation::Remark(cell) if shape.contains(cell) => {
                self.set_marks(cell, DigitSet::EMPTY);
                self.narrow(cell, digits);
            }
            // Cells with an entry too, for when it is erased.
            Operation::FillCandidates => shape.cells().for_each(|cell| {
                if self.clues()[cell].is_none() {
                    self.narrow(cell, digits);
                }
            }),
            Operation::ClearMarks => shape.cells().for_each(|cell| self.unmark(cell)),
            Operation::Restart => shape.cells().for_each(|cell| {
                if self.entries()[cell].is_some() {
                    self.set_doubt(cell, false);
                }
                self.set_entry(cell, None);
                self.unmark(cell);
            }),
            Operation::Confirm(cell) => self.set_doubt(cell, false),
            Operation::Lock(locked) => self.set_locked(locked),
            Operation::InNumbers(in_numbers) => self.set_in_numbers(in_numbers),
            Operation::Resize(ref geometry) => *self = self.resized(geometry.clone()),
            Operation::Rules(ref rules) => {
                *self = self.under(&self.clues().with_rules(rules.clone()))
            }
            Operation::Setting(ref setting) => *self = self.under(setting),
            Operation::TakeAsWhole => self.take_as_whole(),
            _ => {}
        }
    }

    fn writable(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut cells = cells.to_vec();
        cells.retain(|&cell| self.shape().contains(cell) && !self.is_fixed(cell));
        cells
    }

    fn write(&mut self, pen: Pen, mut cells: Vec<Cell>, digit: Digit) {
        let [shown, tidied] = match pen {
            Pen::Corner => CORNER,
            Pen::Centre => CENTRE,
            Pen::Digit => {
                return (cells.iter()).for_each(|&at| self.put(at, Some(digit), self.is_locked()));
            }
        };
        cells.retain(|&cell| self.digit(cell).is_none());
        let all_have_it = (cells.iter()).all(|&cell| self.layer(shown, cell).contains(digit));
        for cell in cells {
            self.set_mark(shown, cell, digit, !all_have_it);
            self.set_mark(tidied, cell, digit, false);
        }
    }

    fn erase(&mut self, cells: &[Cell]) {
        let has_digits = cells.iter().any(|&cell| self.digit(cell).is_some());
        for &cell in cells {
            self.set_doubt(cell, false);
            match has_digits {
                true => self.put(cell, None, self.entries()[cell].is_some()),
                false => self.unmark(cell),
            }
        }
    }

    /// Changes a cell's digit, and with it the marks that the old one and the new one rule out.
    fn put(&mut self, cell: Cell, digit: Option<Digit>, as_entry: bool) {
        let before = self.digit(cell);
        self.set_doubt(cell, false);
        match as_entry {
            true => self.set_entry(cell, digit),
            false => self.set_clue(cell, digit),
        }
        let board = self.board();
        if board[cell] == before {
            return;
        }
        for peer in board.peers(cell) {
            for [shown, tidied] in [CENTRE, CORNER] {
                let freed = |&digit: &Digit| {
                    self.layer(tidied, peer).contains(digit)
                        && board.candidates(peer).contains(digit)
                };
                self.move_mark(peer, before.filter(freed), tidied, shown);
                self.move_mark(peer, board[cell], shown, tidied);
            }
        }
    }

    fn narrow(&mut self, cell: Cell, allowed: DigitSet) {
        let (by_clues, by_all) = (self.clues().candidates(cell), self.board().candidates(cell));
        let kept = match self.marks(cell) & allowed & by_all {
            DigitSet::EMPTY => allowed | (by_clues - by_all),
            _ => self.marks(cell) & allowed | self.layer(Layer::TidiedCandidates, cell),
        };
        self.set_marks(cell, kept & by_all);
        self.set_layer(Layer::TidiedCandidates, cell, kept & (by_clues - by_all));
    }

    fn unmark(&mut self, cell: Cell) {
        for layer in Layer::ALL {
            self.set_layer(layer, cell, DigitSet::EMPTY);
        }
    }

    fn move_mark(&mut self, cell: Cell, digit: Option<Digit>, from: Layer, to: Layer) {
        if let Some(digit) = digit.filter(|&digit| self.layer(from, cell).contains(digit)) {
            self.set_mark(from, cell, digit, false);
            self.set_mark(to, cell, digit, true);
        }
    }

    fn set_mark(&mut self, layer: Layer, cell: Cell, digit: Digit, is_there: bool) {
        let others = self.layer(layer, cell).without(digit);
        let marks = if is_there { others.with(digit) } else { others };
        self.set_layer(layer, cell, marks);
    }
}
