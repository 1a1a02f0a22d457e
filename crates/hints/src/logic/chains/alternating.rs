//! Chains and loops of alternating strong and weak links, and the names of their common shapes.

use gridproof_core::board::CellBits;

use super::{
    rating_for, reach,
    trace::{Links, Trace, strong_links},
};
use crate::{
    Candidate, Fact, Rating, Reason, Step, Technique,
    logic::{candidates::CandidateSet, grid::Grid, steps},
};

/// The links that each search follows, what it calls a loop, and what it calls a chain.
/// An earlier search wins a tie, so an XY-Chain is preferred to a mixed chain of its size.
const SEARCHES: [(Links, Technique, Technique); 3] = [
    (Links::OneDigit, Technique::XCycle, Technique::XChain),
    (Links::Bivalue, Technique::XyCycle, Technique::XyChain),
    (Links::All, Technique::NiceLoop, Technique::AlternatingChain),
];

/// Of two steps the lower rating wins, then the smaller size.
type Rank = (Rating, usize);

fn rank(technique: Technique, size: usize) -> Rank {
    (rating_for(technique.base_rating(), size), size)
}

pub fn find<const N: usize, const W: usize>(grid: &Grid<N, W>) -> Option<Step> {
    // One sweep tells which candidates a chain can remove, and so where to trace and how far.
    // What a loop removes, a chain removes too.
    let refutations = reach::refutations(grid, false);
    let shortest = refutations.first()?.length;
    let refuted: CandidateSet<N, W> = refutations.iter().map(|found| found.candidate).collect();
    let mut search = ChainSearch {
        grid,
        trace: Trace::new(),
        best: None,
    };
    let mut partners = Vec::new();
    for (links, as_loop, as_chain) in SEARCHES {
        let bound = if links == Links::All {
            shortest
        } else {
            usize::MAX
        };
        let mut longest = search.longest_worth_seeking(as_loop).min(bound);
        for start in grid.in_reading_order() {
            if longest == 0 {
                break;
            }
            partners.clear();
            strong_links(grid, start, links, |partner, _| partners.push(partner));
            if partners.is_empty() && !refuted.contains(start) {
                continue;
            }
            search
                .trace
                .follow_links(grid, Fact::on(start), links, longest);
            if search.close_loop(as_loop, &partners) | search.close_chain(as_chain, start) {
                longest = search.longest_worth_seeking(as_loop).min(bound);
            }
        }
    }
    search.best.map(|(_, step)| step)
}

struct ChainSearch<'a, const N: usize, const W: usize> {
    grid: &'a Grid<N, W>,
    trace: Trace<N>,
    best: Option<(Rank, Step)>,
}

impl<const N: usize, const W: usize> ChainSearch<'_, N, W> {
    fn improves(&self, rank: Rank) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| rank < *best)
    }

    fn longest_worth_seeking(&self, technique: Technique) -> usize {
        if self.best.is_none() {
            return usize::MAX;
        }
        (4..)
            .step_by(2)
            .take_while(|&size| self.improves(rank(technique, size)))
            .last()
            .unwrap_or(0)
    }

    /// Looks for a true candidate that clashes with a strong partner of the start.
    fn close_loop(&mut self, technique: Technique, partners: &[Candidate]) -> bool {
        if partners.is_empty() {
            return false;
        }
        let ends =
            (self.trace.nodes().iter().enumerate().skip(1)).filter(|(_, node)| node.fact.holds);
        for (index, end) in ends {
            let clashes = |&&partner: &&Candidate| self.grid.clash(partner, end.fact.candidate);
            for &partner in partners.iter().filter(clashes) {
                let rank = rank(technique, usize::from(end.length) + 1);
                if !self.improves(rank) {
                    return false;
                }
                let way_back = || self.trace.way_back(index);
                if way_back().any(|fact| fact == Fact::off(partner)) {
                    continue;
                }
                let mut nodes = Vec::from_iter(way_back().map(|fact| fact.candidate));
                nodes.push(partner);
                nodes.reverse();
                let eliminated = beside_loop(self.grid, &nodes);
                if !eliminated.is_empty() {
                    self.keep(rank, technique, eliminated, Reason::Loop { nodes });
                    return true;
                }
            }
        }
        false
    }

    /// Looks for a chain by which the start, if true, is false.
    fn close_chain(&mut self, technique: Technique, start: Candidate) -> bool {
        let Some(end) = self.trace.find(Fact::off(start)) else {
            return false;
        };
        let size = usize::from(self.trace.nodes()[end].length);
        let rank = rank(technique, size);
        if !self.improves(rank) {
            return false;
        }
        let between_ends = self.trace.way_back(end).skip(1).take(size - 2);
        let mut nodes = Vec::from_iter(between_ends.map(|fact| fact.candidate));
        nodes.reverse();
        let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
        let eliminated: CandidateSet<N, W> = (self.grid.in_reading_order())
            .filter(|&other| self.grid.clash(other, first) && self.grid.clash(other, last))
            .collect();
        let technique = shape_of(self.grid, technique, &nodes);
        self.keep(rank, technique, eliminated, Reason::Chain { nodes });
        true
    }

    fn keep(&mut self, rank: Rank, technique: Technique, gone: CandidateSet<N, W>, reason: Reason) {
        let made_true = reason.nodes().iter().copied().skip(1).step_by(2).collect();
        let step = steps::eliminating(technique, gone, made_true, reason);
        self.best = Some((rank, steps::rated(rank.0, step)));
    }
}

