//! LeetCode 37: three backtrackers on one board.

use gridproof_core::board::{Board, Cell};
use gridproof_kit::controls::button;
use gridproof_lesson::{
    Algorithm, Depths, Move, Reason, Reply, Request, SearchFrame, SearchQuery, SearchReport,
    Strategy, Tally, in_threes, words,
    words::{number, text},
};
use leptos::prelude::*;

use super::{
    chart, code,
    parts::{choice, heading, paragraph, prose},
    player::{Player, SPEEDS},
    study::{Study, spawn},
    table::{Look, Table},
};

/// Some searches never end in a lifetime. Counting pauses after this many slices, a few seconds' work.
const UNASKED_SLICES: u32 = 200;

pub fn lesson(study: Study, board: Board) -> AnyView {
    let (shape, strategy) = (board.shape(), study.chosen.strategy);
    let blanks = shape.cell_count() - board.clue_count();
    let clues = StoredValue::new(board.clone());
    // The engine's latest report, and which strategy its frame belongs to.
    let latest = RwSignal::new((strategy.get(), before_the_start(board)));
    let shown = Memo::new(move |_| latest.read().0);
    let totals = Memo::new(move |_| latest.read().1.totals);
    let frame = Memo::new(move |_| latest.read().1.frame.clone());
    let depths = Memo::new(move |_| latest.read().1.depths.clone());
    let unfinished = Memo::new(move |_| totals.get().iter().any(|total| total.ending.is_none()));
    let slices_left = RwSignal::new(UNASKED_SLICES);

    let last = Signal::derive(move || totals.get()[strategy.get() as usize].steps);
    let player = Player::new(last, &SPEEDS);
    Effect::watch(move || strategy.get(), move |_, _, _| player.jump(0), false);

    // One request at a time, so that a fast scrub skips frames instead of queueing them.
    let (waiting, lesson) = (RwSignal::new(false), Owner::new());
    Effect::new(move || {
        let (strategy, step) = (strategy.get(), player.position());
        let record = unfinished.get() && slices_left.get() > 0;
        let is_shown = shown.get() == strategy && frame.read().tally.steps == step;
        if waiting.get() || (is_shown && !record) {
            return;
        }
        waiting.set(true);
        let query = SearchQuery {
            board: clues.get_value(),
            strategy,
            step,
            record,
        };
        let asking = async move {
            if let Some(Reply::Search(report)) = study.ask(Request::Search(query)).await {
                latest.set((strategy, report));
                slices_left.update(|left| *left = left.saturating_sub(record.into()));
                waiting.set(false);
            }
        };
        // It outlasts this run of the effect.
        lesson.with(|| spawn(asking));
    });

    let looks = move |cell| look(&clues.read_value(), &frame.read(), cell);
    let heat = move |cell| match clues.read_value()[cell] {
        Some(_) => Look::default().with("blocked", true),
        None => chart::heat(&frame.read(), cell),
    };
    let depth_now = move || {
        let tally = frame.read().tally;
        text().depth_now(&tally.depth(), &blanks) + " · " + &effort(tally)
    };
    let algorithm = Signal::derive(move || Algorithm::Solver(shown.get()));
    let with_count = move |strategy| strategy_card(strategy, totals);
    let narration = move || words::search_move(frame.read().last_move, &clues.read_value());
    let stage = view! {
        <div class="stack">{Table::board(shape, || text().board()).draw(looks)} {legend()}</div>
        {code::listing(study, algorithm, Signal::derive(move || Some(frame.read().last_move.into())))}
    };
    view! {
        {paragraph("", || text().search_idea())}
        {choice("race", || text().strategy(), strategy, &Strategy::ALL, with_count)}
        {paragraph("muted", move || words::about(algorithm.get()).idea)}
        {code::shape_note(shape)}
        {move || unfinished.get().then(|| counting(slices_left))}
        {player.view(narration, stage.into_any())}
        <div class="card learn-stage">
            <div class="stack">
                {heading(|| text().heat_title())}
                {Table::board(shape, || text().heat_title()).draw(heat)}
                {paragraph("muted", || text().heat_idea())}
            </div>
            <div class="stack">
                {heading(|| text().depth_title())}
                {chart::depth(depths, blanks, player)}
                {paragraph("", depth_now)}
                {paragraph("muted", || text().depth_idea())}
            </div>
        </div>
    }
    .into_any()
}

