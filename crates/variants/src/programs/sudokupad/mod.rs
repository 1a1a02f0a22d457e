//! SudokuPad's own format, whose links start with `scl` or `ctc`. It says how a puzzle looks. The
//! only rules that it states are regions, cages without repeats and a few for the whole grid.

mod shapes;
mod zipped;

use gridproof_core::board::{Cell, Unread};
pub(crate) use zipped::{is_zipped, unzip};

use super::draft::{Draft, speaks_of_grids};
use crate::{
    Kind, Marking, Puzzle, Refusal, colour,
    form::Value,
    json::{Json, Object, is_blank, list, other_keys, read_text},
    spot::{Spot, cell_at, distinct, ray, sorted},
};

const PARTS: [&str; 17] = [
    "cells",
    "regions",
    "cages",
    "lines",
    "arrows",
    "underlays",
    "overlays",
    "metadata",
    "global",
    // No rules:
    "id",
    "cellSize",
    "settings",
    "foglight",
    "foglink",
    "triggereffect",
    "videos",
    "duration",
];
/// These stand at the top of old puzzles, and in the `metadata` of new ones.
const REMARKS: [&str; 4] = ["title", "author", "rules", "solution"];
const CAGE_KEYS: [&str; 15] = [
    "cells",
    "value",
    "sum",
    "unique",
    "hidden",
    "style",
    "type",
    "borderColor",
    "textColor",
    "outlineC",
    "fontC",
    "fromConstraint",
    "feature",
    "class",
    "width",
];
/// The puzzle's grid within the canvas, which may have cells around it for clues.
struct Canvas {
    origin: Spot,
    columns: usize,
    draft: Draft,
}

pub(super) fn read(document: &Json) -> Result<Puzzle, Refusal> {
    let mut canvas = Canvas::of(document)?;
    let known = [&PARTS[..], &REMARKS].concat();
    (canvas.draft.unknown).extend(other_keys(document, &known).map(String::from));
    canvas.read_remarks(document)?;
    let regions = list(&document["regions"]).filter(|region| !is_blank(region));
    let regions: Option<Vec<_>> = regions.map(|region| canvas.cells(region)).collect();
    let regions = regions.ok_or_else(|| canvas.draft.malformed("regions"))?;
    canvas.draft.set_regions(regions)?;
    canvas.read_cells(&document["cells"])?;
    for name in list(&document["global"]) {
        canvas.add_switch(&read_text(name).unwrap_or_default());
    }
    for cage in list(&document["cages"]).filter(|cage| remark_in(cage).is_none()) {
        (canvas.read_cage(cage)).ok_or_else(|| canvas.draft.malformed("cages"))?;
    }
    shapes::read(document, &mut canvas)?;
    canvas.draft.finish()
}

/// `[row, column]`, counted from 0.
fn spot_of(place: &Json) -> Option<Spot> {
    let line = |index: usize| Some(i32::from(u8::try_from(place[index].as_u64()?).ok()?));
    Some((line(0)?, line(1)?))
}

/// A cage without cells may read `name: text`.
fn remark_in(cage: &Json) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_name = !name.is_empty() && !name.contains(' ');
    (is_name && (is_blank(&cage["cells"]) || REMARKS.contains(&name))).then(|| (name, text.trim()))
}

