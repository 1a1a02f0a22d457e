//! The panel's state, and its traffic with the worker.

use gridproof_hints::{self as hints, HintService, Rated};
use gridproof_kit::prelude::*;
use gridproof_proof::{Count, Explanation, Gap, Part, ProofService, Request};

use super::{drawing, drawing::Picture, remedy::Remedy};

pub const FIRST_COUNT_LIMIT: u64 = 10_000;

#[derive(Clone, Copy)]
pub struct Panel {
    pub host: Host,
    pub task: Task<ProofService>,
    /// What the reader has opened.
    pub chosen: RwSignal<Option<Picture>>,
    /// The remedy under the pointer or the focus.
    pub previewed: RwSignal<Option<Remedy>>,
    /// The remedy that made the present sheet, and the puzzle that it was for.
    pub applied: Memo<Option<(Remedy, Board)>>,
    pub is_estimating: RwSignal<bool>,
    /// Of a sound puzzle, after the rest of its proof.
    pub rated: RwSignal<Option<Rated>>,
    last_applied: RwSignal<Option<(Remedy, Board, Sheet)>>,
    explanation: RwSignal<Explanation>,
}

impl Panel {
    pub fn start(host: Host) -> Self {
        let last_applied = RwSignal::new(None::<(Remedy, Board, Sheet)>);
        let applied = Memo::new(move |_| {
            let (remedy, before, result) = last_applied.get()?;
            (host.sheet.read() == result).then_some((remedy, before))
        });
        let panel = Self {
            host,
            chosen: RwSignal::new(None),
            previewed: RwSignal::new(None),
            applied,
            is_estimating: RwSignal::new(false),
            rated: RwSignal::default(),
            last_applied,
            explanation: RwSignal::default(),
            task: Task::default(),
        };
        // Pencil marks are no part of the question, and the verdict goes first.
        let question = Memo::new(move |_| {
            let sheet = host.sheet.read();
            // Boxes alone are a blank page; rules and irregular regions are already a puzzle.
            let is_blank = host.board.read().clue_count() == 0
                && sheet.clues().rules().is_empty()
                && sheet.geometry().boxes().is_some();
            let is_due = host.check.read().is_some() && !is_blank;
            is_due.then(|| (sheet.clues().clone(), sheet.entries().clone()))
        });
        Effect::new(move || match question.read().is_some() {
            true => untrack(|| panel.explain()),
            false => panel.reset(),
        });
        // A count that was cut short is a lower bound.
        Effect::new(move || {
            if panel.task.progress.get() != Progress::Waiting {
                panel.is_estimating.set(false);
            }
            if matches!(
                panel.task.progress.get(),
                Progress::Cancelled | Progress::Failed
            ) {
                panel.update_count(|count| match count {
                    Count::Running(known) => Count::Capped(known),
                    ended => ended,
                });
            }
        });
        // The grid shows a topic's marks or the solution, so asking for one puts the other away.
        Effect::new(move || {
            if host.solution_shown.get() {
                panel.chosen.set(None);
            }
        });
        Effect::new(move || {
            if panel.chosen.read().is_some() {
                host.send(Command::HideSolution);
            }
        });
        host.draw(move || {
            let (sheet, found) = (panel.sheet(), panel.explanation.read());
            match panel.previewed.get() {
                Some(remedy) => remedy.overlay(sheet.clues()),
                None => drawing::overlay(panel.chosen.get(), &found, &sheet),
            }
        });
        panel
    }

    /// The sheet that the explanation is about. A change to it starts a new explanation.
    pub fn sheet(self) -> Sheet {
        self.host.sheet.get_untracked()
    }

    pub fn names(self) -> Vec<String> {
        crate::rules::names(self.sheet().clues())
    }

    /// What the parts that have come leave open.
    pub fn gaps(self) -> Vec<Gap> {
        self.explanation.read_untracked().undecided.clone()
    }

    pub fn explain(self) {
        self.reset();
        let request = Request::Explain(self.sheet());
        self.task.start(&request, move |part| {
            match part {
                Part::Ambiguity(_) => self.count_to(FIRST_COUNT_LIMIT),
                Part::Redundant(..) if self.explanation.read_untracked().review.is_none() => {
                    self.rate();
                }
                _ => {}
            }
            self.absorb(part);
        });
    }

    fn rate(self) {
        let request = hints::Request::Rate(self.sheet().clues().clone());
        (self.task.serving::<HintService>()).follow_with(&request, move |reply| {
            if let hints::Reply::Rated(rated) = reply {
                self.rated.set(Some(rated));
            }
        });
    }

    fn absorb(self, part: Part) {
        self.explanation.write().absorb(part);
    }

    fn reset(self) {
        self.task.abandon();
        self.explanation.set(Explanation::default());
        self.rated.set(None);
        self.chosen.set(None);
        self.previewed.set(None);
    }

    pub fn count_to(self, limit: u64) {
        self.update_count(|count| Count::Running(count.at_least()));
        let board = self.sheet().clues().clone();
        self.task
            .follow_with(&Request::Count { board, limit }, move |part| match part {
                // Each count starts from zero, but what the last one found still holds.
                Part::Count(Count::Running(so_far)) => {
                    self.update_count(|known| Count::Running(known.at_least().max(so_far)))
                }
                part => self.absorb(part),
            });
    }

    pub fn estimate(self) {
        let request = Request::Estimate(self.sheet().clues().clone());
        self.task
            .follow_with(&request, move |part| self.absorb(part));
        self.is_estimating.set(true);
    }

    fn update_count(self, change: impl Fn(Count) -> Count) {
        self.explanation.update(|explanation| {
            explanation.count = explanation.count.map(&change);
        });
    }

    pub fn apply(self, remedy: Remedy) {
        let mut result = self.sheet();
        let operations = remedy.operations();
        operations.iter().for_each(|each| result.apply(each));
        self.last_applied
            .set(Some((remedy, self.sheet().clues().clone(), result)));
        self.host.apply(operations);
    }

    /// A piece of the explanation, which stays quiet when other pieces arrive.
    pub fn part<T>(self, pick: impl Fn(&Explanation) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| pick(&self.explanation.read()))
    }

    /// Shows a piece of the explanation once it has arrived.
    pub fn when<T>(
        self,
        pick: impl Fn(&Explanation) -> Option<T> + Send + Sync + 'static,
        show: impl Fn(Self, T) -> AnyView + Send + 'static,
    ) -> AnyView
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let part = self.part(pick);
        (move || part.get().map(|part| show(self, part))).into_any()
    }
}
