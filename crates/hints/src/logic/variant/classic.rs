//! A classic technique's step as a reasoning, which holds wherever its pattern stands.

use gridproof_core::board::{Cell, Digit, DigitSet, Geometry, Unit};

use super::{Conclusion, Reasoning, View};
use crate::{Candidate, Reason, Step};

pub struct Classic<'a> {
    geometry: &'a Geometry,
    step: Step,
    /// The candidates that it counts on being gone.
    absent: Vec<(Cell, DigitSet)>,
}

impl<'a> Classic<'a> {
    pub fn new(step: Step, geometry: &'a Geometry, view: &View) -> Self {
        let mut absent = read(&step, &step.reason, geometry, view);
        (absent.iter_mut()).for_each(|(cell, digits)| *digits = *digits - view[*cell]);
        Self {
            geometry,
            step,
            absent,
        }
    }
}

/// The digits in each cell that the argument looks for.
fn read(step: &Step, reason: &Reason, geometry: &Geometry, view: &View) -> Vec<(Cell, DigitSet)> {
    let whole = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&it| (it, geometry.digits())));
    let within = |unit, digits| Vec::from_iter(geometry.cells_of(unit).map(|it| (it, digits)));
    let placed = || step.place.iter().map(|it| it.digit).collect::<DigitSet>();
    let places = |unit, digit: Digit| view.places(&Vec::from_iter(geometry.cells_of(unit)), digit);
    let strong_link = |link: &[Candidate]| {
        let (Candidate { cell, digit }, other) = (link[0], link[1].cell);
        let joins = |&unit: &Unit| {
            geometry.is_full(unit.kind())
                && places(unit, digit) == [cell.min(other), cell.max(other)]
        };
        match geometry.units_of(cell).into_iter().find(joins) {
            Some(unit) => within(unit, DigitSet::of(digit)),
            None => whole(&[cell]),
        }
    };
    match reason {
        Reason::LastCell { .. } => Vec::new(),
        Reason::HiddenSingle { unit } => within(*unit, placed()),
        Reason::NakedSingle => whole(&Vec::from_iter(step.place.map(|it| it.cell))),
        Reason::Locked { digit, base, .. } => {
            Vec::from_iter(base.iter().flat_map(|&it| within(it, DigitSet::of(*digit))))
        }
        Reason::NakedSet(set) => whole(&set.cells),
        Reason::HiddenSet(set) => within(set.unit, set.digits),
        Reason::Direct { first, unit, .. } => {
            [read(step, first, geometry, view), within(*unit, placed())].concat()
        }
        Reason::Wing { pivot, pincers, .. } => whole(&[*pivot, pincers[0], pincers[1]]),
        Reason::Aligned { cells, excluders } => whole(&[&cells[..], excluders].concat()),
        Reason::Chain { nodes } | Reason::Loop { nodes } => {
            nodes.chunks(2).flat_map(strong_link).collect()
        }
        _ => whole(&Vec::from_iter(view.open().iter())),
    }
}

impl Reasoning for Classic<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let is_there = |it: &Candidate| view[it.cell].contains(it.digit);
        let is_gone = |&(cell, digits): &(Cell, DigitSet)| (view[cell] & digits).is_empty();
        let mut needed = self.step.pattern.iter().chain(self.step.reason.nodes());
        if !self.absent.iter().all(is_gone) || !needed.all(is_there) {
            return None;
        } else if let Some(placed) = self.step.place {
            return Some(Conclusion::Place(placed));
        }
        // With more candidates about than when it was found, it may clear more.
        let cells = |units: &[Unit]| {
            Vec::from_iter(units.iter().flat_map(|&it| self.geometry.cells_of(it)))
        };
        let clear = |area: Vec<Cell>, kept: &[Cell], digits| {
            view.candidates(area.into_iter().filter(|it| !kept.contains(it)), digits)
        };
        Conclusion::eliminating(match &self.step.reason {
            Reason::Locked { digit, base, cover } => {
                clear(cells(cover), &cells(base), DigitSet::of(*digit))
            }
            Reason::NakedSet(set) => clear(cells(&[set.unit]), &set.cells, set.digits),
            Reason::HiddenSet(set) => {
                clear(set.cells.clone(), &[], self.geometry.digits() - set.digits)
            }
            _ => Vec::from_iter(self.step.eliminate.iter().copied().filter(is_there)),
        })
    }

    fn explain(&self, _: &View, conclusion: &Conclusion) -> Step {
        let step = self.step.clone();
        conclusion.step(step.technique, step.pattern, step.reason)
    }
}
