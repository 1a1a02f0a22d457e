//! Singles, pointing and sets, where a rule adds houses or makes further cells see each other.

use gridproof_core::board::{Cell, CellSet, Digit, DigitSet};

use super::{Conclusion, Explanation, Reasoning, Structure, View};
use crate::{Argument, Candidate, House, Origin, Part, Technique};

/// A digit goes in its only place in a house, and leaves each cell that sees all of its places.
pub struct Places<'a> {
    pub structure: &'a Structure,
    pub house: &'a House,
    pub digit: Digit,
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

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Explanation {
        let (house, digit) = (self.house.clone(), self.digit);
        let places = view.candidates(house.cells.iter().copied(), DigitSet::of(digit));
        let (technique, pattern) = match (conclusion, house.origin) {
            (Conclusion::Place(_), _) => (Technique::HiddenSingle, Vec::new()),
            (_, Origin::Rule(_)) => (Technique::MustHold, places),
            (_, Origin::Unit(_)) => (Technique::SeenPlaces, places),
        };
        Explanation::new(technique, pattern, Argument::Places { house, digit })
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
        let options = Vec::from_iter(open.iter().map(|&cell| view[cell].bits()));
        for chosen in tight(&options, size) {
            let (rule, cells) = (group.rule, chosen.iter().map(|&at| open[at]).collect());
            let part = Part { rule, cells };
            found.push(NakedSet { structure, part });
        }
    }
    found
}

impl Reasoning for NakedSet<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let (cells, digits) = (&self.part.cells, view.union(&self.part.cells));
        let seeing = (digits.len() == cells.len()).then(|| self.structure.seeing_all(cells))?;
        Conclusion::eliminating(view.candidates(seeing.iter(), digits))
    }

    fn explain(&self, view: &View, _: &Conclusion) -> Explanation {
        use Technique::{NakedPair, NakedQuad, NakedTriple};
        let (part, digits) = (self.part.clone(), view.union(&self.part.cells));
        let technique = [NakedPair, NakedTriple, NakedQuad][digits.len() - 2];
        let pattern = view.candidates(part.cells.iter().copied(), digits);
        Explanation::new(technique, pattern, Argument::NakedSet { part, digits })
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
        let missing = Vec::from_iter(view.union(&open).iter());
        let slots = |&digit: &Digit| {
            let places = open
                .iter()
                .enumerate()
                .filter(|it| view[*it.1].contains(digit));
            places.map(|(slot, _)| 1 << slot).sum::<u32>()
        };
        for chosen in tight(&Vec::from_iter(missing.iter().map(slots)), size) {
            let digits = chosen.iter().map(|&at| missing[at]).collect();
            found.push(HiddenSet { house, digits });
        }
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

    fn explain(&self, view: &View, _: &Conclusion) -> Explanation {
        use Technique::{HiddenPair, HiddenQuad, HiddenTriple};
        let (house, digits) = (self.house.clone(), self.digits);
        let technique = [HiddenPair, HiddenTriple, HiddenQuad][digits.len() - 2];
        let argument = Argument::HiddenSet { house, digits };
        Explanation::new(technique, self.pattern(view), argument)
    }
}

/// Each choice of so many of the sets that have only as many bits between them.
fn tight(sets: &[u32], size: usize) -> Vec<Vec<usize>> {
    let mut choices = vec![(Vec::new(), 0)];
    for _ in 0..size {
        let grown = choices
            .iter()
            .flat_map(|(chosen, bits): &(Vec<usize>, u32)| {
                let later = chosen.last().map_or(0, |last| last + 1)..sets.len();
                let fitting =
                    later.filter(move |&at| (bits | sets[at]).count_ones() as usize <= size);
                fitting.map(move |at| ([&chosen[..], &[at]].concat(), bits | sets[at]))
            });
        choices = grown.collect();
    }
    choices.into_iter().map(|choice| choice.0).collect()
}
