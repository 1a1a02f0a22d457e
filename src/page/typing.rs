//! Keys on their way to the selected cells or to the rules editor, from the keyboard or the pad.

use gridproof_core::board::Pen;
use gridproof_interface::{
    keys,
    typing::{Key, Stroke},
};
use gridproof_kit::{bridge::RuleKey, prelude::*};
use web_sys::Event;

use crate::{selection, state::App, words::text};

pub fn press(app: App, key: Key) {
    if !app.shows_grid() {
        return;
    }
    let (mut cells, mut typist) = (app.selection.get_untracked(), app.typist.get_value());
    let stroke = typist.press(
        app.session.read_untracked().sheet(),
        &mut cells,
        app.pen.get_untracked(),
        key,
        js_sys::Date::now(),
    );
    match stroke {
        Stroke::Edit { operation, amends } => app.type_in(operation, amends),
        Stroke::LockedClue(cell) => app.tell(Notice::problem(|| text().clue_is_locked(&cell))),
        Stroke::Nothing => {}
    }
    selection::set(app, cells);
    app.typist.set_value(typist);
}

/// Says whether the rules editor took the key, which is named as in a keyboard event.
pub fn give_to_rule(app: App, key: &str) -> bool {
    let is_taken = app.is_drawing_rule.get_untracked() && RuleKey::named(key).is_some();
    if is_taken && let Ok(event) = Event::new(RuleKey::EVENT) {
        _ = js_sys::Reflect::set(&event, &"key".into(), &key.into());
        _ = window().dispatch_event(&event);
    }
    is_taken
}

pub fn erase(app: App) {
    if !give_to_rule(app, "Backspace") {
        press(app, Key::Erase);
    }
}

pub fn type_text(app: App, typed: &str) {
    for symbol in typed.chars() {
        if !give_to_rule(app, &symbol.to_string())
            && let Some(key) = keys::symbol(symbol)
        {
            press(app, key);
        }
    }
}

/// Whether text that comes into a cell at once is one digit, and no board.
pub fn is_one_digit(typed: &str) -> bool {
    let typed = typed.trim();
    typed.chars().nth(1).is_none() || typed.len() == 2 && typed.parse::<u8>().is_ok()
}

pub fn holds_keys(app: App) -> bool {
    app.is_digit_first.get() && app.is_game.get()
}

/// Puts the held key into the cells just picked. A second tap takes out what the first put in, and
/// a tap on a clue takes up its digit.
pub fn put_held_key(app: App) {
    let Some(cell) = selection::last(app).filter(|_| untrack(|| holds_keys(app))) else {
        return;
    };
    let sheet = app.session.read_untracked().sheet().clone();
    let is_alone = app.selection.read_untracked().len() == 1;
    let enters = is_alone && app.pen.get_untracked() == Pen::Digit;
    match app.held_key.get_untracked() {
        _ if is_alone && sheet.is_fixed(cell) => app.held_key.set(Some(sheet.digit(cell))),
        Some(Some(digit)) if !enters || sheet.digit(cell) != Some(digit) => {
            press(app, Key::Digit(digit, None));
        }
        Some(_) => press(app, Key::Erase),
        None => {}
    }
}
