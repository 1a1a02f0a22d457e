use gridproof_core::board::{Board, Cell, Digit};

use crate::{Case, Finding, Mistake, Output, Problem, pack::grids::blanks};

/// A board with the learner's output for it.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub output: Output,
    pub printed: String,
    /// What it put into the board's cells, if it was watched.
    pub writes: Vec<(Cell, Option<Digit>)>,
}

impl Trial {
    pub fn new(case: Case, output: Output) -> Self {
        Self {
            case,
            output,
            printed: String::new(),
            writes: Vec::new(),
        }
    }

    pub fn failed(&self) -> bool {
        self.output != self.case.expected
    }

    pub fn crashed(&self) -> bool {
        matches!(self.output, Output::Error(_))
    }

    /// It used up its time, its prints or its stack. That ends a run, and is slow to repeat.
    pub fn overran(&self) -> bool {
        let signs = [
            "RecursionError",
            "StackOverflowError",
            "stack overflow",
            "stack-overflow",
            "call stack",
            "too much recursion",
        ];
        match &self.output {
            Output::Error(fault) => signs.iter().any(|sign| fault.message.contains(sign)),
            output => matches!(output, Output::Timeout | Output::Flood),
        }
    }

    /// Clues to read or, for a solver, blanks to fill. For `isSolvable` the shape counts first.
    pub fn size(&self) -> usize {
        let board = &self.case.board;
        match self.case.problem {
            Problem::ValidSudoku => board.clue_count(),
            Problem::SudokuSolver => self.blanks().count(),
            Problem::Solvable => 100 * board.shape().cell_count() + self.blanks().count(),
        }
    }

    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        blanks(&self.case.board)
    }

    /// The board as a solver left it.
    pub fn left(&self) -> Option<&Board> {
        match &self.output {
            Output::Grid(left) => Some(left),
            _ => None,
        }
    }

    pub fn left_unchanged(&self) -> bool {
        self.left() == Some(&self.case.board)
    }

    pub fn changed_a_clue(&self) -> bool {
        self.left()
            .is_some_and(|left| !is_within(&self.case.board, left))
    }

    pub fn wrote_only_right_digits(&self) -> bool {
        (self.left().zip(self.case.solution())).is_some_and(|(left, all)| is_within(left, all))
    }

    /// The cells of a board that has two equal digits and no other.
    pub fn equal_pair(&self) -> Option<[Cell; 2]> {
        let mut clues = self.case.board.clues();
        let ((a, digit), (b, other)) = (clues.next()?, clues.next()?);
        (digit == other && clues.next().is_none()).then_some([a, b])
    }

    pub fn finding(&self, mistake: Option<Mistake>) -> Finding {
        let is_about_boxes =
            mistake == Some(Mistake::WrongBoxIndex) && self.output == Output::Valid(false);
        Finding {
            mistake,
            case: self.case.clone(),
            output: self.output.clone(),
            printed: self.printed.clone(),
            joined: self.equal_pair().filter(|_| is_about_boxes),
            formula: None,
            earlier: None,
            painting: None,
        }
    }
}

fn is_within(part: &Board, whole: &Board) -> bool {
    part.clues().all(|(cell, digit)| whole[cell] == Some(digit))
}
