//! A hint's longer texts, worded where it is found, so that the page need not load them all.

use gridproof_core::board::Board;
use gridproof_words::{Language, Translated};
use serde::{Deserialize, Serialize};

use super::{idea, where_to_look, why};
use crate::Hint;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    where_to_look: Translated,
    idea: Translated,
    why: Translated,
}

/// Words the hints of one puzzle. It has the names of its rules in each language.
pub struct Teller([Vec<String>; Language::ALL.len()]);

impl Teller {
    pub fn new(puzzle: &Board) -> Self {
        let names = || gridproof_variants::words::names_of(puzzle);
        Self(Language::ALL.map(|language| language.speaking(names)))
    }

    pub fn tell(&self, mut hint: Hint) -> Hint {
        let (step, names) = (&hint.step, || &self.0[Language::current() as usize]);
        let told = Told {
            where_to_look: Translated::new(&|| where_to_look(step, names())),
            idea: Translated::new(&|| idea(step.technique)),
            why: Translated::new(&|| why(step, names())),
        };
        hint.told = Some(told.into());
        hint
    }
}

/// Each is empty until a [`Teller`] has told the hint.
impl Hint {
    pub fn where_to_look(&self) -> String {
        self.text(|told| &told.where_to_look)
    }

    pub fn idea(&self) -> String {
        self.text(|told| &told.idea)
    }

    pub fn why(&self) -> String {
        self.text(|told| &told.why)
    }

    fn text(&self, part: fn(&Told) -> &Translated) -> String {
        (self.told.as_deref().map(part).map(Translated::get)).unwrap_or_default()
    }
}
