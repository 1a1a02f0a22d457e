//! What can be done to the board as a whole.

use gridproof_core::board::Pen;
use gridproof_kit::{prelude::*, words::text as shared};

use crate::{state::App, words::text};

const CENTRE: &str = "M4 4h16v16H4zM8.5 12h.2M11.9 12h.2M15.3 12h.2";
const CAGE: &str =
    "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2M12 9v6M9 12h6";
const STAMP: &str = "M5 20h14M6 16h12v-3h-4l1-6a3 3 0 0 0-6 0l1 6H6z";

fn tool(label: Label, path: &'static str, action: impl Fn() + 'static) -> Button {
    button(label, action).icon(path).class("tool")
}

pub fn toolbar(app: App) -> AnyView {
    let is_game = move || app.is_game.get();
    let is_locked = move || app.sheet.read().is_locked();
    let toggle_lock = move || match untrack(is_game) {
        true => app.tell(Notice::news(|| text().game_stays_locked())),
        false => app.apply(&[Operation::Lock(!untrack(is_locked))]),
    };
    let toggle_digit_first = move || {
        toggle(app.is_digit_first);
        app.held_key.set(None);
    };
    let clear = move || {
        let sheet = app.sheet.get_untracked();
        let mut blank = Sheet::new(Board::empty(sheet.geometry().clone()));
        blank.set_in_numbers(sheet.is_in_numbers());
        app.open(blank);
    };
    let share = move || app.dialog.set(Some(Dialog::Share));
    let pen = move |label, path, pen| {
        tool(label, path, move || app.toggle_pen(pen)).pressed(move || app.pen.get() == pen)
    };
    let slot_menu =
        |label, path, slot, class| menu(label, path, "tool", vec![app.slot(slot, class)]);
    let editing = [
        tool(|| shared().undo(), icon::UNDO, move || app.undo())
            .enabled(move || app.session.read().can_undo()),
        tool(|| shared().redo(), icon::REDO, move || app.redo())
            .enabled(move || app.session.read().can_redo()),
        pen(|| text().pencil(), icon::PENCIL, Pen::Corner),
        pen(|| text().centre(), CENTRE, Pen::Centre).hidden(move || !is_game()),
        tool(|| text().digit_first(), STAMP, toggle_digit_first)
            .pressed(move || app.is_digit_first.get())
            .hidden(move || !is_game()),
        tool(|| text().lock(), icon::LOCK, toggle_lock)
            .class("tool lock")
            .pressed(is_locked),
        tool(|| shared().rules(), CAGE, move || toggle(app.edits_rules))
            .pressed(move || app.edits_rules.get())
            .hidden(is_game),
    ];
    view! {
        <div class="toolbar">
            {Vec::from(editing.map(Button::view))}
            {slot_menu(|| text().size(), icon::GRID, Slot::SizeMenu, "size-picker")}
            {slot_menu(|| text().copy(), icon::COPY, Slot::CopyMenu, "slot")}
            {tool(|| text().share(), icon::SHARE, share).view()}
            {tool(|| text().clear(), icon::TRASH, clear).hidden(is_game).view()}
        </div>
    }
    .into_any()
}
