//! What the other modules ask of the one that knows the kinds of rule, and what they get back.

use gridproof_core::board::Geometry;
use gridproof_picture::Layers;
use gridproof_words::Language;
use gridproof_workers::wire;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::{prelude::*, words::text};

/// The window's event for a question that came before the module did. The page then fetches it.
pub const WANTED: &str = "rules-wanted";
/// The window's event once questions get answers.
pub const ARRIVED: &str = "rules-arrived";

#[derive(Serialize, Deserialize)]
pub enum Question {
    /// Gets the `Board` with the rules of this link.
    LinkRules(Board, String),
    /// Gets a [`Portrait`].
    Portrait(Board, Language),
    /// Gets the `Operation` that gives the sheet this geometry, and keeps its rules if they fit.
    Regrouping(Sheet, Geometry),
}

/// All of a board but its digits, as a drawing and as words.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Portrait {
    /// "Heat wave · by Ada"
    pub heading: Option<String>,
    /// "Not read: its drawings. · Killer cage · Anti-knight"
    pub kinds: Option<String>,
    /// The sentence on any rules that were taken from its prose.
    pub assumed: Option<String>,
    /// Each rule's name, by its place.
    pub names: Vec<String>,
    /// What a solver must be told: what each kind means, and then the setter's own words.
    pub sentences: Vec<String>,
    /// A sentence for each rule that its digits break.
    pub broken: Vec<String>,
    /// The broken rules are red.
    pub layers: Layers,
    /// Whether a part can be neither drawn nor quoted.
    pub is_incomplete: bool,
}

#[wasm_bindgen]
extern "C" {
    /// In `web/boot.ts`.
    #[wasm_bindgen(js_name = askRules)]
    fn ask_rules(question: &[u8]) -> Option<Vec<u8>>;
}

/// `None` until the module has come.
pub fn ask<Answer: DeserializeOwned>(question: &Question) -> Option<Answer> {
    Some(wire::decode(&ask_rules(&wire::encode(question))?).0)
}

/// A [`RuleReader`](gridproof_core::link::RuleReader).
pub fn with_link_rules(board: &Board, link: &str) -> Option<Board> {
    ask(&Question::LinkRules(board.clone(), link.into()))
}

pub fn take_as_whole(host: Host) -> Button {
    let take = move || host.apply(vec![Operation::TakeAsWhole]);
    button(|| text().all_the_rules(), take)
}

/// Whether the clues have a solution by the rules read, once that is known.
pub fn is_solvable(host: Host) -> Option<bool> {
    match host.verdict.read().puzzle.as_ref().ok()?.by_rules_read() {
        Status::Unique | Status::Multiple => Some(true),
        Status::Invalid | Status::Unsolvable => Some(false),
        Status::Undecided => None,
    }
}

/// Whether the setter's bench has the proof's place, and draws on the grid instead of the views. It
/// has while rules are edited, unless there is no solution. Between two verdicts the last one holds.
pub fn is_benched(host: Host) -> Memo<bool> {
    let is_sound =
        Memo::new(move |was: Option<&bool>| is_solvable(host).unwrap_or(was != Some(&false)));
    Memo::new(move |_| host.edits_rules.get() && host.view.get() == View::Check && is_sound.get())
}