/// The scale lets a loop eliminate only outside its own cells.
fn beside_loop<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    nodes: &[Candidate],
) -> CandidateSet<N, W> {
    let own: CellBits<W> = nodes.iter().map(|node| node.cell).collect();
    let mut seen = [CandidateSet::EMPTY; 2];
    for (at, node) in nodes.iter().enumerate() {
        seen[at % 2][node.digit] |= grid.peers(node.cell) - own;
    }
    seen[0] & seen[1] & grid.candidates()
}

/// The name that players give to a chain of this shape.
fn shape_of<const N: usize, const W: usize>(
    grid: &Grid<N, W>,
    general: Technique,
    nodes: &[Candidate],
) -> Technique {
    // Whether the nodes at these two places share a box, a row and a column.
    let shared = |a: usize, b: usize| {
        let (a, b) = (grid.homes(nodes[a].cell), grid.homes(nodes[b].cell));
        std::array::from_fn(|kind| a[kind].0 == b[kind].0)
    };
    let in_one_cell = |link: &[Candidate]| link[0].cell == link[1].cell;
    match (general, nodes.len()) {
        (Technique::XChain, 4) => match [shared(0, 1), shared(1, 2), shared(2, 3)] {
            [[_, true, _], [_, _, true], [_, true, _]]
            | [[_, _, true], [_, true, _], [_, _, true]] => Technique::Skyscraper,
            [[_, true, _], [true, _, _], [_, _, true]]
            | [[_, _, true], [true, _, _], [_, true, _]] => Technique::TwoStringKite,
            _ => Technique::TurbotFish,
        },
        (Technique::XChain, _) => general,
        (_, 6)
            if in_one_cell(&nodes[..2])
                && in_one_cell(&nodes[4..])
                && nodes[0].digit == nodes[5].digit
                && nodes[1..5].iter().all(|node| node.digit == nodes[1].digit) =>
        {
            Technique::WWing
        }
        _ => general,
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        Technique::*,
        logic::sketch::{fires, misses},
    };

    #[test]
    fn skyscraper() {
        fires(Skyscraper, "5:r1=15 5:r5=16", "6.6 5:r23c6 5:r46c5");
        misses(Skyscraper, "5:r1=15 5:r5=26");
    }

    #[test]
    fn two_string_kite() {
        fires(TwoStringKite, "5:r1=27 5:c1=27", "6.6 5:r7c7");
        misses(TwoStringKite, "5:r1=27 5:c1=47");
    }

    #[test]
    fn turbot_fish() {
        fires(TurbotFish, "5:b1=15 5:r7=27", "6.6 5:r1c7");
        misses(TurbotFish, "5:b1=15 5:r7=37");
    }

    #[test]
    fn x_chain() {
        fires(XChain, "5:r1=14 5:r4=47 5:r7=27", "6.7 5:r23c2 5:r89c1");
        misses(XChain, "5:r1=14 5:r4=48 5:r7=27");
    }

    #[test]
    fn x_cycle() {
        fires(XCycle, "5:r1=14 5:r4=47 5:r7=17", "6.5 5:r235689c147");
        misses(XCycle, "5:r1=14 5:r4=478 5:r7=17");
    }

    #[test]
    fn xy_cycle() {
        fires(
            XyCycle,
            "r1c1=12 r1c5=23 r5c5=34 r5c1=14",
            "6.6 2:r1c2346789 3:r2346789c5 4:r5c2346789 1:r2346789c1",
        );
        misses(XyCycle, "r1c1=12 r1c5=23 r5c5=34 r5c1=45");
    }

    #[test]
    fn xy_chain() {
        fires(
            XyChain,
            "r1c1=12 r1c5=23 r5c5=34 r5c9=14",
            "7.2 1:r1c9 1:r5c1",
        );
        misses(XyChain, "r1c1=12 r1c5=23 r5c5=345 r5c9=14");
    }

    #[test]
    fn w_wing() {
        fires(WWing, "r1c1=12 r5c5=12 2:r9=15", "7.1 1:r1c5 1:r5c1");
        misses(WWing, "r1c1=12 r5c5=12 2:r9=159");
    }

    #[test]
    fn alternating_chain() {
        fires(
            AlternatingChain,
            "r1c1=12 2:r5=15 r9c5=23 r9c9=13",
            "7.2 1:r1c9 1:r9c1",
        );
        misses(AlternatingChain, "r1c1=12 2:r5=15 r9c5=23 r9c9=14");
    }

    #[test]
    fn nice_loop() {
        fires(
            NiceLoop,
            "1:r1=15 2:c5=15 r5c1=12",
            "7.0 1:r2346789c1 2:r5c2346789",
        );
        misses(NiceLoop, "1:r1=15 2:c5=15 r5c1=123");
    }

    #[test]
    fn a_short_line_has_no_strong_link() {
        misses(Skyscraper, "9x6 5:r1=15 5:r5=16");
    }
}
