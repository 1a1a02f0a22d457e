//! What a person looks at in one go, such as a cage or a line, and the ways to fill it.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use gridproof_core::{
    board::{Cell, CellSet, Digit, DigitSet},
    limit,
};

use super::{
    View,
    check::{Check, area},
    sum::{Sum, value},
};
use crate::Part;

/// The digits that are tried for one question, and for all those of one survey. What cannot be
/// ruled out with so few is no step for a person, and counts as possible.
const TRIES_FOR_ONE: u32 = 150;
const TRIES_FOR_ALL: u32 = 3_000;
const MOST_REMEMBERED: usize = 500;

type DigitSets = Rc<[DigitSet]>;

pub struct Piece {
    /// Each rule's place, with its cells here. An equation that was worked out has none.
    pub rules: Vec<(usize, CellSet)>,
    /// In reading order.
    pub cells: Vec<Cell>,
    pub area: CellSet,
    pub checks: Vec<Check>,
    /// The board's.
    pub digits: DigitSet,
    /// For each cell, the others here that it sees.
    rivals: Vec<Vec<Cell>>,
    /// The sets of digits that suit cells which all see each other, to shorten the search.
    sets: Option<Check>,
    surveys: RefCell<HashMap<Vec<DigitSet>, Rc<Survey>>>,
}

/// What is known of a piece under some candidates. Lists run over its cells.
#[derive(Default)]
pub struct Survey {
    pub left: Vec<DigitSet>,
    /// Fillings that were found on the way.
    pub samples: Vec<Vec<DigitSet>>,
    /// Digits that every filling has in some cells, once that is asked.
    pub held: OnceCell<Vec<(Digit, Vec<Cell>)>>,
    digit_sets: RefCell<Vec<(Vec<Cell>, DigitSets)>>,
}

impl Piece {
    pub fn new(
        rules: Vec<(usize, CellSet)>,
        checks: Vec<Check>,
        digits: DigitSet,
        sees: &dyn Fn(Cell) -> CellSet,
    ) -> Self {
        let area = area(&checks);
        let cells = Vec::from_iter(area.iter());
        let rivals_of = |&cell: &Cell| Vec::from_iter((sees(cell) & area).iter());
        let rivals = Vec::from_iter(cells.iter().map(rivals_of));
        let sets = match &checks[..] {
            [Check::Sum(sum)] if sum.is_cage() && cells.len() > 3 && digits.len() <= 12 => {
                let adds_up =
                    |set: &DigitSet| set.iter().map(value).sum::<i32>() == sum.equation.total;
                Some(subsets(digits, cells.len()).filter(adds_up).collect())
            }
            _ if cells.len() == digits.len()
                && rivals.iter().all(|it| it.len() + 1 == cells.len()) =>
            {
                Some(vec![digits])
            }
            _ => None,
        };
        Self {
            sets: sets.map(|sets| Check::Sets(cells.clone(), sets)),
            rules,
            cells,
            area,
            checks,
            digits,
            rivals,
            surveys: RefCell::default(),
        }
    }

    pub fn open_count(&self, view: &View) -> usize {
        self.cells.iter().filter(|&&it| view.is_open(it)).count()
    }

    pub fn parts(&self, view: &View) -> Vec<Part> {
        let part = |&(rule, cells): &(usize, CellSet)| Part {
            rule,
            cells: (cells & view.open()).iter().collect(),
        };
        self.rules.iter().map(part).collect()
    }

    pub fn sums(&self) -> impl Iterator<Item = &Sum> {
        self.checks.iter().filter_map(|check| match check {
            Check::Sum(sum) => Some(sum),
            _ => None,
        })
    }

    pub fn is_pairs(&self) -> bool {
        (self.checks.iter()).all(|check| matches!(check, Check::Pair { .. }))
    }

    /// Whether all of these see each other.
    pub fn keeps_apart(&self, cells: &[Cell]) -> bool {
        let mut own = self.cells.iter().zip(&self.rivals);
        own.all(|(cell, rivals)| {
            !cells.contains(cell) || cells.iter().all(|it| it == cell || rivals.contains(it))
        })
    }

    /// What is left once each check has been held against the candidates until none changes.
    pub fn at_a_glance(&self, view: &View) -> Vec<DigitSet> {
        let mut view = view.clone();
        self.narrow(&mut view);
        view.each(&self.cells)
    }

    fn narrow(&self, view: &mut View) -> bool {
        let size = |view: &View| self.cells.iter().map(|&it| view[it].len()).sum::<usize>();
        let mut before = size(view);
        loop {
            for (&cell, rivals) in self.cells.iter().zip(&self.rivals) {
                if let Some(digit) = view[cell].only() {
                    rivals.iter().for_each(|&rival| view[rival].remove(digit));
                }
            }
            let mut checks = self.sets.iter().chain(&self.checks);
            let holds = checks.all(|it| it.narrow(view));
            if !holds || self.cells.iter().any(|&cell| view[cell].is_empty()) {
                return false;
            }
            let after = size(view);
            if std::mem::replace(&mut before, after) == after {
                return true;
            }
        }
    }

