//! One deduction: what it concludes, what to draw, and why it holds.

use gridproof_core::board::{Cell, CellSet, Digit, DigitSet, Unit};
use gridproof_picture::Link;
use serde::{Deserialize, Serialize};

use crate::{Argument, House, Rating, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// Candidates in reading order, as each cell with its digits.
pub(crate) fn by_cell(candidates: &[Candidate]) -> impl Iterator<Item = (Cell, DigitSet)> {
    let in_cells = candidates.chunk_by(|a, b| a.cell == b.cell);
    in_cells.map(|in_cell| (in_cell[0].cell, in_cell.iter().map(|it| it.digit).collect()))
}

/// A step either places one digit or eliminates some candidates, never both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate>,
    /// In reading order.
    pub eliminate: Vec<Candidate>,
    /// The candidates that make up the pattern. Empty for a single. For a chain or a forcing
    /// chain, those that it makes true; the rest are the other ends of [`Step::links`].
    pub pattern: Vec<Candidate>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The placed cell is the unit's last open one.
    LastCell { unit: Unit },
    /// The placed digit has no other place in the unit.
    HiddenSingle { unit: Unit },
    /// The placed cell has no other candidate.
    NakedSingle,
    /// In the `base` units the digit lies only within the `cover` units, so it leaves the rest of
    /// those. Pointing and claiming have one of each; fish have two to four.
    Locked {
        digit: Digit,
        base: Vec<Unit>,
        cover: Vec<Unit>,
    },
    /// The cells hold only these digits, which therefore leave the rest of the unit.
    NakedSet(Set),
    /// In the unit these digits fit only these cells, which therefore lose their other candidates.
    HiddenSet(Set),
    /// `first` (`Locked` or `HiddenSet`) rules some candidates out, which leaves the placed digit
    /// one place in `unit`. They are worth drawing, but the step does not remove them.
    Direct {
        first: Box<Reason>,
        ruled_out: Vec<Candidate>,
        unit: Unit,
    },
    /// Whatever the pivot holds, one pincer (or, in an XYZ-Wing, the pivot) is `digit`.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// If the cells (in order round the loop) held only the two `digits`, these could be swapped
    /// for a second solution. So one of the `extras` is true.
    DeadlyLoop {
        cells: Vec<Cell>,
        digits: DigitSet,
        extras: Vec<Candidate>,
        way_out: WayOut,
    },
    /// Without the `extras`, every open cell would have two candidates and every candidate two
    /// places in each unit, which allows no single solution. So one of the `extras` is true.
    DeadlyGrid {
        extras: Vec<Candidate>,
        way_out: WayOut,
    },
    /// Every way to fill `cells` that uses an eliminated candidate repeats a digit in a unit or
    /// leaves one of the `excluders` without candidates.
    Aligned {
        cells: Vec<Cell>,
        excluders: Vec<Cell>,
    },
    /// Links alternate, strong first and last: if `nodes[0]` is false, `nodes[1]` is true, then
    /// `nodes[2]` is false, and so on until the last is true. So one of the two ends is true, and
    /// every eliminated candidate clashes with both.
    Chain { nodes: Vec<Candidate> },
    /// A `Chain` whose ends clash. Either all its even or all its odd nodes are true, and every
    /// eliminated candidate clashes with one of each.
    Loop { nodes: Vec<Candidate> },
    /// The branch's assumption makes `clash` both true and false, so the opposite holds.
    Contradiction { branch: Branch, clash: Candidate },
    /// One branch's assumption must hold, and each branch ends in the step's conclusion.
    Cases { split: Split, branches: Vec<Branch> },
    /// It rests on a variant's rules or regions.
    Variant(Box<Argument>),
    /// With the digits in these cells and the rules at these places, a search finds no solution
    /// that lacks the placed digit.
    Forced { clues: Vec<Cell>, rules: Vec<usize> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Set {
    pub unit: Unit,
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
}

/// What follows once one of the extras of a `DeadlyLoop` or a `DeadlyGrid` must be true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WayOut {
    /// Type 1: they are all in this cell, which loses its other candidates.
    OneCell(Cell),
    /// Type 2: they are all this digit, which leaves the cells that see them all.
    OneDigit(Digit),
    /// Type 3: they act as one more cell of a naked set with these cells.
    NakedSet(Set),
    /// Type 3: the two cells with extras act as one more cell of a hidden set with these cells.
    HiddenSet(Set),
    /// Type 4: in the unit, `digit` fits only the two cells with extras. One holds it and the
    /// other an extra, so both lose everything else.
    Locked { unit: Unit, digit: Digit },
}

/// Why the branches of a forcing chain cover every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Split {
    /// A branch for each candidate of the cell.
    Cell(Cell),
    /// A branch for each place of the digit in the unit.
    Unit(Unit, Digit),
    /// The candidate is true in the first branch and false in the second.
    Candidate(Candidate),
}

