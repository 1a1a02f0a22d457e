//! Carries orders from the engine to a sandbox, and what came of them back.

use gridproof_lesson::{
    CodeLanguage, Reply, Request,
    judge::{Code, foreign_language},
};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;

use super::{
    desk::{Desk, Outcome},
    sandbox::{OwnedSandbox, Sandbox, script},
};
use crate::study::Study;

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
    /// The number of the current run, by which a late answer to an earlier one is known.
    number: StoredValue<u32>,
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
            number: StoredValue::new(0),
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
                let booting = self.sandbox.read_value().0.boot(&script);
                spawn_local(async move { _ = JsFuture::from(booting).await });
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
            spawn_local(async move {
                let size = JsFuture::from(Sandbox::compiler_size(&script)).await;
                if let Some(size) = size.ok().and_then(|size| size.as_f64())
                    && is_cpp.try_get_untracked() == Some(true)
                {
                    self.download_in_megabytes.set(size as u32);
                }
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
        match code {
            Ok(code) => {
                desk.outcome.set(None);
                self.stage.set(Stage::Loading);
                self.code.set_value(Some(code.clone()));
                let run = Run {
                    runner: self,
                    number: self.number.get_value(),
                    script,
                    source,
                };
                run.ask(&Request::Judge(code));
            }
            Err(error) => desk.outcome.set(Some(Outcome::Refused(error))),
        }
    }

    pub fn stop(self) {
        if self.stage.get_untracked() != Stage::Idle {
            self.end(Stage::Idle);
        }
    }

    /// Nothing that one run did to its runtime reaches the next.
    fn end(self, stage: Stage) {
        *self.number.write_value() += 1;
        self.sandbox.read_value().0.stop();
        self.stage.set(stage);
    }
}

#[derive(Clone)]
struct Run {
    runner: Runner,
    number: u32,
    script: String,
    source: String,
}

impl Run {
    /// `None` once the run has been stopped, or the view has gone.
    fn sandbox(&self) -> Option<Sandbox> {
        let is_current = self.runner.number.try_get_value()? == self.number;
        is_current.then(|| self.runner.sandbox.read_value().0.clone())
    }

    fn ask(&self, request: &Request) {
        let run = self.clone();
        self.runner.study.ask(request, move |reply| run.take(reply));
    }

    fn take(&self, reply: Reply) {
        if self.sandbox().is_none() {
            return;
        }
        match reply {
            Reply::Run(order) => {
                let run = self.clone();
                spawn_local(async move {
                    if run.carry_out(&order).await.is_none() && run.sandbox().is_some() {
                        run.runner.end(Stage::Failed);
                    }
                });
            }
            Reply::Judged(judgement) => {
                let outcome = self.runner.code.get_value().map(|code| Outcome::Judged {
                    source: self.source.clone(),
                    code,
                    judgement,
                });
                self.runner.desk.outcome.set(outcome);
                self.runner.end(Stage::Idle);
            }
            _ => {}
        }
    }

    async fn carry_out(&self, order: &str) -> Option<()> {
        let entries = self.sandbox()?.run(&self.script, order);
        let entries = JsFuture::from(entries).await.ok()?.as_string()?;
        self.sandbox().map(|_| self.ask(&Request::Ran(entries)))
    }
}
