//! The single changes that would leave one solution.

use gridproof_kit::prelude::*;
use gridproof_proof::{Explanation, Typo, words::text};

use super::{
    controls::{aside, best_remedies, disclosure, remedy_button, sentence},
    drawing::Picture,
    panel::Panel,
    remedy::Remedy,
};

/// More than this many are one more click away.
const TYPOS_SHOWN: usize = 6;

/// The likeliest alone is often not the slip that was made, so this many are offered side by side.
const TYPOS_OFFERED: usize = 3;

/// A puzzle that is being set has no source to be mistyped from.
fn is_unfinished(panel: Panel) -> bool {
    panel.host.edits_rules.get_untracked()
}

/// The likeliest typos or, when there is none, the other remedy.
pub fn best_action(panel: Panel, otherwise: fn(&Explanation) -> Option<Remedy>) -> AnyView {
    let pick = move |found: &Explanation| {
        let likeliest = found.typos.as_ref()?.iter().take(TYPOS_OFFERED);
        let typos = Vec::from_iter(likeliest.map(|typo| Remedy::Typo(typo.change.clone())));
        match typos.is_empty() {
            true => otherwise(found).map(|remedy| vec![remedy]),
            false => Some(typos),
        }
    };
    if is_unfinished(panel) {
        return ().into_any();
    }
    panel.when(pick, |panel, remedies| {
        let advice = match remedies[..] {
            [Remedy::Typo(_)] => Some(text().compare_one_with_source()),
            [_] => None,
            _ => Some(text().compare_with_source()),
        };
        (best_remedies(panel, remedies), advice.map(aside)).into_any()
    })
}

pub fn list(panel: Panel) -> AnyView {
    let pick = |found: &Explanation| found.typos.clone().filter(|typos| !typos.is_empty());
    if is_unfinished(panel) {
        return ().into_any();
    }
    panel.when(pick, |panel, typos| {
        let title = text().typos_title(&typos.len());
        disclosure(panel, title, Picture::Typos, move || rows(panel, &typos))
    })
}

fn rows(panel: Panel, typos: &[Typo]) -> AnyView {
    let (total, is_whole) = (typos.len(), RwSignal::new(false));
    let row = move |(index, typo): (usize, Typo)| {
        let note = typo.restores_symmetry.then(|| text().restores_symmetry());
        let button = remedy_button(panel, "proof-row card", Remedy::Typo(typo.change), note);
        view! { <li hidden=move || { index >= TYPOS_SHOWN && !is_whole.get() }>{button}</li> }
    };
    // It stays, with the opposite label, so that the focus is not lost.
    let label = move || match is_whole.get() {
        true => text().show_fewer(),
        false => text().show_all(&total),
    };
    let more = button(label, move || toggle(is_whole)).class("link");
    view! {
        {sentence(text().typos_intro())}
        <ol class="plain-list">{typos.iter().cloned().enumerate().map(row).collect_view()}</ol>
        {(total > TYPOS_SHOWN).then(|| more.view())}
    }
    .into_any()
}
