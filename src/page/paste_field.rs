//! The field to paste or type into. Text that could not be read waits here to be mended.

use gridproof_kit::prelude::*;
use web_sys::HtmlTextAreaElement;

use crate::words::text;

/// More than anyone types at once, and no more than the smallest board.
const BURST_LENGTH: usize = 9;
/// A keyboard may deliver a paste as an event for each line.
const BURST_GAP_MS: u32 = 40;
const MOST_ROWS: usize = 11;

/// `read` gets the field's text after Enter, and after a paste that came without a paste event,
/// as those from Android's keyboards do.
pub fn paste_field(read: impl Fn(&str) + Copy + 'static) -> AnyView {
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !is_composing(&event) {
            event.prevent_default();
            if !content().is_empty() {
                read(&content());
            }
        }
    };
    // The length of the text when a run of inputs began, and the timer that ends the run.
    let burst = StoredValue::new_local((None, None));
    let before_input = move |_| {
        let kept = field().and_then(|field| {
            let selected = field.selection_end().ok()?? - field.selection_start().ok()??;
            Some((field.text_length() - selected) as usize)
        });
        burst.update_value(|(start, _)| *start = start.or(kept));
    };
    let end_burst = move || {
        let start = burst.write_value().0.take().unwrap_or(0);
        if content().chars().count() >= start + BURST_LENGTH {
            read(&content());
        }
    };
    let on_input = move |_| {
        fit_rows();
        burst.write_value().1 = Some(Timeout::new(BURST_GAP_MS, end_burst));
    };
    view! {
        <textarea
            id="paste-field"
            rows="1"
            spellcheck="false"
            autocapitalize="off"
            enterkeyhint="go"
            aria-label=|| text().paste_here()
            placeholder=|| text().paste_here()
            on:keydown=on_key
            on:beforeinput=before_input
            on:input=on_input
        />
    }
    .into_any()
}

fn field() -> Option<HtmlTextAreaElement> {
    document()
        .get_element_by_id("paste-field")
        .map(JsCast::unchecked_into)
}

pub fn content() -> String {
    field().map(|field| field.value()).unwrap_or_default()
}

pub fn hold(text: &str) {
    if let Some(field) = field().filter(|field| field.value() != text) {
        field.set_value(text);
        fit_rows();
    }
}

/// Puts the text at the caret, as a paste would.
pub fn insert(text: &str) {
    if let Some(field) = field() {
        _ = field.set_range_text(text);
        _ = field
            .selection_end()
            .map(|end| field.set_selection_start(end));
        fit_rows();
    }
}

fn fit_rows() {
    if let Some(field) = field() {
        field.set_rows(field.value().split('\n').count().min(MOST_ROWS) as u32);
        // The bar comes back in any view while text waits in it.
        let is_holding = field.text_length() > 0;
        _ = (field.parent_element())
            .map(|bar| bar.toggle_attribute_with_force("data-holding", is_holding));
    }
}
