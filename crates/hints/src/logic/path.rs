//! The steps from a position to the solution.

use std::collections::VecDeque;

use gridproof_core::{
    board::{Board, Cell, DigitSet, Layer, Sheet},
    limit, solve,
    verdict::Status,
};
use serde::{Deserialize, Serialize};

use super::{
    by_rule::ByRule,
    chains::forcing::Nesting,
    forced,
    ladder::{LADDER, Rung},
    position::Position,
    variant::{self, Structure},
};
use crate::{Candidate, Rating, Step, Technique, step::by_cell, words::Told};

/// A step, with the position that it starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// The clues and every digit placed so far.
    pub board: Board,
    /// For each cell in reading order; empty in a filled cell.
    pub candidates: Vec<DigitSet>,
    pub step: Step,
    pub told: Option<Box<Told>>,
}

/// Why there is no next step, or no rating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// The clues alone are not known to have exactly one solution.
    NotUnique(Status),
    /// Cells with a wrong entry, or whose candidates leave the right digit out.
    Mistakes(Vec<Cell>),
}

/// Yields the easiest step each time, until the board is full or a [`limit`] is reached. In a
/// variant, it yields only those that the next digit needs.
pub struct Path {
    board: Board,
    solution: Board,
    position: Position,
    hardest_allowed: Technique,
    hardest_so_far: Rating,
    method: Method,
    /// Steps that are found, and still to be given.
    lead: VecDeque<Step>,
    nesting: Nesting,
    /// The player's sheet, if it has corner notes.
    noted: Option<Sheet>,
}

enum Method {
    Classic,
    Variant(Box<Structure>),
    /// The generator's, for a board with rules.
    Sifting(ByRule),
}

impl Path {
    /// The path from the clues, or their status if they have not exactly one solution.
    pub fn new(board: &Board) -> Result<Self, Status> {
        Ok(Self::of_unique(board.clone(), only_solution(board)?))
    }

    /// The path from where a player has got to. A cell's marks, if it has any, are its candidates.
    pub fn resume(sheet: &Sheet) -> Result<Self, Obstacle> {
        let solution = only_solution(sheet.clues()).map_err(Obstacle::NotUnique)?;
        match Self::resume_or_restart(sheet, solution) {
            (path, mistakes) if mistakes.is_empty() => Ok(path),
            (_, mistakes) => Err(Obstacle::Mistakes(mistakes)),
        }
    }

    /// As [`Self::resume`], given the only solution, and with the cells that go against it. If
    /// there are any, the path starts from the clues.
    pub fn resume_or_restart(sheet: &Sheet, solution: Board) -> (Self, Vec<Cell>) {
        let cells = sheet.shape().cells();
        let mistakes: Vec<Cell> = (cells.clone())
            .filter(|&cell| sheet.is_mistaken(cell, &solution))
            .collect();
        if !mistakes.is_empty() {
            return (Self::of_unique(sheet.clues().clone(), solution), mistakes);
        }
        let mut path = Self::of_unique(sheet.board(), solution);
        for cell in cells.filter(|&cell| !sheet.marks(cell).is_empty()) {
            for digit in (sheet.geometry().digits() - sheet.marks(cell)).iter() {
                path.position.eliminate(Candidate { cell, digit });
            }
        }
        path.noted = sheet.has_layer(Layer::Notes).then(|| sheet.clone());
        (path, mistakes)
    }

    /// Starts without these candidates, which earlier steps have ruled out.
    pub fn without(mut self, ruled_out: &[Candidate]) -> Self {
        for &it in ruled_out {
            if self.board.shape().contains(it.cell) && self.solution[it.cell] != Some(it.digit) {
                self.position.eliminate(it);
            }
        }
        self
    }

    /// The caller has proved that the board has no other solution.
    pub(crate) fn of_unique(board: Board, solution: Board) -> Self {
        let mut path = Self::classic(board, solution);
        if is_variant(&path.board) {
            let structure = Structure::new(&path.board, |cell| path.position.peers(cell));
            path.method = Method::Variant(structure.into());
        }
        path
    }

    /// The generator's path: classic techniques up to this one, and each rule alone. With rules,
    /// the board need not be known to have one solution: a path that fills it proves that.
    pub(crate) fn sifting(board: Board, solution: Board, hardest_allowed: Technique) -> Self {
        let mut path = Self::classic(board, solution);
        path.hardest_allowed = hardest_allowed;
        if !path.board.rules().is_empty() {
            path.method = Method::Sifting(ByRule::new(&path.board));
        }
        path
    }

