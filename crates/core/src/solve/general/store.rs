//! The values that each variable may still take, and the trail of how the others were lost.

use super::bits::{self, Sets, ones};

/// The most groups that are followed digit by digit. Any more only lose that shortcut.
pub const MOST_GROUPS: usize = u128::BITS as usize;

/// A variable has no value left. The last event of the trail says why.
pub struct Conflict;
pub type Narrowed = Result<(), Conflict>;

/// Enough to work out, if a conflict ever asks, why values were lost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// A guess, or what needs no explaining.
    Assumed,
    Clue,
    /// The rule at this place allows no more, whatever else is known.
    Allowed(u16),
    /// A peer holds the digit.
    Placed {
        cell: u16,
        digit: u8,
    },
    /// A group needs the digit, and has no place for it but this cell, or its peers.
    Confined {
        group: u8,
        digit: u8,
    },
    /// Other cells of this set of differing ones use up the digits that were not kept.
    Shortage(u16),
    Link(u32),
    Clause(u32),
    /// A propagator, and a detail of its own.
    Propagator {
        index: u32,
        detail: u16,
    },
}

#[derive(Clone, Copy)]
pub struct Event {
    pub variable: u16,
    pub level: u16,
    pub lost: u32,
    /// The reason alone rules out every value but these.
    pub kept: u32,
    pub reason: Reason,
}

/// The cells' digits, as the propagators that both searches share read and narrow them.
pub trait Values {
    fn get(&self, cell: usize) -> u32;
    fn narrow(&mut self, cell: usize, kept: u32, reason: Reason) -> Narrowed;
}

impl Values for Store {
    #[inline(always)]
    fn get(&self, cell: usize) -> u32 {
        self.values[cell]
    }

    #[inline(always)]
    fn narrow(&mut self, cell: usize, kept: u32, reason: Reason) -> Narrowed {
        self.narrow(cell, kept, reason)
    }
}

pub struct Store {
    pub cell_count: usize,
    pub digit_count: usize,
    /// The cells come first. After the variables come words that propagators keep for themselves.
    pub values: Vec<u32>,
    /// For each digit, the cells that may hold it, and then the cages that may go without it.
    pub places: Sets,
    /// For each digit, the groups that need it and have not placed it.
    pub needing: Vec<u128>,
    pub groups_of: Vec<u128>,

    pub trail: Vec<Event>,
    /// For each variable and lost value, its event.
    pub lost_at: Vec<[u32; 32]>,
    /// Where the trail stood before each guess.
    pub level_starts: Vec<usize>,
    saved_values: Vec<u32>,
    saved_places: Vec<u64>,
    saved_needing: Vec<u128>,

    /// Cells left with one digit, which is yet to be struck from their peers.
    pub singles: Vec<u16>,
    /// For each digit, the groups that have lost a place for it, and the digits that have any.
    pub shrunk: [u128; 32],
    pub shrunk_digits: u32,
    /// How much of the trail links, clauses and propagators have heard of.
    pub announced: usize,
}

impl Store {
    pub fn new(digit_count: usize, cell_count: usize, values: Vec<u32>, places: Sets) -> Self {
        Self {
            cell_count,
            digit_count,
            lost_at: vec![[0; 32]; values.len()],
            trail: Vec::with_capacity(values.len() * 8),
            values,
            places,
            needing: vec![0; digit_count],
            groups_of: vec![0; cell_count],
            level_starts: Vec::new(),
            saved_values: Vec::new(),
            saved_places: Vec::new(),
            saved_needing: Vec::new(),
            singles: Vec::with_capacity(cell_count),
            shrunk: [0; 32],
            shrunk_digits: 0,
            announced: 0,
        }
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    /// Leaves a variable no values but those of `kept`.
    #[inline(always)]
    pub fn narrow(&mut self, variable: usize, kept: u32, reason: Reason) -> Narrowed {
        match self.values[variable] & !kept {
            0 => Ok(()),
            _ => self.lose(variable, kept, reason),
        }
    }

    /// [`Self::narrow`], where some value is known to go.
    #[inline]
    pub fn lose(&mut self, variable: usize, kept: u32, reason: Reason) -> Narrowed {
        let before = self.values[variable];
        let (left, lost) = (before & kept, before & !kept);
        self.values[variable] = left;
        let time = self.trail.len() as u32;
        self.trail.push(Event {
            variable: variable as u16,
            level: self.level() as u16,
            lost,
            kept,
            reason,
        });
        let lost_at = &mut self.lost_at[variable];
        if let Some(&groups) = self.groups_of.get(variable) {
            let (word, others) = (variable / 64, !(1 << (variable % 64)));
            for digit in ones(lost) {
                lost_at[digit % 32] = time;
                self.places.words[digit * self.places.width + word] &= others;
                self.shrunk[digit % 32] |= groups;
            }
            self.shrunk_digits |= lost;
            if bits::is_single(left) {
                self.singles.push(variable as u16);
            }
        } else {
            ones(lost).for_each(|value| lost_at[value % 32] = time);
        }
        if left == 0 { Err(Conflict) } else { Ok(()) }
    }

    /// The values that a variable had just before event number `time`.
    #[inline]
    pub fn values_before(&self, variable: usize, time: usize) -> u32 {
        let (now, lost_at) = (self.values[variable], &self.lost_at[variable]);
        ones(bits::first(self.digit_count) & !now).fold(now, |values, digit| {
            values | u32::from(lost_at[digit % 32] as usize >= time) << digit
        })
    }

    /// The values before any guess.
    pub fn root_values(&self) -> &[u32] {
        (self.saved_values.get(..self.values.len())).unwrap_or(&self.values)
    }

    /// Opens a level. Everything so far must have been propagated.
    pub fn guess(&mut self, variable: usize, kept: u32) -> Narrowed {
        self.level_starts.push(self.trail.len());
        self.saved_values.extend_from_slice(&self.values);
        self.saved_places.extend_from_slice(&self.places.words);
        self.saved_needing.extend_from_slice(&self.needing);
        self.lose(variable, kept, Reason::Assumed)
    }

    /// Takes back every guess after the first `level`, and all that followed.
    pub fn return_to(&mut self, level: usize) {
        fn restore<T: Copy>(state: &mut [T], saved: &mut Vec<T>, level: usize) {
            let start = level * state.len();
            state.copy_from_slice(&saved[start..][..state.len()]);
            saved.truncate(start);
        }
        let Some(&start) = self.level_starts.get(level) else {
            return;
        };
        restore(&mut self.values, &mut self.saved_values, level);
        restore(&mut self.places.words, &mut self.saved_places, level);
        restore(&mut self.needing, &mut self.saved_needing, level);
        self.level_starts.truncate(level);
        self.trail.truncate(start);
        self.announced = start;
        self.singles.clear();
        ones(self.shrunk_digits).for_each(|digit| self.shrunk[digit % 32] = 0);
        self.shrunk_digits = 0;
    }
}
