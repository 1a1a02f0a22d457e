//! Saved games, each under a key of its own, so that no write touches another game.

use std::iter;

use gridproof_core::board::{Board, Sheet};

use super::{
    Settings,
    game::{Game, number},
    step::{self, Unopened},
};

pub(crate) const BOARD_PREFIX: &str = "gridproof.board.";
const SETTINGS_KEY: &str = "gridproof.settings";

/// A [`RuleReader`](gridproof_core::link::RuleReader).
pub type ReadRules = fn(&Board, &str) -> Option<Board>;

/// Text by key, shared with other tabs.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether the value was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedBoard {
    pub key: String,
    /// `None` while the code for its rules has not arrived.
    pub sheet: Option<Sheet>,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub milliseconds_played: u64,
    record: String,
}

pub struct Library<S> {
    pub(crate) store: S,
    pub(crate) read_rules: ReadRules,
}

impl<S: Store> Library<S> {
    pub fn new(store: S, read_rules: ReadRules) -> Self {
        Self { store, read_rules }
    }

    /// Every board, the latest first. Those that cannot be read are left where they are.
    pub fn boards(&self) -> Vec<SavedBoard> {
        let board = |(key, record): (String, String)| {
            let sheet = match step::open(&record, &self.read_rules) {
                Err(Unopened::Unreadable) => return None,
                opened => opened.ok(),
            };
            Some(SavedBoard {
                key,
                sheet,
                saved_at: number(&record, "t")?,
                milliseconds_played: number(&record, "ms").unwrap_or_default(),
                record,
            })
        };
        self.records("").filter_map(board).collect()
    }

    pub fn remove(&self, board: &SavedBoard) {
        self.store.remove(&board.key);
    }

    /// Takes back a removal, unless the game has been saved again since. Says whether it is there.
    pub fn restore(&self, board: &SavedBoard) -> bool {
        self.store.get(&board.key).is_some() || self.store.set(&board.key, &board.record)
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&self.store.get(SETTINGS_KEY).unwrap_or_default())
    }

    pub fn save_settings(&self, settings: Settings) -> bool {
        self.store.set(SETTINGS_KEY, &settings.write())
    }

    pub(crate) fn game(&self, key: &str) -> Result<Game, Unopened> {
        let record = self.store.get(key).ok_or(Unopened::Unreadable)?;
        Game::read(key.into(), record, &self.read_rules)
    }

    pub(crate) fn latest(&self) -> Result<Game, Unopened> {
        let mut games =
            (self.records("")).map(|(key, record)| Game::read(key, record, &self.read_rules));
        let readable = games.find(|game| !matches!(game, Err(Unopened::Unreadable)));
        readable.unwrap_or(Err(Unopened::Unreadable))
    }

    /// The key and record of each game whose record starts so, the latest first.
    pub(crate) fn records(&self, start: &str) -> impl Iterator<Item = (String, String)> + use<S> {
        let mut found = Vec::new();
        for key in self.store.keys() {
            if key.starts_with(BOARD_PREFIX)
                && let Some(record) = self.store.get(&key)
                && record.starts_with(start)
                && let Some(saved_at) = number(&record, "t")
            {
                found.push((saved_at, (key, record)));
            }
        }
        // They are few, and a sort's code would weigh on the first load.
        iter::from_fn(move || {
            let latest = (0..found.len()).max_by_key(|&at| found[at].0)?;
            Some(found.remove(latest).1)
        })
    }
}
