//! New puzzles: fill a grid at random, take clues away while one solution remains, and keep the
//! result if its path is as hard as was ordered.
//!
//! The solver is only ever asked how many solutions there are, so a seed's puzzles do not depend
//! on the order in which it finds them.

mod dig;
mod fill;

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::{
    board::Board,
    logic::Path,
    report::logic::{Level, Order, Puzzle, Step, Target, Technique},
};

/// The rarest technique on offer takes some 20,000 tries on average.
const MOST_TRIES: usize = 500_000;

/// With fewer clues, even hidden singles are a long hunt for a beginner.
const FEWEST_EASY_CLUES: usize = 34;

/// The puzzle at that place in the order's series, unless too many tries miss the target.
pub fn puzzle(order: Order, index: u32) -> Option<Puzzle> {
    // Scrambled, because streams with neighbouring states and numbers are alike.
    let scrambled = |number| Pcg32::seed_from_u64(number).next_u64();
    let mut rng = Pcg32::new(scrambled(order.seed), scrambled(index.into()));
    let fewest_clues = if order.target == Target::Level(Level::Easy) {
        FEWEST_EASY_CLUES
    } else {
        0
    };
    (0..MOST_TRIES).find_map(|_| {
        let solution = fill::random_solution(&mut rng);
        let board = dig::remove_clues(&solution, order.symmetry, fewest_clues, &mut rng);
        let Step {
            rating, technique, ..
        } = hardest_step(&board, order.target)?;
        let on_target = match order.target {
            Target::Any => true,
            Target::Level(level) => rating.level() == level,
            Target::Technique(wanted) => technique == wanted,
        };
        on_target.then_some(Puzzle {
            board,
            solution,
            rating,
            technique,
        })
    })
}

/// None as soon as the puzzle proves too hard for the target.
fn hardest_step(board: &Board, target: Target) -> Option<Step> {
    let is_allowed = |technique: &Technique| match target {
        Target::Any => true,
        Target::Level(level) => technique.base_rating().level() <= level,
        Target::Technique(wanted) => *technique <= wanted,
    };
    let hardest_allowed = Technique::ALL.iter().copied().rfind(is_allowed)?;
    let mut path = Path::of_unique(board.clone()).up_to(hardest_allowed);
    let hardest = (path.by_ref()).reduce(|hardest, step| {
        if step.rating > hardest.rating {
            step
        } else {
            hardest
        }
    });
    hardest.filter(|_| path.is_solved())
}
