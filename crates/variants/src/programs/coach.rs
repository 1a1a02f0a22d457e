//! sudoku.coach's state: `SCv7_32_`, and then JSON under zlib and base 32.

use gridproof_core::board::{Cell, Layer, Unread};
use serde_json::json;

use super::draft::Draft;
use crate::{
    Kind, Marking, Puzzle, Refusal,
    colour::{SHADE, hexadecimal},
    json::{Json, is_blank, list, other_keys, read_text},
    packing::MOST_BYTES,
    position::Position,
    spot::{distinct, sorted, spot},
};

pub(crate) const OPENING: &str = "SCv7_32_";
/// With all that starts with `user`, which is the player's.
const PARTS: [&str; 6] = [
    "gridSize",
    "givenDigits",
    "regions",
    "givenConstraints",
    "colours",
    "givenColours",
];
const SETTINGS: [&str; 7] = [
    "negativeConstraint",
    "difference",
    // No rules:
    "colour",
    "lineThickness",
    "shapeRotation",
    "shapeSize",
    "textSize",
];
const PARAMETERS: [&str; 10] = [
    "sum",
    "digits",
    "difference",
    "ratio",
    "value",
    "index",
    "side",
    "positive",
    "shape",
    "text",
];

/// The JSON in what follows the opening.
pub(crate) fn unpack(packed: &str) -> Result<String, Refusal> {
    let mut symbols = Vec::from_iter(packed.bytes().take_while(u8::is_ascii_alphanumeric));
    // Whole groups of eight leave no spare bits, and zlib reads no further than its own end.
    symbols.resize(symbols.len().next_multiple_of(8), b'0');
    let bytes = data_encoding::BASE32HEX_NOPAD.decode(&symbols.to_ascii_uppercase());
    let bytes = bytes.or(Err(Refusal::DamagedLink))?;
    match miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES) {
        Ok(json) => String::from_utf8(json).or(Err(Refusal::DamagedLink)),
        Err(error) if error.output.len() >= MOST_BYTES => Err(Refusal::TooLarge),
        Err(_) => Err(Refusal::DamagedLink),
    }
}

pub(super) fn read(state: &Json) -> Result<Puzzle, Refusal> {
    let side = state["gridSize"].as_u64().filter(|&side| side < 100);
    let mut draft = Draft::new("sudoku.coach", side.ok_or(Refusal::Size)? as usize)?;
    let keys = other_keys(state, &[]);
    let known = Vec::from_iter(keys.filter(|key| key.starts_with("user")).chain(PARTS));
    draft.note_other_keys("state", state, &known);
    if let Some(labels) = state["regions"].as_array() {
        draft.set_labelled_regions(labels)?;
    }
    let cells = draft.geometry().shape().cells();
    for (key, is_given) in [("userDigits", false), ("givenDigits", true)] {
        let digits = state[key].as_str().unwrap_or_default();
        if !is_blank(&state[key]) && digits.len() != draft.side.pow(2) {
            return Err(draft.malformed(key));
        }
        for (cell, digit) in cells
            .clone()
            .zip(digits.chars())
            .filter(|it| !"0.".contains(it.1))
        {
            draft.set_digit(cell, &digit.to_string(), is_given)?;
        }
    }
    let masks = state["userCellCandidates"]
        .as_str()
        .unwrap_or_default()
        .split('-');
    for (cell, mask) in cells.clone().zip(masks) {
        draft.set_marks(Layer::Candidates, cell, mask.parse().unwrap_or(0));
    }
    for (cell, indices) in cells.zip(
        state["givenColours"]
            .as_str()
            .unwrap_or_default()
            .split(','),
    ) {
        if let Some(index) = indices.chars().find_map(|symbol| symbol.to_digit(36)) {
            draft.set_in_cell(
                cell,
                "c",
                hexadecimal(&state["colours"][index as usize], SHADE),
            );
        }
    }
    for constraint in list(&state["givenConstraints"]) {
        let name = constraint["type"].as_str().unwrap_or("type");
        read_constraint(&mut draft, name, constraint).ok_or_else(|| draft.malformed(name))?;
    }
    draft.finish()
}

