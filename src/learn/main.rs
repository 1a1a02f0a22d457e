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
use gridproof_lesson::{Mistake, PackId, Problem, Reply, Request, words::text};
use gridproof_words::verdict;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use self::{
    parts::paragraph,
    study::{Chapter, Study, is_plain},
};

/// As the views' own `mount`.
#[wasm_bindgen]
pub fn mount(slots: js_sys::Array, page: js_sys::Function) -> JsValue {
    Host::mount(slots, page, |host| {
        let shown = move || (host.view.get() == View::Learn).then(|| untrack(learn));
        host.fill(Slot::View, &|| shown.into_any());
        Box::new(judge::receive)
    })
}

/// `web/boot.ts` calls [`mount`] instead.
fn main() {}

fn learn() -> impl IntoView {
    let study = Study::new();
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
            {move || lesson(study)}
        </section>
    }
}

/// A lesson starts over on a new board, and after a failure.
fn lesson(study: Study) -> AnyView {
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
        Chapter::Solvable => solvable::lesson(study),
        Chapter::Solutions => solutions::lesson(study),
        Chapter::Judge => judge::lesson(study),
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
    let described = move || match study.is_stand_in.get() {
        true if study.host.board.with(is_plain) => text().stand_in(),
        true => text().other_geometry(),
        false => study.board.with(|board| {
            text().your_board(&verdict::shape(board.shape()), &counted(study, board))
        }),
    };
    let example = move |label: fn() -> String, status| {
        button(label, move || study.open(examples::with_status(status))).view()
    };
    let puzzle = move |label: fn() -> String, catches| {
        let id = PackId {
            problem: Problem::SudokuSolver,
            short: true,
            seed: 1,
        };
        let open = move |reply| {
            if let Reply::Pack(cases, _) = reply
                && let Some(case) = cases.into_iter().find(|case| case.catches == catches)
            {
                study.open(case.board);
            }
        };
        button(label, move || study.ask(&Request::Pack(id), open)).view()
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
