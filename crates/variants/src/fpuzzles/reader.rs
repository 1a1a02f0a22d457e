use gridproof_core::{
    board::{Board, Geometry, Sheet, Unread},
    rules::Rules,
};

use super::{entry, grid::Grid, remarks};
use crate::{
    Kind, Marking, Puzzle, Refusal, Variant,
    decoration::Decoration,
    form::Form,
    json::{Json, Object, is_blank, list, read_text},
};

/// Keys that are read with the grid, or that only tell another program how to behave.
const NO_RULES: [&str; 5] = [
    "size",
    "grid",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

pub(crate) fn read_object(object: Object) -> Result<Puzzle, Refusal> {
    let rows = object
        .get("grid")
        .ok_or_else(|| Refusal::malformed("grid"))?;
    let usual = Geometry::square(list(rows).count()).map_err(|_| Refusal::Size)?;
    let empty = Board::empty(Grid::of(&object, &usual)?.geometry(&usual)?);
    read_onto(object, empty, "f-puzzles")
}

/// Adds all that the object holds to an empty board, which may have rules of another format.
pub(crate) fn read_onto(
    mut object: Object,
    empty: Board,
    format: &'static str,
) -> Result<Puzzle, Refusal> {
    let (variant, board) = read_rules(&mut object, empty)?;
    let mut sheet = Sheet::new(variant.checked_on(&board)?);
    Grid::of(&object, board.geometry())?.fill(&mut sheet)?;
    let title = Some(variant.title().replace('\n', " ")).filter(|title| !title.is_empty());
    Ok(Puzzle {
        sheet,
        title,
        format,
    })
}

/// The rules for a board whose regions are known, and that board with the unread parts and the
/// solution. The object keeps its grid.
pub(crate) fn read_rules(object: &mut Object, board: Board) -> Result<(Variant, Board), Refusal> {
    let mut variant = Variant::of(&board)?;
    variant.decoration = Decoration::taken_from(object, board.shape());
    let solution = object
        .remove("solution")
        .filter(|solution| !is_blank(solution));
    let (mut unknown, mut unread) = (Vec::new(), Vec::new());
    for (key, value) in object.iter() {
        if !is_blank(value) && !NO_RULES.contains(&key.as_str()) {
            add_list(&mut variant, key, value, &mut unknown, &mut unread)?;
        }
    }
    if !unknown.is_empty() {
        return Err(Refusal::UnknownRules(unknown));
    }
    Grid::of(object, board.geometry())?.add_rules(&mut variant, &mut unread)?;
    variant.check_sizes()?;
    let board = remarks::sort_out(&mut variant, solution, board, &mut unread);
    Ok((variant, unread.into_iter().fold(board, Board::with_unread)))
}

fn add_list(
    variant: &mut Variant,
    key: &str,
    value: &Json,
    unknown: &mut Vec<String>,
    unread: &mut Vec<Unread>,
) -> Result<(), Refusal> {
    let kinds = || {
        (Kind::ALL.iter().copied())
            .filter(|kind| kind.key() == key && kind.spec().form != Form::InGrid)
            .filter(|kind| kind.spec().is_shared)
    };
    let Some(kind) = kinds().next() else {
        unknown.push(key.into());
        return Ok(());
    };
    if kind.spec().form == Form::Switch && *value == true {
        variant.insert(Marking::switch(kind));
        return Ok(());
    }
    let entries = value
        .as_array()
        .filter(|_| kind.spec().form != Form::Switch);
    for (index, entry) in (1..).zip(entries.ok_or_else(|| Refusal::malformed(key))?) {
        let is_named =
            |kind: &Kind| !matches!(kind.spec().form, Form::Negative(name) if entry != name);
        let Some(kind) = kinds().find(is_named) else {
            // That one only changes how the fog lifts.
            if entry != "foglight" {
                unknown.push(format!("{key} {}", read_text(entry).unwrap_or_default()));
            }
            continue;
        };
        let marking = entry::read(kind, entry, variant.side());
        let marking = marking.ok_or_else(|| Refusal::Malformed(key.into(), Some(index)))?;
        let keys = entry::unread_keys(&marking, entry).into_iter();
        unread.extend(keys.map(|inner| Unread::Key(format!("{key}.{inner}"))));
        variant.insert(marking);
        if variant.markings().len() > Rules::MOST {
            return Err(Refusal::TooManyRules);
        }
    }
    Ok(())
}
