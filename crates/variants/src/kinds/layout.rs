//! What a rule may know of its puzzle, and the relations that many kinds lower themselves to.

use gridproof_core::{
    board::{Cell, DigitSet, Geometry},
    rules::{Automaton, Constraint, Relation},
};

use super::{Kind, Marking};
use crate::spot::{SIDES, Stencil, placements};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub geometry: Geometry,
    pub markings: Vec<Marking>,
}

impl Layout {
    pub(crate) fn side(&self) -> usize {
        self.geometry.digit_count()
    }

    pub(crate) fn allowed(&self, cell: Cell, holds: impl Fn(u32) -> bool) -> Constraint {
        let digits = self.geometry.digits().iter();
        let digits: DigitSet = digits.filter(|digit| holds(digit.get().into())).collect();
        Constraint::Allowed { cell, digits }
    }

    /// `holds` for the digits of each pair. A line that crosses itself can pair a cell with itself.
    pub(crate) fn related(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        self.related_once(pairs.into_iter().collect(), &holds)
    }

    /// Not generic, so that the page downloads it once.
    fn related_once(
        &self,
        mut pairs: Vec<[Cell; 2]>,
        holds: &dyn Fn(u32, u32) -> bool,
    ) -> Vec<Constraint> {
        let alone = pairs.extract_if(.., |[one, other]| one == other);
        let mut constraints: Vec<_> =
            (alone.map(|[cell, _]| self.allowed(cell, |digit| holds(digit, digit)))).collect();
        if !pairs.is_empty() {
            let relation = Relation::new(self.side(), |one, other| holds(one.into(), other.into()));
            constraints.push(Constraint::Pairs { pairs, relation });
        }
        constraints
    }

    /// `holds` for the digits of each line, all of one cell or all of two.
    pub(super) fn small_table(
        &self,
        lines: &[Vec<Cell>],
        holds: &dyn Fn(&[u8]) -> bool,
    ) -> Vec<Constraint> {
        let pairs = lines.iter().map(|line| [line[0], line[line.len() - 1]]);
        self.related(pairs, |one, other| {
            holds(&[one as u8, other as u8][..lines[0].len()])
        })
    }

    /// The digits of the cells lead by `step` from `start` to a state that `accepts`. All the states
    /// are tabulated, so they must be few.
    pub(super) fn line<S: Ord + Clone>(
        &self,
        cells: &[Cell],
        start: S,
        step: impl Fn(&S, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Constraint {
        Constraint::Line {
            cells: cells.to_vec(),
            automaton: Automaton::new(self.side(), start, step, accepts),
        }
    }

    /// The pointer's digit is the place of `digit` among the cells of a unit.
    pub(super) fn indexed(&self, pointer: Cell, unit: &[Cell], digit: u32) -> Vec<Constraint> {
        let points_at = |(place, &cell): (u32, &Cell)| {
            self.related([[pointer, cell]], |own, other| {
                (own == place) == (other == digit)
            })
        };
        (1..).zip(unit).flat_map(points_at).collect()
    }

    /// Each two cells that lie as one of the stencils does.
    pub(crate) fn pairs(&self, stencils: &[Stencil]) -> Vec<[Cell; 2]> {
        let pairs = placements(stencils, self.side()).into_iter();
        pairs.map(|pair| [pair[0], pair[1]]).collect()
    }

    /// The cells that share a side and have no mark of these kinds between them.
    pub(crate) fn unmarked_pairs(&self, is_mark: fn(&Marking) -> bool) -> Vec<[Cell; 2]> {
        let mut pairs = self.pairs(SIDES);
        for mark in self.markings.iter().filter(|mark| is_mark(mark)) {
            pairs.retain(|pair| !pair.iter().all(|cell| mark.cells.contains(cell)));
        }
        pairs
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Marking> {
        (self.markings.iter()).filter(move |marking| marking.kind == kind)
    }

    /// How many rules of its kind come before it.
    pub(super) fn index_of(&self, rule: &Marking) -> usize {
        (self.of_kind(rule.kind).take_while(|&other| other != rule)).count()
    }
}

/// The cells add up to the clue's number, if it has one.
pub(super) fn sum_of(cells: &[Cell], clue: &Marking) -> Vec<Constraint> {
    Vec::from_iter(
        (clue.number()).map(|total| Constraint::sum(cells.iter().copied(), total as i32)),
    )
}

pub(super) fn each_line(lines: Vec<Vec<Cell>>, automaton: &Automaton) -> Vec<Constraint> {
    let line = |cells| Constraint::Line {
        cells,
        automaton: automaton.clone(),
    };
    lines.into_iter().map(line).collect()
}

pub(super) fn same_sum(one: &[Cell], other: &[Cell]) -> Constraint {
    let added = one.iter().map(|&cell| (cell, 1));
    let terms = added.chain(other.iter().map(|&cell| (cell, -1))).collect();
    Constraint::Sum { terms, total: 0 }
}

/// Each part adds up to the same as the first.
pub(super) fn same_sums(parts: &[Vec<Cell>]) -> Vec<Constraint> {
    (parts.iter().skip(1).map(|part| same_sum(&parts[0], part))).collect()
}

pub(crate) fn all_pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..cells.len())
        .flat_map(move |at| cells[at + 1..].iter().map(move |&later| [cells[at], later]))
}
