//! For code that cannot run here: boards for LeetCode's test-case box, and a place for its outputs.

use gridproof_kit::controls::button;
use gridproof_lesson::{Case, PackId, Problem, Reply, Request, judge::words::text};
use leptos::{ev::ClipboardEvent, prelude::*};

use super::{
    desk::{Desk, Outcome},
    runner::Runner,
};
use crate::{
    parts::{copy_button, paragraph},
    study::{Study, spawn},
};

pub fn card(study: Study, desk: Desk, runner: Runner) -> AnyView {
    // It also starts the engine, before Run needs it.
    let pack = RwSignal::new(None);
    Effect::new(move || {
        let problem = desk.problem.get();
        pack.set(None);
        spawn(async move { pack.set(study.short_pack(problem).await) });
    });
    let grade = move || async move {
        let id = PackId::short(desk.problem.get());
        let request = Request::Grade(id, desk.outputs.get());
        if let Some(Reply::Grade(id, grade)) = study.ask(request).await {
            desk.wants_grade.set(false);
            desk.outcome.set(Some(Outcome::Graded(id.problem, grade)));
        }
    };
    Effect::new(move || _ = desk.wants_grade.get().then(|| spawn(grade())));

    let is_needed = Memo::new(move |was: Option<&bool>| {
        was == Some(&true)
            || !desk.outputs.read().is_empty()
            || runner.obstacle.get().is_some()
            || (desk.current_judgement()).is_some_and(|judgement| judgement.result() == "declined")
    });
    let on_paste = move |event: ClipboardEvent| {
        let text = (event.clipboard_data()).and_then(|data| data.get_data("text/plain").ok());
        if desk.reroute(text.unwrap_or_default(), false) {
            event.prevent_default();
        }
    };
    let boards = move |(cases, content): (Vec<Case>, String)| {
        let may_time_out = cases[0].problem == Problem::SudokuSolver;
        view! {
            {paragraph("", move || text().how_on_leetcode(&cases.len()))}
            {may_time_out.then(|| paragraph("muted", || text().if_it_times_out()))}
            <textarea rows="2" readonly wrap="off" aria-label=|| text().on_leetcode()>
                {content.clone()}
            </textarea>
            <div class="actions">{copy_button(Signal::stored(content))}</div>
        }
    };
    view! {
        <details class="card learn-outputs" open=is_needed>
            <summary>{move || text().on_leetcode()}</summary>
            <div class="stack">
                {move || pack.get().map(boards)}
                <label class="field">
                    <span>{move || text().outputs_label()}</span>
                    <textarea
                        rows="4"
                        spellcheck="false"
                        bind:value=desk.outputs
                        on:paste=on_paste
                        data-own-paste
                    />
                </label>
                <div class="actions">{button(|| text().diagnose(), move || desk.wants_grade.set(true)).view()}</div>
            </div>
        </details>
    }
    .into_any()
}
