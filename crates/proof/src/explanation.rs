//! The proof behind a verdict, and the ways to mend the board.

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Sheet, Unit},
    rules::{Conflict, Rules},
    solve::Candidates,
};
use gridproof_service::{Service, ServiceId};
use serde::{Deserialize, Serialize};

use crate::{Count, Estimate, Typo};

pub struct ProofService;

impl Service for ProofService {
    const ID: ServiceId = ServiceId::Proof;
    type Request = Request;
    type Reply = Part;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Explain(Sheet),
    Count {
        board: Board,
        limit: u64,
    },
    Estimate(Board),
    /// `known` holds solutions from before the last edit.
    Candidates {
        board: Board,
        known: Vec<Vec<Digit>>,
    },
}

/// A piece of an [`Explanation`], sent as soon as it is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Review(Review),
    Core(Core),
    Repair(Repair),
    Ambiguity(Ambiguity),
    Typos(Vec<Typo>),
    Additions(Vec<(Cell, Digit)>),
    Redundant(Vec<Cell>, SpareRules),
    Count(Count),
    Estimate(Estimate),
    Candidates(Candidates),
    /// It comes before the part that it qualifies.
    Undecided(Gap),
}

/// A part of an explanation whose search reached its limit. What the part does say is still true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gap {
    /// Some of the core may be spare.
    Core,
    /// None was found.
    Repair,
    /// There may be more.
    Typos,
    /// The true candidates are not known.
    Forced,
    /// Some of the clues to add may be spare.
    Add,
    /// There may be more.
    Redundant,
    /// The entries were not judged.
    Answer,
}

/// The rules that could each be left out, by their places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpareRules {
    pub places: Vec<usize>,
    /// Some exempt their cells from another rule, which they must go on doing.
    pub keep_exemptions: bool,
}

/// All but `review` is about the clues alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// When there are entries.
    pub review: Option<Review>,
    /// Without a solution.
    pub core: Option<Core>,
    /// Without a solution, unless the geometry has none.
    pub repair: Option<Repair>,
    /// Without exactly one solution: every single change that leaves one, likeliest first.
    pub typos: Option<Vec<Typo>>,
    /// With several solutions.
    pub ambiguity: Option<Ambiguity>,
    /// With several solutions: clues that leave one, none of them spare.
    pub additions: Option<Vec<(Cell, Digit)>>,
    /// With several solutions, when it was asked for.
    pub count: Option<Count>,
    pub estimate: Option<Estimate>,
    /// When they were asked for, by a setter.
    pub candidates: Option<Candidates>,
    /// With one solution: the clues that could each be left out.
    pub redundant: Option<Vec<Cell>>,
    pub redundant_rules: SpareRules,
    pub undecided: Vec<Gap>,
}

impl Explanation {
    pub fn absorb(&mut self, part: Part) {
        match part {
            Part::Review(review) => self.review = Some(review),
            Part::Core(core) => self.core = Some(core),
            Part::Repair(repair) => self.repair = Some(repair),
            Part::Ambiguity(ambiguity) => self.ambiguity = Some(ambiguity),
            Part::Typos(typos) => self.typos = Some(typos),
            Part::Additions(additions) => self.additions = Some(additions),
            Part::Redundant(cells, rules) => {
                (self.redundant, self.redundant_rules) = (Some(cells), rules)
            }
            Part::Undecided(gap) => self.undecided.push(gap),
            Part::Estimate(estimate) => self.estimate = Some(estimate),
            Part::Candidates(candidates) => self.candidates = Some(candidates),
            Part::Count(count) => self.count = Some(count),
        }
    }
}

/// Entries held against their puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub fault: Option<Fault>,
    /// Clues that an entry hides.
    pub overwritten: Vec<Cell>,
    /// The other entries that must go. None while the clues are at fault.
    pub wrong: Repair,
    /// Why the grid as shown has no solution, when that is the entries' doing.
    pub core: Option<Core>,
}

