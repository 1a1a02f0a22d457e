use gridproof_core::board::{Board, Cell, Digit, DigitSet, Unit};
use serde::{Deserialize, Serialize};

/// How a validator remembers the digits that a unit has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Store {
    Sets,
    Arrays,
    Masks,
}

impl Store {
    pub const ALL: [Self; 3] = [Self::Sets, Self::Arrays, Self::Masks];
}

/// One line of a validator's run. Triples hold the cell's row, column and box, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScanStep {
    Start,
    Skip(Cell),
    Read(Cell),
    FindBox(Cell),
    /// Which stores already hold the digit.
    Check(Cell, [bool; 3]),
    /// What the stores hold with the digit added.
    Store(Cell, [DigitSet; 3]),
    ReturnFalse(Cell, [bool; 3]),
    ReturnTrue,
}

impl ScanStep {
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Start | Self::ReturnTrue => None,
            Self::Skip(cell)
            | Self::Read(cell)
            | Self::FindBox(cell)
            | Self::Check(cell, _)
            | Self::Store(cell, _)
            | Self::ReturnFalse(cell, _) => Some(cell),
        }
    }
}

/// How a backtracker picks the cell to fill next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    RowByRow,
    FewestCandidates,
    /// Fewest candidates, but before any guess a digit with one place left, or none.
    Propagation,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::RowByRow, Self::FewestCandidates, Self::Propagation];
}

/// One step of a backtracker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Start,
    Place(Cell, Digit, Reason),
    /// No digit fits the cell.
    Stuck(Cell),
    /// The unit has no place for the digit.
    Homeless(Unit, Digit),
    /// Takes a digit back, leaving the cell's untried candidates.
    Retreat(Cell, Digit, DigitSet),
    End(Ending),
}

impl Move {
    pub(crate) fn is_guess(self) -> bool {
        matches!(self, Self::Place(_, _, reason) if reason.is_guess())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The digit is the lowest untried one of the cell's candidates.
    Candidates(DigitSet),
    OnlyPlaceIn(Unit),
}

impl Reason {
    pub(crate) fn is_guess(self) -> bool {
        matches!(self, Self::Candidates(all) if all.len() > 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Solved,
    /// Every choice failed.
    Exhausted,
    /// The clues repeat a digit, so no search began.
    Invalid,
    /// Nine digits cannot fill a line, so no search began.
    SideTooLong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchQuery {
    pub board: Board,
    pub strategy: Strategy,
    /// The step to show, or the last one recorded if that is earlier.
    pub step: u64,
    /// Whether to run each unfinished search a little further first.
    pub record: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchReport {
    pub frame: SearchFrame,
    pub depths: Depths,
    /// In the order of [`Strategy::ALL`].
    pub totals: [Tally; 3],
}

/// A search as it stands after some step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchFrame {
    pub tally: Tally,
    pub last_move: Move,
    pub board: Board,
    /// The filled cells that had more than one candidate.
    pub guesses: Vec<Cell>,
    /// How often each cell has been filled, in reading order.
    pub visits: Vec<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub steps: u64,
    pub placements: u64,
    pub retreats: u64,
    pub ending: Option<Ending>,
}

impl Tally {
    pub const fn depth(self) -> u64 {
        self.placements - self.retreats
    }
}

/// Depth over time: the least and the greatest in each stretch of steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depths {
    pub steps_per_span: u64,
    pub spans: Vec<(u8, u8)>,
}
