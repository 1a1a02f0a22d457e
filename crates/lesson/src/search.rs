//! The backtrackers of `solutions/`, with the recursion turned into a stack so that a search can
//! stop after any step, be copied, and go on.

use std::rc::Rc;

use gridproof_core::{
    board::{Board, Cell, Digit, DigitSet, Unit},
    rules,
};

use crate::{Ending, Move, Reason, SearchFrame, Strategy, Tally, in_threes, pack::grids::blanks};

#[derive(Clone)]
pub struct Search {
    plan: Rc<Plan>,
    /// The digits in each row, column and box, by [`slots`].
    used: [DigitSet; 27],
    filled: [[bool; 9]; 9],
    visits: [[u64; 9]; 9],
    stack: Vec<Level>,
    last_move: Move,
    tally: Tally,
}

/// What never changes during a search.
struct Plan {
    clues: Board,
    strategy: Strategy,
    refusal: Option<Ending>,
    blanks: Vec<Cell>,
    /// The units that must hold every digit, which a line shorter than nine need not.
    full_units: Vec<(Unit, Vec<Cell>)>,
}

/// One call of the recursive function.
#[derive(Clone, Copy)]
struct Level {
    cell: Cell,
    digit: Digit,
    untried: DigitSet,
    reason: Reason,
}

impl Search {
    pub fn new(clues: &Board, strategy: Strategy) -> Self {
        let shape = clues.shape();
        let refusal = match rules::is_valid(clues) {
            false => Some(Ending::Invalid),
            true => (!in_threes(shape).is_fillable()).then_some(Ending::SideTooLong),
        };
        let plan = Plan {
            clues: clues.clone(),
            strategy,
            refusal,
            blanks: blanks(clues).collect(),
            full_units: (in_threes(shape).units())
                .filter(|unit| in_threes(shape).unit_length(unit.kind()) == 9)
                .map(|unit| (unit, in_threes(shape).cells_of(unit).collect()))
                .collect(),
        };
        let mut search = Self {
            plan: Rc::new(plan),
            used: [DigitSet::EMPTY; 27],
            filled: [[false; 9]; 9],
            visits: [[0; 9]; 9],
            stack: Vec::new(),
            last_move: Move::Start,
            tally: Tally::default(),
        };
        for (cell, digit) in clues.clues().filter(|_| refusal.is_none()) {
            search.flip(cell, digit);
        }
        search
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Takes one step, unless the search has ended.
    #[inline]
    pub fn step(&mut self) -> Option<Move> {
        self.last_move = match self.last_move {
            Move::Start => self.plan.refusal.map_or_else(|| self.descend(), Move::End),
            Move::Place(..) => self.descend(),
            Move::Stuck(_) | Move::Homeless(..) => self.retreat(),
            Move::Retreat(..) => {
                let level = self.stack.pop().expect("a retreat leaves its level");
                (self.place(level.cell, level.untried, level.reason))
                    .unwrap_or_else(|| self.retreat())
            }
            Move::End(_) => return None,
        };
        self.tally.steps += 1;
        if let Move::End(ending) = self.last_move {
            self.tally.ending = Some(ending);
        }
        Some(self.last_move)
    }

    /// Runs up to that step, or to the end if it comes first.
    pub fn run_to(&mut self, step: u64) -> Tally {
        while self.tally.steps < step && self.step().is_some() {}
        self.tally
    }

    pub fn frame(&self) -> SearchFrame {
        let mut board = self.plan.clues.clone();
        let placed = &self.stack[..self.tally.depth() as usize];
        for level in placed {
            board.set(level.cell, Some(level.digit));
        }
        let guesses = placed.iter().filter(|level| level.reason.is_guess());
        let visits = |cell: Cell| self.visits.get(cell.row())?.get(cell.column()).copied();
        SearchFrame {
            tally: self.tally,
            last_move: self.last_move,
            guesses: guesses.map(|level| level.cell).collect(),
            visits: Vec::from_iter(board.shape().cells().map(|cell| visits(cell).unwrap_or(0))),
            board,
        }
    }

    #[inline]
    fn descend(&mut self) -> Move {
        let chosen = match self.plan.strategy {
            Strategy::RowByRow => self.plan.blanks.get(self.stack.len()).copied(),
            _ => self.fewest_candidates(),
        };
        let Some(cell) = chosen else {
            return Move::End(Ending::Solved);
        };
        let options = self.candidates(cell);
        if self.plan.strategy == Strategy::Propagation
            && options.len() > 1
            && let Some((unit, digit, place)) = self.scarce_digit()
        {
            return place
                .and_then(|cell| self.place(cell, DigitSet::of(digit), Reason::OnlyPlaceIn(unit)))
                .unwrap_or(Move::Homeless(unit, digit));
        }
        self.place(cell, options, Reason::Candidates(options))
            .unwrap_or(Move::Stuck(cell))
    }

    /// Places the lowest of the options, if there is one.
    #[inline]
    fn place(&mut self, cell: Cell, mut untried: DigitSet, reason: Reason) -> Option<Move> {
        let digit = untried.first()?;
        untried.remove(digit);
        self.flip(cell, digit);
        self.stack.push(Level {
            cell,
            digit,
            untried,
            reason,
        });
        self.visits[cell.row()][cell.column()] += 1;
        self.tally.placements += 1;
        Some(Move::Place(cell, digit, reason))
    }

    #[inline]
    fn retreat(&mut self) -> Move {
        let Some(&level) = self.stack.last() else {
            return Move::End(Ending::Exhausted);
        };
        self.flip(level.cell, level.digit);
        self.tally.retreats += 1;
        Move::Retreat(level.cell, level.digit, level.untried)
    }

    fn fewest_candidates(&self) -> Option<Cell> {
        (self.plan.blanks.iter().copied())
            .filter(|&cell| self.is_open(cell))
            .min_by_key(|&cell| self.candidates(cell).len())
    }

    /// The first digit that a unit lacks and has at most one place for.
    fn scarce_digit(&self) -> Option<(Unit, Digit, Option<Cell>)> {
        self.plan.full_units.iter().find_map(|(unit, cells)| {
            let mut open = cells.iter().copied().filter(|&cell| self.is_open(cell));
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for options in open.clone().map(|cell| self.candidates(cell)) {
                twice = twice | (once & options);
                once = once | options;
            }
            let held = self.used[slots(cells[0])[unit.kind() as usize]];
            let digit = (DigitSet::up_to(9) - (held | twice)).first()?;
            let place = open.find(|&cell| self.candidates(cell).contains(digit));
            Some((*unit, digit, place))
        })
    }

    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        !self.filled[cell.row()][cell.column()]
    }

    #[inline]
    fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, square] = slots(cell);
        DigitSet::up_to(9) - (self.used[row] | self.used[column] | self.used[square])
    }

    /// Puts the digit in, or takes it out again.
    #[inline]
    fn flip(&mut self, cell: Cell, digit: Digit) {
        self.filled[cell.row()][cell.column()] ^= true;
        slots(cell)
            .into_iter()
            .for_each(|slot| self.used[slot].toggle(digit));
    }
}

/// A smaller board lies in the corner of a 9x9, so one numbering serves every fillable shape.
#[inline]
const fn slots(cell: Cell) -> [usize; 3] {
    let (row, column) = (cell.row(), cell.column());
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}
