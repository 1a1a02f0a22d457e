//! A puzzle while it is being read from another program's document.

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Geometry, Layer, Unread},
    rules::Rules,
};
use serde_json::json;

use crate::{
    Kind, Marking, Puzzle, Refusal,
    decoration::ARROWHEAD,
    fpuzzles,
    json::{Json, Object, is_blank, number, other_keys, read_text, write_cells},
    position::{self, Position},
    regions,
    spot::{SQUARE, distinct, under},
};

pub(super) struct Draft {
    pub side: usize,
    format: &'static str,
    geometry: Geometry,
    /// The title, prose, solution and drawings, under their keys in f-puzzles.
    fields: Object,
    cells: Vec<Object>,
    marks: Vec<(Layer, Cell, DigitSet)>,
    markings: Vec<Marking>,
    pub unread: Vec<Unread>,
    /// The names of the rules that stop it from being read.
    pub unknown: Vec<String>,
}

pub(super) fn speaks_of_grids(prose: &str) -> bool {
    let prose = prose.to_lowercase();
    ["samurai", "gattai", "grids"]
        .iter()
        .any(|word| prose.contains(word))
}

impl Draft {
    pub(super) fn new(format: &'static str, side: usize) -> Result<Self, Refusal> {
        Ok(Self {
            geometry: Geometry::square(side).map_err(|_| Refusal::Size)?,
            cells: vec![Object::new(); side * side],
            fields: Object::new(),
            marks: Vec::new(),
            markings: Vec::new(),
            unread: Vec::new(),
            unknown: Vec::new(),
            format,
            side,
        })
    }

    pub(super) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(super) fn malformed(&self, part: &str) -> Refusal {
        Refusal::MalformedPart(self.format, part.into())
    }

    /// The cell with this index in reading order.
    pub(super) fn cell(&self, index: &Json) -> Option<Cell> {
        let index = usize::try_from(index.as_u64()?).ok()?;
        (index < self.cells.len()).then(|| self.geometry.shape().cell_at(index))
    }

    pub(super) fn cells(&self, indices: &Json) -> Option<Vec<Cell>> {
        let indices = (indices.as_array()).filter(|all| all.len() <= self.cells.len() + 1)?;
        indices.iter().map(|index| self.cell(index)).collect()
    }

    /// The cells that touch the upper left corner of the cell at this spot.
    pub(super) fn around_corner(&self, (row, column): (i32, i32)) -> Vec<Cell> {
        under(SQUARE, (row - 1, column - 1), self.side)
    }

    pub(super) fn set(&mut self, key: &str, value: impl Into<Json>) {
        let value = value.into();
        if !is_blank(&value) {
            self.fields.insert(key.into(), value);
        }
    }

    pub(super) fn set_in_cell(&mut self, cell: Cell, key: &str, value: impl Into<Json>) {
        self.cells[self.geometry.shape().index_of(cell)].insert(key.into(), value.into());
    }

    /// A number, or a letter on a large board. Any other symbol is of another set of digits.
    pub(super) fn set_digit(
        &mut self,
        cell: Cell,
        text: &str,
        is_given: bool,
    ) -> Result<(), Refusal> {
        let letter = || Digit::from_char(text.parse().ok()?);
        let digit = text.parse().ok().and_then(Digit::new).or_else(letter);
        let digit = digit.filter(|digit| digit.index() < self.side);
        self.set_in_cell(cell, "value", digit.ok_or(Refusal::OtherDigits)?.get());
        self.set_in_cell(cell, "given", is_given);
        Ok(())
    }

    /// A player's marks, with bit 1 for the digit 1.
    pub(super) fn set_marks(&mut self, layer: Layer, cell: Cell, mask: u64) {
        let digits = self.geometry.digits().iter();
        let digits = digits
            .filter(|digit| mask >> digit.get() & 1 == 1)
            .collect();
        self.marks.push((layer, cell, digits));
    }

