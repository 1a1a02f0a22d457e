//! Positions for tests, sketched on a board where every cell starts with every candidate.
//!
//! | word | meaning |
//! |---|---|
//! | `r1c1=12` | the cell has only these digits |
//! | `12:r1=15` | in row 1 (or `c1`, `b1`) these digits have only the first and fifth cell |
//! | `6x9`, or notation | the board to start from, if not an empty 9x9 |
//!
//! An outcome is a rating and candidates, after `place` if they are not eliminated: `3.0 12:r1c45`
//! takes 1 and 2 from r1c4 and r1c5.

use std::sync::Arc;

use gridproof_core::board::{Board, Cell, DigitSet, Geometry, SmallSet, UnitKind};

use super::{
    candidates::{CandidateSet, DigitsInCells},
    chains::forcing::Nesting,
    grid::Grid,
    ladder::LADDER,
    layout::Layout,
};
use crate::{Rating, Step, Technique};

fn indices(numerals: &str) -> SmallSet {
    numerals
        .bytes()
        .map(|numeral| usize::from(numeral - b'1'))
        .collect()
}

fn in_cells(digits: SmallSet, cells: &str) -> DigitsInCells {
    let (rows, columns) = cells[1..].split_once('c').unwrap();
    let in_row = |row| {
        indices(columns)
            .iter()
            .map(move |column| Cell::new(row, column))
    };
    DigitsInCells::new(
        DigitSet::at(digits),
        indices(rows).iter().flat_map(in_row).collect(),
    )
}

fn grid(sketch: &str) -> Grid {
    let start = |board: Board| Grid::new(&board, Arc::new(Layout::new(&board)));
    let mut grid = start(Board::empty(Geometry::CLASSIC));
    for word in sketch.split_whitespace() {
        let Some((subject, kept)) = word.split_once('=') else {
            let empty = |(rows, columns): (&str, &str)| {
                Board::empty(
                    Geometry::in_threes(rows.parse().unwrap(), columns.parse().unwrap()).unwrap(),
                )
            };
            grid = start(
                word.split_once('x')
                    .map_or_else(|| word.parse().unwrap(), empty),
            );
            continue;
        };
        let rest = indices("123456789") - indices(kept);
        let gone = match subject.split_once(':') {
            None => in_cells(rest, subject),
            Some((digits, unit)) => {
                let kind = UnitKind::ALL["rcb".find(&unit[..1]).unwrap()];
                let unit = grid.units_of_kind(kind)[indices(&unit[1..]).only().unwrap()];
                DigitsInCells::new(DigitSet::at(indices(digits)), grid.cells_at(unit, rest))
            }
        };
        grid.among(gone)
            .iter()
            .for_each(|candidate| grid.eliminate(candidate));
    }
    grid
}

/// What the rung that reports the technique finds.
fn find(technique: Technique, sketch: &str) -> Option<Step> {
    if technique == Technique::NestedForcingChain {
        return Nesting::default().find_at(2, &grid(sketch), Rating::default());
    }
    let rung = LADDER.iter().rfind(|rung| rung.technique <= technique);
    (rung.unwrap().up_to_nine)(&grid(sketch))
}

#[track_caller]
pub fn fires(technique: Technique, sketch: &str, outcome: &str) {
    let step = find(technique, sketch).expect("the technique fires");
    let (rating, outcome) = outcome.split_once(' ').unwrap();
    let mut expected = <CandidateSet>::EMPTY;
    for (digits, cells) in outcome.split(' ').filter_map(|word| word.split_once(':')) {
        expected.add(in_cells(indices(digits), cells));
    }
    let found = match outcome.starts_with("place") {
        true => Vec::from_iter(step.place),
        false => step.eliminate,
    };
    assert_eq!(
        (step.technique, &*step.rating.to_string(), found),
        (technique, rating, expected.in_reading_order())
    );
}

#[track_caller]
pub fn misses(technique: Technique, sketch: &str) {
    assert_eq!(find(technique, sketch), None);
}
