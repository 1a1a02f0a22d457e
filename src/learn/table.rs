//! The lessons' own boards: tables with an index along each side.

use std::sync::Arc;

use gridproof_core::board::{Board, Cell, Digit, Shape};
use leptos::prelude::*;

/// How one cell is drawn. The classes are those of `learn.css`.
#[derive(Clone, Default, PartialEq)]
pub struct Look {
    text: String,
    classes: Vec<&'static str>,
    /// The heat from 0 to 1, or the number of a tint.
    level: f64,
}

impl Look {
    pub fn of(digit: Option<Digit>) -> Self {
        digit.map(Self::showing).unwrap_or_default()
    }

    pub fn showing(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            ..Self::default()
        }
    }

    pub fn with(mut self, class: &'static str, applies: bool) -> Self {
        self.classes.extend(applies.then_some(class));
        self
    }

    pub fn heated(self, level: f64) -> Self {
        Self { level, ..self }.with("heat", true)
    }

    pub fn tinted(self, tint: usize) -> Self {
        let level = tint as f64;
        Self { level, ..self }.with("tinted", true)
    }
}

/// The look of each cell, which may follow signals.
pub trait Looks: Fn(Cell) -> Look + Send + Sync + 'static {}

impl<F: Fn(Cell) -> Look + Send + Sync + 'static> Looks for F {}

pub struct Table {
    pub label: fn() -> String,
    /// The board's cells, in the table's reading order.
    pub cells: Vec<Cell>,
    pub columns: usize,
    /// The names of the row and the column index.
    pub axes: &'static str,
    pub class: &'static str,
    /// Follows the cell under the pointer.
    pub pointed: Option<RwSignal<Cell>>,
}

impl Table {
    pub fn board(shape: Shape, label: fn() -> String) -> Self {
        Self {
            label,
            cells: shape.cells().collect(),
            columns: shape.columns(),
            axes: "i\\j",
            class: "boxed",
            pointed: None,
        }
    }

    pub fn draw(self, looks: impl Looks) -> AnyView {
        self.view(Arc::new(looks))
    }

    /// Not generic, so that it is compiled once.
    fn view(self, looks: Arc<dyn Looks>) -> AnyView {
        let (columns, pointed) = (self.columns, self.pointed);
        let cell = |&cell: &Cell| {
            let looks = looks.clone();
            let look = Memo::new(move |_| looks(cell));
            let point = move || {
                if let Some(pointed) = pointed.filter(|it| it.get_untracked() != cell) {
                    pointed.set(cell);
                }
            };
            view! {
                <td
                    class=move || look.read().classes.join(" ")
                    style=("--level", move || look.read().level.to_string())
                    on:pointermove=move |_| point()
                    on:click=move |_| point()
                >
                    {move || look.read().text.clone()}
                </td>
            }
        };
        let row = |(row, cells): (usize, &[Cell])| {
            view! { <tr><th scope="row">{row}</th> {cells.iter().map(cell).collect_view()}</tr> }
        };
        // Only a wide board may have to scroll, and then the keyboard must reach it.
        view! {
            <div class="learn-table" style=("--columns", columns.to_string()) tabindex=(columns > 9).then_some("0")>
                <table class=self.class aria-label=self.label>
                    <thead>
                        <tr>
                            <th scope="col">{self.axes}</th>
                            {(0..columns).map(|column| view! { <th scope="col">{column}</th> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{self.cells.chunks(columns).enumerate().map(row).collect_view()}</tbody>
                </table>
            </div>
        }
        .into_any()
    }
}

/// A board that never changes, with some cells framed as wrong.
pub fn still(board: Board, label: fn() -> String, wrong: Vec<Cell>) -> AnyView {
    Table::board(board.shape(), label)
        .draw(move |cell| Look::of(board[cell]).with("wrong", wrong.contains(&cell)))
}
