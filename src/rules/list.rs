//! The puzzle's rules, each of which can be redrawn, renumbered or removed.

use gridproof_core::board::Geometry;
use gridproof_kit::prelude::*;
use gridproof_variants::{Marking, Variant, words};
use web_sys::HtmlInputElement;

use crate::{draft::Draft, text};

#[derive(Clone, PartialEq)]
struct Row {
    place: usize,
    marking: Marking,
    is_selected: bool,
}

pub fn list(draft: Draft) -> AnyView {
    let setting = draft.setting;
    // Those on the selected cell come first.
    let rows = Memo::new(move |_| {
        let selected = setting.host.selection.get().pop();
        let variant = setting.variant.read();
        let row = |(place, marking): (usize, &Marking)| Row {
            is_selected: selected.is_some_and(|cell| marking.covered().contains(&cell)),
            place,
            marking: marking.clone(),
        };
        let markings = variant.iter().flat_map(Variant::markings);
        let mut rows = Vec::from_iter(markings.enumerate().map(row));
        rows.sort_by_key(|row| !row.is_selected);
        rows
    });
    let restore_boxes = move || {
        if let Ok(usual) = Geometry::square(setting.board.read_untracked().shape().rows()) {
            setting.regroup(usual);
        }
    };
    // Keyed by position, so that a field or button keeps the focus while its rule changes.
    view! {
        <ul class="rule-list plain-list">
            <li class="row" hidden=move || setting.board.read().geometry().boxes().is_some()>
                <span class="rule-name">{|| text().irregular()}</span>
                {remover(|| text().irregular(), restore_boxes)}
            </li>
            <For each=move || 0..rows.read().len() key=|&index| index let:index>
                {row(draft, Memo::new(move |_| rows.read().get(index).cloned()))}
            </For>
        </ul>
    }
    .into_any()
}

fn row(draft: Draft, row: Memo<Option<Row>>) -> AnyView {
    let setting = draft.setting;
    let about =
        move |say: fn(&Marking) -> String| row.get().map_or(String::new(), |it| say(&it.marking));
    let is = move |test: fn(&Row) -> bool| row.read().as_ref().is_some_and(test);
    let change = move |event: web_sys::Event| {
        let field = event_target::<HtmlInputElement>(&event);
        let Some(row) = row.get_untracked() else {
            return;
        };
        let side = setting.board.read_untracked().shape().rows();
        match row.marking.numbers_typed(&field.value(), side) {
            Ok(numbers) => setting
                .report(setting.edit(&|variant| variant.set_numbers(row.place, numbers.clone()))),
            Err(misfit) => {
                field.set_value(&row.marking.value());
                setting.host.tell(Notice::problem(|| misfit.to_string()));
            }
        }
    };
    let remove = move || {
        if let Some(row) = row.get_untracked() {
            setting.report(setting.edit(&|variant| variant.remove(row.place)));
        }
    };
    let take_up = move || _ = row.get_untracked().map(|row| draft.take_up(&row.marking));
    let name = button(move || about(words::rule), take_up).class("rule-name");
    view! {
        <li class="row" class:selected=move || is(|row| row.is_selected)>
            {name.view()}
            <input
                data-own-paste
                autocomplete="off"
                hidden=move || !is(|row| row.marking.kind.has_value())
                aria-label=move || text().number_of(&about(words::rule))
                prop:value=move || about(Marking::value)
                on:change=change
            />
            {remover(move || about(words::rule), remove)}
        </li>
    }
    .into_any()
}

fn remover(
    name: impl Fn() -> String + Send + Sync + 'static,
    remove: impl Fn() + 'static,
) -> AnyView {
    let bin = button(move || text().remove(&name()), remove);
    bin.only_icon(icon::TRASH).view()
}
