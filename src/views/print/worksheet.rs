//! Any puzzles as a worksheet or a book, with the solutions at the back.

use gridproof_hints::Level;
use gridproof_kit::prelude::*;
use gridproof_words::verdict;

use super::{Figure, Part, pages, print_button, text};
use crate::{rules, scan::rests_on_doubts};

const TO_A_PAGE: [usize; 4] = [1, 2, 4, 6];
const SOLUTIONS_TO_A_PAGE: usize = 12;

/// Each by its name in style/print.css. Few print dialogs offer the last.
const PAPERS: [(&str, &str); 4] = [
    ("A4", "a4"),
    ("Letter", "letter"),
    ("A5", "a5"),
    ("6 × 9 in", "trade"),
];

#[derive(Clone, PartialEq)]
pub struct Puzzle {
    /// Without work.
    pub sheet: Sheet,
    /// If it has exactly one.
    pub solution: Option<Board>,
    pub level: Option<Level>,
    /// What its file calls it. A title of its own comes first.
    pub name: Option<String>,
}

/// The form, and the pages while `view` is shown. `puzzles` is `None` until all are made.
pub fn worksheet(view: View, puzzles: Signal<Option<Vec<Puzzle>>>) -> AnyView {
    let host = Host::get();
    let (title, with_solutions) = (RwSignal::new(String::new()), RwSignal::new(true));
    let (to_a_page, paper) = (RwSignal::new(6), RwSignal::new("any"));
    let heading = Signal::derive(move || match title.read().trim() {
        "" => text().untitled(),
        typed => typed.to_owned(),
    });
    let back_heading =
        Signal::derive(move || format!("{} · {}", heading.get(), text().solutions()));
    let is_drawn = |puzzle: &Puzzle| rules::portrait(puzzle.sheet.clues()).is_some();
    let puzzles = Memo::new(move |_| puzzles.get().filter(|all| all.iter().all(is_drawn)));
    let is_ready = Signal::derive(move || puzzles.read().is_some());
    let book = move || {
        let Some(puzzles) = puzzles.get() else {
            return text().not_ready().into_any();
        };
        let part = |heading, figure: fn(&Puzzle) -> Figure, to_a_page| Part {
            heading,
            figures: puzzles.iter().map(figure).collect(),
            to_a_page,
            is_numbered: true,
        };
        let mut parts = vec![part(heading, question, to_a_page.get())];
        parts.extend(
            (with_solutions.get()).then(|| part(back_heading, answer, SOLUTIONS_TO_A_PAGE)),
        );
        pages(parts)
    };
    let is_shown = Memo::new(move |_| host.view.get() == view);
    let printed = move || {
        is_shown
            .get()
            .then(|| view! { <div data-paper=paper>{book}</div> })
    };
    host.fill(Slot::Paper, &|| printed.into_any());

    let counts = || TO_A_PAGE.map(|count| (count.to_string(), count)).into();
    let papers = || {
        let named = PAPERS.map(|(name, id)| (name.to_owned(), id));
        Vec::from_iter([(text().any_paper(), "any")].into_iter().chain(named))
    };
    view! {
        <div class="worksheet actions" role="group" aria-label=|| text().worksheet()>
            <label class="field">
                <span>{|| text().worksheet_title()}</span>
                <input data-own-paste maxlength="80" autocomplete="off" placeholder=|| text().untitled() bind:value=title />
            </label>
            {select(|| text().paper(), papers, move || paper.get(), move |id| paper.set(id))}
            {select(|| text().to_a_page(), counts, move || to_a_page.get(), move |count| to_a_page.set(count))}
            {checkbox(|| text().with_solutions(), with_solutions)}
            {print_button(is_ready)}
        </div>
    }
    .into_any()
}

fn question(puzzle: &Puzzle) -> Figure {
    let (sheet, clues) = (&puzzle.sheet, puzzle.sheet.clues());
    let not_read = (clues.is_partly_read()).then(|| verdict::not_read(clues.unread()));
    let portrait = rules::known(clues);
    let caveats = not_read.into_iter().chain(rests_on_doubts(sheet));
    let sentences = caveats.chain(portrait.sentences);
    Figure {
        content: Ok((sheet.clone(), Overlay::default())),
        title: portrait.heading.or_else(|| puzzle.name.clone()),
        level: puzzle.level.map(gridproof_hints::words::level),
        paragraphs: sentences.filter(|_| !portrait.is_incomplete).collect(),
    }
}

fn answer(puzzle: &Puzzle) -> Figure {
    let mut sheet = puzzle.sheet.clone();
    let paragraphs = Vec::from_iter(rests_on_doubts(&sheet));
    let content = match &puzzle.solution {
        Some(solution) => {
            (solution.clues()).for_each(|(cell, digit)| sheet.set_entry(cell, Some(digit)));
            Ok((sheet, Overlay::default()))
        }
        None if sheet.clues().is_partly_read() => Err(verdict::status(Status::Undecided)),
        None => Err(text().no_single_answer()),
    };
    Figure {
        content,
        title: None,
        level: None,
        paragraphs,
    }
}
