//! `gridproof explain`, run as a user runs it.

use gridproof_core::{
    board::{Board, Digit},
    examples,
    verdict::Status,
};
use gridproof_testkit::{boards::board, reference};
use serde_json::{Value, json};

fn explain(options: &[&str], input: &str) -> (String, i32) {
    let run = crate::run(&[&["explain"], options].concat(), input);
    (run.stdout, run.status)
}

fn fields(input: &str) -> Value {
    let (output, status) = explain(&["--json"], input);
    assert_eq!(status, 0, "{output}");
    serde_json::from_str(&output).unwrap()
}

fn example(status: Status) -> String {
    examples::with_status(status).to_string()
}

fn board_in(value: &Value) -> Board {
    board(value.as_str().unwrap())
}

/// A puzzle and an answer, as LeetCode 37 prints them.
fn leetcode(puzzle: &Board, answer: &Board) -> String {
    let array = |board: &Board| {
        let rows = board.to_string();
        json!(
            rows.split('/')
                .map(|row| row.chars().collect())
                .collect::<Vec<Vec<char>>>()
        )
    };
    format!(
        "Input: board = {}\nOutput: {}\n",
        array(puzzle),
        array(answer)
    )
}

#[test]
fn an_invalid_board_gets_a_pair_a_repair_and_its_typo() {
    let found = fields(&example(Status::Invalid));
    assert_eq!(found["status"], "invalid");
    assert_eq!(found["core"], json!(["r1c1", "r4c1"]));
    assert_eq!(
        found["repair"],
        json!({"remove": ["r1c1"], "minimum": true})
    );
    assert_eq!(
        found["typos"][0],
        json!({"board": example(Status::Unique), "change": "replace"})
    );
}

#[test]
fn an_unsolvable_board_is_explained_in_words() {
    let (text, status) = explain(&[], "12345678./........9/.........");
    assert_eq!(status, 0);
    for sentence in [
        "These 7 clues cannot stand together",
        "9 has no place in row 1.",
        "Removing just 1 clue leaves a solution.",
    ] {
        assert!(text.contains(sentence), "{text}");
    }
}

#[test]
fn several_solutions_get_another_the_shared_digits_and_clues_to_add() {
    let puzzle = examples::with_status(Status::Multiple);
    for limit in ["2", "1000"] {
        let (output, _) = explain(&["--json", "--limit", limit], &puzzle.to_string());
        let found: Value = serde_json::from_str(&output).unwrap();
        let solutions = reference::solutions(&puzzle, 1000);
        assert_eq!(found["count"], solutions.len().min(limit.parse().unwrap()));
        assert_ne!(found["other"], found["solution"]);
        assert!(solutions.contains(&board_in(&found["other"])));
        let shared = |cell| {
            solutions[0][cell].filter(|_| {
                solutions
                    .iter()
                    .all(|other| other[cell] == solutions[0][cell])
            })
        };
        assert_eq!(board_in(&found["forced"]), puzzle.refilled(shared));
        assert_eq!(found["add"][0]["cell"], "r3c3");
        assert!(found.get("core").is_none() && found.get("repair").is_none());
    }
}

#[test]
fn a_unique_puzzle_gets_its_redundant_clues_and_no_typos() {
    let found = fields(&example(Status::Unique));
    let redundant = found["redundant"].as_array().unwrap();
    assert!(redundant.contains(&json!("r1c1")) && !redundant.contains(&json!("r3c3")));
    assert_eq!(found["typos"], json!([]));
}

#[test]
fn a_long_side_has_a_reason_and_no_repair() {
    for (top_row, core) in [
        ("1...........", json!([])),
        ("1....1.....1", json!(["r1c1", "r1c6"])),
    ] {
        let found = fields(&format!("{top_row}/............/............"));
        assert_eq!(found.get("repair"), Some(&Value::Null));
        assert_eq!(
            (&found["reason"], &found["core"]),
            (&json!("side-too-long"), &core)
        );
    }
}

