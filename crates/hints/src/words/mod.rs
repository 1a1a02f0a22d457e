//! Hints in words: where to look, which technique, why it holds and what it does.

mod chain;
mod names;
mod reason;
mod told;
mod variant;

use std::fmt::Display;

pub use chain::link_by_link;
use gridproof_core::board::{Cell, DigitSet};
pub use gridproof_words::verdict::sentences;
use gridproof_words::{verdict, verdict::list};
pub use names::{difficulty, idea, kind, level, technique};
pub use reason::why;
pub use told::{Teller, Told};

use self::variant::Wording;
use crate::{Candidate, Fact, Focus, Step, step::by_cell};

gridproof_words::catalogue!("src/words/words.yaml");

/// "Look at box 3."
pub fn where_to_look(step: &Step, names: &[String]) -> String {
    let wording = Wording { step, names };
    match step.focus() {
        Focus::Unit(unit) => text().look_at_unit(&verdict::unit(unit)),
        Focus::Digit(digit) => text().look_at_digit(&digit),
        Focus::Cells(cells) => text().look_at_cells(&list(cells)),
        Focus::Houses(houses) => text().look_at_unit(&wording.houses(&houses)),
        Focus::Rules(places, cells) if cells.len() <= 5 => {
            text().look_at_rule(&list(cells), &wording.rules(places.into_iter()))
        }
        Focus::Rules(places, _) => text().look_at_unit(&wording.rules(places.into_iter())),
    }
}

/// How far the next digit is, after a step that leads towards it.
pub fn steps_to_digit(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some(text().next_gives_digit()),
        _ => Some(text().steps_to_digit(&count)),
    }
}

/// "Place 5 in r1c1." or "Remove 3 and 5 from r1c2 and r1c3. Remove 5 from r1c4."
pub fn outcome(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.place {
        return text().place(&digit, &cell);
    }
    (by_digits(&step.eliminate).into_iter())
        .map(|(digits, cells)| text().remove(&list(digits.iter()), &list(cells)))
        .reduce(sentences)
        .unwrap_or_default()
}

/// Candidates in reading order, as the cells that have each set of digits.
fn by_digits(candidates: &[Candidate]) -> Vec<(DigitSet, Vec<Cell>)> {
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for (cell, digits) in by_cell(candidates) {
        match groups.iter_mut().find(|(same, _)| *same == digits) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((digits, vec![cell])),
        }
    }
    groups
}

/// "r1c1 is 5" or "r1c1 is not 5"
fn fact(Fact { candidate, holds }: Fact) -> String {
    if holds {
        text().holds(&candidate.cell, &candidate.digit)
    } else {
        text().lacks(&candidate.cell, &candidate.digit)
    }
}

/// "3, 5 or 7"
fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    text().list_or(&items.join(&verdict::text().list_separator()), &last)
}
