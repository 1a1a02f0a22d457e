//! From code to its judgement.

use super::{
    boards, fix,
    inquiry::{Lab, Ran},
    solvable, solver, validator,
};
use crate::{Case, Diagnosis, Judgement, Output, Problem, naming::Trial, pack::solvable_cases};

pub(super) async fn judge(mut lab: Lab) -> Judgement {
    let problem = lab.code.problem;
    let screen = match problem {
        Problem::ValidSudoku => boards::validator_screen(),
        Problem::SudokuSolver => [boards::small_puzzles(), boards::large_puzzles()].concat(),
        Problem::Solvable => solvable_cases::screen(),
    };
    let mut diagnosis = diagnose(&lab, &screen).await.unwrap_or_else(|early| early);
    // Python 2's starter is accepted as Python 3 too.
    if lab.as_python2 && !matches!(diagnosis, Diagnosis::Right { .. }) {
        lab.as_python2 = false;
        if (lab.run(&screen).await).is_ok_and(|trials| !trials.iter().any(Trial::failed)) {
            diagnosis = right(&lab, &screen);
        }
        lab.as_python2 = true;
    }
    let fix = fix::find(&lab, &screen, &mut diagnosis).await;
    let fault = match &diagnosis {
        Diagnosis::Unloadable(fault) | Diagnosis::Crashed(fault) => Some(fault),
        Diagnosis::Wrong(findings) => findings.iter().find_map(|finding| match &finding.output {
            Output::Error(fault) => Some(fault),
            _ => None,
        }),
        Diagnosis::Declined(decline) => decline.fault(),
        Diagnosis::Right { .. } => None,
    };
    let line = (fix.as_ref().map(|fix| fix.line()))
        .or(fault.and_then(|fault| Some(fault.line.as_ref()?.0)));
    Judgement {
        problem,
        diagnosis,
        line,
        fix,
    }
}

async fn diagnose(lab: &Lab, screen: &[Case]) -> Ran<Diagnosis> {
    let findings = match lab.code.problem {
        Problem::ValidSudoku => validator::findings(lab, screen).await?,
        Problem::SudokuSolver => solver::findings(lab, screen).await?,
        Problem::Solvable => solvable::findings(lab, screen).await?,
    };
    Ok(match findings.is_empty() {
        true => right(lab, screen),
        false => Diagnosis::Wrong(findings),
    })
}

fn right(lab: &Lab, screen: &[Case]) -> Diagnosis {
    Diagnosis::Right {
        boards: screen.len(),
        as_python2: lab.as_python2,
    }
}
