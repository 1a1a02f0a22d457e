//! `isSolvable`: boards of any shape, and the box formula that only some of them forgive.

use gridproof_core::board::Shape;
use gridproof_kit::controls::button;
use gridproof_lesson::{Algorithm, BoxFormula, Problem, words};
use gridproof_words::verdict;
use leptos::prelude::*;

use super::{
    code,
    formulas::numbered,
    judge::Desk,
    parts::{choice, heading, paragraph, prose},
    study::{Chapter, Study},
    table::Table,
    words::text,
};

const SIDES: [usize; 3] = [3, 6, 9];

pub fn lesson(study: Study, desk: Desk) -> AnyView {
    // Code that is in the editor stays.
    let open_editor = move || {
        desk.problem.set(Problem::Solvable);
        study.show(Chapter::Judge);
    };
    let try_it = button(|| text().try_solvable(), open_editor);
    view! {
        {paragraph("", || words::text().solvable_task())}
        {paragraph("", || words::text().solvable_steps())}
        {paragraph("", || words::text().solvable_boxes())}
        {formulas()}
        <div class="card stack learn-solution">
            {heading(|| words::about(Algorithm::Solvability).name)}
            {code::listing(study, Signal::stored(Algorithm::Solvability), Signal::stored(None))}
            <div class="actions">{try_it.class("button primary").view()}</div>
        </div>
    }
    .into_any()
}

/// Both formulas on a shape of the reader's choice.
fn formulas() -> AnyView {
    let shapes = SIDES.map(|rows| SIDES.map(|columns| Shape::new(rows, columns)));
    let shapes: Vec<_> = shapes.into_iter().flatten().flatten().collect();
    let shape = RwSignal::new(Shape::new(6, 6).unwrap_or(Shape::CLASSIC));
    let name = |shape| prose(move || verdict::shape(shape));
    let figure = move |formula: BoxFormula, label: fn() -> String| {
        let table = move || {
            let shape = shape.get();
            let overruns = move |cell| formula.thirds(cell, shape) / 3 >= shape.cell_count() / 9;
            Table::board(shape, label)
                .draw(move |cell| numbered(formula, cell, shape).with("wrong", overruns(cell)))
        };
        view! {
            <figure>
                {table}
                <figcaption>{prose(move || format!("`{}`", formula.code()))}</figcaption>
            </figure>
        }
    };
    view! {
        <div class="card stack">
            {choice("shape", || text().shape(), shape, &shapes, name)}
            <p class="learn-narration" aria-live="polite">{prose(move || words::textbook_formula_on(shape.get()))}</p>
            <div class="learn-figures">
                {figure(BoxFormula::Textbook, || text().by_the_familiar_formula())}
                {figure(BoxFormula::General, || text().by_the_general_formula())}
            </div>
        </div>
    }
    .into_any()
}
