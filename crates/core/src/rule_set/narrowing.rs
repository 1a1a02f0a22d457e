//! What one rule leaves its cells: the step that a person takes on looking at a cage or a line.
//!
//! Each constraint is held once against the candidates, and knows which of its own cells must
//! differ. No digit that the rule allows is ever lost, but not all that it forbids need be.

use std::collections::BTreeMap;

use super::{Constraint, Rule};
use crate::{
    limit,
    vocabulary::{Cell, Digit, DigitSet, Geometry},
};

/// Past this many states after a cell, a constraint is too loose to be worth following.
const MOST_STATES: usize = 600;

impl Rule {
    /// The cells that lose candidates, in reading order, each with what it has left. A filled
    /// cell's candidate is its digit. If a cell is left none, the rule cannot be met.
    pub fn narrow(
        &self,
        geometry: &Geometry,
        candidates: &dyn Fn(Cell) -> DigitSet,
    ) -> Vec<(Cell, DigitSet)> {
        let narrower = Narrower {
            rule: self,
            geometry,
            candidates,
        };
        let mut narrowed = BTreeMap::new();
        for (cell, left) in self.constraints.iter().flat_map(|each| narrower.left(each)) {
            if !candidates(cell).is_within(left) {
                let so_far = narrowed.entry(cell).or_insert(candidates(cell));
                *so_far = *so_far & left;
            }
        }
        narrowed.into_iter().collect()
    }
}

struct Narrower<'a> {
    rule: &'a Rule,
    geometry: &'a Geometry,
    candidates: &'a dyn Fn(Cell) -> DigitSet,
}

/// Takes a state, a position and its digit to the next state.
type Step<'a> = &'a dyn Fn(i64, usize, Digit) -> Option<i64>;

impl Narrower<'_> {
    fn left(&self, constraint: &Constraint) -> Vec<(Cell, DigitSet)> {
        match constraint {
            Constraint::Allowed { cell, digits } => vec![(*cell, *digits)],
            Constraint::Different { cells } => self.all_different(cells),
            Constraint::Pairs { pairs, relation } => {
                let narrow = |&pair| self.related(pair, relation.partners());
                pairs.iter().flat_map(narrow).collect()
            }
            Constraint::Counts { .. } => {
                let parts = constraint.parts(self.geometry.digit_count());
                parts.iter().flat_map(|part| self.left(part)).collect()
            }
            _ => self.along(
                &constraint.cells(),
                &|state, at, digit| constraint.read(state, at, digit),
                &|state| constraint.ends_at(state),
            ),
        }
    }

    fn must_differ(&self, one: Cell, other: Cell) -> bool {
        let holds_both = |constraint: &Constraint| matches!(constraint, Constraint::Different { cells } if cells.contains(&one) && cells.contains(&other));
        self.geometry.sees(one, other)
            || one != other && self.rule.constraints.iter().any(holds_both)
    }

    /// Naked singles and, where the cells must hold every digit, hidden ones.
    fn all_different(&self, cells: &[Cell]) -> Vec<(Cell, DigitSet)> {
        let left = |&cell: &Cell| {
            let (mut taken, mut elsewhere) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &other in cells.iter().filter(|&&other| other != cell) {
                let digits = (self.candidates)(other);
                elsewhere = elsewhere | digits;
                if !digits.has_several() {
                    taken = taken | digits;
                }
            }
            let owed = self.geometry.digits() - elsewhere;
            match cells.len() == self.geometry.digit_count() && !owed.is_empty() {
                true if owed.has_several() => (cell, DigitSet::EMPTY),
                true => (cell, owed),
                false => (cell, self.geometry.digits() - taken),
            }
        };
        cells.iter().map(left).collect()
    }

    fn related(&self, [first, second]: [Cell; 2], partners: &[DigitSet]) -> [(Cell, DigitSet); 2] {
        let (differ, seconds) = (self.must_differ(first, second), (self.candidates)(second));
        let mut left = [(first, DigitSet::EMPTY), (second, DigitSet::EMPTY)];
        for digit in (self.candidates)(first).iter() {
            let mut fitting = partners[digit.index()] & seconds;
            if differ {
                fitting.remove(digit);
            }
            if !fitting.is_empty() {
                left[0].1.insert(digit);
                left[1].1 = left[1].1 | fitting;
            }
        }
        left
    }

    /// The digits on the ways from state 0 to one that `accepts`. Cells that all differ are kept
    /// from repeats, unless that makes too many states.
    fn along(
        &self,
        cells: &[Cell],
        step: Step,
        accepts: &dyn Fn(i64) -> bool,
    ) -> Vec<(Cell, DigitSet)> {
        let mut apart = vec![false; cells.len()];
        for at in (0..cells.len()).rev() {
            let mut later = (at + 1..cells.len()).filter(|&later| apart[later]);
            apart[at] = later.all(|later| self.must_differ(cells[at], cells[later]));
        }
        let options: Vec<DigitSet> = cells.iter().map(|&cell| (self.candidates)(cell)).collect();
        let left = supported(&options, &apart, step, accepts)
            .or_else(|| supported(&options, &vec![false; cells.len()], step, accepts));
        cells.iter().copied().zip(left.unwrap_or(options)).collect()
    }
}

/// Lists the states after each cell, then goes back through those that lead to acceptance.
fn supported(
    options: &[DigitSet],
    apart: &[bool],
    step: Step,
    accepts: &dyn Fn(i64) -> bool,
) -> Option<Vec<DigitSet>> {
    let moves = |(state, used): (i64, u32), at: usize| {
        let barred = if apart[at] { u32::MAX } else { 0 };
        (options[at] - DigitSet::from_bits(used & barred))
            .iter()
            .filter_map(move |digit| {
                let used = used | DigitSet::of(digit).bits() & barred;
                Some((digit, (step(state, at, digit)?, used)))
            })
    };
    let mut layers = vec![vec![(0, 0)]];
    for at in 0..options.len() {
        let reached = layers[at].iter().flat_map(|&state| moves(state, at));
        let mut layer: Vec<_> = reached.map(|(_, next)| next).collect();
        layer.sort_unstable();
        layer.dedup();
        if layer.len() > MOST_STATES || limit::spend(4 * layer.len() as u64) {
            return None;
        }
        layers.push(layer);
    }
    let mut alive = layers.pop()?;
    alive.retain(|&(state, _)| accepts(state));
    let mut left = vec![DigitSet::EMPTY; options.len()];
    for (at, mut layer) in layers.into_iter().enumerate().rev() {
        layer.retain(|&state| {
            let onward = moves(state, at).filter(|(_, next)| alive.binary_search(next).is_ok());
            let digits: DigitSet = onward.map(|(digit, _)| digit).collect();
            left[at] = left[at] | digits;
            !digits.is_empty()
        });
        alive = layer;
    }
    Some(left)
}
