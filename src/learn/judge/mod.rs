//! Test my solution: the learner's code or its outputs, and what is wrong with it.

mod code_field;
mod desk;
mod editor;
mod finding;
mod fix;
mod kept;
mod outputs;
mod result;
mod runner;
mod sandbox;
mod stepper;
mod variables;

pub use desk::Desk;
use gridproof_lesson::judge::words::text;
use leptos::prelude::*;

use self::{runner::Runner, stepper::Stepper};
use super::{parts::paragraph, study::Study};

pub fn lesson(study: Study, desk: Desk) -> AnyView {
    // The starter is in the language of the lessons, and then they are in that of the code.
    if !desk.has_own_code() {
        desk.language.set(study.chosen.language.get());
    }
    Effect::new(move || study.chosen.language.set(desk.language.get()));
    let runner = Runner::new(study, desk);
    let stepper = Stepper::new(study, desk);
    view! {
        {paragraph("", || text().idea())}
        <div class="learn-judge" data-has-result=move || desk.outcome.read().is_some()>
            {editor::card(desk, runner)}
            {result::card(study, desk, runner, stepper)}
            {stepper.view()}
            {outputs::card(study, desk, runner)}
        </div>
    }
    .into_any()
}
