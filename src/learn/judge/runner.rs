//! Carries orders from the engine to a sandbox, and what came of them back.

use gridproof_lesson::{
    CodeLanguage, Judgement, Reply, Request,
    judge::{Code, foreign_language},
};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{
    desk::{Desk, Outcome},
    sandbox::{OwnedSandbox, Sandbox, script},
};
use crate::study::{Study, spawn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Idle,
    Loading,
    /// The compiler is on its way.
    Fetching {
        percent: u8,
    },
    Compiling,
    Running,
    /// The runtime did not load.
    Failed,
}

/// Why the page cannot run the editor's code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// The command can.
    NeedsCommand(CodeLanguage),
    /// A language that nothing of ours runs.
    Foreign(&'static str),
}

fn obstacle(desk: Desk) -> Option<Obstacle> {
    let language = desk.language.get();
    let needs_command = script(language).is_none();
    (foreign_language(&desk.source()).map(Obstacle::Foreign))
        .or(needs_command.then_some(Obstacle::NeedsCommand(language)))
}

#[derive(Clone, Copy)]
pub struct Runner {
    pub stage: RwSignal<Stage>,
    pub obstacle: Memo<Option<Obstacle>>,
    /// What Run would have to fetch, if that is much.
    pub download_in_megabytes: RwSignal<u32>,
    study: Study,
    desk: Desk,
    sandbox: StoredValue<OwnedSandbox, LocalStorage>,
    /// Owns the current run, which ends when it is cleaned up.
    scope: StoredValue<Owner>,
    /// What the current run judges.
    code: StoredValue<Option<Code>>,
}

impl Runner {
    pub fn new(study: Study, desk: Desk) -> Self {
        let stage = RwSignal::new(Stage::Idle);
        let on_progress = move |share: f64| {
            // In tens, since a screen reader says each.
            let percent = (share * 10.0) as u8;
            let next = match percent {
                0..10 => Stage::Fetching {
                    percent: percent * 10,
                },
                10 => Stage::Compiling,
                _ => Stage::Running,
            };
            if stage.try_get_untracked() != Some(next) {
                stage.try_set(next);
            }
        };
        let runner = Self {
            stage,
            obstacle: Memo::new(move |_| obstacle(desk)),
            download_in_megabytes: RwSignal::new(0),
            study,
            desk,
            sandbox: StoredValue::new_local(OwnedSandbox::new(on_progress)),
            scope: StoredValue::new(Owner::new()),
            code: StoredValue::new(None),
        };
        // New code, outputs or choices take the place of what is being judged.
        let subject =
            Memo::new(move |_| (desk.arrivals.get(), desk.language.get(), desk.problem.get()));
        Effect::watch(move || subject.get(), move |_, _, _| runner.stop(), false);
        runner.keep_a_runtime_ready();
        runner.keep_the_download_known();
        runner
    }

    /// A runtime takes seconds to start, so one starts while the learner reads.
    fn keep_a_runtime_ready(self) {
        let wanted = Memo::new(move |_| {
            let is_of_use = self.desk.has_own_code() && self.obstacle.get().is_none();
            script(self.desk.language.get()).filter(|_| is_of_use)
        });
        Effect::new(move || {
            if let Some(script) = wanted.get().filter(|_| self.stage.get() == Stage::Idle) {
                let booting = JsFuture::from(self.sandbox.read_value().0.boot(&script));
                spawn(async move { _ = booting.await });
            }
        });
    }

    fn keep_the_download_known(self) {
        let is_cpp = Memo::new(move |_| self.desk.language.get() == CodeLanguage::Cpp);
        let is_busy = Memo::new(move |_| self.is_busy());
        Effect::new(move || {
            is_busy.track();
            let Some(script) = script(CodeLanguage::Cpp).filter(|_| is_cpp.get()) else {
                return self.download_in_megabytes.set(0);
            };
            spawn(async move {
                let size = JsFuture::from(Sandbox::compiler_size(&script)).await;
                let size = size.unwrap_or_default().as_f64().unwrap_or_default();
                self.download_in_megabytes.set(size as u32);
            });
        });
    }

    pub fn is_busy(self) -> bool {
        !matches!(self.stage.get(), Stage::Idle | Stage::Failed)
    }

    /// Judges the editor's code, unless that very code is being judged.
    pub fn run(self) {
        let Self { desk, .. } = self;
        let (source, language) = (untrack(|| desk.source()), desk.language.get_untracked());
        let Some(script) = script(language).filter(|_| self.obstacle.get_untracked().is_none())
        else {
            return;
        };
        let code = Code::new(&source, language, Some(desk.problem.get_untracked()));
        if untrack(|| self.is_busy()) && code.as_ref().ok() == self.code.read_value().as_ref() {
            return;
        }
        if self.stage.get_untracked() == Stage::Failed {
            gridproof_kit::loading::reload_if_outdated();
        }
        self.stop();
        let code = match code {
            Ok(code) => code,
            Err(error) => return desk.outcome.set(Some(Outcome::Refused(error))),
        };
        desk.outcome.set(None);
        self.stage.set(Stage::Loading);
        self.code.set_value(Some(code.clone()));
        let judging = async move {
            let Some(judgement) = self.judge(code.clone(), &script).await else {
                return self.end(Stage::Failed);
            };
            desk.outcome.set(Some(Outcome::Judged {
                source,
                code,
                judgement,
            }));
            self.end(Stage::Idle);
        };
        self.scope.get_value().with(|| spawn(judging));
    }

    /// `None` if the runtime does not load.
    async fn judge(self, code: Code, script: &str) -> Option<Judgement> {
        let mut request = Request::Judge(code);
        loop {
            let running = match self.study.ask(request).await? {
                Reply::Run(order) => self.sandbox.read_value().0.run(script, &order),
                Reply::Judged(judgement) => return Some(judgement),
                _ => return None,
            };
            request = Request::Ran(JsFuture::from(running).await.ok()?.as_string()?);
        }
    }

    pub fn stop(self) {
        if self.stage.get_untracked() != Stage::Idle {
            self.end(Stage::Idle);
        }
    }

    /// Nothing that one run did to its runtime reaches the next.
    fn end(self, stage: Stage) {
        self.scope.get_value().cleanup();
        self.sandbox.read_value().0.stop();
        self.stage.set(stage);
    }
}
