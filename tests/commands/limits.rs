//! `--time-limit`, and records that are slow.

use std::io::{BufRead, BufReader, Write};

use gridproof_core::{examples, verdict::Status};
use serde_json::json;

use crate::{objects, run, run_words, spawn};

fn empty_25x25() -> String {
    vec![".".repeat(25); 25].join("/")
}

#[test]
fn every_command_that_searches_gives_up_in_time() {
    let partial = empty_25x25().replacen('.', "1", 1);
    let input = json!({ "puzzle": empty_25x25(), "answer": partial }).to_string();
    for command in ["check", "explain", "hint", "rate", "grade"] {
        let (status, output) = run_words(&format!("{command} --json --time-limit 0"), &input);
        let told = &objects(&output)[0];
        assert_eq!(
            json!([status, told["status"], told["as_read"]]),
            json!([0, "undecided", null])
        );
        assert!(command != "grade" || told["result"] == "undecided");
    }
    let rare = "generate --seed 1 --technique jellyfish --time-limit 0";
    assert_eq!(run_words(rare, ""), (2, String::new()));
}

#[test]
fn a_limit_is_any_number_of_seconds_and_a_level_that_it_cuts_short_is_mentioned() {
    let puzzle = examples::with_status(Status::Unique).to_string();
    let explained = |limit| run(&["explain", "--time-limit", limit], &puzzle);
    for limit in ["5s", "-1", "nan"] {
        assert!(explained(limit).stderr.contains("give a number of seconds"));
    }
    let is_cut = |limit| {
        explained(limit)
            .stdout
            .contains("time limit ended the search for its level")
    };
    assert!(is_cut("0") && explained("1e30").stdout.contains("Hidden Single"));
}

#[test]
fn a_complete_answer_is_graded_with_no_time_at_all() {
    let symbol = |index: usize| "123456789ABCDEFGHIJKLMNOP".as_bytes()[index % 25] as char;
    let row = |row: usize| String::from_iter((0..25).map(|at| symbol(at + row * 5 + row / 5)));
    let right = Vec::from_iter((0..25).map(row)).join("/");
    let record = |answer: &str| json!({ "puzzle": empty_25x25(), "answer": answer }).to_string();
    let input = record(&right) + "\n" + &record(&right.replacen('1', "2", 1));
    let told = objects(&run_words("grade --json --time-limit 0", &input).1);
    let brief = |at: usize| {
        json!([
            told[at]["result"],
            told[at]["right_cells"],
            told[at]["cells"]
        ])
    };
    assert_eq!(brief(0), json!(["right", 625, []]));
    assert_eq!(brief(1), json!(["wrong", null, ["r1c1", "r1c2", "r6c1"]]));
}

#[test]
fn earlier_replies_are_printed_while_a_slow_record_runs() {
    // Enough quick boards that the endless count shares a batch with some of them.
    let quick = format!("{}\n", examples::with_status(Status::Unique)).repeat(100);
    let mut child = spawn(&["check", "--json", "--limit", "999999999999999999"]);
    let input = quick + &".".repeat(81) + "\n";
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let replies = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .take(100);
    let unique = replies
        .filter(|reply| reply.as_ref().unwrap().contains("unique"))
        .count();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(unique, 100);
}
