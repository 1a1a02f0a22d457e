//! A bound on the automata whose size cannot be told before they are built.

use std::cell::Cell as Shared;

use super::{Automaton, Cell, Constraint, Layout, Marking, TooLarge};

/// How many more table entries may be tried, for all of a puzzle's rules.
pub(crate) struct Room(Shared<usize>);

impl Room {
    pub(crate) fn new() -> Self {
        Self(Shared::new(10_000_000))
    }

    /// The first of the rules that leaves no room.
    pub(crate) fn overflows_at(layout: &Layout) -> Option<&Marking> {
        let room = Self::new();
        (layout.markings.iter()).find(|rule| (rule.kind.spec().build)(rule, layout, &room).is_err())
    }

    pub(super) fn take(&self, entries: usize) -> Result<(), TooLarge> {
        self.0.set(self.0.get().saturating_sub(entries));
        (self.0.get() > 0).then_some(()).ok_or(TooLarge)
    }

    /// As [`Layout::line`], for states that may be too many.
    pub(super) fn line<S: Ord + Clone>(
        &self,
        layout: &Layout,
        cells: &[Cell],
        start: S,
        step: impl Fn(&S, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Constraint, TooLarge> {
        Ok(Constraint::Line {
            cells: cells.to_vec(),
            automaton: self.automaton(layout, cells.len(), start, step, accepts)?,
        })
    }

    pub(super) fn automaton<S: Ord + Clone>(
        &self,
        layout: &Layout,
        length: usize,
        start: S,
        step: impl Fn(&S, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Automaton, TooLarge> {
        let step = |state: &S, _, digit| self.take(1).ok().and_then(|()| step(state, digit));
        let automaton = Automaton::unrolled(layout.side(), length, start, step, accepts)?;
        self.take(0).map(|()| automaton)
    }

    pub(super) fn any_of(
        &self,
        layout: &Layout,
        options: &[Vec<Constraint>],
    ) -> Result<Constraint, TooLarge> {
        let before = self.0.get() / layout.side();
        let mut states = before;
        let choice = Constraint::any_of(layout.side(), options, &mut states)?;
        self.take((before - states) * layout.side())
            .map(|()| choice)
    }
}