impl Canvas {
    fn of(document: &Json) -> Result<Self, Refusal> {
        let rows = list(&document["cells"]).count();
        let columns = list(&document["cells"]).map(|row| list(row).count()).max();
        let columns = columns.unwrap_or(0);
        let sizes = list(&document["regions"]).map(|region| list(region).count());
        let sizes = Vec::from_iter(sizes.filter(|&size| size > 0));
        let size = (sizes.first().copied()).filter(|first| sizes.iter().all(|size| size == first));
        let spots = || {
            list(&document["regions"])
                .flat_map(list)
                .filter_map(spot_of)
        };
        let corner = |pick: fn(i32, i32) -> i32| {
            (spots().reduce(|one, other| (pick(one.0, other.0), pick(one.1, other.1))))
                .unwrap_or((0, 0))
        };
        let (first, last) = (corner(i32::min), corner(i32::max));
        let extent = [last.0 - first.0, last.1 - first.1].map(|it| it as usize + 1);
        let (origin, side) = match size {
            Some(size) if extent == [size; 2] && sizes.len() == size => (first, size),
            Some(size) if sizes.len() > size && size < rows.max(columns) => {
                return Err(Refusal::OverlappingGrids);
            }
            _ if rows == columns => ((0, 0), rows),
            _ if speaks_of_grids(&document.to_string()) => return Err(Refusal::OverlappingGrids),
            _ => return Err(Refusal::NotSquare),
        };
        let draft = Draft::new("SudokuPad", side)?;
        Ok(Self {
            origin,
            columns,
            draft,
        })
    }

    fn cell(&self, (row, column): Spot) -> Option<Cell> {
        cell_at(
            (row - self.origin.0, column - self.origin.1),
            self.draft.side,
        )
    }

    fn cells(&self, places: &Json) -> Option<Vec<Cell>> {
        let cells = list(places)
            .take(1000)
            .map(|place| self.cell(spot_of(place)?));
        Some(distinct(&cells.collect::<Option<Vec<_>>>()?))
    }

    fn add_switch(&mut self, name: &str) {
        let kind = match name {
            "antiknight" => Kind::AntiKnight,
            "antiking" => Kind::AntiKing,
            "disjoint" => Kind::DisjointGroups,
            // Marks that are only drawings here may exempt some pairs from these.
            "nonconsecutive" | "antixv" | "antiratio" | "antidifference" => {
                return self
                    .draft
                    .unread
                    .push(Unread::Key(format!("global.{name}")));
            }
            _ => return self.draft.unknown.push(name.into()),
        };
        self.draft.add(Marking::switch(kind));
    }

    fn read_remarks(&mut self, document: &Json) -> Result<(), Refusal> {
        let in_cages = list(&document["cages"]).filter_map(remark_in);
        let in_metadata = document["metadata"].as_object().into_iter().flatten();
        let remarks = (REMARKS
            .map(|name| (name, document[name].clone()))
            .into_iter())
        .chain(in_metadata.map(|(name, value)| (name.as_str(), value.clone())))
        .chain(in_cages.map(|(name, text)| (name, text.into())));
        let (mut prose, mut others) = (Vec::new(), Object::new());
        for (name, value) in remarks.filter(|(_, value)| !is_blank(value) && *value != "false") {
            match (name, read_text(&value)) {
                ("title" | "author", text) => self.draft.set(name, text),
                ("rules", Some(text)) => prose.push(text.replace("\\n", "\n")),
                ("rules", None) if value.is_array() => {
                    prose.extend(list(&value).filter_map(read_text))
                }
                ("solution", Some(text)) => self.read_solution(&text)?,
                ("antiknight" | "antiking", _) => self.add_switch(name),
                ("norowcol", _) => return Err(Refusal::NoRowsAndColumns),
                _ => _ = others.insert(name.into(), value),
            }
        }
        self.draft.set("ruleset", prose.join("\n"));
        self.draft.set("metadata", others);
        Ok(())
    }

    /// It has a symbol for each cell of the canvas.
    fn read_solution(&mut self, text: &str) -> Result<(), Refusal> {
        let columns = self.columns.max(1);
        let is_inside = |at: usize| {
            self.cell(((at / columns) as i32, (at % columns) as i32))
                .is_some()
        };
        let symbols = text.chars().enumerate().filter(|(at, _)| is_inside(*at));
        let symbols = String::from_iter(symbols.map(|(_, symbol)| symbol));
        if symbols.matches('0').count() == self.draft.side && !symbols.contains(['.', '?']) {
            return Err(Refusal::OtherDigits);
        }
        self.draft.set("solution", symbols);
        Ok(())
    }