/// An assumption, then what follows from it, each after all that it rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    pub inferences: Vec<Inference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    pub fact: Fact,
    pub because: Because,
    /// The earlier inferences of the branch that this one rests on.
    pub from: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fact {
    pub candidate: Candidate,
    /// Whether the cell holds the digit.
    pub holds: bool,
}

impl Fact {
    pub(crate) const fn on(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: true,
        }
    }

    pub(crate) const fn off(candidate: Candidate) -> Self {
        Self {
            candidate,
            holds: false,
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Because {
    Assumed,
    /// False, as it clashes with a true candidate.
    Clash,
    /// True, as the cell has no other candidate left.
    LastInCell,
    /// True, as the digit has no other place left in the unit.
    LastInUnit(Unit),
    /// False by a pattern or an inner chain that appears under the assumption.
    Technique(Technique),
}

/// Where to look, without giving the step away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    Unit(Unit),
    Digit(Digit),
    Cells(Vec<Cell>),
    Houses(Vec<House>),
    /// The rules at these places, with their cells.
    Rules(Vec<usize>, Vec<Cell>),
}

impl Step {
    pub fn focus(&self) -> Focus {
        match &self.reason {
            Reason::LastCell { unit }
            | Reason::HiddenSingle { unit }
            | Reason::Direct { unit, .. }
            | Reason::NakedSet(Set { unit, .. })
            | Reason::HiddenSet(Set { unit, .. })
            | Reason::Cases {
                split: Split::Unit(unit, _),
                ..
            } => Focus::Unit(*unit),
            Reason::Locked { base, .. } if base.len() == 1 => Focus::Unit(base[0]),
            Reason::Locked { digit, .. } => Focus::Digit(*digit),
            Reason::NakedSingle | Reason::Forced { .. } => {
                Focus::Cells(cells_of(self.place.as_slice()))
            }
            Reason::Variant(argument) => match argument.houses() {
                [] => Focus::Rules(argument.rules(), self.cells()),
                houses => Focus::Houses(houses.to_vec()),
            },
            Reason::Wing { pivot, .. } => Focus::Cells(vec![*pivot]),
            Reason::DeadlyLoop { cells, .. } | Reason::Aligned { cells, .. } => {
                Focus::Cells(cells.clone())
            }
            Reason::DeadlyGrid { extras, .. } => Focus::Cells(cells_of(extras)),
            Reason::Chain { nodes } | Reason::Loop { nodes } => {
                if nodes.iter().all(|node| node.digit == nodes[0].digit) {
                    Focus::Digit(nodes[0].digit)
                } else {
                    Focus::Cells(cells_of(&[nodes[0], nodes[nodes.len() - 1]]))
                }
            }
            Reason::Contradiction { .. } | Reason::Cases { .. } => {
                Focus::Cells(vec![self.branches()[0].assumption().candidate.cell])
            }
        }
    }

    /// The cells of the pattern, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        match &self.reason {
            Reason::Chain { nodes } | Reason::Loop { nodes } => cells_of(nodes),
            Reason::Forced { clues, .. } => clues.clone(),
            Reason::Variant(argument) => {
                let pattern = self.pattern.iter().map(|candidate| candidate.cell);
                let cells = CellSet::from_iter(pattern.chain(argument.cells()));
                cells.iter().collect()
            }
            _ => cells_of(&self.pattern),
        }
    }

    /// The units that the argument speaks of.
    pub fn units(&self) -> Vec<Unit> {
        self.reason.units()
    }

    /// The places of the rules that the argument names.
    pub fn rules(&self) -> Vec<usize> {
        match &self.reason {
            Reason::Variant(argument) => argument.rules(),
            Reason::Forced { rules, .. } => rules.clone(),
            _ => Vec::new(),
        }
    }

    /// A forcing chain's branches; none for any other step.
    pub fn branches(&self) -> &[Branch] {
        match &self.reason {
            Reason::Contradiction { branch, .. } => std::slice::from_ref(branch),
            Reason::Cases { branches, .. } => branches,
            _ => &[],
        }
    }

    /// The arrows of a wing, chain, loop or forcing chain. A strong one ends at a true candidate.
    pub fn links(&self) -> Vec<Link> {
        let ring = self.reason.nodes().iter().cycle();
        let alternating = (ring.clone().zip(ring.skip(1)).enumerate())
            .map(|(at, (&from, &to))| link(from, to, at.is_multiple_of(2)));
        match &self.reason {
            Reason::Chain { nodes } => alternating.take(nodes.len() - 1).collect(),
            Reason::Loop { nodes } => alternating.take(nodes.len()).collect(),
            Reason::Wing { pivot, digit, .. } => self.wing_links(*pivot, *digit),
            _ => self.branches().iter().flat_map(Branch::links).collect(),
        }
    }

    fn wing_links(&self, pivot: Cell, digit: Digit) -> Vec<Link> {
        (self.pattern.iter())
            .filter(|shared| shared.cell != pivot && shared.digit != digit)
            .flat_map(|&shared| {
                let in_pivot = Candidate::new(pivot, shared.digit);
                let forced = Candidate { digit, ..shared };
                [link(in_pivot, shared, false), link(shared, forced, true)]
            })
            .collect()
    }
}

