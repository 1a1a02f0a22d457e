//! The puzzles as cards.

use gridproof_hints::{Kind, Puzzle, Recipe, Target};
use gridproof_kit::prelude::*;

use super::series::Series;
use crate::{
    play::{rating::level, starter::begin, words::text},
    print::worksheet::{self, worksheet},
    rules,
};

pub fn gallery(
    series: Signal<Series>,
    puzzles: Signal<Vec<Puzzle>>,
    progress: RwSignal<Progress>,
) -> AnyView {
    let host = Host::get();
    let printable = |puzzle: Puzzle| worksheet::Puzzle {
        sheet: Sheet::new(puzzle.board),
        solution: Some(puzzle.solution),
        level: Some(puzzle.level),
        name: None,
    };
    let all_made = Signal::derive(move || {
        let is_over = progress.get() != Progress::Waiting;
        is_over.then(|| puzzles.get().into_iter().map(printable).collect())
    });
    let is_easier = move |puzzle: &Puzzle| matches!(series.get().recipe.target, Target::Level(level) if puzzle.level < level);
    view! {
        <section class="stack gallery" hidden=move || puzzles.read().is_empty() && progress.get() != Progress::Waiting>
            <h2>{move || crate::play::words::recipe(series.get().recipe)}</h2>
            <p class="muted small" hidden=move || !puzzles.read().iter().any(is_easier)>
                {|| gridproof_hints::words::text().easier_than_ordered()}
            </p>
            {worksheet(View::Generate, all_made)}
            <ol class="gallery-puzzles plain-list">
                <For
                    each=move || (1..).zip(puzzles.get())
                    key=|(number, puzzle)| (*number, puzzle.board.clone())
                    children=move |(number, puzzle)| card(host, number, series.get_untracked().recipe, puzzle)
                />
            </ol>
            <p class="muted small">
                {|| text().same_in_cli()} " " <code>{move || command(series.get())}</code>
            </p>
        </section>
    }
    .into_any()
}

fn card(host: Host, number: usize, recipe: Recipe, puzzle: Puzzle) -> AnyView {
    let (board, reached, technique) = (puzzle.board, puzzle.level, puzzle.technique);
    // A variant may prove easier than it was ordered, and the next one is to be like it.
    let ordered = match recipe.target {
        Target::Level(level) => level,
        _ => reached,
    };
    let rating = (puzzle.rating).map_or(String::new(), |rating| format!("{rating} · "));
    let (clues, sheet) = (board.clue_count(), Sheet::new(board.clone()));
    view! {
        <li class="card">
            <h3 class="row"><span>{number}</span> " " {level(reached)}</h3>
            {move || rules::picture(&sheet, Overlay::default())}
            <p class="muted small">
                {move || format!("{rating}{} · {}", gridproof_hints::words::technique(technique), gridproof_words::verdict::clues(clues))}
            </p>
            {button(|| text().play(), move || begin(host, board.clone(), recipe.kind, ordered)).spoken_as(move || text().play_puzzle(&number)).view()}
        </li>
    }
    .into_any()
}

fn command(Series { recipe, count }: Series) -> String {
    let kind = match recipe.kind {
        Kind::Classic => String::new(),
        kind => format!(" --kind {}", kind.id()),
    };
    let target = match recipe.target {
        Target::Any => String::new(),
        Target::Level(level) => format!(" --level {}", level.id()),
        Target::Technique(technique) => format!(" --technique {}", technique.id()),
    };
    format!(
        "gridproof generate --count {count} --seed {}{kind}{target} --symmetry {}",
        recipe.seed,
        recipe.symmetry.id()
    )
}