    fn read_cells(&mut self, rows: &Json) -> Result<(), Refusal> {
        for (row, contents) in (0..).zip(list(rows)) {
            for (column, content) in (0..).zip(list(contents)) {
                let known = ["value", "given", "centremarks", "pencilMarks", "candidates"];
                self.draft.note_other_keys("cells", content, &known);
                if known[2..].iter().any(|&key| !is_blank(&content[key])) {
                    self.draft.unread.push(Unread::CentreMarks);
                }
                let marks = list(&content["centremarks"]).filter_map(read_text);
                let marks = Value::Digits.read(&Vec::from_iter(marks).join(" "), self.draft.side);
                if let Some((cell, marks)) = self.cell((row, column)).zip(marks) {
                    self.draft.set_in_cell(cell, "centerPencilMarks", marks);
                }
                let text =
                    read_text(&content["value"]).ok_or_else(|| self.draft.malformed("cells"))?;
                match self.cell((row, column)) {
                    _ if text.trim().is_empty() => {}
                    Some(cell) => self.draft.set_digit(cell, text.trim(), true)?,
                    None => self.write(&text, (f64::from(row) + 0.5, f64::from(column) + 0.5)),
                }
            }
        }
        Ok(())
    }

    fn read_cage(&mut self, cage: &Json) -> Option<()> {
        let is_hidden = cage["hidden"] == true || cage.get("style").is_some_and(is_blank);
        let (is_unique, value) = (cage["unique"] == true, &cage["value"]);
        let is_fog = ["FOW", "FOGLIGHT"].iter().any(|name| value == name);
        if is_blank(&cage["cells"]) || is_fog || is_hidden && !is_unique && is_blank(&cage["sum"]) {
            return Some(());
        }
        self.draft.note_other_keys("cages", cage, &CAGE_KEYS);
        let Some(cells) = self.cells(&cage["cells"]).map(|cells| sorted(&cells)) else {
            self.draft.unread.push(Unread::Key("cages.cells".into()));
            return Some(());
        };
        let sum = if is_blank(value) { &cage["sum"] } else { value };
        let kind = match cage["style"].as_str() {
            Some("fpRowIndexer") => Kind::RowIndexer,
            Some("fpColumnIndexer") => Kind::ColumnIndexer,
            Some("fpBoxIndexer") => Kind::BoxIndexer,
            _ if !is_unique => {
                let colour = colour::hexadecimal(&cage["borderColor"], "#000000");
                self.draft.draw_cage(&cells, sum, colour);
                return Some(());
            }
            style
                if is_blank(value)
                    && cells.len() == self.draft.side
                    && (is_hidden || style.is_some()) =>
            {
                return self.add_unit(cells);
            }
            _ if is_hidden && is_blank(sum) => return self.add_unit(cells),
            _ => return self.draft.add_cage(&cells, sum),
        };
        self.draft.add(Marking::on(kind, cells))
    }

    /// Exporters spell out rows, columns, diagonals and disjoint groups as hidden cages.
    fn add_unit(&mut self, cells: Vec<Cell>) -> Option<()> {
        let (geometry, side) = (self.draft.geometry(), self.draft.side);
        let see_each_other = (cells.iter()).all(|&one| {
            cells
                .iter()
                .all(|&other| one == other || geometry.sees(one, other))
        });
        let marking = if see_each_other {
            return Some(());
        } else if cells == ray((-1, -1), (1, 1), side) {
            Marking::switch(Kind::FallingDiagonal)
        } else if cells == ray((-1, side as i32), (1, -1), side) {
            Marking::switch(Kind::RisingDiagonal)
        } else {
            Marking::on(Kind::ExtraRegion, cells)
        };
        self.draft.add(marking)
    }
}
