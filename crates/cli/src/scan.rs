//! `gridproof scan`: the board in each picture, and its verdict.

use std::{
    error::Error,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    process::ExitCode,
};

use gridproof_core::board::{Board, Cell};
use gridproof_formats::{Format, Record};
use gridproof_proof::Review;
use gridproof_scan::{MOST_BYTES, Picture, Reading, Request, words};
use gridproof_sudoku::{
    Check,
    internal::{Judged, whole},
};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    explain,
    options::Replies,
    stream::{self, Out, Place},
    verdict,
};

/// Read the board from a photo or a screenshot, and check it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof scan photo.jpg
  gridproof scan --json *.png

Grids of 4x4, 6x6, 9x9 and 16x16 are read, with killer cages, irregular regions and the diagonals \
of a Sudoku X. Printed or bold digits are clues; handwritten or coloured ones are entries, and are \
held against the clues.")]
pub struct Args {
    /// JPEG, PNG, WebP or GIF files
    #[arg(value_name = "PICTURE", required = true)]
    pictures: Vec<PathBuf>,
    /// Take what was read for the whole puzzle, whatever else the picture shows
    #[arg(long)]
    as_read: bool,
    #[command(flatten)]
    replies: Replies,
}

#[derive(Serialize)]
struct Scanned<'a> {
    /// On the clues.
    #[serde(flatten)]
    check: Check,
    file: &'a str,
    digits: Board,
    doubtful: Vec<Cell>,
    settled: Vec<Cell>,
    wrong: Vec<Cell>,
    /// Of a variant.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Value>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    entries_may_be_clues: bool,
}

/// One picture at a time, since each may take much memory.
pub fn run(args: Args) -> ExitCode {
    let (mut out, mut status) = (Out::default(), ExitCode::SUCCESS);
    let printed = (0..).zip(&args.pictures).try_for_each(|(index, path)| {
        let file = path.to_string_lossy();
        out.begin(Place { index, end_byte: 0 }, args.replies.json);
        if let Err(error) = args.replies.bound(|| scan(path, &args, &mut out)) {
            status = stream::FAILURE.into();
            match args.replies.json {
                true => out.json(&json!({ "file": file, "error": error.to_string() })),
                false => out.warn(format!("{file}: {error}")),
            }
        }
        out.print()
    });
    match stream::after_printing(printed) {
        ExitCode::SUCCESS => status,
        failure => failure,
    }
}

fn scan(path: &Path, args: &Args, out: &mut Out) -> Result<(), Box<dyn Error>> {
    let (mut reading, file) = (read(path)?, path.to_string_lossy());
    let puzzle = variant(reading.sheet.clues());
    if args.as_read {
        reading.sheet.take_as_whole();
    }
    let sheet = &reading.sheet;
    let record = Record::new(sheet.clues().clone(), Format::Grid, 1);
    let judged = Judged::ungraded(&record);
    let has_entries = sheet.entries().clue_count() > 0;
    let review = (has_entries.then(|| gridproof_proof::review(sheet, &judged.verdict))).flatten();
    if args.replies.json {
        out.json(&Scanned {
            check: judged.into_check(),
            file: &file,
            digits: sheet.board(),
            doubtful: reading.doubtful(),
            settled: reading.settled(),
            wrong: review.as_ref().map(Review::mistakes).unwrap_or_default(),
            puzzle,
            entries_may_be_clues: reading.recast.is_some(),
        });
    } else {
        describe(out, &file, &reading, &judged, review.as_ref());
    }
    Ok(())
}

fn read(path: &Path) -> Result<Reading, Box<dyn Error>> {
    let mut file = Vec::new();
    File::open(path)?
        .take(MOST_BYTES + 1)
        .read_to_end(&mut file)?;
    Ok(Picture::decode(&file)?.read(&Request::default())?)
}

/// As f-puzzles JSON or, if that would lose its unread parts, as a link.
fn variant(clues: &Board) -> Option<Value> {
    let is_variant = !clues.rules().is_empty() || clues.geometry().boxes().is_none();
    let text = is_variant.then(|| whole(clues))?;
    Some(text.parse().unwrap_or_else(|_| text.into()))
}

fn describe(
    out: &mut Out,
    file: &str,
    reading: &Reading,
    judged: &Judged,
    review: Option<&Review>,
) {
    let sheet = &reading.sheet;
    out.separate("");
    out.line(file);
    out.warnings(judged.record);
    out.line(words::summary(reading));
    out.grid(&sheet.board());
    (words::doubts(reading).iter()).for_each(|line| out.line(line));
    gridproof_words::verdict::in_doubt(sheet).inspect(|caveat| out.line(caveat));
    if reading.recast.is_some() {
        out.line(words::text().entries_may_be_clues());
    }
    if review.is_some() {
        out.line(words::text().clues_alone());
    }
    verdict::describe(out, &judged.record.board, &judged.verdict, 2);
    review.inspect(|review| explain::describe_review(out, review, sheet));
}
