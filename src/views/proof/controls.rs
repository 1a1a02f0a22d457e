//! The few pieces that the panel is built from.

use gridproof_kit::prelude::*;

use super::{drawing::Picture, panel::Panel, remedy::Remedy};
use crate::rules;

pub fn lead(words: String) -> AnyView {
    view! { <p class="proof-lead">{words}</p> }.into_any()
}

pub fn sentence(words: String) -> AnyView {
    view! { <p>{words}</p> }.into_any()
}

pub fn paragraph(sentences: &[String]) -> AnyView {
    sentence(gridproof_proof::words::paragraph(sentences))
}

pub fn aside(words: String) -> AnyView {
    view! { <p class="muted">{words}</p> }.into_any()
}

/// What the grid shows, for those who cannot see it.
pub fn spoken(words: String) -> AnyView {
    view! { <p class="visually-hidden">{words}</p> }.into_any()
}

/// The best changes, which a phone keeps in sight with the grid.
pub fn best_remedies(panel: Panel, remedies: Vec<Remedy>) -> AnyView {
    panel.host.mode(Mode::Remedies, || true);
    let class = match remedies.len() {
        1 => "button primary",
        _ => "button",
    };
    let buttons = (remedies.into_iter()).map(|remedy| remedy_button(panel, class, remedy, None));
    view! { <div class="actions proof-remedies">{buttons.collect_view()}</div> }.into_any()
}

/// Applies a remedy, and previews it on the grid while focused or pointed at. Sliding under a
/// resting pointer, as when a topic opens, does not count.
pub fn remedy_button(
    panel: Panel,
    class: &'static str,
    remedy: Remedy,
    note: Option<String>,
) -> AnyView {
    let label = remedy.label(panel.sheet().clues());
    let remedy = StoredValue::new(remedy);
    let preview = move || {
        if panel.previewed.get_untracked() != remedy.try_get_value() {
            panel.previewed.set(remedy.try_get_value());
        }
    };
    let end_preview = move || _ = panel.previewed.try_set(None);
    view! {
        <button
            class=class
            on:click=move |_| panel.apply(remedy.get_value())
            on:pointermove=move |_| preview()
            on:pointerleave=move |_| end_preview()
            on:focus=move |_| preview()
            on:blur=move |_| end_preview()
        >
            {label}
            {note.map(|note| (" ", view! { <span class="pill">{note}</span> }))}
        </button>
    }
    .into_any()
}

/// Draws a picture of the open topic.
pub fn picture_button(
    panel: Panel,
    class: &'static str,
    label: String,
    picture: Picture,
) -> AnyView {
    let choose = move || panel.chosen.set(Some(picture));
    let is_chosen = move || panel.chosen.get() == Some(picture);
    let button = button(move || label.clone(), choose);
    button.class(class).pressed(is_chosen).view()
}

/// A topic that opens on `first`. The grid shows one picture, so one topic is open at a time.
pub fn disclosure(
    panel: Panel,
    title: String,
    first: Picture,
    body: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let is_open =
        Memo::new(move |_| panel.chosen.get().map(Picture::first_of_topic) == Some(first));
    let body: Box<dyn Fn() -> AnyView + Send> = Box::new(body);
    view! {
        <div class="proof-topic">
            <button
                class="row"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| panel.chosen.set((!is_open.get_untracked()).then_some(first))
            >
                {title}
            </button>
            {move || is_open.get().then(|| view! { <div class="stack">{figure(panel)} {body()}</div> })}
        </div>
    }
    .into_any()
}

/// A copy of the grid, for screens on which the real one has scrolled out of sight.
fn figure(panel: Panel) -> AnyView {
    let drawn = move || {
        let overlay = Overlay {
            numbers_lines: true,
            ..panel.host.overlay.get()
        };
        rules::picture(&panel.host.sheet.read(), overlay)
    };
    view! { <div class="proof-figure">{drawn}</div> }.into_any()
}
