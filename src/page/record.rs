//! Opening one record, with all that must be said of how it was read.

use gridproof_core::answer::{self, Likeness};
use gridproof_formats::DescribedSheet;
use gridproof_kit::prelude::*;

use crate::{state::App, words::text};

/// A bare grid may be an answer to the open puzzle. Either way, the other reading is on offer.
pub fn receive(app: App, record: DescribedSheet) {
    let likeness = match record.sheet.has_work() || record.claim.is_some() {
        true => Likeness::Unrelated,
        false => answer::likeness(app.sheet.read_untracked().clues(), record.sheet.clues()),
    };
    open(app, record, likeness);
}

pub fn open(app: App, mut record: DescribedSheet, likeness: Likeness) {
    let bare = app.sheet.read_untracked().without_work();
    let puzzle = bare.clues().clone();
    // An answer takes its puzzle's boxes, whatever the reader took them for.
    let (shape, has_its_boxes) = (puzzle.shape(), puzzle.geometry() == record.sheet.geometry());
    let mut answer = Sheet::answered(puzzle, record.sheet.clues());
    if let Some(answer) = &mut answer {
        answer.set_in_numbers(bare.is_in_numbers() || record.sheet.is_in_numbers());
        (bare.doubts().iter()).for_each(|&cell| answer.set_doubt(cell, true));
    }
    let mut notice = Notice::news(|| match likeness {
        Likeness::Answer if has_its_boxes => text().read_as_answer(&record.reading.get()),
        Likeness::Answer => text().read_as_answer(&gridproof_words::verdict::shape(shape)),
        _ => record.reading.get(),
    });
    if likeness != Likeness::Answer {
        notice.alternatives = std::mem::take(&mut record.other_boxes);
    }
    match (answer, likeness) {
        (Some(answer), Likeness::Answer) => {
            let own = std::mem::replace(&mut record.sheet, answer);
            notice = notice.offering(&|| text().open_as_own_board(), own);
        }
        (Some(answer), Likeness::Either) => {
            notice = notice.offering(&|| text().open_as_answer(), answer);
        }
        _ => {}
    }
    app.open(record.sheet.clone());
    app.tell(notice);
    app.opened.set(Some(record));
}

/// Two grids, as a puzzle and its answer. Each alone is on offer.
pub fn open_pair(app: App, pair: DescribedSheet) {
    let notice = Notice::news(|| text().read_as_pair())
        .offering(
            &|| text().open_first(),
            Sheet::new(pair.sheet.clues().clone()),
        )
        .offering(&|| text().open_second(), Sheet::new(pair.sheet.board()));
    open(app, pair, Likeness::Unrelated);
    app.tell(notice);
}

/// What is said of a record stands for as long as its board does, and only beside it.
pub fn about_the_board<T: Default>(app: App, read: fn(&DescribedSheet) -> T) -> T {
    let is_open = |opened: &&DescribedSheet| {
        app.view.get().is_panel() && opened.sheet.board().digits() == app.board.read().digits()
    };
    (app.opened.read().as_ref().filter(is_open)).map_or_else(T::default, read)
}