    /// Visits fillings, those with digits of `wanted` first, for as long as `goes_on` says so and
    /// tries are left. Says whether it came to their end.
    fn search(
        &self,
        mut view: View,
        wanted: &View,
        tries: &mut u32,
        goes_on: &mut dyn FnMut(&View) -> bool,
    ) -> bool {
        if *tries == 0 || limit::spend(3 * self.cells.len() as u64) {
            return false;
        }
        *tries -= 1;
        if !self.narrow(&mut view) {
            return true;
        }
        let unsettled = self.cells.iter().filter(|&&cell| view[cell].has_several());
        let Some(&cell) = unsettled.min_by_key(|&&cell| view[cell].len()) else {
            return goes_on(&view);
        };
        let (first, later) = (view[cell] & wanted[cell], view[cell] - wanted[cell]);
        first.iter().chain(later.iter()).all(|digit| {
            let mut next = view.clone();
            next[cell] = DigitSet::of(digit);
            self.search(next, wanted, tries, goes_on)
        })
    }

    pub fn can_fill(&self, view: &View) -> bool {
        !self.search(view.clone(), view, &mut { TRIES_FOR_ONE }, &mut |_| false)
    }

    /// Every way to fill the open cells, unless they are more than `most`.
    pub fn fillings(&self, view: &View, most: usize) -> Option<Vec<Vec<Digit>>> {
        let (open, mut found) = (view.open_among(&self.cells), Vec::new());
        let is_whole = self.search(view.clone(), view, &mut { TRIES_FOR_ALL }, &mut |filled| {
            let digits = open.iter().filter_map(|&it| filled[it].first());
            found.push(Vec::from_iter(digits));
            found.len() <= most
        });
        found.sort_unstable();
        is_whole.then_some(found)
    }

    /// The sets of digits that these of its cells, which see each other, can hold. They must have
    /// few digits between them.
    pub fn digit_sets(&self, view: &View, cells: &[Cell]) -> DigitSets {
        let survey = self.survey(view);
        let mut known = survey.digit_sets.borrow_mut();
        if let Some((_, sets)) = known.iter().find(|it| it.0 == cells) {
            return sets.clone();
        }
        let narrowed = view.with(&self.cells, &survey.left);
        let sampled = Vec::from_iter(survey.samples.iter().map(|sample| {
            let here = (self.cells.iter().zip(sample)).filter(|it| cells.contains(it.0));
            here.fold(DigitSet::EMPTY, |all, it| all | *it.1)
        }));
        let is_possible = |&set: &DigitSet| {
            if sampled.contains(&set) {
                return true;
            }
            let mut view = narrowed.clone();
            cells.iter().for_each(|&cell| view.keep(cell, set));
            view.union(cells) == set && self.can_fill(&view)
        };
        let sets = subsets(narrowed.union(cells), cells.len()).filter(is_possible);
        let sets = Rc::from_iter(sets);
        known.push((cells.to_vec(), Rc::clone(&sets)));
        sets
    }

    pub fn survey(&self, view: &View) -> Rc<Survey> {
        let mut surveys = self.surveys.borrow_mut();
        if surveys.len() > MOST_REMEMBERED {
            surveys.clear();
        }
        let survey = surveys.entry(view.each(&self.cells));
        Rc::clone(survey.or_insert_with(|| self.new_survey(view.clone()).into()))
    }

    fn new_survey(&self, mut view: View) -> Survey {
        if !self.narrow(&mut view) {
            self.cells.iter().for_each(|&it| view[it] = DigitSet::EMPTY);
        }
        let (mut unproved, mut samples, mut budget) = (view.clone(), Vec::new(), TRIES_FOR_ALL);
        for &cell in &self.cells {
            while let Some(digit) = unproved[cell].first() {
                let (mut assumed, mut found) = (view.clone(), None);
                assumed[cell] = DigitSet::of(digit);
                let mut tries = budget.min(TRIES_FOR_ONE);
                budget -= tries;
                let is_refuted = self.search(assumed, &unproved, &mut tries, &mut |filled| {
                    found = Some(filled.each(&self.cells));
                    false
                });
                budget += tries;
                unproved[cell].remove(digit);
                if is_refuted {
                    view[cell].remove(digit);
                }
                for (&cell, &digits) in self.cells.iter().zip(found.iter().flatten()) {
                    unproved[cell] = unproved[cell] - digits;
                }
                samples.extend(found);
            }
        }
        Survey {
            left: view.each(&self.cells),
            samples,
            ..Survey::default()
        }
    }
}

fn subsets(digits: DigitSet, size: usize) -> impl Iterator<Item = DigitSet> {
    let all = digits.indices().subsets().map(DigitSet::at);
    all.filter(move |set| set.len() == size)
}
