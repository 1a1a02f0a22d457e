//! A keyboard's events in the grid: keys, and the text that input methods send in their place.

use gridproof_interface::keys::{self, Action, Press};
use gridproof_kit::prelude::*;
use web_sys::{Event, HtmlInputElement, InputEvent, KeyboardEvent};

use crate::{
    input,
    selection::{self, cell_of},
    state::App,
    typing,
};

pub fn on_key(app: App, event: &KeyboardEvent) -> Option<()> {
    let cell = cell_of(event).filter(|_| !is_composing(event) && !event.alt_key())?;
    let press = Press {
        key: &event.key(),
        code: &event.code(),
        control: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
    };
    if !press.control && typing::give_to_rule(app, press.key) {
        event.prevent_default();
        return Some(());
    }
    let action = keys::action(&press, cell, app.session.read_untracked().sheet())?;
    event.prevent_default();
    if selection::last(app) != Some(cell) {
        selection::pick(app, cell, false);
    }
    match action {
        Action::Move(target) => selection::pick(app, target, event.shift_key()),
        Action::Press(key) => typing::press(app, key),
        Action::Toggle(pen) => app.toggle_pen(pen),
    }
    Some(())
}

/// An on-screen keyboard's Backspace, which in an empty cell would change nothing and go unheard.
pub fn on_before_input(app: App, event: &InputEvent) {
    if event.input_type().starts_with("deleteContent") && event.cancelable() {
        event.prevent_default();
        typing::erase(app);
    }
}

pub fn on_input(app: App, event: &Event) {
    match event.dyn_ref::<InputEvent>() {
        // Some browsers repeat the text in an input event after the composition has ended.
        Some(typed) if typed.input_type().contains("Composition") => {}
        typed => {
            let value = || Some(event_target_value(event)).filter(|text| !text.is_empty());
            match typed.map_or_else(value, |typed| typed.data()) {
                // Android's keyboard pastes without a paste event.
                Some(pasted) if !typing::is_one_digit(&pasted) => {
                    take_text(app, event, Some(String::new()));
                    input::read_text(app, &pasted);
                }
                text => take_text(app, event, text),
            }
        }
    }
}

/// Input methods, dictation and on-screen keyboards send text instead of keys.
pub fn take_text(app: App, event: &Event, typed: Option<String>) {
    let (input, Some(cell)) = (event_target::<HtmlInputElement>(event), cell_of(event)) else {
        return;
    };
    let is_erased = typed.is_none() && input.value().is_empty();
    // The painter knows only what it wrote there itself.
    let digit = app.session.read_untracked().sheet().digit(cell);
    input.set_value(&digit.map(|digit| digit.to_string()).unwrap_or_default());
    match is_erased {
        true => typing::erase(app),
        false => typing::type_text(app, &typed.unwrap_or_default()),
    }
}
