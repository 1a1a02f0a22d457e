use gridproof_core::board::{Cell, Layer, Unread};
use serde_json::json;

use super::{
    cosmetics,
    elements::{self, ELEMENTS, Element, Holder},
};
use crate::{
    Kind, Marking, Puzzle, Refusal,
    decoration::OWN_PROSE,
    json::{Json, is_blank, list, read_text},
    programs::draft::Draft,
    spot::{cell_at, distinct, sorted, spot, step_between},
};

const PARTS: [&str; 16] = [
    "name",
    "author",
    "comment",
    "cells",
    "constraints",
    "type",
    "size",
    "width",
    "height",
    "minDigit",
    "maxDigit",
    OWN_PROSE,
    // No rules:
    "id",
    "creationTimestamp",
    "messages",
    "export",
];
/// A cell's colours are the setter's jottings, as its marks are.
const CELL_KEYS: [&str; 5] = [
    "value",
    "given",
    "candidates",
    "cornerPencilMarks",
    "colors",
];
const ELEMENT_KEYS: [&str; 6] = ["type", "name", "disabled", "solverIgnored", "id", "style"];
const CLUE_KEYS: [&str; 9] = [
    "value",
    "digits",
    "cells",
    "edge",
    "corner",
    "outerCell",
    "diagonal",
    "bulbCells",
    "arrows",
];

pub(in crate::programs) fn read(document: &Json) -> Result<Puzzle, Refusal> {
    let puzzle = document.get("puzzle").unwrap_or(&document["sudoku"]);
    let active = || list(&puzzle["constraints"]).filter(|element| element["disabled"] != true);
    let of_type = |number: u64| active().filter(move |element| element["type"] == number);
    let number = |key: &str, usual: u64| puzzle[key].as_u64().unwrap_or(usual);
    let mut side = number("size", 9);
    if puzzle["type"] == "custom" {
        side = number("width", 9);
        let units = || of_type(elements::ROWS_AND_COLUMNS);
        if units().any(|element| !is_blank(&element["areas"])) {
            return Err(Refusal::OverlappingGrids);
        } else if side != number("height", 9) {
            return Err(Refusal::NotSquare);
        } else if puzzle.get("minDigit").is_some_and(|it| it != 1) || number("maxDigit", 9) != side
        {
            return Err(Refusal::OtherDigits);
        }
        units().next().ok_or(Refusal::NoRowsAndColumns)?;
    }
    let mut draft = Draft::new("SudokuMaker", side.min(100) as usize)?;
    draft.note_other_keys("puzzle", puzzle, &PARTS);
    for (ours, theirs) in [
        ("title", "name"),
        ("author", "author"),
        ("ruleset", "comment"),
    ] {
        draft.set(ours, puzzle[theirs].clone());
    }
    if let Some(prose) = puzzle.get(OWN_PROSE) {
        draft.set("metadata", json!({OWN_PROSE: prose}));
    }
    let mut maps = of_type(elements::REGIONS).map(|element| element["regions"].as_array());
    let labels = maps.next().flatten().map_or(&[][..], Vec::as_slice);
    draft.set_labelled_regions(labels)?;
    draft
        .unknown
        .extend(maps.next().map(|_| "a second set of regions".into()));
    read_cells(&mut draft, &puzzle["cells"])?;
    for element in active() {
        read_element(&mut draft, element).ok_or_else(|| draft.malformed(&name_of(element)))?;
    }
    for element in active() {
        note_unexempted_dots(&mut draft, element);
    }
    draft.finish()
}

fn name_of(element: &Json) -> String {
    let known = ELEMENTS
        .iter()
        .find(|known| element["type"] == known.number);
    let named = element["name"]
        .as_str()
        .or(element["definition"]["name"].as_str());
    let name = named.or(known.map(|known| known.kind.key()));
    name.map_or_else(
        || format!("type {}", element["type"]),
        |name| name.chars().take(60).collect(),
    )
}

