//! The hints that a player has had, so that none is given twice and each follows from the last.

use gridproof_core::board::{Cell, DigitSet, Layer, Sheet};

use crate::{Candidate, Hint, Step, moves};

#[derive(Default)]
pub struct History {
    /// Each step that the player has seen or found, with the sheet at the time.
    seen: Vec<(Sheet, Step)>,
    /// The steps to the next digit, as they were last worked out.
    lead: Vec<Hint>,
}

impl History {
    pub fn see(&mut self, sheet: Sheet, step: &Step) {
        if step.place.is_none() {
            self.seen.push((sheet, step.clone()));
        }
    }

    pub fn plan(&mut self, lead: Vec<Hint>) {
        self.lead = lead;
    }

    /// What the steps that were followed have ruled out, whatever marks the player used for it.
    pub fn ruled_out(&self, sheet: &Sheet) -> Vec<Candidate> {
        let followed = (self.seen.iter()).filter(|(then, step)| is_followed(then, sheet, step));
        followed
            .flat_map(|(_, step)| step.eliminate.clone())
            .collect()
    }

    /// The planned hint that starts from just this sheet, if there is one.
    pub fn next(&self, sheet: &Sheet) -> Option<&Hint> {
        let (board, ruled_out) = (sheet.board(), self.ruled_out(sheet));
        let candidates = |cell: Cell| {
            let lost = ruled_out.iter().filter(|it| it.cell == cell);
            let marks = match sheet.marks(cell) {
                _ if board[cell].is_some() => DigitSet::EMPTY,
                DigitSet::EMPTY => board.candidates(cell),
                marks => marks & board.candidates(cell),
            };
            marks - lost.map(|it| it.digit).collect()
        };
        let planned = self.lead.first().is_some_and(|hint| hint.board == board);
        let candidates = planned.then(|| Vec::from_iter(board.shape().cells().map(candidates)))?;
        self.lead.iter().find(|hint| hint.candidates == candidates)
    }

    /// How many steps after this one give a digit; 0 if it does, or if that is not known.
    pub fn steps_after(&self, step: &Step) -> usize {
        let has_digit = self.lead.last().is_some_and(|it| it.step.place.is_some());
        let after = self.lead.iter().rev().position(|hint| hint.step == *step);
        after.filter(|_| has_digit).unwrap_or(0)
    }
}

/// Whether the sheet shows a step that was hinted on the sheet of `then`, in the centre or in the
/// corners: what it rules out was taken away, or what it leaves was written.
pub fn is_followed(then: &Sheet, now: &Sheet, step: &Step) -> bool {
    let written = |sheet: &Sheet, cell| sheet.marks(cell) | sheet.notes(cell);
    let shows = |sheet: &Sheet, it: &Candidate| {
        sheet.digit(it.cell).is_none() && written(sheet, it.cell).contains(it.digit)
    };
    let is_settled = |it: &Candidate| now.digit(it.cell).is_some();
    let is_written = || {
        let board = now.board();
        let stands = |it: &Candidate| {
            shows(now, it) || is_settled(it) || !board.candidates(it.cell).contains(it.digit)
        };
        step.eliminate
            .iter()
            .all(|it| is_settled(it) || !written(now, it.cell).is_empty())
            || !step.pattern.is_empty() && step.pattern.iter().all(stands)
    };
    let was_taken_away = (now.has_marks() || now.has_layer(Layer::Notes))
        && step.eliminate.iter().any(|it| shows(then, it));
    moves::is_made(now, step)
        || step.place.is_none()
            && !step.eliminate.iter().any(|it| shows(now, it))
            && (was_taken_away || is_written())
}
