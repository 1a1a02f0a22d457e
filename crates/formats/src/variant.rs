//! Recognises the texts of variant puzzles, so that none is ever taken for a classic board, and
//! hands them to the reader of variants.

use gridproof_variants::{Refusal, Site};
use gridproof_words::Translated;
use serde_json::value::RawValue;

use crate::{
    caption, cells,
    maps::is_jigsaw,
    record::{Format, Options, Problem, ReadError, Reading, Record},
    text::words,
};

/// What a variant's link or text holds, whether or not it also shows digits.
const SURE_MARKS: [&str; 7] = [
    "fpuz",
    "N4Ig",
    "sclN4",
    "ctcN4",
    "sudokumaker.app/?",
    "SCv7_32_",
    "SumoCueV",
];
/// Sites whose links hold a puzzle, however short they are.
const TERSE_SITES: [&str; 2] = ["puzz.link/p", "pzv.jp/p"];
const WIKI_PAGES: &str = "/jigsaw /killer /sudokux /windoku /colour /kenken";
/// Sites whose links may be no more than an id, which prose may cite.
const SITES: [&str; 6] = [
    "sudoku.coach/en/s/",
    "cracking-the-cryptic.",
    "f-puzzles.com/",
    "sudokupad.",
    "crackingthecryptic.com/",
    "/solo.html#",
];

/// The puzzle, as if it stood on line 1.
pub fn read(text: &str, options: &Options) -> Reading {
    let puzzle =
        in_time(options, || gridproof_variants::read(text)).map_err(|it| refused(it, 1))?;
    let mut record = Record::from_sheet(puzzle.sheet, Format::Named(puzzle.format.into()), 1);
    record.title = puzzle.title.as_deref().and_then(caption::title_text);
    Ok(record)
}

/// Reads one puzzle within the time limit. It gets half a second at least, so that a short limit
/// leaves an ordinary variant undecided, and not unread.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub fn in_time<T>(options: &Options, read: impl FnOnce() -> T) -> T {
    let least = std::time::Duration::from_millis(500);
    gridproof_core::limit::within_time(options.time_limit.map(|time| time.max(least)), read)
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub fn in_time<T>(_: &Options, read: impl FnOnce() -> T) -> T {
    read()
}

pub fn refused(refusal: Refusal, line: usize) -> ReadError {
    match refusal {
        Refusal::OnlyAnId {
            site: Site::SudokuPad,
            id: Some(id),
        } => Problem::SudokuPadId(id),
        _ => Problem::Refused(Translated::new(&|| refusal.to_string()).into()),
    }
    .at(line)
}

/// The variant's text in this line: from where it starts to the end of the line or its quotes.
pub fn find(line: &str) -> Option<&str> {
    let line = line.trim_ascii();
    if line.len() < 9 {
        return None;
    } else if is_object(line) || line.starts_with('{') && line.contains("ce:[[") {
        return line
            .get(line.find('{')?..=line.rfind('}').unwrap_or(line.len() - 1))
            .or(Some(line));
    } else if has_region_map(line) || has_cage_arrows(line) {
        return Some(line);
    } else if !line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let all = words(line, b" \t\"<>()");
    let word = all
        .iter()
        .find(|word| is_link(word, all.len() == 1) || is_solo_id(word))?;
    let start = word.as_ptr().addr() - line.as_ptr().addr();
    line[start..].split(['"', '<', '>', ')']).next()
}

/// An f-puzzles object, whose `grid` has an object for each cell.
pub fn is_object(text: &str) -> bool {
    text.match_indices("\"grid\"").any(|(at, key)| {
        let value = text[at + key.len()..].trim_ascii_start().strip_prefix(':');
        value.is_some_and(|value| is_grid("grid", value))
    })
}

/// Whether an object with these members is a file of a program for variants.
pub fn is_document(members: &[(String, &RawValue)]) -> bool {
    let has = |key: &str| members.iter().any(|(name, _)| name == key);
    let is_its = |(name, value): &(String, &RawValue)| match name.as_str() {
        "cells" => (has("regions") || has("cellSize")) && is_grid("grid", value.get()),
        "puzzle" | "sudoku" => has("formatVersion") && value.get().contains("\"constraints\""),
        "givenDigits" => has("gridSize"),
        _ => is_grid(name, value.get()),
    };
    members.iter().any(is_its)
}

fn is_grid(key: &str, value: &str) -> bool {
    let symbols = value.bytes().filter(|byte| !byte.is_ascii_whitespace());
    key == "grid" && symbols.take(3).eq(*b"[[{")
}

fn is_link(word: &str, is_alone: bool) -> bool {
    // Ours pack their rules as f-puzzles does.
    if word.contains("#b=") {
        return false;
    }
    let is_site = |site: &&str| word.split_once(site).is_some_and(|it| it.1.len() > 4);
    let is_page = |page: &str| word.to_ascii_lowercase().contains(page);
    let is_wiki_variant = || word.contains("sudokuwiki") && WIKI_PAGES.split(' ').any(is_page);
    // SudokuPad also takes a classic's 81 cells as its path.
    let last = word.rsplit(['/', '=']).next().unwrap_or(word);
    let shows_digits = || cells::bare(last, &Options::default()).is_some();
    TERSE_SITES.iter().any(is_site)
        || word.len() > 40 && (SURE_MARKS.iter().any(|it| word.contains(it)) || is_wiki_variant())
        || (is_alone || word.len() > 100) && SITES.iter().any(is_site) && !shows_digits()
}

/// `3x3:a2e1f…` or `9j:…`. The forums' killers, `3x3::k:…`, start in the same way.
fn is_solo_id(word: &str) -> bool {
    let Some((size, description)) = word.split_once([':', '#']) else {
        return false;
    };
    let after_number = size.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_symbol = |it: char| it.is_ascii_digit() || it.is_ascii_lowercase();
    let is_gap = |it: char| it.is_ascii_lowercase() && it != 'x';
    matches!(size.len() - after_number.len(), 1 | 2)
        && matches!(
            after_number.as_bytes(),
            [b'x', b'1'..=b'9' | b'j', ..] | [b'j', ..]
        )
        && size.chars().all(is_symbol)
        && (description.len() > 7 || description.contains(|it: char| it.is_ascii_digit()))
        && description
            .chars()
            .all(|it| is_symbol(it) || "_,:".contains(it))
        && (word.contains('#') || description.contains(is_gap))
}

/// A killer with a symbol a cell: its cage's sum, or an arrow to another cell of the cage.
fn has_cage_arrows(line: &str) -> bool {
    // A board's blanks might be backticks, but it has no sums in letters.
    let has_sums = || line.contains(|symbol: char| symbol.is_ascii_uppercase());
    let is_arrow = |byte: &u8| b"^<>".contains(byte) || *byte == b'`' && has_sums();
    let arrows = || line.bytes().filter(is_arrow).count();
    line.len() == 81 && !line.contains([' ', '/']) && (20..81).contains(&arrows())
}

/// A jigsaw's clues beside its map, which unlike any solution has each region's symbol in runs.
fn has_region_map(line: &str) -> bool {
    let is_map = |word: &str| is_jigsaw(word.as_bytes());
    let mut squares = words(line, b" \t,;:|");
    squares.retain(|word| (16..=625).contains(&word.len()));
    matches!(squares[..], [one, other] if one.len() == other.len() && (is_map(one) || is_map(other)))
}
