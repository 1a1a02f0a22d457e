//! Any board's rules as a drawing and as words, from the module that knows them. Every picture of a
//! board is made here, and shows all of the puzzle or nothing.
//!
//! The first question fetches that module, and a reactive closure that asked runs again when it comes.

use std::cell::RefCell;

use gridproof_core::board::Geometry;
pub use gridproof_kit::rules::take_as_whole;
use gridproof_kit::{
    prelude::*,
    rules::{self, Portrait, Question},
    words::text,
};
use gridproof_picture::Layers;
use gridproof_words::{Language, verdict};
use leptos::reactive::graph::Observer;

thread_local! {
    static ARRIVAL: ArcTrigger = ArcTrigger::new();
    /// A proof asks about the same board for each of its sentences.
    static LAST: RefCell<Option<(Board, Language, Portrait)>> = const { RefCell::new(None) };
}

pub fn listen() {
    _ = window_event_listener_untyped(rules::ARRIVED, |_| ARRIVAL.with(Notify::notify));
}

fn or_later<T>(answer: Option<T>) -> Option<T> {
    if answer.is_none() && Observer::get().is_some() {
        ARRIVAL.with(Track::track);
    }
    answer
}

pub fn with_link_rules(board: &Board, link: &str) -> Option<Board> {
    or_later(rules::with_link_rules(board, link))
}

/// Gives the sheet another geometry. Its rules stay, unless its size changes.
pub fn regrouping(sheet: &Sheet, geometry: Geometry) -> Option<Operation> {
    match sheet.clues().is_bare() {
        true => Some(Operation::Resize(geometry)),
        false => rules::ask(&Question::Regrouping(sheet.clone(), geometry)),
    }
}

pub fn portrait(board: &Board) -> Option<Portrait> {
    if board.is_bare() {
        return Some(Portrait::default());
    }
    let language = Language::current();
    let last = LAST
        .take()
        .filter(|last| (&last.0, last.1) == (board, language));
    let ask = || or_later(rules::ask(&Question::Portrait(board.clone(), language)));
    let portrait = last.map(|last| last.2).or_else(ask)?;
    LAST.set(Some((board.clone(), language, portrait.clone())));
    Some(portrait)
}

fn known(board: &Board) -> Portrait {
    portrait(board).unwrap_or_default()
}

/// Each rule by its place. Until the module has come, its key stands in.
pub fn names(board: &Board) -> Vec<String> {
    let keys = || {
        board
            .rules()
            .all()
            .iter()
            .map(|rule| rule.name.clone())
            .collect()
    };
    portrait(board).map_or_else(keys, |portrait| portrait.names)
}

/// "Heat wave · by Ada"
pub fn heading(board: &Board) -> Option<String> {
    let Portrait { title, author, .. } = known(board);
    rules::heading(&title, &author)
}

/// "Killer cage · Anti-knight · Not read: its drawings."
pub fn kind_names(board: &Board) -> String {
    let names = known(board).kinds.into_iter();
    let not_read = (board.is_partly_read()).then(|| verdict::not_read(board.unread()));
    Vec::from_iter(names.chain(not_read)).join(" · ")
}

/// What a solver must be told, since some rules have no drawing.
pub fn sentences(board: &Board) -> Vec<String> {
    known(board).sentences
}

/// What stands under a picture: the broken rules, and then all of them.
pub fn summary(board: &Board) -> Vec<String> {
    let portrait = known(board);
    [portrait.broken, portrait.sentences].concat()
}

/// Whether a picture, with its sentences, would hold all of the puzzle.
pub fn can_be_shown(board: &Board) -> bool {
    portrait(board).is_some_and(|portrait| !portrait.is_incomplete)
}

/// The rules that the board's digits break are red.
pub fn layers(board: &Board) -> Layers {
    known(board).layers
}

/// The sheet with its rules, or why there is no picture.
pub fn picture(sheet: &Sheet, overlay: Overlay) -> AnyView {
    let layers = match portrait(sheet.clues()) {
        None => return view! { <div aria-busy="true" /> }.into_any(),
        Some(portrait) if portrait.is_incomplete => {
            return view! { <div class="muted small">{text().no_picture()}</div> }.into_any();
        }
        Some(portrait) => portrait.layers,
    };
    let drawn = gridproof_picture::board(sheet, &Overlay { layers, ..overlay });
    view! { <div inner_html=drawn /> }.into_any()
}
