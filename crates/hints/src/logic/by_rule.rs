//! The step that holds one rule against the candidates of its cells. The generator sifts its tries
//! with this alone, so a seed's puzzles depend on it.

use gridproof_core::board::{Board, Cell, DigitSet};

use crate::{Argument, Candidate, How, Part, Step, Technique};

/// Most steps change few rules' cells, so what each rule last gave is kept.
#[derive(Default)]
pub struct ByRule(Vec<Studied>);

struct Studied {
    place: usize,
    cells: Vec<Cell>,
    /// The candidates of those cells when the rule was last held against them.
    candidates: Vec<DigitSet>,
    left: Vec<(Cell, DigitSet)>,
}

impl ByRule {
    pub fn new(board: &Board) -> Self {
        let unstudied = board.rules().in_force().map(|(place, rule)| Studied {
            place,
            cells: rule.cells(),
            candidates: Vec::new(),
            left: Vec::new(),
        });
        Self(unstudied.collect())
    }

    /// Takes the rule that brings a cell nearest to its digit, and of those the smallest.
    pub fn find(&mut self, board: &Board, in_open: &dyn Fn(Cell) -> DigitSet) -> Option<Step> {
        let candidates = |cell| board[cell].map_or_else(|| in_open(cell), DigitSet::of);
        for studied in &mut self.0 {
            let now = studied.cells.iter().copied().map(candidates);
            if !now.clone().eq(studied.candidates.iter().copied()) {
                studied.candidates = now.collect();
                let rule = &board.rules().all()[studied.place];
                studied.left = rule.narrow(board.geometry(), &candidates);
            }
        }
        let ranked = self.0.iter().filter_map(|studied| {
            let fewest = studied.left.iter().map(|(_, left)| left.len()).min()?;
            Some(((fewest, studied.cells.len()), studied))
        });
        let (_, best) = ranked.min_by_key(|&(rank, _)| rank)?;
        let listed = |digits_of: &dyn Fn(Cell, DigitSet) -> DigitSet| {
            let in_cell = |&(cell, left): &(Cell, DigitSet)| {
                (digits_of(cell, left).iter()).map(move |digit| Candidate { cell, digit })
            };
            best.left.iter().flat_map(in_cell).collect()
        };
        let (rule, cells) = (best.place, best.cells.clone());
        let (parts, demand, how) = (vec![Part { rule, cells }], None, How::Plain);
        Some(Step {
            technique: Technique::Rule,
            rating: Technique::Rule.base_rating(),
            place: None,
            eliminate: listed(&|cell, left| candidates(cell) - left),
            pattern: listed(&|_, left| left),
            reason: Argument::Fitting { parts, demand, how }.into(),
        })
    }
}
