//! Small pieces of every lesson.

use gloo_timers::future::TimeoutFuture;
use gridproof_kit::{controls::button, icon, transfer};
use gridproof_lesson::words::text;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;

/// Text that follows the reader's language and the lesson's state.
pub trait Words: Fn() -> String + Send + Sync + 'static {}

impl<F: Fn() -> String + Send + Sync + 'static> Words for F {}

/// Sets what stands between backticks as code.
pub fn prose(words: impl Words) -> AnyView {
    fn typeset(words: Signal<String>) -> AnyView {
        let piece = |(piece, at): (&str, u32)| match at % 2 {
            0 => piece.to_owned().into_any(),
            _ => view! { <code>{piece.to_owned()}</code> }.into_any(),
        };
        (move || words.get().split('`').zip(0..).map(piece).collect_view()).into_any()
    }
    typeset(Signal::derive(words))
}

pub fn paragraph(class: &'static str, words: impl Words) -> AnyView {
    view! { <p class=class>{prose(words)}</p> }.into_any()
}

pub fn heading(words: impl Words) -> AnyView {
    view! { <h3>{prose(words)}</h3> }.into_any()
}

/// Scrolls to the element's top, unless that and the next `height` pixels of it are in sight.
pub fn bring_into_view(element: &web_sys::Element, height: f64) {
    let area = element.get_bounding_client_rect();
    let window_height = window().inner_height().unwrap_or_default().as_f64();
    if area.top() < 0.0 || Some(area.top() + height.min(area.height())) > window_height {
        element.scroll_into_view();
    }
}

/// Moves the focus, as from a button that is about to go.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// The value of the slider or the list that an event comes from.
pub fn number_in(event: &web_sys::Event) -> u64 {
    event_target_value(event).parse().unwrap_or_default()
}

/// Radio buttons for the values of a signal.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    legend: fn() -> String,
    chosen: RwSignal<T>,
    values: &[T],
    label: impl Fn(T) -> AnyView,
) -> AnyView {
    let radio = |&value: &T| {
        let checked = Signal::derive(move || chosen.get() == value);
        let choose = Box::new(move || chosen.set(value));
        radio(name, checked, choose, label(value))
    };
    view! {
        <fieldset class="learn-choice" data-choice=name>
            <legend>{legend}</legend>
            <div>{values.iter().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

fn radio(
    name: &'static str,
    checked: Signal<bool>,
    choose: Box<dyn Fn()>,
    label: AnyView,
) -> AnyView {
    view! {
        <label data-checked=move || checked.get()>
            <input type="radio" name=name prop:checked=checked on:change=move |_| choose() />
            {label}
        </label>
    }
    .into_any()
}

/// A drop-down list that sets an index.
pub fn list_box(
    label: fn() -> String,
    options: Vec<Signal<String>>,
    chosen: Signal<usize>,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    let option = |(at, words): (usize, Signal<String>)| view! { <option value=at prop:selected=move || chosen.get() == at>{words}</option> };
    let choose: Box<dyn Fn(usize)> = Box::new(choose);
    view! {
        <select aria-label=label on:change=move |event| choose(number_in(&event) as usize)>
            {options.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

pub fn copy_button(content: Signal<String>) -> AnyView {
    let copied = RwSignal::new(None);
    let copy = move || {
        let content = content.get();
        spawn_local(async move {
            copied.try_set(Some(transfer::copy(&content).await));
            TimeoutFuture::new(2500).await;
            copied.try_set(None);
        });
    };
    let label = move || match copied.get() {
        None => text().copy(),
        Some(true) => text().copied(),
        Some(false) => text().copy_failed(),
    };
    view! { <span aria-live="polite">{button(label, copy).icon(icon::COPY).view()}</span> }
        .into_any()
}

/// A line of a `dl`: what it is, and its value.
pub fn fact(term: impl Words, value: impl Words) -> AnyView {
    view! {
        <div>
            <dt>{prose(term)}</dt>
            <dd>{prose(value)}</dd>
        </div>
    }
    .into_any()
}