/// A grid that is full holds the solution, and any other the setter's entries.
fn read_cells(draft: &mut Draft, contents: &Json) -> Result<(), Refusal> {
    if list(contents).count() != draft.side.pow(2) {
        return Err(draft.malformed("cells"));
    }
    let is_given = |content: &Json| content["given"] == true;
    let is_solved = list(contents).all(|it| it["value"].is_u64()) && !list(contents).all(is_given);
    if is_solved {
        draft.set(
            "solution",
            Vec::from_iter(list(contents).map(|it| it["value"].clone())),
        );
    }
    for (cell, content) in draft.geometry().shape().cells().zip(list(contents)) {
        draft.note_other_keys("cells", content, &CELL_KEYS);
        if !content["value"].is_null() && (is_given(content) || !is_solved) {
            let digit = read_text(&content["value"]).ok_or_else(|| draft.malformed("cells"))?;
            draft.set_digit(cell, &digit, is_given(content))?;
        }
        for (layer, key) in [
            (Layer::Candidates, "candidates"),
            (Layer::Notes, "cornerPencilMarks"),
        ] {
            draft.set_marks(layer, cell, content[key].as_u64().unwrap_or(0));
        }
    }
    Ok(())
}

fn read_element(draft: &mut Draft, element: &Json) -> Option<()> {
    match element["type"].as_u64()? {
        elements::GIVENS | elements::REGIONS | elements::ROWS_AND_COLUMNS => {}
        elements::CODE => draft.unread.push(Unread::Code(name_of(element))),
        elements::LINES => cosmetics::read_lines(draft, element)?,
        elements::CAGES => cosmetics::read_cages(draft, element)?,
        elements::SYMBOLS => cosmetics::read_symbols(draft, element)?,
        number if elements::FOG.contains(&number) => {}
        number => match ELEMENTS.iter().find(|known| known.number == number) {
            Some(known) => {
                let keys = [&ELEMENT_KEYS[..], &[known.list()], known.settings()].concat();
                draft.note_other_keys(known.kind.key(), element, &keys);
                read_rules(draft, known, element)?;
            }
            None => draft.unknown.push(name_of(element)),
        },
    }
    Some(())
}

fn numbers(values: &Json) -> Option<Vec<u32>> {
    list(values)
        .map(|value| value.as_u64()?.try_into().ok())
        .collect()
}

/// Their sets of digits have a bit for 0.
fn groups(element: &Json, side: usize) -> Option<Vec<u32>> {
    let masks = numbers(&element["groups"])?.into_iter();
    Some(masks.map(|mask| mask >> 1 & ((1 << side) - 1)).collect())
}

fn read_rules(draft: &mut Draft, known: &Element, element: &Json) -> Option<()> {
    let (kind, side, items) = (known.kind, draft.side, &element[known.list()]);
    match known.holder {
        Holder::Switch if kind == Kind::GlobalGroups => {
            draft.add(Marking::grouped_grid(groups(element, side)?, side))
        }
        Holder::Switch => draft.add(Marking::switch(kind)),
        Holder::Cells if is_blank(items) => Some(()),
        Holder::Cells => draft.add(Marking::on(kind, distinct(&draft.cells(items)?))),
        Holder::Clones => read_clones(draft, items),
        _ => {
            list(items).try_for_each(|item| read_item(draft, known, element, item))?;
            let (mut barred, (usual, all_given, others)) =
                (numbers(&element["negative"])?, elements::negatives(kind));
            barred.sort_unstable();
            let is_numbered = |mark: &Marking| mark.kind == kind && !mark.numbers.is_empty();
            let is_usual = kind == Kind::Xv || !draft.markings().iter().any(is_numbered);
            match barred == usual && is_usual {
                _ if barred.is_empty() => Some(()),
                true => draft.add(Marking::switch(all_given)),
                false => draft.add(Marking::switch(others).with(barred)),
            }
        }
    }
}

