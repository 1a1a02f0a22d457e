//! A choice between rules, as one automaton along a line through all of their cells.

use std::collections::BTreeSet;

use super::{Automaton, Constraint, TooLarge};
use crate::vocabulary::{Cell, Digit};

/// A constraint, and where each of its cells stands on the line.
type Part = (Constraint, Vec<usize>);

impl Constraint {
    /// The most cells that the constraints of a choice may name between them, with repeats.
    pub const MOST_CHOICE_CELLS: usize = 1_000;

    /// All the constraints of at least one alternative are met. The states that it takes to work
    /// out come from `room`, so that many choices can share a limit.
    pub fn any_of(
        digit_count: usize,
        alternatives: &[Vec<Self>],
        room: &mut usize,
    ) -> Result<Self, TooLarge> {
        let named = alternatives.iter().flatten().map(|each| each.cells().len());
        if named.sum::<usize>() > Self::MOST_CHOICE_CELLS {
            return Err(TooLarge);
        }
        let mut attempt = |shares_cells| {
            let granted = Automaton::MOST_STATES.min(*room / if shares_cells { 2 } else { 1 });
            let mut choice = Choice {
                digit_count,
                shares_cells,
                line: Vec::new(),
                room: granted,
            };
            let automaton = choice.between(alternatives);
            *room -= granted - choice.room;
            let cells = choice.line;
            automaton.map(|automaton| Self::Line { cells, automaton })
        };
        // To read each cell once tells a search the most, but may take too many states.
        attempt(true).or_else(|_| attempt(false))
    }
}

struct Choice {
    digit_count: usize,
    shares_cells: bool,
    line: Vec<Cell>,
    room: usize,
}

impl Choice {
    fn between(&mut self, alternatives: &[Vec<Constraint>]) -> Result<Automaton, TooLarge> {
        let digit_count = self.digit_count;
        let mut place_all = |constraints: &Vec<Constraint>| {
            let parts = constraints.iter().flat_map(|each| each.parts(digit_count));
            parts.map(|part| self.place(part)).collect()
        };
        let alternatives: Vec<Vec<Part>> = alternatives.iter().map(&mut place_all).collect();
        let mut any = Vec::new();
        for parts in &alternatives {
            let all: Result<_, _> = parts.iter().map(|part| self.reading(part)).collect();
            any.push(self.joined(all?, true)?);
        }
        self.joined(any, false)
    }

    fn place(&mut self, part: Constraint) -> Part {
        let (mut positions, mut from) = (Vec::new(), 0);
        for cell in part.cells() {
            let earlier = (from..self.line.len()).find(|&at| self.line[at] == cell);
            let position = earlier.filter(|_| self.shares_cells).unwrap_or_else(|| {
                self.line.push(cell);
                self.line.len() - 1
            });
            if matches!(part, Constraint::Line { .. }) {
                from = position + 1;
            }
            positions.push(position);
        }
        (part, positions)
    }

    fn reading(&mut self, (part, positions): &Part) -> Result<Automaton, TooLarge> {
        if let Constraint::Line { cells, automaton } = part
            && automaton.branches()
        {
            let automaton = self.without_branches(automaton, cells.len())?;
            let cells = cells.clone();
            return self.reading(&(Constraint::Line { cells, automaton }, positions.clone()));
        }
        let last = positions.iter().max();
        // Once the part is met, its state no longer matters.
        let step = |&state: &i64, position: usize, digit: u8| {
            let digit = Digit::new(digit)?;
            let mut here = (0..positions.len()).filter(|&at| positions[at] == position);
            let state = here.try_fold(state, |state, at| part.read(state, at, digit))?;
            match last == Some(&position) {
                true => part.ends_at(state).then_some(0),
                false => Some(state),
            }
        };
        let accepts = |_: &i64| last.is_some() || part.ends_at(0);
        let size = (self.digit_count, self.line.len());
        Automaton::unrolled_in(&mut self.room, size, 0, step, accepts)
    }

    /// Its states are the sets of those that the digits so far can lead to.
    fn without_branches(
        &mut self,
        given: &Automaton,
        length: usize,
    ) -> Result<Automaton, TooLarge> {
        let step = |states: &BTreeSet<usize>, _, digit| {
            let (digit, steps) = (
                Digit::new(digit)?,
                states.iter().flat_map(|&it| given.steps(it)),
            );
            let next = steps.filter_map(|(next, digits)| digits.contains(digit).then_some(next));
            Some(BTreeSet::from_iter(next)).filter(|next| !next.is_empty())
        };
        let accepts = |states: &BTreeSet<usize>| states.iter().any(|&it| given.accepts(it));
        let size = (self.digit_count, length);
        Automaton::unrolled_in(&mut self.room, size, [0].into(), step, accepts)
    }

    /// Accepts what all of the automata do, or else what any does.
    fn joined(&mut self, mut automata: Vec<Automaton>, all: bool) -> Result<Automaton, TooLarge> {
        let size = (self.digit_count, self.line.len());
        if automata.len() <= 1 {
            let of_none = || Automaton::unrolled(size.0, size.1, (), |_, _, _| Some(()), |_| all);
            return automata.pop().map_or_else(of_none, Ok);
        }
        let second_half = automata.split_off(automata.len() / 2);
        let both = [self.joined(automata, all)?, self.joined(second_half, all)?];
        let holds = |[one, other]: [bool; 2]| if all { one && other } else { one || other };
        let step = |states: &[Option<usize>; 2], _, digit| {
            let next = [0, 1].map(|side| both[side].next(states[side]?, Digit::new(digit)?));
            holds(next.map(|state| state.is_some())).then_some(next)
        };
        let accepts = |states: &[Option<usize>; 2]| {
            holds([0, 1].map(|side| states[side].is_some_and(|state| both[side].accepts(state))))
        };
        Automaton::unrolled_in(&mut self.room, size, [Some(0); 2], step, accepts)
    }
}
