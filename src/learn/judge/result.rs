//! What came of a run, or of pasted outputs.

use gridproof_lesson::{
    Diagnosis, Fault, Grade, Problem,
    judge::{
        Code,
        words::{self, text},
    },
};
use leptos::{html, prelude::*};

use super::{
    desk::{Desk, Outcome},
    finding, fix,
    runner::Runner,
    stepper::Stepper,
};
use crate::{
    parts::{bring_into_view, paragraph},
    study::Study,
    table,
};

pub fn card(study: Study, desk: Desk, runner: Runner, stepper: Stepper) -> AnyView {
    let card = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(card) = card.get().filter(|_| desk.outcome.read().is_some()) {
            request_animation_frame(move || bring_into_view(&card, 240.0));
        }
    });
    let is_stale = Memo::new(move |_| {
        let is_judged = matches!(*desk.outcome.read(), Some(Outcome::Judged { .. }));
        is_judged && desk.current_judgement().is_none()
    });
    let judged_as = |problem| paragraph("muted", move || words::judged_as(problem));
    let content = move || {
        desk.outcome.get().map(|outcome| match outcome {
            Outcome::Refused(error) => paragraph("note", move || words::code_error(error)),
            Outcome::Judged {
                code, judgement, ..
            } => (
                judged_as(judgement.problem),
                diagnosis(study, judgement.diagnosis, Some((stepper, &code))),
                judgement.fix.map(|found| fix::view(desk, runner, found)),
            )
                .into_any(),
            Outcome::Graded(problem, graded) => {
                (judged_as(problem), grade(study, problem, graded)).into_any()
            }
        })
    };
    let stale_note = move || paragraph("note", || crate::words::text().edited_since());
    view! {
        <div
            class="card stack learn-result"
            role="region"
            tabindex="-1"
            aria-label=move || text().result()
            aria-live="polite"
            data-judged=move || desk.outcome.read().as_ref().and_then(judged).filter(|_| !is_stale.get())
            node_ref=card
        >
            {move || is_stale.get().then(stale_note)}
            {content}
        </div>
    }
    .into_any()
}

/// "right", "wrong" or "declined". Outputs that could not be marked have none.
fn judged(outcome: &Outcome) -> Option<&'static str> {
    match outcome {
        Outcome::Judged { judgement, .. } => Some(judgement.result()),
        Outcome::Refused(_) | Outcome::Graded(_, Grade::Panel(Diagnosis::Declined(_))) => {
            Some("declined")
        }
        Outcome::Graded(_, Grade::Marked { wrong: 0, .. }) => Some("right"),
        Outcome::Graded(_, Grade::Marked { .. } | Grade::Panel(_)) => Some("wrong"),
        Outcome::Graded(..) => None,
    }
}

/// `ran` is given if the page ran the code itself.
fn diagnosis(study: Study, diagnosis: Diagnosis, ran: Option<(Stepper, &Code)>) -> AnyView {
    match diagnosis {
        Diagnosis::Right { boards, as_python2 } => passed(boards, as_python2),
        Diagnosis::Wrong(findings) => (findings.into_iter())
            .map(|found| finding::view(study, found, ran))
            .collect_view()
            .into_any(),
        Diagnosis::Unloadable(fault) => without_board(study, || text().unloadable(), fault),
        Diagnosis::Crashed(fault) => without_board(study, || text().crashes(), fault),
        Diagnosis::Declined(decline) => {
            let fault = decline.fault().cloned();
            let file = ran.map(|(_, code)| code.language.solution_file());
            (
                paragraph("note", move || words::decline(&decline)),
                fault.map(finding::fault),
                file.map(|file| paragraph("", move || crate::words::text().try_the_command(&file))),
            )
                .into_any()
        }
    }
}

fn passed(boards: usize, as_python2: bool) -> AnyView {
    view! { <h3 class="learn-passed">{move || words::right(boards, as_python2)}</h3> }.into_any()
}

fn without_board(study: Study, title: fn() -> String, fault: Fault) -> AnyView {
    let mistake = fault.mistake();
    let remedy = move |mistake| words::remedy(mistake, study.chosen.language.get());
    let advice = mistake.map(|mistake| paragraph("", move || remedy(mistake)));
    finding::frame(mistake, title, (finding::fault(fault), advice).into_any())
}

fn grade(study: Study, problem: Problem, grade: Grade) -> AnyView {
    let caveat = || paragraph("muted", || text().outputs_only());
    match grade {
        Grade::TooLong { limit_in_mebibytes } => {
            paragraph("note", move || text().too_long(&limit_in_mebibytes))
        }
        Grade::Panel(found) => diagnosis(study, found, None),
        Grade::Outdated => paragraph("note", || text().outdated_pack()),
        Grade::Miscounted { found: 0, .. } => paragraph("note", move || words::no_outputs(problem)),
        Grade::Miscounted { found, total, next } => {
            let stopped = next.map(|next| {
                let board = table::still(next.board, || text().failing_board(), Vec::new());
                (paragraph("", || text().stopped_here()), board)
            });
            let note = paragraph("note", move || text().miscounted(&found, &total));
            (note, stopped).into_any()
        }
        Grade::Marked {
            wrong: 0, total, ..
        } => (passed(total, false), caveat()).into_any(),
        Grade::Marked {
            wrong,
            total,
            findings,
        } => {
            let count = paragraph("muted", move || text().some_wrong(&wrong, &total));
            let found = diagnosis(study, Diagnosis::Wrong(findings), None);
            (found, count, caveat()).into_any()
        }
    }
}
