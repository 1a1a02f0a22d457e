use gridproof_core::board::{Cell, Digit, Sheet, Unread};
use serde_json::json;

use super::{
    cosmetics,
    elements::{self, ELEMENTS, Element, Holder},
};
use crate::{
    Kind, Marking, Refusal, Variant,
    decoration::OWN_PROSE,
    json::Json,
    regions,
    spot::{SQUARE, sorted, spot, step_between, under},
};

/// The whole puzzle, with this prose. A solution fills the grid, as SudokuMaker's own does.
pub(crate) fn write(
    variant: &Variant,
    sheet: &Sheet,
    prose: &str,
    solution: Option<&[Option<Digit>]>,
) -> Result<String, Refusal> {
    let (clues, side) = (sheet.clues(), variant.side());
    let solution = solution.filter(|digits| !digits.contains(&None));
    let cell =
        |(index, clue): (usize, &Option<Digit>)| match (clue, solution.and_then(|it| it[index])) {
            (Some(clue), _) => json!({"given": true, "value": clue.get()}),
            (_, Some(digit)) => json!({"value": digit.get()}),
            _ => json!({}),
        };
    let mut constraints = vec![json!({"type": elements::GIVENS})];
    if !regions::is_latin(variant.geometry()) {
        let regions = regions::numbers(variant.geometry());
        constraints.push(json!({"type": elements::REGIONS, "regions": regions}));
    }
    for marking in variant.markings() {
        let added = add(&mut constraints, marking, variant);
        added.ok_or_else(|| Refusal::NotInSudokuMaker(marking.kind.id()))?;
    }
    let drawn = cosmetics::write(&variant.decoration, clues.shape());
    constraints.extend(drawn.ok_or(Refusal::UnreadLost(Unread::Drawings))?);
    let text = |key: &str| variant.decoration.field(key).as_str().unwrap_or_default();
    let mut puzzle = json!({
        "name": text("title"), "author": text("author"), "comment": prose, "type": "sudoku", "size": side,
        "cells": Json::from_iter(clues.digits().iter().enumerate().map(cell)), "constraints": constraints,
    });
    if let Some(own) = variant.decoration.field("metadata").get(OWN_PROSE) {
        puzzle[OWN_PROSE] = own.clone();
    }
    Ok(json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string())
}

/// Puts the rule in the element that has its settings. `None` if there is no such element.
fn add(constraints: &mut Vec<Json>, marking: &Marking, variant: &Variant) -> Option<()> {
    let side = variant.side();
    let (kind, settings) = settings(marking, variant)?;
    let known = ELEMENTS.iter().find(|known| known.kind == kind)?;
    let mut element = json!({"type": known.number, "style": style(known)});
    element
        .as_object_mut()?
        .extend(settings.as_object()?.clone());
    let key = known.list();
    let is_negative = known.holder == Holder::Edges && marking.kind != kind;
    let is_same = |other: &Json| {
        let is_set_alike = |key: &&str| *key == "negative" || other[key] == element[key];
        other["type"] == known.number && known.settings().iter().all(is_set_alike)
    };
    let is_shared = kind != Kind::ExtraRegion;
    let place = constraints.iter().position(is_same).filter(|_| is_shared);
    let place = place.unwrap_or_else(|| {
        constraints.push(element.clone());
        constraints.len() - 1
    });
    if known.holder == Holder::Switch {
        return Some(());
    }
    let mut extend = |key: &str, more: Vec<Json>| {
        let list = constraints[place]
            .as_object_mut()?
            .entry(key)
            .or_insert(json!([]));
        let list = list.as_array_mut()?;
        let more = Vec::from_iter(more.into_iter().filter(|item| !list.contains(item)));
        list.extend(more);
        Some(())
    };
    if is_negative {
        extend("negative", element["negative"].as_array()?.clone())?;
        return extend(key, Vec::new());
    }
    extend(key, items(known, marking, side)?)
}

/// The kind of the element that holds such a rule, and the settings that it needs.
fn settings(marking: &Marking, variant: &Variant) -> Option<(Kind, Json)> {
    let (kind, side) = (marking.kind, variant.side());
    let groups =
        || json!({"groups": Vec::from_iter(marking.groups(side).iter().map(|mask| mask << 1))});
    for mark in [Kind::Difference, Kind::Ratio, Kind::Xv] {
        let (usual, all_given, others) = elements::negatives(mark);
        let marks = variant.markings().iter().filter(|it| it.kind == mark);
        let drawn = Vec::from_iter(marks.map(|it| it.number().unwrap_or(usual[0])));
        let mut barred = match kind {
            _ if kind == mark => Vec::new(),
            _ if kind == others => marking.numbers.clone(),
            _ if kind != all_given => continue,
            _ if mark == Kind::Xv || drawn.is_empty() => usual.to_vec(),
            _ => drawn,
        };
        barred.sort_unstable();
        barred.dedup();
        let mut settings = json!({"negative": barred});
        match mark {
            Kind::Difference => settings["overrideNegativeRatios"] = true.into(),
            Kind::Ratio => settings["overrideNegativeDifferences"] = true.into(),
            _ => {}
        }
        return Some((mark, settings));
    }
    Some(match kind {
        Kind::Thermometer | Kind::SlowThermometer => (
            Kind::Thermometer,
            json!({"slow": kind != Kind::Thermometer}),
        ),
        Kind::RegionSumLine | Kind::RegionTotalLine => (
            Kind::RegionSumLine,
            json!({"singleRegionTotals": kind != Kind::RegionSumLine}),
        ),
        Kind::Whispers => (
            kind,
            json!({"minDifference": marking.number_or_usual(side)}),
        ),
        Kind::EntropicLine | Kind::ModularLine | Kind::ParityLine | Kind::GroupLine => {
            (Kind::GroupLine, groups())
        }
        Kind::GlobalEntropy | Kind::GlobalModulo | Kind::GlobalGroups => {
            (Kind::GlobalGroups, groups())
        }
        Kind::Lockout if marking.unusual_number(side).is_some() => return None,
        _ => (kind, json!({})),
    })
}

