//! The diagnosis of `isSolvable`.

use super::{
    experiments,
    inquiry::{Lab, Ran},
};
use crate::{
    Case, Finding, Mistake,
    naming::{self, Trial},
};

/// Empty if the code is right.
pub(super) async fn findings(lab: &Lab, screen: &[Case]) -> Ran<Vec<Finding>> {
    let mut trials = experiments::screen(lab, screen).await?;
    if trials.len() < screen.len() && !trials.iter().any(Trial::overran) {
        // A crash ended the process. The full boards tell on which shapes it comes.
        let mut telling = screen[trials.len()..].to_vec();
        telling.retain(|case| case.catches == Mistake::WrongBoxIndex && case.board.is_complete());
        trials.extend(lab.probe(&telling).await?);
    }
    let mut findings = naming::solvable(&trials);
    for finding in &mut findings {
        // Alone, a crash is reported with its line.
        if trials
            .iter()
            .any(|trial| trial.crashed() && trial.case == finding.case)
        {
            let alone = lab.run_alone(&finding.case).await?;
            if alone.crashed() {
                finding.output = alone.output;
            }
        }
    }
    Ok(findings)
}
