//! What a setter is told after each edit: what is still possible, which clue broke it, and how hard
//! it is.

mod level;
mod search;

use gridproof_kit::{
    prelude::*,
    rules::{is_benched, is_solvable},
};
use gridproof_proof::{Blame, words};
use gridproof_variants::words::names_of;

use self::{level::Rating, search::Search};

gridproof_words::catalogue!("bench/words.yaml");

pub fn bench(host: Host) -> AnyView {
    let is_open = Memo::new(move |_| host.edits_rules.get() && host.view.get() == View::Check);
    let is_benched = is_benched(host);
    (move || is_open.get().then(|| untrack(|| open(host, is_benched)))).into_any()
}

fn open(host: Host, is_benched: Memo<bool>) -> AnyView {
    let clues = Memo::new(move |_| host.sheet.read().clues().clone());
    let unique = Memo::new(move |_| {
        let is_unique =
            (host.verdict.read().puzzle.as_ref()).is_ok_and(|it| it.status == Status::Unique);
        is_unique.then(|| clues.get())
    });
    let (search, rating) = (Search::following(clues), Rating::following(unique));
    host.fill(Slot::Strip, &|| line(host, clues, search, rating));

    // Someone who opens the editor on a finished puzzle may not want its solution given away.
    let at_first = clues.get_untracked();
    let is_unfinished = Memo::new(move |was: Option<&bool>| {
        let is_open = host
            .verdict
            .read()
            .puzzle_status()
            .is_some_and(|it| it != Status::Unique);
        was == Some(&true) || is_open || *clues.read() != at_first
    });
    let shows_candidates = RwSignal::new(false);
    Effect::new(move || shows_candidates.set(is_unfinished.get()));
    Effect::new(move || {
        if is_benched.get() {
            let candidates = || shows_candidates.get().then(|| search.overlay())?;
            host.send(Command::Draw(
                rating.overlay().or_else(candidates).unwrap_or_default(),
            ));
        }
    });
    on_cleanup(move || host.send(Command::Draw(Overlay::default())));
    view! {
        <section class="bench stack" aria-label=|| text().bench() hidden=move || !is_benched.get()>
            {rating.view()}
            <div>
                {checkbox(|| text().show_candidates(), shows_candidates)}
                <p class="muted small">{|| text().candidates_mean()}</p>
            </div>
            {search.task.status(move || search.doing(), move || search.start())}
        </section>
    }
    .into_any()
}

/// The three answers in a few words, right under the grid.
fn line(host: Host, clues: Memo<Board>, search: Search, rating: Rating) -> AnyView {
    let blame = RwSignal::new(Blame::default());
    let is_solvable = Memo::new(move |_| is_solvable(host));
    Effect::new(move || {
        if let Some(is_solvable) = is_solvable.get() {
            blame.write().note(&clues.read(), is_solvable);
        }
    });
    let broke_it = move || {
        let board = clues.get();
        let (cells, places) = blame.read().breakers(&board)?;
        Some(text().broke_it(&words::named(&cells, &places, &names_of(&board))))
    };
    let said = move || match (is_solvable.get(), rating.level()) {
        (Some(false), _) => broke_it().unwrap_or_else(|| text().none()),
        (_, Some(level)) => text().one_with_level(&level),
        _ => search.summary(),
    };
    // On a phone, Undo is out of sight.
    let before = move || blame.read().before(&clues.read()).cloned();
    let take_back = move || {
        let Some(before) = untrack(before) else {
            return;
        };
        let now = clues.get_untracked();
        let changed = (now.shape().cells()).filter(|&cell| now[cell] != before[cell]);
        let mut operations =
            Vec::from_iter(changed.map(|cell| Operation::Clue(cell, before[cell])));
        operations.push(Operation::Setting(before));
        host.apply(operations);
    };
    let take_back = button(|| text().take_back(), take_back).class("link");
    view! {
        <div class="bench-line small">
            <p
                class:broken=move || is_solvable.get() == Some(false)
                role="status"
                aria-busy=move || truth(search.task.is_waiting())
            >
                {said}
            </p>
            {take_back.hidden(move || before().is_none()).view()}
        </div>
    }
    .into_any()
}
