//! A record as the page opens it. It comes in words, so that the first load holds few of them.

use gridproof_core::{
    board::{Boxes, Geometry, Sheet},
    rules,
};
use gridproof_words::Translated;
use serde::{Deserialize, Serialize};

use crate::{
    record::{Alphabet, Claim, Format, Note, Record},
    words::{self, text},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DescribedSheet {
    pub sheet: Sheet,
    /// What was read.
    pub reading: Translated,
    /// The board with other boxes that it may have, under the words that offer them.
    pub other_boxes: Vec<(Translated, Sheet)>,
    /// What was guessed.
    pub doubts: Vec<Translated>,
    pub claim: Option<Claim>,
    pub is_integer_array: bool,
}

impl DescribedSheet {
    pub fn of(record: Record) -> Self {
        let doubt = |index| Translated::new(&|| words::doubts(&record).swap_remove(index));
        let reading = || match &record.title {
            Some(title) => text().titled(title, &words::reading(&record)),
            None => words::reading(&record),
        };
        let mut sheet = record.sheet();
        if record.notes.contains(&Note::Alphabet(Alphabet::Numbers)) {
            sheet.set_in_numbers(true);
        }
        Self {
            sheet,
            reading: Translated::new(&reading),
            other_boxes: other_boxes(&record),
            doubts: (0..words::doubts(&record).len()).map(doubt).collect(),
            claim: record.claim(),
            is_integer_array: record.is_integer_array,
        }
    }
}

/// Bare digits do not tell their boxes. A 6x6 may have 3x3 or 2x3, and any boxes may stand upright,
/// which is offered where it takes away every repeat.
fn other_boxes(record: &Record) -> Vec<(Translated, Sheet)> {
    let (sheet, shape) = (record.sheet(), record.board.shape());
    let is_open = !matches!(record.format, Format::Named(_)) && record.board.is_bare();
    let Some(own) = record.board.geometry().boxes().filter(|_| is_open) else {
        return Vec::new();
    };
    let upright = Boxes {
        rows: own.columns,
        columns: own.rows,
    };
    let is_valid = |sheet: &Sheet| rules::conflicts(sheet.clues()).is_empty();
    let offer = |boxes: Boxes| {
        let other = sheet.resized(Geometry::new(shape.rows(), shape.columns(), boxes).ok()?);
        let is_likely = boxes != upright || is_valid(&other) && !is_valid(&sheet);
        (is_likely && other.board().digits() == sheet.board().digits()).then(|| {
            (
                Translated::new(&|| text().use_boxes(&words::box_size(boxes))),
                other,
            )
        })
    };
    let of_a_six = [3, 2].map(|rows| Boxes { rows, columns: 3 });
    let is_other = |it: &Boxes| shape.cell_count() == 36 && shape.rows() == 6 && *it != upright;
    let all = [upright]
        .into_iter()
        .chain(of_a_six.into_iter().filter(is_other));
    all.filter(|&it| it != own).filter_map(offer).collect()
}
