//! The changes that the panel offers to make.

use gridproof_core::board::{Board, Cell, Digit, Operation};
use gridproof_picture::{Overlay, Tint, cells_to_light};
use gridproof_proof::{Change, Repair, Review, words, words::text};
use gridproof_words::verdict;

use crate::rules;

/// A button names up to this many clues and rules, and counts more.
const MOST_NAMED: usize = 3;

#[derive(Clone, PartialEq)]
pub enum Remedy {
    Typo(Change),
    Remove(Repair),
    AddClues(Vec<(Cell, Digit)>),
    EraseMistakes(Review),
}

impl Remedy {
    /// A repair that needs a deleted rule's exemption cannot be made on the page.
    pub fn removal(repair: &Repair) -> Option<Self> {
        (repair.rules.is_empty() || repair.rules_left.is_some())
            .then(|| Self::Remove(repair.clone()))
    }

    pub fn label(&self, puzzle: &Board) -> String {
        match self {
            Self::Typo(change) => words::change(change, &rules::names(puzzle)),
            Self::Remove(Repair { remove, rules, .. })
                if remove.len() + rules.len() <= MOST_NAMED =>
            {
                text().remove(&words::named(remove, rules, &rules::names(puzzle)))
            }
            Self::Remove(repair) => text().remove(&words::counted(&repair.remove, &repair.rules)),
            Self::AddClues(clues) => text().add_clues(&verdict::clues(clues.len())),
            Self::EraseMistakes(review) if review.overwritten.is_empty() => text().erase_wrong(),
            Self::EraseMistakes(review) if review.wrong.remove.is_empty() => text().restore_clues(),
            Self::EraseMistakes(_) => text().restore_and_erase(),
        }
    }

    fn edits(&self) -> Vec<(Cell, Option<Digit>)> {
        let emptied = |cells: &[Cell]| cells.iter().map(|&cell| (cell, None)).collect();
        match self {
            Self::Typo(change) => change.edits().collect(),
            Self::Remove(repair) => emptied(&repair.remove),
            Self::AddClues(clues) => clues
                .iter()
                .map(|&(cell, digit)| (cell, Some(digit)))
                .collect(),
            Self::EraseMistakes(review) => emptied(&review.mistakes()),
        }
    }

    pub fn operations(&self) -> Vec<Operation> {
        let operation = |(cell, digit)| match self {
            Self::EraseMistakes(_) => Operation::Entry(cell, digit),
            _ => Operation::Clue(cell, digit),
        };
        let rules = match self {
            Self::Typo(change) => change.rule_edit().map(|(_, rules)| rules.clone()),
            Self::Remove(repair) => repair.rules_left.clone(),
            _ => None,
        };
        let edits = self.edits().into_iter().map(operation);
        edits.chain(rules.map(Operation::Rules)).collect()
    }

    pub fn overlay(&self, puzzle: &Board) -> Overlay {
        let (rules, rule_tint) = match self {
            Self::Typo(Change::Renumber { rule, .. }) => (&[*rule][..], Tint::Good),
            Self::Typo(Change::RemoveRule { rule, .. }) => (&[*rule][..], Tint::Bad),
            Self::Remove(repair) => (&repair.rules[..], Tint::Bad),
            _ => (&[][..], Tint::Bad),
        };
        let lit = cells_to_light(puzzle, rules)
            .into_iter()
            .map(|cell| (cell, rule_tint));
        let edits = self.edits().into_iter();
        let tint =
            |(cell, digit): (Cell, Option<Digit>)| (cell, digit.map_or(Tint::Bad, |_| Tint::Good));
        Overlay {
            tints: lit.chain(edits.clone().map(tint)).collect(),
            ghosts: edits
                .filter_map(|(cell, digit)| Some((cell, digit?)))
                .collect(),
            caption: self.label(puzzle),
            ..Overlay::default()
        }
    }
}
