//! Variants: what each rule means, and how they are read, written and set.

mod drawings;
mod editing;
mod exports;
mod formulas;
mod fuzz;
mod invariants;
mod iss;
mod kinds;
mod meanings;
mod plain;
mod plain_kinds;
mod programs;
mod random;
mod reading;
mod setting;
mod unread;

use gridproof_core::board::{Board, Cell};
use serde_json::{Value, json};

/// An empty f-puzzles grid, with these keys added.
fn puzzle(side: usize, keys: Value) -> Value {
    let mut puzzle = keys;
    puzzle["size"] = json!(side);
    puzzle["grid"] = json!(vec![vec![json!({}); side]; side]);
    puzzle
}

fn board(text: impl ToString) -> Board {
    let text = text.to_string();
    let read = gridproof_variants::read(&text);
    read.unwrap_or_else(|refusal| panic!("{refusal} {text}"))
        .sheet
        .board()
}

fn cells(names: &str) -> Vec<Cell> {
    names
        .split_whitespace()
        .map(|name| name.parse().unwrap())
        .collect()
}
