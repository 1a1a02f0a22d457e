//! `gridproof rate`: how hard each puzzle is.

use std::process::ExitCode;

use gridproof_hints::{Rated, is_rated, words};
use gridproof_sudoku::internal::Judged;

use crate::{
    options::Input,
    stream::{self, Out},
    verdict,
};

/// Rate each puzzle on the Sudoku Explainer scale, from 1.0 to about 12
#[derive(clap::Args)]
#[command(after_help = "\
The scale covers 3x3 boxes with no further rule. Other puzzles get a level, and their hardest step.

Examples:
  gridproof rate puzzle.txt
  gridproof rate --json collection.sdm")]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> ExitCode {
    let ending = stream::each_board(&args.input, |record, out| match out.is_json {
        true => out.labelled_json(record, Judged::ungraded(record).into_rating()),
        false => describe(out, Judged::ungraded(record)),
    });
    ending.status()
}

fn describe(out: &mut Out, mut judged: Judged) {
    out.heading(judged.record);
    out.line(match judged.rated() {
        Some(Rated {
            rating,
            technique: Some(hardest),
            ..
        }) if is_rated(&judged.record.board) => {
            let (level, hardest) = (words::level(rating.level()), words::technique(hardest));
            format!("{rating} ({level}): {hardest}")
        }
        Some(rated) => words::difficulty(&rated),
        None => verdict::not_unique(&judged.verdict),
    });
}
