//! `gridproof hint`: the next step that a person would take, or all of them.

use std::process::ExitCode;

use gridproof_core::verdict::Status;
use gridproof_hints::{is_rated, words};
use gridproof_sudoku::internal::Judged;
use gridproof_words::verdict::list;

use crate::{
    options::Input,
    stream::{self, Out},
    verdict,
};

/// Give the easiest next step, with its technique
#[derive(clap::Args)]
#[command(after_help = "\
Pencil marks or a partial answer that come with a board are taken as progress made.

Examples:
  gridproof hint puzzle.txt
  gridproof hint --all --json collection.sdm")]
pub struct Args {
    /// Give every step up to the solution
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> ExitCode {
    let most_steps = if args.all { usize::MAX } else { 1 };
    let ending = stream::each_board(&args.input, |record, out| match out.is_json {
        true => out.labelled_json(record, Judged::ungraded(record).into_hint(most_steps)),
        false => describe(out, Judged::ungraded(record), most_steps),
    });
    ending.status()
}

fn describe(out: &mut Out, mut judged: Judged, most_steps: usize) {
    let (board, (steps, mistakes)) = (&judged.record.board, judged.steps(most_steps));
    out.heading(judged.record);
    if !mistakes.is_empty() {
        out.line(words::text().marks_ignored(&list(&mistakes)));
    }
    let names = gridproof_variants::words::names_of(board);
    for step in &steps {
        let (technique, outcome) = (words::technique(step.technique), words::outcome(step));
        out.line(match is_rated(board) {
            true => format!("{technique} ({}): {outcome}", step.rating),
            false => format!("{technique}: {outcome}"),
        });
        out.indented(words::why(step, &names));
        for case in words::link_by_link(step) {
            let links = case.into_iter().reduce(words::sentences);
            out.line(format_args!("    {}", links.unwrap_or_default()));
        }
    }
    if judged.verdict.status != Status::Unique {
        out.line(verdict::not_unique(&judged.verdict));
    } else if steps.is_empty() {
        out.line(words::text().already_solved());
    }
}
