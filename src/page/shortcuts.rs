//! Keys that work anywhere on the page.

use gridproof_kit::prelude::*;

use crate::{state::App, typing};

pub fn listen(app: App) {
    _ = window_event_listener(ev::keydown, move |event| {
        let target = event_target(&event);
        let field = "textarea:not(:placeholder-shown), input:not([data-cell] *), dialog";
        let control = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        // A button that was pressed has the focus, but the selected cell still expects its digit.
        let is_for_the_grid = || {
            let is_awaited =
                !app.selection.read_untracked().is_empty() || app.sheet.read_untracked().is_blank();
            is_awaited
                && !(control || event.alt_key() || event.default_prevented())
                && !is_within(&target, "input, textarea, select, .scan")
        };
        match event.key().to_ascii_lowercase().as_str() {
            "escape" => return close_menus(None),
            _ if is_within(&target, field) => return,
            "?" if !is_within(&target, "textarea") => app.dialog.set(Some(Dialog::Help)),
            // Nothing changes a board that is out of sight.
            _ if !app.shows_grid() => return,
            "z" if control && event.shift_key() => app.redo(),
            "z" if control => app.undo(),
            "y" if control => app.redo(),
            key if matches!(key.as_bytes(), [b'0'..=b'9' | b'.']) && is_for_the_grid() => {
                typing::type_text(app, key);
            }
            _ => return,
        }
        event.prevent_default();
    });
    _ = window_event_listener(ev::click, |event| close_menus(Some(event_target(&event))));
}
