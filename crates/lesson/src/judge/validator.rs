//! The diagnosis of LeetCode 36.

use super::{
    boards, experiments,
    inquiry::{Lab, Ran},
};
use crate::{
    Case, Finding, Mistake, Output,
    naming::{self, Comparisons, failures, smallest},
};

/// Empty if the code is right.
pub(super) async fn findings(lab: &Lab, screen: &[Case]) -> Ran<Vec<Finding>> {
    let mut trials = experiments::screen(lab, screen).await?;
    let Some(failure) = smallest(failures(&trials)) else {
        return Ok(Vec::new());
    };

    let witness = experiments::shrink(lab, failure, |_| true).await?;
    if witness.crashed() && !witness.overran() && trials.len() < screen.len() {
        // The crash ended the process. Full boards and lone clues tell what causes it.
        let mut telling = screen.to_vec();
        telling.retain(|case| matches!(case.board.clue_count(), 1 | 81));
        trials.extend(lab.probe(&telling).await?);
    }
    let confuses_cells = matches!(witness.output, Output::Valid(_)) && witness.size() == 2;
    if confuses_cells {
        let strangers = Vec::from_iter(boards::equal_pairs(false));
        trials.extend(lab.probe(&strangers).await?);
    }
    // First, so that it is the one shown among boards of its size.
    trials.insert(0, witness);

    let mut findings = naming::validator(&trials);
    for finding in &mut findings {
        let shows_boxes = matches!(finding.mistake, None | Some(Mistake::WrongBoxIndex));
        if shows_boxes
            && let Some(seen) = Comparisons::of(&trials)
            && let Some((anchor, _)) = finding.case.board.clues().next()
        {
            finding.painting = seen.painting(anchor);
        }
    }
    Ok(findings)
}
