//! Hint beside the verdict in Check. It leads to Play, where the hint is given.

use std::cell::Cell;

use gridproof_kit::prelude::*;

use super::{coach::Coach, words::text};
use crate::Host;

const BULB: &str = "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z";

thread_local! {
    static IS_ASKED: Cell<bool> = const { Cell::new(false) };
}

pub fn hint_button(host: Host) -> AnyView {
    let is_of_use = Memo::new(move |_| {
        host.view.get() == View::Check
            && !host.edits_rules.get()
            && host.verdict.read().puzzle_status() == Some(Status::Unique)
            && !host.board.read().is_complete()
    });
    let ask = move || {
        IS_ASKED.set(true);
        host.show(View::Play);
    };
    let hint = move || {
        button(|| text().hint(), ask)
            .icon(BULB)
            .class("button hint")
    };
    (move || is_of_use.get().then(|| hint().view())).into_any()
}

/// Gives the hint that was asked for in Check, if one was.
pub fn answer(coach: Coach) {
    if IS_ASKED.take() {
        coach.hint();
        coach.main_button.on_load(|button| _ = button.focus());
    }
}
