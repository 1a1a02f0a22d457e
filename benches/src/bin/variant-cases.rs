//! Checks that every variant and large board of the data gets its count and its solution.

use gridproof_bench::{PLACE, read, say, timed};
use gridproof_core::{board::Board, rules, solve};
use gridproof_variants::Refusal;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    /// f-puzzles JSON, or a link that carries it.
    #[serde(alias = "link")]
    puzzle: Option<serde_json::Value>,
    /// Interactive Sudoku Solver's text, for a case that has no other form.
    iss: Option<String>,
    /// Up to 2. A published puzzle has one solution.
    count: Option<u64>,
    solution: Option<String>,
    #[serde(default)]
    rarer_rules: Vec<String>,
}

/// Whether the puzzle was solved, and not refused for the rarer rules that it names.
fn check_variant(line: &str) -> bool {
    let case: Case = serde_json::from_str(line).expect("a case");
    let text = match case.puzzle {
        Some(serde_json::Value::String(link)) => link,
        Some(document) => document.to_string(),
        None => case.iss.expect("a puzzle"),
    };
    match gridproof_variants::read(&text) {
        Ok(puzzle) => {
            let check = solve::check(puzzle.sheet.clues(), 2);
            assert_eq!(check.count, case.count.unwrap_or(1), "{line}");
            if case.solution.is_some() {
                assert_eq!(
                    check.solution.map(|solution| solution.to_string()),
                    case.solution,
                    "{line}"
                );
            }
            true
        }
        Err(refusal) => {
            let is_rarer =
                |name: &String| case.rarer_rules.iter().any(|rarer| name.starts_with(rarer));
            let is_named =
                matches!(&refusal, Refusal::UnknownRules(names) if names.iter().all(is_rarer));
            assert!(is_named, "{refusal} {line}");
            false
        }
    }
}

fn check_large(line: &str) -> bool {
    let board: Board = line.parse().expect("notation");
    let check = solve::check(&board, 2);
    let solution = check
        .solution
        .filter(|_| check.count == 1)
        .expect("one solution");
    assert!(
        solution.is_complete() && rules::is_valid(&solution),
        "{line}"
    );
    assert!(
        board
            .clues()
            .all(|(cell, digit)| solution[cell] == Some(digit)),
        "{line}"
    );
    true
}

fn main() {
    say!("### Variants and large boards, {PLACE}\n");
    say!("| set | right count and solution | refused by name | CPU seconds |\n|---|--:|--:|--:|");
    for path in [
        "variants/judged.jsonl",
        "variants/published.jsonl",
        "variants/hard.jsonl",
        "variants/iss.jsonl",
        "data/16x16.txt",
        "data/25x25.txt",
    ] {
        let (text, check) = (
            read(path),
            if path.ends_with(".txt") {
                check_large
            } else {
                check_variant
            },
        );
        let (solved, seconds) = timed(|| text.lines().filter(|line| check(line)).count());
        say!(
            "| {path} | {solved} | {} | {seconds:.1} |",
            text.lines().count() - solved
        );
    }
}
