//! A digit that a piece must hold leaves every cell that sees all its places there.

use gridproof_core::board::{Cell, Digit, DigitSet};

use super::{
    Conclusion, Reasoning, Structure, View, naming,
    piece::{Piece, Survey},
};
use crate::{Argument, Candidate, Step, Technique};

pub struct Holding<'a> {
    pub structure: &'a Structure,
    pub piece: &'a Piece,
}

impl Holding<'_> {
    /// For each share of the piece that some cell outside it sees, the digits that it must hold.
    fn held(&self, view: &View, survey: &Survey) -> Vec<(Digit, Vec<Cell>)> {
        let cells = &self.piece.cells;
        let unsettled =
            Vec::from_iter((0..cells.len()).filter(|&at| view[cells[at]].has_several()));
        let mut shares = Vec::new();
        for outside in (self.structure.seeing_any(cells) - self.piece.area).iter() {
            let seen = self.structure.sees(outside);
            let is_seen = |&at: &usize| seen.contains(cells[at]);
            shares.push(Vec::from_iter(unsettled.iter().copied().filter(is_seen)));
        }
        shares.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        shares.dedup();
        let mut held: Vec<(Digit, Vec<Cell>)> = Vec::new();
        for share in shares {
            let digits_in = |each: &Vec<DigitSet>| {
                (share.iter()).fold(DigitSet::EMPTY, |all, &at| all | each[at])
            };
            let in_all = (survey.samples.iter())
                .fold(digits_in(&survey.left), |all, it| all & digits_in(it));
            for digit in in_all.iter() {
                let places = share.iter().filter(|&&at| survey.left[at].contains(digit));
                let places = Vec::from_iter(places.map(|&at| cells[at]));
                let is_known = |known: &(Digit, Vec<Cell>)| {
                    known.0 == digit && known.1.iter().all(|cell| places.contains(cell))
                };
                let mut without = view.clone();
                share
                    .iter()
                    .for_each(|&at| without[cells[at]].remove(digit));
                if !held.iter().any(is_known) && !self.piece.can_fill(&without) {
                    held.push((digit, places));
                }
            }
        }
        held
    }

    /// Each held digit that clears something, with its places and what it clears.
    fn clearing(&self, view: &View) -> Vec<(Digit, Vec<Cell>, Vec<Candidate>)> {
        let survey = self.piece.survey(view);
        let held = survey.held.get_or_init(|| self.held(view, &survey));
        let cleared = held.iter().filter_map(|(digit, places)| {
            let seeing = self.structure.seeing_all(places) - self.piece.area;
            let lost = view.candidates(seeing.iter(), DigitSet::of(*digit));
            (!lost.is_empty()).then(|| (*digit, places.clone(), lost))
        });
        cleared.collect()
    }
}

impl Reasoning for Holding<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let lost = self.clearing(view).into_iter().flat_map(|it| it.2);
        Conclusion::eliminating(lost.collect())
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        let (mut held, mut pattern) = (Vec::<(DigitSet, Vec<Cell>)>::new(), Vec::new());
        for (digit, places, _) in self.clearing(view) {
            pattern.extend(places.iter().map(|&cell| Candidate { cell, digit }));
            match held.iter_mut().find(|it| it.1 == places) {
                Some(same) => same.0.insert(digit),
                None => held.push((DigitSet::of(digit), places)),
            }
        }
        pattern.sort_unstable();
        pattern.dedup();
        let (parts, how) = (self.piece.parts(view), naming::listed(self.piece, view));
        let argument = Argument::Holding { parts, held, how };
        conclusion.step(Technique::MustHold, pattern, argument)
    }
}
