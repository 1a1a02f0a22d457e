//! Picks a placement that has few alternatives and has lately been forced on the way to a conflict.
//!
//! Blame goes to what a guess forced, not to the guess: that is where the knot is. The fewer the
//! placements before the conflict, the more each is to blame.

use fearless_simd::Level;

use crate::solve::{
    general::{
        bits::{self, members_of_word, ones},
        choose::raise,
        network::{Network, Propagator},
    },
    kernel::{LaneSet, Lanes, Planes},
};

/// A constraint's blame before any conflict, shared among its cells.
const FIRST_BLAME: f32 = 6.0;
/// What a placement's own blame counts for, and its digit's, beside its cell's.
const PLACEMENT_WEIGHT: f32 = 2.0;
const DIGIT_WEIGHT: f32 = 0.1;
/// A line tells nothing until the digits that it waits for are placed, so each raises them by this.
const AWAITED_EMPHASIS: f32 = 0.5;
/// How much more each conflict weighs than the one before.
const RECENCY: f32 = 1.002;

/// By a cell's digits: one over their number.
static SHARES: [f32; 512] = {
    let (mut shares, mut digits) = ([0.0; 512], 1usize);
    while digits < 512 {
        shares[digits] = 1.0 / digits.count_ones() as f32;
        digits += 1;
    }
    shares
};

pub struct Chooser {
    of_cell: [f32; Lanes::COUNT],
    of_placement: [[f32; 9]; Lanes::COUNT],
    of_digit: [f32; 9],
    /// For each lane, its own blame with that of its most blamed placement.
    ceilings: [f32; Lanes::COUNT],
    favourites: Lanes,
    paired: Lanes,
    emphasis: [f32; 9],
    bump: f32,
}

impl Chooser {
    /// Cells start out blamed for the constraints that they are in, most for the short ones and
    /// for a heavy weight in a sum.
    pub fn new(network: &Network) -> Self {
        let mut of_cell = [0.2; Lanes::COUNT];
        let mut blame = |cell: usize, share: f32| {
            of_cell[usize::from(Lanes::OF_CELL[cell])] += FIRST_BLAME * share;
        };
        for propagator in &network.propagators {
            let cells = propagator.cells();
            for (at, &cell) in cells.iter().enumerate() {
                let weight = match propagator {
                    Propagator::Sum(sum) => sum.weights[at].abs() as f32,
                    _ => 1.0,
                };
                blame(cell, weight / cells.len() as f32);
            }
        }
        network.links.iter().for_each(|link| blame(link.from, 0.5));
        let mut emphasis = [1.0; 9];
        for propagator in &network.propagators {
            if let Propagator::Line(line) = propagator {
                ones(line.awaited & 0x1ff).for_each(|digit| emphasis[digit] += AWAITED_EMPHASIS);
            }
        }
        Self {
            emphasis,
            of_cell,
            ceilings: of_cell,
            favourites: Lanes::EMPTY,
            paired: Lanes::EMPTY,
            of_placement: [[0.0; 9]; Lanes::COUNT],
            of_digit: [0.0; 9],
            bump: 1.0,
        }
    }

    /// Takes, for each cell, the digits to try first.
    pub fn favour(&mut self, digits: &[u32]) {
        for (&lane, &digits) in Lanes::OF_CELL.iter().zip(digits) {
            self.favourites[lane] = digits as u16;
        }
    }

    pub fn blame_of(&self, lane: u8) -> f32 {
        self.of_cell[usize::from(lane)]
    }

    /// Notes a conflict that came after a guess had `forced` some lanes of `grid`.
    pub fn blame(&mut self, grid: &Planes, forced: LaneSet) {
        let count = forced.iter().map(|word| word.count_ones()).sum::<u32>() as f32;
        let share = self.bump / (count * count.sqrt());
        for (index, word) in forced.into_iter().enumerate() {
            for lane in members_of_word(index, word) {
                let digit = bits::lowest(grid.digits(lane));
                self.of_cell[lane] += share;
                self.of_placement[lane][digit] += share * PLACEMENT_WEIGHT;
                self.of_digit[digit] += share * DIGIT_WEIGHT;
                let blame = self.of_cell[lane] + self.of_placement[lane][digit];
                self.ceilings[lane] = higher(self.ceilings[lane] + share, blame);
            }
        }
        let placements = self.of_placement.as_flattened_mut();
        let blames = [
            &mut self.of_cell[..],
            placements,
            &mut self.of_digit,
            &mut self.ceilings,
        ];
        raise(&mut self.bump, RECENCY, blames);
    }

    /// The open lanes, one of them, and the bit of one of its digits; `None` on a full grid.
    pub fn choose(
        &mut self,
        grid: &Lanes,
        planes: &Planes,
        level: Level,
    ) -> Option<(LaneSet, u8, u16)> {
        let open = planes.choices(&mut self.paired, level);
        let [of_digit, emphasis] =
            [self.of_digit, self.emphasis].map(|all| all.into_iter().fold(0.0, higher));
        // The bits of a positive float sort as it does, and its last ones can carry the choice.
        let mut best = 0;
        for (index, word) in open.into_iter().enumerate() {
            for lane in members_of_word(index, word) {
                let (digits, paired) = (grid[lane as u8], self.paired[lane as u8]);
                let own_share = SHARES[usize::from(digits) % 512];
                let share = higher(
                    own_share,
                    f32::from_bits(u32::from(paired != 0) * 0.5f32.to_bits()),
                );
                // Most lanes are out of the running, whichever their digit.
                if ((self.ceilings[lane] + of_digit) * share * emphasis).to_bits() <= best {
                    continue;
                }
                for digit in ones(if share > own_share { paired } else { digits }.into()) {
                    let blame =
                        self.of_cell[lane] + self.of_placement[lane][digit] + self.of_digit[digit];
                    best = best.max(
                        (blame * share * self.emphasis[digit]).to_bits() & !0xfff
                            | (lane << 4 | digit) as u32,
                    );
                }
            }
        }
        let (lane, digit) = ((best >> 4) as u8, 1 << (best & 15));
        let favoured = grid[lane] & self.favourites[lane];
        let digit = match favoured & digit {
            0 if favoured != 0 => favoured & favoured.wrapping_neg(),
            _ => digit,
        };
        (best != 0).then_some((open, lane, digit))
    }
}

/// Of two floats that are not negative. Their own `max` is slow in WebAssembly.
#[inline(always)]
fn higher(one: f32, other: f32) -> f32 {
    f32::from_bits(one.to_bits().max(other.to_bits()))
}
