//! What to generate.

use gridproof_hints::{Kind, Symmetry, Target};
use gridproof_kit::prelude::*;

use super::series::{COUNTS, Series, levels, techniques};
use crate::play::{starter::random_seed, words, words::text};

/// A value on offer: its name, and the order as it would be with it.
type Choice = (String, Series);

pub fn form(shown: Signal<Series>, make: impl Fn(Series) + Send + 'static) -> AnyView {
    let draft = RwSignal::new(shown.get_untracked());
    Effect::new(move || draft.set(shown.get()));
    let seed = NodeRef::<html::Input>::new();
    let seed_is_bad = RwSignal::new(false);
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let Some(field) = seed.get_untracked() else {
            return;
        };
        let seed = read_seed(&field.value());
        seed_is_bad.set(seed.is_none());
        match seed {
            Some(seed) => make(changed(draft.get_untracked(), |order| {
                order.recipe.seed = seed
            })),
            None => _ = field.focus(),
        }
    };
    let is_by_technique =
        Memo::new(move |_| matches!(draft.get().recipe.target, Target::Technique(_)));
    let has_clues = Memo::new(move |_| draft.get().recipe.kind != Kind::Killer);
    let select = move |label: Label, choices: fn(Series) -> Vec<Choice>| {
        select(
            label,
            move || choices(draft.get()),
            move || draft.get(),
            move |it| draft.set(it),
        )
    };
    view! {
        <form on:submit=submit>
            {select(|| text().kind(), kinds)}
            {select(|| text().difficulty(), difficulties)}
            {move || is_by_technique.get().then(|| select(|| text().technique(), |order| aimed(order, techniques(order.recipe.kind))))}
            {move || has_clues.get().then(|| select(|| text().symmetry(), symmetries))}
            {select(|| text().how_many(), counts)}
            <label class="field">
                <span>{|| text().seed()}</span>
                <input
                    node_ref=seed
                    data-own-paste
                    inputmode="numeric"
                    autocomplete="off"
                    placeholder=|| text().random_seed()
                    aria-invalid=move || seed_is_bad.get().then_some("true")
                    aria-describedby="seed-problem"
                />
            </label>
            <button type="submit" class="button primary">{|| text().generate()}</button>
        </form>
        <div id="seed-problem" class="generate-problem" aria-live="polite">
            {move || seed_is_bad.get().then(|| view! { <p class="note">{text().bad_seed(&u64::MAX)}</p> })}
        </div>
    }
    .into_any()
}

fn changed(mut order: Series, change: impl FnOnce(&mut Series)) -> Series {
    change(&mut order);
    order
}

fn aimed(order: Series, targets: impl Iterator<Item = Target>) -> Vec<Choice> {
    let with = |target| changed(order, |order| order.recipe.target = target);
    let choice = |target| (words::target(target), with(target));
    targets.map(choice).collect()
}

/// A kind that cannot be as hard as was asked for is as hard as it can be.
fn kinds(order: Series) -> Vec<Choice> {
    let choice = |kind| {
        let mut order = changed(order, |order| order.recipe.kind = kind);
        let is_offered = (levels(kind).chain(techniques(kind))).any(|at| at == order.recipe.target);
        if let Some(&hardest) = kind.levels().last().filter(|_| !is_offered) {
            order.recipe.target = Target::Level(hardest);
        }
        (gridproof_hints::words::kind(kind), order)
    };
    Kind::ALL.map(choice).into()
}

/// The levels, and one entry that leads to the techniques.
fn difficulties(order: Series) -> Vec<Choice> {
    let chosen =
        techniques(order.recipe.kind).filter(|&technique| technique == order.recipe.target);
    let by_technique =
        aimed(order, chosen.chain(techniques(order.recipe.kind)).take(1)).into_iter();
    let mut choices = aimed(order, levels(order.recipe.kind));
    choices.extend(by_technique.map(|(_, order)| (text().by_technique(), order)));
    choices
}

fn symmetries(order: Series) -> Vec<Choice> {
    let with = |symmetry| changed(order, |order| order.recipe.symmetry = symmetry);
    let choice = |symmetry| (words::symmetry(symmetry), with(symmetry));
    Symmetry::ALL.map(choice).into()
}

fn counts(order: Series) -> Vec<Choice> {
    COUNTS
        .map(|count| (count.to_string(), Series { count, ..order }))
        .into()
}

fn read_seed(typed: &str) -> Option<u64> {
    // Chinese input methods type full-width digits.
    let typed = String::from(js_sys::JsString::from(typed).normalize("NFKC"));
    match typed.trim() {
        "" => Some(random_seed()),
        digits => digits.parse().ok(),
    }
}
