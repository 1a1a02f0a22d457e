//! No command gives a plain verdict on a puzzle that it has read only in part.

use gridproof_core::{examples, verdict::Status};
use serde_json::{Value, json};

use crate::{SOLUTION, objects, run, run_words};

/// A data set's killer: classic digits, with its cages in a field of their own.
fn with_cages(status: Status, sum: u32) -> String {
    let cages = json!([{ "sum": sum, "cells": ["r1c3", "r1c4"] }]);
    let puzzle = examples::with_status(status);
    json!({ "puzzle": puzzle, "cages": cages, "answer": SOLUTION }).to_string() + "\n"
}

fn reply(arguments: &str, input: &str) -> Value {
    objects(&run_words(&format!("{arguments} --json"), input).1).remove(0)
}

#[test]
fn a_link_with_doubts_from_a_picture_says_so() {
    let board = examples::with_status(Status::Unique);
    let link = format!("https://example.org/#b={board}&q=r1c1&v=1");
    let said = "This is the verdict on the picture as read. Cells still in doubt: 1.";
    for command in ["check", "explain", "hint", "rate"] {
        assert_eq!(
            reply(command, &link)["warnings"],
            json!([said]),
            "{command}"
        );
    }
    assert!(
        run(&["convert", "--to", "line"], &link)
            .stderr
            .contains(said)
    );
}

#[test]
fn a_choice_of_column_that_had_no_use_is_said() {
    let board = examples::with_status(Status::Unique).to_string();
    let said = |input: &str| run(&["check", "--puzzle", "q"], input).stderr;
    assert!(said(&board).contains("no columns, so --puzzle"));
    assert_eq!(said(&json!({ "q": board }).to_string()), "");
}

#[test]
fn an_undecided_puzzle_gets_nothing_until_it_is_taken_as_read() {
    let input = with_cages(Status::Multiple, 10);
    for command in ["check", "explain", "hint", "rate", "grade"] {
        let told = reply(command, &input);
        assert_eq!(
            json!([told["status"], told["as_read"], told["unread"]]),
            json!(["undecided", "multiple", ["field: cages"]]),
            "{command}"
        );
        let whole = reply(&format!("{command} --as-read"), &input);
        assert_eq!(
            json!([whole["status"], whole["as_read"]]),
            json!(["multiple", null])
        );
    }
    let advice = |command| reply(command, &input)["add"] != json!([]);
    assert_eq!(["explain", "explain --as-read"].map(advice), [false, true]);
    let graded = reply("grade", &input);
    assert_eq!(
        json!([graded["result"], graded["right_cells"]]),
        json!(["undecided", null])
    );
    assert_eq!(reply("grade --as-read", &input)["result"], "right");
    assert_eq!(run_words("check --require valid", &input).0, 1);
    assert_eq!(run_words("check --require solvable --as-read", &input).0, 0);
}

#[test]
fn a_puzzle_that_is_unique_as_read_gets_all_with_its_unread_parts_named() {
    let input = with_cages(Status::Unique, 10);
    for (command, pointer, expected) in [
        ("check", "/solution", SOLUTION),
        ("explain", "/result", "right"),
        ("hint", "/steps/0/technique", "hidden-single"),
        ("rate", "/level", "easy"),
        ("grade", "/result", "right"),
    ] {
        let told = reply(command, &input);
        assert_eq!(
            json!([told["status"], told["unread"], told.pointer(pointer)]),
            json!(["unique", ["field: cages"], expected]),
        );
        let text = run(&[command], &input);
        assert!((text.stdout + &text.stderr).contains("Not read: the field “cages”."));
    }
}

#[test]
fn a_warning_names_its_record_among_several() {
    let plain = json!({ "puzzle": examples::with_status(Status::Unique) });
    let input = format!("{plain}\n{}", with_cages(Status::Unique, 10));
    assert_eq!(
        run(&["rate", "--json"], &input).stderr,
        "gridproof: Line 2: Not read: the field “cages”.\n"
    );
}

#[test]
fn text_leads_with_what_was_not_read() {
    let grid = vec![vec![json!({}); 4]; 4];
    let input = json!({ "size": 4, "grid": grid, "ruleset": "Corners are odd." }).to_string();
    let text = run_words("check", &input).1;
    let lines = Vec::from_iter(text.lines());
    assert_eq!(
        lines[1..3],
        ["Not read: the rules in its text.", "  Corners are odd."]
    );
    assert!(lines[3].starts_with("Undecided") && lines[3].contains("--as-read"));
    assert_eq!(
        reply("check", &input)["unread"],
        json!(["prose: Corners are odd."])
    );
}

#[test]
fn no_unread_part_is_lost_on_the_way_through() {
    let input = with_cages(Status::Multiple, 10);
    for command in ["canon", "convert --to line", "convert --to fpuzzles"] {
        assert_eq!(run_words(command, &input), (2, String::new()), "{command}");
        assert_eq!(
            run_words(&format!("{command} --as-read"), &input).0,
            0,
            "{command}"
        );
    }
    // The two differ only where they were not read.
    let both = input + &with_cages(Status::Multiple, 11);
    assert_eq!(run_words("dedupe --records", &both), (0, both.clone()));
    let checked = objects(&run_words("check --json", &run_words("dedupe", &both).1).1);
    assert_eq!(
        [&checked[0]["status"], &checked[1]["status"]],
        ["undecided"; 2]
    );
    assert_eq!(run_words("dedupe --as-read", &both).1.lines().count(), 1);
}

#[test]
fn an_enclosed_solution_is_checked() {
    let puzzle = examples::with_status(Status::Unique).to_string();
    let written = run_words("convert --to fpuzzles", &puzzle).1;
    let mut variant: Value = serde_json::from_str(&written).unwrap();
    for (solution, enclosed) in [
        (SOLUTION, "agrees"),
        (&SOLUTION.replace("534", "531"), "differs"),
    ] {
        variant["solution"] = Value::from_iter(solution.chars().filter_map(|it| it.to_digit(10)));
        let told = reply("check", &variant.to_string());
        assert_eq!([&told["status"], &told["enclosed"]], ["unique", enclosed]);
    }
}
