//! Variants through the commands.

use serde_json::{Value, json};

use crate::{run, run_words};

/// Made by Solo: a 4x4 killer with no clues and one solution.
const KILLER: &str = "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a";

fn checked(input: &str) -> Value {
    serde_json::from_str(&run_words("check --json", input).1).unwrap()
}

fn killer_as_json() -> Value {
    serde_json::from_str(&run_words("convert --to fpuzzles", KILLER).1).unwrap()
}

#[test]
fn a_killer_keeps_its_verdict_in_each_format_that_holds_rules() {
    let original = checked(KILLER);
    assert_eq!(original["status"], "unique");
    for format in ["fpuzzles", "fpuzzles-link", "sudokupad"] {
        let (status, text) = run_words(&format!("convert --to {format}"), KILLER);
        assert_eq!(
            (status, &checked(&text)["solution"]),
            (0, &original["solution"]),
            "{format}"
        );
    }
    assert_eq!(run_words("convert --to line", KILLER), (2, String::new()));
}

#[test]
fn our_own_link_keeps_its_rules() {
    let clues =
        ".3..41..7/...5...../...8.9.../6......7./........4/.4......./3......../....6..5./.643.....";
    let link = format!(
        "https://example.org/#b={clues}&k=N4IgzglgXgpiBcBOANCAhgOwC4QNYYgHMALLBLAJwFcYBfIA&v=2"
    );
    assert_eq!(checked(clues)["status"], "multiple");
    assert_eq!(checked(&link)["status"], "unique");
}

#[test]
fn a_broken_rule_is_invalid_and_is_named() {
    let mut puzzle = killer_as_json();
    puzzle["grid"][0][0] = json!({"value": 4, "given": true});
    assert_eq!(checked(&puzzle.to_string())["status"], "invalid");
    let text = run_words("check", &format!("{puzzle:#}")).1;
    assert!(text.contains("Killer cage 3 at r1c1 is broken"), "{text}");
    assert!(
        !text.contains("repeats") && !text.contains("LeetCode"),
        "{text}"
    );
}

#[test]
fn an_unknown_rule_is_refused_by_name_and_prose_is_said_to_be_unread() {
    let mut puzzle = killer_as_json();
    puzzle["ruleset"] = json!("Cages are prime.");
    let with_prose = run(&["check"], &puzzle.to_string());
    assert!((with_prose.stdout + &with_prose.stderr).contains("Not read: the rules in its text."));
    let link = run_words("convert --to fpuzzles-link", &puzzle.to_string()).1;
    let packed = link.trim().split_once("load=").unwrap().1.replace('+', "_");
    let own_link = format!("https://example.org/#b=..../..../..../....&v=2&k={packed}");
    assert!(
        checked(&own_link)["warnings"][0]
            .as_str()
            .unwrap()
            .contains("Not read")
    );
    puzzle["yinyang"] = json!([{"cell": "R0C1", "value": "5"}]);
    assert!(
        checked(&puzzle.to_string())["error"]
            .as_str()
            .unwrap()
            .contains("yinyang")
    );
}
