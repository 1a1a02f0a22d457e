//! Everything that narrows variables, run cheapest first until none has more to say.

use super::{
    bits::{self, Sets},
    cage::Cage,
    clauses::Clauses,
    counts::Counts,
    groups::Groups,
    line::Line,
    store::{Narrowed, Reason, Store},
    sum::Sum,
};
use crate::{board::DigitSet, limit, solve::shortage::shortage};

pub enum Propagator {
    Cage(Box<Cage>),
    Sum(Sum),
    Line(Line),
    Counts(Counts),
}

/// One direction of a relation between two cells.
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// Its table of partners. The other direction's is this number with the lowest bit flipped.
    pub table: usize,
    pub rule: u16,
}

pub struct Network {
    pub groups: Groups,
    /// For each group that is no cage, whether it holds every digit once.
    pub is_house: Vec<bool>,
    /// Sets of cells that all differ, for [`Self::find_shortage`].
    pub differing: Sets,
    /// In the order of the cells that they come from; each variable's start at `link_starts`.
    pub links: Vec<Link>,
    pub link_starts: Vec<usize>,
    pub tables: Vec<[u32; 32]>,
    pub propagators: Vec<Propagator>,
    /// For each variable, the propagators that read it.
    pub readers: Sets,
    pub waiting: Vec<u64>,
    pub clauses: Clauses,
    /// Each variable's losses in the stretch of the trail that is being announced.
    pub news: Vec<u32>,
    /// What long lines have cost, beyond the nodes that ran them.
    pub work: u64,
}

impl Network {
    /// It may end early once a [`limit`] is reached. A full grid is then no solution.
    pub fn propagate(&mut self, store: &mut Store) -> Narrowed {
        let step = self.run(store);
        if step.is_err() {
            self.waiting.fill(0);
            self.news.fill(0);
        }
        step
    }

    fn run(&mut self, store: &mut Store) -> Narrowed {
        loop {
            self.groups.propagate(store)?;
            if store.announced < store.trail.len() {
                self.announce(store)?;
                continue;
            }
            while store.announced == store.trail.len() && store.shrunk_digits == 0 {
                let Some(index) = bits::members(&self.waiting).next() else {
                    return Ok(());
                };
                bits::remove(&mut self.waiting, index);
                match &mut self.propagators[index] {
                    Propagator::Cage(cage) => cage.propagate(store, index as u32)?,
                    Propagator::Sum(sum) => sum.propagate(store, index as u32)?,
                    Propagator::Counts(counts) => counts.propagate(store, index as u32)?,
                    Propagator::Line(line) if line.work > 0 && limit::spend(line.work) => {}
                    Propagator::Line(line) => {
                        self.work += line.work;
                        line.propagate(store, index as u32)?;
                    }
                }
            }
        }
    }

    /// Raises a conflict if some cells that differ have too few digits between them. Guessing would
    /// find that out only by trying every order of those digits.
    pub fn find_shortage(&self, store: &mut Store) -> Narrowed {
        for set in 0..self.differing.len() {
            let cells = Vec::from_iter(bits::members(self.differing.get(set)));
            let options = cells
                .iter()
                .map(|&cell| DigitSet::from_bits(store.values[cell]));
            if let Some((short, digits)) = shortage(&Vec::from_iter(options.map(DigitSet::indices)))
                && let Some(first) = short.first()
            {
                let kept = !DigitSet::at(digits).bits();
                return store.lose(cells[first], kept, Reason::Shortage(set as u16));
            }
        }
        Ok(())
    }

    /// Tells links, clauses and propagators of each variable that has changed, once.
    fn announce(&mut self, store: &mut Store) -> Narrowed {
        let stretch = std::mem::replace(&mut store.announced, store.trail.len())..store.trail.len();
        if self.links.is_empty() && self.propagators.is_empty() && self.clauses.len() == 0 {
            return Ok(());
        }
        for event in &store.trail[stretch.clone()] {
            self.news[usize::from(event.variable)] |= event.lost;
        }
        for time in stretch {
            let variable = usize::from(store.trail[time].variable);
            let lost = std::mem::take(&mut self.news[variable]);
            if lost == 0 {
                continue;
            }
            for (waiting, readers) in self.waiting.iter_mut().zip(self.readers.get(variable)) {
                *waiting |= readers;
            }
            for number in self.link_starts[variable]..self.link_starts[variable + 1] {
                let link = &self.links[number];
                let partners = bits::union(&self.tables[link.table], store.values[variable]);
                store.narrow(link.to, partners, Reason::Link(number as u32))?;
            }
            self.clauses.propagate(store, variable, lost)?;
        }
        Ok(())
    }

    #[inline]
    pub fn is_quick_to_explain(&self, reason: Reason) -> bool {
        match reason {
            Reason::Assumed => false,
            Reason::Propagator { index, .. } => {
                matches!(self.propagators[index as usize], Propagator::Cage(_))
            }
            _ => true,
        }
    }

    /// Blames values lost before event number `time` that account for its loss of `lost`. It may
    /// also blame values that a variable never had.
    #[inline]
    pub fn explain(
        &self,
        store: &Store,
        time: usize,
        lost: u32,
        blame: &mut impl FnMut(usize, u32),
    ) {
        let event = &store.trail[time];
        let variable = usize::from(event.variable);
        match event.reason {
            Reason::Assumed | Reason::Clue | Reason::Allowed(_) => {}
            Reason::Placed { cell, digit } => blame(cell.into(), !(1 << digit)),
            Reason::Confined { group, digit } => {
                let need = (group.into(), digit.into());
                (self.groups).explain(store, need, (variable, event.kept), blame);
            }
            Reason::Shortage(set) => bits::members(self.differing.get(set.into()))
                .filter(|&cell| cell != variable && store.values[cell] & event.kept == 0)
                .for_each(|cell| blame(cell, event.kept)),
            Reason::Link(number) => {
                let link = &self.links[number as usize];
                blame(link.from, bits::union(&self.tables[link.table ^ 1], lost));
            }
            Reason::Clause(clause) => {
                for literal in self.clauses.literals(clause) {
                    if literal.variable as usize != variable {
                        blame(literal.variable as usize, literal.values);
                    }
                }
            }
            Reason::Propagator { index, detail } => match &self.propagators[index as usize] {
                Propagator::Cage(cage) => cage.explain(detail, lost, blame),
                Propagator::Sum(sum) => sum.explain(store, (time, detail), (variable, lost), blame),
                Propagator::Counts(counts) => counts.explain(store, time, blame),
                Propagator::Line(line) => line.explain(store, (time, detail.into()), lost, blame),
            },
        }
    }
}

impl Reason {
    /// Whether the reason is the same whichever of the event's values is asked about. It then
    /// also accounts for those outside [`Event::kept`](super::store::Event) that went earlier.
    pub fn is_whole(self) -> bool {
        matches!(
            self,
            Self::Placed { .. } | Self::Confined { .. } | Self::Shortage(_) | Self::Clause(_)
        )
    }
}

impl Propagator {
    pub fn cells(&self) -> &[usize] {
        match self {
            Self::Cage(cage) => &cage.cells,
            Self::Sum(sum) => &sum.cells,
            Self::Counts(counts) => &counts.cells,
            Self::Line(line) => &line.cells,
        }
    }
}
