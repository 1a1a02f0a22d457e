//! Sentences of the first screen.

use super::verdict;
use crate::{
    board::{Cell, Shape, Sheet},
    picture::{CellKind, CellLook},
    report::{Status, overlay::Tint},
};

catalogue!("locales/page.yaml");

/// McGuire, Tugemann and Civario proved in 2012 that no 9x9 with 16 clues is unique.
const FEWEST_CLUES: usize = 17;

/// "11 clues; a unique puzzle needs at least 17"
pub fn progress(sheet: &Sheet) -> String {
    let count = sheet.clues().clue_count();
    let clues = verdict::clues(count);
    match sheet.entries().clue_count() {
        0 if sheet.shape() == Shape::CLASSIC && count < FEWEST_CLUES => {
            text().too_few_clues(&clues, &FEWEST_CLUES)
        }
        0 => clues,
        entries => text().clues_and_entries(&clues, &entries),
    }
}

pub fn conflict_count(count: usize) -> String {
    if count == 1 {
        text().one_conflict()
    } else {
        text().conflicts(&count)
    }
}

pub fn example_name(status: Status) -> String {
    match status {
        Status::Unique => text().example_unique(),
        Status::Multiple => text().example_multiple(),
        Status::Unsolvable => text().example_unsolvable(),
        Status::Invalid => text().example_invalid(),
    }
}

/// What a screen reader says on entering a cell: its place, its content and its conflicts.
pub fn cell_label(cell: Cell, look: &CellLook) -> String {
    let mut parts = vec![text().place(&(cell.row() + 1), &(cell.column() + 1))];
    parts.push(match (look.digit, look.kind) {
        (Some(digit), CellKind::Clue) => text().clue_digit(&digit),
        (Some(digit), CellKind::Entry) => text().entry_digit(&digit),
        (Some(digit), _) => text().solved_digit(&digit),
        (None, _) if look.marks.is_empty() => text().empty_cell(),
        (None, _) => text().marked(&verdict::list(look.marks.iter())),
    });
    parts.extend(look.conflicts.iter().map(verdict::conflict));
    parts.extend(look.tint.map(|tint| match tint {
        Tint::Area | Tint::Focus => text().highlighted(),
        Tint::Bad => text().flagged(),
        Tint::Good => text().suggested(),
    }));
    parts.join(&verdict::text().list_separator())
}
