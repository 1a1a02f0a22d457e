//! The techniques that assume something and follow it. The scale rates them by their size: the
//! number of facts that the argument uses.

pub mod alternating;
pub mod forcing;
mod lemma;
mod proof;
mod reach;
mod trace;

use crate::Rating;

/// Adds a tenth each time that the size, less two, passes 4, 6, 8, 12, 16, 24, 32 and so on.
fn rating_for(base: Rating, size: usize) -> Rating {
    let thresholds = (0..).map(|step| [4, 6][step % 2] << (step / 2));
    let passed = thresholds.take_while(|threshold| threshold + 2 < size);
    Rating(base.0 + passed.count() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_at_each_threshold() {
        let sizes = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 1026, 1027];
        let tenths = sizes.map(|size| rating_for(Rating(0), size).0);
        assert_eq!(tenths, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 16, 17]);
    }
}
