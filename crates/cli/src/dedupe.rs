//! `gridproof dedupe`: the puzzles without their twins.

use std::{
    collections::{HashMap, hash_map::Entry},
    path::PathBuf,
    process::ExitCode,
};

use gridproof_batch::{twins::Identity, words::text};
use gridproof_core::board::Board;
use gridproof_formats::{Output, Record};
use gridproof_sudoku::internal::whole;
use serde::Serialize;

use crate::{
    options::Input,
    stream::{self, Out},
};

/// Print the puzzles, leaving out each twin of an earlier one
///
/// A twin is the same puzzle under other digits, turns and orders of lines. Other sizes and
/// variants are compared only as they are.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof dedupe puzzles.txt > distinct.txt
  gridproof dedupe test.txt --against train.txt > unseen.txt
  gridproof dedupe --records dataset.csv > distinct.csv

Totals go to standard error.")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Also leave out the twins of this file's puzzles
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    against: Option<PathBuf>,
    /// Print the kept records whole, under their header
    #[arg(long, conflicts_with = "json")]
    records: bool,
}

/// Where a puzzle was first met.
#[derive(Clone, Copy, Serialize)]
struct Place {
    line: usize,
    against: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    board: &'a Board,
    line: usize,
    twin_of: Option<Place>,
}

pub fn run(args: Args) -> ExitCode {
    let mut first_places = HashMap::new();
    let mut earlier_twin =
        |identity: &Identity, place| match first_places.entry(identity.fingerprint?) {
            Entry::Occupied(first) => Some(*first.get()),
            Entry::Vacant(first) => {
                first.insert(place);
                None
            }
        };
    let identify = |record: &Record| Identity::of(&record.board);
    if let Some(file) = &args.against {
        let other = args.input.for_file(file.clone());
        if other.is_stdin() && args.input.is_stdin() {
            return stream::fail("The boards and --against cannot both come from standard input.");
        }
        let ending =
            stream::each_in_order(&other, other.fields(), identify, |record, identity, _| {
                let (line, against) = (record.line, true);
                earlier_twin(&identity, Place { line, against });
            });
        // A puzzle that was not read could have a twin among those that are printed.
        if ending.status() != ExitCode::SUCCESS {
            let refusal = format!("Nothing was compared, as not all of {other} could be read.");
            return stream::fail(refusal);
        }
    }
    let mut fields = args.input.fields();
    fields.keeps_text = args.records;
    let ([mut kept, mut repeated, mut shared, mut literal], mut header) = ([0_u64; 4], None);
    let ending = stream::each_in_order(&args.input, fields, identify, |record, identity, out| {
        let (line, against) = (record.line, false);
        let twin_of = earlier_twin(&identity, Place { line, against });
        match twin_of {
            None => kept += 1,
            Some(twin) if twin.against => shared += 1,
            Some(_) => repeated += 1,
        }
        literal += u64::from(identity.is_literal);
        if out.is_json {
            let board = &record.board;
            out.labelled_json(
                record,
                Line {
                    board,
                    line,
                    twin_of,
                },
            );
        } else if twin_of.is_none() {
            print(record, &mut header, out);
        }
    });
    if ending.is_whole {
        stream::tell(format_args!("Kept: {kept}. {}", text().twins(&repeated)));
        if args.against.is_some() {
            stream::tell(format!("Twins of a board in the other file: {shared}."));
        }
        if literal > 0 {
            stream::tell(text().compared_literally(&literal));
        }
    }
    ending.status()
}

/// The record as it came, if its text was kept, under its header unless that is the latest one.
fn print(record: &Record, header: &mut Option<String>, out: &mut Out) {
    let Some(origin) = (record.origin.as_ref()).filter(|origin| !origin.text.is_empty()) else {
        return out.line(one_line(&record.board));
    };
    if origin.header != *header {
        // A blank line ends the table before it.
        header.iter().for_each(|_| out.line(""));
        header.clone_from(&origin.header);
        header.iter().for_each(|header| out.line(header));
    }
    out.line(&origin.text);
    // Without it, the rows of two grids would join up.
    if header.is_none() && origin.text.contains('\n') {
        out.line("");
    }
}

/// In the plainest format that holds the board.
fn one_line(board: &Board) -> String {
    let plain = match board.geometry().is_classic() {
        true => Output::Line,
        false => Output::Notation,
    };
    gridproof_formats::write(board, plain).unwrap_or_else(|_| whole(board))
}
