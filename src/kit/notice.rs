//! What the page says of the last thing that was done.

use gridproof_core::board::Sheet;
use gridproof_words::Translated;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub message: Translated,
    pub is_problem: bool,
    /// Other ways to read what was given, each one click away.
    pub alternatives: Vec<(Translated, Sheet)>,
    /// A puzzle's id, which a click would ask SudokuPad for.
    pub id: Option<String>,
}

impl Notice {
    pub fn news(message: impl Fn() -> String) -> Self {
        Self::new(&message, false)
    }

    pub fn problem(message: impl Fn() -> String) -> Self {
        Self::new(&message, true)
    }

    fn new(message: &dyn Fn() -> String, is_problem: bool) -> Self {
        Self {
            message: Translated::new(message),
            is_problem,
            alternatives: Vec::new(),
            id: None,
        }
    }

    pub fn looking_up(self, id: Option<String>) -> Self {
        Self { id, ..self }
    }

    pub fn offering(mut self, label: &dyn Fn() -> String, sheet: Sheet) -> Self {
        self.alternatives.push((Translated::new(label), sheet));
        self
    }
}
