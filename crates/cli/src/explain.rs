//! `gridproof explain`: the proof behind each verdict, and how to mend the board.

use std::process::ExitCode;

use gridproof_core::{
    board::{Board, Sheet},
    verdict::Check,
};
use gridproof_proof::{
    Core, Gap, Review, Typo, explain_verdict,
    words::{self, Names, text},
};
use gridproof_sudoku::internal::Judged;

use crate::{
    options::{Counting, Input},
    stream::{self, Out},
    verdict,
};

/// Text lists this many typos; JSON lists them all.
const TYPOS_IN_TEXT: usize = 10;

/// Show why a board has no solution, or more than one, and how to mend it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof explain misprint.txt
  echo 12345678./........9/......... | gridproof explain --json

A puzzle given with its answer, as LeetCode 37 prints them, is also held against that answer.")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    counting: Counting,
}

pub fn run(args: Args) -> ExitCode {
    let ending = stream::each_board(&args.input, |record, out| {
        let judged = Judged::new(record, args.counting.limit);
        out.require(args.counting.is_met_by(&judged.verdict));
        if out.is_json {
            out.json(&judged.into_explanation());
        } else {
            verdict::describe_record(out, &judged, args.counting.limit);
            describe(out, &record.attempt(), &judged.verdict);
        }
    });
    ending.status_under(&args.counting)
}

fn describe(out: &mut Out, sheet: &Sheet, verdict: &Check) {
    let explanation = explain_verdict(sheet, verdict, gridproof_variants::EDITOR);
    let (clues, undecided) = (sheet.clues(), &explanation.undecided);
    let names = &gridproof_variants::words::names_of(clues);
    match &explanation.core {
        Some(core) if !core.is_empty() => describe_core(out, core, false, names),
        Some(core) if clues.geometry().is_fillable() => out.line(words::core(core, false, names)),
        _ => {}
    }
    if let Some(repair) = &explanation.repair {
        out.line(words::repair(repair));
        out.indented(words::removals(repair, names));
    }
    if let Some(ambiguity) = &explanation.ambiguity {
        out.line(words::pair(ambiguity));
        if ambiguity.has_candidates() {
            let sentences = [words::undecided(ambiguity), text().forced()];
            out.line(words::paragraph(&sentences));
            out.grid(&ambiguity.forced());
        }
    }
    if let Some(additions) = &explanation.additions {
        out.line(words::additions(additions, undecided));
    }
    match explanation.typos.as_deref() {
        Some([]) if explanation.repair.is_none() && explanation.core.is_some() => {}
        Some([]) if !undecided.contains(&Gap::Typos) => out.line(text().no_typos()),
        None | Some([]) => {}
        Some(typos) => describe_typos(out, typos, names),
    }
    // Every clue of a full grid is redundant, which is no news.
    if let Some(cells) = (explanation.redundant.as_ref()).filter(|_| !clues.is_complete()) {
        let rules = &explanation.redundant_rules;
        out.line(text().only_solution());
        difficulty(clues, verdict).inspect(|line| out.line(line));
        if let Some(minimality) = words::minimality(cells, rules, clues, undecided) {
            out.line(minimality);
        }
        if cells.len() + rules.places.len() > 0 {
            out.indented(words::spares(cells, rules, names));
        }
    }
    undecided.iter().for_each(|&gap| out.line(words::gap(gap)));
    if let Some(review) = &explanation.review {
        describe_review(out, review, sheet);
        (review.core.iter()).for_each(|core| describe_core(out, core, true, names));
    }
}

pub fn describe_review(out: &mut Out, review: &Review, sheet: &Sheet) {
    out.line(words::paragraph(&words::review(review, sheet)));
    for sentence in words::mistakes(review, sheet.clues()) {
        out.indented(sentence);
    }
}

fn difficulty(puzzle: &Board, verdict: &Check) -> Option<String> {
    use gridproof_hints::{Rated, is_rated, words};
    let Some(rated) = Rated::of(puzzle, verdict.solution.as_ref()?) else {
        return Some("The time limit ended the search for its level.".to_owned());
    };
    if !is_rated(puzzle) {
        return Some(words::text().level_is(&words::difficulty(&rated)));
    }
    let (level, hardest) = (words::level(rated.rating.level()), rated.technique?);
    let (steps, hardest) = (rated.path.len(), words::technique(hardest));
    Some(text().difficulty(&level, &rated.rating, &steps, &hardest))
}

fn describe_typos(out: &mut Out, typos: &[Typo], names: Names) {
    let (title, intro) = (text().typos_title(&typos.len()), text().typos_intro());
    out.line(format_args!("{title}. {intro}"));
    for typo in typos.iter().take(TYPOS_IN_TEXT) {
        let note = (typo.restores_symmetry).then(|| format!(" ({})", text().restores_symmetry()));
        let change = words::change(&typo.change, names);
        out.line(format_args!("  {change}{}", note.unwrap_or_default()));
    }
    if typos.len() > TYPOS_IN_TEXT {
        out.indented(text().more_in_json(&(typos.len() - TYPOS_IN_TEXT)));
    }
}

fn describe_core(out: &mut Out, core: &Core, has_entries: bool, names: Names) {
    out.line(words::core(core, has_entries, names));
    if core.steps.is_empty() {
        out.indented(words::no_steps(core));
    }
    for step in &core.steps {
        out.indented(words::claim(&step.claim, names));
    }
}
