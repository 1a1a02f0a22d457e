//! Cells that all differ and hold one of a few sets of digits.
//!
//! Which set is a variable of its own, so that the search can guess it, and learn about it once
//! for every order of its digits.

use super::{
    bits::{self, ones},
    store::{Narrowed, Reason, Store},
};

/// As many as a variable has values. Nine digits never give a sum more than twelve.
pub const MOST_SETS: usize = 32;

/// Details of a reason. Below these, it is the position of a cell that a lost set had nothing for.
const NO_SET_HAS_IT: u16 = 100;
const NO_CELL_HAS_IT: u16 = 101;

pub struct Cage {
    pub cells: Vec<usize>,
    pub choice: usize,
    pub sets: [u32; MOST_SETS],
    /// For each digit, the sets that have it.
    pub with_digit: [u32; 32],
    /// The cage's number among the groups, and the store's word for the digits that it needs.
    pub group: Option<(usize, usize)>,
}

impl Cage {
    pub fn sets(&self) -> &[u32] {
        &self.sets[..self.sets.iter().filter(|&&set| set != 0).count()]
    }

    #[inline]
    pub fn propagate(&self, store: &mut Store, index: u32) -> Narrowed {
        let reason = |detail| Reason::Propagator { index, detail };
        let (mut possible, mut needed) = self.digits(store);
        let mut offered = 0;
        let mut changed = false;
        for (position, &cell) in self.cells.iter().enumerate() {
            let digits = store.values[cell];
            offered |= digits;
            if digits & needed == 0 {
                let meeting = bits::union(&self.with_digit, digits);
                changed |= store.values[self.choice] & !meeting != 0;
                store.narrow(self.choice, meeting, reason(position as u16))?;
            }
        }
        for digit in ones(possible & !offered) {
            let detail = NO_CELL_HAS_IT + digit as u16;
            store.narrow(self.choice, !self.with_digit[digit], reason(detail))?;
            changed = true;
        }
        if changed {
            (possible, needed) = self.digits(store);
        }
        if offered & !possible != 0 {
            for &cell in &self.cells {
                store.narrow(cell, possible, reason(NO_SET_HAS_IT))?;
            }
        }
        if let Some((group, known)) = self.group {
            let new = needed & !std::mem::replace(&mut store.values[known], needed);
            for digit in ones(new) {
                bits::remove(store.places.get_mut(digit), store.cell_count + group);
                store.needing[digit] |= 1 << group;
                store.shrunk[digit % 32] |= 1 << group;
            }
            store.shrunk_digits |= new;
        }
        Ok(())
    }

    /// The digits that some set still has, and those that all have.
    #[inline(always)]
    fn digits(&self, store: &Store) -> (u32, u32) {
        let sets = ones(store.values[self.choice]).map(|value| self.sets[value % MOST_SETS]);
        sets.fold((0, !0), |(some, all), set| (some | set, all & set))
    }

    #[inline]
    pub fn explain(&self, detail: u16, lost: u32, blame: &mut impl FnMut(usize, u32)) {
        match detail {
            NO_SET_HAS_IT => blame(self.choice, bits::union(&self.with_digit, lost)),
            NO_CELL_HAS_IT.. => {
                let digit = 1 << (detail - NO_CELL_HAS_IT);
                self.cells.iter().for_each(|&cell| blame(cell, digit));
            }
            position => blame(self.cells[position as usize], bits::union(&self.sets, lost)),
        }
    }
}

/// The sets of `size` digits that add up to `total`, unless they are more than [`MOST_SETS`].
pub fn sets_with_sum(digit_count: usize, size: usize, total: i64) -> Option<Vec<u32>> {
    fn extend(set: u32, largest: i64, size: i64, total: i64, sets: &mut Vec<u32>) -> Option<()> {
        let least = size * (size + 1) / 2;
        if size > largest || !(least..=least + size * (largest - size)).contains(&total) {
            return Some(());
        }
        if size == 0 {
            sets.push(set);
            return (sets.len() <= MOST_SETS).then_some(());
        }
        let with_largest = set | 1 << (largest - 1);
        extend(with_largest, largest - 1, size - 1, total - largest, sets)?;
        extend(set, largest - 1, size, total, sets)
    }
    let mut sets = Vec::new();
    extend(0, digit_count as i64, size as i64, total, &mut sets)?;
    Some(sets)
}

/// The sets of `size` of the `digits` that are all `partners`, unless they are more than the
/// [dive](super::dive) can hold, or take long to list.
pub fn sets_of_partners(digits: u32, size: usize, partners: &[u32; 32]) -> Option<Vec<u32>> {
    const MOST_GROWING: usize = 256;
    // Each set comes with the higher digits that could join it.
    let mut sets = vec![(0, digits)];
    for _ in 0..size {
        let grown = sets.iter().flat_map(|&(set, joining): &(u32, u32)| {
            ones(joining)
                .map(move |digit| (set | 1 << digit, joining & partners[digit] & !1 << digit))
        });
        sets = grown.collect();
        (sets.len() <= MOST_GROWING).then_some(())?;
    }
    (sets.len() <= super::dive::MOST_SETS).then(|| sets.iter().map(|set| set.0).collect())
}
