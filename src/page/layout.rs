//! Where everything stands. The style sheets learn the page's state from attributes of its root.

use gridproof_kit::prelude::*;

use crate::{checker::Checker, findings, grid, header, notices, pad, paste_bar, state::App};
use crate::{record, toolbar, verdict, views, welcome};

/// From these many columns on, cells are small on a phone, and then too small to fit it.
const LARGE: usize = 13;
const HUGE: usize = 17;

pub fn page(app: App, checker: Checker) -> impl IntoView {
    Effect::new(move || {
        let columns = app.sheet.read().shape().columns();
        app.mark("data-game", app.is_game.get());
        app.mark("data-wide", !app.view.get().is_panel());
        app.mark("data-batch", app.view.get() == View::Batch);
        app.mark("data-large", columns >= LARGE);
        app.mark("data-huge", columns >= HUGE);
        app.mark("data-editing", app.edits_rules.get() && !app.is_game.get());
        app.mark("data-undrawn", !app.is_drawn.get());
    });
    Effect::new(move || app.mark("data-selection", !app.selection.read().is_empty()));
    // An empty board that was pasted is a question, and so is a size that nothing can fill.
    let is_untouched = Memo::new(move |_| {
        app.sheet.read().is_blank()
            && app.is_drawn.get()
            && !record::about_the_board(app, |_| true)
            && checker.verdict.read().status() != Some(Status::Unsolvable)
    });
    let is_welcome = Memo::new(move |_| {
        app.view.get() == View::Check && !app.edits_rules.get() && is_untouched.get()
    });
    Effect::new(move || app.mark("data-welcome", is_welcome.get()));
    let picker = NodeRef::new();
    view! {
        {app.slot(Slot::Paper, "paper")}
        {header::header(app)}
        <main class="workspace">
            {paste_bar::paste_bar(app, picker)}
            {notices::notices(app)}
            {verdict::verdict(app, checker, is_untouched, is_welcome)}
            {welcome::welcome(app, picker)}
            <div class="board stack">
                {grid::grid(app, checker)} {app.slot(Slot::Strip, "strip")} {pad::pad(app)} {toolbar::toolbar(app)}
            </div>
            <div class="side">
                {app.slot(Slot::Rules, "slot")}
                {findings::findings(app, checker)}
                {views::views(app, checker)}
            </div>
        </main>
    }
}
