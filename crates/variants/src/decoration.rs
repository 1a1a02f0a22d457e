//! What a puzzle shows beside its rules: a title, prose that counts as read, colours and bare
//! drawings. It is kept as f-puzzles writes it, and binds no digit.

use gridproof_core::board::{Cell, Shape};

use crate::{
    Refusal,
    colour::{SHADE, hexadecimal},
    json::{self, Json, Object, is_blank, list, read_cell, read_spot, read_text},
    packing,
    pen::{self, CELL, Paint, Pen, Point},
    position,
    spot::distinct,
};

pub(crate) const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];
const OTHERS: [&str; 9] = [
    ASSUMED,
    "title",
    "author",
    "ruleset",
    "metadata",
    "successMessage",
    "fogofwar",
    "foglight",
    "triggereffect",
];
/// What SudokuPad's `metadata`, and its cages that read `name: text`, hold that is no rule.
pub(crate) const CREDITS: [&str; 6] = [
    "title",
    "author",
    "source",
    "msgcorrect",
    "msgincorrect",
    OWN_PROSE,
];
/// In `metadata`: a copy of prose from our editor, which counts as read while the two are the same.
pub(crate) const OWN_PROSE: &str = "gridproofread";
/// What was assumed from the prose and, in a drawing, that it has a rule thereby.
pub(crate) const ASSUMED: &str = "gridproofassumed";
/// A line's `fromConstraint`, if it ends in an arrow's tip.
pub(crate) const ARROWHEAD: &str = "arrowhead";
/// An entry's keys that only say how it is drawn, or which add-on drew it.
pub(crate) const LOOKS: [&str; 12] = [
    ASSUMED,
    "outlineC",
    "fontC",
    "baseC",
    "width",
    "height",
    "size",
    "angle",
    "fromConstraint",
    "isNewConstraint",
    "isLLConstraint",
    "fromRangskSolver",
];
/// The keys of a cell's colour.
pub(crate) const COLOURS: [&str; 3] = ["c", "cArray", "highlight"];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Decoration {
    pub fields: Object,
    pub colours: Vec<(Cell, Json)>,
}

impl Decoration {
    /// Takes its keys out of a puzzle's object, and the colours of its `grid`.
    pub(crate) fn taken_from(object: &mut Object, shape: Shape) -> Self {
        let keys = DRAWINGS.into_iter().chain(OTHERS);
        let fields = keys.filter_map(|key| object.remove_entry(key));
        let fields = fields.filter(|(_, value)| !is_blank(value)).collect();
        let contents = object.get("grid").into_iter().flat_map(list).flat_map(list);
        let colour = |(cell, content): (Cell, &Json)| {
            let colour =
                (COLOURS.iter().map(|&key| &content[key])).find(|colour| !is_blank(colour))?;
            Some((cell, list(colour).next().unwrap_or(colour).clone()))
        };
        let colours = shape.cells().zip(contents).filter_map(colour).collect();
        Self { fields, colours }
    }

    pub(crate) fn unpack(packed: &str, shape: Shape) -> Result<Self, Refusal> {
        if packed.is_empty() {
            return Ok(Self::default());
        }
        let mut object = json::parse(&packing::unpack(packed)?)?;
        let decoration = Self::taken_from(&mut object, shape);
        object.retain(|key, _| !["size", "grid"].contains(&key.as_str()));
        match object.is_empty() {
            true => Ok(decoration),
            false => Err(Refusal::UnknownRules(object.keys().cloned().collect())),
        }
    }

    pub(crate) fn pack(&self, shape: Shape) -> String {
        let mut object = self.fields.clone();
        if !self.colours.is_empty() {
            let cells = self.cell_objects(shape);
            object.insert(
                "grid".into(),
                cells.chunks(shape.columns()).map(<[_]>::to_vec).collect(),
            );
        }
        match object.is_empty() {
            true => String::new(),
            false => packing::pack_for_address(&Json::from(object).to_string()),
        }
    }

    /// Each cell's object in the `grid`, with its colour.
    pub(crate) fn cell_objects(&self, shape: Shape) -> Vec<Object> {
        let mut cells = vec![Object::new(); shape.cell_count()];
        for (cell, colour) in &self.colours {
            cells[shape.index_of(*cell)].insert("c".into(), colour.clone());
        }
        cells
    }

    /// Those for which no rule was assumed.
    pub(crate) fn unread_colours(&self) -> impl Iterator<Item = &(Cell, Json)> {
        let is_assumed = |colour: &Json| {
            list(self.field(ASSUMED)).any(|it| it["colour"] == hexadecimal(colour, SHADE))
        };
        self.colours.iter().filter(move |it| !is_assumed(&it.1))
    }

    pub(crate) fn has_colours(&self) -> bool {
        self.unread_colours().next().is_some()
    }

    /// Whether it has any for which no rule was assumed.
    pub(crate) fn has_drawings(&self) -> bool {
        self.drawings().any(|it| it.2[ASSUMED] != true)
    }

