//! SudokuPad's lines, arrows, shapes and text, as bare drawings.

use gridproof_core::board::Unread;
use serde_json::json;

use super::Canvas;
use crate::{
    Refusal,
    colour::{CLEAR, hexadecimal},
    json::{Json, is_blank, list, read_text},
    position::{self, Position},
    spot::cell_at,
};

/// f-puzzles gives a line's width and a text's size in halves of a cell, which is 64 pixels.
const PIXELS: f64 = 32.0;

pub(super) fn read(document: &Json, canvas: &mut Canvas) -> Result<(), Refusal> {
    for key in ["lines", "arrows", "underlays", "overlays"] {
        for part in list(&document[key]) {
            match key {
                // A path in SVG, or a picture, which we do not draw.
                _ if !is_blank(&part["d"]) || !is_blank(&part["imageUrl"]) => {
                    canvas.draft.unread.push(Unread::Key(key.into()));
                    Some(())
                }
                "lines" | "arrows" => canvas.read_line(part, key == "arrows"),
                _ => canvas.read_shape(part),
            }
            .ok_or_else(|| canvas.draft.malformed(key))?;
        }
    }
    Ok(())
}

/// `[row, column]`, which are whole at the corners of cells.
fn point(place: &Json) -> Option<Position> {
    let line = |index: usize| place[index].as_f64().filter(|line| line.abs() < 1000.0);
    Some((line(0)?, line(1)?))
}

impl Canvas {
    fn position(&self, (row, column): Position) -> Position {
        let origin = position::of(self.origin);
        (row - 0.5 - origin.0, column - 0.5 - origin.1)
    }

    pub(super) fn write(&mut self, text: &str, at: Position) {
        (self.draft).draw_at("text", self.position(at), json!({"value": text, "size": 1}));
    }

    fn read_line(&mut self, line: &Json, has_head: bool) -> Option<()> {
        let points = list(&line["wayPoints"]).map(|place| Some(self.position(point(place)?)));
        let points: Vec<Position> = points.collect::<Option<_>>()?;
        let colour = hexadecimal(&line["color"], "#000000");
        let is_border =
            colour == "#000000" && points.windows(2).all(|two| self.is_border(two[0], two[1]));
        if colour != CLEAR && !is_border {
            let width = line["thickness"].as_f64().unwrap_or(2.0) / PIXELS;
            (self.draft).draw_line(
                &points,
                json!({"outlineC": colour, "width": width}),
                has_head,
            );
        }
        Some(())
    }

    /// Whether a stroke only traces the frame or the regions, as those from Penpa+ do.
    fn is_border(&self, from: Position, to: Position) -> bool {
        let corner = |at: Position| position::within((at.0 + 0.5, at.1 + 0.5), 0.01);
        let (Some(from), Some(to)) = (corner(from), corner(to)) else {
            return false;
        };
        let region = |at| Some(self.draft.geometry().box_of(cell_at(at, self.draft.side)?));
        let along = |one: i32, other: i32| one.min(other)..one.max(other);
        match (from.0 == to.0, from.1 == to.1) {
            (true, _) => {
                along(from.1, to.1).all(|at| region((from.0 - 1, at)) != region((from.0, at)))
            }
            (_, true) => {
                along(from.0, to.0).all(|at| region((at, from.1 - 1)) != region((at, from.1)))
            }
            _ => false,
        }
    }

    fn read_shape(&mut self, shape: &Json) -> Option<()> {
        let centre = self.position(point(&shape["center"])?);
        let text = read_text(&shape["text"])?;
        let [width, height] = ["width", "height"].map(|key| shape[key].as_f64().unwrap_or(0.0));
        let [fill, outline] =
            ["backgroundColor", "borderColor"].map(|key| hexadecimal(&shape[key], CLEAR));
        let ink = hexadecimal(shape.get("textColor").unwrap_or(&shape["color"]), "#000000");
        let is_paper = |colour: &String| [CLEAR, "#FFFFFF"].contains(&colour.as_str());
        let (angle, is_round) = (&shape["angle"], shape["rounded"] == true);
        let is_cell =
            (width, height) == (1.0, 1.0) && !is_round && is_blank(angle) && text.is_empty();
        let cell = position::within(centre, 0.01).and_then(|at| cell_at(at, self.draft.side));
        if width * height == 0.0 || is_paper(&fill) && is_paper(&outline) {
            let size = shape["fontSize"].as_f64().unwrap_or(24.0) / PIXELS;
            if !text.trim().is_empty() {
                let style = json!({"value": text, "fontC": ink, "size": size, "angle": angle});
                self.draft.draw_at("text", centre, style);
            }
        } else if let Some(cell) = cell.filter(|_| is_cell && !is_paper(&fill)) {
            self.draft.set_in_cell(cell, "c", fill);
        } else {
            let style = json!({
                "value": text, "baseC": fill, "outlineC": outline, "fontC": ink,
                "width": width, "height": height, "angle": angle,
            });
            (self.draft).draw_at(if is_round { "circle" } else { "rectangle" }, centre, style);
        }
        Some(())
    }
}
