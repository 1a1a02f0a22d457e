//! Buttons, menus and selects. They take boxed closures, so that each is compiled once.

use gridproof_core::board::Cell;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, File, HtmlElement, HtmlInputElement, HtmlSelectElement, KeyboardEvent};

use crate::{icon, words::text};

pub type Label = fn() -> String;

/// The code of a key that an input method has taken. Safari gives no other sign of the key that
/// confirms a word, which it sends after the composition has ended.
const TAKEN_BY_INPUT_METHOD: u32 = 229;

pub struct Button {
    label: Box<dyn Fn() -> String + Send + Sync>,
    action: Box<dyn Fn()>,
    class: &'static str,
    traits: Traits,
}

#[derive(Clone, Copy, Default)]
struct Traits {
    icon: Option<Signal<&'static str>>,
    pressed: Option<Signal<bool>>,
    enabled: Option<Signal<bool>>,
    hidden: Option<Signal<bool>>,
    spoken_as: Option<Signal<String>>,
    node: NodeRef<html::Button>,
}

pub fn button(
    label: impl Fn() -> String + Send + Sync + 'static,
    action: impl Fn() + 'static,
) -> Button {
    Button {
        label: Box::new(label),
        action: Box::new(action),
        class: "button",
        traits: Traits::default(),
    }
}

pub fn close_button(close: impl Fn() + 'static) -> Button {
    button(|| text().close(), close).only_icon(icon::CROSS)
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn labelled(self, label: Label) -> Self {
        let label = Box::new(label);
        Self { label, ..self }
    }

    pub fn icon(mut self, path: &'static str) -> Self {
        self.traits.icon = Some(path.into());
        self
    }

    /// The label is left to the tooltip and to screen readers.
    pub fn only_icon(self, path: &'static str) -> Self {
        self.icon(path).class("button quiet icon-only")
    }

    pub fn changing_icon(
        mut self,
        path: impl Fn() -> &'static str + Send + Sync + 'static,
    ) -> Self {
        self.traits.icon = Some(Signal::derive(path));
        self
    }

    pub fn pressed(mut self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.traits.pressed = Some(Signal::derive(pressed));
        self
    }

    /// A disabled button stays focusable, so that the last undo does not drop the keyboard's place.
    pub fn enabled(mut self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.traits.enabled = Some(Signal::derive(enabled));
        self
    }

    pub fn hidden(mut self, hidden: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.traits.hidden = Some(Signal::derive(hidden));
        self
    }

    /// For a label that is clear only from its place on the screen.
    pub fn spoken_as(mut self, name: impl Fn() -> String + Send + Sync + 'static) -> Self {
        self.traits.spoken_as = Some(Signal::derive(name));
        self
    }

    pub fn node(mut self, node: NodeRef<html::Button>) -> Self {
        self.traits.node = node;
        self
    }

    pub fn view(self) -> AnyView {
        let (label, action, traits) = (Signal::derive(self.label), self.action, self.traits);
        view! {
            <button
                type="button"
                class=self.class
                title=move || traits.icon.map(|_| label.get())
                aria-pressed=move || traits.pressed.map(|pressed| truth(pressed.get()))
                aria-disabled=move || traits.enabled.map(|enabled| truth(!enabled.get()))
                aria-label=move || traits.spoken_as.map(|name| name.get())
                hidden=move || traits.hidden.is_some_and(|hidden| hidden.get())
                node_ref=traits.node
                on:click=move |_| action()
            >
                {move || traits.icon.map(|path| icon::icon(path.get()))}
                <span class="label">{move || label.get()}</span>
            </button>
        }
        .into_any()
    }
}

pub fn toggle(switch: RwSignal<bool>) {
    switch.update(|is_on| *is_on = !*is_on);
}

pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD
}

/// A line of a list of conflicts, with a button for each of its cells.
pub fn conflict(
    sentence: String,
    cells: &[Cell],
    select: impl Fn(Cell) + Copy + 'static,
) -> AnyView {
    let name = |&cell: &Cell| {
        let name = button(move || cell.to_string(), move || select(cell));
        name.class("cell-name").view()
    };
    let names = Vec::from_iter(cells.iter().map(name));
    view! { <li class="note bad actions"><span>{sentence}</span> " " <span class="cell-names actions">{names}</span></li> }
        .into_any()
}

/// An event's target may be the document or the window, which have no ancestors to search.
pub fn is_within(target: &Element, selector: &str) -> bool {
    matches!(target.closest(selector), Ok(Some(_)))
}

pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

pub fn menu(label: Label, path: &'static str, class: &'static str, items: Vec<AnyView>) -> AnyView {
    view! {
        <details class="menu">
            <summary class=class title=label>
                {icon::icon(path)}
                <span class="label">{label}</span>
            </summary>
            <div class="menu-items card">{items}</div>
        </details>
    }
    .into_any()
}

/// Closes the open menus after Escape (`None`) or a click, except one on a menu's own fields.
pub fn close_menus(clicked: Option<Element>) {
    let Ok(summaries) = document().query_selector_all(".menu[open] > summary") else {
        return;
    };
    for summary in (0..summaries.length()).filter_map(|index| summaries.get(index)) {
        let Some(menu) = summary.parent_element() else {
            continue;
        };
        let clicked_inside = clicked
            .as_ref()
            .filter(|target| menu.contains(Some(target)));
        if clicked_inside.is_some_and(|target| !is_within(target, "button")) {
            continue;
        }
        if menu.contains(document().active_element().as_deref()) {
            _ = summary.unchecked_into::<HtmlElement>().focus();
        }
        _ = menu.remove_attribute("open");
    }
}

/// Offers values under their names.
pub fn select<T: PartialEq + 'static>(
    label: Label,
    choices: impl Fn() -> Vec<(String, T)> + Copy + Send + 'static,
    chosen: impl Fn() -> T + Send + 'static,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let options = move || {
        let chosen = chosen();
        Vec::from_iter((choices().into_iter()).map(|(name, value)| (name, value == chosen)))
    };
    let choose = move |index| {
        _ = untrack(choices)
            .into_iter()
            .nth(index)
            .map(|(_, it)| choose(it))
    };
    select_by_index(label, Box::new(options), Box::new(choose))
}

fn select_by_index(
    label: Label,
    options: Box<dyn Fn() -> Vec<(String, bool)> + Send>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(name, is_chosen): (String, bool)| view! { <option prop:selected=is_chosen>{name}</option> };
    let on_change =
        move |event| choose(event_target::<HtmlSelectElement>(&event).selected_index() as usize);
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=on_change>{move || options().into_iter().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

pub fn checkbox(label: Label, is_checked: RwSignal<bool>) -> AnyView {
    checkbox_of(
        label,
        move || is_checked.get(),
        move |it| is_checked.set(it),
    )
}

/// For a state that is no signal of its own.
pub fn checkbox_of(
    label: Label,
    is_checked: impl Fn() -> bool + Send + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    let on_change = move |event| set(event_target_checked(&event));
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=is_checked on:change=on_change />
            {label}
        </label>
    }
    .into_any()
}

/// A hidden input, which a button opens by clicking `node`.
pub fn file_picker(
    node: NodeRef<html::Input>,
    accepted: &'static str,
    take: impl Fn(File) + 'static,
) -> AnyView {
    let on_change = move |event| {
        let picker = event_target::<HtmlInputElement>(&event);
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            take(file);
        }
        // Otherwise picking the same file again would not be a change.
        picker.set_value("");
    };
    view! { <input type="file" accept=accepted hidden node_ref=node on:change=on_change /> }
        .into_any()
}

pub fn media_matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}