#[test]
fn an_answer_is_blamed_before_its_puzzle() {
    let puzzle = examples::with_status(Status::Unique);
    let solution = reference::solutions(&puzzle, 1).remove(0);
    assert_eq!(
        fields(&leetcode(&puzzle, &solution))["answer"]["fault"],
        Value::Null
    );

    let spoil = |answer: Board, cell: &str| answer.with(cell.parse().unwrap(), Digit::new(1));
    let answer = ["r1c1", "r1c3"].into_iter().fold(solution.clone(), spoil);
    let found = fields(&leetcode(&puzzle, &answer));
    assert_eq!(found["status"], "unique");
    let expected = json!({
        "board": answer, "status": "invalid", "fault": "entries",
        "overwritten": ["r1c1"], "wrong": ["r1c3"], "minimum": true,
    });
    assert_eq!(found["answer"], expected);
    let (text, _) = explain(&[], &leetcode(&puzzle, &answer));
    assert!(
        text.contains("Overwritten clues: r1c1 (was 5).\n  Wrong entries: r1c3."),
        "{text}"
    );

    let misprinted = examples::with_status(Status::Unsolvable);
    assert_eq!(
        fields(&leetcode(&misprinted, &solution))["answer"]["fault"],
        "clues"
    );
}

#[test]
fn a_missed_requirement_and_a_bad_record_set_the_exit_status() {
    assert_eq!(
        explain(&["--require", "unique"], &example(Status::Multiple)).1,
        1
    );
    let line = example(Status::Unique).replace('/', "");
    let (output, status) = explain(&["--json"], &format!("{line}\n{}\n{line}\n", &line[1..]));
    let records: Vec<Value> = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        (status, records.len(), &records[1]["line"]),
        (2, 3, &json!(2))
    );
    assert_eq!(records[2]["status"], "unique");
}

/// A 4x4 whose first row is two cages, with clues that make it unique when they add up to 10.
fn killer(first_sum: u32) -> String {
    let clue = |value: u8| json!({"value": value, "given": true});
    let grid = json!([
        [{}, {}, {}, {}],
        [clue(3), {}, clue(1), {}],
        [{}, clue(1), {}, clue(3)],
        [clue(4), {}, {}, {}]
    ]);
    let cage = |cells: [&str; 2], sum: u32| json!({"cells": cells, "value": sum.to_string()});
    let cages = [cage(["R1C1", "R1C2"], first_sum), cage(["R1C3", "R1C4"], 7)];
    json!({"size": 4, "grid": grid, "killercage": cages}).to_string()
}

#[test]
fn rules_are_named_by_key_and_index() {
    let cage = |index: usize| json!({"rule": "killercage", "index": index});
    let broken = fields(&killer(4));
    assert!(broken["core_rules"].as_array().unwrap().contains(&cage(1)));
    assert_eq!(
        broken["repair"],
        json!({"remove": [], "remove_rules": [cage(1)], "minimum": true})
    );
    let typo = json!({"board": broken["board"], "change": "renumber", "rule": "killercage", "index": 1, "value": 3});
    assert_eq!(broken["typos"][0], typo);
    assert_eq!(
        fields(&killer(3))["redundant_rules"],
        json!([cage(1), cage(2)])
    );
    assert_eq!(
        fields(&example(Status::Unsolvable))["core_rules"],
        json!([])
    );
}

#[test]
fn text_names_rules_and_gives_a_variant_a_level() {
    let (broken, _) = explain(&[], &killer(4));
    assert!(
        broken.contains("Change Killer cage 4 at r1c1 to 3"),
        "{broken}"
    );
    assert!(
        explain(&[], &killer(3))
            .0
            .contains("It has a level, but no rating. Easy")
    );
    assert!(
        explain(&[], &example(Status::Unique))
            .0
            .contains("Difficulty: Easy (1.2)")
    );
}

#[test]
fn an_answer_is_judged_before_its_puzzle() {
    let puzzle = examples::with_status(Status::Unique);
    let input = leetcode(&puzzle, &puzzle);
    let checked = crate::run(&["check"], &input).stdout;
    assert!(checked.contains("The puzzle by itself"), "{checked}");
    assert!(explain(&[], &input).0.starts_with(&checked));
}
