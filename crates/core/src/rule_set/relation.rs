use serde::{Deserialize, Serialize};

use crate::vocabulary::DigitSet;

/// Which digits two cells may hold together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relation {
    /// For each digit of the first cell, those that it leaves the second.
    partners: Vec<DigitSet>,
}

impl Relation {
    /// Tabulates `holds(first, second)` for the digits from 1 to `digit_count`.
    pub fn new(digit_count: usize, holds: impl Fn(u8, u8) -> bool) -> Self {
        let digits = || 1..=digit_count as u8;
        let partners = digits().map(|first| {
            let seconds = digits().filter(|&second| holds(first, second));
            DigitSet::from_bits(seconds.map(|second| 1 << (second - 1)).sum())
        });
        Self {
            partners: partners.collect(),
        }
    }

    pub fn partners(&self) -> &[DigitSet] {
        &self.partners
    }

    pub(crate) fn forbids_repeats(&self) -> bool {
        (self.partners.iter().enumerate()).all(|(index, others)| others.bits() >> index & 1 == 0)
    }
}
