//! The `grid`: each cell's digit, marks and region.

use gridproof_core::board::{Cell, Digit, Geometry, Sheet, Unread};

use super::entry::read_digits;
use crate::{
    Kind, Marking, Refusal, Variant,
    decoration::COLOURS,
    form::Form,
    json::{Json, Object, is_blank, list, other_keys, read_text},
    regions,
};

const MARKS: [&str; 2] = ["centerPencilMarks", "cornerPencilMarks"];

pub(super) struct Grid<'a>(Vec<(Cell, &'a Json)>);

impl<'a> Grid<'a> {
    /// It has no cells if the object has no grid.
    pub(super) fn of(object: &'a Object, geometry: &Geometry) -> Result<Self, Refusal> {
        let side = geometry.digit_count();
        if (object.get("size")).is_some_and(|size| read_text(size) != Some(side.to_string())) {
            return Err(Refusal::malformed("size"));
        }
        let rows = || object.get("grid").into_iter().flat_map(list);
        if !rows().all(|row| list(row).count() == side && list(row).all(Json::is_object)) {
            return Err(Refusal::malformed("grid"));
        }
        let cells = geometry.shape().cells();
        Ok(Self(cells.zip(rows().flat_map(list)).collect()))
    }

    /// A cell names its region only if that is not its usual box.
    pub(super) fn geometry(&self, usual: &Geometry) -> Result<Geometry, Refusal> {
        let region = |&(cell, content): &(Cell, &Json)| match content.get("region") {
            None => Ok(usual.box_of(cell).index().to_string()),
            Some(region) => {
                (read_text(region).filter(|name| !name.is_empty())).ok_or(Refusal::UnevenRegions)
            }
        };
        regions::labelled(&self.0.iter().map(region).collect::<Result<Vec<_>, _>>()?)
    }

    pub(super) fn add_rules(
        &self,
        variant: &mut Variant,
        unread: &mut Vec<Unread>,
    ) -> Result<(), Refusal> {
        let kinds = || (Kind::ALL.iter().copied()).filter(|kind| kind.spec().form == Form::InGrid);
        let mut known = [&["value", "region"][..], &MARKS, &COLOURS].concat();
        known.extend(kinds().map(Kind::key));
        for &(cell, content) in &self.0 {
            for kind in kinds() {
                let numbers = read_digits(&content[kind.key()], variant.side());
                let numbers =
                    numbers.ok_or_else(|| Refusal::malformed(&format!("{} {cell}", kind.key())))?;
                if !numbers.is_empty() {
                    variant.insert(Marking::on(kind, vec![cell]).with(numbers));
                }
            }
            let others =
                other_keys(content, &known).filter(|&key| key != "given" || content[key] != true);
            unread.extend(others.map(|key| Unread::Key(format!("grid.{key}"))));
            // f-puzzles exports a setter's limits on a cell as it does a player's candidates.
            if list(&content[MARKS[0]]).next().is_some() && content["given"] != true {
                unread.push(Unread::CentreMarks);
            }
        }
        Ok(())
    }

    pub(super) fn fill(&self, sheet: &mut Sheet) -> Result<(), Refusal> {
        for &(cell, content) in &self.0 {
            fill_cell(sheet, cell, content)
                .ok_or_else(|| Refusal::malformed(&format!("grid {cell}")))?;
        }
        sheet.set_locked(sheet.entries().clue_count() > 0);
        Ok(())
    }
}

fn fill_cell(sheet: &mut Sheet, cell: Cell, content: &Json) -> Option<()> {
    let side = sheet.geometry().digit_count();
    let digit = match read_text(&content["value"])?.as_str() {
        "" | "0" => None,
        value => Some(Digit::new(value.parse().ok()?).filter(|digit| digit.index() < side)?),
    };
    match is_blank(&content["given"]) {
        true => sheet.set_entry(cell, digit),
        false => sheet.set_clue(cell, digit),
    }
    let [centre, corner] = MARKS.map(|key| {
        let digits = read_digits(&content[key], side)?.into_iter();
        Some(digits.filter_map(|digit| Digit::new(digit as u8)).collect())
    });
    sheet.set_marks(cell, centre?);
    sheet.set_notes(cell, corner?);
    Some(())
}

/// Puts a sheet's digits, marks and regions in its cells' objects.
pub(super) fn write(sheet: &Sheet, cells: &mut [Object]) {
    let geometry = sheet.geometry();
    let usual = Geometry::square(geometry.digit_count()).unwrap_or(Geometry::CLASSIC);
    for (cell, content) in sheet.shape().cells().zip(cells) {
        let mut set = |key: &str, value: Json| _ = content.insert(key.into(), value);
        if geometry.box_of(cell) != usual.box_of(cell) {
            set("region", geometry.box_of(cell).index().into());
        }
        if let Some(digit) = sheet.clues()[cell].or(sheet.entries()[cell]) {
            set("value", digit.get().into());
        }
        if sheet.clues()[cell].is_some() {
            set("given", true.into());
        }
        for (key, marks) in MARKS
            .into_iter()
            .zip([sheet.marks(cell), sheet.notes(cell)])
        {
            if !marks.is_empty() {
                set(key, marks.iter().map(u8::from).collect());
            }
        }
    }
}
