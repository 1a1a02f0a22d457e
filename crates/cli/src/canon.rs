//! `gridproof canon`: each puzzle's canonical form.

use std::process::ExitCode;

use gridproof_sudoku::internal::{NoResult, canonical_line};
use serde_json::json;

use crate::{options::Input, stream};

/// Print each puzzle's canonical form, the least line among all its forms (minlex)
///
/// Two puzzles have the same line exactly when one is the other under other digits, turns and
/// orders of lines. Only a 9x9 with 3x3 boxes and no further rule has one.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof canon puzzles.txt
  gridproof canon --json puzzles.txt")]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> ExitCode {
    let ending = stream::each_board(&args.input, |record, out| {
        match canonical_line(&record.board) {
            Ok(line) if out.is_json => {
                out.labelled_json(record, json!({ "board": record.board, "canonical": line }))
            }
            Ok(line) => out.line(line),
            Err(cause) => out.refuse(NoResult::refusing(record, &cause)),
        }
    });
    ending.status()
}
