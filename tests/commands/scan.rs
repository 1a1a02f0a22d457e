//! `gridproof scan`.

#[path = "../../crates/scan/tests/reading/drawing.rs"]
mod drawing;

use std::fs;

use gridproof_core::{board::Sheet, examples, verdict::Status};
use image::ImageFormat;
use serde_json::{Value, json};

use super::run;

fn game() -> Sheet {
    drawing::half_played(
        examples::with_status(Status::Unique),
        "r5c5".parse().unwrap(),
    )
}

fn saved(name: &str, file: &[u8]) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, file).unwrap();
    path
}

fn screenshot(name: &str) -> String {
    saved(
        name,
        &drawing::encode(&drawing::draw(&game(), &drawing::LIGHT), ImageFormat::Png),
    )
}

#[test]
fn the_wrong_entry_is_named() {
    let run = run(&["scan", &screenshot("named.png")], "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    assert!(
        run.stdout.contains("9×9, 30 clues and 27 entries."),
        "{}",
        run.stdout
    );
    assert!(
        run.stdout.lines().last().unwrap().contains("r5c5"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_killer_is_judged_by_its_cages() {
    let line =
        "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e";
    let killer = gridproof_formats::read_text(line).remove(0).unwrap().board;
    let image = drawing::draw_at(&Sheet::new(killer), &drawing::LIGHT, 48);
    let file = saved("killer.png", &drawing::encode(&image, ImageFormat::Png));
    let reply: Value = run(&["scan", "--json", &file], "").stdout.parse().unwrap();
    let written: Value = run(&["convert", "--to", "fpuzzles"], line)
        .stdout
        .parse()
        .unwrap();
    assert_eq!(reply["status"], "unique");
    assert_eq!(reply["puzzle"], written);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_in_its_place() {
    let (text, picture) = (saved("text.png", b"no picture"), screenshot("second.png"));
    let run = run(&["scan", "--json", &text, &picture], "");
    let replies: Vec<Value> = run
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!((run.status, replies.len()), (2, 2));
    assert_eq!(replies[0]["file"], text);
    assert!(replies[0]["error"].as_str().unwrap().contains("not a JPEG"));
    assert_eq!(replies[1]["board"], json!(game().clues()));
    assert_eq!(replies[1]["digits"], json!(game().board()));
    assert_eq!(replies[1]["doubtful"], json!([]));
    assert_eq!(replies[1]["wrong"], json!(["r5c5"]));
}