fn read_constraint(draft: &mut Draft, name: &str, constraint: &Json) -> Option<()> {
    let switch = match name {
        "diagonalPositive" => Kind::RisingDiagonal,
        "diagonalNegative" => Kind::FallingDiagonal,
        "antiKnight" => Kind::AntiKnight,
        "antiKing" => Kind::AntiKing,
        "nonconsecutive" => Kind::NonConsecutive,
        "globalEntropy" if draft.side == 9 => Kind::GlobalEntropy,
        "fog" => return Some(()),
        _ => return read_segments(draft, name, constraint),
    };
    draft.add(Marking::switch(switch))
}

fn read_segments(draft: &mut Draft, name: &str, constraint: &Json) -> Option<()> {
    let (settings, segments) = (&constraint["settings"], &constraint["segments"]);
    if !is_blank(&settings["negativeConstraint"]) {
        // Ours would let a dot of the other colour exempt its pair.
        draft
            .unread
            .push(Unread::Key(format!("{name}.negativeConstraint")));
    }
    draft.note_other_keys(name, settings, &SETTINGS);
    let mut earlier: Vec<Cell> = Vec::new();
    for segment in list(segments) {
        let (values, places) = (&segment["parameters"], &segment["cells"]);
        draft.note_other_keys(name, values, &PARAMETERS);
        match name {
            "sandwich" | "littleKiller" => read_outside(draft, name, values, &places[0])?,
            "cosmeticLine" | "cosmeticShape" | "cosmeticText" => {
                draw(draft, name, segment, settings)?
            }
            _ => {
                let cells = draft.cells(places)?;
                // There, such strokes are one line where they meet.
                let is_joined = ["renban", "palindromeLine", "regionSumLine"].contains(&name);
                if is_joined && cells.iter().any(|cell| earlier.contains(cell)) {
                    draft.unknown.push(format!("{name} with branches"));
                }
                earlier = distinct(earlier.iter().chain(&cells));
                read_on_cells(draft, name, cells, values, settings)?;
            }
        }
    }
    if is_blank(segments) && !name.starts_with("cosmetic") {
        read_on_cells(draft, name, Vec::new(), &Json::Null, settings)?;
    }
    Some(())
}

fn read_on_cells(
    draft: &mut Draft,
    name: &str,
    cells: Vec<Cell>,
    values: &Json,
    settings: &Json,
) -> Option<()> {
    let kind = match name {
        "thermometer" => Kind::Thermometer,
        "whisper" => Kind::Whispers,
        "renban" => Kind::Renban,
        "palindromeLine" => Kind::Palindrome,
        "betweenLine" => Kind::BetweenLine,
        "lockoutLine" => Kind::Lockout,
        "entropicLine" if draft.side == 9 => Kind::EntropicLine,
        "modularLine" => Kind::ModularLine,
        "regionSumLine" => Kind::RegionSumLine,
        "arrow" | "pillArrow" => Kind::Arrow,
        "cage" | "cosmeticCage" => Kind::KillerCage,
        "region" => Kind::ExtraRegion,
        "odd" => Kind::Odd,
        "even" => Kind::Even,
        "minimum" => Kind::Minimum,
        "maximum" => Kind::Maximum,
        "quadruple" => Kind::Quadruple,
        "difference" => Kind::Difference,
        "ratio" => Kind::Ratio,
        "twoCellSum" => Kind::Xv,
        "greaterLess" => Kind::GreaterThan,
        _ => {
            draft.unknown.push(name.into());
            return Some(());
        }
    };
    let on = |cells| Marking::on(kind, cells);
    let along = |cells| Marking::along(kind, vec![cells]);
    match kind {
        _ if cells.is_empty() => Some(()),
        _ if name == "cosmeticCage" => {
            draft.draw_cage(
                &cells,
                &values["sum"],
                hexadecimal(&settings["colour"], "#000000"),
            );
            Some(())
        }
        Kind::KillerCage => draft.add_cage(&cells, &values["sum"]),
        Kind::ExtraRegion => draft.add(on(cells)),
        Kind::Odd | Kind::Even | Kind::Minimum | Kind::Maximum => cells
            .into_iter()
            .try_for_each(|cell| draft.add(on(vec![cell]))),
        Kind::Quadruple => {
            let (row, column) = spot(cells[0]);
            draft.add_valued(
                on(draft.around_corner((row + 1, column + 1))),
                &values["digits"],
            )
        }
        Kind::Difference | Kind::Ratio => draft.add_mark(on(cells), &values[name]),
        Kind::Xv if values["sum"] == 5 || values["sum"] == 10 => {
            draft.add_valued(on(cells), &values["sum"])
        }
        Kind::Xv => draft.add_valued(Marking::on(Kind::SumCage, sorted(&cells)), &values["sum"]),
        Kind::GreaterThan => draft.add(on(cells.into_iter().rev().collect())),
        Kind::Arrow => {
            let length = 1 + usize::from(name == "pillArrow");
            let lines = vec![cells.get(length - 1..)?.to_vec()];
            draft.add(on(sorted(cells.get(..length)?)).with_lines(lines))
        }
        Kind::Whispers => draft.add_valued(
            along(cells),
            settings.get("difference").unwrap_or(&json!(5)),
        ),
        Kind::Lockout => draft.add(along(cells).with([4])),
        _ => draft.add(along(cells)),
    }
}

