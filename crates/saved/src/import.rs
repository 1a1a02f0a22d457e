//! Saved games on their way to another browser, as the records that storage holds.

use super::{
    Library, Store,
    game::number,
    library::BOARD_PREFIX,
    step::{self, Unopened},
};

/// The fields of a record that say nothing of its sheet.
const CIRCUMSTANCES: [&str; 8] = ["view", "at", "t", "ms", "tab", "got", "undo", "redo"];

/// How many records met each fate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// The same sheet was saved here already.
    pub known: usize,
    /// Damaged, or of a later version.
    pub unreadable: usize,
    /// Storage had no room.
    pub refused: usize,
}

impl<S: Store> Library<S> {
    /// Every record but those of blank boards, even if this release cannot read it.
    pub fn export(&self) -> Vec<String> {
        let is_blank =
            |record: &str| step::open(record, &|_, _| None).is_ok_and(|it| it.is_blank());
        let records = self.records("").map(|(_, record)| record);
        records.filter(|record| !is_blank(record)).collect()
    }

    /// Adds each record under a key of its own, so that nothing here is overwritten.
    pub fn import(&self, records: &[String], now: u64) -> Imported {
        let mut imported = Imported::default();
        let mut sheets = Vec::from_iter(self.records("").map(|(_, record)| sheet_of(&record)));
        for record in records {
            let is_readable = step::open(record, &|_, _| None) != Err(Unopened::Unreadable);
            let Some(saved_at) = number(record, "t").filter(|_| is_readable) else {
                imported.unreadable += 1;
                continue;
            };
            let sheet = sheet_of(record);
            if sheets.contains(&sheet) {
                imported.known += 1;
            } else if self.add(record, saved_at, now) {
                imported.added += 1;
                sheets.push(sheet);
            } else {
                imported.refused += 1;
            }
        }
        imported
    }

    fn add(&self, record: &str, saved_at: u64, now: u64) -> bool {
        // A time in the future would keep it the latest board, whatever is done here.
        let moment = saved_at.min(now);
        let record = record.replacen(&format!("&t={saved_at}"), &format!("&t={moment}"), 1);
        let mut keys = (moment..).map(|number| format!("{BOARD_PREFIX}{number}"));
        (keys.find(|key| self.store.get(key).is_none()))
            .is_some_and(|key| self.store.set(&key, &record))
    }
}

fn sheet_of(record: &str) -> String {
    let is_of_sheet = |pair: &&str| !CIRCUMSTANCES.contains(&pair.split('=').next().unwrap_or(""));
    Vec::from_iter(record.split('&').filter(is_of_sheet)).join("&")
}
