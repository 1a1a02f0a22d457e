//! A constraint, ready to be held against candidates.

use std::rc::Rc;

use gridproof_core::{
    board::{Cell, CellSet, Digit, DigitSet},
    limit,
    rules::{Automaton, Constraint},
};

use super::{
    View,
    sum::{Sum, value},
};

/// That cells differ is no check: they see each other.
#[derive(Clone)]
pub enum Check {
    Allowed(Cell, DigitSet),
    Pair {
        cells: [Cell; 2],
        /// For each digit of the first cell, those that the rule leaves the second.
        partners: Rc<[DigitSet]>,
        must_differ: bool,
    },
    Sum(Sum),
    /// The cells, which see each other, hold one of the sets.
    Sets(Vec<Cell>, Vec<DigitSet>),
    /// As [`Constraint::Counts`].
    Counts(Vec<Cell>, Vec<u32>),
    Line(Vec<Cell>, Rc<Automaton>),
}

impl Check {
    pub fn all_of(constraint: &Constraint, sees: &dyn Fn(Cell) -> CellSet) -> Vec<Self> {
        let check = match constraint.clone() {
            Constraint::Different { .. } => return Vec::new(),
            Constraint::Pairs { pairs, relation } => {
                return Self::of_pairs(&pairs, relation.partners().into(), sees);
            }
            Constraint::Allowed { cell, digits } => Self::Allowed(cell, digits),
            Constraint::Sum { terms, total } => Self::Sum(Sum::new(&terms, total, sees)),
            Constraint::OneSet { cells, sets } => Self::Sets(cells, sets),
            Constraint::Counts { cells, times } => Self::Counts(cells, times),
            Constraint::Contains { cells, digits } => {
                let mut times = vec![!0; Digit::MAX];
                digits.iter().for_each(|digit| times[digit.index()] <<= 1);
                Self::Counts(cells, times)
            }
            Constraint::Line { cells, automaton } => Self::Line(cells, automaton.into()),
        };
        vec![check]
    }

    fn of_pairs(
        pairs: &[[Cell; 2]],
        partners: Rc<[DigitSet]>,
        sees: &dyn Fn(Cell) -> CellSet,
    ) -> Vec<Self> {
        let digits = DigitSet::up_to(partners.len());
        let is = |holds: &dyn Fn(i32, i32) -> bool| {
            digits.iter().all(|one| {
                let others = digits.iter().filter(|&it| holds(value(one), value(it)));
                partners[one.index()] == others.collect()
            })
        };
        if is(&|one, other| one != other) {
            return Vec::new();
        }
        let first_total = (digits.iter())
            .find_map(|one| Some(value(one) + value(partners[one.index()].first()?)));
        let total = first_total.filter(|&total| is(&|one, other| one + other == total));
        let check = |&cells: &[Cell; 2]| match total {
            Some(total) => Self::Sum(Sum::new(&cells.map(|cell| (cell, 1)), total, sees)),
            None => Self::Pair {
                cells,
                partners: partners.clone(),
                must_differ: sees(cells[0]).contains(cells[1]),
            },
        };
        pairs.iter().map(check).collect()
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::Allowed(cell, _) => CellSet::of(*cell),
            Self::Pair { cells, .. } => cells.iter().copied().collect(),
            Self::Sum(sum) => sum.equation.terms.iter().map(|term| term.0).collect(),
            Self::Sets(cells, _) | Self::Counts(cells, _) | Self::Line(cells, _) => {
                cells.iter().copied().collect()
            }
        }
    }

    /// Takes out digits that cannot meet it. Where it is broken, this gives `false` or leaves a
    /// cell nothing, at the latest when each cell has one digit.
    pub fn narrow(&self, view: &mut View) -> bool {
        match self {
            Self::Allowed(cell, digits) => view.keep(*cell, *digits),
            &Self::Pair {
                cells: [first, second],
                ref partners,
                must_differ,
            } => {
                let mut seconds = DigitSet::EMPTY;
                for digit in view[first].iter() {
                    let mut fitting = partners[digit.index()] & view[second];
                    if must_differ {
                        fitting.remove(digit);
                    }
                    if fitting.is_empty() {
                        view[first].remove(digit);
                    }
                    seconds = seconds | fitting;
                }
                view.keep(second, seconds);
            }
            Self::Sum(sum) => return sum.narrow(view),
            Self::Sets(cells, sets) => to_sets(view, cells, sets),
            Self::Counts(cells, times) => return to_counts(view, cells, times),
            Self::Line(cells, automaton) => return along(view, cells, automaton),
        }
        true
    }
}

