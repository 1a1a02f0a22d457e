//! Sentences that the page and its views share.

use gridproof_core::board::Sheet;
use gridproof_words::verdict;

gridproof_words::catalogue!("words.yaml");

/// McGuire, Tugemann and Civario proved in 2012 that no 9x9 with 16 clues is unique.
const FEWEST_CLUES: usize = 17;

/// "11 clues; a unique puzzle needs at least 17"
pub fn progress(sheet: &Sheet) -> String {
    let count = sheet.clues().clue_count();
    let clues = verdict::clues(count);
    let changed = sheet.overwritten().count();
    let counted = match sheet.entries().clue_count() - changed {
        0 if sheet.geometry().is_classic() && sheet.clues().is_bare() && count < FEWEST_CLUES => {
            text().too_few_clues(&clues, &FEWEST_CLUES)
        }
        0 => clues,
        entries => text().clues_and_entries(&clues, &entries),
    };
    match changed {
        0 => counted,
        _ => text().with_changed_clues(&counted, &changed),
    }
}

/// The parts that are there, as "one · two".
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    (parts.into_iter().flatten()).reduce(|all, next| all + " · " + &next)
}
