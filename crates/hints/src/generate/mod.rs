//! New puzzles: fill a grid at random, take clues away while one solution remains, and keep the
//! result if its path is as hard as was ordered.
//!
//! The solver is only ever asked how many solutions there are, so a seed's puzzles do not depend
//! on the order in which it finds them.

mod cages;
mod jigsaw;

use std::cmp::Reverse;

use gridproof_core::{
    board::{Board, Geometry},
    limit,
    setting::{self, NextBlank},
};
use gridproof_variants::{Kind as RuleKind, Marking, Variant};
use rand::{
    RngCore, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;

use crate::{Kind, Level, NoPuzzle, Path, Puzzle, Rated, Recipe, Target, Technique, logic};

const WORK_TO_FILL: u64 = 200;

/// The puzzle at that place in the recipe's series.
pub fn puzzle(recipe: Recipe, index: u32) -> Result<Puzzle, NoPuzzle> {
    let clue_counts = recipe.clue_counts()?;
    // Scrambled, because streams with neighbouring states and numbers are alike.
    let scrambled = |number| Pcg32::seed_from_u64(number).next_u64();
    let rng = &mut Pcg32::new(scrambled(recipe.seed), scrambled(index.into()));
    let orbits = recipe.symmetry.orbits(recipe.kind.side());
    let mut attempt = || {
        let solution = full_grid(recipe, rng)?;
        let mut orbits: Vec<_> = orbits.iter().map(|orbit| orbit.iter().copied()).collect();
        orbits.shuffle(rng);
        let board = match clue_counts.as_ref().and_then(|counts| counts.choose(rng)) {
            // The path will tell whether the rules alone leave one solution.
            Some(0) => solution.emptied(),
            Some(&goal) => setting::dig(&solution, orbits, goal),
            None => setting::dig(&solution, orbits, fewest_clues(recipe)),
        };
        if (clue_counts.as_ref()).is_some_and(|counts| !counts.contains(&board.clue_count())) {
            return None;
        }
        graded(recipe, board, solution)
    };
    // The rarest technique on offer takes some 20,000 tries on average.
    let tries = match recipe.kind {
        Kind::Classic => 500_000,
        _ => 10_000,
    };
    for _ in 0..tries {
        match attempt() {
            // A try that was cut short may have dug out other clues than the seed's.
            _ if limit::spend(WORK_TO_FILL) => return Err(NoPuzzle::Stopped),
            Some(puzzle) => return Ok(puzzle),
            None => {}
        }
    }
    Err(NoPuzzle::TooRare)
}

/// With fewer clues than an easy puzzle keeps, even hidden singles are a long hunt for a beginner.
fn fewest_clues(recipe: Recipe) -> usize {
    match (recipe.target, recipe.kind) {
        (Target::Level(Level::Easy), Kind::Four) => 6,
        (Target::Level(Level::Easy), Kind::Six) => 16,
        (Target::Level(Level::Easy), _) => 34,
        _ => 0,
    }
}

/// A solution, with its puzzle's regions and rules.
fn full_grid(recipe: Recipe, rng: &mut Pcg32) -> Option<Board> {
    let geometry = Geometry::square(recipe.kind.side()).ok()?;
    let empty = Board::empty(geometry.clone());
    let under = |markings: Vec<Marking>, board: &Board| {
        let mut variant = Variant::new(geometry.clone());
        for marking in markings {
            variant.add(marking);
        }
        variant.applied_to(board)
    };
    let mut fill =
        |start: &Board, next| setting::fill(start, next, &mut |digits| digits.shuffle(rng));
    match recipe.kind {
        Kind::Classic | Kind::Four | Kind::Six => fill(&empty, NextBlank::InReadingOrder),
        Kind::Diagonal => {
            let diagonals =
                [RuleKind::RisingDiagonal, RuleKind::FallingDiagonal].map(Marking::switch);
            let start = under(diagonals.into(), &empty);
            fill(&start, NextBlank::WithFewestDigits)
        }
        Kind::Jigsaw => jigsaw::reshaped(&fill(&empty, NextBlank::InReadingOrder)?, rng),
        Kind::Killer => {
            let solution = fill(&empty, NextBlank::InReadingOrder)?;
            let is_easy = recipe.target == Target::Level(Level::Easy);
            let largest = if is_easy { 2 } else { 3 };
            Some(under(cages::around(&solution, largest, rng), &solution))
        }
    }
}

/// The puzzle, if it is on target. Its path ends as soon as it proves too hard.
fn graded(Recipe { kind, target, .. }: Recipe, board: Board, solution: Board) -> Option<Puzzle> {
    let level_of = |technique, level| match kind {
        // No killer can do without its cages, nor without the singles that they leave.
        Kind::Killer if technique <= Technique::Rule => Level::Easy,
        _ => level,
    };
    let is_allowed = |&technique: &Technique| {
        let level = level_of(technique, technique.base_rating().level());
        technique <= Technique::NestedForcingChain
            && match target {
                Target::Any => kind.levels().contains(&level),
                Target::Level(wanted) => level <= wanted,
                Target::Technique(wanted) => technique <= wanted,
            }
    };
    let hardest_allowed = Technique::ALL.iter().copied().rfind(is_allowed)?;
    let mut path = Path::sifting(board.clone(), solution.clone(), hardest_allowed);
    let hardest = path.by_ref().min_by_key(|step| Reverse(step.rating))?;
    let (rating, technique) = (hardest.rating, hardest.technique);
    let level = level_of(technique, rating.level());
    let on_target = match target {
        Target::Any => kind.levels().contains(&level),
        Target::Level(wanted) => level == wanted,
        Target::Technique(wanted) => technique == wanted,
    };
    if !on_target || !path.is_solved() {
        return None;
    }
    // The reasonings of variants have no say in which puzzle a seed gives, only in how hard it is.
    let (level, technique) = match logic::is_variant(&board) {
        true => {
            let step = Rated::of(&board, &solution)?.hardest?.step;
            (step.rating.level(), step.technique)
        }
        false => (level, technique),
    };
    Some(Puzzle {
        board,
        solution,
        level,
        rating: (kind == Kind::Classic).then_some(rating),
        technique,
    })
}
