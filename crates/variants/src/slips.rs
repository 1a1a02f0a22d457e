//! Cages that are allowed, and seldom meant.

use gridproof_core::board::Cell;

use crate::{
    Kind, Variant,
    spot::{adjoin, patches, sorted},
};

/// Rules are given by their places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Two cages, and the cells that are in both.
    Overlap([usize; 2], Vec<Cell>),
    /// A cage, and its cells that are cut off from the first.
    Split(usize, Vec<Cell>),
}

impl Variant {
    pub fn slips(&self) -> Vec<Slip> {
        let cages = (self.markings().iter().enumerate())
            .filter(|(_, marking)| [Kind::KillerCage, Kind::SumCage].contains(&marking.kind));
        let cages = Vec::from_iter(cages.map(|(place, cage)| (place, &cage.cells)));
        let mut slips = Vec::new();
        for (index, &(place, cells)) in cages.iter().enumerate() {
            let apart = sorted(&Vec::from_iter(
                patches(cells, adjoin).into_iter().skip(1).flatten(),
            ));
            slips.extend((!apart.is_empty()).then_some(Slip::Split(place, apart)));
            for &(earlier, others) in &cages[..index] {
                let shared = Vec::from_iter(cells.iter().copied().filter(|it| others.contains(it)));
                slips.extend(
                    (!shared.is_empty()).then_some(Slip::Overlap([earlier, place], shared)),
                );
            }
        }
        slips
    }
}