impl From<Argument> for Reason {
    fn from(argument: Argument) -> Self {
        Self::Variant(argument.into())
    }
}

impl Reason {
    /// Those of a chain or a loop; none for any other reason.
    pub(crate) fn nodes(&self) -> &[Candidate] {
        match self {
            Self::Chain { nodes } | Self::Loop { nodes } => nodes,
            _ => &[],
        }
    }

    fn units(&self) -> Vec<Unit> {
        match self {
            Self::LastCell { unit }
            | Self::HiddenSingle { unit }
            | Self::NakedSet(Set { unit, .. })
            | Self::HiddenSet(Set { unit, .. })
            | Self::Cases {
                split: Split::Unit(unit, _),
                ..
            } => vec![*unit],
            Self::Locked { base, cover, .. } => [&base[..], cover].concat(),
            Self::Direct { first, unit, .. } => {
                let mut units = first.units();
                units.retain(|other| other != unit);
                units.push(*unit);
                units
            }
            Self::DeadlyLoop { way_out, .. } | Self::DeadlyGrid { way_out, .. } => match way_out {
                WayOut::NakedSet(set) | WayOut::HiddenSet(set) => vec![set.unit],
                WayOut::Locked { unit, .. } => vec![*unit],
                WayOut::OneCell(_) | WayOut::OneDigit(_) => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

impl Branch {
    pub fn assumption(&self) -> Fact {
        self.inferences[0].fact
    }

    pub fn links(&self) -> impl Iterator<Item = Link> {
        (self.inferences.iter()).flat_map(|Inference { fact, from, .. }| {
            let causes = from.iter().map(|&earlier| self.inferences[earlier].fact);
            causes.map(|cause| link(cause.candidate, fact.candidate, fact.holds))
        })
    }
}

fn link(from: Candidate, to: Candidate, strong: bool) -> Link {
    Link {
        from: (from.cell, from.digit),
        to: (to.cell, to.digit),
        strong,
    }
}

fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    let cells = CellSet::from_iter(candidates.iter().map(|candidate| candidate.cell));
    cells.iter().collect()
}