    fn classic(board: Board, solution: Board) -> Self {
        Self {
            position: Position::new(&board),
            board,
            solution,
            hardest_allowed: Technique::Forced,
            hardest_so_far: Rating::default(),
            method: Method::Classic,
            lead: VecDeque::new(),
            nesting: Nesting::default(),
            noted: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.position.is_solved()
    }

    /// The next step, with the position that it starts from.
    pub fn next_hint(&mut self) -> Option<Hint> {
        let hint = self.find().map(|step| self.hint(step))?;
        self.apply(&hint.step);
        Some(hint)
    }

    /// The next hint and, in a variant, those that lead on from it to a digit.
    pub fn next_lead(&mut self) -> Vec<Hint> {
        let mut hints = Vec::from_iter(self.next_hint());
        while !self.lead.is_empty()
            && let Some(hint) = self.next_hint()
        {
            hints.push(hint);
        }
        hints
    }

    pub(crate) fn hint(&self, step: Step) -> Hint {
        let cells = self.board.shape().cells();
        Hint {
            board: self.board.clone(),
            candidates: cells.map(|cell| self.position.digits(cell)).collect(),
            step,
            told: None,
        }
    }

    /// The step to [apply](Self::apply) next.
    pub(crate) fn find(&mut self) -> Option<Step> {
        while !self.is_solved() && !limit::spend(self.board.shape().cell_count() as u64 / 8) {
            let step = self.lead.pop_front().or_else(|| self.easiest());
            // A technique that was cut short may have missed an easier step.
            let step = step.filter(|_| !limit::is_reached())?;
            if !self.is_noted(&step) {
                return Some(step);
            }
            self.apply(&step);
        }
        None
    }

    /// Whether the corner notes of each cell that it narrows list all that it leaves, and no more.
    fn is_noted(&self, step: &Step) -> bool {
        let Some(sheet) = self.noted.as_ref().filter(|_| step.place.is_none()) else {
            return false;
        };
        by_cell(&step.eliminate).all(|(cell, lost)| {
            let digits = self.position.digits(cell);
            sheet.notes(cell) & digits == digits - lost
        })
    }

    fn easiest(&mut self) -> Option<Step> {
        let (board, position, hardest) = (&self.board, &self.position, self.hardest_allowed);
        let candidates = &|cell| position.digits(cell);
        let climb = |rungs: &[Rung]| {
            let due = rungs.iter().take_while(|rung| rung.technique <= hardest);
            let has_rules = !board.rules().is_empty();
            let mut sound = due.filter(|rung| !(rung.needs_no_rule && has_rules));
            sound.find_map(|rung| position.find(rung))
        };
        match &mut self.method {
            Method::Classic => {}
            Method::Sifting(by_rule) => {
                let split = LADDER.partition_point(|rung| rung.technique < Technique::Rule);
                return climb(&LADDER[..split])
                    .or_else(|| {
                        (hardest >= Technique::Rule).then(|| by_rule.find(board, candidates))?
                    })
                    .or_else(|| climb(&LADDER[split..]));
            }
            Method::Variant(structure) => {
                self.lead = variant::lead(board, position, structure).into();
                if !self.lead.is_empty() || limit::is_reached() {
                    return self.lead.pop_front();
                } else if !board.rules().is_empty() {
                    return forced::find(board, &self.solution, candidates);
                }
            }
        }
        climb(LADDER).or_else(|| match position {
            Position::UpToNine(grid) => (hardest >= Technique::NestedForcingChain)
                .then(|| self.nesting.find(grid, self.hardest_so_far))?,
            Position::Larger(_) if hardest < Technique::Forced => None,
            Position::Larger(_) => forced::find(board, &self.solution, candidates),
        })
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        self.hardest_so_far = self.hardest_so_far.max(step.rating);
        if let Some(placed) = step.place {
            self.board.set(placed.cell, Some(placed.digit));
            self.position.place(placed);
        }
        for &eliminated in &step.eliminate {
            self.position.eliminate(eliminated);
        }
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.find().inspect(|step| self.apply(step))
    }
}

/// Whether the board has rules or irregular regions, and so reasonings of its own.
pub(crate) fn is_variant(board: &Board) -> bool {
    !board.rules().is_empty() || board.geometry().boxes().is_none()
}

pub(crate) fn only_solution(board: &Board) -> Result<Board, Status> {
    let check = solve::check(board, 2);
    let status = check.status;
    check.into_only_solution().ok_or(status)
}
