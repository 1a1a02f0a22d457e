//! Any constraint as something that reads its cells' digits one by one, from state 0.

use super::{Automaton, Constraint};
use crate::vocabulary::{Cell, Digit};

impl Constraint {
    /// Constraints that say the same together, and can each be read: a pair, or a digit's count.
    pub(crate) fn parts(&self, digit_count: usize) -> Vec<Self> {
        match self {
            Self::Pairs { pairs, relation } => {
                let alone = |&pair| Self::Pairs {
                    pairs: vec![pair],
                    relation: relation.clone(),
                };
                pairs.iter().map(alone).collect()
            }
            Self::Counts { cells, times } => {
                let bound = (1..).zip(times).filter(|&(_, &times)| times != !0);
                (bound.map(|(digit, &times)| counting(cells, digit, times, digit_count))).collect()
            }
            Self::Contains { cells, digits } => {
                let mut times = vec![!0u32; Digit::MAX];
                digits.iter().for_each(|digit| times[digit.index()] <<= 1);
                let cells = cells.clone();
                Self::Counts { cells, times }.parts(digit_count)
            }
            _ => vec![self.clone()],
        }
    }

    /// The state of a [part](Self::parts) after the digit of its cell number `at`. Only a line's
    /// cells must come in their order.
    pub(super) fn read(&self, state: i64, at: usize, digit: Digit) -> Option<i64> {
        let grown = state | 1 << digit.index();
        match self {
            Self::Allowed { digits, .. } => digits.contains(digit).then_some(0),
            Self::Different { .. } => (grown != state).then_some(grown),
            Self::OneSet { sets, .. } => {
                let fits = sets.iter().any(|set| grown & !i64::from(set.bits()) == 0);
                (fits && grown != state).then_some(grown)
            }
            Self::Sum { terms, total } => {
                let sum = state + i64::from(terms[at].1) * i64::from(digit.get());
                (sum <= i64::from(*total) || terms.iter().any(|term| term.1 < 0)).then_some(sum)
            }
            Self::Pairs { relation, .. } => {
                let Some(other) = Digit::new(state as u8) else {
                    return Some(digit.get().into());
                };
                let [first, second] = [[digit, other], [other, digit]][at];
                (relation.partners().get(first.index())?.contains(second)).then_some(0)
            }
            Self::Line { automaton, .. } => Some(automaton.next(state as usize, digit)? as i64),
            Self::Contains { digits, .. } => {
                let mut listed = 0..digits.len().min(Digit::MAX);
                let next = listed.find(|&at| digits[at] == digit && state >> at & 1 == 0);
                Some(state | next.map_or(0, |at| 1 << at))
            }
            Self::Counts { .. } => unreachable!("its parts are lines"),
        }
    }

    /// Whether a part is met, once all of its cells have been [read](Self::read).
    pub(super) fn ends_at(&self, state: i64) -> bool {
        match self {
            Self::Sum { total, .. } => state == i64::from(*total),
            Self::Line { automaton, .. } => automaton.accepts(state as usize),
            Self::OneSet { sets, .. } => sets.iter().any(|set| i64::from(set.bits()) == state),
            Self::Contains { digits, .. } => {
                state.count_ones() as usize == digits.len().min(Digit::MAX)
            }
            _ => true,
        }
    }
}

fn counting(cells: &[Cell], digit: u8, times: u32, digit_count: usize) -> Constraint {
    // The state is how many more times the digit may come.
    let step = |&times: &u32, read| match read == digit {
        true => Some((times as i32 >> 1) as u32),
        false => Some(times),
    };
    Constraint::Line {
        cells: cells.to_vec(),
        automaton: Automaton::new(digit_count, times, step, |times| times & 1 == 1),
    }
}
