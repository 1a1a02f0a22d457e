//! Forcing chains: an assumption that contradicts itself, or cases that all agree. Each kind takes
//! the smallest argument on the board.

use std::cell::OnceCell;

use gridproof_core::{board::SmallCellSet, limit};

use super::{
    lemma::Consequences,
    proof::{Proof, Reasoning},
    rating_for,
    trace::{Links, fact_count, fact_index},
};
use crate::{
    Candidate, Fact, Rating, Reason, Split, Step, Technique,
    logic::{candidates::CandidateSet, grid::Grid, steps},
};

/// A contradiction within one digit.
pub fn nishio(grid: &Grid) -> Option<Step> {
    let mut search = ForcingSearch::new(grid, Kind::Nishio);
    grid.in_reading_order()
        .for_each(|candidate| search.try_both_ways(candidate));
    search.step()
}

/// A static chain from each candidate of a cell, or from each place of a digit in a unit.
pub fn multiple(grid: &Grid) -> Option<Step> {
    ForcingSearch::new(grid, Kind::Static).step_after_groups(grid.cells_where(|count| count > 2))
}

pub fn dynamic(grid: &Grid) -> Option<Step> {
    smallest_dynamic(grid, 0)
}

pub fn dynamic_plus(grid: &Grid) -> Option<Step> {
    smallest_dynamic(grid, 1)
}

fn smallest_dynamic(grid: &Grid, depth: u8) -> Option<Step> {
    let mut search = ForcingSearch::new(grid, Kind::Dynamic(depth));
    for candidate in grid.in_reading_order() {
        search.try_both_ways(candidate);
        if grid.digits(candidate.cell).len() > 2 {
            search.try_cases(Split::Candidate(candidate));
        }
    }
    search.step_after_groups(grid.open())
}

/// The search for nested chains. They cost so much that it settles for the first one that would
/// not raise the puzzle's rating, and the next search goes on from there.
#[derive(Default)]
pub struct Nesting {
    resume_at: Option<Candidate>,
}

impl Nesting {
    /// Nests as deep as it must, which ends because the board has one solution.
    pub fn find(&mut self, grid: &Grid, good_enough: Rating) -> Option<Step> {
        let mut depths = (2..).take_while(|_| !limit::is_reached());
        depths.find_map(|depth| self.find_at(depth, grid, good_enough))
    }

    /// Never assumes that a candidate is false: the cell's other candidates prove as much.
    pub fn find_at(&mut self, depth: u8, grid: &Grid, good_enough: Rating) -> Option<Step> {
        let mut candidates: Vec<_> = grid.in_reading_order().collect();
        let passed = candidates.partition_point(|&candidate| Some(candidate) < self.resume_at);
        candidates.rotate_left(passed);
        let mut search = ForcingSearch::new(grid, Kind::Dynamic(depth));
        for candidate in candidates {
            search.try_contradiction(Fact::on(candidate));
            if search.rating().is_some_and(|rating| rating <= good_enough) {
                self.resume_at = Some(candidate);
                return search.step();
            }
        }
        search.step_after_groups(grid.open())
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Nishio,
    Static,
    /// With lemmas of this depth.
    Dynamic(u8),
}

/// How a forcing chain argues.
#[derive(Clone, Copy)]
enum Form {
    Cases(Split),
    Contradiction,
}

impl Form {
    /// The scale's choice among arguments of one size.
    fn preference(self) -> u8 {
        match self {
            Self::Cases(Split::Candidate(_)) => 0,
            Self::Cases(Split::Cell(_)) => 1,
            Self::Cases(Split::Unit(..)) => 2,
            Self::Contradiction => 3,
        }
    }
}

#[derive(Clone, Copy)]
struct Finding {
    conclusion: Fact,
    form: Form,
    size: usize,
}

struct ForcingSearch<'a> {
    grid: &'a Grid,
    kind: Kind,
    /// For each assumption, once it is needed.
    traces: Vec<OnceCell<Box<Consequences<'a>>>>,
    best: Option<Finding>,
}

