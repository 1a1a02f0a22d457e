//! How hard the puzzle is. It has a worker of its own, so that a slow rating holds up no hint.

use gridproof_hints::{HintService, Level, Rated, Reply, Request, Technique};
use gridproof_kit::prelude::*;

use super::plot;
use crate::play::words::text;

pub fn rating(clues: Board, found: RwSignal<Option<Level>>) -> AnyView {
    let task = Task::<HintService>::default();
    let is_rated = gridproof_hints::is_rated(&clues);
    let (rated, request) = (RwSignal::new(None::<Rated>), Request::Rate(clues));
    let ask = move || {
        task.start(&request, move |reply| {
            if let Reply::Rated(answer) = reply {
                rated.try_set(Some(answer));
            }
        });
    };
    ask();
    Effect::new(move || found.set(rated.get().map(|rated| rated.rating.level())));
    view! {
        <section class="card stack rating">
            <header class="row">
                <h2>{|| text().difficulty()}</h2>
                {move || found.get().map(level)}
            </header>
            {move || rated.read().as_ref().map(|rated| details(rated, is_rated))}
            {task.status(|| text().rating_underway(), ask)}
        </section>
    }
    .into_any()
}

/// The level's name beside a pip for each level up to it.
pub fn level(level: Level) -> AnyView {
    let pips = Level::ALL.map(|pip| view! { <i class:lit={pip <= level} /> });
    view! {
        <span class="level">
            <span class="level-pips" aria-hidden="true">{pips}</span>
            {move || gridproof_hints::words::level(level)}
        </span>
    }
    .into_any()
}

fn details(rated: &Rated, is_rated: bool) -> AnyView {
    let ratings: Vec<_> = rated.path.iter().map(|&(_, rating)| rating).collect();
    let tally = Technique::ALL.iter().filter_map(|&technique| {
        let uses = rated.path.iter().filter(|(used, _)| *used == technique);
        let steps = uses.count();
        (steps > 0)
            .then(|| view! { <div class="row"><dt>{gridproof_hints::words::technique(technique)}</dt><dd>{steps}</dd></div> })
    });
    let hardest = rated.technique.map(gridproof_hints::words::technique);
    let (hardest, measure) = match rated.rating.level() {
        Level::Search => (None, gridproof_hints::words::difficulty(rated)),
        _ if is_rated => (hardest, text().rating_scale(&rated.rating)),
        _ => (
            hardest,
            text().step_of(&rated.hardest_number(), &ratings.len()),
        ),
    };
    view! {
        <div>
            <p>{hardest.map(|hardest| text().hardest(&hardest))}</p>
            <p class="muted small">{measure}</p>
        </div>
        {plot::plot(&ratings, plot::peak(&ratings), is_rated)}
        <details>
            <summary>{text().techniques_used(&ratings.len())}</summary>
            <dl class="small">{tally.collect_view()}</dl>
        </details>
    }
    .into_any()
}
