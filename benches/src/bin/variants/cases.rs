//! The puzzles of the race.

use gridproof_bench::read;
use gridproof_core::{board::Board, solve};
use serde::Deserialize;
use serde_json::Value;

/// A puzzle is loosened by leaving out one in so many of its rules and clues.
const LOOSENING: usize = 4;
/// What the text cannot do without.
const STRUCTURE: [&str; 6] = ["Shape", "NoBoxes", "Jigsaw", "Or", "And", "End"];

#[derive(Clone, Deserialize)]
pub struct Case {
    pub title: String,
    #[serde(default)]
    pub set: String,
    pub count: u64,
    /// What the peer reads.
    pub iss: String,
    /// What we read: f-puzzles JSON, our notation, or if there is neither, the peer's text.
    #[serde(default)]
    puzzle: Value,
    #[serde(default)]
    rarer_rules: Vec<String>,
    /// The solver's constants were tuned on every other puzzle of a file, from the first.
    #[serde(skip)]
    pub is_tuned_on: bool,
}

impl Case {
    pub fn text(&self) -> String {
        match &self.puzzle {
            Value::Null => self.iss.clone(),
            Value::String(notation) => notation.clone(),
            json => json.to_string(),
        }
    }

    pub fn board(&self, text: &str) -> Board {
        if self.puzzle.is_string() {
            return text.parse().expect("notation");
        }
        let puzzle = gridproof_variants::read(text).expect("a puzzle");
        puzzle.sheet.clues().clone()
    }
}

fn halved(mut cases: Vec<Case>) -> Vec<Case> {
    (cases.iter_mut().step_by(2)).for_each(|case| case.is_tuned_on = true);
    cases
}

fn of_file(path: &str) -> Vec<Case> {
    let text = read(path);
    let cases = (text.lines()).map(|line| serde_json::from_str::<Case>(line).expect("a case"));
    halved(cases.filter(|case| case.rarer_rules.is_empty()).collect())
}

pub fn hard() -> Vec<Case> {
    of_file("variants/hard.jsonl")
}

/// The peer's own examples.
pub fn examples() -> Vec<Case> {
    let mut cases = of_file("variants/iss.jsonl");
    (cases.iter_mut()).for_each(|case| case.set = "examples".to_owned());
    cases
}

pub fn sixteens() -> Vec<Case> {
    let case = |line: &str| {
        let board: Board = line.parse().expect("notation");
        let letter = |cell| board[cell].map_or('.', |digit| (b'@' + digit.get()).into());
        Case {
            title: line[..16].to_owned(),
            set: "16x16".to_owned(),
            count: 1,
            iss: board.shape().cells().map(letter).collect(),
            puzzle: line.into(),
            rarer_rules: Vec::new(),
            is_tuned_on: false,
        }
    };
    halved(read("data/16x16.txt").lines().map(case).collect())
}

/// The examples as a setter has them on the way: those that have several solutions once loosened.
pub fn unfinished() -> Vec<Case> {
    let loosened = |case: Case| {
        let parts = Vec::from_iter(case.iss.split('.').skip(1).map(str::trim));
        let is_nested = parts.contains(&"End");
        let kept = parts.iter().enumerate().filter(|&(at, part)| {
            let kind = part.split('~').next().unwrap_or_default();
            STRUCTURE.contains(&kind) || (at + 1) % LOOSENING != 0 && at + 1 < parts.len()
        });
        let case = Case {
            iss: kept.flat_map(|(_, &part)| [".", part]).collect(),
            set: "candidates".to_owned(),
            ..case.clone()
        };
        let is_usable = !is_nested && case.iss.contains('~');
        (is_usable && solve::check(&case.board(&case.iss), 2).count == 2).then_some(case)
    };
    let in_rules = |case: &Case| case.iss.starts_with('.');
    let cases = examples().into_iter().filter(in_rules);
    cases.filter_map(loosened).collect()
}
