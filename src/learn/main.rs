//! LeetCode 36 and 37 and `isSolvable`, taught on the board that is loaded. It is a WASM module of
//! its own, which the views fetch when it is first wanted.

mod boxes;
mod chart;
mod code;
mod formulas;
mod judge;
mod parts;
mod player;
mod search;
mod solutions;
mod solvable;
mod stores;
mod study;
mod table;
mod validator;
mod words;

use gridproof_core::{board::Board, examples, verdict::Status};
use gridproof_kit::{bridge::View, controls::button, host::Host, layout::Slot};
use gridproof_lesson::{Mistake, Problem, words::text};
use gridproof_words::verdict;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use self::{
    judge::Desk,
    parts::paragraph,
    study::{Chapter, Choices, Study, is_plain, spawn},
};

/// As the views' own `mount`.
#[wasm_bindgen]
pub fn mount(slots: js_sys::Array, page: js_sys::Function) -> JsValue {
    Host::mount(slots, page, |host| {
        // Made here, so that they outlive the view.
        let (chosen, desk) = (Choices::new(), Desk::new());
        let view = move || learn(Study::new(chosen), desk);
        let shown = move || (host.view.get() == View::Learn).then(|| untrack(view));
        host.fill(Slot::View, &|| shown.into_any());
        Box::new(move |submission| desk.receive(submission))
    })
}

/// `web/boot.ts` calls [`mount`] instead.
fn main() {}

fn learn(study: Study, desk: Desk) -> impl IntoView {
    let tab = move |chapter: Chapter| {
        button(move || chapter.title(), move || study.show(chapter))
            .class("tab")
            .pressed(move || study.chapter.get() == chapter)
            .view()
    };
    let uses_board = Memo::new(move |_| study.chapter.get().uses_board());
    view! {
        <section class="learn stack" aria-labelledby="learn-title">
            <div class="learn-head">
                <h2 id="learn-title" tabindex="-1">{move || text().title()}</h2>
                <nav class="learn-chapters" aria-label=move || text().chapters()>
                    {Chapter::ALL.map(tab)}
                </nav>
            </div>
            {move || uses_board.get().then(|| board_bar(study))}
            {move || lesson(study, desk)}
        </section>
    }
}

/// A lesson starts over on a new board, and after a failure.
fn lesson(study: Study, desk: Desk) -> AnyView {
    if study.failed.get() {
        return view! {
            <div class="note actions" role="alert">
                {paragraph("", || text().engine_failed())}
                {gridproof_kit::loading::retry_button(move || study.try_again()).view()}
            </div>
        }
        .into_any();
    }
    let chapter = study.chapter.get();
    if chapter.uses_board() {
        study.board.with(|_| ());
    }
    untrack(|| match chapter {
        Chapter::Validator => validator::lesson(study, study.board.get()),
        Chapter::Boxes => boxes::lesson(study.board.get()),
        Chapter::Search => search::lesson(study, study.board.get()),
        Chapter::Solvable => solvable::lesson(study, desk),
        Chapter::Solutions => solutions::lesson(study),
        Chapter::Judge => judge::lesson(study, desk),
    })
}

/// The lessons take a player's entries for clues, but the player does not.
fn counted(study: Study, board: &Board) -> String {
    let sheet = study.host.sheet.read();
    match sheet.entries().clue_count() {
        0 => verdict::clues(board.clue_count()),
        _ => gridproof_kit::words::progress(&sheet),
    }
}

fn board_bar(study: Study) -> AnyView {
    // The page's board is read first, since the other two derive from it.
    let described = move || match (study.host.board.with(is_plain), study.is_stand_in.get()) {
        (false, _) => text().other_geometry(),
        (true, true) => text().stand_in(),
        (true, false) => study.board.with(|board| {
            text().your_board(&verdict::shape(board.shape()), &counted(study, board))
        }),
    };
    let example = move |label: fn() -> String, status| {
        button(label, move || study.open(examples::with_status(status))).view()
    };
    let puzzle = move |label: fn() -> String, catches| {
        let open = move || async move {
            let (cases, _) = (study.short_pack(Problem::SudokuSolver).await).unwrap_or_default();
            if let Some(case) = cases.into_iter().find(|case| case.catches == catches) {
                study.open(case.board);
            }
        };
        button(label, move || spawn(open())).view()
    };
    let puzzles = move || {
        [
            puzzle(|| text().example_guesses(), Mistake::SinglesOnly),
            puzzle(|| text().example_slow(), Mistake::TimesOut),
        ]
    };
    let searching = move || study.chapter.get() == Chapter::Search;
    view! {
        <div class="learn-bar actions">
            {paragraph("muted", described)}
            {example(|| text().example_one(), Status::Unique)}
            {example(|| text().example_two(), Status::Invalid)}
            {example(|| text().example_unsolvable(), Status::Unsolvable)}
            {move || searching().then(puzzles)}
            {button(|| text().edit_board(), move || study.host.show(View::Check)).class("link").view()}
        </div>
    }
    .into_any()
}
