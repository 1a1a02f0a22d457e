//! The cages, regions and diagonals that were read, drawn over the picture.

use gridproof_kit::prelude::*;

/// A cell's side, and how far inside it a cage's outline runs.
const CELL: usize = 20;
const INSET: usize = 3;

pub fn outlines(board: &Board) -> AnyView {
    let (shape, geometry) = (board.shape(), board.geometry());
    let side = shape.columns() * CELL;
    let mut regions = String::new();
    for cell in shape.cells().filter(|_| geometry.boxes().is_none()) {
        let is_inside =
            |other| shape.contains(other) && geometry.box_of(other) == geometry.box_of(cell);
        regions += &outline(cell, &is_inside, 0);
    }
    let mut cages = String::new();
    for rule in board.rules().stored() {
        match rule.kind.as_str() {
            "diagonal-" => regions += &format!("M0 0L{side} {side}"),
            "diagonal+" => regions += &format!("M0 {side}L{side} 0"),
            "killercage" | "sumcage" => {
                let is_inside = |other| rule.cells.contains(&other);
                cages.extend(
                    rule.cells
                        .iter()
                        .map(|&cell| outline(cell, &is_inside, INSET)),
                );
            }
            _ => {}
        }
    }
    view! {
        <svg viewBox=format!("0 0 {side} {side}") aria-hidden="true">
            <path class="regions" d=regions />
            <path class="cages" d=cages />
        </svg>
    }
    .into_any()
}

/// A cell's part of the outline of its group.
fn outline(cell: Cell, is_inside: &dyn Fn(Cell) -> bool, inset: usize) -> String {
    let has = |[down, across]: [isize; 2]| {
        let row = cell.row().checked_add_signed(down);
        let column = cell.column().checked_add_signed(across);
        (row.zip(column)).is_some_and(|(row, column)| is_inside(Cell::new(row, column)))
    };
    let middle = [cell.row(), cell.column()].map(|line| (line * CELL + CELL / 2) as isize);
    let [half, inset] = [CELL / 2, inset].map(|length| length as isize);
    let mut path = String::new();
    for [down, across] in [[-1, 0], [0, 1], [1, 0], [0, -1]] {
        for (command, way) in [('M', -1), ('L', 1)] {
            let along = [across * way, down * way];
            // It stops short at a corner, and runs on past a bend.
            let reach = match (has(along), has([down + along[0], across + along[1]])) {
                (false, _) => half - inset,
                (true, false) => half,
                (true, true) => half + inset,
            };
            let y = middle[0] + down * (half - inset) + along[0] * reach;
            let x = middle[1] + across * (half - inset) + along[1] * reach;
            if !has([down, across]) {
                path += &format!("{command}{x} {y}");
            }
        }
    }
    path
}
