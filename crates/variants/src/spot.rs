//! Places on the board and in its margin.

use gridproof_core::board::Cell;

/// A cell or a place in the margin, as a row and a column that are -1 above and left of the board.
pub(crate) type Spot = (i32, i32);

/// Cells that lie so, as steps from the first.
pub(crate) type Stencil = &'static [Spot];
pub(crate) const SIDES: &[Stencil] = &[&[(0, 0), (0, 1)], &[(0, 0), (1, 0)]];
pub(crate) const SQUARE: Stencil = &[(0, 0), (0, 1), (1, 0), (1, 1)];
pub(crate) const TIPS: &[Stencil] = &[&[(0, 0), (1, -1)], &[(0, 0), (1, 1)]];
pub(crate) const LEAPS: &[Stencil] = &[
    &[(0, 0), (1, -2)],
    &[(0, 0), (1, 2)],
    &[(0, 0), (2, -1)],
    &[(0, 0), (2, 1)],
];

pub(crate) fn distinct<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<Cell> {
    let mut kept = Vec::new();
    for cell in cells {
        if !kept.contains(cell) {
            kept.push(*cell);
        }
    }
    kept
}

pub(crate) fn spot(cell: Cell) -> Spot {
    (cell.row() as i32, cell.column() as i32)
}

/// The cell at a spot, on a board of this side.
pub(crate) fn cell_at((row, column): Spot, side: usize) -> Option<Cell> {
    let inside = |line| usize::try_from(line).ok().filter(|&line| line < side);
    Some(Cell::new(inside(row)?, inside(column)?))
}

/// The cells that follow a spot in one direction, up to the edge.
pub(crate) fn ray(from: Spot, step: Spot, side: usize) -> Vec<Cell> {
    let spots = (1..=side as i32).map(|far| (from.0 + far * step.0, from.1 + far * step.1));
    spots.map_while(|spot| cell_at(spot, side)).collect()
}

/// Those of a board of this side, in reading order.
pub(crate) fn all_cells(side: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..side * side).map(move |at| Cell::new(at / side, at % side))
}

/// The cells under a stencil that is laid on this spot, less any off the board.
pub(crate) fn under(stencil: &[Spot], at: Spot, side: usize) -> Vec<Cell> {
    let cell = |step: &Spot| cell_at((at.0 + step.0, at.1 + step.1), side);
    stencil.iter().filter_map(cell).collect()
}

/// The cells under each stencil, wherever it fits.
pub(crate) fn placements(stencils: &[Stencil], side: usize) -> Vec<Vec<Cell>> {
    let laid = |cell, stencil: Stencil| {
        Some(under(stencil, spot(cell), side)).filter(|cells| cells.len() == stencil.len())
    };
    let from = |cell| {
        stencils
            .iter()
            .filter_map(move |&stencil| laid(cell, stencil))
    };
    all_cells(side).flat_map(from).collect()
}

pub(crate) fn step_between(from: Spot, to: Spot) -> Spot {
    (to.0 - from.0, to.1 - from.1)
}

/// Whether the cells share a side.
pub(crate) fn adjoin(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}

/// Whether they share a side or a corner, or are one cell.
pub(crate) fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) <= 1 && one.column().abs_diff(other.column()) <= 1
}

/// The parts that hold together, each in reading order. The first cell's comes first.
pub(crate) fn patches(cells: &[Cell], are_joined: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let (mut patches, mut apart) = (Vec::new(), cells.to_vec());
    while !apart.is_empty() {
        let (mut patch, mut done) = (vec![apart.remove(0)], 0);
        while let Some(&cell) = patch.get(done) {
            patch.extend(apart.extract_if(.., |other| are_joined(cell, *other)));
            done += 1;
        }
        patches.push(sorted(&patch));
    }
    patches
}

pub(crate) fn sorted(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}
