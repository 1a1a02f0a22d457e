//! Pages of grids, which are printed in place of the view.

pub mod worksheet;

use gridproof_interface::book::{self, Item, Note, Page};
use gridproof_kit::prelude::*;
use gridproof_words::verdict;

use crate::rules;

gridproof_words::catalogue!("print/words.yaml");

/// In bytes. A longer title is printed with the rules, where it has room.
const LONGEST_CAPTION: usize = 60;

pub struct Figure {
    /// The sheet with what is drawn on it, or why there is none.
    pub content: Result<(Sheet, Overlay), String>,
    pub title: Option<String>,
    pub level: Option<String>,
    pub paragraphs: Vec<String>,
}

/// Figures under one heading, from a new page on. They are numbered if the part is.
pub struct Part {
    pub heading: Signal<String>,
    pub figures: Vec<Figure>,
    pub to_a_page: usize,
    pub is_numbered: bool,
}

/// Pages are numbered through all the parts, unless there is only one.
pub fn pages(mut parts: Vec<Part>) -> AnyView {
    let plans = Vec::from_iter(parts.iter_mut().map(|part| {
        let items = Vec::from_iter(part.figures.iter_mut().map(item));
        book::pages(&items, part.to_a_page)
    }));
    let is_a_book = plans.iter().flatten().count() > 1;
    let planned = (parts.iter().zip(plans))
        .flat_map(|(part, plan)| plan.into_iter().map(move |it| (part, it)));
    let numbered = (1..).zip(planned);
    let pages =
        numbered.map(|(number, (part, plan))| page(part, plan, is_a_book.then_some(number)));
    Vec::from_iter(pages).into_any()
}

fn item(figure: &mut Figure) -> Item {
    let long_title = figure.title.take_if(|title| title.len() > LONGEST_CAPTION);
    let shape = figure.content.as_ref().map(|(sheet, _)| sheet.shape());
    Item {
        cells_across: shape.map_or(0, |shape| shape.columns().max(shape.rows())),
        paragraphs: long_title
            .into_iter()
            .chain(figure.paragraphs.drain(..))
            .collect(),
    }
}

fn page(part: &Part, plan: Page, number: Option<usize>) -> AnyView {
    let (items, places, notes) = (plan.items, plan.places, plan.notes);
    let figure = |index: usize| {
        let figure = &part.figures[index];
        let picture = match figure.content.clone() {
            Ok((sheet, overlay)) => rules::picture(&sheet, overlay),
            Err(lack) => view! { <div class="muted small">{lack}</div> }.into_any(),
        };
        view! {
            <li>
                <figure>
                    <figcaption>
                        <strong>{part.is_numbered.then_some(index + 1)}</strong> " "
                        <span>{figure.title.clone()}</span> " " <span class="muted">{figure.level.clone()}</span>
                    </figcaption>
                    {picture}
                </figure>
            </li>
        }
        .into_any()
    };
    let note = |note: Note| {
        let numbers = note.items.iter().map(|index| index + 1);
        let which = (note.items.len() < items.len()).then(|| verdict::list(numbers));
        view! { <p><strong>{which}</strong> " " {note.text}</p> }.into_any()
    };
    view! {
        <section class="sheet" data-places=places>
            <h2>{part.heading}</h2>
            <ol hidden=items.is_empty()>{Vec::from_iter(items.clone().map(figure))}</ol>
            <div class="sheet-notes">{Vec::from_iter(notes.into_iter().map(note))}</div>
            <p class="sheet-number">{number}</p>
        </section>
    }
    .into_any()
}

pub fn print_button(is_ready: Signal<bool>) -> AnyView {
    let print = move || _ = is_ready.get_untracked().then(|| window().print());
    let button = button(|| text().print(), print).icon("M7 8V4h10v4M7 17H4V8h16v9h-3M7 14h10v6H7z");
    button.enabled(move || is_ready.get()).view()
}
