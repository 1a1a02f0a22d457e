//! Tells whether a picture is of the puzzle that is open.

use gridproof_core::{
    board::{Board, Cell, Unit},
    rules::StoredRule,
    verdict::Status,
};

use super::status;
use crate::reader::{
    cells::Sighting,
    layout::{Layout, Marks, Suspicion},
};

/// So many clues in common do not happen by chance.
const TELLING_CLUES: usize = 8;

/// `read` has the rules that the picture shows.
pub fn is_picture_of(
    open: &Board,
    read: &Board,
    (layout, marks): (&Layout, &Marks),
    sightings: &[Sighting],
) -> bool {
    let (shape, clues) = (open.shape(), open.clue_count());
    if shape != read.shape() || open.geometry().digits() != read.geometry().digits() {
        return false;
    }
    let is_classic = open.is_bare() && open.geometry().boxes().is_some();
    let missing = open.clues().filter(|&(cell, digit)| {
        sightings[shape.index_of(cell)].chances[usize::from(digit.get())] < 0.001
    });
    // A variant's marks may hide a clue.
    if missing.count() > if is_classic { 0 } else { clues / 10 } {
        return false;
    }
    let has_same_regions = regions(open) == regions(read);
    let (shown, rules) = (read.rules().stored(), open.rules().stored());
    let is_open = |shown: &&StoredRule| rules.iter().any(|rule| is_same(rule, shown));
    let shared = shown.iter().filter(is_open).count();
    let is_jigsaw = read.geometry().boxes().is_none();
    if 3 * shared < 2 * shown.len() || (is_jigsaw && !has_same_regions) {
        return false;
    }
    let printed = sightings.iter().filter(|it| it.is_clue()).count();
    let filled = sightings.iter().filter(|it| it.likeliest() > 0).count();
    let is_marked = marks.suspicion == Suspicion::Strong;
    if is_classic {
        // A picture that tells its clues from its entries, and has others, is of another puzzle.
        let has_more_clues = printed > clues && (printed < filled || printed <= clues + 2);
        return !is_marked && !has_more_clues && has_same_regions && status(open) == Status::Unique;
    }
    let is_ruled = |cell: Cell| {
        let mut cells = (rules.iter()).flat_map(|it| it.lines.iter().flatten().chain(&it.cells));
        cells.any(|&other| other == cell)
    };
    let on_rules = (marks.cells.iter()).filter(|&&cell| is_ruled(shape.cell_at(cell)));
    let has_same_marks = marks.cells.len() > 1 && 5 * on_rules.count() >= 4 * marks.cells.len();
    let has_same_outside =
        layout.outside > Suspicion::None && rules.iter().any(|rule| rule.outside.is_some());
    // The answer may have been written in a plain grid.
    let is_bare_answer = shown.is_empty() && !is_marked && 4 * printed > 3 * sightings.len();
    clues >= TELLING_CLUES
        || shared > 2
        || is_jigsaw
        || has_same_marks
        || has_same_outside
        || (is_bare_answer && (printed == filled || clues > 0))
}

/// For each cell, the first cell of its region.
fn regions(board: &Board) -> Vec<Option<Cell>> {
    let geometry = board.geometry();
    let first = |region: Unit| geometry.cells_of(region).min();
    let cells = board.shape().cells();
    cells.map(|cell| first(geometry.box_of(cell))).collect()
}

fn is_same(one: &StoredRule, other: &StoredRule) -> bool {
    (&one.kind, &one.numbers, one.cells.len()) == (&other.kind, &other.numbers, other.cells.len())
        && one.cells.iter().all(|cell| other.cells.contains(cell))
}
