//! What the puzzle itself says of a reading.

use gridproof_core::{board::Board, limit, rules, solve, verdict::Enclosed};

use super::readings::Reading;
use crate::{Kind, Marking, Variant, decoration::Decoration};

/// For showing that a reading leaves no solution.
const REFUTING_WORK: u64 = 100_000;

/// The puzzle by its rules alone, to which readings are added.
pub(super) struct Trial<'a> {
    clues: &'a Board,
    pub variant: Variant,
}

impl<'a> Trial<'a> {
    pub(super) fn new(clues: &'a Board, variant: &Variant) -> Self {
        let mut variant = variant.clone();
        variant.decoration = Decoration::default();
        Self { clues, variant }
    }

    pub(super) fn without(&self, kind: Kind) -> Self {
        let mut trial = Self::new(self.clues, &self.variant);
        trial.variant.extract(|it| it.kind == kind);
        trial
    }

    /// Charges the work of its tables, each of which is built once.
    pub(super) fn can_afford(&self, reading: &Reading) -> bool {
        let table = |it: &Marking| {
            let size = it.size(self.variant.side());
            (
                (it.kind, it.text.clone(), it.numbers.clone(), it.cells.len()),
                size,
            )
        };
        let mut sizes = Vec::from_iter(reading.markings.iter().map(table));
        sizes.sort_unstable();
        sizes.dedup();
        !limit::spend(sizes.iter().map(|it| it.1).sum::<u64>() / 2)
    }

    fn board(&self, readings: &[&Reading]) -> Option<Board> {
        let mut variant = self.variant.clone();
        for marking in readings.iter().flat_map(|it| &it.markings) {
            variant.insert(marking.clone());
        }
        (!limit::is_reached()).then_some(())?;
        Some(
            self.clues
                .taken_as_whole()
                .with_rules(variant.checked_rules().ok()?),
        )
    }

    /// Whether there is an enclosed solution, and it keeps them.
    pub(super) fn is_kept(&self, readings: &[&Reading]) -> bool {
        let (Some(board), Some(digits)) = (self.board(readings), self.clues.enclosed()) else {
            return false;
        };
        rules::is_valid(
            &board.refilled(|cell| board[cell].or(digits[board.shape().index_of(cell)])),
        )
    }

    /// Whether the enclosed solution keeps them or, without one, a short search does not refute them.
    pub(super) fn is_possible(&self, readings: &[&Reading]) -> bool {
        if self.clues.enclosed().is_some() {
            return self.is_kept(readings);
        }
        self.board(readings).is_some_and(|board| {
            let tally = limit::within_work(REFUTING_WORK, || solve::count(&board, 1));
            tally.count > 0 || !tally.finished
        })
    }

    /// `None` too if it is not the enclosed one.
    pub(super) fn only_solution(&self, readings: &[&Reading]) -> Option<Board> {
        let check = solve::check(&self.board(readings)?, 2);
        (check.enclosed != Some(Enclosed::Differs)).then_some(())?;
        check.into_only_solution().map(|solution| solution.bare())
    }
}
