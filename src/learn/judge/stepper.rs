//! Steps through the learner's own code on a board that it fails.

use gridproof_core::board::{Board, Shape};
use gridproof_kit::controls::button;
use gridproof_lesson::{Reply, Request, judge::Code, words};
use gridproof_words::verdict::list;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::{
    code_field::CodeField,
    desk::Desk,
    sandbox::{self, OwnedSandbox, Trace, TracedLine},
    variables,
};
use crate::{
    parts::{bring_into_view, focus, heading, paragraph},
    player::{Player, SPEEDS},
    study::{Study, spawn},
    table::{Look, Table},
    words::text,
};

/// More cells than this are counted, and not named.
const MOST_CELLS_NAMED: usize = 4;

#[derive(Clone, Copy)]
pub struct Stepper {
    study: Study,
    subject: RwSignal<Option<(Code, Board)>>,
}

impl Stepper {
    /// It closes with the result that it was opened from.
    pub fn new(study: Study, desk: Desk) -> Self {
        let subject = RwSignal::new(None);
        Effect::new(move || {
            desk.outcome.track();
            subject.set(None);
        });
        Self { study, subject }
    }

    pub fn open(self, code: Code, board: Board) {
        self.subject.set(Some((code, board)));
    }

    pub fn view(self) -> AnyView {
        let section = move |(code, board)| untrack(|| section(self.study, code, board));
        (move || self.subject.get().map(section)).into_any()
    }
}

async fn record(study: Study, code: Code, board: Board) -> Option<Trace> {
    let (sandbox, script) = (OwnedSandbox::new(|_| ()), sandbox::script(code.language)?);
    let Reply::Run(order) = study.ask(Request::Order(code, board)).await? else {
        return None;
    };
    let tracing = JsFuture::from(sandbox.0.trace(&script, &order));
    let trace: Trace = tracing.await.ok()?.unchecked_into();
    (!trace.steps().is_empty()).then_some(trace)
}

fn section(study: Study, code: Code, board: Board) -> AnyView {
    // `Some(None)` if it could not be had.
    let (trace, shape) = (RwSignal::new_local(None), board.shape());
    let recording = record(study, code.clone(), board);
    spawn(async move { trace.set(Some(recording.await)) });
    let node = NodeRef::<html::Section>::new();
    Effect::new(move || {
        trace.track();
        if let Some(node) = node.get() {
            request_animation_frame(move || {
                bring_into_view(&node, f64::MAX);
                // So that the arrow keys step at once.
                focus(".learn-stepper .learn-panel");
            });
        }
    });
    let content = move || match trace.get() {
        None => paragraph("muted", || text().recording()),
        Some(None) => paragraph("note", || text().no_trace()),
        Some(Some(trace)) => untrack(|| panel(&trace, &code, shape)),
    };
    view! {
        <section class="stack learn-stepper" aria-label=move || text().your_steps() node_ref=node>
            {heading(|| text().your_steps())}
            {content}
        </section>
    }
    .into_any()
}

fn panel(trace: &Trace, code: &Code, shape: Shape) -> AnyView {
    let (lines, is_cut) = (StoredValue::new_local(trace.steps()), trace.is_cut());
    let last = lines.read_value().len() - 1;
    let player = Player::new(Signal::stored(last as u64), &SPEEDS[..6]);
    let position = move || player.position() as usize;
    let line_at = move |at: usize| lines.read_value()[at].clone();
    let current = move || line_at(position());
    let previous = move || line_at(position().saturating_sub(1));

    let looks = move |cell| {
        let (current, at) = (current(), shape.index_of(cell));
        (current.symbol(at).map(Look::showing).unwrap_or_default())
            .with("placed", current.symbol(at) != line_at(0).symbol(at))
            .with("current", current.reads().contains(&(at as u8)))
            .with("written", current.writes().contains(&(at as u8)))
    };
    // A failing board is mostly blanks, which take many steps and tell nothing.
    let skip = move || {
        let has_digit = |line: TracedLine| {
            let is_digit = |at: u8| line.symbol(at.into()).is_some();
            !line.writes().is_empty() || line.reads().into_iter().any(is_digit)
        };
        let next = (position() + 1..last).find(|&at| has_digit(line_at(at)));
        player.jump(next.unwrap_or(last) as u64);
    };
    let skip = button(|| text().next_digit(), skip).enabled(move || position() < last);
    let listing = CodeField {
        source: Signal::stored(code.source.clone()),
        language: Signal::stored(code.language),
        label: || text().running_code(),
        marked_line: Signal::derive(move || Some(current().line())),
        editing: None,
    };
    let stage = view! {
        <div class="stack">
            {Table::board(shape, || text().traced_board()).draw(looks)}
            <ul class="learn-legend">
                <li><span class="read"></span> {move || text().is_read()}</li>
                <li><span class="written"></span> {move || text().is_written()}</li>
            </ul>
            <div class="actions">{skip.view()}</div>
        </div>
        <div class="stack">{listing.view()} {variables::view(move || [previous(), current()])}</div>
    };
    let narration = move || {
        let ending = match (position() == last, is_cut) {
            (false, _) => String::new(),
            (true, false) => text().last_line(),
            (true, true) => text().trace_is_cut(),
        };
        narration(&current(), shape) + " " + &ending
    };
    player.view(narration, stage.into_any())
}

fn narration(traced: &TracedLine, shape: Shape) -> String {
    let name = |&at: &u8| shape.cells().nth(at.into()).map(words::cell);
    let named = |cells: Vec<u8>| match cells.len() {
        0 => None,
        1..=MOST_CELLS_NAMED => Some(list(cells.iter().filter_map(name))),
        count => Some(text().many_cells(&count)),
    };
    let mut sentences = vec![match traced.depth() {
        ..=1 => text().on_line(&traced.line(), &traced.name()),
        depth => text().on_deep_line(&traced.line(), &traced.name(), &depth),
    }];
    sentences.extend(named(traced.reads()).map(|cells| text().reads(&cells)));
    sentences.extend(named(traced.writes()).map(|cells| text().writes(&cells)));
    sentences.join(" ")
}
