//! The kinds of rule to choose from: in groups, each with a picture, and found by any of their words.

use gridproof_kit::prelude::*;
use gridproof_variants::{Family, Kind, words};
use gridproof_words::Language;

use crate::{
    draft::{Draft, Tool},
    text,
};

fn tools(family: Family) -> impl Iterator<Item = Tool> {
    let offered = family.kinds().iter().filter(|kind| kind.is_offered());
    let region = (family == Family::Grid).then_some(Tool::Region);
    offered.map(|&kind| Tool::Rule(kind)).chain(region)
}

/// How well a tool fits the search, the best lowest. Variants are widely known by their English names.
fn rank(tool: Tool, search: &str) -> Option<usize> {
    let search = search.trim().to_lowercase();
    let name = tool.name().to_lowercase();
    let names = format!("{name} {}", Language::English.speaking(|| tool.name()));
    let has_all = |text: &str| {
        search
            .split(' ')
            .all(|word| text.to_lowercase().contains(word))
    };
    let all = format!("{names} {}", tool.meaning());
    let fits = [
        name == search,
        name.starts_with(&search),
        has_all(&names),
        has_all(&all),
    ];
    fits.iter().position(|&fits| fits)
}

fn best(search: &str) -> Option<Tool> {
    let ranked = (Family::ALL.iter().flat_map(|&family| tools(family)))
        .filter_map(|tool| Some((tool, rank(tool, search)?)));
    Some(ranked.min_by_key(|&(_, rank)| rank)?.0)
}

/// The button that shows the chosen tool, and the dialog that it opens.
pub fn picker(draft: Draft) -> AnyView {
    let (dialog, field) = (
        NodeRef::<html::Dialog>::new(),
        NodeRef::<html::Input>::new(),
    );
    let (search, is_open) = (RwSignal::new(String::new()), RwSignal::new(false));
    let close = move || _ = dialog.get_untracked().map(|dialog| dialog.close());
    let open = move |_| {
        search.set(String::new());
        is_open.set(true);
        _ = dialog.get_untracked().map(|dialog| dialog.show_modal());
        // A phone's keyboard would cover the list.
        if media_matches("(pointer: fine)") {
            _ = field.get_untracked().map(|field| field.focus());
        }
    };
    let choose = move |tool| {
        let cells = draft.cells_to_keep(false);
        draft.choose(tool);
        close();
        // This also hands the keyboard back to them.
        draft.setting.host.select_cells(cells);
    };
    let choose_best = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !is_composing(&event) {
            event.prevent_default();
            untrack(|| best(&search.get())).map(choose);
        }
    };
    let item = move |tool: Tool| {
        view! {
            <button
                type="button"
                class="button kind"
                title=move || tool.meaning()
                aria-pressed=move || truth(draft.tool.get() == tool)
                hidden=move || rank(tool, &search.read()).is_none()
                on:click=move |_| choose(tool)
            >
                <span class="kind-picture" inner_html=tool.picture() />
                {move || tool.name()}
            </button>
        }
    };
    let group = move |&family: &Family| {
        view! {
            <section hidden=move || tools(family).all(|tool| rank(tool, &search.read()).is_none())>
                <h3>{move || words::family(family)}</h3>
                <div class="kind-list">{tools(family).map(item).collect_view()}</div>
            </section>
        }
    };
    // The backdrop is the only part of the dialog element that its children do not cover.
    let close_by_backdrop = move |event: ev::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <button
            type="button"
            class="button kind"
            class:put-aside=draft.writes_clues
            aria-haspopup="dialog"
            aria-label=move || text().chosen_rule(&draft.tool.get().name())
            aria-describedby="rule-help"
            on:click=open
        >
            <span class="kind-picture" inner_html=move || draft.tool.get().picture() />
            <span class="kind-name">{move || draft.tool.get().name()}</span>
            {icon("M7 10l5 5l5-5")}
        </button>
        <dialog class="card kind-picker" data-own-paste node_ref=dialog aria-label=|| text().choose_rule() on:click=close_by_backdrop on:close=move |_| is_open.set(false)>
            <header class="row">
                {close_button(close).view()}
                <input
                    type="search"
                    node_ref=field
                    bind:value=search
                    aria-label=|| text().search()
                    placeholder=|| text().search()
                    autocomplete="off"
                    on:keydown=choose_best
                />
            </header>
            <div class="stack">
                {move || is_open.get().then(|| Family::ALL.iter().map(group).collect_view())}
                <p hidden=move || best(&search.read()).is_some()>
                    {|| text().no_such_rule()} " "
                    {button(|| text().write_own(), move || choose(Tool::Rule(Kind::Expression))).class("link").view()}
                </p>
            </div>
        </dialog>
    }
    .into_any()
}