    /// Takes out what f-puzzles cannot draw, and tells whether there was any.
    pub(crate) fn keep_to_the_cells(&mut self) -> bool {
        let is_on_cells = |drawing: &Json| {
            let mut names = list(&drawing["cells"]).chain(list(&drawing["lines"]).flat_map(list));
            drawing["fromConstraint"] != ARROWHEAD
                && names.all(|name| read_spot(name).is_some() || position::read(name).is_none())
        };
        let count = self.drawings().count();
        for key in DRAWINGS {
            if let Some(Json::Array(drawings)) = self.fields.get_mut(key) {
                drawings.retain(is_on_cells);
            }
        }
        self.drawings().count() < count
    }

    pub(crate) fn draw(&self, pen: &mut Pen) {
        for (cell, colour) in &self.colours {
            pen.shade(paint(colour), 40, &[*cell]);
        }
        for (key, _, drawing) in self.drawings() {
            let size = |key: &str| {
                (drawing[key].as_f64().unwrap_or(0.5).clamp(0.0, 30.0) * f64::from(CELL)) as i32
            };
            let outline = paint(&drawing["outlineC"]);
            let label = read_text(&drawing["value"]).unwrap_or_default();
            let at = pen::middle(&points(pen, &drawing["cells"]));
            let (x, y, angle) = (at.0, at.1, drawing["angle"].as_f64().unwrap_or(0.0) as i32);
            let turned =
                |shape: String| format!(r#"<g transform="rotate({angle} {x} {y})">{shape}</g>"#);
            match key {
                "line" => {
                    let strokes = list(&drawing["lines"]).map(|line| {
                        let (points, width) = (points(pen, line), (size("width") / 2).max(1));
                        let tip = points
                            .last_chunk()
                            .filter(|_| drawing["fromConstraint"] == ARROWHEAD);
                        let barbs = tip.map(|&[from, tip]| pen::barbs(from, tip, 7, width));
                        pen::stroke(&points, width) + &barbs.unwrap_or_default()
                    });
                    let strokes: String = strokes.collect();
                    pen.wash(outline, 55, &strokes);
                }
                "cage" => {
                    let cells = list(&drawing["cells"]).filter_map(|name| read_cell(name, 25));
                    pen.cage(outline, &distinct(&cells.collect::<Vec<_>>()), &label);
                }
                _ => {
                    let (width, height) = (size("width"), size("height"));
                    if key != "text" {
                        let rounding = if key == "circle" {
                            width.min(height) / 2
                        } else {
                            0
                        };
                        let shape = turned(pen::rectangle(at, width, height, rounding));
                        pen.wash(paint(&drawing["baseC"]), 55, &shape);
                        pen.wash(outline, 80, &pen::hollow(&shape, 2));
                    }
                    let font = if key == "text" {
                        size("size") * 4 / 5
                    } else {
                        width.min(height) * 3 / 5
                    };
                    let text = turned(pen::text(at, font, &label));
                    pen.stamp(paint(&drawing["fontC"]), Paint::Ink, &text);
                }
            }
        }
    }

    pub(crate) fn field(&self, key: &str) -> &Json {
        self.fields.get(key).unwrap_or(&Json::Null)
    }

    /// Each with the key of its list, and its place there.
    pub(crate) fn drawings(&self) -> impl Iterator<Item = (&'static str, usize, &Json)> {
        // SudokuPad shows no cage that holds a credit or lights the fog.
        let is_hidden = |drawing: &Json| {
            let text = drawing["value"]
                .as_str()
                .unwrap_or_default()
                .to_ascii_lowercase();
            let is_credit = text
                .split_once(':')
                .is_some_and(|(name, _)| CREDITS.contains(&name));
            is_credit || ["fow", "foglight"].contains(&text.as_str())
        };
        (DRAWINGS.into_iter())
            .flat_map(|key| {
                (0..)
                    .zip(list(self.field(key)))
                    .map(move |(at, it)| (key, at, it))
            })
            .filter(move |(key, _, drawing)| *key != "cage" || !is_hidden(drawing))
    }
}

fn points(pen: &mut Pen, names: &Json) -> Vec<Point> {
    let point = |at| {
        let (spot, offset) = (position::nearest(at), |part: f64| {
            (part * f64::from(CELL)) as i32
        });
        let ((x, y), centre) = (pen.reach(spot), position::of(spot));
        (x + offset(at.1 - centre.1), y + offset(at.0 - centre.0))
    };
    position::read_all(names).into_iter().map(point).collect()
}

/// Black and white follow the theme. Only hexadecimal gets into the picture.
fn paint(colour: &Json) -> Paint<'_> {
    let colour = colour.as_str().unwrap_or("#000000");
    match colour.strip_prefix('#') {
        Some("000000") => Paint::Ink,
        Some("FFFFFF" | "ffffff") => Paint::Paper,
        Some(digits) if digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => {
            Paint::Colour(colour)
        }
        _ => Paint::Grey,
    }
}