impl<'a> ForcingSearch<'a> {
    fn new(grid: &'a Grid, kind: Kind) -> Self {
        let traces = (0..fact_count(9)).map(|_| OnceCell::new()).collect();
        Self {
            grid,
            kind,
            traces,
            best: None,
        }
    }

    fn trace(&self, assumption: Fact) -> &Consequences<'a> {
        self.traces[fact_index(assumption, 9)].get_or_init(|| {
            let mut trace = Box::new(Consequences::new(self.grid));
            match self.kind {
                Kind::Nishio => trace.follow_dynamic(assumption, Links::OneDigit, 0),
                Kind::Static => trace.follow_links(assumption, usize::MAX),
                Kind::Dynamic(depth) => trace.follow_dynamic(assumption, Links::All, depth),
            }
            trace
        })
    }

    /// The size that such an argument must stay under to be the best so far.
    fn size_to_beat(&self, form: Form) -> usize {
        self.best.map_or(usize::MAX, |best| {
            best.size + usize::from(form.preference() < best.form.preference())
        })
    }

    fn try_both_ways(&mut self, candidate: Candidate) {
        self.try_contradiction(Fact::on(candidate));
        self.try_contradiction(Fact::off(candidate));
    }

    fn try_contradiction(&mut self, assumption: Fact) {
        let form = Form::Contradiction;
        let size = Proof::of_clash(self.trace(assumption)).map(|proof| proof.size());
        if let Some(size) = size.filter(|&size| size < self.size_to_beat(form)) {
            self.best = Some(Finding {
                conclusion: assumption.opposite(),
                form,
                size,
            });
        }
    }

    /// The best step, once each cell is tried too, and each digit whose first place in a unit it is.
    fn step_after_groups(&mut self, cells: SmallCellSet) -> Option<Step> {
        let grid = self.grid;
        for cell in cells.iter() {
            for digit in grid.digits(cell).iter() {
                for (unit, slot) in grid.homes(cell) {
                    if grid.slots(unit, digit).first() == Some(slot) && grid.is_full(unit.kind()) {
                        self.try_cases(Split::Unit(unit, digit));
                    }
                }
            }
            self.try_cases(Split::Cell(cell));
        }
        self.step()
    }

    fn traces_of(&self, cases: Split) -> Vec<&Consequences<'a>> {
        match cases {
            Split::Candidate(candidate) => vec![
                self.trace(Fact::on(candidate)),
                self.trace(Fact::off(candidate)),
            ],
            _ => (self.grid.cases(cases))
                .map(|member| self.trace(Fact::on(member)))
                .collect(),
        }
    }

    fn try_cases(&mut self, cases: Split) {
        let form = Form::Cases(cases);
        let traces = self.traces_of(cases);
        let is_agreed = |&fact: &Fact| traces.iter().all(|it| it.trace().find(fact).is_some());
        let facts = traces[0].trace().nodes().iter().map(|node| node.fact);
        let mut agreed = Vec::from_iter(facts.filter(is_agreed));
        agreed.sort_by_key(|fact| !fact.holds);
        let (mut to_beat, mut best) = (self.size_to_beat(form), self.best);
        for conclusion in agreed {
            if let Some(size) = self.size_under(to_beat, &traces, conclusion) {
                to_beat = size;
                best = Some(Finding {
                    conclusion,
                    form,
                    size,
                });
            }
        }
        self.best = best;
    }

    /// Starts from each branch's least possible size, and gives up as soon as the sum is too great.
    fn size_under(
        &self,
        limit: usize,
        traces: &[&Consequences],
        conclusion: Fact,
    ) -> Option<usize> {
        let least = |trace: &Consequences| {
            let trace = trace.trace();
            trace
                .find(conclusion)
                .map_or(0, |node| usize::from(trace.nodes()[node].length))
        };
        let start =
            Some(traces.iter().map(|trace| least(trace)).sum()).filter(|&size| size < limit)?;
        traces.iter().try_fold(start, |size: usize, trace| {
            Some(size + Proof::of(*trace, &[conclusion]).size() - least(trace))
                .filter(|&size| size < limit)
        })
    }

    fn technique(&self, form: Form) -> Technique {
        match (self.kind, form) {
            (Kind::Nishio, _) => Technique::Nishio,
            (Kind::Static, Form::Cases(Split::Cell(_))) => Technique::CellForcingChain,
            (Kind::Static, _) => Technique::UnitForcingChain,
            (Kind::Dynamic(0), _) => Technique::DynamicForcingChain,
            (Kind::Dynamic(1), _) => Technique::DynamicForcingChainPlus,
            (Kind::Dynamic(_), _) => Technique::NestedForcingChain,
        }
    }

    fn rating(&self) -> Option<Rating> {
        let best = self.best?;
        let base = match self.kind {
            Kind::Dynamic(3) => Rating(100),
            Kind::Dynamic(4..) => Rating(105),
            _ => self.technique(best.form).base_rating(),
        };
        Some(rating_for(base, best.size))
    }

    fn reason(&self, conclusion: Fact, form: Form) -> Option<Reason> {
        let Form::Cases(cases) = form else {
            let trace = self.trace(conclusion.opposite());
            let branch = Proof::of_clash(trace)?.branch();
            return Some(Reason::Contradiction {
                branch,
                clash: trace.trace().clash()?,
            });
        };
        let branch = |trace| Proof::of(trace, &[conclusion]).branch();
        Some(Reason::Cases {
            split: cases,
            branches: self.traces_of(cases).into_iter().map(branch).collect(),
        })
    }

    fn step(&self) -> Option<Step> {
        let best = self.best?;
        let technique = self.technique(best.form);
        let reason = self.reason(best.conclusion, best.form)?;
        let candidate = best.conclusion.candidate;
        let mut step = if best.conclusion.holds {
            steps::placing(technique, candidate, reason)
        } else {
            let eliminated = <CandidateSet>::from_iter([candidate]);
            steps::eliminating(technique, eliminated, CandidateSet::EMPTY, reason)
        };
        let inferences = step.branches().iter().flat_map(|branch| &branch.inferences);
        let facts = inferences.map(|inference| inference.fact);
        let made_true = facts.filter(|fact| fact.holds).map(|fact| fact.candidate);
        step.pattern = made_true.collect::<CandidateSet>().in_reading_order();
        Some(steps::rated(self.rating()?, step))
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn nishio_finds_an_empty_rectangle() {
        fires(Nishio, "5:b1=2347 5:r5=15", "7.8 5:r1c5");
        misses(Nishio, "5:b1=23457 5:r5=15");
    }

    #[test]
    fn cell_forcing_chain() {
        fires(
            CellForcingChain,
            "r1c1=123 r1c5=19 r5c1=29 r1c2=38 r5c2=89",
            "8.3 9:r5c5",
        );
        misses(
            CellForcingChain,
            "r1c1=1234 r1c5=19 r5c1=29 r1c2=38 r5c2=89",
        );
    }

    #[test]
    fn unit_forcing_chain() {
        fires(UnitForcingChain, "5:r1=145 5:r5=16", "8.1 5:r2c6");
        misses(UnitForcingChain, "5:r1=1457 5:r5=16");
    }

    #[test]
    fn dynamic_chain_uses_links_that_appear() {
        fires(
            DynamicForcingChain,
            "r1c1=12 r1c4=13 r1c7=123",
            "8.7 2:r1c8",
        );
        misses(DynamicForcingChain, "r1c1=12 r1c4=13 r1c7=1234");
    }

    #[test]
    fn plus_uses_pairs_that_appear() {
        misses(DynamicForcingChain, "r1c147=123");
        fires(DynamicForcingChainPlus, "r1c147=123", "9.2 1:r1c2");
        misses(DynamicForcingChainPlus, "r1c14=123 r1c7=1234");
    }

    #[test]
    fn nested_chain_uses_chains_that_appear() {
        // With 9 in r1c1, five cells in a ring would have to alternate 1 and 2.
        let ring = "r1c25=129 r25c1=129";
        misses(DynamicForcingChainPlus, &format!("{ring} r5c5=12"));
        fires(
            NestedForcingChain,
            &format!("{ring} r5c5=12"),
            "10.3 9:r1c1",
        );
        misses(NestedForcingChain, &format!("{ring} r5c5=123"));
    }
}
