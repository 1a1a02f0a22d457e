//! Sentences of the first screen.

use gridproof_core::{board::Cell, verdict::Status};
use gridproof_picture::{CellKind, CellLook, Tint};
use gridproof_words::verdict;

gridproof_words::catalogue!("words.yaml");

pub fn example_name(status: Status) -> String {
    match status {
        Status::Unique => text().example_unique(),
        Status::Multiple => text().example_multiple(),
        Status::Unsolvable => text().example_unsolvable(),
        Status::Invalid => text().example_invalid(),
        Status::Undecided => verdict::status(status),
    }
}

/// What a screen reader says on entering a cell: its place, its content and its conflicts.
pub fn cell_label(cell: Cell, look: &CellLook) -> String {
    let candidates = || text().candidates(&verdict::list(look.marks.iter()));
    let mut parts = vec![text().place(&(cell.row() + 1), &(cell.column() + 1))];
    parts.push(match (look.digit, look.kind) {
        (Some(digit), CellKind::Clue) => text().clue_digit(&digit),
        (Some(digit), CellKind::Entry) => text().entry_digit(&digit),
        (Some(digit), _) => text().solved_digit(&digit),
        (None, _) if !look.possible.is_empty() => {
            text().possible(&verdict::list(look.possible.iter()))
        }
        (None, _) if !look.notes.is_empty() => text().marked(&verdict::list(look.notes.iter())),
        (None, _) if !look.marks.is_empty() => candidates(),
        (None, _) => text().empty_cell(),
    });
    if !look.notes.is_empty() && !look.marks.is_empty() {
        parts.push(candidates());
    }
    parts.extend(look.conflicts.iter().map(verdict::conflict));
    parts.extend(look.tint.map(|tint| match tint {
        Tint::Area | Tint::Focus => text().highlighted(),
        Tint::Bad => text().flagged(),
        Tint::Good => text().suggested(),
    }));
    parts.join(&verdict::text().list_separator())
}
