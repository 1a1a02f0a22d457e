//! A sheet with its history, its time and its view: one saved thing.

use std::mem;

use gridproof_core::{
    board::{Board, Operation, Sheet},
    link::{RuleReader, field, push_field},
};

use super::{
    View,
    step::{self, Unopened},
};

/// How much of a history is saved in each direction, in bytes. A 9x9 game takes about 5,000.
const SAVED_HISTORY: usize = 32 << 10;

#[derive(Clone, Debug, Default)]
pub struct Game {
    pub sheet: Sheet,
    /// The steps that undo and redo take, the next one last.
    pub past: Vec<String>,
    pub future: Vec<String>,
    pub milliseconds: u64,
    /// Check or Play, whichever showed it last.
    pub view: View,
    /// Whether Play has shown it, so that undo stops at its start.
    pub was_played: bool,
    /// If it came with work, by link or paste: how many entries of that are left, at most.
    pub received: Option<usize>,
    /// Where it is saved, and what was there when this tab last looked.
    pub key: String,
    pub record: Option<String>,
}

impl Game {
    pub fn new(key: String, sheet: Sheet) -> Self {
        Self {
            received: sheet.has_work().then(|| sheet.entries().clue_count()),
            sheet,
            key,
            ..Self::default()
        }
    }

    pub fn read(key: String, record: String, read_rules: RuleReader) -> Result<Self, Unopened> {
        let sheet = step::open(&record, read_rules)?;
        let steps = |name| {
            let steps = field(&record, name).unwrap_or_default();
            steps.split_terminator(' ').map(String::from).collect()
        };
        let view = View::named_in(&record).unwrap_or_default();
        Ok(Self {
            sheet,
            past: steps("undo"),
            future: steps("redo"),
            milliseconds: number(&record, "ms").unwrap_or_default(),
            view,
            was_played: view == View::Play,
            received: number(&record, "got").map(|count| count as usize),
            key,
            record: Some(record),
        })
    }

    pub fn write(&self, now: u64, tab: &str, with_history: bool) -> String {
        let mut record = self.view.link(&self.sheet, "");
        record += &format!("&t={now}&ms={}&tab={tab}", self.milliseconds);
        if let Some(count) = self.received {
            record += &format!("&got={count}");
        }
        for (name, steps) in [("undo", &self.past), ("redo", &self.future)] {
            let mut length = 0;
            let too_old = steps.iter().rposition(|step| {
                length += step.len();
                length > SAVED_HISTORY || !with_history
            });
            let kept = &steps[too_old.map_or(0, |at| at + 1)..];
            push_field(&mut record, name, &kept.join(" "));
        }
        record
    }

    /// How many entries were made here. `None` if it has no work, or only the work that it came with.
    pub fn own_progress(&self) -> Option<usize> {
        let entries = self.sheet.entries().clue_count();
        let own = entries.saturating_sub(self.received.unwrap_or(0));
        let is_own = self.received.is_none() || own > 0 || !self.past.is_empty();
        (self.sheet.has_work() && is_own).then_some(own)
    }

    /// Says whether that was a step of the history.
    pub fn advance(&mut self, sheet: Sheet, resets_time: bool) -> bool {
        let back = step::between(&sheet, &self.sheet);
        self.sheet = sheet;
        let time = resets_time.then(|| mem::take(&mut self.milliseconds));
        if let Some(count) = &mut self.received {
            *count = self.sheet.entries().clue_count().min(*count);
        }
        let is_step = !back.is_empty();
        if is_step {
            self.past.push(step::timed(back, time));
            self.future.clear();
        }
        is_step
    }

    /// What [`Self::shift`] would leave.
    pub fn shifted(&self, is_back: bool, read_rules: RuleReader) -> Result<Sheet, Unopened> {
        let steps = if is_back { &self.past } else { &self.future };
        step::take(
            &self.sheet,
            steps.last().ok_or(Unopened::Unreadable)?,
            read_rules,
        )
    }

    /// Undoes a step, or redoes one. Says whether there was one to take.
    pub fn shift(&mut self, is_back: bool, read_rules: RuleReader) -> bool {
        let (from, to) = match is_back {
            true => (&mut self.past, &mut self.future),
            false => (&mut self.future, &mut self.past),
        };
        let Some(step) = from.last() else {
            return false;
        };
        match step::take(&self.sheet, step, read_rules) {
            Ok(sheet) => {
                let time = step::split_time(step).0;
                let time = time.map(|time| mem::replace(&mut self.milliseconds, time));
                from.pop();
                to.push(step::timed(step::between(&sheet, &self.sheet), time));
                self.sheet = sheet;
                return true;
            }
            // The steps beyond a corrupt one would start from the wrong sheet.
            Err(Unopened::Unreadable) => from.clear(),
            Err(Unopened::NeedsRules) => {}
        }
        false
    }

    /// The last position without a wrong entry or, if none stands, without wrong candidates. When
    /// the history has none, as after a pasted answer, it is this one with its mistakes mended.
    pub fn before_mistakes(&self, solution: &Board) -> Sheet {
        let mut mended = self.sheet.clone();
        let wrong_entries = mends(&mended, solution, false);
        let counts_marks = wrong_entries.is_empty();
        let (mut earlier, mut steps) = (Some(mended.clone()), self.past.iter().rev());
        while let Some(sheet) = earlier.filter(|sheet| sheet.clues() == mended.clues()) {
            if mends(&sheet, solution, counts_marks).is_empty() {
                return sheet;
            }
            // A step that needs rules read leads to other clues.
            earlier = steps
                .next()
                .and_then(|step| step::take(&sheet, step, &|_, _| None).ok());
        }
        for mend in mends(&mended, solution, counts_marks) {
            mended.apply(&mend);
        }
        mended
    }
}

pub fn number(record: &str, name: &str) -> Option<u64> {
    field(record, name)?.parse().ok()
}

fn mends(sheet: &Sheet, solution: &Board, counts_marks: bool) -> Vec<Operation> {
    let mut mends = Vec::new();
    for (cell, _) in solution.clues() {
        match sheet.digit(cell) {
            _ if !sheet.is_mistaken(cell, solution) => {}
            Some(_) => mends.push(Operation::Entry(cell, None)),
            None if counts_marks => mends.push(Operation::Remark(cell)),
            None => {}
        }
    }
    mends
}
