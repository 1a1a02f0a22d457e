//! The proof under the verdict: a lead sentence, the best action, and the rest one click away.

mod ambiguity;
mod contradiction;
mod controls;
mod drawing;
mod panel;
mod remedy;
mod review;
mod typos;
mod uniqueness;

use gridproof_kit::prelude::*;
use gridproof_proof::{Explanation, Fault, words, words::text};

use self::panel::Panel;

pub fn proof(host: Host) -> AnyView {
    let panel = Panel::start(host);
    let section = NodeRef::<html::Section>::new();
    let fault = panel.part(|found| found.review.as_ref()?.fault);
    // While entries are wrong, that is all the reader needs to hear.
    let is_about_the_puzzle = Memo::new(move |_| fault.get() != Some(Fault::Entries));
    let topics = [contradiction::view, ambiguity::view, uniqueness::view, gaps];
    // Of a partly read puzzle with a repeat, the verdict has said all that is sure.
    let has_only_a_repeat = panel.part(|found| {
        let core = found
            .core
            .clone()
            .filter(|core| !core.needs_reasoning() && !core.is_empty());
        *found
            == Explanation {
                core,
                ..Explanation::default()
            }
    });
    let is_silent = move || match panel.task.progress.get() {
        Progress::Done => has_only_a_repeat.get(),
        progress => progress == Progress::Idle,
    };
    view! {
        <section
            class="proof stack"
            node_ref=section
            tabindex="-1"
            aria-labelledby="proof-title"
            data-proof=move || panel.task.progress.get().id()
            hidden=move || is_silent() && panel.applied.read().is_none()
        >
            <h2 id="proof-title" class="muted small">{|| text().title()}</h2>
            {undo_offer(panel, section)}
            {review::view(panel)}
            {move || is_about_the_puzzle.get().then(|| topics.map(|topic| topic(panel)))}
            {move || progress_note(panel)}
        </section>
    }
    .into_any()
}

/// The button that made a change goes with the old proof, so focus moves to its undo and back.
fn undo_offer(panel: Panel, section: NodeRef<html::Section>) -> AnyView {
    let offer = move || {
        let (remedy, before) = panel.applied.get()?;
        let undo_button = NodeRef::<html::Button>::new();
        undo_button.on_load(|button| _ = button.focus());
        let undo = move || {
            _ = section.get_untracked().map(|section| section.focus());
            panel.host.send(Command::Undo);
        };
        let done = Signal::derive(move || text().done(&remedy.label(&before)));
        let spoken = move || format!("{} ({})", text().undo(), done.get());
        Some(view! {
            <div class="proof-applied note good row">
                <p>{done}</p>
                {button(|| text().undo(), undo).spoken_as(spoken).node(undo_button).view()}
            </div>
        })
    };
    offer.into_any()
}

fn gaps(panel: Panel) -> AnyView {
    let gaps = panel.part(|found| found.undecided.clone());
    let note = |gap| view! { <p class="note">{words::gap(gap)}</p> };
    (move || gaps.get().into_iter().map(note).collect_view()).into_any()
}

fn progress_note(panel: Panel) -> AnyView {
    let retry = retry_button(move || panel.explain()).class("link");
    match panel.task.progress.get() {
        Progress::Waiting => view! { <p class="muted belated">{text().working()}</p> }.into_any(),
        Progress::Failed => {
            view! { <p class="note">{text().failed()} " " {retry.view()}</p> }.into_any()
        }
        Progress::Idle | Progress::Done | Progress::Cancelled => ().into_any(),
    }
}
