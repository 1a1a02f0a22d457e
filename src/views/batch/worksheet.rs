//! The table's boards as a worksheet.

use gridproof_hints::HintService;
use gridproof_kit::prelude::*;
use gridproof_workers::verdict::VerdictService;

use super::session::Session;
use crate::print::{
    text,
    worksheet::{Puzzle, worksheet},
};

/// Whole pages, however many go on one.
const MOST_BOARDS: usize = 240;

pub fn offer(session: Session) -> AnyView {
    let is_open = RwSignal::new(false);
    let toggle =
        move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="card batch-worksheet" on:toggle=toggle>
            <summary>{|| text().worksheet()}</summary>
            {move || is_open.get().then(|| untrack(|| sheets(session)))}
        </details>
    }
    .into_any()
}

fn sheets(session: Session) -> AnyView {
    let boards = Memo::new(move |_| {
        session.with_results(|results| {
            let places = results.window(session.filter.get(), 0, MOST_BOARDS);
            let records = places.into_iter().filter_map(|place| results.record(place));
            // The key could say nothing of an undecided board, and might wait for it for ever.
            let decided = records.filter(|(_, summary)| summary.puzzle != Some(Status::Undecided));
            let read = decided.filter_map(|(reading, _)| reading.ok());
            Vec::from_iter(read.map(|record| Puzzle {
                sheet: record.sheet().without_work(),
                solution: None,
                level: None,
                name: record.title,
            }))
        })
    });
    let puzzles = RwSignal::new(Vec::new());
    let solver = Task::<VerdictService>::default();
    let rate = move |index: usize, clues| {
        let rater = solver.serving::<HintService>();
        rater.follow_with(&gridproof_hints::Request::Rate(clues), move |reply| {
            if let gridproof_hints::Reply::Rated(rated) = reply {
                let puzzle: &mut Puzzle = &mut puzzles.write()[index];
                puzzle.level = Some(rated.rating.level());
            }
        });
    };
    let solve = move || {
        solver.abandon();
        puzzles.set(boards.get());
        for (index, puzzle) in boards.read().iter().enumerate() {
            let clues = puzzle.sheet.clues().clone();
            solver.follow_with(puzzle.sheet.clues(), move |(check, _)| {
                let solution = check.into_only_solution();
                if solution.as_ref().is_some_and(|solution| *solution != clues) {
                    rate(index, clues.clone());
                }
                puzzles.write()[index].solution = solution;
            });
        }
    };
    Effect::new(solve);
    let extent = move || {
        let all = session.with_results(|results| results.count(session.filter.get()));
        let count = boards.read().len();
        (count < all).then(|| text().worksheet_extent(&count, &super::number(all)))
    };
    // Until every answer is in, the key would call the missing ones ambiguous.
    let solved = Signal::derive(move || {
        (solver.progress.get().is_at_rest() && !session.is_busy()).then(|| puzzles.get())
    });
    let doing = || crate::play::words::text().checking_clues();
    view! {
        <p class="muted">{extent}</p>
        {solver.status(doing, move || untrack(solve))}
        {worksheet(View::Batch, solved)}
    }
    .into_any()
}
