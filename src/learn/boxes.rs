//! The box-index explorer.

use gridproof_core::board::{Board, Cell, Shape};
use gridproof_lesson::{in_threes, words, words::text};
use leptos::prelude::*;

use super::{
    formulas,
    parts::{fact, heading, number_in, paragraph, prose},
    table::{Look, Table},
};

pub fn lesson(board: Board) -> AnyView {
    let shape = board.shape();
    let pointed = RwSignal::new(Cell::new(shape.rows() / 2, shape.columns() - 2));
    let box_of = move |cell| in_threes(shape).units_of(cell)[2].index();
    let look = move |cell: Cell| {
        (Look::of(board[cell]).tinted(box_of(cell)))
            .with("strong", box_of(cell) == box_of(pointed.get()))
            .with("current", cell == pointed.get())
    };
    let as_board = Table {
        pointed: Some(pointed),
        ..Table::board(shape, || text().board())
    };
    let mut cells: Vec<_> = shape.cells().collect();
    cells.sort_by_key(|&cell| box_of(cell));
    let as_rows = Table {
        label: || text().as_rows(),
        cells,
        columns: 9,
        axes: "b\\k",
        class: "lined",
        pointed: Some(pointed),
    };
    let (as_board, as_rows) = (as_board.draw(look.clone()), as_rows.draw(look));
    view! {
        {paragraph("", || text().boxes_idea())}
        <div class="card learn-explorer">
            <div class="stack">
                {heading(|| text().board())}
                {as_board}
                {slider(|| text().row_index(), shape.rows(), pointed, Cell::row, |cell, i| Cell::new(i, cell.column()))}
                {slider(|| text().column_index(), shape.columns(), pointed, Cell::column, |cell, j| Cell::new(cell.row(), j))}
            </div>
            {arithmetic(shape, pointed)}
            <div class="stack">
                {heading(|| text().as_rows())}
                {as_rows}
                {paragraph("muted", || text().as_rows_idea())}
            </div>
        </div>
        {formulas::comparison(shape)}
    }
    .into_any()
}

/// Points without a pointer.
fn slider(
    label: fn() -> String,
    length: usize,
    pointed: RwSignal<Cell>,
    index: fn(Cell) -> usize,
    moved: fn(Cell, usize) -> Cell,
) -> AnyView {
    let slide = move |event| pointed.set(moved(pointed.get(), number_in(&event) as usize));
    view! {
        <label class="learn-slider">
            <span>{prose(label)}</span>
            <input type="range" max=length - 1 prop:value=move || index(pointed.get()) on:input=slide />
        </label>
    }
    .into_any()
}

fn arithmetic(shape: Shape, pointed: RwSignal<Cell>) -> AnyView {
    let stacks = shape.columns() / 3;
    let at = move || (pointed.get().row(), pointed.get().column());
    let index = move || {
        let sum = words::box_sum(pointed.get(), shape);
        format!("`b = (i/3)*{stacks} + j/3`\n`  = {sum}`")
    };
    let slot = move || {
        let (i, j) = at();
        let (down, across) = (i % 3, j % 3);
        let k = down * 3 + across;
        format!("`k = (i%3)*3 + j%3`\n`  = ({i}%3)*3 + {j}%3 = {down}*3 + {across} = {k}`")
    };
    let back = move || {
        let (i, j) = at();
        let sum = |index: usize| format!("{}*3 + {} = {index}", index / 3, index % 3);
        let (row, column) = (sum(i), sum(j));
        format!("`i = (b/{stacks})*3 + k/3 = {row}`\n`j = (b%{stacks})*3 + k%3 = {column}`")
    };
    view! {
        <div class="stack learn-arithmetic" aria-live="polite">
            {heading(move || words::cell(pointed.get()))}
            <dl class="learn-facts">
                {fact(|| text().boxes_above(), move || format!("`i/3 = {}/3 = {}`", at().0, at().0 / 3))}
                {fact(|| text().boxes_left(), move || format!("`j/3 = {}/3 = {}`", at().1, at().1 / 3))}
                {fact(move || text().box_index(&stacks), index)}
                {fact(|| text().slot_index(), slot)}
                {fact(|| text().way_back(), back)}
            </dl>
        </div>
    }
    .into_any()
}