/// The cells of all of them.
pub fn area(checks: &[Check]) -> CellSet {
    (checks.iter()).fold(CellSet::EMPTY, |all, check| all | check.cells())
}

fn to_sets(view: &mut View, cells: &[Cell], sets: &[DigitSet]) {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in cells {
        (once, twice) = (once | view[cell], twice | once & view[cell]);
    }
    let (mut possible, mut needed) = (DigitSet::EMPTY, once);
    for &set in sets {
        if set.is_within(once) && cells.iter().all(|&cell| !(view[cell] & set).is_empty()) {
            (possible, needed) = (possible | set, needed & set);
        }
    }
    for &cell in cells {
        view.keep(cell, possible);
        let only_here = view[cell] & (needed - twice);
        if !only_here.is_empty() {
            view[cell] = only_here;
        }
    }
}

/// The fewest and the most further times that the digit may come, if its count can be met.
fn further_times(view: &View, cells: &[Cell], digit: Digit, times: u32) -> Option<[usize; 2]> {
    let count = |is: &dyn Fn(DigitSet) -> bool| cells.iter().filter(|&&it| is(view[it])).count();
    let settled = count(&|digits| digits == DigitSet::of(digit));
    let possible = count(&|digits| digits.contains(digit));
    let mut allowed = (settled..=possible).filter(|&count| times >> count.min(31) & 1 == 1);
    let fewest = allowed.next()?;
    Some([fewest, allowed.next_back().unwrap_or(fewest)].map(|count| count - settled))
}

fn to_counts(view: &mut View, cells: &[Cell], times: &[u32]) -> bool {
    let unsettled = Vec::from_iter(cells.iter().copied().filter(|&it| view[it].has_several()));
    let (before, mut owed, mut owed_count) = (view.clone(), DigitSet::EMPTY, 0);
    let counted = DigitSet::up_to(Digit::MAX).iter().zip(times);
    for (digit, &times) in counted.filter(|&(_, &times)| times != !0) {
        let Some([fewest, most]) = further_times(&before, cells, digit, times) else {
            return false;
        };
        let places = before.places(&unsettled, digit);
        for &cell in &places {
            if most == 0 {
                view[cell].remove(digit);
            } else if fewest == places.len() {
                view.keep(cell, DigitSet::of(digit));
            }
        }
        if fewest > 0 {
            (owed, owed_count) = (owed.with(digit), owed_count + fewest);
        }
    }
    if owed_count == unsettled.len() {
        unsettled.iter().for_each(|&cell| view.keep(cell, owed));
    }
    owed_count <= unsettled.len()
}

/// Lists the states after each cell, then goes back through those that lead to acceptance.
fn along(view: &mut View, cells: &[Cell], automaton: &Automaton) -> bool {
    // For each state, the last layer in which it was reached, and then found alive.
    let mut stamps = vec![0_u32; automaton.state_count()];
    let (mut states, mut starts) = (vec![0], vec![0, 1]);
    for (layer, &cell) in cells.iter().enumerate() {
        for at in starts[layer]..starts[layer + 1] {
            for (next, digits) in automaton.steps(states[at]) {
                if !(digits & view[cell]).is_empty() && stamps[next] != layer as u32 + 1 {
                    stamps[next] = layer as u32 + 1;
                    states.push(next);
                }
            }
        }
        starts.push(states.len());
    }
    limit::spend((states.len() + stamps.len() / 64) as u64 / 2);
    let in_layer = |layer: usize| states[starts[layer]..starts[layer + 1]].iter().copied();
    let mut alive = Vec::from_iter(in_layer(cells.len()).filter(|&it| automaton.accepts(it)));
    for (layer, &cell) in cells.iter().enumerate().rev() {
        let stamp = u32::MAX - layer as u32;
        alive.drain(..).for_each(|state| stamps[state] = stamp);
        let mut left = DigitSet::EMPTY;
        for state in in_layer(layer) {
            let onward = automaton
                .steps(state)
                .filter(|step| stamps[step.0] == stamp);
            let digits = onward.fold(DigitSet::EMPTY, |all, step| all | step.1) & view[cell];
            if !digits.is_empty() {
                left = left | digits;
                alive.push(state);
            }
        }
        view[cell] = left;
    }
    !alive.is_empty()
}
