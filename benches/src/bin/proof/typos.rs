//! Where the original stands among the typos of a puzzle with one clue spoilt.

use gridproof_bench::{
    PLACE,
    boards::{self, Rng},
    figures::{print_table, quantile},
};
use gridproof_core::{
    board::{Board, Shape, Sheet},
    solve,
};
use rand::seq::SliceRandom;

use crate::inputs;

const PUZZLES: usize = 200;
/// Printed puzzles keep more clues than they need.
const PRINTED_CLUES: usize = 30;

type Slip = fn(&Board, &mut Rng) -> Board;

/// A puzzle as a newspaper might print it: symmetric under a half turn, and not minimal.
fn printed(source: &Board, rng: &mut Rng) -> Board {
    let mut puzzle = solve::check(source, 2)
        .solution
        .expect("the source is a puzzle");
    let mut indices: Vec<usize> = (0..=40).collect();
    indices.shuffle(rng);
    for index in indices {
        let [cell, image] = [index, 80 - index].map(|index| Shape::CLASSIC.cell_at(index));
        let fewer = puzzle.with(cell, None).with(image, None);
        if puzzle.clue_count() > PRINTED_CLUES && solve::count(&fewer, 2).count == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}

fn row(name: String, puzzles: &[Board], slip: Slip, rng: &mut Rng) -> Vec<String> {
    let (mut ranks, mut lengths) = (Vec::new(), Vec::new());
    for puzzle in puzzles {
        let spoilt = slip(puzzle, rng);
        // Still unique: nothing to list.
        let Some(typos) =
            gridproof_proof::explain(&Sheet::new(spoilt.clone()), gridproof_variants::EDITOR).typos
        else {
            continue;
        };
        ranks.push(
            typos
                .iter()
                .position(|typo| typo.change.applied_to(&spoilt) == *puzzle),
        );
        lengths.push(typos.len() as f64);
    }
    assert!(
        ranks.iter().all(Option::is_some),
        "an original is missing in {name}"
    );
    let within = |places: usize| {
        let found = ranks
            .iter()
            .flatten()
            .filter(|&&rank| rank < places)
            .count();
        format!("{:.0}%", 100.0 * found as f64 / ranks.len() as f64)
    };
    let median_length = quantile(&lengths, 0.5).to_string();
    vec![
        name,
        ranks.len().to_string(),
        within(usize::MAX),
        within(1),
        within(3),
        median_length,
    ]
}

pub fn run() {
    let rng = &mut boards::rng(2);
    let everyday = inputs::sample("everyday", PUZZLES);
    let symmetric = everyday.iter().map(|source| printed(source, rng)).collect();
    let sets = [
        ("symmetric, as printed", symmetric),
        ("everyday", everyday),
        ("17-clue", inputs::sample("17-clue", PUZZLES / 2)),
        (
            "hardest-11plus",
            inputs::sample("hardest-11plus", PUZZLES / 2),
        ),
    ];
    let slips: [(&str, Slip); 2] = [("mistyped", inputs::mistyped), ("dropped", inputs::dropped)];
    let mut rows = Vec::new();
    for (set, puzzles) in &sets {
        rows.extend(slips.map(|(name, slip)| row(format!("{set}: {name}"), puzzles, slip, rng)));
    }
    print_table(
        &format!("The original among the typos, {PLACE}"),
        &[
            "puzzles and slip",
            "boards",
            "listed",
            "first",
            "in first three",
            "median list",
        ],
        rows,
    );
}
