//! `gridproof check`: the verdict on each board.

use std::{
    ops::ControlFlow,
    process::ExitCode,
    time::{Duration, Instant},
};

use gridproof_core::{
    board::{Board, DigitSet},
    solve::{self, Estimate},
    verdict::Check as Verdict,
};
use gridproof_sudoku::{Check, internal::Judged};
use serde::Serialize;

use crate::{
    options::{Counting, Input},
    stream::{self, Out},
    verdict,
};

const SAMPLING_TIME: Duration = Duration::from_secs(1);

/// Tell whether each board is invalid, unsolvable, unique or has multiple solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridproof check puzzle.txt
  echo 123546/..7891/...372 | gridproof check --json
  gridproof check --require unique collection.sdm > /dev/null

Exit status: 0 when every board was read, whatever its verdict; 1 when a board misses --require; \
2 for unreadable input, bad usage, or output that closed before every board had met --require.")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    counting: Counting,
    /// Sample for about a second a board, to estimate how many solutions it has
    #[arg(long)]
    estimate: bool,
    /// List the digits that each cell has in some solution
    #[arg(long)]
    candidates: bool,
}

#[derive(Serialize)]
struct Extended {
    #[serde(flatten)]
    check: Check,
    /// An infinite `high` is written as `null`.
    #[serde(flatten)]
    estimate: Option<Estimate>,
    /// `null` if the search was stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Option<Vec<String>>>,
}

pub fn run(args: Args) -> ExitCode {
    let limit = args.counting.limit;
    let ending = stream::each_board(&args.input, |record, out| {
        let judged = Judged::on_two_threads(record, limit);
        let (board, verdict) = (&record.board, &judged.verdict);
        out.require(args.counting.is_met_by(verdict));
        let candidates = args.candidates.then(|| candidates(board, verdict));
        let estimate = args.estimate.then(|| estimate(board, verdict, limit));
        if !out.is_json {
            verdict::describe_record(out, &judged, limit);
            estimate.inspect(|estimate| out.line(describe_estimate(estimate)));
            candidates.inspect(|found| describe_candidates(out, found.as_deref(), board));
        } else if args.candidates || args.estimate {
            out.json(&Extended {
                check: judged.into_check(),
                estimate,
                candidates,
            });
        } else {
            write_json(out, judged);
        }
    });
    ending.tell_columns();
    ending.status_under(&args.counting)
}

/// A classic board with a solution and nothing else to tell is what files of millions hold. Its
/// line is written directly: serde spends 0.2 µs on escaping it, a sixth of the whole work.
#[inline]
fn write_json(out: &mut Out, judged: Judged) {
    let (record, verdict) = (judged.record, &judged.verdict);
    let is_plain = record.board.is_bare()
        && (record.notes.is_empty() && record.work.is_none())
        && (record.title.is_none() && record.id.is_none() && record.origin.is_none())
        && judged.score.is_none();
    let solution = verdict.solution.as_ref().and_then(Board::classic_notation);
    match (record.board.classic_notation(), solution, verdict.count) {
        (Some(board), Some(solution), count @ 1..=9) if is_plain => out.pieces(&[
            br#"{"board":""#,
            &board,
            br#"","status":""#,
            verdict.status.id().as_bytes(),
            br#"","conflicts":[],"solution":""#,
            &solution,
            br#"","count":"#,
            &[b'0' + count as u8, b'}', b'\n'],
        ]),
        _ => out.json(&judged.into_check()),
    }
}

/// Each cell's true candidates, by the rules that were read.
fn candidates(board: &Board, verdict: &Verdict) -> Option<Vec<String>> {
    let found = match verdict.count {
        _ if verdict.is_stopped() => return None,
        0 | 1 => {
            let digits = |cell| verdict.solution.iter().filter_map(|it| it[cell]).collect();
            board.shape().cells().map(digits).collect()
        }
        _ => solve::true_candidates(board)?,
    };
    Some(found.iter().map(DigitSet::to_string).collect())
}

fn describe_candidates(out: &mut Out, candidates: Option<&[String]>, board: &Board) {
    let Some(candidates) = candidates else {
        return out.line("The search was stopped before it had found all the true candidates.");
    };
    let width = candidates.iter().map(String::len).max().unwrap_or(0);
    if width == 0 {
        return out.line("No cell has a true candidate.");
    }
    out.line("True candidates:");
    for row in candidates.chunks(board.shape().columns()) {
        let cells = Vec::from_iter(row.iter().map(|digits| format!("{digits:width$}")));
        out.line(cells.join(" ").trim_end());
    }
}

fn estimate(board: &Board, verdict: &Verdict, limit: u64) -> Estimate {
    if !verdict.is_stopped() && verdict.count < limit {
        return Estimate::exactly(verdict.count);
    }
    // The clock is read between rounds, so that even a busy machine finishes one.
    let start = Instant::now();
    let mut goes_on = |_| match start.elapsed() < SAMPLING_TIME {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    solve::estimate(board, 0, &mut goes_on).knowing(verdict.count)
}

fn describe_estimate(found: &Estimate) -> String {
    let rounded = |number: f64| match number < 1e6 {
        true => format!("{number:.0}"),
        false => format!("{number:.2e}"),
    };
    let [estimate, low, high] = [found.estimate, found.low, found.high].map(rounded);
    if found.exact {
        format!("Solutions, counted exactly: {}.", found.estimate)
    } else if found.high.is_infinite() {
        format!("Too few samples reached a solution for an estimate. Solutions found: {low}.")
    } else {
        format!("About {estimate} solutions (95% interval: {low} to {high}).")
    }
}
