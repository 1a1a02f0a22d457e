//! Sentences of the Play and Generate views.

use gridproof_hints::{Kind, Recipe, Symmetry, Target, mistakes::Mistake};
use gridproof_kit::words::dotted;

gridproof_words::catalogue!("play/words.yaml");

/// "The 4 in r1c3 is wrong. 2 more cells are like it."
pub fn mistake(mistake: Mistake, others: usize) -> String {
    let first = match mistake {
        Mistake::WrongEntry(cell, digit) => text().wrong_entry(&digit, &cell),
        Mistake::LostCandidate(cell) => text().lost_candidate(&cell),
        Mistake::ShortMarks(cell) => text().short_marks(&cell),
    };
    match others {
        0 => first,
        1 => gridproof_hints::words::sentences(first, text().one_more_mistake()),
        _ => gridproof_hints::words::sentences(first, text().more_mistakes(&others)),
    }
}

/// "12 cells to go."
pub fn cells_left(count: usize) -> String {
    if count == 1 {
        text().one_cell_left()
    } else {
        text().cells_left(&count)
    }
}

pub fn target(target: Target) -> String {
    match target {
        Target::Any => text().any_level(),
        Target::Level(level) => gridproof_hints::words::level(level),
        Target::Technique(technique) => gridproof_hints::words::technique(technique),
    }
}

pub fn symmetry(symmetry: Symmetry) -> String {
    match symmetry {
        Symmetry::None => text().no_symmetry(),
        Symmetry::HalfTurn => text().half_turn(),
        Symmetry::QuarterTurn => text().quarter_turn(),
        Symmetry::Mirror => text().mirror(),
        Symmetry::Diagonal => text().diagonal(),
    }
}

/// "Hard · Half turn · seed 7": all that it takes to make the same puzzles again.
pub fn recipe(recipe: Recipe) -> String {
    let is_shaped = recipe.symmetry != Symmetry::None && recipe.kind != Kind::Killer;
    let parts = [
        (recipe.kind != Kind::Classic).then(|| gridproof_hints::words::kind(recipe.kind)),
        Some(target(recipe.target)),
        is_shaped.then(|| symmetry(recipe.symmetry)),
    ];
    text().series(&dotted(parts).unwrap_or_default(), &recipe.seed)
}
