//! Right and wrong box formulas, each painted on the board.

use gridproof_core::board::{Cell, Shape};
use gridproof_lesson::{BoxFormula, words, words::text};
use leptos::prelude::*;

use super::{
    parts::{choice, heading, paragraph, prose},
    table::{Look, Table},
};

pub fn comparison(own_shape: Shape) -> AnyView {
    let formula = RwSignal::new(BoxFormula::Textbook);
    let widened = RwSignal::new(false);
    let shape = move || {
        Shape::new(6, 12)
            .filter(|_| widened.get())
            .unwrap_or(own_shape)
    };
    let table = move || {
        let (formula, shape) = (formula.get(), shape());
        let pair = formula.false_pair(shape);
        let is_wrong = move |cell| pair.is_some_and(|(a, b)| cell == a || cell == b);
        Table::board(shape, || text().formulas_title())
            .draw(move |cell| numbered(formula, cell, shape).with("wrong", is_wrong(cell)))
    };
    let mut formulas = vec![BoxFormula::Textbook, BoxFormula::General];
    formulas.extend(BoxFormula::WRONG);
    let code = |formula: BoxFormula| prose(move || format!("`{}`", formula.code()));
    let shows_the_limit = BoxFormula::Textbook.false_pair(own_shape).is_some();
    view! {
        <div class="card stack">
            {heading(|| text().formulas_title())}
            <div class="learn-stage">
                {table}
                <div class="stack">
                    {paragraph("", || text().formulas_idea())}
                    {choice("formula", || text().formula(), formula, &formulas, code)}
                    <label class="check" hidden=shows_the_limit>
                        <input type="checkbox" bind:checked=widened />
                        {move || text().try_wide()}
                    </label>
                    <p class="learn-narration" aria-live="polite">{prose(move || judgement(formula.get(), shape()))}</p>
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// A cell with the box's number that a formula gives it.
pub fn numbered(formula: BoxFormula, cell: Cell, shape: Shape) -> Look {
    (Look::showing(value(formula, cell, shape)))
        .tinted(formula.thirds(cell, shape) / 3)
        .with("small", formula == BoxFormula::Fractions)
}

fn value(formula: BoxFormula, cell: Cell, shape: Shape) -> String {
    let thirds = formula.thirds(cell, shape);
    format!("{}{}", thirds / 3, ["", ".3", ".7"][thirds % 3])
}

fn judgement(formula: BoxFormula, shape: Shape) -> String {
    let corner = |cell: Cell| Cell::new(cell.row() / 3 * 3, cell.column() / 3 * 3);
    let is_split_off = |cell| !formula.joins(cell, corner(cell), shape);
    let fault = match formula.false_pair(shape) {
        Some((a, b)) => {
            text().formula_merges(&words::cell(a), &words::cell(b), &value(formula, a, shape))
        }
        None if shape.cells().any(is_split_off) => text().formula_splits(),
        None if formula.overrun(shape).is_some() => {
            return text().formula_gaps(&(shape.cell_count() / 9));
        }
        None => return text().formula_right(),
    };
    match formula {
        BoxFormula::Textbook => fault + " " + &text().formula_too_narrow(&(shape.columns() / 3)),
        BoxFormula::Fractions => fault + " " + &text().formula_fractions(),
        _ => fault,
    }
}
