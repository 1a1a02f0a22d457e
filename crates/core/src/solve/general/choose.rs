//! Picks the next guess: a placement with few alternatives that recent conflicts have blamed.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{
    bits::{self, ones},
    learn::Learner,
    store::Store,
};

/// What a cell's blame counts for, and a digit's, beside the placement's own.
const CELL_WEIGHT: f32 = 0.3;
const DIGIT_WEIGHT: f32 = 0.03;
/// How much more each conflict weighs than the one before.
const RECENCY: f32 = 1.01;
const CEILING: f32 = 1e15;

pub struct Chooser {
    of_cell: Vec<f32>,
    of_placement: Vec<[f32; 32]>,
    of_digit: [f32; 32],
    bump: f32,
    /// For each cell, digits to try first.
    pub favourites: Vec<u32>,
    rng: Option<Pcg64Mcg>,
}

/// Makes the next conflict weigh more, and scales all down before a float would overflow.
#[inline]
pub fn raise<const N: usize>(bump: &mut f32, recency: f32, blames: [&mut [f32]; N]) {
    *bump *= recency;
    if *bump > CEILING {
        *bump /= CEILING;
        for blame in blames.into_iter().flatten() {
            *blame = (*blame / CEILING).max(1.0 / CEILING);
        }
    }
}

impl Chooser {
    pub fn new(cell_count: usize) -> Self {
        Self {
            of_cell: vec![1.0; cell_count],
            of_placement: vec![[0.0; 32]; cell_count],
            of_digit: [0.0; 32],
            bump: 1.0,
            favourites: vec![0; cell_count],
            rng: None,
        }
    }

    pub fn seed(&mut self, seed: u64) {
        self.rng = Some(Pcg64Mcg::seed_from_u64(seed));
    }

    pub fn note_conflict(&mut self, learner: &Learner, store: &Store) {
        let share = self.bump / learner.involved.len() as f32;
        for &cell in learner
            .involved
            .iter()
            .filter(|&&variable| variable < store.cell_count)
        {
            let (blamed, root) = (learner.ever_blamed[cell], store.root_values()[cell]);
            // To have lost most digits is to hold the others.
            let digits = match 2 * blamed.count_ones() > root.count_ones() {
                true if blamed == root => store.values[cell],
                true => root & !blamed,
                false => blamed,
            };
            self.of_cell[cell] += share * CELL_WEIGHT;
            for digit in ones(digits) {
                self.of_placement[cell][digit] += share;
                self.of_digit[digit] += share * DIGIT_WEIGHT;
            }
        }
        let placements = self.of_placement.as_flattened_mut();
        let blames = [&mut self.of_cell[..], placements, &mut self.of_digit];
        raise(&mut self.bump, RECENCY, blames);
    }

    /// A cell and the bit of one of its digits; `None` once every cell has one digit.
    pub fn choose(&mut self, store: &Store) -> Option<(usize, u32)> {
        let mut best = (0.0, None);
        for (cell, &digits) in store.values[..store.cell_count].iter().enumerate() {
            if !bits::is_single(digits) {
                let share = 1.0 / digits.count_ones() as f32;
                for digit in ones(digits) {
                    let blame =
                        self.of_cell[cell] + self.of_placement[cell][digit] + self.of_digit[digit];
                    if blame * share > best.0 {
                        best = (blame * share, Some((cell, digit)));
                    }
                }
            }
        }
        let (cell, mut digit) = best.1?;
        let digits = store.values[cell];
        if digits & self.favourites[cell] != 0 {
            digit = bits::lowest(digits & self.favourites[cell]);
        } else if let Some(rng) = &mut self.rng {
            digit = ones(digits).nth(rng.random_range(0..digits.count_ones()) as usize)?;
        }
        Some((cell, 1 << digit))
    }
}
