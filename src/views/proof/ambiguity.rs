//! A puzzle with several solutions: how many, where they differ, and what would leave one.

use std::iter;

use gridproof_kit::prelude::*;
use gridproof_proof::{Ambiguity, Count, Explanation, Typo, words, words::text};

use super::{
    controls::{disclosure, lead, picture_button, remedy_button, sentence, spoken},
    drawing::Picture,
    panel::{FIRST_COUNT_LIMIT, Panel},
    remedy::Remedy,
    typos,
};

const COUNT_LIMIT_GROWTH: u64 = 100;

pub fn view(panel: Panel) -> AnyView {
    panel.when(|found| found.ambiguity.clone(), several)
}

fn several(panel: Panel, ambiguity: Ambiguity) -> AnyView {
    let has_entries = panel.sheet().entries().clue_count() > 0;
    let mut sentences = Vec::from_iter(has_entries.then(|| text().puzzle_ambiguous()));
    sentences.push(words::undecided(&ambiguity));
    let opening = (lead(words::paragraph(&sentences)), count(panel));
    // A puzzle that is still being set has no typo, and its setter wants no clues chosen for them.
    let clues = panel.sheet().clues().clone();
    let is_wide_open =
        !clues.is_bare() && ambiguity.undecided().count() * 2 > clues.shape().cell_count();
    let add = |found: &Explanation| found.additions.clone().map(Remedy::AddClues);
    let best = (!is_wide_open).then(|| typos::best_action(panel, add));
    let additions = panel.when(|it| it.additions.clone().zip(it.typos.clone()), additions);
    let comparison = comparison(panel, ambiguity);
    (opening, best, comparison, additions, typos::list(panel)).into_any()
}

fn count(panel: Panel) -> AnyView {
    let count = panel.part(|explanation| explanation.count);
    let next_limit = move |known: u64| {
        let mut limits = iter::successors(Some(FIRST_COUNT_LIMIT), |limit| {
            limit.checked_mul(COUNT_LIMIT_GROWTH)
        });
        limits.find(|&limit| limit > known).unwrap_or(u64::MAX)
    };
    // One button both starts and stops, so that it keeps the focus.
    let resting_at = move || match count.get() {
        Some(Count::Capped(known)) if !panel.is_estimating.get() => Some(known),
        _ => None,
    };
    let label = move || match resting_at() {
        Some(known) => text().count_further(&words::number(next_limit(known))),
        None => text().stop(),
    };
    let act = move || match untrack(resting_at) {
        Some(known) => panel.count_to(next_limit(known)),
        None => panel.task.cancel(),
    };
    let estimate = panel.part(|explanation| {
        (explanation.estimate).filter(|_| !matches!(explanation.count, Some(Count::Exact(_))))
    });
    // Stopping earlier would cut off the rest of the proof. A partly read puzzle has no more.
    let is_last = panel.sheet().clues().is_partly_read();
    let is_explained = panel.part(move |explanation| is_last || explanation.additions.is_some());
    let is_settled =
        move || !is_explained.get() || matches!(count.get(), None | Some(Count::Exact(_)));
    let ask_estimate = button(|| text().ask_estimate(), move || panel.estimate())
        .class("link")
        .enabled(move || resting_at().is_some())
        .hidden(move || is_settled() || matches!(count.get(), Some(Count::Running(_))))
        .view();
    view! {
        <p class="proof-count">
            <span>{move || count.get().map(words::count)}</span>
            " "
            {button(label, act).class("link").hidden(is_settled).view()}
            " "
            {ask_estimate}
        </p>
        {move || estimate.get().map(|estimate| sentence(words::estimate(estimate)))}
    }
    .into_any()
}

fn comparison(panel: Panel, ambiguity: Ambiguity) -> AnyView {
    disclosure(panel, text().compare_title(), Picture::Pair, move || {
        let choices = [
            (text().pair_label(), Picture::Pair),
            (text().shared_label(), Picture::Shared),
            (text().candidates_label(), Picture::Candidates),
        ];
        let buttons = ambiguity.has_candidates().then(|| {
            choices.map(|(label, picture)| picture_button(panel, "button", label, picture))
        });
        let ambiguity = ambiguity.clone();
        let description = move || {
            let clues = panel.sheet().clues().clone();
            let (key, contents) = match panel.chosen.get() {
                Some(Picture::Shared) if ambiguity.shared_beyond(&clues).is_empty() => {
                    (text().none_shared(), String::new())
                }
                Some(Picture::Shared) => (text().shared_lit(), words::shared(&ambiguity, &clues)),
                Some(Picture::Candidates) => {
                    (text().candidates_lit(), words::true_candidates(&ambiguity))
                }
                _ => (
                    text().pair_lit(&ambiguity.difference().len()),
                    words::pair(&ambiguity),
                ),
            };
            (sentence(key), spoken(contents))
        };
        (view! { <div class="actions">{buttons}</div> }, description).into_any()
    })
}

fn additions(panel: Panel, (clues, typos): (Vec<(Cell, Digit)>, Vec<Typo>)) -> AnyView {
    let body = move || {
        let singles = words::singles(&typos, &panel.gaps());
        let several = || sentence(words::additions(&clues, &panel.gaps()));
        let said = match clues.len() {
            1 => (sentence(text().singles_lit()), spoken(singles)),
            _ => (sentence(singles), several()),
        };
        let remedy = Remedy::AddClues(clues.clone());
        (said, remedy_button(panel, "button", remedy, None)).into_any()
    };
    disclosure(panel, text().additions_title(), Picture::Additions, body)
}
