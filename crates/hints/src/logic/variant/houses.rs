//! Singles, pointing and sets, where a rule adds houses or makes further cells see each other.

use gridproof_core::board::{Cell, CellSet, Digit, DigitSet, SmallSet};

use super::{Conclusion, Reasoning, Structure, View};
use crate::{
    Argument, Candidate, House, Origin, Part, Step, Technique, logic::patterns::lock::tight_choices,
};

/// A digit goes in its only place in a house, and leaves each cell that sees all of its places.
pub struct Places<'a> {
    structure: &'a Structure,
    house: &'a House,
    digit: Digit,
}

/// Those of each digit in each of the houses.
pub fn places<'a>(
    structure: &'a Structure,
    houses: impl Iterator<Item = &'a House>,
) -> impl Iterator<Item = Places<'a>> {
    houses.flat_map(move |house| {
        structure.digits.iter().map(move |digit| Places {
            structure,
            house,
            digit,
        })
    })
}

impl Places<'_> {
    pub fn is_single(&self, view: &View) -> bool {
        view.places(&self.house.cells, self.digit).len() == 1
    }
}

impl Reasoning for Places<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        match &view.places(&self.house.cells, self.digit)[..] {
            &[cell] => Some(Conclusion::Place(Candidate::new(cell, self.digit))),
            places => {
                let seeing = self.structure.seeing_all(places).iter();
                Conclusion::eliminating(view.candidates(seeing, DigitSet::of(self.digit)))
            }
        }
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        let (house, digit) = (self.house.clone(), self.digit);
        let places = view.candidates(house.cells.iter().copied(), DigitSet::of(digit));
        let (technique, pattern) = match (conclusion, house.origin) {
            (Conclusion::Place(_), _) => (Technique::HiddenSingle, Vec::new()),
            (_, Origin::Rule(_)) => (Technique::MustHold, places),
            (_, Origin::Unit(_)) => (Technique::SeenPlaces, places),
        };
        conclusion.step(technique, pattern, Argument::Places { house, digit })
    }
}

pub struct NakedSet<'a> {
    structure: &'a Structure,
    part: Part,
}

pub fn naked_sets<'a>(structure: &'a Structure, view: &View, size: usize) -> Vec<NakedSet<'a>> {
    let mut found = Vec::new();
    for group in &structure.groups {
        let open = view.open_among(&group.cells);
        let options = Vec::from_iter(open.iter().map(|&cell| view[cell].indices()));
        tight_choices(&options, size, &mut |slots, _| {
            let (rule, cells) = (group.rule, slots.iter().map(|at| open[at]).collect());
            let part = Part { rule, cells };
            found.push(NakedSet { structure, part });
            None
        });
    }
    found
}

impl Reasoning for NakedSet<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let (cells, digits) = (&self.part.cells, view.union(&self.part.cells));
        let seeing = (digits.len() == cells.len()).then(|| self.structure.seeing_all(cells))?;
        Conclusion::eliminating(view.candidates(seeing.iter(), digits))
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        use Technique::{NakedPair, NakedQuad, NakedTriple};
        let (part, digits) = (self.part.clone(), view.union(&self.part.cells));
        let technique = [NakedPair, NakedTriple, NakedQuad][digits.len() - 2];
        let pattern = view.candidates(part.cells.iter().copied(), digits);
        conclusion.step(technique, pattern, Argument::NakedSet { part, digits })
    }
}

pub struct HiddenSet<'a> {
    house: &'a House,
    digits: DigitSet,
}

pub fn hidden_sets<'a>(structure: &'a Structure, view: &View, size: usize) -> Vec<HiddenSet<'a>> {
    let mut found = Vec::new();
    for house in structure.added_houses() {
        let open = view.open_among(&house.cells);
        let slots = |digit| SmallSet::matching(&open, |cell| view[cell].contains(digit));
        let options = Vec::from_iter(structure.digits.iter().map(slots));
        tight_choices(&options, size, &mut |digits, _| {
            let digits = DigitSet::at(digits);
            found.push(HiddenSet { house, digits });
            None
        });
    }
    found
}

impl HiddenSet<'_> {
    fn pattern(&self, view: &View) -> Vec<Candidate> {
        view.candidates(self.house.cells.iter().copied(), self.digits)
    }
}

impl Reasoning for HiddenSet<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let cells: CellSet = self.pattern(view).iter().map(|it| it.cell).collect();
        let others = |cell: Cell| view.candidates([cell], view[cell] - self.digits);
        let lost = (cells.len() == self.digits.len()).then(|| cells.iter().flat_map(others))?;
        Conclusion::eliminating(lost.collect())
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        use Technique::{HiddenPair, HiddenQuad, HiddenTriple};
        let (house, digits) = (self.house.clone(), self.digits);
        let technique = [HiddenPair, HiddenTriple, HiddenQuad][digits.len() - 2];
        let argument = Argument::HiddenSet { house, digits };
        conclusion.step(technique, self.pattern(view), argument)
    }
}
