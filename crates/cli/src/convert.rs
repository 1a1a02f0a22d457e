//! `gridproof convert`: the boards in another format.

use std::process::ExitCode;

use gridproof_core::board::Board;
use gridproof_formats::{Output, Record};
use gridproof_sudoku::{
    Format,
    internal::{NoResult, write_board},
};
use serde_json::json;

use crate::{
    options::{Input, one_of},
    stream::{self, Out},
};

/// Print the boards in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof convert --to leetcode puzzle.sdk
  gridproof convert --to line collection.opensudoku > collection.sdm
  gridproof convert --to sudokupad killer.json")]
pub struct Args {
    /// The format to print
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL, Format::as_str))]
    to: Format,
    #[command(flatten)]
    input: Input,
}

/// What stands between two boards. A variant takes one line, and needs nothing.
fn separator(next: &Board, format: Format) -> Option<&'static str> {
    let output = Output::ALL
        .into_iter()
        .find(|output| output.id() == format.as_str())?;
    gridproof_formats::separator(next, output)
}

pub fn run(args: Args) -> ExitCode {
    let convert = |record: &Record, out: &mut Out| match write_board(&record.board, args.to) {
        Ok(text) if out.is_json => {
            out.labelled_json(record, json!({ "board": record.board, "text": text }))
        }
        Ok(text) => {
            separator(&record.board, args.to).inspect(|line| out.separate(line));
            out.line(text);
        }
        Err(cause) => out.refuse(NoResult::refusing(record, &cause)),
    };
    stream::each_board(&args.input, convert).status()
}
