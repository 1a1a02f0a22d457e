//! The Generate view: make some puzzles, then play one or print them all.

mod form;
mod gallery;
mod series;

use gridproof_hints::{HintService, Reply, Request};
use gridproof_kit::prelude::*;

use self::series::Series;
use crate::play::words::text;

pub fn generate(host: Host) -> AnyView {
    let place = host.place(View::Generate);
    let first = Series::read(&place.read_untracked()).unwrap_or_else(Series::any);
    let series = RwSignal::new(first);
    let puzzles = RwSignal::new(Vec::new());
    let gave_up = RwSignal::new(false);
    let task = Task::<HintService>::default();
    let make = move |wanted: Series| {
        series.set(wanted);
        host.set_place(View::Generate, wanted.write());
        puzzles.write().clear();
        gave_up.set(false);
        let Series { recipe, count } = wanted;
        let take = move |reply| match reply {
            Reply::Puzzle(puzzle) => puzzles.write().push(puzzle),
            _ => gave_up.set(true),
        };
        task.start(&Request::Generate { recipe, count }, take);
    };
    make(first);
    // Back and Forward may lead to another set.
    Effect::new(move || {
        let wanted = Series::read(&place.read());
        wanted
            .filter(|&wanted| wanted != series.get_untracked())
            .map(make);
    });
    let making = move || {
        let count = series.get().count as usize;
        text().generating(&count.min(puzzles.read().len() + 1), &count)
    };
    view! {
        <div class="generate stack">
            <section class="card stack generate-recipe">
                <div>
                    <h2>{|| text().generate_title()}</h2>
                    <p class="muted">{|| text().generate_intro()}</p>
                </div>
                {form::form(series.into(), make)}
                {task.status(making, move || make(series.get_untracked()))}
                <div aria-live="polite" class="generate-problem">
                    {move || gave_up.get().then(|| view! { <p class="note">{text().gave_up()}</p> })}
                </div>
            </section>
            {gallery::gallery(series.into(), puzzles.into(), task.progress)}
        </div>
    }
    .into_any()
}
