//! The one editor for every kind: choose a rule, select cells, give its number.

use gridproof_kit::{bridge::RuleKey, prelude::*};
use gridproof_variants::{Slip, words};
use gridproof_words::verdict::list;

use crate::{draft::Draft, picker::picker, text};

/// What stands between the grid and its pad, so that a phone shows all three.
pub fn bar(draft: Draft) -> AnyView {
    let (host, writes_clues) = (draft.setting.host, draft.writes_clues);
    host.mode(Mode::DrawingRule, move || !writes_clues.get());
    let keys = window_event_listener_untyped(RuleKey::EVENT, move |event| {
        if let Some(key) = RuleKey::named(&event.unchecked_into::<ev::KeyboardEvent>().key()) {
            draft.press(key);
        }
    });
    on_cleanup(move || keys.remove());
    // Trying the puzzle in Play has locked its clues.
    Effect::new(move || {
        if writes_clues.get() {
            host.apply(vec![Operation::Lock(false)]);
        }
    });
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        draft.submit();
    };
    let toggle_clues = move || {
        host.select_cells(draft.cells_to_keep(!writes_clues.get_untracked()));
        toggle(writes_clues);
    };
    let digits = button(|| text().digits(), toggle_clues).pressed(move || writes_clues.get());
    draft.take_up_selection();
    keep_in_sight();
    let verb = move || match draft.replaced.read().is_some() {
        true => text().change(),
        false => text().add(),
    };
    view! {
        <form id="rule-form" class="rule-bar" on:submit=submit>
            {digits.view()}
            {picker(draft)}
            <input
                class="rule-value"
                data-own-paste
                hidden=move || writes_clues.get() || draft.value_wanted().is_none()
                bind:value=draft.value
                aria-label=move || draft.value_wanted()
                placeholder=move || draft.value_wanted()
                title=move || draft.value_wanted()
                autocomplete="off"
                inputmode=move || if draft.takes_letters() { "text" } else { "numeric" }
            />
            <input
                class="rule-formula"
                data-own-paste
                hidden=move || writes_clues.get() || !draft.is_own_rule()
                bind:value=draft.formula
                aria-label=|| text().formula()
                aria-describedby="formula-help"
                placeholder=|| text().formula_example()
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
            />
            <button class="button primary" hidden=move || writes_clues.get()>{verb}</button>
        </form>
        <p class="rule-problem small" role="alert">{move || draft.problem.get().map(|problem| problem.get())}</p>
        <div class="slips small" aria-live="polite">{move || slips(draft)}</div>
    }
    .into_any()
}

/// On a phone the masthead scrolls away, which leaves room for a warning between the grid and the pad.
fn keep_in_sight() {
    if media_matches("(width < 56rem)")
        && let Ok(Some(grid)) = document().query_selector(".grid-frame")
    {
        request_animation_frame(move || grid.scroll_into_view());
        on_cleanup(|| window().scroll_to_with_x_and_y(0.0, 0.0));
    }
}

fn slips(draft: Draft) -> Option<Vec<AnyView>> {
    let variant = draft.setting.variant.get().ok()?;
    let name = |place: usize| words::rule(&variant.markings()[place]);
    let line = |slip| {
        let (sentence, place) = match slip {
            Slip::Overlap([one, other], cells) => (
                text().overlap(&name(one), &name(other), &list(cells)),
                other,
            ),
            Slip::Split(place, cells) => (text().split(&name(place), &list(cells)), place),
        };
        let cage = variant.markings()[place].clone();
        let redraw = button(|| text().redraw(), move || draft.take_up(&cage)).class("link");
        view! { <p>{sentence} " " {redraw.view()}</p> }.into_any()
    };
    Some(variant.slips().into_iter().map(line).collect())
}

/// The rest of the form, which can wait below the pad.
pub fn details(draft: Draft) -> AnyView {
    let example = move |(formula, meaning): (&'static str, String)| {
        view! {
            <li>
                <button type="button" class="link" on:click=move |_| draft.formula.set(formula.into())>
                    <code>{formula}</code>
                </button>
                " " <span class="muted">{meaning}</span>
            </li>
        }
    };
    view! {
        <p id="rule-help" class="muted">{move || draft.help()}</p>
        <div class="stack" hidden=move || !draft.is_own_rule()>
            <p id="formula-help">{words::formula_help}</p>
            <ul class="formulas plain-list" aria-label=|| text().examples()>
                {move || words::formula_examples().into_iter().map(example).collect_view()}
            </ul>
        </div>
        <label class="field" hidden=move || draft.writes_clues.get() || !draft.tool.get().takes_cells()>
            <span>{|| text().cells()}</span>
            <input
                form="rule-form"
                data-own-paste
                bind:value=draft.cells
                placeholder=|| text().cells_example()
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
            />
        </label>
    }
    .into_any()
}
