//! Hint beside the verdict in Check. It leads to Play, where the hint is given.

use std::cell::Cell;

use gridproof_kit::prelude::*;

use super::{coach::Coach, words::text};

const BULB: &str = "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z";

thread_local! {
    /// The puzzle that waits for its hint.
    static ASKED_OF: Cell<Option<Board>> = const { Cell::new(None) };
}

pub fn hint_button(host: Host) -> AnyView {
    // It holds still while a key is being checked. A wrong entry has the proof to speak of it.
    let is_on_track = Memo::new(
        move |before: Option<&bool>| match host.verdict.read().status() {
            Some(status) => {
                status == Status::Unique && host.verdict.read().puzzle_status() == Some(status)
            }
            None => before == Some(&true),
        },
    );
    let is_of_use = Memo::new(move |_| {
        host.view.get() == View::Check
            && !host.edits_rules.get()
            && is_on_track.get()
            && !host.board.read().is_complete()
    });
    let ask = move || {
        ASKED_OF.set(Some(host.sheet.read_untracked().clues().clone()));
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
    if ASKED_OF
        .take()
        .is_some_and(|clues| clues == *coach.host.sheet.read_untracked().clues())
    {
        coach.hint();
        coach.main_button.on_load(|button| _ = button.focus());
    }
}
