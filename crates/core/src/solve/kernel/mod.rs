//! The 9x9 search: propagation over the whole grid in vector registers, and a guess when it stalls.
//!
//! # Layout
//!
//! The grid is nine vectors, called planes. A plane holds one position within a box, its slot,
//! for all nine boxes, each as a set of nine digit bits:
//!
//! ```text
//!   0 1 2 | 0 1 2 | 0 1 2      plane 4 = the centre cell of every box
//!   3 4 5 | 3 4 5 | 3 4 5
//!   6 7 8 | 6 7 8 | 6 7 8      planes 0 | 1 | 2 = the digits that the top row of each box can hold
//!   ------+-------+------      planes 0 | 3 | 6 = the same for the left column of each box
//!   0 1 2 | 0 1 2 | ...
//! ```
//!
//! So a rule about a box is plain logic between registers, for all boxes and digits at once. So
//! are the triads, the three cells that a box shares with a row or column. Rows and columns are
//! never visited: they act through the triads, by rotating a plane to the next box along.
//!
//! # A pass
//!
//! 1. Lock candidates: a digit stays in a triad only if the rest of the band, or stack, can still
//!    be arranged round it. This covers pointing and claiming. It also carries a placed digit along
//!    its row and column, and turns a hidden single of a line into one of a box.
//! 2. Place the hidden singles of each box.
//! 3. Lock candidates again, which is cheap and saves a pass in five.
//! 4. Strike each single from the rest of its box.
//!
//! A pass redoes the whole grid rather than follow up each change. That is more arithmetic, but
//! it has no branch to mispredict and no table to read. Passes repeat until one places nothing.
//!
//! # A guess
//!
//! The search tries each candidate of the cell that scores best for few candidates, many open
//! peers, and having ended branches earlier in this search. On the hardest boards that halves the
//! tree, against taking the first cell with two candidates. A board with many clues gets a
//! hasty search first, in `open`.
//!
//! Reasoning about bands and triads comes from JCZSolve and tdoku.

mod cells;
mod census;
mod choose;
mod grid;
mod lanes;
mod open;
mod plane;
mod propagate;
mod stack;
mod tree;

pub(super) use census::census;
use fearless_simd::{Level, dispatch, prelude::*};
pub(super) use lanes::{LaneSet, Lanes, Planes};
use plane::{Packed, Wide};
use tree::Visitor;

use super::tally::Tally;

/// Visits up to `limit` solutions, in no promised order. A cell is a digit, or 0 for a blank.
/// A board with a repeat has none. The work is one for the board, and one for each candidate tried.
pub fn search(cells: &[u8; 81], limit: u64, node_budget: u64, visit: Visitor) -> Tally {
    Kernel::widest().search(cells, limit, node_budget, visit)
}

/// [`search`] without the hasty start, and so with less code to download.
pub fn search_plainly(cells: &[u8; 81], limit: u64, node_budget: u64, visit: Visitor) -> Tally {
    dispatch!(Level::new(), simd => search_with::<_, false>(simd, cells, limit, node_budget, visit))
}

/// The instructions that [`search`] uses on this machine.
pub fn instruction_set() -> &'static str {
    Kernel::widest().instruction_set()
}

/// The search, built for one instruction set. All builds make the same guesses.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(Level);

impl Kernel {
    fn widest() -> Self {
        Self(Level::new())
    }

    /// Every build that this machine can run, widest first.
    pub fn available() -> Vec<Self> {
        let level = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            level.as_avx512().map(Level::Avx512),
            level.as_avx2().map(Level::Avx2),
            level.as_sse4_2().map(Level::Sse4_2),
            level.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(level)];
        levels.into_iter().flatten().map(Self).collect()
    }

    pub fn instruction_set(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "simd128",
            _ => "scalar",
        }
    }

    /// [`search`] on this build.
    pub fn search(self, cells: &[u8; 81], limit: u64, node_budget: u64, visit: Visitor) -> Tally {
        dispatch!(self.0, simd => search_with::<_, true>(simd, cells, limit, node_budget, visit))
    }
}

/// This and all that it calls are inlined, since only then are they compiled for `S`.
#[inline(always)]
fn search_with<S: Simd, const HASTY: bool>(
    simd: S,
    cells: &[u8; 81],
    limit: u64,
    node_budget: u64,
    visit: Visitor,
) -> Tally {
    if const { S::u16s::LEN >= 16 } {
        tree::explore::<S, Wide<S>, HASTY>(simd, cells, limit, node_budget, visit)
    } else {
        tree::explore::<S, Packed<S>, HASTY>(simd, cells, limit, node_budget, visit)
    }
}
