//! `gridproof convert`: the boards in another format.

use std::process::ExitCode;

use clap::{ValueEnum, builder::PossibleValue};
use serde::Serialize;

use super::stream::{self, Input};
use crate::{
    board::Board,
    formats::{self, Output},
    words,
};

/// Print the boards in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof convert --to leetcode puzzle.sdk
  gridproof convert --to line collection.opensudoku > collection.sdm")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to print
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Output,
    /// Print one JSON object a line, with the converted board as its text
    #[arg(long)]
    json: bool,
}

impl ValueEnum for Output {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()))
    }
}

#[derive(Serialize)]
struct Converted<'a> {
    board: &'a Board,
    text: &'a str,
}

pub fn run(args: Args) -> ExitCode {
    stream::for_each_board(&args.input, args.json, |record, out| {
        let board = &record.board;
        match formats::write(board, args.to) {
            Ok(text) if args.json => out.json(&Converted { board, text: &text }),
            Ok(text) => {
                if let Some(separator) =
                    formats::separator(board, args.to).filter(|_| !out.is_first_record())
                {
                    out.line(separator);
                }
                out.line(text);
            }
            Err(error) => {
                let cause = words::formats::write_problem(&error);
                out.error(
                    record.line,
                    &words::formats::text().at_line(&record.line, &cause),
                );
            }
        }
    })
}
