use gridproof_kit::{prelude::*, storage::LocalStore};
use gridproof_saved::{Library, SavedBoard};
use gridproof_words::Language;
use wasm_bindgen::JsValue;

use super::backup::backup;
use crate::{Host, dialogs::words::text, play::timer::duration, rules};

const PAGE_SIZE: usize = 12;

pub fn library() -> Library<LocalStore> {
    Library::new(LocalStore::default(), rules::with_link_rules)
}

#[component]
pub fn Recent() -> impl IntoView {
    let imports = Trigger::new();
    // Read again when the module comes that knows their rules.
    let boards = Memo::new(move |_| {
        imports.track();
        let mut saved = library().boards();
        saved.retain(|board| !board.sheet.is_blank());
        saved
    });
    let shown = RwSignal::new(PAGE_SIZE);
    let has_older = move || boards.read().len() > shown.get();
    let listed = move || -> Vec<_> { boards.read().iter().take(shown.get()).cloned().collect() };
    view! {
        <p class="muted">{|| text().no_recent()}</p>
        {backup(Memo::new(move |_| !boards.read().is_empty()), imports)}
        <ul class="recent plain-list">
            <For
                each=listed
                key=|board| board.key.clone()
                children=item
            />
        </ul>
        <Show when=has_older>
            {button(|| text().older(), move || *shown.write() += PAGE_SIZE).view()}
        </Show>
    }
}

/// A removed board leaves its row behind, so that no other bin slides under a second tap.
fn item(board: SavedBoard) -> impl IntoView {
    let host = Host::get();
    let board = StoredValue::new(board);
    let (is_removed, is_refused) = (RwSignal::new(false), RwSignal::new(false));
    let saved_at = js_sys::Date::new(&JsValue::from(board.read_value().saved_at as f64));
    let time = move || {
        String::from(saved_at.to_locale_string(Language::current().tag(), &JsValue::UNDEFINED))
    };
    let time = StoredValue::new(untrack(time));
    let open = move |_| {
        host.send(Command::Resume(board.read_value().key.clone()));
        host.close_dialog();
    };
    let forget = move || {
        library().remove(&board.read_value());
        is_removed.set(true);
    };
    let bring_back = move || {
        let is_back = library().restore(&board.read_value());
        is_removed.set(!is_back);
        is_refused.set(!is_back);
    };
    let played = move || {
        let seconds = board.read_value().milliseconds_played / 1000;
        (seconds > 0 && !host.hides_timer.get()).then(|| format!(" · {}", duration(seconds)))
    };
    let row = move || {
        match is_removed.get() {
        true => view! {
            <p class="recent-removed actions muted" role="status">
                {move || if is_refused.get() { text().not_restored() } else { text().removed() }}
                {button(|| text().bring_back(), bring_back).class("link").view()}
            </p>
        }
        .into_any(),
        false => view! {
            <button type="button" class="recent-board" on:click=open>
                {move || rules::picture(&board.read_value().sheet, Overlay::default())}
                <span>
                    <strong>{move || rules::heading(board.read_value().sheet.clues())}</strong>
                    <strong>{gridproof_kit::words::progress(&board.read_value().sheet)}</strong>
                    <span class="muted small">{move || rules::kind_names(board.read_value().sheet.clues())}</span>
                    <span class="muted small">{time.get_value()} {played}</span>
                </span>
            </button>
        }
        .into_any(),
    }
    };
    let bin = button(move || text().forget(&time.get_value()), forget)
        .only_icon(icon::TRASH)
        .enabled(move || !is_removed.get());
    view! { <li class="row">{row} {bin.view()}</li> }
}
