//! Follows the static links from every candidate at once: each candidate has a bit (a lane) in a
//! wide word, and each fact has a word that says which assumptions have reached it so far.

use gridproof_core::board::{SmallCellSet, SmallSet};

use crate::{
    Candidate, Split,
    logic::{candidates::DigitsInCells, grid::Grid, tables::PerCell},
};

const WORDS: usize = 4;
const LANES: usize = WORDS * 64;
type Lanes = [u64; WORDS];
const NO_LANES: Lanes = [0; WORDS];

impl Grid {
    /// The candidates that a split is among. At most one is true: exactly one, unless in a short line.
    pub fn cases(&self, split: Split) -> impl Iterator<Item = Candidate> {
        self.among(self.all_cases(split)).iter()
    }

    /// As they would be on an empty board.
    pub fn all_cases(&self, split: Split) -> DigitsInCells {
        match split {
            Split::Cell(cell) => DigitsInCells::new(self.all_digits(), SmallCellSet::of(cell)),
            Split::Unit(unit, digit) => DigitsInCells::one(digit, self.cells_of(unit)),
            Split::Candidate(one) => DigitsInCells::one(one.digit, SmallCellSet::of(one.cell)),
        }
    }
}

/// A candidate that, if true, makes itself false, or a whole group.
#[derive(Clone, Copy, Debug)]
pub struct Refutation {
    pub candidate: Candidate,
    /// The facts in its longest chain.
    pub length: usize,
    pub emptied: Option<Split>,
}

/// The candidates that refute themselves, by the shortest chains first. Failing any, and if
/// `with_cases`, those that empty a group.
pub fn refutations<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    with_cases: bool,
) -> Vec<Refutation> {
    let graph = Graph::new(grid);
    let firsts = (0..graph.candidates.len()).step_by(LANES);
    let mut sweeps: Vec<Sweep> = firsts.map(|first| Sweep::new(&graph, first)).collect();
    let mut found = Vec::new();
    sweeps
        .iter_mut()
        .for_each(|sweep| sweep.find_chains(&mut found));
    if found.is_empty() && with_cases {
        for mut sweep in sweeps {
            // Only the rare sweep that has emptied a group is run again, to learn the lengths.
            if sweep.has_emptied_a_group() {
                Sweep::new(&graph, sweep.first).find_cases(&mut found);
            }
        }
    }
    found.sort_by_key(|refutation| refutation.length);
    found
}

/// Lists of candidates' numbers, end to end.
struct Lists {
    members: Vec<u16>,
    ends: Vec<usize>,
}

impl Lists {
    fn new() -> Self {
        Self {
            members: Vec::with_capacity(4 * LANES),
            ends: Vec::with_capacity(LANES),
        }
    }

    /// Adds the list unless it has a single member, and returns it.
    fn push(&mut self, members: impl Iterator<Item = u16>) -> &[u16] {
        let start = self.members.len();
        members.for_each(|member| self.members.push(member));
        match self.members.len() - start {
            0 | 1 => self.members.truncate(start),
            _ => self.ends.push(self.members.len()),
        }
        &self.members[start..]
    }

    fn iter(&self) -> impl Iterator<Item = &[u16]> {
        let mut start = 0;
        (self.ends.iter()).map(move |&end| &self.members[std::mem::replace(&mut start, end)..end])
    }
}

/// The undecided candidates, numbered in order, and their groups.
struct Graph {
    candidates: Vec<Candidate>,
    /// Each with whether one of its members must be true.
    groups: Vec<(Split, bool)>,
    members: Lists,
    /// Only the members with a strong link: no other can carry a chain on.
    linked_members: Lists,
    strong_links: Vec<[usize; 2]>,
}

impl Graph {
    fn new<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Self {
        let mut graph = Self {
            candidates: Vec::with_capacity(LANES),
            groups: Vec::with_capacity(LANES),
            members: Lists::new(),
            linked_members: Lists::new(),
            strong_links: Vec::with_capacity(LANES),
        };
        let mut numbers = PerCell::<_, N>::filled_with([0; N]);
        for cell in grid.cells_where(|count| count > 1).iter() {
            let first = graph.candidates.len() as u16;
            for candidate in grid.candidates_of(cell) {
                numbers[cell][candidate.digit.index()] = graph.candidates.len() as u16;
                graph.candidates.push(candidate);
            }
            let members = first..graph.candidates.len() as u16;
            graph.add(Split::Cell(cell), true, members);
        }
        for unit in grid.units() {
            for digit in grid.digits_where(unit, SmallSet::has_several).iter() {
                let members =
                    (grid.places(unit, digit)).map(|place| numbers[place.cell][digit.index()]);
                graph.add(Split::Unit(unit, digit), grid.is_full(unit.kind()), members);
            }
        }
        let mut is_linked = vec![false; graph.candidates.len()];
        for &end in graph.strong_links.as_flattened() {
            is_linked[end] = true;
        }
        for members in graph.members.iter() {
            let linked = members.iter().filter(|&&it| is_linked[usize::from(it)]);
            graph.linked_members.push(linked.copied());
        }
        graph
    }