    /// Regions that do not part the whole grid are extra regions of a Latin square. The prose must
    /// have been set, since only it tells that the missing ones are to be found.
    pub(super) fn set_regions(&mut self, regions: Vec<Vec<Cell>>) -> Result<(), Refusal> {
        if let Some(geometry) = regions::parting(&regions, self.side) {
            self.geometry = geometry;
            return Ok(());
        }
        let prose = self.fields.get("ruleset").and_then(Json::as_str);
        let prose = prose.unwrap_or_default().to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| prose.contains(word));
        if speaks_of_grids(&prose) {
            return Err(Refusal::OverlappingGrids);
        } else if says(&["chaos", "deconstruction", "region", "box"])
            && !says(&["no region", "no box"])
        {
            return Err(Refusal::RegionsToFind);
        } else if regions.iter().any(|region| region.len() > self.side) {
            return Err(Refusal::UnevenRegions);
        }
        self.geometry = regions::latin(self.side)?;
        for region in regions {
            let added = self.add(Marking::on(Kind::ExtraRegion, region));
            added.ok_or(Refusal::UnevenRegions)?;
        }
        Ok(())
    }

    /// The regions that have these labels in reading order. A negative number is none.
    pub(super) fn set_labelled_regions(&mut self, labels: &[Json]) -> Result<(), Refusal> {
        if ![0, self.cells.len()].contains(&labels.len()) {
            return Err(self.malformed("regions"));
        }
        let areas = regions::by_label(labels).into_iter();
        self.set_regions(areas.filter(|it| it.0.is_u64()).map(|it| it.1).collect())
    }

    /// `None` if its cells or numbers are not those of its kind.
    pub(super) fn add(&mut self, marking: Marking) -> Option<()> {
        if !marking.kind.is_switch() || !self.markings.contains(&marking) {
            marking.is_sound(self.side).then_some(())?;
            self.markings.push(marking);
        }
        Some(())
    }

    /// A rule with what is written on it.
    pub(super) fn add_valued(&mut self, marking: Marking, value: &Json) -> Option<()> {
        self.add(marking.inscribed(&read_text(value)?, self.side))
    }

    /// A mark between two cells, which shows its number only if that is unusual.
    pub(super) fn add_mark(&mut self, mark: Marking, value: &Json) -> Option<()> {
        let mark = mark.inscribed(&read_text(value)?, self.side);
        let number = mark.unusual_number(self.side);
        self.add(mark.with(number))
    }

    /// A cage whose sum may be blank or 0.
    pub(super) fn add_cage(&mut self, cells: &[Cell], sum: &Json) -> Option<()> {
        let is_sum = read_text(sum)? != "0";
        let cage = Marking::on(Kind::KillerCage, distinct(cells));
        self.add_valued(cage, if is_sum { sum } else { &Json::Null })
    }

    pub(super) fn markings(&self) -> &[Marking] {
        &self.markings
    }

    /// Notes as unread each key of the object that says something and is not among the `known`.
    pub(super) fn note_other_keys(&mut self, path: &str, object: &Json, known: &[&str]) {
        let keys = other_keys(object, known).take(20);
        (self.unread).extend(keys.map(|key| Unread::Key(format!("{path}.{key}"))));
    }

    /// A bare line. `style` has the keys of f-puzzles, as it has for the other drawings.
    pub(super) fn draw_line(&mut self, points: &[Position], mut style: Json, has_head: bool) {
        if points.len() > 1 {
            style["lines"] = json!([position::write_line(points)]);
            if has_head {
                style["fromConstraint"] = ARROWHEAD.into();
            }
            self.draw("line", points, style);
        }
    }

    /// A `circle`, a `rectangle` or a `text`.
    pub(super) fn draw_at(&mut self, key: &str, centre: Position, mut style: Json) {
        style["cells"] = position::write_centre(centre).into();
        self.draw(key, &[centre], style);
    }

    pub(super) fn draw_cage(&mut self, cells: &[Cell], label: &Json, colour: String) {
        let cage = json!({"cells": write_cells(cells), "value": label, "outlineC": colour});
        self.draw("cage", &[], cage);
    }

    fn draw(&mut self, key: &str, points: &[Position], mut drawing: Json) {
        let margin = -1.5..=self.side as f64 + 0.5;
        if !(points.iter()).all(|at| margin.contains(&at.0) && margin.contains(&at.1)) {
            // No picture would show it.
            return self.unread.push(Unread::Key(key.into()));
        }
        if let Json::Object(looks) = &mut drawing {
            looks.retain(|_, value| !is_blank(value));
            // A long fraction would not read back from our link as it was written.
            for value in looks.values_mut() {
                if let Some(size) = value.as_f64() {
                    *value = number((size.clamp(-1e6, 1e6) * 1000.0).round() / 1000.0);
                }
            }
        }
        if let Json::Array(drawn) = self.fields.entry(key).or_insert(json!([])) {
            drawn.push(drawing);
        }
    }

    pub(super) fn finish(mut self) -> Result<Puzzle, Refusal> {
        if !self.unknown.is_empty() {
            self.unknown.dedup();
            self.unknown.truncate(8);
            return Err(Refusal::UnknownRules(self.unknown));
        } else if self.markings.len() > Rules::MOST {
            return Err(Refusal::TooManyRules);
        }
        let grid = self.cells.chunks(self.side).map(<[_]>::to_vec).collect();
        self.fields.insert("grid".into(), grid);
        let stored = self.markings.iter().map(Marking::stored).collect();
        let ruled =
            Board::empty(self.geometry).with_rules(Rules::new(Vec::new(), String::new(), stored));
        let ruled = self.unread.into_iter().fold(ruled, Board::with_unread);
        let mut puzzle = fpuzzles::read_onto(self.fields, ruled, self.format)?;
        for (layer, cell, digits) in self.marks {
            puzzle.sheet.set_layer(layer, cell, digits);
        }
        Ok(puzzle)
    }
}
