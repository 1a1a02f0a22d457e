//! What a dynamic trace may use when it runs out of singles. Each depth adds to the last:
//!
//! | depth | lemmas |
//! |---|---|
//! | 1 | pointing and claiming, hidden and naked pairs, X-Wings |
//! | 2 | alternating chains |
//! | 3 | cell and unit forcing chains |
//! | 4 and up | in place of those chains, contradictions by a dynamic trace of four depths less |
//!
//! Few lemmas end up in a proof, so an inner chain is spelled out only when one asks for it.

use std::cell::OnceCell;

use super::{
    proof::{Proof, Reasoning, Support},
    reach,
    reach::Refutation,
    trace::{Eliminations, Links, Trace},
};
use crate::{
    Candidate, Fact, Split, Technique,
    logic::{
        candidates::CandidateSet,
        grid::Grid,
        looking,
        patterns::{fish, intersections, lock::Lock, subsets},
    },
};

const INNER_CHAINS: u8 = 2;
const INNER_CASES: u8 = 3;
const INNER_DYNAMIC: u8 = 4;

/// What follows from an assumption, by links and by lemmas.
pub struct Consequences<'a> {
    source: &'a Grid,
    trace: Trace,
    lemmas: Lemmas,
}

impl<'a> Consequences<'a> {
    pub fn new(source: &'a Grid) -> Self {
        Self {
            source,
            trace: Trace::new(),
            lemmas: Lemmas::default(),
        }
    }

    pub fn follow_links(&mut self, assumption: Fact, longest: usize) {
        self.trace
            .follow_links(self.source, assumption, Links::All, longest);
    }

    pub fn follow_dynamic(&mut self, assumption: Fact, links: Links, depth: u8) {
        self.lemmas = Lemmas::default();
        let lemmas = |grid: &Grid| self.lemmas.find(grid, depth);
        self.trace
            .follow_dynamic(self.source, assumption, links, lemmas);
    }
}

impl Reasoning for Consequences<'_> {
    fn trace(&self) -> &Trace {
        &self.trace
    }

    fn source(&self) -> &Grid {
        self.source
    }

    fn technique(&self, lemma: u16) -> Technique {
        match self.lemmas.lemmas[usize::from(lemma)].0 {
            Origin::Lock(lock) => lock.technique(),
            Origin::Static(refutation, _) => match refutation.emptied {
                None => Technique::AlternatingChain,
                Some(Split::Cell(_)) => Technique::CellForcingChain,
                Some(_) => Technique::UnitForcingChain,
            },
            Origin::Dynamic => Technique::DynamicForcingChain,
        }
    }

    fn support(&self, lemma: u16) -> &Support {
        let (origin, support) = &self.lemmas.lemmas[usize::from(lemma)];
        support.get_or_init(|| {
            Box::new(match *origin {
                Origin::Lock(lock) => Support {
                    size: 0,
                    absent: lock.absent(self.source).into(),
                },
                Origin::Static(refutation, grid) => spell_out(&self.lemmas.grids[grid], refutation),
                Origin::Dynamic => unreachable!("it is supported as it is found"),
            })
        })
    }
}

enum Origin {
    Lock(Lock),
    /// Found in the grid of that index.
    Static(Refutation, usize),
    Dynamic,
}

#[derive(Default)]
struct Lemmas {
    lemmas: Vec<(Origin, OnceCell<Box<Support>>)>,
    grids: Vec<Grid>,
}

impl Lemmas {
    /// All that the easiest useful kind of lemma eliminates, by the smallest lemmas first.
    fn find(&mut self, grid: &Grid, depth: u8) -> Eliminations {
        if depth == 0 {
            return Eliminations::new();
        }
        let found = self.find_locks(grid);
        match depth {
            _ if !found.is_empty() => found,
            INNER_CHAINS | INNER_CASES => self.find_static(grid, depth == INNER_CASES),
            INNER_DYNAMIC.. => self.find_dynamic(grid, depth - INNER_DYNAMIC),
            _ => found,
        }
    }

    fn add(&mut self, origin: Origin, support: OnceCell<Box<Support>>) -> u16 {
        self.lemmas.push((origin, support));
        self.lemmas.len() as u16 - 1
    }

    fn find_locks(&mut self, grid: &Grid) -> Eliminations {
        let mut found = Eliminations::new();
        for kind in 0..4 {
            let note = &mut |lock: Lock| {
                let cleared = lock.cleared(grid);
                if grid.has_any(cleared) {
                    let lemma = self.add(Origin::Lock(lock), OnceCell::new());
                    (grid.among(cleared).iter())
                        .for_each(|candidate| found.push((candidate, lemma)));
                }
                None
            };
            match kind {
                0 => intersections::each(grid, &looking::OVER_THE_BOARD, note),
                1 => subsets::each_hidden(grid, 2, note),
                2 => subsets::each_naked(grid, 2, note),
                _ => fish::each(grid, 2, note),
            };
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    fn find_static(&mut self, grid: &Grid, with_cases: bool) -> Eliminations {
        let refutations = reach::refutations(grid, with_cases);
        if !refutations.is_empty() {
            self.grids.push(grid.clone());
        }
        let note = |refutation: Refutation| {
            let origin = Origin::Static(refutation, self.grids.len() - 1);
            (refutation.candidate, self.add(origin, OnceCell::new()))
        };
        refutations.into_iter().map(note).collect()
    }

    fn find_dynamic(&mut self, grid: &Grid, depth: u8) -> Eliminations {
        let mut inner = Consequences::new(grid);
        let mut refuted = Vec::new();
        let is_undecided = |candidate: &Candidate| grid.digits(candidate.cell).has_several();
        for candidate in grid.in_reading_order().filter(is_undecided) {
            inner.follow_dynamic(Fact::on(candidate), Links::All, depth);
            let support = Proof::of_clash(&inner).map(|proof| Box::new(proof.support()));
            refuted.extend(Some(candidate).zip(support));
        }
        refuted.sort_by_key(|(_, support)| support.size);
        (refuted.into_iter())
            .map(|(candidate, support)| (candidate, self.add(Origin::Dynamic, support.into())))
            .collect()
    }
}

/// A static chain reads the same backwards, so the chains from each member of an emptied group to
/// the refuted candidate are all found by one trace from that candidate.
fn spell_out(grid: &Grid, refutation: Refutation) -> Support {
    let mut inner = Consequences::new(grid);
    inner.follow_links(Fact::on(refutation.candidate), refutation.length);
    let (ends, absent) = match refutation.emptied {
        None => (vec![Fact::off(refutation.candidate)], CandidateSet::EMPTY),
        Some(group) => (
            grid.cases(group).map(Fact::off).collect(),
            CandidateSet::from(grid.all_cases(group)) - grid.candidates(),
        ),
    };
    let support = Proof::of(&inner, &ends).support();
    Support {
        absent: absent | support.absent,
        ..support
    }
}
