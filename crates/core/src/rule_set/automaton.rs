use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::vocabulary::{Digit, DigitSet};

/// Reads the digits along a line, and accepts or refuses them. State 0 is the start. Where a digit
/// has several steps, the line is accepted if any of them leads to acceptance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Automaton {
    pub(super) states: Vec<State>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct State {
    pub accepts: bool,
    /// Each next state, with the bits of the digits that lead to it.
    pub steps: Vec<(usize, u32)>,
}

impl Automaton {
    /// Tabulates the states that `step` reaches from `start`, which must be finitely many. It is
    /// given the digits from 1 to `digit_count`, and refuses one with `None`.
    pub fn new<S: Ord + Clone>(
        digit_count: usize,
        start: S,
        step: impl Fn(&S, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Self {
        let mut numbers = BTreeMap::from([(start.clone(), 0)]);
        let mut found = vec![start];
        let mut states = Vec::new();
        while let Some(from) = found.get(states.len()).cloned() {
            let mut state = State {
                accepts: accepts(&from),
                steps: Vec::new(),
            };
            for index in 0..digit_count {
                if let Some(next) = step(&from, index as u8 + 1) {
                    let number = *numbers.entry(next).or_insert_with_key(|next| {
                        found.push(next.clone());
                        found.len() - 1
                    });
                    state.add_step(number, 1 << index);
                }
            }
            states.push(state);
        }
        Self::trimmed(&states)
    }

    /// Without the states from which nothing is accepted.
    fn trimmed(states: &[State]) -> Self {
        let mut alive: Vec<bool> = states.iter().map(|state| state.accepts).collect();
        let mut spreading = true;
        while std::mem::take(&mut spreading) {
            for (number, state) in states.iter().enumerate().rev() {
                if !alive[number] && state.steps.iter().any(|&(next, _)| alive[next]) {
                    (alive[number], spreading) = (true, true);
                }
            }
        }
        let kept: Vec<usize> = (0..states.len())
            .filter(|&number| number == 0 || alive[number])
            .collect();
        let renumbered = |&(next, digits)| Some((kept.binary_search(&next).ok()?, digits));
        let states = kept.iter().map(|&number| State {
            accepts: states[number].accepts,
            steps: states[number].steps.iter().filter_map(renumbered).collect(),
        });
        Self {
            states: states.collect(),
        }
    }

    /// The same, but a line may begin in any of its states.
    pub fn started_anywhere(mut self) -> Self {
        let mut start = State::default();
        for state in &mut self.states {
            start.accepts |= state.accepts;
            for (next, digits) in &mut state.steps {
                *next += 1;
                start.add_step(*next, *digits);
            }
        }
        self.states.insert(0, start);
        self
    }

    /// Whether a digit has several steps from one state.
    pub(super) fn branches(&self) -> bool {
        self.states.iter().any(|state| {
            let mut seen = 0;
            (state.steps.iter()).any(|&(_, digits)| {
                let is_repeat = seen & digits != 0;
                seen |= digits;
                is_repeat
            })
        })
    }

    /// How many steps it has between its states.
    pub fn size(&self) -> usize {
        self.states.iter().map(|state| state.steps.len()).sum()
    }

    /// It must not [branch](Self::branches).
    pub(crate) fn next(&self, state: usize, digit: Digit) -> Option<usize> {
        (self.steps(state)).find_map(|(next, digits)| digits.contains(digit).then_some(next))
    }

    pub fn state_count(&self) -> usize {
        self.states.len()
    }

    pub fn accepts(&self, state: usize) -> bool {
        self.states[state].accepts
    }

    /// Each state that follows `state`, with the digits that lead to it.
    pub fn steps(&self, state: usize) -> impl Iterator<Item = (usize, DigitSet)> {
        (self.states[state].steps.iter()).map(|&(next, bits)| (next, DigitSet::from_bits(bits)))
    }
}

impl State {
    pub fn add_step(&mut self, next: usize, digits: u32) {
        match self.steps.iter_mut().find(|step| step.0 == next) {
            Some(step) => step.1 |= digits,
            None => self.steps.push((next, digits)),
        }
    }
}