fn read_item(draft: &mut Draft, known: &Element, element: &Json, item: &Json) -> Option<()> {
    let (kind, side, value) = (known.kind, draft.side, &item["value"]);
    draft.note_other_keys(kind.key(), item, &CLUE_KEYS);
    // Edges, corners and the places around the grid are counted in rows of their own width.
    let place = |key: &str, width: usize| {
        let index = i32::from(u16::try_from(item[key].as_u64()?).ok()?);
        Some((index / width as i32, index % width as i32))
    };
    match known.holder {
        Holder::EachCell => draft.add(Marking::on(kind, vec![draft.cell(item)?])),
        Holder::Lines if is_blank(item) => Some(()),
        Holder::Lines => draft.add(line(kind, element, draft.cells(item)?, side)?),
        Holder::Cages if kind == Kind::KillerCage => {
            draft.add_cage(&draft.cells(&item["cells"])?, value)
        }
        Holder::Cages => draft.add_valued(
            Marking::on(kind, distinct(&draft.cells(&item["cells"])?)),
            value,
        ),
        Holder::Edges => {
            let (level, column) = place("edge", side)?;
            let ends = match (level / 2, level % 2) {
                (row, 0) => [(row, column - 1), (row, column)],
                (row, _) => [(row, column), (row + 1, column)],
            };
            let mark = Marking::on(kind, vec![cell_at(ends[0], side)?, cell_at(ends[1], side)?]);
            draft.add_mark(mark, value)
        }
        Holder::Corners => {
            let cells = draft.around_corner(place("corner", side + 1)?);
            draft.add(Marking::on(kind, cells).with(numbers(&item["digits"])?))
        }
        Holder::Outside => {
            let outside = step_between((1, 1), place("outerCell", side + 2)?);
            let slope = if item["diagonal"] == 1 { -1 } else { 1 };
            let clue = match kind {
                Kind::LittleKiller => Marking::little_killer(outside, slope, side),
                _ => Marking::beside(kind, outside, side),
            };
            // From a corner, such a clue would speak of a diagonal.
            match clue.is_sound(side) || kind == Kind::LittleKiller {
                true => draft.add_valued(clue, value)?,
                false => draft.unknown.push(format!("{} on a diagonal", kind.key())),
            }
            Some(())
        }
        _ => {
            let circle = sorted(&distinct(&draft.cells(&item["bulbCells"])?));
            let lines = list(&item["arrows"]).filter(|line| !is_blank(line));
            let lines: Vec<_> = lines.map(|line| draft.cells(line)).collect::<Option<_>>()?;
            lines
                .iter()
                .all(|line| circle.contains(&line[0]))
                .then_some(())?;
            draft.add(Marking::on(kind, circle).with_lines(lines))
        }
    }
}

fn line(kind: Kind, element: &Json, cells: Vec<Cell>, side: usize) -> Option<Marking> {
    let along = |kind| Marking::along(kind, vec![cells.clone()]);
    Some(match kind {
        Kind::Thermometer if element["slow"] == true => along(Kind::SlowThermometer),
        Kind::RegionSumLine if element["singleRegionTotals"] == true => {
            along(Kind::RegionTotalLine)
        }
        Kind::GroupLine => Marking::grouped_line(vec![cells], groups(element, side)?, side),
        Kind::Whispers => {
            let gap = u32::try_from(element["minDifference"].as_u64()?).ok()?;
            along(kind).numbered(gap, side)
        }
        _ => along(kind),
    })
}

/// The cells of a group hold one digit. Pairs that lie alike make an area and its copy.
fn read_clones(draft: &mut Draft, groups: &Json) -> Option<()> {
    let mut clones: Vec<Marking> = Vec::new();
    for group in list(groups) {
        for two in draft.cells(group)?.windows(2) {
            let shift = |one: Cell, other: Cell| step_between(spot(one), spot(other));
            let is_alike =
                |it: &&mut Marking| shift(it.cells[0], it.lines[0][0]) == shift(two[0], two[1]);
            match clones.iter_mut().find(is_alike) {
                Some(clone) => {
                    clone.cells.push(two[0]);
                    clone.lines[0].push(two[1]);
                }
                None => clones
                    .push(Marking::on(Kind::Clone, vec![two[0]]).with_lines(vec![vec![two[1]]])),
            }
        }
    }
    clones.into_iter().try_for_each(|clone| draft.add(clone))
}

/// Here a dot always exempts its pair from the other colour's negative rule. There it need not.
fn note_unexempted_dots(draft: &mut Draft, element: &Json) {
    let (key, others) = match element["type"].as_u64() {
        Some(200) => (
            "overrideNegativeRatios",
            &[Kind::AllRatios, Kind::BarredRatios][..],
        ),
        Some(201) => (
            "overrideNegativeDifferences",
            &[
                Kind::AllDifferences,
                Kind::BarredDifferences,
                Kind::NonConsecutive,
            ][..],
        ),
        _ => return,
    };
    let has_other = draft.markings().iter().any(|it| others.contains(&it.kind));
    if has_other && element[key] == false && !is_blank(&element["clues"]) {
        draft.unread.push(Unread::Key(key.into()));
    }
}
