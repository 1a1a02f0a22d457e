//! What stands beside the grid: the broken rules, and either the editor or what the rules mean.

use gridproof_core::rules::{self, Breach};
use gridproof_kit::prelude::*;
use gridproof_variants::words;

use crate::{
    caveats::quotes, draft::Draft, drawings::drawings, export::export, form, list::list,
    preface::preface, setting::Setting, showing, text,
};

/// It also keeps the main grid supplied with the rules' drawing.
pub fn panel(host: Host) -> AnyView {
    let setting = Setting::new(host);
    let draft = Draft::new(setting);
    let breaches = Memo::new(move |_| rules::breaches(&host.board.read()));
    Effect::new(move || {
        let drawn = |variant| showing::drawn(&variant, &breaches.read());
        host.send(Command::Layers(
            setting.variant.get().map(drawn).unwrap_or_default(),
        ));
    });
    let refusal = Memo::new(move |_| setting.variant.get().err());
    let is_damaged =
        Memo::new(move |_| refusal.read().is_some() && !setting.board.read().rules().is_none());
    let remove_all = move || {
        host.apply(vec![Operation::Setting(
            setting.board.read_untracked().bare(),
        )])
    };
    let is_editing = Memo::new(move |_| {
        host.edits_rules.get() && host.view.get().is_panel() && refusal.read().is_none()
    });
    let editor = move || match refusal.get() {
        Some(refusal) => {
            let remove = button(|| text().remove_all(), remove_all);
            let remove = remove.hidden(move || !is_damaged.get()).view();
            (view! { <p>{refusal.to_string()}</p> }, remove).into_any()
        }
        None if is_editing.get() => untrack(|| {
            host.fill(Slot::Strip, &|| form::bar(draft));
            (form::details(draft), list(draft), preface(setting)).into_any()
        }),
        None => ().into_any(),
    };
    let legend = Memo::new(move |_| {
        let (board, variant) = (setting.board.get(), setting.variant.get().ok());
        let (read, mut prose) = showing::prose(&board);
        // Until then the verdict leads with it.
        prose.retain(|_| board.is_taken_as_whole() || host.is_game.get());
        prose.extend(read);
        let meanings = variant.map(|it| showing::meanings(&it, &prose));
        (
            showing::heading(&board),
            meanings.unwrap_or_default(),
            prose,
        )
    });
    let is_shown = Memo::new(move |_| {
        host.edits_rules.get() || is_damaged.get() || legend.get() != Default::default()
    });
    let section = move || {
        let line = |meaning| view! { <li>{meaning}</li> };
        view! {
            <section class="rules card stack small" aria-label=|| gridproof_kit::words::text().rules()>
                {editor}
                <div class="legend stack">
                    {move || legend.get().0.map(|heading| view! { <h2>{heading}</h2> })}
                    {move || quotes(legend.get().2)}
                    <ul class="plain-list">{move || legend.get().1.into_iter().map(line).collect_view()}</ul>
                </div>
                {move || (refusal.read().is_none() && !host.is_game.get()).then(|| export(host))}
            </section>
        }
    };
    let broken = move || {
        let items = Vec::from_iter(breaches.get().into_iter().map(|it| broken(setting, it)));
        (!items.is_empty())
            .then(|| view! { <ul class="conflicts broken-rules plain-list">{items}</ul> })
    };
    (
        drawings(setting),
        move || is_shown.get().then(section),
        broken,
    )
        .into_any()
}

fn broken(setting: Setting, breach: Breach) -> Option<AnyView> {
    let variant = setting.variant.read();
    let name = words::broken_rule(variant.as_ref().ok()?.markings().get(breach.rule)?);
    let select = move |cell| setting.host.select(cell);
    Some(conflict(name, &breach.cells, select))
}
