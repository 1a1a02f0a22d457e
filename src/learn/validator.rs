//! LeetCode 36, line by line.

use gridproof_core::{
    board::{Board, Cell},
    rules,
    verdict::Status,
};
use gridproof_lesson::{Algorithm, Reply, Request, ScanStep, Store, in_threes, words, words::text};
use gridproof_words::verdict;
use leptos::prelude::*;

use super::{
    code,
    parts::{choice, fact, heading, paragraph, prose},
    player::{Player, SPEEDS},
    stores::{self, Stores},
    study::{Study, spawn},
    table::{Look, Table},
};

pub fn lesson(study: Study, board: Board) -> AnyView {
    let shape = board.shape();
    let board = StoredValue::new(board);
    let steps = RwSignal::new(vec![ScanStep::Start]);
    spawn(async move {
        if let Some(Reply::Scan(trace)) = study.ask(Request::Scan(board.get_value())).await {
            steps.set(trace);
        }
    });
    let last = Signal::derive(move || steps.read().len() as u64 - 1);
    let player = Player::new(last, &SPEEDS[..6]);
    let step = Memo::new(move |_| steps.read()[player.position() as usize]);
    let contents =
        Memo::new(move |_| stores::contents(shape, &steps.read()[..=player.position() as usize]));
    let stores = Stores {
        board,
        store: study.chosen.store,
        step,
        contents,
    };

    let looks = move |cell| look(&board.read_value(), step.get(), cell);
    let algorithm = Signal::derive(move || Algorithm::Validator(study.chosen.store.get()));
    let narration =
        move || words::scan_step(step.get(), &board.read_value(), study.chosen.store.get());
    let stage = view! {
        {Table::board(shape, || text().board()).draw(looks)}
        <div class="stack">
            {stores.of_current_cell()}
            {code::listing(study, algorithm, Signal::derive(move || Some(step.get().into())))}
        </div>
    };
    view! {
        {paragraph("", || text().validator_idea())}
        <div class="learn-options">
            {store_choice(study)}
            {paragraph("muted", move || words::about(algorithm.get()).idea)}
        </div>
        {code::shape_note(shape)}
        {player.view(narration, stage.into_any())}
        <div class="learn-pair wide-first">
            <div class="card stack">
                {heading(move || text().all_stores(&in_threes(shape).units().count()))}
                {stores.all()}
            </div>
            {valid_or_solvable(study)}
        </div>
    }
    .into_any()
}

pub fn store_choice(study: Study) -> AnyView {
    let name = |store| prose(move || words::about(Algorithm::Validator(store)).name);
    choice(
        "store",
        || text().remember_with(),
        study.chosen.store,
        &Store::ALL,
        name,
    )
}

fn look(board: &Board, step: ScanStep, cell: Cell) -> Look {
    let current = step.cell();
    let digit = current.and_then(|cell| board[cell]);
    let (asks_units, repeats) = match step {
        ScanStep::Check(_, hits) | ScanStep::ReturnFalse(_, hits) => (true, hits.contains(&true)),
        ScanStep::Store(..) => (true, false),
        _ => (false, false),
    };
    let box_of = |cell| board.geometry().units_of(cell)[2];
    let is_current = current == Some(cell);
    let is_peer = current.is_some_and(|current| board.sees(current, cell));
    let is_unread = current.map_or(step == ScanStep::Start, |current| cell > current);
    let in_box = matches!(step, ScanStep::FindBox(current) if box_of(current) == box_of(cell));
    let is_a_repeat = is_current || is_peer && !is_unread && board[cell] == digit;
    Look::of(board[cell])
        .with("unread", is_unread)
        .with("related", in_box || asks_units && is_peer)
        .with("current", is_current)
        .with("wrong", repeats && is_a_repeat)
}

fn valid_or_solvable(study: Study) -> AnyView {
    let valid = move || match rules::is_valid(&study.board.read()) {
        true => format!("`true` · {}", verdict::text().no_repeats()),
        false => format!("`false` · {}", verdict::status(Status::Invalid)),
    };
    let solvable = move || {
        let status = study.host.check.read().as_ref().map(|check| check.status);
        match status {
            _ if study.is_stand_in.get() => verdict::status(Status::Unique),
            Some(Status::Invalid) => verdict::status(Status::Unsolvable),
            Some(status) => verdict::status(status),
            None => text().working(),
        }
    };
    view! {
        <div class="card stack">
            {heading(|| text().valid_title())}
            {paragraph("", || text().valid_idea())}
            <dl class="learn-facts">
                {fact(|| text().is_valid(), valid)}
                {fact(|| text().is_solvable(), solvable)}
            </dl>
        </div>
    }
    .into_any()
}
