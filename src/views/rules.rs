//! Any board's rules as a drawing and as words, from the module that knows them. Every picture of a
//! board is made here, and shows all of the puzzle or nothing.
//!
//! The first question fetches that module, and a reactive closure that asked runs again when it comes.

use std::cell::RefCell;

use gridproof_core::board::Geometry;
use gridproof_kit::{
    prelude::*,
    rules::{self, Portrait, Question},
    words::text,
};
use gridproof_words::Language;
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

/// Empty until the module has come.
pub fn known(board: &Board) -> Portrait {
    portrait(board).unwrap_or_default()
}

/// Each rule by its place. Until the module has come, its key stands in.
pub fn names(board: &Board) -> Vec<String> {
    let keys = || Vec::from_iter(board.rules().all().iter().map(|rule| rule.name.clone()));
    portrait(board).map_or_else(keys, |portrait| portrait.names)
}

/// Whether a picture, with its sentences, would hold all of the puzzle.
pub fn can_be_shown(board: &Board) -> bool {
    portrait(board).is_some_and(|portrait| !portrait.is_incomplete)
}

/// The overlay with the sheet's rules, and a "?" in each cell that may have been misread.
pub fn completed(overlay: Overlay, sheet: &Sheet) -> Overlay {
    let mut layers = known(sheet.clues()).layers;
    for cell in sheet.doubts() {
        let (x, y) = (cell.column() * 60 + 46, cell.row() * 60 + 19);
        layers.over += &format!(
            r##"<text x="{x}" y="{y}" font-size="20" font-weight="700" text-anchor="start" class="fill-warn" fill="#8a5a00">?</text>"##
        );
    }
    Overlay { layers, ..overlay }
}

/// The sheet with its rules, or why there is no picture.
pub fn picture(sheet: &Sheet, overlay: Overlay) -> AnyView {
    match portrait(sheet.clues()) {
        None => view! { <div aria-busy="true" /> }.into_any(),
        Some(portrait) if portrait.is_incomplete => {
            view! { <div class="muted small">{text().no_picture()}</div> }.into_any()
        }
        Some(_) => {
            let drawn = gridproof_picture::board(sheet, &completed(overlay, sheet));
            view! { <div inner_html=drawn /> }.into_any()
        }
    }
}
