//! The `gridproof` command: input, `check`, `convert` and exit statuses.

use std::{
    fs::File,
    io::{BufRead, BufReader, Write},
    thread,
};

use gridproof_core::{examples, verdict::Status};
use serde_json::{Value, json};

use crate::{Run, SOLUTION, objects, run, spawn};

impl Run {
    fn objects(&self) -> Vec<Value> {
        objects(&self.stdout)
    }
}

fn example(status: Status) -> String {
    examples::with_status(status).to_string()
}

#[test]
fn check_prints_the_contract_for_each_verdict() {
    let [unique, multiple, unsolvable, invalid] = Status::ALL.map(example);
    let run = run(
        &["check", "--json", "-"],
        &format!("{unique} first\n{unsolvable}\n{invalid}\n{multiple}"),
    );
    let objects = run.objects();
    assert_eq!(
        objects[..3],
        [
            json!({"board": unique, "status": "unique", "conflicts": [], "solution": SOLUTION, "count": 1, "title": "first"}),
            json!({"board": unsolvable, "status": "unsolvable", "conflicts": [], "count": 0}),
            json!({"board": invalid, "status": "invalid", "count": 0, "conflicts": [
                {"unit": "column", "index": 1, "digit": 8, "cells": ["r1c1", "r4c1"]},
                {"unit": "box", "index": 1, "digit": 8, "cells": ["r1c1", "r3c3"]},
            ]}),
        ]
    );
    assert_eq!(
        (&objects[3]["status"], &objects[3]["count"]),
        (&json!("multiple"), &json!(2))
    );
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn check_speaks_to_people() {
    let run = run(
        &["check", "--limit", "9"],
        &format!("Mine\n123/456/7..\n{}", example(Status::Invalid)),
    );
    assert!(
        run.stdout.starts_with(
            "Mine\nRows with slashes, 3×3, 7 clues (line 2)\nNo repeats.\n2 solutions."
        )
    );
    assert!(
        run.stdout
            .contains("false.\n  8 appears twice in column 1: r1c1 and r4c1\n")
    );
}

#[test]
fn the_limit_caps_the_count() {
    let count = |limit| {
        run(&["check", "--json", "--limit", limit], "123/456/...").objects()[0]["count"].clone()
    };
    assert_eq!([count("4"), count("100")], [4, 6]);
}

#[test]
fn require_sets_the_exit_status() {
    for (requirement, statuses) in [
        ("valid", [0, 0, 0, 1]),
        ("solvable", [0, 0, 1, 1]),
        ("unique", [0, 1, 1, 1]),
    ] {
        let status = |status| run(&["check", "--require", requirement], &example(status)).status;
        assert_eq!(Status::ALL.map(status), statuses, "{requirement}");
    }
}

#[test]
fn a_bad_record_is_reported_in_its_place_and_outranks_require() {
    let board = example(Status::Multiple).replace('/', "");
    let input = format!("{board}\n{}\n{board}\n", &board[1..]);
    let json = run(&["check", "--json", "--require", "unique"], &input);
    let objects = json.objects();
    assert_eq!(
        (json.status, objects.len(), &objects[1]["line"]),
        (2, 3, &json!(2))
    );
    assert!(objects[1]["error"].as_str().unwrap().contains("80 cells"));
    let text = run(&["convert", "--to", "line"], &input);
    assert_eq!(
        (text.status, text.stdout),
        (2, format!("{board}\n{board}\n"))
    );
    assert!(text.stderr.starts_with("gridproof: Line 2: 80 cells"));
}

#[test]
fn bad_usage_and_unreadable_input_exit_with_2() {
    let huge = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge.txt");
    File::create(&huge)
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    for (arguments, cause) in [
        (&["check"][..], "no board"),
        (&["check", "missing.txt"], "missing.txt"),
        (&["check", "src"], "src"),
        (&["check", huge.to_str().unwrap()], "256 MiB"),
        (&["check", "--limit", "1"], "--limit"),
        (&["convert", "--to", "pdf"], "leetcode"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    std::fs::remove_file(huge).unwrap();
}

#[test]
fn output_keeps_the_order_of_the_input() {
    // Boards of unequal cost, so that batches finish out of turn.
    let boards = [
        ".../.../...".to_owned(),
        example(Status::Unique),
        example(Status::Invalid),
    ];
    let input: String = (0..9000)
        .map(|index| format!("{} #{index}\n", boards[index / 100 % 3]))
        .collect();
    let objects = run(&["check", "--json", "--limit", "50"], &input).objects();
    let titles: Vec<usize> = objects
        .iter()
        .map(|object| object["title"].as_str().unwrap().parse().unwrap())
        .collect();
    assert_eq!(titles, (0..9000).collect::<Vec<_>>());
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = spawn(&["check", "--json"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    for status in Status::ALL {
        writeln!(stdin, "{}", example(status)).unwrap();
        assert!(replies.next().unwrap().unwrap().contains(status.id()));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_endless_input_quietly() {
    let mut child = spawn(&["check", "--json"]);
    let (mut stdin, line) = (child.stdin.take().unwrap(), example(Status::Unique));
    thread::spawn(move || while writeln!(stdin, "{line}").is_ok() {});
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn converted_boards_and_our_json_read_back() {
    let input = format!(
        "{}\n123/456/7..\n.../.../..1\n{SOLUTION}\n",
        example(Status::Unique)
    );
    let back = |text: &str| run(&["convert", "--to", "notation"], text).stdout;
    for format in [
        "leetcode",
        "notation",
        "grid",
        "csv",
        "java",
        "cpp",
        "python",
        "go",
        "rust",
        "typescript",
    ] {
        assert_eq!(
            back(&run(&["convert", "--to", format], &input).stdout),
            input,
            "{format}"
        );
    }
    assert_eq!(back(&run(&["check", "--json"], &input).stdout), input);
    let refused = run(&["convert", "--to", "sdk"], &input);
    assert_eq!(
        (refused.status, back(&refused.stdout).lines().count()),
        (2, 2)
    );
    assert!(
        refused
            .stderr
            .contains("Line 2: This format holds only 9×9")
    );
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            run(&["completions", shell], "").stdout.contains("require"),
            "{shell}"
        );
    }
}

#[test]
fn a_closed_pipe_fails_a_requirement_that_was_not_checked_to_the_end() {
    let mut child = spawn(&["check", "--require", "unique"]);
    let (mut stdin, line) = (child.stdin.take().unwrap(), example(Status::Unique));
    thread::spawn(move || while writeln!(stdin, "{line}").is_ok() {});
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(2), Vec::new()));
}

#[test]
fn the_line_written_directly_is_the_librarys() {
    use gridproof_sudoku::{Options, check};
    for board in Status::ALL.map(example) {
        let verdict = check(&board.parse().unwrap(), &Options::new());
        let expected = serde_json::to_string(&verdict).unwrap() + "\n";
        assert_eq!(run(&["check", "--json"], &board).stdout, expected);
    }
}

#[test]
fn a_six_by_six_has_one_reading() {
    let six = "12345./456.23/2.1564/56423./.12645/6453.2";
    let homework = format!("puzzle,answer\n{six},123456/456123/231564/564231/312645/645312");
    for command in ["check", "explain", "hint", "rate", "grade"] {
        let status = |options: &[&str]| {
            run(&[&[command, "--json"], options].concat(), &homework).objects()[0]["status"].clone()
        };
        assert_eq!(
            [status(&[]), status(&["--boxes", "3x3"])],
            ["unique", "invalid"]
        );
    }
    let text = run(&["check"], six).stdout;
    assert!(
        text.contains("6×6 with 2×3 boxes") && text.contains("Exactly one solution"),
        "{text}"
    );
    assert!(!text.contains("3×3"), "{text}");
    for boxes in ["2", "1x2", "6x6", "2x2"] {
        assert_eq!(run(&["check", "--boxes", boxes], six).status, 2);
    }
}

#[test]
fn a_guess_is_told_in_every_kind_of_output() {
    let table = "1,,,4\n,4,1,\n2,,,3\n,3,2";
    let warning = "Line 4: the row is short";
    assert!(run(&["check"], table).stdout.contains(warning));
    assert!(run(&["check", "--json"], table).stdout.contains(warning));
    assert!(
        run(&["convert", "--to", "line"], table)
            .stderr
            .contains(warning)
    );
}

#[test]
fn a_search_past_its_time_limit_is_undecided() {
    let endless = [
        "check",
        "--limit",
        "999999999999999999",
        "--time-limit",
        "0",
    ];
    let input = format!("{}\n{}\n", ".".repeat(81), example(Status::Unique));
    let objects = run(&[&endless[..], &["--json"]].concat(), &input).objects();
    assert_eq!(
        [&objects[0]["status"], &objects[1]["status"]],
        ["undecided", "unique"]
    );
    assert!(objects[0]["count"].as_u64() > Some(0) && objects[0]["solution"].is_string());
    for (requirement, status) in [("solvable", 0), ("unique", 1)] {
        let text = run(
            &[&endless[..], &["--require", requirement]].concat(),
            &input,
        );
        assert!(text.stdout.contains("Undecided"));
        assert_eq!(text.status, status);
    }
    assert_eq!(run(&["check", "--time-limit=-1"], &input).status, 2);
}

#[test]
fn an_estimate_is_the_count_where_that_is_in_reach() {
    let input = format!(
        "{}\n\n..../..../..../....\n\n{}\n",
        example(Status::Unsolvable),
        ".".repeat(81)
    );
    let objects = run(&["check", "--json", "--estimate"], &input).objects();
    let numbers =
        |index: usize| ["low", "estimate", "high"].map(|key| objects[index][key].as_f64().unwrap());
    assert_eq!([numbers(0), numbers(1)], [[0.0; 3], [288.0; 3]]);
    // However little of the second a busy machine gave it.
    let [low, estimate, high] = numbers(2);
    assert!(3e21 < low && low < estimate && estimate < high && high < 2e22);
}

#[test]
fn candidates_are_the_digits_of_all_solutions() {
    let input = "12../34../..../...3\n\n1234/3412/2143/432.\n\n11../..../..../....\n";
    let objects = run(&["check", "--json", "--candidates"], input).objects();
    let spaced = |index: usize| {
        let cells = objects[index]["candidates"].as_array().unwrap().iter();
        Vec::from_iter(cells.map(|digits| digits.as_str().unwrap())).join(" ")
    };
    assert_eq!(spaced(0), "1 2 3 4 3 4 12 12 24 3 124 12 24 1 24 3");
    assert_eq!(spaced(1), "1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1");
    assert_eq!(spaced(2), " ".repeat(15));
    let text = run(&["check", "--candidates"], input).stdout;
    assert!(text.contains("True candidates:\n1   2   3   4\n"), "{text}");

    let large = vec![".".repeat(16); 16].join("/");
    let stopped = run(
        &["check", "--json", "--candidates", "--time-limit=0"],
        &large,
    );
    assert_eq!(stopped.objects()[0].get("candidates"), Some(&json!(null)));
}
