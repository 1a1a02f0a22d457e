//! The canonical form of a classic 9x9: the least line among all its forms (minlex).
//!
//! A form is the board under other digits, another order of bands, stacks, rows within a band and
//! columns within a stack, and transposed or not. A blank comes before 1.
//!
//! The least line is built a row at a time, keeping every [`Layout`] that gives the least rows so
//! far. Digits are numbered as they first appear. Columns that have held only blanks cannot be told
//! apart yet, so one layout stands for all their orders until a row has a digit there.

use std::{array, mem};

use crate::board::Board;

type Line = [u8; 9];
type Grid = [Line; 9];

/// The least form, which two boards share exactly when one is a form of the other. The digits may
/// repeat. `None` for any other geometry, and for a board that has rules or may have.
///
/// ```
/// use gridproof_core::{board::Board, canon::canonical};
///
/// let board: Board = format!("7.3{}", ".".repeat(78)).parse().unwrap();
/// let least: Board = format!("{}12", ".".repeat(79)).parse().unwrap();
/// assert_eq!(canonical(&board), Some(least));
/// ```
pub fn canonical(board: &Board) -> Option<Board> {
    let values = board
        .to_classic()
        .filter(|_| board.rules().is_empty() && !board.is_partly_read())?;
    Some(Board::from_classic(&minlex(&values)))
}

fn minlex(values: &[u8; 81]) -> [u8; 81] {
    let grids: [Grid; 2] = [
        array::from_fn(|row| array::from_fn(|column| values[9 * row + column])),
        array::from_fn(|column| array::from_fn(|row| values[9 * row + column])),
    ];
    let copies = grids.each_ref().map(earlier_copies);
    let mut layouts = vec![Layout::start(0), Layout::start(1)];
    let mut spare = Vec::new();
    let mut least = [0; 81];
    for (place, least_row) in least.chunks_exact_mut(9).enumerate() {
        let mut next = NextRow {
            row: [0; 9],
            column_copies: [0; 9],
            least: [u8::MAX; 9],
            layouts: spare,
        };
        for layout in layouts.drain(..) {
            let side = usize::from(layout.side);
            next.column_copies = copies[1 - side];
            let mut open = layout.next_rows(place);
            while open != 0 {
                let row = open.trailing_zeros() as usize;
                open &= open - 1;
                if copies[side][row] & !layout.used_rows == 0 {
                    next.row = grids[side][row];
                    let mut grown = layout;
                    grown.used_rows |= 1 << row;
                    next.choose_stack(grown, 0);
                }
            }
        }
        least_row.copy_from_slice(&next.least);
        spare = mem::replace(&mut layouts, next.layouts);
    }
    least
}

/// For each line, the earlier ones of its band that equal it. Equal lines are taken in one order
/// only, or a board that is all one digit would keep every one of its 3,359,232 layouts.
fn earlier_copies(grid: &Grid) -> [u16; 9] {
    array::from_fn(|line| {
        let copies = (line / 3 * 3..line).filter(|&other| grid[other] == grid[line]);
        copies.map(|other| 1 << other).sum()
    })
}

/// The choices that have given the first rows of a form.
#[derive(Clone, Copy)]
struct Layout {
    /// 1 if the board is transposed.
    side: u8,
    used_rows: u16,
    /// The board's column at each place.
    columns: Line,
    /// The places that have held only blanks. They lead their stack, and whole stacks lead the row.
    blank_places: u16,
    /// What each digit has become, or 0 until it appears.
    labels: [u8; 10],
    label_count: u8,
}

impl Layout {
    fn start(side: u8) -> Self {
        Self {
            side,
            used_rows: 0,
            columns: array::from_fn(|place| place as u8),
            blank_places: 0o777,
            labels: [0; 10],
            label_count: 0,
        }
    }

    /// The rest of the band that is begun, or else any row that is left.
    fn next_rows(&self, place: usize) -> u16 {
        let is_begun = |band: &u16| ![0, *band].contains(&(self.used_rows & band));
        let band = match place % 3 {
            0 => None,
            _ => [0o007, 0o070, 0o700].into_iter().find(is_begun),
        };
        band.unwrap_or(0o777) & !self.used_rows
    }

    fn is_blank(&self, place: usize) -> bool {
        self.blank_places >> place & 1 == 1
    }

    fn with_stacks_swapped(mut self, one: usize, other: usize) -> Self {
        (0..3).for_each(|offset| self.columns.swap(one + offset, other + offset));
        self
    }
}

/// The search for the least next row.
struct NextRow {
    /// The row of the board that is being tried.
    row: Line,
    column_copies: [u16; 9],
    /// The least row so far. It is unknown, and so the highest, after a place that has just fallen.
    least: Line,
    /// Those that give `least`.
    layouts: Vec<Layout>,
}

impl NextRow {
    fn digit_at(&self, layout: &Layout, place: usize) -> u8 {
        self.row[usize::from(layout.columns[place])]
    }

    /// Goes on from the first place of a stack.
    fn choose_stack(&mut self, layout: Layout, place: usize) {
        if place == 9 {
            return self.layouts.push(layout);
        }
        if !layout.is_blank(place + 2) {
            return self.choose_columns(layout, place);
        }
        let stacks = (place..9).step_by(3);
        let stacks = stacks.filter(|&stack| layout.is_blank(stack + 2));
        let is_empty =
            |&stack: &usize| (stack..stack + 3).all(|at| self.digit_at(&layout, at) == 0);
        match stacks.clone().find(is_empty) {
            Some(empty) => self.choose_columns(layout.with_stacks_swapped(place, empty), place),
            None => stacks.for_each(|stack| {
                self.choose_columns(layout.with_stacks_swapped(place, stack), place);
            }),
        }
    }

    /// Goes on from any place of a stack that is chosen.
    fn choose_columns(&mut self, mut layout: Layout, start: usize) {
        let end = start / 3 * 3 + 3;
        for place in start..end {
            if layout.is_blank(place) {
                let blank_places = layout.blank_places;
                let tied = (place..end).take_while(|&at| blank_places >> at & 1 == 1);
                match tied.clone().find(|&at| self.digit_at(&layout, at) == 0) {
                    Some(empty) => layout.columns.swap(place, empty),
                    None => {
                        let open: u16 = tied.clone().map(|at| 1 << layout.columns[at]).sum();
                        for at in tied {
                            if self.column_copies[usize::from(layout.columns[at])] & open == 0 {
                                let mut chosen = layout;
                                chosen.columns.swap(place, at);
                                chosen.blank_places &= !(1 << place);
                                self.choose_columns(chosen, place);
                            }
                        }
                        return;
                    }
                }
            }
            if !self.write(&mut layout, place) {
                return;
            }
        }
        self.choose_stack(layout, end);
    }

    /// Labels the digit at a place. False if the row is then no longer the least.
    fn write(&mut self, layout: &mut Layout, place: usize) -> bool {
        let digit = usize::from(self.digit_at(layout, place));
        if digit != 0 && layout.labels[digit] == 0 {
            layout.label_count += 1;
            layout.labels[digit] = layout.label_count;
        }
        let label = layout.labels[digit];
        if label < self.least[place] {
            self.least[place] = label;
            self.least[place + 1..].fill(u8::MAX);
            self.layouts.clear();
        }
        label == self.least[place]
    }
}
