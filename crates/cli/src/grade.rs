//! `gridproof grade`: whether each answer solves its puzzle.

use std::{
    process::ExitCode,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use gridproof_batch::words;
use gridproof_formats::{Fields, Problem, Record};
use gridproof_sudoku::{
    About, Grade, Graded,
    internal::{Judged, NoResult, label},
};
use serde::Serialize;

use crate::{
    options::Input,
    stream::{self, Out},
    verdict,
};

/// Tell whether each answer is right, wrong or incomplete
///
/// The input is CSV or JSON Lines. An answer may be partial, or a grid inside
/// prose, where the last one counts. Any valid completion is right.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof grade homework.csv
  gridproof grade --puzzle question --answer response --json replies.jsonl

Totals go to standard error. Exit status: 0 when every record was read, whatever its result; 2 \
when one is unreadable, or for bad usage.")]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    graded: Graded,
    line: usize,
}

#[derive(Default)]
struct Totals {
    results: [AtomicUsize; Grade::ALL.len()],
    /// Of the answers whose right cells are known.
    right_cells: AtomicUsize,
    open_cells: AtomicUsize,
}

pub fn run(args: Args) -> ExitCode {
    let totals = Totals::default();
    let fields = Fields {
        needs_answer: true,
        ..args.input.fields()
    };
    let ending = stream::each_reading(&args.input, fields, |reading, out| match reading {
        Ok(record) => grade(record, &totals, out),
        // This is a question about the file, and no result of a record.
        Err(error) if matches!(error.problem, Problem::WhichAnswer(_)) => {
            out.refuse(NoResult::of(error, false));
        }
        Err(error) => {
            let (refused, result) = (NoResult::of(error, true), Grade::Unreadable);
            totals.count(result, out);
            match out.is_json {
                true => out.json(&refused),
                false => out.line(row(&refused.about, error.line, result, &refused.error)),
            }
        }
    });
    if ending.is_whole {
        totals.tell();
        ending.tell_columns();
    }
    ending.status()
}

fn grade(record: &Record, totals: &Totals, out: &mut Out) {
    let judged = Judged::for_grading(record);
    let detail = (!out.is_json).then(|| verdict::answer_detail(&judged));
    let (graded, line) = (judged.into_graded(), record.line);
    let result = graded.result;
    totals.count(result, out);
    if let Some(right_cells) = graded.right_cells {
        totals.right_cells.fetch_add(right_cells, Relaxed);
        totals.open_cells.fetch_add(graded.open_cells, Relaxed);
    }
    if result != Grade::Unreadable {
        out.warn_of(record);
    }
    let Some(detail) = detail else {
        return out.labelled_json(record, Line { graded, line });
    };
    let detail = graded.error.unwrap_or(detail);
    out.line(row(&label(record), line, result, &detail));
}

/// The record's name, its result and any detail, between tabs.
fn row(label: &About, line: usize, result: Grade, detail: &str) -> String {
    // As JSON, an id can hold no tab, and no escape sequence for the terminal.
    let id = (label.id.as_ref()).map(|id| id.trim_matches('"').to_owned());
    let name = id.or(label.title.clone());
    let name = name.unwrap_or_else(|| format!("line {line}"));
    format!("{name}\t{result}\t{detail}").trim_end().to_owned()
}

impl Totals {
    fn count(&self, result: Grade, out: &mut Out) {
        self.results[result as usize].fetch_add(1, Relaxed);
        if result == Grade::Unreadable {
            out.fail();
        }
    }

    fn tell(self) {
        let counts = self.results.map(AtomicUsize::into_inner);
        let results = (Grade::ALL.iter().zip(counts))
            .filter(|&(&result, count)| result != Grade::Undecided || count > 0)
            .map(|(result, count)| format!("{count} {result}"));
        let (all, results) = (counts.iter().sum::<usize>(), Vec::from_iter(results));
        if all > 0 {
            stream::tell(format_args!("{all} graded: {}", results.join(", ")));
        }
        let (right, open) = (self.right_cells.into_inner(), self.open_cells.into_inner());
        if open > 0 {
            stream::tell(words::cells_right(right as u64, open as u64));
        }
    }
}
