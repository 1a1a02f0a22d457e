//! One slip of the hand, put right.

use gridproof_core::{
    board::{Board, Cell, Digit},
    rules::Rules,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Typo {
    pub change: Change,
    /// The clues' pattern is symmetric after the change, and was not before.
    pub restores_symmetry: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Replace {
        cell: Cell,
        from: Digit,
        to: Digit,
    },
    Add {
        cell: Cell,
        digit: Digit,
    },
    Remove {
        cell: Cell,
        digit: Digit,
    },
    Move {
        digit: Digit,
        from: Cell,
        to: Cell,
    },
    /// Each cell with the digit it holds before the swap.
    Swap([(Cell, Digit); 2]),
    /// The rule at this place gets another number, which makes the puzzle's `rules`.
    Renumber {
        rule: usize,
        to: u32,
        rules: Rules,
    },
    RemoveRule {
        rule: usize,
        rules: Rules,
    },
}

impl Change {
    /// The cells it touches, each with its new content.
    pub fn edits(&self) -> impl Iterator<Item = (Cell, Option<Digit>)> + use<> {
        let edits = match *self {
            Self::Replace {
                cell, to: digit, ..
            }
            | Self::Add { cell, digit } => [Some((cell, Some(digit))), None],
            Self::Remove { cell, .. } => [Some((cell, None)), None],
            Self::Move { digit, from, to } => [(from, None), (to, Some(digit))].map(Some),
            Self::Swap([(a, in_a), (b, in_b)]) => [(a, Some(in_b)), (b, Some(in_a))].map(Some),
            Self::Renumber { .. } | Self::RemoveRule { .. } => [None; 2],
        };
        edits.into_iter().flatten()
    }

    /// The place of the rule it touches, and the puzzle's rules afterwards.
    pub fn rule_edit(&self) -> Option<(usize, &Rules)> {
        match self {
            Self::Renumber { rule, rules, .. } | Self::RemoveRule { rule, rules } => {
                Some((*rule, rules))
            }
            _ => None,
        }
    }

    pub fn addition(&self) -> Option<(Cell, Digit)> {
        match *self {
            Self::Add { cell, digit } => Some((cell, digit)),
            _ => None,
        }
    }

    pub fn applied_to(&self, board: &Board) -> Board {
        let rules = self.rule_edit().map_or(board.rules(), |(_, rules)| rules);
        let mut changed = board.with_rules(rules.clone());
        self.edits()
            .for_each(|(cell, digit)| changed.set(cell, digit));
        changed
    }
}
