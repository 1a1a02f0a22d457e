//! What goes with the verdict: each conflict, how far along the board is, and the solution.

use gridproof_core::rules::{self, Conflict};
use gridproof_interface::verdict::Pending;
use gridproof_kit::{
    prelude::*,
    words::{self as shared, progress},
};
use gridproof_words::verdict;

use crate::{checker::Checker, selection, state::App, words::text};

/// More conflicts than this are one click away.
const CONFLICTS_SHOWN: usize = 6;

pub fn findings(app: App, checker: Checker) -> AnyView {
    let is_blank = Memo::new(move |_| app.sheet.read().is_blank() && app.is_drawn.get());
    let pending = Memo::new(move |_| checker.pending().filter(|_| !checker.is_brief.get()));
    let conflicts = Memo::new(move |_| {
        // Like the proof, the list waits for a pause in the typing. Numbers change its wording.
        let is_due = !app.is_game.get() && !app.is_typing.get();
        let in_numbers = app.sheet.read().is_in_numbers();
        is_due.then(|| (rules::conflicts(&app.board.read()), in_numbers))
    });
    let is_checking = move || pending.get() == Some(Pending::Checking);
    let is_interrupted = move || pending.get().is_some() && !is_checking();
    let notes = move || {
        let of_shape = verdict::shape_note(&app.board.read());
        let has_failed = pending.get() == Some(Pending::SolverFailed);
        let failure = has_failed.then(|| text().solver_failed_detail());
        let notes = of_shape.into_iter().chain(failure);
        Vec::from_iter(notes.map(|note| view! { <p class="note">{note}</p> }))
    };
    let summary = move || match (app.sheet.read(), checker.steps()) {
        (_, steps @ 1..) if is_checking() => shared::text().searching(&(steps / 1000)),
        _ if !app.is_drawn.get() => String::new(),
        (sheet, _) => progress(&sheet),
    };
    let cancel = button(
        || shared::text().cancel(),
        move || checker.cancel_or_retry(),
    );
    let retry = retry_button(move || checker.cancel_or_retry());
    view! {
        <div class="findings stack">
            {move || conflict_list(&conflicts.get()?.0)}
            <div class="summary row" hidden=move || is_blank.get() && !is_interrupted()>
                <p class="muted">{summary}</p>
                {cancel.class("button belated").hidden(move || !is_checking()).view()}
                {retry.hidden(move || !is_interrupted()).view()}
                {solution_button(app, checker)}
            </div>
            {notes}
        </div>
    }
    .into_any()
}

fn solution_button(app: App, checker: Checker) -> AnyView {
    let status = Memo::new(move |before: Option<&Option<Status>>| {
        // A memo that reads `is_brief` before its source can miss the source's changes.
        let latest = checker.verdict.read().status();
        *before.filter(|_| checker.is_brief.get()).unwrap_or(&latest)
    });
    let has_one_to_show = move || {
        // A solution of a board with a changed clue is none of the puzzle's.
        let keeps_clues = app.sheet.read().overwritten().next().is_none();
        keeps_clues
            && !app.board.read().is_complete()
            && !app.is_mid_game()
            && matches!(status.get(), Some(Status::Unique | Status::Multiple))
    };
    let label = move || match status.get() {
        _ if app.solution_shown.get() => text().hide_solution(),
        Some(Status::Unique) => text().show_solution(),
        _ => text().show_one_solution(),
    };
    let show = button(label, move || toggle(app.solution_shown));
    show.hidden(move || !has_one_to_show()).view()
}

fn conflict_list(conflicts: &[Conflict]) -> Option<AnyView> {
    let item = |it: &Conflict| conflict(verdict::conflict(it), &it.cells, selection::focus);
    let list = |conflicts: &[Conflict]| {
        view! { <ul class="conflicts plain-list">{conflicts.iter().map(item).collect_view()}</ul> }
    };
    let (shown, rest) = conflicts.split_at(conflicts.len().min(CONFLICTS_SHOWN));
    let rest = (!rest.is_empty()).then(|| {
        view! {
            <details>
                <summary>{text().more_conflicts(&rest.len())}</summary>
                {list(rest)}
            </details>
        }
    });
    (!shown.is_empty()).then(|| (list(shown), rest).into_any())
}