fn read_outside(draft: &mut Draft, name: &str, values: &Json, place: &Json) -> Option<()> {
    let (side, line) = (draft.side, |line: &Json| {
        Some(i32::from(i8::try_from(line.as_i64()?).ok()?))
    });
    let marking = if name == "sandwich" {
        let (index, far) = (line(&values["index"])?, side as i32);
        let outside = match values["side"].as_str()? {
            "left" => (index, -1),
            "right" => (index, far),
            "top" => (-1, index),
            _ => (far, index),
        };
        Marking::beside(Kind::Sandwich, outside, side)
    } else {
        let slope = if is_blank(&values["positive"]) { 1 } else { -1 };
        Marking::little_killer((line(&place[1])?, line(&place[0])?), slope, side)
    };
    match read_text(&values["value"])?.as_str() {
        "0" if name != "sandwich" => Some(()),
        _ => draft.add_valued(marking, &values["value"]),
    }
}

fn draw(draft: &mut Draft, name: &str, segment: &Json, settings: &Json) -> Option<()> {
    let point = |place: &Json| Some((place[0].as_f64()? - 0.5, place[1].as_f64()? - 0.5));
    let points: Vec<Position> = list(&segment["cells"]).map(point).collect::<Option<_>>()?;
    let values = &segment["parameters"];
    let colour = hexadecimal(&settings["colour"], SHADE);
    let size = |key: &str, percent: f64| settings[key].as_f64().unwrap_or(percent) / 100.0;
    let (key, style) = match (name, values["shape"].as_str()) {
        ("cosmeticLine", _) => {
            let style = json!({"outlineC": colour, "width": 2.0 * size("lineThickness", 15.0)});
            draft.draw_line(&points, style, false);
            return Some(());
        }
        ("cosmeticText", _) => (
            "text",
            json!({"value": values["text"], "size": size("textSize", 100.0)}),
        ),
        (_, shape @ (None | Some("circle" | "rect"))) => {
            let (size, angle) = (size("shapeSize", 63.0), &settings["shapeRotation"]);
            let style = json!({"baseC": colour, "width": size, "height": size, "angle": angle});
            (
                if shape == Some("rect") {
                    "rectangle"
                } else {
                    "circle"
                },
                style,
            )
        }
        _ => {
            draft.unread.push(Unread::Key(format!("{name}.shape")));
            return Some(());
        }
    };
    points
        .into_iter()
        .for_each(|at| draft.draw_at(key, at, style.clone()));
    Some(())
}
