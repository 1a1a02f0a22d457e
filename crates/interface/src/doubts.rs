//! Keeps a verdict from stating as fact what rests on cells that may have been misread.

use gridproof_core::{
    board::{Cell, Sheet},
    rules,
    verdict::Check,
};

use crate::{
    verdict::{Fact, Tone, Verdict},
    words::text,
};

/// The facts are those of [`Verdict::facts`].
pub(crate) fn hedge(facts: &mut [Fact; 2], verdict: &Verdict, sheet: &Sheet, is_mid_game: bool) {
    if sheet.doubts().is_empty() {
        return;
    }
    let is_sure = |&cell: &Cell| !sheet.is_doubtful(cell);
    let conflicts = rules::conflicts(&sheet.board());
    let surely_repeats = conflicts.iter().any(|it| it.cells.iter().all(is_sure));
    let stand = if sheet.entries().clue_count() == 0 || is_mid_game {
        [surely_repeats; 2]
    } else {
        // A doubt on a variant's cell may be about its cage.
        let are_clues_sure = sheet.clues().rules().is_empty()
            && (sheet.doubts().iter()).all(|&cell| sheet.entries()[cell].is_some());
        let solution = (verdict.puzzle.clone().ok()).and_then(Check::into_only_solution);
        let is_puzzle_sure = are_clues_sure && solution.is_some();
        // How many entries are wrong is sure only if none of those is doubtful.
        let is_answer_sure = solution.is_some_and(|solution| {
            let mut entries = sheet.entries().clues();
            entries.all(|(cell, digit)| is_sure(&cell) || solution[cell] == Some(digit))
        });
        let is_wrong = facts[0].tone == Tone::Bad;
        [is_puzzle_sure && is_answer_sure && is_wrong, is_puzzle_sure]
    };
    for (fact, stands) in facts.iter_mut().zip(stand) {
        if !stands
            && matches!(
                fact.tone,
                Tone::Good | Tone::Bad | Tone::Open | Tone::UnderWay
            )
        {
            (fact.tone, fact.scope) = (Tone::Open, Some(text().if_read_rightly()));
        }
    }
}
