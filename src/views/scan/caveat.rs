//! What leads the verdict while cells are in doubt. It outlasts the picture, as the doubts do.

use gridproof_kit::prelude::*;
use gridproof_scan::words;
use gridproof_words::verdict;

use super::text;

/// More doubtful cells than this are left to their marks in the grid.
const CELLS_LISTED: usize = 8;

/// What goes with anything that is said of a sheet in doubt, away from its verdict.
pub fn rests_on_doubts(sheet: &Sheet) -> Option<String> {
    (!sheet.doubts().is_empty()).then(|| text().rests_on_doubts())
}

pub fn doubt_note(host: Host) -> AnyView {
    let note = |said| view! { <p class="note small">{said}</p> };
    (move || rests_on_doubts(&host.sheet.read()).map(note)).into_any()
}

/// `offered` is the reader's other view of which digits are clues.
pub fn caveat(
    host: Host,
    offered: RwSignal<Option<Sheet>>,
    is_reviewed: RwSignal<bool>,
) -> AnyView {
    let doubts = Memo::new(move |_| host.sheet.read().doubts().to_vec());
    let recast = Memo::new(move |_| {
        let is_due = !host.sheet.read().doubts().is_empty() && !host.is_game.get();
        is_due.then(|| recast(host, offered.get())).flatten()
    });
    let confirm = move || {
        let cells = doubts.get_untracked();
        host.apply(cells.into_iter().map(Operation::Confirm).collect());
    };
    let cell = move |cell: Cell| {
        let choose = button(move || cell.to_string(), move || host.select(cell));
        choose.class("link").view()
    };
    let view = move || {
        let cells = Some(doubts.get()).filter(|cells| !cells.is_empty())?;
        let is_listed = !host.is_game.get() && !is_reviewed.get();
        let count = cells.len();
        let take = recast.get().map(|sheet| {
            let take = button(|| text().take_for_clues(), move || host.open(sheet.clone()));
            view! { <p>{|| words::text().entries_may_be_clues()}</p> {take.view()} }
        });
        let list = is_listed.then(|| {
            cells
                .into_iter()
                .take(CELLS_LISTED)
                .map(cell)
                .collect_view()
        });
        let all =
            (is_listed || take.is_some()).then(|| button(|| text().all_right(), confirm).view());
        Some(view! {
            <div class="caveat note scan-caveat">
                <p>{move || verdict::text().in_doubt(&count)}</p>
                {take} {list} {all}
            </div>
        })
    };
    view.into_any()
}

/// The sheet with its entries taken for clues, if that makes a proper puzzle of one that is none.
fn recast(host: Host, offered: Option<Sheet>) -> Option<Sheet> {
    let (sheet, verdict) = (host.sheet.get(), host.verdict.get());
    let mut entries = sheet.entries().clues().map(|(cell, _)| cell);
    if verdict.puzzle_status()? == Status::Unique || !entries.any(|it| sheet.is_doubtful(it)) {
        return None;
    }
    let is_of_this_board = |offered: &Sheet| offered.board().digits() == sheet.board().digits();
    offered.filter(is_of_this_board).or_else(|| {
        let mut all = Sheet::new(sheet.board());
        (sheet.doubts().iter()).for_each(|&cell| all.set_doubt(cell, true));
        (verdict.status() == Some(Status::Unique)).then_some(all)
    })
}
