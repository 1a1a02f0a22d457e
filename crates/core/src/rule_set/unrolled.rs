//! Automata for lines of one length, with as few states as can be. A table is one of them.

use std::collections::BTreeMap;

use super::automaton::{Automaton, State};

/// A table, an automaton or a choice of rules is past its size limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl Automaton {
    /// The most rows that a table may have to try: six cells of nine digits, or five of sixteen.
    pub const MOST_ROWS: usize = 1 << 20;
    /// The most states that may be reached, over all the positions of a line.
    pub const MOST_STATES: usize = 200_000;

    pub fn table_fits(digit_count: usize, length: usize) -> bool {
        let rows = digit_count.max(2).checked_pow(length.min(32) as u32);
        rows.is_some_and(|rows| rows <= Self::MOST_ROWS)
    }

    /// Accepts the rows of `length` digits that `allows` does.
    ///
    /// ```
    /// use gridproof_core::rules::{Automaton, TooLarge};
    ///
    /// assert!(Automaton::table(9, 4, |digits| digits.iter().max() == Some(&7)).is_ok());
    /// assert_eq!(Automaton::table(9, 7, |_| true), Err(TooLarge));
    /// ```
    pub fn table(
        digit_count: usize,
        length: usize,
        mut allows: impl FnMut(&[u8]) -> bool,
    ) -> Result<Self, TooLarge> {
        if !Self::table_fits(digit_count, length) {
            return Err(TooLarge);
        }
        let mut states = Merger::default();
        let start = states.tabulate(digit_count, &mut vec![0; length], 0, &mut allows);
        Ok(states.starting_at(start))
    }

    /// Accepts the listed rows that have `length` digits.
    pub fn of_rows(digit_count: usize, length: usize, rows: &[Vec<u8>]) -> Result<Self, TooLarge> {
        let mut rows: Vec<&Vec<u8>> = rows.iter().filter(|row| row.len() == length).collect();
        rows.sort_unstable();
        // The rows that start alike stand together.
        let step = |&(start, end): &(usize, usize), position: usize, digit: u8| {
            let below = |digit| start + rows[start..end].partition_point(|r| r[position] < digit);
            Some((below(digit), below(digit + 1))).filter(|(start, end)| start < end)
        };
        let accepts = |&(start, end): &(usize, usize)| start < end;
        Self::unrolled(digit_count, length, (0, rows.len()), step, accepts)
    }

    /// Like [`Self::new`], for lines of `length` cells alone. So `step` is told the position, and
    /// may reach any number of states on a longer line.
    pub fn unrolled<S: Ord + Clone>(
        digit_count: usize,
        length: usize,
        start: S,
        step: impl Fn(&S, usize, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Self, TooLarge> {
        let mut room = Self::MOST_STATES;
        Self::unrolled_in(&mut room, (digit_count, length), start, step, accepts)
    }

    /// Takes the states that it reaches from `room`.
    pub(super) fn unrolled_in<S: Ord + Clone>(
        room: &mut usize,
        (digit_count, length): (usize, usize),
        start: S,
        step: impl Fn(&S, usize, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Self, TooLarge> {
        let (mut reached, mut layers) = (vec![start], Vec::new());
        for position in 0..length {
            let (mut numbers, mut layer) = (BTreeMap::new(), Vec::new());
            for from in std::mem::take(&mut reached) {
                let mut state = State::default();
                for index in 0..digit_count {
                    if let Some(next) = step(&from, position, index as u8 + 1) {
                        let number = *numbers.entry(next).or_insert_with_key(|next| {
                            reached.push(next.clone());
                            reached.len() - 1
                        });
                        state.add_step(number, 1 << index);
                    }
                }
                layer.push(state);
                if reached.len() > *room {
                    *room = 0;
                    return Err(TooLarge);
                }
            }
            *room -= reached.len();
            layers.push(layer);
        }
        Ok(Merger::merge(
            &layers,
            reached.iter().map(accepts).collect(),
        ))
    }
}

/// Numbers states from the end of the line back, and those with the same future alike. A state
/// from which nothing is accepted gets no number.
#[derive(Default)]
struct Merger(BTreeMap<State, usize>);

impl Merger {
    /// Each step of `layers` leads to a place in the next layer, or among the `ends`.
    fn merge(layers: &[Vec<State>], ends: Vec<bool>) -> Automaton {
        let mut states = Self::default();
        let mut numbers = Vec::from_iter(ends.into_iter().map(|accepts| states.end(accepts)));
        for layer in layers.iter().rev() {
            let merged = |state: &State| {
                let mut merged = State::default();
                for &(next, digits) in &state.steps {
                    numbers[next].inspect(|&next| merged.add_step(next, digits));
                }
                states.number(merged)
            };
            numbers = layer.iter().map(merged).collect();
        }
        states.starting_at(numbers[0])
    }

    /// The state after the first `read` digits of `row`.
    fn tabulate(
        &mut self,
        digit_count: usize,
        row: &mut [u8],
        read: usize,
        allows: &mut dyn FnMut(&[u8]) -> bool,
    ) -> Option<usize> {
        if read == row.len() {
            return self.end(allows(row));
        }
        let mut state = State::default();
        for index in 0..digit_count {
            row[read] = index as u8 + 1;
            if let Some(next) = self.tabulate(digit_count, row, read + 1, allows) {
                state.add_step(next, 1 << index);
            }
        }
        self.number(state)
    }

    /// The accepting end is the first state to be numbered.
    fn end(&mut self, accepts: bool) -> Option<usize> {
        if accepts && self.0.is_empty() {
            let steps = Vec::new();
            self.0.insert(State { accepts, steps }, 0);
        }
        accepts.then_some(0)
    }

    fn number(&mut self, state: State) -> Option<usize> {
        let fresh = self.0.len();
        (!state.steps.is_empty()).then(|| *self.0.entry(state).or_insert(fresh))
    }

    /// The start is the last state to be numbered.
    fn starting_at(self, start: Option<usize>) -> Automaton {
        let last = start.unwrap_or(0);
        let mut states = vec![State::default(); last + 1];
        for (mut state, number) in self.0 {
            (state.steps.iter_mut()).for_each(|step| step.0 = last - step.0);
            states[last - number] = state;
        }
        Automaton { states }
    }
}
