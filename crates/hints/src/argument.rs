//! Why a step holds that rests on a variant's rules or regions.

use gridproof_core::board::{Cell, Digit, DigitSet, Unit};
use serde::{Deserialize, Serialize};

/// In each of these, cells that see each other differ, and every cell keeps to its candidates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// The parts can be met only with the step's pattern, if the demand is to be met too.
    Fitting {
        parts: Vec<Part>,
        demand: Option<Demand>,
        how: How,
    },
    /// The open cells of the houses add up to `open_total`. Less the sums that some rules give,
    /// that is the equation, which can be met only with the step's pattern.
    Total {
        houses: Vec<House>,
        open_total: i32,
        sums: Vec<(usize, Equation)>,
        equation: Equation,
        how: How,
    },
    /// However the parts are met, each set of digits is among its cells.
    Holding {
        parts: Vec<Part>,
        held: Vec<(DigitSet, Vec<Cell>)>,
        how: How,
    },
    /// The digit's places in the house are the step's pattern, or the cell that it fills.
    Places { house: House, digit: Digit },
    /// A rule makes the part's cells differ, and they have only these digits.
    NakedSet { part: Part, digits: DigitSet },
    /// In the house these digits fit only as many cells, which are the pattern's.
    HiddenSet { house: House, digits: DigitSet },
    /// The house has each of the digits once. Each share is some cells of it that take at least
    /// so many, by a rule or by their candidates, and together they take all.
    Counting {
        house: House,
        digits: DigitSet,
        shares: Vec<Share>,
    },
    /// The first side lies in the lines and not in the regions, and the second the other way
    /// round. They hold the same digits or, if there is no second, the first holds each digit once.
    Leftovers {
        lines: Vec<House>,
        regions: Vec<House>,
        sides: [Vec<Cell>; 2],
    },
}

/// Open cells of the rule at that place: all of them, or those that matter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub rule: usize,
    pub cells: Vec<Cell>,
}

/// Cells that hold every digit once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct House {
    pub origin: Origin,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Unit(Unit),
    /// The rule at this place, such as a diagonal.
    Rule(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Demand {
    /// The cell needs one of these digits, which are its candidates.
    Cell(Cell, DigitSet),
    /// The house needs the digit in one of these cells, which are its places.
    Digit(House, Digit, Vec<Cell>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// The rule, with all the open cells that it takes to see this. None for bare candidates.
    pub part: Option<Part>,
    pub cells: Vec<Cell>,
    pub least: usize,
}

/// The digits, each times its weight, add up to the total. Each cell comes once, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Equation {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// The simplest way to see what a rule or an equation leaves its open cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum How {
    /// All that the cells can hold, each in rising order.
    Combinations(Option<Equation>, Vec<Vec<Digit>>),
    /// All that the cells can hold, each in reading order.
    Fillings(Vec<Vec<Digit>>),
    Bounds(Equation, Vec<Bound>),
    /// The bounds of several sums, held against each other.
    SharedBounds(Vec<Equation>),
    /// All the cells but one are known to be odd, or known to be even.
    SumParity(Equation),
    /// Of two cells that the rule joins, one has a digit of each class: odd and even, or low and
    /// high. Each class comes with the cells that are known to be of it.
    Alternation {
        classes: [(DigitSet, Vec<Cell>); 2],
        /// Whether that is all there is to it.
        suffices: bool,
    },
    /// The rule tells only these classes of digits apart.
    Classes(Vec<DigitSet>),
    /// What is lost has no partner among these cells' digits. They are left out if it takes more
    /// than a look at each of them.
    Partners(Vec<(Cell, DigitSet)>),
    /// The same, where the rule says which of two cells is higher.
    Order(Vec<(Cell, DigitSet)>),
    /// The same, where the rule gives two cells one digit.
    Same(Vec<(Cell, DigitSet)>),
    /// These few cells' digits are all that it takes, whatever the rule's other cells hold.
    Keys(Vec<(Cell, DigitSet)>),
    /// The open cells must still take these digits.
    Owed(Vec<Digit>),
    /// By going through the ways to meet it, which are too many to list.
    Plain,
}

/// The sum of an equation's other terms has a limit, and so has this cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bound {
    pub cell: Cell,
    pub others: Limit,
    pub own: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    AtLeast(i32),
    AtMost(i32),
}

impl Equation {
    pub fn cells(&self) -> Vec<Cell> {
        self.terms.iter().map(|term| term.0).collect()
    }

    /// Whether it only adds its cells up.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.1 == 1)
    }

    pub(crate) fn times(&self, factor: i32) -> Self {
        let terms = self.terms.iter().map(|&(cell, by)| (cell, by * factor));
        Self {
            terms: terms.collect(),
            total: self.total * factor,
        }
    }

    /// The same, with a weight that is positive.
    pub(crate) fn upright(self) -> Self {
        match self.terms.iter().any(|term| term.1 > 0) {
            true => self,
            false => self.times(-1),
        }
    }
}

impl Argument {
    fn parts(&self) -> Vec<&Part> {
        match self {
            Self::Fitting { parts, .. } | Self::Holding { parts, .. } => parts.iter().collect(),
            Self::NakedSet { part, .. } => vec![part],
            Self::Counting { shares, .. } => shares.iter().flat_map(|it| &it.part).collect(),
            _ => Vec::new(),
        }
    }

    /// The houses to look at. Leftovers' regions are not among them.
    pub fn houses(&self) -> &[House] {
        match self {
            Self::Fitting {
                demand: Some(Demand::Digit(house, ..)),
                ..
            }
            | Self::Places { house, .. }
            | Self::HiddenSet { house, .. }
            | Self::Counting { house, .. } => std::slice::from_ref(house),
            Self::Total { houses, .. } | Self::Leftovers { lines: houses, .. } => houses,
            _ => &[],
        }
    }

    /// The places of the rules that it rests on, each once.
    pub fn rules(&self) -> Vec<usize> {
        let (sums, regions): (&[_], &[_]) = match self {
            Self::Total { sums, .. } => (sums, &[]),
            Self::Leftovers { regions, .. } => (&[], regions),
            _ => (&[], &[]),
        };
        let of_houses = (self.houses().iter().chain(regions)).filter_map(|it| match it.origin {
            Origin::Rule(place) => Some(place),
            Origin::Unit(_) => None,
        });
        let of_parts = self.parts().into_iter().map(|part| part.rule);
        let mut rules = Vec::new();
        for place in (of_parts.chain(sums.iter().map(|sum| sum.0))).chain(of_houses) {
            if !rules.contains(&place) {
                rules.push(place);
            }
        }
        rules
    }

    /// The cells that it reasons about, beyond its houses. Some may come twice.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = match self {
            Self::Fitting { demand, .. } => match demand {
                Some(Demand::Cell(cell, _)) => vec![*cell],
                Some(Demand::Digit(.., places)) => places.clone(),
                None => Vec::new(),
            },
            Self::Total { equation, .. } => equation.cells(),
            Self::Counting { shares, .. } => {
                shares.iter().flat_map(|it| &it.cells).copied().collect()
            }
            Self::Leftovers { sides, .. } => sides.concat(),
            _ => Vec::new(),
        };
        cells.extend(self.parts().into_iter().flat_map(|part| &part.cells));
        cells
    }
}
