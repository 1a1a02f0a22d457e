//! The edit that makes the code pass, out of sight until it is asked for.

use gridproof_kit::controls::button;
use gridproof_lesson::{DiffLine, Fix};
use leptos::prelude::*;

use super::{desk::Desk, runner::Runner};
use crate::{
    parts::{focus, paragraph},
    words::text,
};

pub fn view(desk: Desk, runner: Runner, fix: Fix) -> AnyView {
    let is_shown = RwSignal::new(false);
    let label = move || match is_shown.get() {
        true => text().hide_fix(),
        false => text().show_fix(),
    };
    let toggle = button(label, move || is_shown.set(!is_shown.get_untracked()));
    let details = move || {
        let source = fix.source.clone();
        // The fix is a whole program, so it would undo any edit since.
        let is_current = move || desk.current_judgement().is_some();
        let apply = move || {
            if untrack(is_current) {
                focus(".learn-result");
                let problem = desk.problem.get_untracked();
                desk.write(source.clone());
                desk.problem.set(problem);
                runner.run();
            }
        };
        view! {
            {paragraph("", || text().fix_passes())}
            <pre class="learn-diff">{lines(&fix.diff)}</pre>
            <div class="actions">
                {button(|| text().apply(), apply).class("button primary").enabled(is_current).view()}
            </div>
        }
    };
    view! {
        <div class="stack learn-fix">
            <div class="actions">{toggle.view()}</div>
            {move || is_shown.get().then(&details)}
        </div>
    }
    .into_any()
}

/// Without the indentation that all of them share.
fn lines(diff: &[DiffLine]) -> impl IntoView + use<> {
    let indent = |line: &DiffLine| line.text.len() - line.text.trim_ascii_start().len();
    let shared = diff.iter().map(indent).min().unwrap_or_default();
    let line = |line: &DiffLine| {
        let (number, code) = (line.number, line.text[shared..].to_owned());
        match line.is_added {
            true => view! { <ins><span>{format!("+ {number}")}</span> {code}</ins> }.into_any(),
            false => view! { <del><span>{format!("− {number}")}</span> {code}</del> }.into_any(),
        }
    };
    diff.iter().map(line).collect::<Vec<AnyView>>()
}
