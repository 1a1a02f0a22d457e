//! The fields for a puzzle's title, author and rules in prose.

use gridproof_kit::prelude::*;
use gridproof_variants::{Preface, words};

use crate::{setting::Setting, text};

pub fn preface(setting: Setting) -> AnyView {
    keep_typing_on_leaving();
    let preface = Memo::new(move |_| Preface::of(&setting.board.read()).unwrap_or_default());
    let edit = move |change: &dyn Fn(&mut Preface)| {
        let mut edited = preface.get_untracked();
        change(&mut edited);
        let edited = edited.applied_to(&setting.board.get_untracked());
        setting.report(edited.and_then(|board| setting.take(board)));
    };
    // A memo each, so that a change to one field does not overwrite what is being typed in the next.
    let line = move |label: fn() -> String, part: fn(&mut Preface) -> &mut String| {
        let value = Memo::new(move |_| part(&mut preface.get()).clone());
        let change = move |event| edit(&|it| *part(it) = event_target_value(&event));
        view! {
            <label class="field">
                <span>{label}</span>
                <input maxlength="100" autocomplete="off" prop:value=value on:change=change />
            </label>
        }
    };
    let prose = Memo::new(move |_| preface.read().prose.clone());
    let lacking = Memo::new(move |_| {
        let mut lines = rules_text(setting);
        lines.retain(|line| !prose.read().contains(line));
        lines
    });
    // It only adds, since the text may hold a rule that stands nowhere else.
    let write = move || {
        edit(&|it| it.prose = format!("{}\n{}", it.prose, lacking.get_untracked().join("\n")))
    };
    let write = button(|| text().write_prose(), write).enabled(move || !lacking.read().is_empty());
    let holds_rules = checkbox_of(
        || text().holds_rules(),
        move || preface.read().holds_rules,
        move |holds| edit(&|it| it.holds_rules = holds),
    );
    view! {
        <details class="preface">
            <summary>{|| text().preface()}</summary>
            <div class="stack" data-own-paste>
                <div class="credits">
                    {line(|| text().title(), |it| &mut it.title)}
                    {line(|| text().author(), |it| &mut it.author)}
                </div>
                <label class="field">
                    <span>{|| text().prose()}</span>
                    <textarea rows="4" maxlength="4000" prop:value=prose on:change=move |event| edit(&|it| it.prose = event_target_value(&event)) />
                </label>
                <div class="actions">{write.view()}</div>
                <div hidden=move || prose.read().is_empty()>{holds_rules}</div>
            </div>
        </details>
    }
    .into_any()
}

/// A field reports its change only as it loses the focus, which a reload or a closed tab does not take.
fn keep_typing_on_leaving() {
    for event in ["beforeunload", "visibilitychange"] {
        let listener = window_event_listener_untyped(event, |_| {
            if let Ok(Some(field)) = document().query_selector(".preface :focus") {
                _ = field.unchecked_into::<web_sys::HtmlElement>().blur();
            }
        });
        on_cleanup(|| listener.remove());
    }
}

/// A line for the ordinary rules, and one for each kind.
fn rules_text(setting: Setting) -> Vec<String> {
    let Ok(variant) = setting.variant.get() else {
        return Vec::new();
    };
    let ordinary = match variant.geometry().boxes() {
        Some(boxes) if boxes.rows == 1 => text().rules_without_boxes(&variant.side()),
        Some(_) => text().rules_with_boxes(&variant.side()),
        None => text().rules_with_regions(&variant.side()),
    };
    [vec![ordinary], words::legend(&variant)].concat()
}
