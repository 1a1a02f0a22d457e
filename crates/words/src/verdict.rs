//! Units, lists, conflicts and verdicts: the words that every topic builds on.

use std::fmt::Display;

use gridproof_core::{
    board::{Board, Cell, Shape, Sheet, Unit, UnitKind, Unread},
    rules::Conflict,
    verdict::{Enclosed, Status},
};

crate::catalogue!("src/words.yaml");

/// "box 1"
pub fn unit(unit: Unit) -> String {
    match unit.kind() {
        UnitKind::Row => text().row(&unit.number()),
        UnitKind::Column => text().column(&unit.number()),
        UnitKind::Box => text().box_unit(&unit.number()),
    }
}

/// "6×9", rows first.
pub fn shape(shape: Shape) -> String {
    format!("{}×{}", shape.rows(), shape.columns())
}

/// "r1c1, r1c5 and r1c9"
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    join(items.into_iter().map(|item| item.to_string()).collect())
}

fn join(mut items: Vec<String>) -> String {
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => text().list_and(&items.join(&text().list_separator()), &last),
        None => String::new(),
    }
}

/// "30 clues"
pub fn clues(count: usize) -> String {
    if count == 1 {
        text().one_clue()
    } else {
        text().clues(&count)
    }
}

/// The name of the rule at this place, from those of all the puzzle's rules.
pub fn rule(place: usize, names: &[String]) -> String {
    (names.get(place).cloned()).unwrap_or_else(|| text().unnamed_rule(&(place + 1)))
}

/// "r1c1, r2c2 and Killer cage 15 at r1c1"
pub fn named(cells: &[Cell], rules: &[usize], names: &[String]) -> String {
    let rules = rules.iter().map(|&place| rule(place, names));
    list(cells.iter().map(Cell::to_string).chain(rules))
}

/// "2 clues and 1 rule"
pub fn counted(cells: &[Cell], rules: &[usize]) -> String {
    let clues = (!cells.is_empty()).then(|| clues(cells.len()));
    let rules = match rules.len() {
        0 => None,
        1 => Some(text().one_rule()),
        count => Some(text().rules(&count)),
    };
    list(clues.into_iter().chain(rules))
}

/// One after the other, with a space in the languages that use one.
pub fn sentences(first: String, second: String) -> String {
    text().sentences(&first, &second)
}

/// "8 appears twice in box 1"
pub fn conflict(conflict: &Conflict) -> String {
    match conflict.cells.len() {
        2 => text().appears_twice(&conflict.digit, &unit(conflict.unit)),
        times => text().appears_often(&conflict.digit, &times, &unit(conflict.unit)),
    }
}

/// "Exactly one solution"
pub fn status(status: Status) -> String {
    match status {
        Status::Invalid => text().invalid(),
        Status::Unsolvable => text().unsolvable(),
        Status::Unique => text().unique(),
        Status::Multiple => text().multiple(),
        Status::Undecided => text().undecided(),
    }
}

/// "the rules in its text"
pub fn unread(part: &Unread) -> String {
    match part {
        Unread::Prose(_) => text().unread_prose(),
        Unread::Drawings => text().unread_drawings(),
        Unread::Colours => text().unread_colours(),
        Unread::CentreMarks => text().unread_centre_marks(),
        Unread::Key(path) => text().unread_key(path),
        Unread::Field(name) => text().unread_field(name),
        Unread::Code(name) => text().unread_code(name),
        Unread::PictureMarks => text().unread_picture_marks(),
        Unread::PictureShading => text().unread_picture_shading(),
    }
}

/// "Not read: the rules in its text and its drawings."
pub fn not_read(parts: &[Unread]) -> String {
    let mut names: Vec<String> = parts.iter().map(unread).collect();
    names.dedup();
    text().not_read(&join(names))
}

/// What must go with any verdict on a sheet that has doubtful cells.
pub fn in_doubt(sheet: &Sheet) -> Option<String> {
    let count = sheet.doubts().len();
    (count > 0).then(|| text().in_doubt(&count))
}

pub fn enclosed(enclosed: Enclosed) -> String {
    match enclosed {
        Enclosed::Agrees => text().enclosed_agrees(),
        Enclosed::Differs => text().enclosed_differs(),
    }
}

/// What a reader must know about the board's shape to trust its verdict.
pub fn shape_note(board: &Board) -> Option<String> {
    side_too_long(board).or_else(|| may_be_newspaper_six(board).then(|| text().newspaper_six()))
}

pub fn side_too_long(board: &Board) -> Option<String> {
    let longest = board.shape().rows().max(board.shape().columns());
    (!board.geometry().is_fillable()).then(|| text().side_too_long(&longest))
}

/// A 6x6 with 3x3 boxes, whose digits stop at 6.
fn may_be_newspaper_six(board: &Board) -> bool {
    let highest = || board.clues().map(|(_, digit)| digit.get()).max();
    (board.shape().rows(), board.shape().columns()) == (6, 6)
        && board.geometry().digit_count() == 9
        && highest().is_some_and(|highest| highest <= 6)
}
