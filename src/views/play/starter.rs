//! A new puzzle in one press.

use std::cell::RefCell;

use gridproof_hints::{HintService, Kind, Level, Recipe, Reply, Request, Target};
use gridproof_kit::prelude::*;

use crate::play::words::text;

thread_local! {
    /// The puzzle that was generated last, since a board does not say what it was made as.
    static LAST: RefCell<Option<(Board, Kind, Level)>> = const { RefCell::new(None) };
}

/// Short enough to read off a printed sheet and type in again.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 1e9) as u64
}

/// Opens the puzzle, or the game that is saved on it, ready for typing.
pub fn begin(host: Host, clues: Board, kind: Kind, level: Level) {
    LAST.set(Some((clues.clone(), kind, level)));
    let first_open = clues.shape().cells().find(|&cell| clues[cell].is_none());
    host.send(Command::Play(clues));
    // The pressed button goes away, and the grid can take the focus only once it is shown.
    if let Some(cell) = first_open {
        request_animation_frame(move || host.select(cell));
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// What can be generated that is most like a puzzle from elsewhere.
fn nearest_kind(clues: &Board) -> Kind {
    let has = |key| clues.rules().all().iter().any(|rule| rule.name == key);
    match clues.geometry().digit_count() {
        4 => Kind::Four,
        6 => Kind::Six,
        _ if has("killercage") => Kind::Killer,
        _ if clues.geometry().boxes().is_none() => Kind::Jigsaw,
        _ if has("diagonal+") || has("diagonal-") => Kind::Diagonal,
        _ => Kind::Classic,
    }
}

/// With the level of a puzzle just solved, one button gives another like it.
pub fn starter(last: Option<RwSignal<Option<Level>>>) -> AnyView {
    let host = Host::get();
    let task = Task::<HintService>::default();
    let chosen = StoredValue::new((Kind::Classic, Level::Easy));
    let make = move || {
        let (kind, level) = chosen.get_value();
        let recipe = Recipe {
            kind,
            target: Target::Level(level),
            seed: random_seed(),
            ..Recipe::default()
        };
        task.start(&Request::Generate { recipe, count: 1 }, move |reply| {
            if let Reply::Puzzle(puzzle) = reply {
                begin(host, puzzle.board, kind, level);
            }
        });
    };
    let level_button = move |level| {
        let choose = move || {
            chosen.set_value((Kind::Classic, level));
            make();
        };
        button(move || gridproof_hints::words::level(level), choose).view()
    };
    let next = last.map(|last| {
        let choose = move || {
            let clues = host.sheet.read_untracked().clues().clone();
            let rated = last.get_untracked().unwrap_or(Level::Easy);
            chosen.set_value(match LAST.with_borrow(Clone::clone) {
                Some((made, kind, level)) if made == clues => (kind, level),
                _ => {
                    let kind = nearest_kind(&clues);
                    (kind, rated.min(kind.levels()[kind.levels().len() - 1]))
                }
            });
            make();
        };
        button(|| text().next_puzzle(), choose)
            .class("button primary")
            .view()
    });
    view! {
        {next}
        <h3 id="new-puzzle">{|| text().new_puzzle()}</h3>
        <div class="actions" role="group" aria-labelledby="new-puzzle">
            {Level::ALL.map(level_button)}
            {button(|| text().more_choices(), move || host.show(View::Generate)).class("link").view()}
        </div>
        {task.status(|| text().generating(&1, &1), make)}
    }
    .into_any()
}
