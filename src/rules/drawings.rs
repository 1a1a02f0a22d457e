//! A puzzle's bare drawings, grouped by their look, so that each group gets its rule in one step.

use gridproof_kit::prelude::*;
use gridproof_picture::Layers;
use gridproof_variants::{
    Kind,
    drawings::{self, Group},
    words,
};

use crate::{setting::Setting, text};

pub fn drawings(setting: Setting) -> AnyView {
    let card = move || {
        let board = (!setting.host.is_game.get()).then(|| setting.board.get())?;
        let groups = drawings::groups(&board).into_iter().enumerate();
        let rows = groups.filter_map(|(index, group)| untrack(|| row(setting, index, group)));
        let rows = Some(Vec::from_iter(rows)).filter(|rows| !rows.is_empty())?;
        Some(view! {
            <section class="drawings card stack small" aria-labelledby="drawings-title">
                <h2 id="drawings-title">{text().drawings()}</h2>
                {rows}
            </section>
        })
    };
    card.into_any()
}

/// `None` if no kind fits the group.
fn row(setting: Setting, index: usize, group: Group) -> Option<AnyView> {
    let kind = RwSignal::new(group.suggested.or(group.kinds.first().copied())?);
    let (kinds, typed) = (StoredValue::new(group.kinds), RwSignal::new(String::new()));
    let problem = RwSignal::new(None::<String>);
    let choices = move || {
        Vec::from_iter(
            kinds
                .get_value()
                .into_iter()
                .map(|kind| (kind.name(), kind)),
        )
    };
    let choose = move |chosen| {
        kind.set(chosen);
        typed.set(String::new());
        problem.set(None);
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        match untrack(|| drawings::assign(&setting.board.get(), index, kind.get(), &typed.get())) {
            Ok(ruled) => setting.report(setting.take(ruled)),
            Err(misfit) => problem.set(Some(misfit.to_string())),
        }
    };
    let is_own_rule = move || kind.get() == Kind::Expression;
    let wanted = move || match is_own_rule() {
        true => Some(text().formula()),
        false => kind.get().value_wanted().filter(|_| kind.get().has_value()),
    };
    let help = move || match is_own_rule() {
        true => words::formula_help(),
        false => kind.get().meaning(),
    };
    let layers = Layers {
        under: group.drawing.under,
        over: group.drawing.over,
        margin: group.drawing.has_margin.into(),
        ..Layers::default()
    };
    let alone = Sheet::new(setting.board.get().bare());
    let picture = gridproof_picture::board(
        &alone,
        &Overlay {
            layers,
            ..Overlay::default()
        },
    );
    let name = format!("{} × {}", group.name, group.count);
    let form = view! {
        <form class="drawing-group" aria-label=name.clone() on:submit=submit>
            <div aria-hidden="true" inner_html=picture />
            <div class="actions">
                <strong>{name.clone()}</strong>
                {select(|| text().rule(), choices, move || kind.get(), choose)}
                <label class="field" hidden=move || wanted().is_none()>
                    <span>{wanted}</span>
                    <input data-own-paste bind:value=typed size="6" autocomplete="off" autocapitalize="off" spellcheck="false" />
                </label>
                <button class="button primary">{text().apply()}</button>
                <p class="muted" hidden=move || problem.read().is_some()>{help}</p>
                <p class="rule-problem" role="alert">{problem}</p>
            </div>
        </form>
    };
    Some(form.into_any())
}
