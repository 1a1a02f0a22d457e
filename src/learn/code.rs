//! A listing, with the lines of the current step marked.

use gridproof_core::board::Shape;
use gridproof_lesson::{Algorithm, CodeLanguage, Listing, Mark, words::text};
use leptos::{html, prelude::*};

use super::{
    parts::{copy_button, list_box, paragraph},
    study::Study,
};

const KEYWORDS: &str = "class const continue def else fn for func function if impl import in let match not or \
                        private public range return struct type use var";

pub fn language_list(language: RwSignal<CodeLanguage>) -> AnyView {
    let names = CodeLanguage::ALL.map(|language| Signal::stored(language.name().to_owned()));
    let chosen = Signal::derive(move || language.get() as usize);
    let choose = move |at| language.set(CodeLanguage::ALL[at]);
    list_box(|| text().code_language(), names.into(), chosen, choose)
}

pub fn listing(study: Study, algorithm: Signal<Algorithm>, mark: Signal<Option<Mark>>) -> AnyView {
    let listing = Memo::new(move |_| Listing::of(algorithm.get(), study.chosen.language.get()));
    let running = Memo::new(move |_| {
        mark.get()
            .map_or(0..0, |mark| listing.read().lines_of(mark))
    });

    let scroller = NodeRef::<html::Pre>::new();
    Effect::new(move || {
        // The listing is read first, since the running lines derive from it.
        let count = listing.read().lines.len();
        let lines = running.get();
        let Some(scroller) = scroller.get().filter(|_| !lines.is_empty()) else {
            return;
        };
        let top_of = |line: usize| scroller.scroll_height() * line as i32 / count as i32;
        let (top, height) = (scroller.scroll_top(), scroller.client_height());
        if top_of(lines.start) < top || top_of(lines.end) > top + height {
            scroller.set_scroll_top(top_of(lines.start) - height / 4);
        }
    });

    let lines = move || {
        let comment_sign = study.chosen.language.get().comment_sign();
        let line = |(at, line): (usize, &&'static str)| {
            let current = move || running.read().contains(&at).then_some("step");
            let (indent, code) = line.split_at(line.len() - line.trim_start().len());
            view! {
                <span aria-current=current>
                    <span>{indent}</span>
                    {coloured(code, comment_sign)}
                    "\n"
                </span>
            }
        };
        let listing = listing.read();
        listing.lines.iter().enumerate().map(line).collect_view()
    };
    view! {
        <div class="learn-code">
            <div class="actions">
                {language_list(study.chosen.language)}
                {copy_button(Signal::derive(move || listing.read().text()))}
            </div>
            <pre node_ref=scroller tabindex="0" role="group" aria-label=move || text().code()>
                <code>{lines}</code>
            </pre>
        </div>
    }
    .into_any()
}

/// Says how the run differs from the listing, if it does.
pub fn shape_note(shape: Shape) -> Option<AnyView> {
    let note = move || text().other_shape(&shape.rows(), &shape.columns(), &(shape.columns() / 3));
    (shape != Shape::CLASSIC).then(|| paragraph("note", note))
}

fn coloured(line: &'static str, comment_sign: &str) -> Vec<AnyView> {
    let (code, comment) = line.split_at(line.find(comment_sign).unwrap_or(line.len()));
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let tokens = code
        .as_bytes()
        .chunk_by(|a, b| is_in_word(a) == is_in_word(b));
    let token = |token: &'static [u8]| match str::from_utf8(token).unwrap_or_default() {
        word if KEYWORDS.split(' ').any(|keyword| keyword == word) => {
            view! { <b>{word}</b> }.into_any()
        }
        other => other.into_any(),
    };
    let comment = view! { <i>{comment}</i> }.into_any();
    tokens.map(token).chain([comment]).collect()
}
