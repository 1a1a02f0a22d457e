//! SudokuMaker's cosmetic lines, cages and symbols, as bare drawings and back.
//!
//! Its points are `x` and `y`, which are whole at the corners of cells. Its sizes are in cells.

use gridproof_core::board::Shape;
use serde_json::json;

use super::elements::{CAGES, LINES, SYMBOLS};
use crate::{
    colour::{CLEAR, SHADE, hexadecimal},
    decoration::{ARROWHEAD, Decoration},
    json::{Json, list, read_cell, read_text},
    position::{self, Position},
    programs::draft::Draft,
    spot::{cell_at, spot},
};

/// f-puzzles' measures, for one of a cell.
const LINE_WIDTH: f64 = 2.0;
const TEXT_SIZE: f64 = 1.5;

fn point(x: &Json, y: &Json) -> Option<Position> {
    let line = |line: &Json| line.as_f64().filter(|line| line.abs() < 1000.0);
    Some((line(y)? - 0.5, line(x)? - 0.5))
}

pub(super) fn read_lines(draft: &mut Draft, element: &Json) -> Option<()> {
    let width = LINE_WIDTH * element["style"]["thickness"].as_f64().unwrap_or(0.15);
    let style =
        json!({"outlineC": hexadecimal(&element["style"]["color"], "#000000"), "width": width});
    for line in list(&element["lines"]) {
        let points: Option<Vec<_>> = list(line).map(|at| point(&at["x"], &at["y"])).collect();
        draft.draw_line(&points?, style.clone(), false);
    }
    Some(())
}

pub(super) fn read_cages(draft: &mut Draft, element: &Json) -> Option<()> {
    let colour = hexadecimal(&element["style"]["cage"]["color"], "#000000");
    for cage in list(&element["cages"]) {
        draft.draw_cage(
            &draft.cells(&cage["cells"])?,
            &cage["value"],
            colour.clone(),
        );
    }
    Some(())
}

/// A symbol is `[x, y, index]`, with its looks at that index of `params`. Early versions spell it out.
pub(super) fn read_symbols(draft: &mut Draft, element: &Json) -> Option<()> {
    for symbol in list(&element["symbols"]) {
        let (at, looks) = match symbol.get("position") {
            Some(at) => (point(&at["x"], &at["y"])?, &symbol["params"]),
            None => {
                let index = usize::try_from(symbol[2].as_u64().unwrap_or(0)).ok()?;
                (point(&symbol[0], &symbol[1])?, &element["params"][index])
            }
        };
        let number = |key: &str| looks[key].as_f64().unwrap_or(0.0);
        let [fill, outline] = ["fill", "stroke"].map(|key| hexadecimal(&looks[key], CLEAR));
        let shape = |width: f64, height: f64| json!({"baseC": fill, "outlineC": outline, "width": width, "height": height, "angle": looks["angle"]});
        match looks["type"].as_str()? {
            "ellipse" => draft.draw_at("circle", at, shape(2.0 * number("rx"), 2.0 * number("ry"))),
            "rectangle" => {
                let is_cell =
                    [number("width"), number("height"), number("angle")] == [1.0, 1.0, 0.0];
                match position::within(at, 0.01).and_then(|at| cell_at(at, draft.side)) {
                    Some(cell) if is_cell && fill != CLEAR => draft.set_in_cell(cell, "c", fill),
                    _ => draft.draw_at("rectangle", at, shape(number("width"), number("height"))),
                }
            }
            "text" => {
                let (text, size) = (read_text(&looks["text"])?, TEXT_SIZE * number("size"));
                draft.draw_at(
                    "text",
                    at,
                    json!({"value": text, "fontC": fill, "size": size, "angle": looks["angle"]}),
                );
            }
            _ => {
                let (down, across) = number("angle").to_radians().sin_cos();
                let end = |far: f64| (at.0 + far * down, at.1 + far * across);
                let ends = [-0.5, 0.5].map(|part| end(part * number("length")));
                let width = LINE_WIDTH * number("strokeWidth");
                draft.draw_line(&ends, json!({"outlineC": outline, "width": width}), true);
            }
        }
    }
    Some(())
}

/// An element for each drawing and coloured cell. `None` if one has no place there.
pub(super) fn write(decoration: &Decoration, shape: Shape) -> Option<Vec<Json>> {
    let symbol = |(row, column): Position, looks: Json| json!({"type": SYMBOLS, "params": [looks], "symbols": [[column + 0.5, row + 0.5]]});
    let mut elements = Vec::new();
    for (cell, colour) in &decoration.colours {
        let looks = json!({
            "type": "rectangle", "width": 1, "height": 1, "angle": 0, "strokeWidth": 0,
            "fill": hexadecimal(colour, SHADE), "stroke": CLEAR,
        });
        let mut element = symbol(position::of(spot(*cell)), looks);
        element["symbols"][0]
            .as_array_mut()?
            .extend([0.into(), "background".into()]);
        elements.push(element);
    }
    for (key, _, drawing) in decoration.drawings() {
        let number = |key: &str| drawing[key].as_f64().unwrap_or(0.5);
        let [fill, outline, ink] =
            ["baseC", "outlineC", "fontC"].map(|key| hexadecimal(&drawing[key], "#000000"));
        let label = read_text(&drawing["value"])?;
        let angle = drawing["angle"].as_f64().unwrap_or(0.0);
        if key == "line" {
            (drawing["fromConstraint"] != ARROWHEAD).then_some(())?;
            let point = |(row, column): Position| json!({"x": column + 0.5, "y": row + 0.5});
            let line = |names| Json::from_iter(position::read_all(names).into_iter().map(point));
            let style = json!({"color": outline, "thickness": number("width") / LINE_WIDTH});
            elements.push(json!({"type": LINES, "lines": Json::from_iter(list(&drawing["lines"]).map(line)), "style": style}));
            continue;
        } else if key == "cage" {
            let index = |name| Some(shape.index_of(read_cell(name, shape.rows())?));
            let cells: Vec<usize> = list(&drawing["cells"]).map(index).collect::<Option<_>>()?;
            let style = json!({"text": {"color": ink}, "cage": {"color": outline}});
            elements.push(
                json!({"type": CAGES, "cages": [{"value": label, "cells": cells}], "style": style}),
            );
            continue;
        }
        let at = position::middle(drawing)?;
        let (width, height) = (number("width"), number("height"));
        let mut looks = match key {
            "circle" => json!({"type": "ellipse", "rx": width / 2.0, "ry": height / 2.0}),
            _ => json!({"type": "rectangle", "width": width, "height": height}),
        };
        let common = json!({"angle": angle, "fill": fill, "stroke": outline, "strokeWidth": 0.02});
        looks.as_object_mut()?.extend(common.as_object()?.clone());
        elements.extend((key != "text").then(|| symbol(at, looks)));
        let size = if key == "text" {
            number("size") / TEXT_SIZE
        } else {
            width.min(height) * 0.6
        };
        let text = json!({
            "type": "text", "text": label, "size": size, "angle": angle,
            "fill": ink, "stroke": CLEAR, "strokeWidth": 0,
        });
        elements.extend((!label.is_empty()).then(|| symbol(at, text)));
    }
    Some(elements)
}
