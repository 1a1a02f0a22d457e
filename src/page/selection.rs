//! The selected cells, and the keyboard's place among them.

use gridproof_interface::typing::Typist;
use gridproof_kit::prelude::*;
use web_sys::{Element, Event, HtmlElement};

use crate::state::App;

/// Gives a cell the keyboard, and so selects it alone, unless it was the last to be picked.
pub fn focus(cell: Cell) {
    if let Ok(Some(input)) = document().query_selector(&format!("[data-cell={cell}] input")) {
        _ = input.unchecked_into::<HtmlElement>().focus();
    }
}

/// Selects just these cells. The last gets the keyboard.
pub fn set(app: App, cells: Vec<Cell>) {
    app.typist.set_value(Typist::default());
    let last = cells.last().copied();
    if *app.selection.read_untracked() != cells {
        app.selection.set(cells);
    }
    last.into_iter().for_each(focus);
}

pub fn pick(app: App, cell: Cell, keeps_others: bool) {
    let mut cells = app.selection.get_untracked();
    cells.retain(|&other| keeps_others && other != cell);
    cells.push(cell);
    set(app, cells);
}

pub fn drop_cell(app: App, cell: Cell) {
    let mut cells = app.selection.get_untracked();
    cells.retain(|&other| other != cell);
    set(app, cells);
}

pub fn last(app: App) -> Option<Cell> {
    app.selection.read_untracked().last().copied()
}

pub fn cell_of(event: &Event) -> Option<Cell> {
    let cell = event_target::<Element>(event)
        .closest("[data-cell]")
        .ok()??;
    cell.get_attribute("data-cell")?.parse().ok()
}
