//! Readings, in words.

use gridproof_core::board::Cell;
use gridproof_words::verdict;

use crate::Reading;

gridproof_words::catalogue!("src/words.yaml");

/// "Read from a picture: 9×9, 30 clues and 12 entries. Cages: 28."
pub fn summary(reading: &Reading) -> String {
    let sheet = &reading.sheet;
    let (shape, clues) = (
        verdict::shape(sheet.shape()),
        verdict::clues(sheet.clues().clue_count()),
    );
    let digits = match sheet.entries().clue_count() {
        entries if reading.is_held => return text().held(&entries),
        0 => text().read_clues(&shape, &clues),
        1 => text().read_one_entry(&shape, &clues),
        entries => text().read_entries(&shape, &clues, &entries),
    };
    let rules = sheet.clues().rules().stored();
    let cages = rules.iter().filter(|rule| !rule.cells.is_empty()).count();
    let sentences = [
        Some(digits),
        (sheet.geometry().boxes().is_none()).then(|| text().read_regions()),
        (cages > 0).then(|| text().read_cages(&cages)),
        (rules.len() > cages).then(|| text().read_diagonals(&(rules.len() - cages))),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Names the doubtful cells, and then those of them that the rules settled.
pub fn doubts(reading: &Reading) -> Vec<String> {
    let (doubtful, settled): (Vec<Cell>, Vec<Cell>) = (reading.doubtful(), reading.settled());
    let doubtful = (!doubtful.is_empty()).then(|| text().doubtful(&verdict::list(doubtful)));
    let settled = (!settled.is_empty()).then(|| text().settled(&verdict::list(settled)));
    doubtful.into_iter().chain(settled).collect()
}
