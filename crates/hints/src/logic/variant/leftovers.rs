//! The law of leftovers: some lines and as many regions hold the same digits, and so do the cells
//! by which each sticks out of the other.

use std::cmp::Reverse;

use gridproof_core::board::{Cell, CellSet, DigitSet, Geometry, UnitKind};

use super::{Conclusion, Reasoning, View};
use crate::{Argument, Candidate, House, Origin, Step, Technique};

/// Larger leftovers tell a person nothing.
const MOST_CELLS: usize = 8;

pub struct Leftovers {
    lines: Vec<House>,
    regions: Vec<House>,
    /// The second is empty if the regions lie within the lines, and are one fewer.
    sides: [Vec<Cell>; 2],
    digits: DigitSet,
}

impl Leftovers {
    /// The smallest first.
    pub fn all(houses: &[House], geometry: &Geometry) -> Vec<Self> {
        let of_kind = |kind: Option<UnitKind>| {
            let is_alike = |house: &&House| match house.origin {
                Origin::Unit(unit) => kind == Some(unit.kind()),
                Origin::Rule(_) => kind.is_none(),
            };
            Vec::from_iter(houses.iter().filter(is_alike))
        };
        let mut families = vec![of_kind(None)];
        if geometry.boxes().is_none() {
            families.push(of_kind(Some(UnitKind::Box)));
        }
        families.retain(|family| !family.is_empty());
        let mut all: Vec<Self> = Vec::new();
        for family in &families {
            for lines in [UnitKind::Row, UnitKind::Column].map(Some).map(of_kind) {
                for run in (1..lines.len()).flat_map(|count| lines.windows(count)) {
                    let found = Self::new(run, family, geometry.digits());
                    let is_same = |a: &Self, b: &Self| {
                        a.sides.contains(&b.sides[0]) && a.sides.contains(&b.sides[1])
                    };
                    let found = found.filter(|it| !all.iter().any(|known| is_same(known, it)));
                    all.extend(found);
                }
            }
        }
        all.sort_by_key(|leftovers| leftovers.sides[0].len());
        all
    }

    fn new(lines: &[&House], family: &[&House], digits: DigitSet) -> Option<Self> {
        let area = |houses: &[&House]| {
            CellSet::from_iter(houses.iter().flat_map(|it| it.cells.iter().copied()))
        };
        let (of_lines, mut regions) = (area(lines), family.to_vec());
        let overlap = |house: &House| (area(&[house]) & of_lines).len();
        regions.sort_by_cached_key(|house| Reverse(overlap(house)));
        regions.truncate(lines.len());
        let inside = regions.partition_point(|house| overlap(house) == digits.len());
        let lies_mostly_outside = |house: &&House| overlap(house) * 2 < digits.len();
        if inside > 0
            && inside + 1 == lines.len()
            && regions.get(inside).is_none_or(lies_mostly_outside)
        {
            regions.truncate(inside);
        }
        let of_regions = area(&regions);
        let sides =
            [of_lines - of_regions, of_regions - of_lines].map(|it| Vec::from_iter(it.iter()));
        let is_useful = match sides[1].len() {
            0 => sides[0].len() == digits.len(),
            size => size == sides[0].len() && size <= MOST_CELLS,
        };
        regions.sort_by_key(|house| house.cells[0]);
        (is_useful && of_regions.len() == regions.len() * digits.len()).then(|| Self {
            lines: lines.iter().copied().cloned().collect(),
            regions: regions.into_iter().cloned().collect(),
            sides,
            digits,
        })
    }
}

impl Reasoning for &Leftovers {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let mut lost = Vec::new();
        for digit in self.digits.iter() {
            let places = self.sides.each_ref().map(|side| view.places(side, digit));
            let placed = [0, 1].map(|side| match &self.sides[side][..] {
                [] => 1,
                cells => {
                    cells.iter().filter(|&&it| view[it].contains(digit)).count()
                        - places[side].len()
                }
            });
            for (this, other) in [(0, 1), (1, 0)] {
                let here = places[this].iter().map(|&cell| Candidate { cell, digit });
                if let (&[cell], true) = (&places[this][..], placed[this] < placed[other]) {
                    return Some(Conclusion::Place(Candidate { cell, digit }));
                } else if placed[this] == placed[other] + places[other].len() {
                    lost.extend(here);
                }
            }
        }
        Conclusion::eliminating(lost)
    }

    fn explain(&self, _: &View, conclusion: &Conclusion) -> Step {
        let argument = Argument::Leftovers {
            lines: self.lines.clone(),
            regions: self.regions.clone(),
            sides: self.sides.clone(),
        };
        conclusion.step(Technique::Leftovers, Vec::new(), argument)
    }
}
