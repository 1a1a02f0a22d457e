//! Follows the static links from every candidate at once: each candidate has a bit (a lane) in a
//! wide word, and each fact has a word that says which assumptions have reached it so far.

use std::ops::Range;

use crate::logic::{
    frame::{CandidateId, CellId, UnitId},
    grid::Grid,
    sets::{Block, CellSet, Nine},
};

const WORDS: usize = 4;
const LANES: usize = WORDS * 64;
type Lanes = [u64; WORDS];

/// Candidates of which at most one is true: exactly one, unless in a short line.
#[derive(Clone, Copy, Debug)]
pub enum Group {
    Cell(CellId),
    Unit(UnitId, usize),
}

impl Group {
    pub fn block(self) -> Block {
        match self {
            Self::Cell(cell) => Block::new(CellSet::of(cell), Nine::ALL),
            Self::Unit(unit, digit) => Block::of_digit(unit.cells(), digit),
        }
    }

    pub fn members(self, grid: &Grid) -> impl Iterator<Item = CandidateId> + use<> {
        let choices = match self {
            Self::Cell(cell) => grid.digits(cell),
            Self::Unit(unit, digit) => grid.slots(unit, digit),
        };
        choices.iter().map(move |choice| match self {
            Self::Cell(cell) => cell.with(choice),
            Self::Unit(unit, digit) => unit.cell(choice).with(digit),
        })
    }
}

/// A candidate that, if true, makes itself false, or a whole group.
#[derive(Clone, Copy, Debug)]
pub struct Refutation {
    pub candidate: CandidateId,
    /// The facts in its longest chain.
    pub length: usize,
    pub emptied: Option<Group>,
}

/// The candidates that refute themselves, by the shortest chains first. Failing any, and if
/// `with_cases`, those that empty a group.
pub fn refutations(grid: &Grid, with_cases: bool) -> Vec<Refutation> {
    let graph = Graph::new(grid);
    let mut found = Vec::new();
    for first in (0..graph.candidates.len()).step_by(LANES) {
        graph.sweep(
            first..graph.candidates.len().min(first + LANES),
            with_cases,
            &mut found,
        );
    }
    if found.iter().any(|refutation| refutation.emptied.is_none()) {
        found.retain(|refutation| refutation.emptied.is_none());
    }
    found.sort_by_key(|refutation| refutation.length);
    found
}

/// The undecided candidates, numbered in order, and their groups.
struct Graph {
    candidates: Vec<CandidateId>,
    members: Vec<u16>,
    /// Each with its part of `members`, and whether one of them must be true.
    groups: Vec<(Group, Range<usize>, bool)>,
    strong_links: Vec<[usize; 2]>,
}

impl Graph {
    fn new(grid: &Grid) -> Self {
        let mut graph = Self {
            candidates: Vec::with_capacity(LANES),
            members: Vec::with_capacity(4 * LANES),
            groups: Vec::with_capacity(LANES),
            strong_links: Vec::with_capacity(LANES),
        };
        let mut numbers = [[0; 9]; 81];
        let undecided = grid.cells_where(Nine::has_several);
        for candidate in undecided.iter().flat_map(|cell| grid.candidates_of(cell)) {
            numbers[candidate.cell().index()][candidate.digit()] = graph.candidates.len() as u16;
            graph.candidates.push(candidate);
        }
        let mut add = |group: Group, needs_one: bool| {
            let start = graph.members.len();
            for member in group.members(grid) {
                graph
                    .members
                    .push(numbers[member.cell().index()][member.digit()]);
            }
            if let (true, &[a, b]) = (needs_one, &graph.members[start..]) {
                graph.strong_links.push([a.into(), b.into()]);
            }
            graph
                .groups
                .push((group, start..graph.members.len(), needs_one));
        };
        undecided
            .iter()
            .for_each(|cell| add(Group::Cell(cell), true));
        for unit in UnitId::all() {
            for digit in Nine::matching(grid.slots_by_digit(unit), Nine::has_several).iter() {
                add(Group::Unit(unit, digit), grid.complete_units().has(unit));
            }
        }
        graph
    }

    /// Assumes each of the `assumed` candidates in a lane of its own.
    fn sweep(&self, assumed: Range<usize>, with_cases: bool, found: &mut Vec<Refutation>) {
        let mut on = vec![Lanes::default(); self.candidates.len()];
        let mut off = on.clone();
        for (lane, candidate) in assumed.clone().enumerate() {
            on[candidate][lane / 64] = 1 << (lane % 64);
        }
        let (mut refuted, mut emptying) = (Lanes::default(), Lanes::default());
        for length in (2..).step_by(2) {
            self.spread_weak(&on, &mut off);
            let mut note = |lane: usize, emptied| {
                found.push(Refutation {
                    candidate: self.candidates[assumed.start + lane],
                    length,
                    emptied,
                });
            };
            for (lane, candidate) in assumed.clone().enumerate() {
                let news = off[candidate][lane / 64] & !refuted[lane / 64] & 1 << (lane % 64);
                if news != 0 {
                    refuted[lane / 64] |= news;
                    note(lane, None);
                }
            }
            if with_cases && refuted == Lanes::default() {
                self.find_emptied(&off, &mut emptying, &mut note);
            }
            if !self.spread_strong(&off, &mut on) {
                return;
            }
        }
    }

    /// A candidate is false in the lanes where another of one of its groups is true.
    fn spread_weak(&self, on: &[Lanes], off: &mut [Lanes]) {
        for (_, range, _) in &self.groups {
            let members = self.members[range.clone()]
                .iter()
                .map(|&member| usize::from(member));
            let (mut once, mut twice) = (Lanes::default(), Lanes::default());
            for member in members.clone() {
                twice = or(twice, and(once, on[member]));
                once = or(once, on[member]);
            }
            for member in members {
                off[member] = or(off[member], or(twice, and_not(once, on[member])));
            }
        }
    }

    /// Whether anything new became true.
    fn spread_strong(&self, off: &[Lanes], on: &mut [Lanes]) -> bool {
        let mut news = Lanes::default();
        for &[a, b] in &self.strong_links {
            news = or(news, or(and_not(off[a], on[b]), and_not(off[b], on[a])));
            on[a] = or(on[a], off[b]);
            on[b] = or(on[b], off[a]);
        }
        news != Lanes::default()
    }

    fn find_emptied(
        &self,
        off: &[Lanes],
        known: &mut Lanes,
        note: &mut impl FnMut(usize, Option<Group>),
    ) {
        for (group, range, _) in self.groups.iter().filter(|(_, _, needs_one)| *needs_one) {
            let members = self.members[range.clone()].iter();
            let news = members.fold(known.map(|word| !word), |all, &member| {
                and(all, off[usize::from(member)])
            });
            if news != Lanes::default() {
                *known = or(*known, news);
                (0..LANES)
                    .filter(|lane| news[lane / 64] >> (lane % 64) & 1 == 1)
                    .for_each(|lane| note(lane, Some(*group)));
            }
        }
    }
}

fn or(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|word| a[word] | b[word])
}

fn and(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|word| a[word] & b[word])
}

fn and_not(a: Lanes, b: Lanes) -> Lanes {
    std::array::from_fn(|word| a[word] & !b[word])
}
