//! Whether a person can solve the puzzle: its level, and the step where it is hardest.

use gridproof_hints::{HintService, Rated, Reply, Request, drawing, words};
use gridproof_kit::prelude::*;

use super::text;

/// The rating of the puzzle, while it has one solution.
#[derive(Clone, Copy)]
pub struct Rating {
    task: Task<HintService>,
    puzzle: Memo<Option<Board>>,
    rated: RwSignal<Option<Rated>>,
    shows_step: RwSignal<bool>,
}

impl Rating {
    pub fn following(puzzle: Memo<Option<Board>>) -> Self {
        let rating = Self {
            task: Task::default(),
            puzzle,
            rated: RwSignal::default(),
            shows_step: RwSignal::default(),
        };
        Effect::new(move || rating.start(puzzle.get()));
        rating
    }

    fn start(self, puzzle: Option<Board>) {
        self.rated.set(None);
        self.shows_step.set(false);
        let Some(puzzle) = puzzle else {
            return self.task.abandon();
        };
        self.task.start(&Request::Rate(puzzle), move |reply| {
            if let Reply::Rated(rated) = reply {
                self.rated.set(Some(rated));
            }
        });
    }

    pub fn level(self) -> Option<String> {
        Some(words::level(self.rated.read().as_ref()?.rating.level()))
    }

    /// The hardest step, while it is asked for.
    pub fn overlay(self) -> Option<Overlay> {
        let puzzle = self.puzzle.get().filter(|_| self.shows_step.get())?;
        let hint = self.rated.get()?.hardest?;
        Some(drawing::step(&hint, &Sheet::new(puzzle)))
    }

    pub fn view(self) -> AnyView {
        let said = move || {
            let rated = self.rated.get()?;
            let show = button(|| text().show_hardest(), move || toggle(self.shows_step));
            let show = (rated.hardest.is_some())
                .then(|| show.pressed(move || self.shows_step.get()).view());
            Some(
                view! { <div class="actions"><p class="proof-lead">{words::difficulty(&rated)}</p> {show}</div> },
            )
        };
        let why = move || {
            self.overlay()
                .map(|step| view! { <p class="note info">{step.caption}</p> })
        };
        let status = (self.task).status(
            || text().rating(),
            move || self.start(self.puzzle.get_untracked()),
        );
        (said, why, status).into_any()
    }
}
