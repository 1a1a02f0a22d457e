//! Paths on other sizes and regions, and under rules.

use std::collections::BTreeSet;

use gridproof_core::{
    board::{Board, Cell, Geometry},
    setting,
    solve::Search,
};
use gridproof_hints::{Kind, Level, Recipe, Symmetry, Target, Technique, generate};
use gridproof_testkit::boards;
use gridproof_variants::{Marking, Variant};
use rand::seq::SliceRandom;

use crate::walk;

fn techniques(puzzle: &Board) -> BTreeSet<Technique> {
    walk(puzzle)
        .iter()
        .map(|hint| hint.step.technique)
        .collect()
}

/// A puzzle under the board's geometry and rules, with no fewer clues than that.
pub fn dug(empty: &Board, fewest_clues: usize, seed: u64) -> Board {
    let solution = Search::new(empty).seed(seed).collect(1).0.remove(0);
    let mut cells: Vec<Cell> = empty.shape().cells().collect();
    cells.shuffle(&mut boards::rng(seed));
    setting::dig(
        &solution,
        cells.into_iter().map(std::iter::once),
        fewest_clues,
    )
}

#[test]
fn every_kind_is_solved_by_sound_steps_and_has_the_level_of_its_path() {
    for &kind in &Kind::ALL[1..] {
        for &level in kind.levels() {
            let recipe = Recipe {
                kind,
                target: Target::Level(level),
                symmetry: Symmetry::None,
                ..Recipe::default()
            };
            let puzzle = generate::puzzle(recipe, 0).unwrap();
            assert!(
                techniques(&puzzle.board).contains(&puzzle.technique),
                "{recipe:?}"
            );
            let rated = gridproof_hints::rate(&puzzle.board).unwrap();
            assert!(!gridproof_hints::is_rated(&puzzle.board));
            assert_eq!(rated.rating.level(), puzzle.level, "{recipe:?}");
        }
    }
}

#[test]
fn large_boards_are_solved_by_sound_steps() {
    let mut used = BTreeSet::new();
    for (side, fewest_clues) in [(8, 0), (10, 0), (12, 0), (16, 110), (25, 330)] {
        used.extend(techniques(&dug(
            &Board::empty(Geometry::square(side).unwrap()),
            fewest_clues,
            1,
        )));
    }
    assert!(
        used.iter()
            .any(|used| used.base_rating().level() >= Level::Hard),
        "{used:?}"
    );
}

#[test]
fn under_a_rule_no_step_rests_on_uniqueness_and_a_forced_digit_ends_any_wait() {
    use gridproof_variants::Kind as Rule;
    let mut used = BTreeSet::new();
    for (side, kind) in [
        (6, Rule::AntiKnight),
        (6, Rule::NonConsecutive),
        (9, Rule::AntiKing),
    ] {
        let mut variant = Variant::new(Geometry::square(side).unwrap());
        variant.add(Marking::switch(kind));
        let empty = variant.applied_to(&Board::empty(variant.geometry().clone()));
        (0..4).for_each(|seed| used.extend(techniques(&dug(&empty, 0, seed))));
    }
    assert!(
        used.contains(&Technique::Partners) && used.contains(&Technique::Forced),
        "{used:?}"
    );
    let by_uniqueness = [
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::BugPlusOne,
        Technique::Bug,
    ];
    assert!(
        by_uniqueness
            .iter()
            .all(|technique| !used.contains(technique))
    );
}
