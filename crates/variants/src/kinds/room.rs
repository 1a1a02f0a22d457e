//! Bounds the building of rules: the automata whose size cannot be told beforehand, and the time.

use std::cell::Cell as Shared;

use gridproof_core::limit;

use super::{Automaton, Cell, Constraint, Layout, TooLarge};

/// A table of known size is often kept from before, so it counts for little more than to have a
/// limit look at its clock.
const KNOWN_ENTRIES_A_WORK: u64 = 1000;

pub(crate) struct Room {
    /// How many more table entries may be tried, for all of a puzzle's rules.
    entries: Shared<usize>,
    /// Whether a [`limit`] that is reached leaves no room either.
    heeds_limit: bool,
}

impl Room {
    pub(crate) fn new(heeds_limit: bool) -> Self {
        Self {
            entries: Shared::new(10_000_000),
            heeds_limit,
        }
    }

    pub(super) fn take(&self, entries: usize) -> Result<(), TooLarge> {
        let is_stopped = self.heeds_limit && limit::spend(entries as u64);
        let left = if is_stopped { 0 } else { self.entries.get() };
        self.entries.set(left.saturating_sub(entries));
        (left > entries).then_some(()).ok_or(TooLarge)
    }

    /// For a rule of this known size.
    pub(super) fn pay_for(&self, size: u64) -> Result<(), TooLarge> {
        let is_stopped = self.heeds_limit && limit::spend(size / KNOWN_ENTRIES_A_WORK);
        (!is_stopped).then_some(()).ok_or(TooLarge)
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
        let step = |state: &S, _, digit| step(state, digit);
        Ok(Constraint::Line {
            cells: cells.to_vec(),
            automaton: self.automaton(layout, cells.len(), start, step, accepts)?,
        })
    }

    /// As [`Automaton::unrolled`].
    pub(super) fn automaton<S: Ord + Clone>(
        &self,
        layout: &Layout,
        length: usize,
        start: S,
        step: impl Fn(&S, usize, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Automaton, TooLarge> {
        let step = |state: &S, at, digit| self.take(1).ok().and_then(|()| step(state, at, digit));
        let automaton = Automaton::unrolled(layout.side(), length, start, step, accepts)?;
        self.take(0).map(|()| automaton)
    }

    pub(super) fn any_of(
        &self,
        layout: &Layout,
        options: &[Vec<Constraint>],
    ) -> Result<Constraint, TooLarge> {
        let before = self.entries.get() / layout.side();
        let mut states = before;
        let choice = Constraint::any_of(layout.side(), options, &mut states)?;
        self.take((before - states) * layout.side())
            .map(|()| choice)
    }
}
