//! The experiments that serve more than one problem.

use std::mem::discriminant;

use gridproof_core::board::{Cell, Shape};

use super::inquiry::{Lab, Ran};
use crate::{Case, Finding, Mistake, naming::Trial};

/// Runs the cases. It ends the inquiry if the first to fail passes alone.
pub async fn screen(lab: &Lab, cases: &[Case]) -> Ran<Vec<Trial>> {
    let trials = lab.run(cases).await?;
    match state_kept(lab, &trials).await? {
        Some(finding) => Err(finding.into()),
        None => Ok(trials),
    }
}

async fn state_kept(lab: &Lab, trials: &[Trial]) -> Ran<Option<Finding>> {
    let Some(at @ 1..) = trials.iter().position(Trial::failed) else {
        return Ok(None);
    };
    let failure = &trials[at];
    if failure.overran() || lab.run_alone(&failure.case).await?.failed() {
        return Ok(None);
    }
    for earlier in [&trials[at - 1].case, &failure.case, &trials[0].case] {
        let both = lab.run(&[earlier.clone(), failure.case.clone()]).await?;
        if let Some(second) = both.get(1).filter(|second| second.failed()) {
            let earlier = Some(earlier.board.clone());
            return Ok(Some(Finding {
                earlier,
                ..second.finding(Some(Mistake::StateKept))
            }));
        }
    }
    // Code that draws random numbers would not fail at the same board again.
    let cases = Vec::from_iter(trials[..=at].iter().map(|trial| trial.case.clone()));
    let again = lab.run(&cases).await?.iter().position(Trial::failed);
    let mistake = (again == Some(at)).then_some(Mistake::StateKept);
    Ok(Some(failure.finding(mistake)))
}

/// A board from which no clue or blank can be taken without losing that kind of failure.
pub async fn shrink(lab: &Lab, failure: &Trial, is_alike: impl Fn(&Trial) -> bool) -> Ran<Trial> {
    // Each try would take the whole limit. The boards come in order of size instead.
    if failure.overran() {
        return Ok(failure.clone());
    }
    let is_alike = |trial: &Trial| {
        trial.failed()
            && discriminant(&trial.output) == discriminant(&failure.output)
            && is_alike(trial)
    };
    let mut smallest = failure.clone();
    // Each round finds the cells that can go singly, and then takes as many of them as it can.
    loop {
        let case = smallest.case.clone();
        // On a board where its output would be right, it could not fail in the same way.
        let smaller = |gone: &[Cell]| less(&case, gone).filter(|it| it.expected != failure.output);
        let without = |cell| Some((cell, smaller(&[cell])?));
        let (cells, singly): (Vec<_>, Vec<_>) = Shape::CLASSIC.cells().filter_map(without).unzip();
        let tried = cells.into_iter().zip(lab.probe(&singly).await?);
        let (spare, trials): (Vec<_>, Vec<_>) = tried.filter(|(_, trial)| is_alike(trial)).unzip();
        let Some(first) = trials.into_iter().next() else {
            break;
        };
        let counts = (2..=spare.len()).rev();
        let together = Vec::from_iter(counts.filter_map(|count| smaller(&spare[..count])));
        let trials = lab.probe(&together).await?;
        smallest = trials.into_iter().find(is_alike).unwrap_or(first);
    }
    let alone = lab.run_alone(&smallest.case).await?;
    Ok(Some(alone).filter(is_alike).unwrap_or(failure.clone()))
}

/// The case without these clues or, for a solver, with these blanks filled, if that is another case.
fn less(case: &Case, gone: &[Cell]) -> Option<Case> {
    let solution = case.solution();
    let mut board = case.board.clone();
    for &cell in gone {
        board.set(cell, solution.and_then(|solution| solution[cell]));
    }
    (board != case.board && Some(&board) != solution).then(|| match solution {
        Some(solution) => Case::solving(case.catches, (board, solution.clone())),
        None => Case::validating(board),
    })
}
