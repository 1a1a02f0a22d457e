use gridproof_kit::{prelude::*, storage::LocalStore};
use gridproof_saved::{Library, SavedBoard};
use gridproof_words::Language;

use super::{backup::backup, text};
use crate::{play::timer::duration, rules};

const PAGE_SIZE: usize = 12;

pub fn library() -> Library<LocalStore> {
    Library::new(LocalStore::default(), rules::with_link_rules)
}

pub fn recent(host: Host) -> AnyView {
    let imports = Trigger::new();
    // Read again when the module comes that knows their rules.
    let boards = Memo::new(move |_| {
        imports.track();
        let mut saved = library().boards();
        saved.retain(|board| !board.sheet.as_ref().is_some_and(Sheet::is_blank));
        saved
    });
    let shown = RwSignal::new(PAGE_SIZE);
    let has_older = move || boards.read().len() > shown.get();
    let listed = move || -> Vec<_> { boards.read().iter().take(shown.get()).cloned().collect() };
    view! {
        <p class="muted">{|| text().no_recent()}</p>
        {backup(Memo::new(move |_| !boards.read().is_empty()), imports)}
        <ul class="recent plain-list">
            <For each=listed key=|board| (board.key.clone(), board.sheet.is_some()) let:board>
                {item(host, board)}
            </For>
        </ul>
        {move || has_older().then(|| button(|| text().older(), move || *shown.write() += PAGE_SIZE).view())}
    }
    .into_any()
}

/// A removed board leaves its row behind, so that no other bin slides under a second tap.
fn item(host: Host, board: SavedBoard) -> impl IntoView {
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
    let note = |said: String, act: Button| {
        view! { <p class="recent-note actions muted" role="status">{said} {act.class("link").view()}</p> }
            .into_any()
    };
    let row = move || {
        if is_removed.get() {
            let said = match is_refused.get() {
                true => text().not_restored(),
                false => text().removed(),
            };
            return note(said, button(|| text().bring_back(), bring_back));
        }
        let Some(sheet) = board.get_value().sheet else {
            let retry = retry_button(move || host.send(Command::LoadAgain));
            return note(text().rules_not_loaded(), retry);
        };
        let portrait = rules::known(sheet.clues());
        view! {
            <button type="button" class="recent-board" on:click=open>
                {rules::picture(&sheet, Overlay::default())}
                <span>
                    <strong>{portrait.heading}</strong>
                    <strong>{gridproof_kit::words::progress(&sheet)}</strong>
                    <span class="muted small">{portrait.kinds}</span>
                    <span class="muted small">{time.get_value()} {played}</span>
                </span>
            </button>
        }
        .into_any()
    };
    let bin = button(move || text().forget(&time.get_value()), forget)
        .only_icon(icon::TRASH)
        .enabled(move || !is_removed.get());
    view! { <li class="row">{row} {bin.view()}</li> }
}
