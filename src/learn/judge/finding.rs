//! One failure: its name, its board and what to do about it.

use gridproof_core::{
    board::{Board, Cell, Shape},
    rules,
};
use gridproof_kit::controls::button;
use gridproof_lesson::{
    Fault, Finding, Mistake, Output, Painting, Problem,
    judge::{
        Code,
        words::{self, text},
    },
};
use leptos::prelude::*;

use super::{sandbox, stepper::Stepper};
use crate::{
    parts::{Words, focus, heading, paragraph, prose},
    study::{Chapter, Study},
    table::{self, Look, Table},
};

pub fn frame(mistake: Option<Mistake>, title: impl Words, body: AnyView) -> AnyView {
    view! { <div class="stack learn-finding" data-mistake=mistake.map(Mistake::id)>{heading(title)} {body}</div> }.into_any()
}

/// The learner's own text, which is never set as prose.
fn quotation(content: impl Words) -> AnyView {
    view! { <pre class="learn-quotation">{Signal::derive(content)}</pre> }.into_any()
}

pub fn fault(fault: Fault) -> AnyView {
    quotation(move || words::fault(&fault))
}

/// `ran` is given if the page ran the code itself.
pub fn view(study: Study, found: Finding, ran: Option<(Stepper, &Code)>) -> AnyView {
    let kept = StoredValue::new(found.clone());
    let advice = move || words::advice(&kept.read_value(), study.chosen.language.get());
    let mut parts = vec![paragraph("", move || {
        words::evidence(&kept.read_value(), study.chosen.language.get()).join(" ")
    })];
    if let Output::Error(crash) = &found.output {
        parts.push(fault(crash.clone()));
    }
    parts.push(view! { <div class="learn-figures">{figures(&found)}</div> }.into_any());
    if untrack(advice).is_some() {
        parts.push(paragraph("", move || advice().unwrap_or_default()));
    }
    if !found.printed.trim().is_empty() {
        let printed = quotation(move || kept.read_value().printed.clone());
        parts.push(
            view! { <details><summary>{move || text().printed()}</summary> {printed}</details> }
                .into_any(),
        );
    }
    // A board that fails only after another would pass if it were stepped through alone.
    let own_steps =
        ran.filter(|(_, code)| sandbox::can_trace(code.language) && found.earlier.is_none());
    let own_steps = own_steps.map(|(stepper, code)| {
        let code = code.clone();
        let open = move || stepper.open(code.clone(), kept.read_value().case.board.clone());
        button(|| crate::words::text().step_through_code(), open).view()
    });
    // The lessons have nothing to show on the empty board.
    let lesson = (found.case.board.clue_count() > 0).then(|| {
        let chapter = match found.case.problem {
            Problem::ValidSudoku => Chapter::Validator,
            Problem::SudokuSolver | Problem::Solvable => Chapter::Search,
        };
        let open = move || {
            study.open(kept.read_value().case.board.clone());
            focus("#learn-title");
            study.show(chapter);
        };
        button(|| crate::words::text().see_ours(), open)
            .class("link")
            .view()
    });
    parts.push(view! { <div class="actions">{own_steps} {lesson}</div> }.into_any());
    let title = move || words::title(&kept.read_value());
    frame(found.mistake, title, parts.into_any())
}

fn figures(found: &Finding) -> Vec<AnyView> {
    let board = &found.case.board;
    let mut figures = Vec::new();
    let mut add = |board: &Board, caption: fn() -> String, wrong| {
        figures.push(figure(caption, table::still(board.clone(), caption, wrong)));
    };
    if let Some(earlier) = &found.earlier {
        add(earlier, || text().earlier_board(), Vec::new());
    }
    let mut framed: Vec<_> = found.joined.into_iter().flatten().collect();
    framed.extend(rules::conflicts(board).into_iter().flat_map(|it| it.cells));
    match &found.output {
        Output::NotADigit(cell, _) => framed.push(*cell),
        Output::Grid(left) if left == board => framed.extend(words::wrong_cells(found)),
        _ => {}
    }
    add(board, || text().failing_board(), framed);
    if let Output::Grid(left) = &found.output
        && left != board
    {
        add(left, || text().left_board(), words::wrong_cells(found));
    }
    figures.extend(found.painting.clone().map(|it| painted(it, found.joined)));
    figures
}

fn painted(painting: Painting, joined: Option<[Cell; 2]>) -> AnyView {
    let captioned = painting.clone();
    let look = move |cell| {
        let is_marked = match painting {
            Painting::SeenFrom(anchor, _) => cell == anchor,
            Painting::Boxes(_) => joined.is_some_and(|joined| joined.contains(&cell)),
        };
        let mut look = painting.letter(cell).map(Look::showing).unwrap_or_default();
        if let Some(tint) = painting.box_of(cell) {
            look = look.tinted(tint.into()).with("strong", true);
        }
        look.with("small", true).with("current", is_marked)
    };
    let table = Table::board(Shape::CLASSIC, || text().painted_boxes()).draw(look);
    figure(move || words::painting_caption(&captioned), table)
}

fn figure(caption: impl Words, table: AnyView) -> AnyView {
    view! { <figure>{table} <figcaption class="muted">{prose(caption)}</figcaption></figure> }
        .into_any()
}
