//! Each kind of input, in the forms that people paste and save it.

mod accounting;
mod answers;
mod code;
mod collections;
mod columns;
mod documents;
mod fuzz;
mod games;
mod grids;
mod invariants;
mod iss;
mod refusals;
mod sizes;
mod tables;
mod writers;

use gridproof_core::board::{Board, Cell};
use gridproof_formats::{ByteReader, Reading, Record, read_text, words};

/// LeetCode's example, its solution, and a board whose edges are all empty.
const PUZZLE: &str =
    "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";
const SOLUTION: &str =
    "534678912/672195348/198342567/859761423/426853791/713924856/961537284/287419635/345286179";
const HOLLOW: &str =
    "........./...195.../.98....6./....6..../...8.3.../....2..../.6....28./...419.../.........";

fn line(notation: &str) -> String {
    notation.replace('/', "")
}

/// The board's rows, each as `pattern` with `{}` for its cells and `{n}` for its number. A cell
/// is `digit` with `{}` for the digit, or `empty`.
fn rows(notation: &str, pattern: &str, [digit, empty, between]: [&str; 3]) -> Vec<String> {
    let cell = |symbol: char| match symbol {
        '.' => empty.to_owned(),
        _ => digit.replace("{}", &symbol.to_string()),
    };
    let row = |(row, number): (&str, usize)| {
        let cells: Vec<String> = row.chars().map(cell).collect();
        pattern
            .replace("{n}", &number.to_string())
            .replacen("{}", &cells.join(between), 1)
    };
    notation.split('/').zip(1..).map(row).collect()
}

fn lines(notation: &str, pattern: &str, cells: [&str; 3]) -> String {
    rows(notation, pattern, cells).join("\n") + "\n"
}

fn leetcode(notation: &str) -> String {
    format!(
        "[{}]",
        rows(notation, "[{}]", ["\"{}\"", "\".\"", ","]).join(",")
    )
}

fn latex(notation: &str) -> String {
    let rows = lines(notation, "|{}|.", ["{}", " ", "|"]);
    format!("\\begin{{sudoku}}\n{rows}\\end{{sudoku}}")
}

/// Each record as its notation, or as its message.
fn summary(readings: &[Reading]) -> Vec<String> {
    let summarise = |reading: &Reading| match reading {
        Ok(record) => record.board.to_string(),
        Err(error) => gridproof_formats::words::problem(error),
    };
    readings.iter().map(summarise).collect()
}

/// The text gives these records, however it is saved. A message is matched by a part of it.
#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    invariants::check(text.as_bytes());
    let readings = read_text(text);
    let found = summary(&readings);
    let matches = |(found, expected): (&String, &&str)| match expected.parse::<Board>() {
        Ok(_) => found == expected,
        Err(_) => found.contains(expected),
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(matches),
        "\n{text}\ngave {found:#?}\nnot {expected:#?}"
    );

    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (form, bytes) in [
        ("Windows", windows.as_bytes()),
        ("UTF-16", &utf_16),
        ("old Mac", text.replace('\n', "\r").as_bytes()),
        ("no last line break", text.trim_end_matches('\n').as_bytes()),
        ("blank lines after", format!("{text}\n\n").as_bytes()),
    ] {
        assert_eq!(
            invariants::read(bytes, 7),
            readings,
            "{form} form of\n{text}"
        );
    }
    assert_eq!(
        summary(&read_text(&text.replace('\n', "  \n"))),
        found,
        "trailing blanks in\n{text}"
    );
}

#[track_caller]
fn only(text: &str) -> Record {
    match &read_text(text)[..] {
        [Ok(record)] => record.clone(),
        other => panic!("\n{text}\ngave {:#?}", summary(other)),
    }
}

fn marks(record: &Record, row: usize, column: usize) -> String {
    let (sheet, cell) = (record.sheet(), Cell::new(row, column));
    (sheet.marks(cell) | sheet.notes(cell)).to_string()
}