    fn add(&mut self, group: Split, needs_one: bool, members: impl Iterator<Item = u16>) {
        self.groups.push((group, needs_one));
        if let (true, &[a, b]) = (needs_one, self.members.push(members)) {
            self.strong_links.push([a.into(), b.into()]);
        }
    }
}

/// Assumes each candidate from `first` on in a lane of its own, for as many as there are lanes.
struct Sweep<'a> {
    graph: &'a Graph,
    first: usize,
    on: Vec<Lanes>,
    off: Vec<Lanes>,
    refuted: Lanes,
}

impl<'a> Sweep<'a> {
    fn new(graph: &'a Graph, first: usize) -> Self {
        let blank = vec![NO_LANES; graph.candidates.len()];
        let mut sweep = Self {
            graph,
            first,
            on: blank.clone(),
            off: blank,
            refuted: NO_LANES,
        };
        for (lane, on) in sweep.on[first..].iter_mut().take(LANES).enumerate() {
            on[lane / 64] = 1 << (lane % 64);
        }
        sweep.spread_weak(&graph.members);
        sweep
    }

    /// An assumption is refuted when it makes true a candidate that it clashes with.
    fn find_chains(&mut self, found: &mut Vec<Refutation>) {
        let clashes = self.off.clone();
        let mut length = 2;
        while self.spread_strong() {
            length += 2;
            let ends = self.graph.strong_links.as_flattened().iter();
            let lanes = ends.fold(NO_LANES, |lanes, &end| {
                or(lanes, and(self.on[end], clashes[end]))
            });
            self.note(lanes, length, None, found);
            self.spread_weak(&self.graph.linked_members);
        }
    }

    fn has_emptied_a_group(&mut self) -> bool {
        self.spread_weak(&self.graph.members);
        self.emptied_groups().next().is_some()
    }

    fn find_cases(&mut self, found: &mut Vec<Refutation>) {
        for length in (2..).step_by(2) {
            for (group, lanes) in self.emptied_groups().collect::<Vec<_>>() {
                self.note(lanes, length, Some(group), found);
            }
            if !self.spread_strong() {
                return;
            }
            self.spread_weak(&self.graph.members);
        }
    }

    /// With the lanes, not yet refuted, in which every member is false.
    fn emptied_groups(&self) -> impl Iterator<Item = (Split, Lanes)> {
        let groups = self.graph.groups.iter().zip(self.graph.members.iter());
        groups.filter_map(|(&(group, needs_one), members)| {
            let open = self.refuted.map(|word| !word);
            let lanes = members.iter().fold(open, |lanes, &member| {
                and(lanes, self.off[usize::from(member)])
            });
            (needs_one && lanes != NO_LANES).then_some((group, lanes))
        })
    }

    fn note(
        &mut self,
        lanes: Lanes,
        length: usize,
        emptied: Option<Split>,
        found: &mut Vec<Refutation>,
    ) {
        for (word, mut bits) in and_not(lanes, self.refuted).into_iter().enumerate() {
            while bits != 0 {
                let lane = word * 64 + bits.trailing_zeros() as usize;
                found.push(Refutation {
                    candidate: self.graph.candidates[self.first + lane],
                    length,
                    emptied,
                });
                bits &= bits - 1;
            }
        }
        self.refuted = or(self.refuted, lanes);
    }

    /// A candidate is false in the lanes where another of one of its groups is true.
    fn spread_weak(&mut self, groups: &Lists) {
        let (on, off) = (&self.on[..], &mut self.off[..]);
        for members in groups.iter() {
            let members = members.iter().map(|&member| usize::from(member));
            let (mut once, mut twice) = (NO_LANES, NO_LANES);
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
    fn spread_strong(&mut self) -> bool {
        let (on, off) = (&mut self.on[..], &self.off[..]);
        let mut news = NO_LANES;
        for &[a, b] in &self.graph.strong_links {
            news = or(news, or(and_not(off[a], on[b]), and_not(off[b], on[a])));
            on[a] = or(on[a], off[b]);
            on[b] = or(on[b], off[a]);
        }
        news != NO_LANES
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
