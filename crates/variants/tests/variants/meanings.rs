//! The solver and the validator agree with a plain checker on what each rule means.

use std::collections::BTreeSet;

use gridproof_core::{
    board::{Board, Digit},
    rules::{self, Rules},
    solve::{self, Search},
};
use gridproof_variants::Kind;
use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::{
    board, kinds,
    plain::{self, Grid},
    puzzle, random,
};

fn grid(board: &Board) -> Grid {
    let value = |digit: &Option<Digit>| digit.map_or(0, |digit| digit.get().into());
    board
        .rows()
        .map(|row| row.iter().map(value).collect())
        .collect()
}

/// Blanks part of a full grid, and compares every way to finish it. Gives how many of those the
/// rules accept, and how many they refuse.
fn compare(puzzle: &Value, random: &mut Pcg64) -> (usize, usize) {
    compare_with(
        &board(puzzle),
        puzzle,
        &|grid| plain::holds(puzzle, grid),
        random,
    )
}

/// The puzzle gives the plain checker its regions.
pub fn compare_with(
    empty: &Board,
    puzzle: &Value,
    holds: &dyn Fn(&Grid) -> bool,
    random: &mut Pcg64,
) -> (usize, usize) {
    let seed = random.random();
    let stored = Vec::from_iter(empty.rules().stored().iter().map(ToString::to_string));
    let any_solution = |board: &Board| {
        Search::new(board)
            .seed(seed)
            .budget(100_000)
            .collect(1)
            .0
            .pop()
    };
    let full = any_solution(empty)
        .or_else(|| any_solution(&empty.with_rules(Rules::default())))
        .unwrap();
    // Blanking two digits everywhere leaves several ways to finish even a large grid.
    let side = empty.shape().rows();
    let blanked = empty
        .geometry()
        .digits()
        .iter()
        .choose_multiple(random, if side <= 6 { 3 } else { 2 });
    let clues = empty.refilled(|cell| {
        full[cell].filter(|digit| !blanked.contains(digit) && random.random_bool(0.9))
    });

    let (mut kept, mut refused) = (BTreeSet::new(), 0);
    for completion in plain::completions(puzzle, &grid(&clues)) {
        let holds = holds(&completion);
        let filled = empty.refilled(|cell| Digit::new(completion[cell.row()][cell.column()] as u8));
        assert_eq!(rules::is_valid(&filled), holds, "{filled} {stored:?}");
        if holds {
            let partial = filled.refilled(|cell| filled[cell].filter(|_| random.random_bool(0.6)));
            assert!(rules::is_valid(&partial), "{partial} {stored:?}");
            kept.insert(completion);
        } else {
            refused += 1;
        }
    }
    let solved: Vec<Grid> = solve::collect(&clues, u64::MAX)
        .0
        .iter()
        .map(grid)
        .collect();
    assert_eq!(solved.len(), kept.len(), "{clues} {stored:?}");
    assert_eq!(BTreeSet::from_iter(solved), kept, "{clues} {stored:?}");
    (kept.len(), refused)
}

#[test]
fn each_rule_keeps_just_the_grids_that_a_plain_checker_keeps() {
    assert_eq!(
        BTreeSet::from_iter(
            random::KEYS
                .into_iter()
                .chain(kinds::KEYS.split_whitespace())
        ),
        Kind::ALL.iter().map(|kind| kind.key()).collect()
    );
    let mut random = Pcg64::seed_from_u64(1);
    for key in random::KEYS {
        let (mut kept, mut refused) = (0, 0);
        for (round, side) in [4, 6, 6, 9, 6, 10].into_iter().cycle().take(18).enumerate() {
            let mut puzzle = puzzle(side, json!({}));
            if round % 5 == 1 {
                random::make_irregular(&mut puzzle);
            }
            (0..=round / 6).for_each(|_| random::add(&mut puzzle, key, &mut random));
            let counts = compare(&puzzle, &mut random);
            (kept, refused) = (kept + counts.0, refused + counts.1);
        }
        assert!(
            kept > 0 && refused > 0,
            "{key}: {kept} kept, {refused} refused"
        );
    }
}

#[test]
fn rules_together_and_their_exemptions_agree_with_it_too() {
    let mut random = Pcg64::seed_from_u64(2);
    let neighbourly = [
        "nonconsecutive",
        "negative",
        "difference",
        "ratio",
        "xv",
        "minimum",
        "maximum",
    ];
    let mut solvable = 0;
    for round in 0..200 {
        let mut puzzle = puzzle(6, json!({}));
        let keys = if round % 2 == 0 {
            &neighbourly[..]
        } else {
            &random::KEYS
        };
        (0..4)
            .for_each(|_| random::add(&mut puzzle, keys.choose(&mut random).unwrap(), &mut random));
        solvable += usize::from(compare(&puzzle, &mut random).0 > 0);
    }
    assert!(solvable > 50, "{solvable}");
}

#[test]
fn lines_that_meet_themselves_keep_their_meaning() {
    let round = json!([{"lines": [["R1C2", "R1C3", "R2C3", "R2C2", "R1C2"]]}]);
    let count = |keys| solve::count(&board(puzzle(4, keys)), 1000).count;
    assert_eq!(count(json!({"thermometer": round})), 0);
    assert_eq!(count(json!({"betweenline": round})), 0);
    let open = json!([{"lines": [["R2C2", "R1C2", "R1C3", "R2C3"]]}]);
    for key in ["renban", "regionsumline"] {
        assert_eq!(
            count(json!({key: round})),
            count(json!({key: open})),
            "{key}"
        );
    }
}
