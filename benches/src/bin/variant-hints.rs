//! Hints on variants: how many puzzles need no search, where the first digit comes, and how soon a
//! hint does. Every step is held against the solution, and a wrong one stops the run.
//!
//! The reasonings were chosen on the daily puzzles of the odd lines. The even ones were set aside.

use gridproof_bench::{
    PLACE,
    figures::{print_table, quantile, rounded},
    read, timed,
};
use gridproof_core::{board::Board, solve::Search};
use gridproof_hints::{Kind, Level, Path, Recipe, Target, generate};

/// A board whose verdict takes more work than this is the solver's to measure, and is left out.
const VERDICT_BUDGET: u64 = 20_000_000;
const KILLERS: u32 = 20;

/// The puzzles that are unique as they are read, of every so many lines from the first given.
fn puzzles(name: &str, field: &str, first: usize, every: usize) -> Vec<(Board, Board)> {
    let puzzle = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).expect("a case");
        let text = (case[field].as_str()).map_or_else(|| case[field].to_string(), String::from);
        let board = gridproof_variants::read(&text).ok()?.sheet.clues().clone();
        let check = Search::new(&board).budget(VERDICT_BUDGET).check(2);
        Some((board, check.into_only_solution()?))
    };
    let lines = read(&format!("variants/{name}.jsonl"));
    let lines = lines.lines().skip(first).step_by(every);
    lines.filter_map(puzzle).collect()
}

fn killers(level: Level) -> Vec<(Board, Board)> {
    let recipe = Recipe {
        kind: Kind::Killer,
        target: Target::Level(level),
        ..Recipe::default()
    };
    let made = (0..KILLERS).map(|index| generate::puzzle(recipe, index).expect("a killer"));
    made.map(|it| (it.board, it.solution)).collect()
}

/// Follows each puzzle's leads, each the work of one press of Hint, up to the first `forced` step.
fn row((name, puzzles): (&str, Vec<(Board, Board)>)) -> Vec<String> {
    let (mut levels, mut firsts, mut lengths, mut seconds) = ([0; 6], vec![], vec![], vec![]);
    for (puzzle, solution) in &puzzles {
        let (mut path, mut level) = (Path::new(puzzle).expect("one solution"), Level::Easy);
        let (mut steps, mut first_digit) = (0, None);
        while !path.is_solved() && level != Level::Search {
            let (lead, taken) = timed(|| path.next_lead());
            seconds.push(taken);
            for step in lead.iter().map(|hint| &hint.step) {
                let is_true = |it: &gridproof_hints::Candidate| solution[it.cell] == Some(it.digit);
                let is_sound =
                    step.place.iter().all(is_true) && !step.eliminate.iter().any(is_true);
                assert!(is_sound, "{puzzle} {step:?}");
                (steps, level) = (steps + 1, level.max(step.rating.level()));
                first_digit = first_digit.or(step.place.map(|_| f64::from(steps)));
            }
        }
        levels[level as usize] += 1;
        firsts.extend(first_digit);
        lengths.extend((level != Level::Search).then_some(f64::from(steps)));
    }
    let solved = puzzles.len() - levels[Level::Search as usize];
    let at = |values: &[f64], places: &[f64], scale: f64| {
        let each = places.iter().filter(|_| !values.is_empty());
        Vec::from_iter(each.map(|&at| rounded(quantile(values, at) * scale))).join(", ")
    };
    vec![
        name.to_owned(),
        puzzles.len().to_string(),
        format!(
            "{solved} ({:.1}%)",
            100.0 * solved as f64 / puzzles.len() as f64
        ),
        levels.map(|count| count.to_string())[..5].join(", "),
        at(&firsts, &[0.5, 1.0], 1.0),
        at(&lengths, &[0.5], 1.0),
        at(&seconds, &[0.99, 1.0], 1e3),
    ]
}

fn main() {
    let sets = [
        ("`daily`, tuned on", puzzles("daily", "link", 0, 2)),
        ("`daily`, set aside", puzzles("daily", "link", 1, 2)),
        ("`published`", puzzles("published", "link", 0, 1)),
        ("`hard`, every tenth", puzzles("hard", "puzzle", 0, 10)),
        ("killers ordered as easy", killers(Level::Easy)),
        ("killers ordered as hard", killers(Level::Hard)),
    ];
    print_table(
        &format!("Hints on variants, {PLACE}"),
        &[
            "set",
            "puzzles",
            "with no `forced` step",
            "easy to extreme",
            "first digit's step: median, worst",
            "steps, median",
            "ms to a digit: 99th percentile, worst",
        ],
        sets.into_iter().map(row),
    );
}