impl Review {
    /// Every entry that must go, in reading order.
    pub fn mistakes(&self) -> Vec<Cell> {
        let mut cells = [&self.overwritten[..], &self.wrong.remove].concat();
        cells.sort_unstable();
        cells
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The puzzle has no solution, whatever is entered.
    Clues,
    Entries,
}

/// Digits and rules that cannot stand together. With neither, the geometry is at fault.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Core {
    pub cells: Vec<Cell>,
    /// By their places.
    pub rules: Vec<usize>,
    /// The search reached its limit before it had shown that each is needed.
    pub may_have_spares: bool,
    /// The reason, ending in a contradiction; empty when no short one was found.
    pub steps: Vec<Deduction>,
}

impl Core {
    /// False for a repeated digit, which is plain to see, and for a geometry at fault.
    pub fn needs_reasoning(&self) -> bool {
        let is_repeat = matches!(&self.steps[..], [only] if matches!(only.claim, Claim::Repeat(_)));
        !is_repeat && !self.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.rules.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub claim: Claim,
    /// The cells it follows from: the core's, and those of earlier steps.
    pub because: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    OnlyDigit {
        cell: Cell,
        digit: Digit,
    },
    OnlyPlace {
        cell: Cell,
        digit: Digit,
        unit: Unit,
    },
    /// The digit's places in `unit` all lie in `crossing`, whose other cells lose it.
    Locked {
        digit: Digit,
        unit: Unit,
        crossing: Unit,
        cells: Vec<Cell>,
    },
    /// The rule at this place leaves the cell only these digits.
    Narrowed {
        rule: usize,
        cell: Cell,
        digits: DigitSet,
    },
    Repeat(Conflict),
    Unmet {
        rule: usize,
    },
    NoDigit {
        cell: Cell,
    },
    NoPlace {
        digit: Digit,
        unit: Unit,
    },
    /// These cells of a unit can only take these digits, which are fewer.
    TooFewDigits {
        unit: Unit,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
    /// These digits can only go in these cells of a unit, which are fewer.
    TooFewPlaces {
        unit: Unit,
        cells: Vec<Cell>,
        digits: DigitSet,
    },
}

impl Claim {
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        match *self {
            Self::OnlyDigit { cell, digit } | Self::OnlyPlace { cell, digit, .. } => {
                Some((cell, digit))
            }
            _ => None,
        }
    }
}

/// Digits and rules whose removal leaves a solution. None of them could stay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    pub remove: Vec<Cell>,
    /// By their places.
    pub rules: Vec<usize>,
    /// The puzzle's rules once those are deleted, unless it needs an exemption that one gave.
    pub rules_left: Option<Rules>,
    /// Whether it is proved that no fewer will do.
    pub minimum: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ambiguity {
    /// The verdict's solution, and another close to it.
    pub solutions: [Board; 2],
    /// For each cell in reading order, the digits it takes in some solution. Empty if the search
    /// reached its limit.
    pub candidates: Vec<DigitSet>,
}

impl Ambiguity {
    pub fn has_candidates(&self) -> bool {
        !self.candidates.is_empty()
    }

    pub fn candidates_at(&self, cell: Cell) -> DigitSet {
        self.candidates[self.solutions[0].shape().index_of(cell)]
    }

    /// The digits that all solutions share, clues included. It needs the candidates.
    pub fn forced(&self) -> Board {
        self.solutions[0].refilled(|cell| self.candidates_at(cell).only())
    }

    /// The shared digits that are not clues.
    pub fn shared_beyond(&self, clues: &Board) -> Vec<(Cell, Digit)> {
        self.forced()
            .clues()
            .filter(|&(cell, _)| clues[cell].is_none())
            .collect()
    }

    /// The cells with more than one true candidate.
    pub fn undecided(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = self.solutions[0].shape().cells();
        (cells.zip(self.candidates.iter().copied())).filter(|(_, digits)| digits.has_several())
    }

    /// Where the two solutions differ, with the digit of each.
    pub fn difference(&self) -> Vec<(Cell, [Digit; 2])> {
        let both = self.solutions[0].clues().zip(self.solutions[1].clues());
        let differing = both.filter(|(first, second)| first != second);
        differing
            .map(|((cell, first), (_, second))| (cell, [first, second]))
            .collect()
    }
}
