//! The search for a fix: small edits of the learner's code, of which the first to pass is kept.
//!
//! An edit is only ever an experiment. Most do not compile or fail their first board, so many go
//! through a sieve of a few boards in one order. What is left is run as the code itself was.

mod arithmetic;
mod diff;
mod edit;
mod lines;
mod names;
mod statements;
mod symbols;
mod undo;

use self::edit::{Edit, EditKind, Editor};
use super::inquiry::Lab;
use crate::{Case, Diagnosis, Finding, Fix, Mistake, Output, Problem, pack::grids::blanks};

/// The likeliest edits go first and alone, with more time each.
const FIRST_BATCH: usize = 16;
/// Most edits leave slow code slow, and each of those takes all its time. So they get less.
const FOR_SLOW_CODE: (usize, u64) = (80, 20);
const EDIT_MS: u64 = 100;
/// Each takes a whole run, and in some languages a build.
const FULL_RUNS: usize = 8;
/// Longer code is not a small answer with a slip.
const MOST_TOKENS: usize = 5000;

/// Also settles the names in the diagnosis, by what the edits show.
pub(super) async fn find(lab: &Lab, screen: &[Case], diagnosis: &mut Diagnosis) -> Option<Fix> {
    let suspects = diagnosis.mistakes();
    let findings = match diagnosis {
        Diagnosis::Wrong(findings) => &mut findings[..],
        Diagnosis::Unloadable(_) if !suspects.is_empty() => &mut [],
        _ => return None,
    };
    let editor = Editor::new(&lab.code, &suspects, findings.first());
    let is_slow =
        (findings.iter()).any(|found| matches!(found.output, Output::Timeout | Output::Flood));
    let mut edits = match editor.tokens.all.len() {
        ..MOST_TOKENS => editor.edits(),
        _ => Vec::new(),
    };
    if findings.is_empty() {
        edits.retain(|edit| suspects.iter().any(|&it| Some(it) == edit.kind.mistake()));
    }
    let (most, edit_ms) = if is_slow {
        FOR_SLOW_CODE
    } else {
        (usize::MAX, EDIT_MS)
    };
    edits.truncate(most.min(lab.machine.edits));

    let mut search = Search {
        lab,
        screen,
        sieve: sieve(findings, screen, if is_slow { 4 } else { 32 }),
        full_runs: 0,
        edit_ms,
    };
    let fix = search.first_to_pass(&edits).await;
    let partial = match (fix, findings.first()) {
        (None, Some(found)) => partial_cure(lab, &edits, found).await,
        _ => None,
    };
    names::settle(findings, fix, partial, &editor);
    fix.map(|edit| Fix::new(&lab.code.source, edit.source.clone()))
}

/// The boards that the code failed, and a spread of the rest. The cheap ones come first.
fn sieve(findings: &[Finding], screen: &[Case], most_blanks: usize) -> Vec<Case> {
    let mut cases = Vec::new();
    for found in findings {
        let is_earlier = |case: &&Case| Some(&case.board) == found.earlier.as_ref();
        cases.extend(screen.iter().find(is_earlier).cloned());
        cases.push(found.case.clone());
    }

    let is_cheap = |case: &&Case| {
        case.problem == Problem::ValidSudoku || blanks(&case.board).count() <= most_blanks
    };
    let cheap: Vec<_> = screen.iter().filter(is_cheap).collect();
    let (plain, telling) = cheap.split_at(match screen[0].problem {
        // These have one blank each.
        Problem::SudokuSolver => 2 * 81,
        _ => cheap.len(),
    });
    let spread = plain.iter().step_by(plain.len() / 24 + 1);
    cases.extend(spread.chain(telling).map(|&case| case.clone()));
    cases
}

struct Search<'a> {
    lab: &'a Lab,
    screen: &'a [Case],
    sieve: Vec<Case>,
    full_runs: usize,
    edit_ms: u64,
}

impl Search<'_> {
    async fn first_to_pass<'e>(&mut self, edits: &'e [Edit]) -> Option<&'e Edit> {
        let (mut rest, mut size) = (edits, FIRST_BATCH);
        while !rest.is_empty() {
            let patience = if size == FIRST_BATCH { 3 } else { 1 };
            let batch = rest.split_off(..size.min(rest.len()))?;
            size = self.lab.machine.edits_at_once.min(4 * size);
            let mut left: Vec<_> = batch.iter().collect();
            while self.full_runs < FULL_RUNS {
                left = passing(self.lab, left, &self.sieve, patience * self.edit_ms).await;
                left.sort_by_cached_key(|edit| {
                    Fix::new(&self.lab.code.source, edit.source.clone()).size()
                });
                let Some((&edit, others)) = left.split_first() else {
                    break;
                };
                if self.passes_everything(edit).await {
                    return Some(edit);
                }
                left = others.to_vec();
            }
        }
        None
    }

    /// A board that it fails joins the sieve.
    async fn passes_everything(&mut self, edit: &Edit) -> bool {
        self.full_runs += 1;
        let mut lab = self.lab.clone();
        lab.code.source.clone_from(&edit.source);
        let Ok(trials) = lab.run(self.screen).await else {
            return false;
        };
        let failure = trials.into_iter().find(|trial| trial.failed());
        failure.map(|trial| self.sieve.push(trial.case)).is_none()
    }
}

async fn passing<'e>(
    lab: &Lab,
    edits: Vec<&'e Edit>,
    cases: &[Case],
    edit_ms: u64,
) -> Vec<&'e Edit> {
    let sources: Vec<_> = edits.iter().map(|edit| edit.source.as_str()).collect();
    let passes = lab.sieve(&sources, cases, edit_ms).await;
    (edits.into_iter().zip(passes))
        .filter_map(|(edit, passes)| passes.then_some(edit))
        .collect()
}

/// Code with a second slip has no fix. Yet if whole numbers end a crash, or writing to the caller's
/// board fills it, that slip is one of them.
async fn partial_cure(lab: &Lab, edits: &[Edit], found: &Finding) -> Option<Mistake> {
    let kind = match &found.output {
        Output::Error(_) => EditKind::Division,
        Output::Grid(left) if *left == found.case.board => EditKind::Copy,
        _ => return None,
    };
    let of_kind = edits.iter().filter(|edit| edit.kind == kind).collect();
    let cures = passing(lab, of_kind, std::slice::from_ref(&found.case), 3 * EDIT_MS).await;
    cures.first().and(kind.mistake())
}
