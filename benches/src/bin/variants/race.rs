//! Reads and solves each puzzle, in turns with Interactive Sudoku Solver.

use gridproof_bench::{
    cpu_seconds,
    figures::{print_table, rounded},
    say, timed,
};
use gridproof_core::{board::Board, limit, solve};
use wasm_bindgen::prelude::*;

use crate::cases::{self, Case};

/// The peer is cut off after this many seconds, and counted as that.
const PATIENCE: f64 = 10.0;
/// A puzzle is solved again, and the best times kept, until so many rounds or seconds have gone.
const ROUNDS: usize = 7;
const SECONDS_A_PUZZLE: f64 = 0.15;
/// The command is timed on the hard puzzles that take the peer so many seconds.
const COMMAND_RANGE: std::ops::Range<f64> = 0.02..3.0;

// See `node/run.ts`.
#[wasm_bindgen(js_namespace = bench)]
extern "C" {
    #[wasm_bindgen(js_name = hasPeer)]
    pub fn has_peer() -> bool;

    #[wasm_bindgen(js_name = isWanted)]
    fn is_wanted(race: &str) -> bool;

    #[wasm_bindgen(js_name = peerVerdict)]
    fn peer_verdict(text: &str, seconds: f64) -> Vec<u32>;

    #[wasm_bindgen(js_name = peerCandidates)]
    fn peer_candidates(text: &str, seconds: f64) -> Vec<u32>;

    #[wasm_bindgen(js_name = commandSeconds)]
    fn command_seconds(text: &str) -> f64;
}

/// Our answer to a question, and the peer's, which is empty if it ran out of time.
type Question = (fn(&Board) -> Vec<u32>, fn(&str, f64) -> Vec<u32>);

const VERDICT: Question = (verdict, peer_verdict);
const CANDIDATES: Question = (candidates, peer_candidates);

/// The count up to two, and then the digits of an only solution.
fn verdict(board: &Board) -> Vec<u32> {
    let check = solve::check(board, 2);
    let only = check.solution.iter().filter(|_| check.count == 1);
    let digits = (only.flat_map(Board::clues)).map(|(_, digit)| digit.get().into());
    [check.count as u32].into_iter().chain(digits).collect()
}

/// A loosened 16x16 can take either side very long, so we are cut off as the peer is.
fn candidates(board: &Board) -> Vec<u32> {
    let end = cpu_seconds() + PATIENCE;
    let mut is_late = |_| cpu_seconds() > end;
    let found = limit::until(&mut is_late, || solve::true_candidates(board));
    found.iter().flatten().map(|digits| digits.bits()).collect()
}

#[derive(Clone)]
struct Row {
    case: Case,
    ours: f64,
    theirs: f64,
}

pub fn run() {
    if is_wanted("hard") {
        let rows = race(cases::hard(), VERDICT);
        report("Hard variants", &rows);
        let in_range = (rows.into_iter()).filter(|row| COMMAND_RANGE.contains(&row.theirs));
        let by_command = |row: Row| Row {
            ours: command_seconds(&row.case.text()),
            ..row
        };
        report(
            "The command, with its start-up",
            &Vec::from_iter(in_range.map(by_command)),
        );
    }
    if is_wanted("16x16") {
        report("Classic 16x16", &race(cases::sixteens(), VERDICT));
    }
    if is_wanted("examples") {
        report("The peer's examples", &race(cases::examples(), VERDICT));
    }
    if is_wanted("candidates") {
        report("True candidates", &race(cases::unfinished(), CANDIDATES));
    }
}

/// Panics if the answers differ.
fn race(cases: Vec<Case>, (answer, peers_answer): Question) -> Vec<Row> {
    let row = |case: Case| {
        let text = case.text();
        let (mut ours, mut theirs, mut spent) = (f64::INFINITY, PATIENCE, 0.0);
        for _ in 0..ROUNDS {
            let our = timed(|| answer(&case.board(&text)));
            let their = timed(|| peers_answer(&case.iss, PATIENCE));
            match their.0.is_empty() {
                _ if our.0.is_empty() => say!("\nWe were cut off on {}.", case.title),
                false => assert_eq!(our.0, their.0, "{}", case.title),
                true if case.set == "candidates" => {}
                true => assert_eq!(u64::from(our.0[0]), case.count.min(2), "{}", case.title),
            }
            (ours, theirs) = (ours.min(our.1), theirs.min(their.1));
            spent += our.1 + their.1;
            if spent > SECONDS_A_PUZZLE {
                break;
            }
        }
        Row { case, ours, theirs }
    };
    cases.into_iter().map(row).collect()
}

fn report(title: &str, rows: &[Row]) {
    let mut sets = vec!["all"];
    for row in rows {
        if !sets.contains(&row.case.set.as_str()) {
            sets.push(&row.case.set);
        }
    }
    sets.truncate(if sets.len() == 2 { 1 } else { sets.len() });
    let summary = |set: &str| {
        let rows = Vec::from_iter(
            rows.iter()
                .filter(|row| set == "all" || row.case.set == set),
        );
        let mean = |keep: fn(&Row) -> bool, figure: fn(&Row) -> f64| {
            let kept = rows.iter().filter(|row| keep(row));
            let logs = Vec::from_iter(kept.map(|row| figure(row).ln()));
            rounded((logs.iter().sum::<f64>() / logs.len() as f64).exp())
        };
        let lead = |row: &Row| row.theirs / row.ours;
        vec![
            set.to_owned(),
            rows.len().to_string(),
            mean(|_| true, |row| 1e3 * row.ours),
            mean(|_| true, |row| 1e3 * row.theirs),
            mean(|_| true, lead),
            mean(|row| row.case.is_tuned_on, lead),
            mean(|row| !row.case.is_tuned_on, lead),
        ]
    };
    let columns = [
        "set",
        "puzzles",
        "Gridproof, ms",
        "peer, ms",
        "times as fast",
        "tuned half",
        "other half",
    ];
    let title = format!("{title}: geometric means of CPU time");
    print_table(&title, &columns, sets.into_iter().map(summary));

    let share = |row: &Row| row.ours / (3.0 * row.theirs + 0.01);
    let mut worst: Vec<&Row> = rows.iter().collect();
    worst.sort_by(|a, b| share(b).total_cmp(&share(a)));
    let worst = worst.iter().take(6).map(|row| {
        let figures = [1e3 * row.ours, 1e3 * row.theirs, share(row)].map(rounded);
        [vec![row.case.title.clone()], figures.to_vec()].concat()
    });
    let columns = [
        "puzzle",
        "Gridproof, ms",
        "peer, ms",
        "share of 3x the peer's time + 10 ms",
    ];
    print_table("Our worst of those", &columns, worst);
    for row in rows.iter().filter(|row| row.theirs == PATIENCE) {
        let (title, ours) = (&row.case.title, rounded(row.ours));
        say!("\nThe peer was cut off on {title}, which took us {ours} s.");
    }
}
