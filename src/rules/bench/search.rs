//! The true candidates and the count, sought anew after each edit.

use gridproof_core::{board::DigitSet, solve::Candidates};
use gridproof_kit::prelude::*;
use gridproof_picture::Role;
use gridproof_proof::{Count, Estimate, Explanation, Part, ProofService, Request, words};

use super::text;

/// The last board's candidates stay this long at most, so that a quick answer does not blink.
const LINGER_MS: u32 = 150;

#[derive(Clone, Copy)]
pub struct Search {
    pub task: Task<ProofService>,
    clues: Memo<Board>,
    /// What is known, and of which board.
    found: RwSignal<Option<(Board, Explanation)>>,
    /// Solutions of earlier boards, many of which still fit.
    known: StoredValue<Vec<Vec<Digit>>>,
}

impl Search {
    pub fn following(clues: Memo<Board>) -> Self {
        let search = Self {
            task: Task::default(),
            clues,
            found: RwSignal::default(),
            known: StoredValue::default(),
        };
        let forget = move || {
            let is_stale =
                |found: &mut (Board, _)| clues.try_get_untracked().as_ref() != Some(&found.0);
            search
                .found
                .maybe_update(|found| found.take_if(is_stale).is_some());
        };
        Effect::new(move |_: Option<Timeout>| {
            clues.track();
            search.start();
            Timeout::new(LINGER_MS, forget)
        });
        search
    }

    pub fn start(self) {
        let (board, known) = (self.clues.get_untracked(), self.known.get_value());
        let asked = board.clone();
        self.task
            .start(&Request::Candidates { board, known }, move |part| {
                // Those from before a clue that broke it serve again once it is taken back.
                if let Part::Candidates(Candidates { solutions, .. }) = &part
                    && !solutions.is_empty()
                {
                    self.known.set_value(solutions.clone());
                }
                self.found.update(|found| {
                    found.take_if(|(board, _)| *board != asked);
                    let fresh = || (asked.clone(), Explanation::default());
                    found.get_or_insert_with(fresh).1.absorb(part);
                });
            });
    }

    pub fn doing(self) -> String {
        let found = self.found.read();
        match found.as_ref().and_then(|(_, it)| it.candidates.as_ref()) {
            Some(candidates) if candidates.is_complete => text().counting(),
            _ => text().searching(),
        }
    }

    /// How many solutions there are and, if several, how many cells they leave open.
    pub fn summary(self) -> String {
        let found = self.found.read();
        let is_waiting = self.task.is_waiting();
        let Some((found, candidates)) =
            (found.as_ref()).and_then(|(_, it)| Some((it, it.candidates.as_ref()?)))
        else {
            return if is_waiting {
                text().searching()
            } else {
                text().unknown()
            };
        };
        let count = match (
            found.count,
            found.estimate,
            candidates.solutions.len() as u64,
        ) {
            (Some(Count::Exact(0)), ..) => return text().none(),
            (Some(Count::Exact(1)), ..) => return text().one(),
            (Some(Count::Exact(count)), ..) => text().exactly(&words::number(count)),
            (_, Some(Estimate::About { best, .. }), _) => text().about(&words::rounded(best)),
            (.., 0 | 1) if is_waiting => return text().searching(),
            (.., 0 | 1) => return text().unknown(),
            (.., known) => text().at_least(&words::number(known)),
        };
        let open = candidates
            .found
            .iter()
            .filter(|it| it.has_several())
            .count();
        match candidates.is_complete {
            true => text().with_open_cells(&count, &open),
            false if is_waiting => text().with_more_to_come(&count),
            false => text().with_some_missing(&count),
        }
    }

    /// Each digit that has been seen in a solution. One that all of them share is drawn large.
    pub fn overlay(self) -> Option<Overlay> {
        let known = self.found.read();
        let (board, explanation) = known.as_ref()?;
        let candidates = explanation.candidates.as_ref()?;
        let mut overlay = Overlay::default();
        let digits = candidates.found.iter().zip(&candidates.possible);
        for (cell, (&found, &possible)) in board.shape().cells().zip(digits) {
            match found.iter().next().filter(|_| board[cell].is_none()) {
                Some(only) if possible == DigitSet::of(only) => overlay.ghosts.push((cell, only)),
                Some(_) => (overlay.candidates)
                    .extend(found.iter().map(|digit| (cell, digit, Role::Plain))),
                None => {}
            }
        }
        overlay.caption = text().candidates_mean();
        Some(overlay)
    }
}
