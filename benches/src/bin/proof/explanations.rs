//! How long a full explanation takes, and how good its budgeted parts are.

use gridproof_bench::{
    PLACE,
    boards::{self, Rng},
    figures::{print_table, quantile, rounded},
    timed,
};
use gridproof_core::{
    board::{Board, Shape, Sheet},
    solve,
};
use gridproof_lesson::in_threes;
use gridproof_proof::Explanation;

use crate::{agreement, inputs};

fn spoilt(set: &str, rng: &mut Rng) -> Vec<Board> {
    let puzzles = inputs::sample(set, 40);
    puzzles
        .iter()
        .flat_map(|puzzle| {
            [
                inputs::mistyped_unseen(puzzle, rng),
                inputs::dropped(puzzle, rng),
            ]
        })
        .collect()
}

/// Boards with `count` random digits written over them.
fn scribbled(boards: impl IntoIterator<Item = Board>, count: usize, rng: &mut Rng) -> Vec<Board> {
    let scribble = |mut board: Board| {
        for _ in 0..count {
            let cell = inputs::any_cell(board.shape(), rng);
            board.set(cell, inputs::any_digit(rng));
        }
        board
    };
    boards.into_iter().map(scribble).collect()
}

fn row((name, boards): (&str, Vec<Board>)) -> Vec<String> {
    let explain = |board: &Board| {
        timed(|| gridproof_proof::explain(&Sheet::new(board.clone()), gridproof_variants::EDITOR))
    };
    let (explanations, seconds): (Vec<Explanation>, Vec<f64>) = boards.iter().map(explain).unzip();
    let share = |flags: Vec<bool>| match flags.len() {
        0 => String::new(),
        all => format!("{} of {all}", flags.iter().filter(|&&flag| flag).count()),
    };
    let cores = explanations
        .iter()
        .filter_map(|explanation| explanation.core.as_ref());
    let repairs = explanations
        .iter()
        .filter_map(|explanation| explanation.repair.as_ref());
    vec![
        name.to_owned(),
        boards.len().to_string(),
        rounded(quantile(&seconds, 0.5) * 1e3),
        rounded(quantile(&seconds, 1.0) * 1e3),
        share(
            cores
                .filter(|core| core.needs_reasoning())
                .map(|core| !core.steps.is_empty())
                .collect(),
        ),
        share(repairs.map(|repair| repair.minimum).collect()),
    ]
}

pub fn run() {
    let rng = &mut boards::rng(3);
    let full = inputs::sample("everyday", 10)
        .into_iter()
        .filter_map(|puzzle| solve::check(&puzzle, 2).solution);
    let empty = || {
        inputs::shapes()
            .chain([Shape::CLASSIC; 2])
            .map(in_threes)
            .map(Board::empty)
    };
    let groups = [
        ("verdict cases", agreement::boards("verdicts")),
        ("reported cases", agreement::boards("reported")),
        ("everyday, one slip", spoilt("everyday", rng)),
        ("17-clue, one slip", spoilt("17-clue", rng)),
        ("hardest-11plus, one slip", spoilt("hardest-11plus", rng)),
        (
            "hostile",
            inputs::hostile()
                .into_iter()
                .map(|(board, _)| board)
                .collect(),
        ),
        ("climbed", inputs::climbed()),
        (
            "empty, every shape",
            inputs::shapes().map(in_threes).map(Board::empty).collect(),
        ),
        ("full, 10 random digits", scribbled(full, 10, rng)),
        ("40 random digits, every shape", scribbled(empty(), 40, rng)),
        (
            "300 random digits, every shape",
            scribbled(empty(), 300, rng),
        ),
    ];
    print_table(
        &format!("A full explanation, {PLACE}"),
        &[
            "boards",
            "count",
            "median ms",
            "worst ms",
            "cores put into words",
            "repairs proved fewest",
        ],
        groups.map(row),
    );
}