fn before_the_start(board: Board) -> SearchReport {
    let frame = SearchFrame {
        tally: Tally::default(),
        last_move: Move::Start,
        guesses: Vec::new(),
        visits: vec![0; board.shape().cell_count()],
        board,
    };
    SearchReport {
        frame,
        depths: Depths::default(),
        totals: Default::default(),
    }
}

fn effort(tally: Tally) -> String {
    text().placed_and_undone(&number(tally.placements), &number(tally.retreats))
}

fn strategy_card(strategy: Strategy, totals: Memo<[Tally; 3]>) -> AnyView {
    let total = move || totals.get()[strategy as usize];
    let steps = move || match (total().steps, total().ending) {
        (0, _) => text().working(),
        (steps, None) => text().steps_so_far(&number(steps)),
        (steps, Some(_)) => text().steps(&number(steps)),
    };
    let most = move || totals.get().iter().fold(1, |most, it| it.steps.max(most));
    let share = move || total().steps as f64 / most() as f64;
    view! {
        <span>{prose(move || words::about(Algorithm::Solver(strategy)).name)}</span>
        <strong>{steps}</strong>
        <span class="learn-share" style=("--level", move || share().to_string())></span>
        <small>{move || effort(total())}</small>
    }
    .into_any()
}

fn counting(slices_left: RwSignal<u32>) -> AnyView {
    let is_on = Memo::new(move |_| slices_left.get() > 0);
    let state = move || match is_on.get() {
        true => text().counting(),
        false => text().counting_paused(),
    };
    let action = move || match is_on.get() {
        true => text().stop_counting(),
        false => text().keep_counting(),
    };
    view! {
        <div class="note actions belated">
            {paragraph("", state)}
            {button(action, move || slices_left.set(if is_on.get() { 0 } else { u32::MAX })).view()}
        </div>
    }
    .into_any()
}

fn look(clues: &Board, frame: &SearchFrame, cell: Cell) -> Look {
    let geometry = in_threes(clues.shape());
    let plain = Look::of(frame.board[cell])
        .with("placed", clues[cell].is_none())
        .with("guess", frame.guesses.contains(&cell));
    let is_in = |unit| geometry.units_of(cell).contains(&unit);
    match frame.last_move {
        Move::Place(at, ..) if at == cell => plain.with("current", true),
        Move::Stuck(at) if at == cell => Look::showing('✕').with("placed wrong", true),
        Move::Retreat(at, digit, _) if at == cell => {
            Look::showing(digit).with("undone current", true)
        }
        Move::Place(_, _, Reason::OnlyPlaceIn(unit)) => plain.with("related", is_in(unit)),
        Move::Homeless(unit, _) if is_in(unit) => {
            (plain.with("related", true)).with("wrong", frame.board[cell].is_none())
        }
        Move::Place(at, ..) | Move::Stuck(at) => plain.with("related", geometry.sees(at, cell)),
        _ => plain,
    }
}

fn legend() -> AnyView {
    let entry = |class: &'static str, meaning: fn() -> String| {
        view! { <li><span class=class aria-hidden="true">"5"</span> {meaning}</li> }
    };
    view! {
        <ul class="learn-legend">
            {entry("", || text().legend_clue())}
            {entry("placed", || text().legend_forced())}
            {entry("placed guess", || text().legend_guess())}
            {entry("undone", || text().legend_undone())}
        </ul>
    }
    .into_any()
}