fn items(known: &Element, marking: &Marking, side: usize) -> Option<Vec<Json>> {
    let index = |cell: &Cell| cell.row() * side + cell.column();
    let indices = |cells: &Vec<Cell>| Json::from_iter(cells.iter().map(index));
    let (cells, number) = (&marking.cells, marking.number());
    marking.label.is_none().then_some(())?;
    let item = match known.holder {
        Holder::Switch | Holder::EachCell | Holder::Cells => {
            return Some(cells.iter().map(|it| index(it).into()).collect());
        }
        Holder::Lines => return Some(marking.lines.iter().map(indices).collect()),
        Holder::Clones => {
            let pairs = cells.iter().zip(&marking.lines[0]);
            return Some(
                pairs
                    .map(|(one, other)| json!([index(one), index(other)]))
                    .collect(),
            );
        }
        Holder::Cages if known.kind == Kind::KillerCage => {
            json!({"cells": indices(cells), "value": number.unwrap_or(0)})
        }
        Holder::Cages => {
            marking
                .numbers
                .iter()
                .all(|&number| number < 10)
                .then_some(())?;
            json!({"cells": indices(cells), "value": String::from_iter(marking.numbers.iter().map(u32::to_string))})
        }
        Holder::Edges => {
            let [first, second] = sorted(cells).try_into().ok()?;
            let onward = if first.row() == second.row() { 1 } else { side };
            let value = number.or((known.kind.spec().usual)(side as u32))?;
            json!({"edge": 2 * side * first.row() + first.column() + onward, "value": value})
        }
        Holder::Corners => {
            let [first, .., last]: [Cell; 4] = sorted(cells).try_into().ok()?;
            (sorted(cells) == under(SQUARE, spot(first), side)).then_some(())?;
            json!({"corner": last.row() * (side + 1) + last.column(), "digits": marking.numbers})
        }
        Holder::Outside => {
            let (outside, width) = (marking.outside?, side as i32 + 2);
            let mut clue =
                json!({"outerCell": (outside.0 + 1) * width + outside.1 + 1, "value": number?});
            let (down, across) = step_between(outside, spot(cells[0]));
            if down * across != 0 {
                clue["diagonal"] = (-down * across).into();
            }
            clue
        }
        Holder::Arrows => {
            marking
                .lines
                .iter()
                .all(|line| cells.contains(&line[0]))
                .then_some(())?;
            json!({"bulbCells": indices(cells), "arrows": Json::from_iter(marking.lines.iter().map(indices))})
        }
    };
    Some(vec![item])
}

/// SudokuMaker fills in no style that is missing.
fn style(known: &Element) -> Json {
    let (colour, ink) = (known.colour, json!({"color": known.colour}));
    let ring =
        json!({"size": 0.8, "fill": "#ffffff", "stroke": {"thickness": 0.02, "color": colour}});
    match (known.kind, known.holder) {
        (Kind::Thermometer, _) => json!({"color": colour, "thickness": 0.3, "bulbRadius": 0.4}),
        (Kind::BetweenLine | Kind::Lockout | Kind::DoubleArrow, _) => {
            json!({"lines": {"color": colour, "thickness": 0.1}, "endPoints": ring})
        }
        (Kind::Arrow, _) => {
            json!({"bulb": ring, "arrow": {"color": colour, "thickness": 0.05, "headSize": 0.35}})
        }
        (Kind::LittleKiller, _) => json!({"text": ink, "arrow": ink}),
        (Kind::Odd | Kind::Even, _) => json!({"color": colour, "size": 0.8}),
        (Kind::ExtraRegion, _) => json!({"color": colour, "offset": 0.1}),
        (_, Holder::Cages) => json!({"text": ink, "cage": ink}),
        (_, Holder::Corners) => json!({"singleLine": false}),
        (_, Holder::Lines) => json!({"color": colour, "thickness": 0.15}),
        (_, Holder::Switch) => json!({"color": colour, "thickness": 0.02}),
        _ => ink,
    }
}
