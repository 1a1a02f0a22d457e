//! One rule in its key's list, by its kind's form.

use gridproof_core::board::Cell;

use crate::{
    Kind, Marking,
    decoration::LOOKS,
    form::{Form, Value},
    json::{
        Json, Object, list, other_keys, read_cell, read_spot, read_text, write_cells, write_spot,
    },
    spot::{Spot, distinct, sorted, spot, step_between},
};

const DIRECTIONS: [(&str, Spot); 4] = [
    ("UL", (-1, -1)),
    ("UR", (-1, 1)),
    ("DL", (1, -1)),
    ("DR", (1, 1)),
];

/// `None` if the entry is not as f-puzzles writes one for a board of this side.
pub(super) fn read(kind: Kind, entry: &Json, side: usize) -> Option<Marking> {
    let cell = |name: &Json| read_cell(name, side);
    let cells = |names: &Json| -> Option<Vec<Cell>> {
        let names = names
            .as_array()
            .filter(|names| names.len() <= side * side + 1)?;
        names.iter().map(cell).collect()
    };
    let lines = || {
        let lines = entry["lines"].as_array()?.iter();
        lines
            .filter(|line| line.as_array().is_none_or(|line| !line.is_empty()))
            .map(cells)
            .collect::<Option<Vec<_>>>()
    };
    let area = || Some(distinct(&cells(&entry["cells"])?));
    let (spec, mut marking) = (kind.spec(), Marking::on(kind, Vec::new()));
    match spec.form {
        Form::Switch | Form::Negative(_) | Form::InGrid => {}
        Form::Cell => marking.cells = vec![cell(&entry["cell"])?],
        Form::Area | Form::Set | Form::Corner | Form::Pair => marking.cells = area()?,
        Form::Copy => {
            (marking.cells, marking.lines) =
                (cells(&entry["cells"])?, vec![cells(&entry["cloneCells"])?])
        }
        Form::Lines => marking.lines = lines()?,
        // A number in several cells reads from the left or the top, however it was drawn.
        Form::Arrow => (marking.cells, marking.lines) = (sorted(&area()?), lines()?),
        Form::Straight => marking = Marking::beside(kind, read_spot(&entry["cell"])?, side),
        Form::Slanted => {
            let outside = read_spot(&entry["cell"])?;
            let (_, step) = (DIRECTIONS.iter()).find(|(name, _)| entry["direction"] == *name)?;
            marking = Marking::facing(kind, outside, *step, side);
        }
        Form::Ordered | Form::Directed | Form::Groups | Form::Choice => return None,
    }
    if spec.value == Value::Digits {
        marking.numbers = read_digits(&entry["values"], side)?;
    } else if spec.value != Value::None {
        marking = marking.inscribed(&read_text(&entry["value"])?, side);
    }
    marking.is_sound(side).then_some(marking)
}

/// The entry's keys that say something which the marking does not.
pub(super) fn unread_keys<'a>(marking: &Marking, entry: &'a Json) -> Vec<&'a str> {
    let spec = marking.kind.spec();
    let follows_the_cells = || {
        list(&entry["cells"])
            .map(read_spot)
            .eq(marking.cells.iter().map(|&cell| Some(spot(cell))))
    };
    let is_read = |key: &str| match (key, spec.form) {
        ("cell", Form::Cell | Form::Straight | Form::Slanted) => true,
        ("cells", Form::Straight | Form::Slanted) => follows_the_cells(),
        ("cells", form) => !matches!(form, Form::Cell | Form::Lines),
        ("lines", Form::Arrow) => {
            (marking.lines.iter()).all(|line| marking.cells.contains(&line[0]))
        }
        ("lines", Form::Lines) | ("cloneCells", Form::Copy) | ("direction", Form::Slanted) => true,
        ("value", _) => !matches!(spec.value, Value::None | Value::Digits),
        ("values", _) => spec.value == Value::Digits,
        _ => false,
    };
    other_keys(entry, &LOOKS)
        .filter(|key| !is_read(key))
        .collect()
}

pub(super) fn write(marking: &Marking) -> Json {
    let spec = marking.kind.spec();
    let mut entry = Object::new();
    let mut set = |key: &str, value: Json| _ = entry.insert(key.into(), value);
    match spec.form {
        Form::Switch => return true.into(),
        Form::Negative(key) => return key.into(),
        Form::InGrid => return marking.numbers.clone().into(),
        Form::Cell => set("cell", write_spot(spot(marking.cells[0]))),
        Form::Lines | Form::Straight => {}
        _ => set("cells", write_cells(&marking.cells)),
    }
    match spec.form {
        Form::Copy => set("cloneCells", write_cells(&marking.lines[0])),
        Form::Lines | Form::Arrow => set("lines", write_lines(&marking.lines)),
        _ => {}
    }
    if let Some(outside) = marking.outside {
        set("cell", write_spot(outside));
        let step = step_between(outside, spot(marking.cells[0]));
        if let Some(&(name, _)) = DIRECTIONS.iter().find(|direction| direction.1 == step) {
            set("direction", name.into());
        }
    }
    match (spec.value, marking.value()) {
        (Value::Digits, _) => set("values", marking.numbers.clone().into()),
        (_, value) if !value.is_empty() => set("value", value.into()),
        _ => {}
    }
    entry.into()
}

pub(super) fn read_digits(values: &Json, side: usize) -> Option<Vec<u32>> {
    let digit = |value| {
        read_text(value)?
            .parse()
            .ok()
            .filter(|digit| (1..=side as u32).contains(digit))
    };
    match values {
        Json::Null => Some(Vec::new()),
        _ => values.as_array()?.iter().map(digit).collect(),
    }
}

pub(super) fn write_lines(lines: &[Vec<Cell>]) -> Json {
    lines.iter().map(|line| write_cells(line)).collect()
}
