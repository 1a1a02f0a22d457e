//! A sound puzzle: why it has one solution, how hard it is, and which clues it could spare.

use gridproof_hints::Rated;
use gridproof_kit::prelude::*;
use gridproof_proof::{
    Explanation, SpareRules,
    words::{self, text},
};

use super::{
    controls::{aside, disclosure, lead, paragraph, sentence},
    drawing::Picture,
    panel::Panel,
};

pub fn view(panel: Panel) -> AnyView {
    let pick = |found: &Explanation| {
        let cells = found.redundant.clone().filter(|_| found.review.is_none())?;
        Some((cells, found.redundant_rules.clone()))
    };
    panel.when(pick, move |panel, (cells, rules)| {
        if panel.sheet().clues().is_complete() {
            return sentence(text().full_grid());
        }
        // With its unread rules, a puzzle may need fewer clues.
        let is_whole = !panel.sheet().clues().is_partly_read();
        let spares = is_whole.then(|| spares(panel, cells, rules));
        let opening = lead(text().only_solution());
        (opening, difficulty(panel), spares).into_any()
    })
}

fn difficulty(panel: Panel) -> AnyView {
    let is_rated = gridproof_hints::is_rated(panel.sheet().clues());
    let say = move |rated: Rated| {
        if !is_rated {
            use gridproof_hints::words::{difficulty, text};
            return Some(sentence(text().level_is(&difficulty(&rated))));
        }
        let hardest = gridproof_hints::words::technique(rated.technique?);
        let level = gridproof_hints::words::level(rated.rating.level());
        let said = text().difficulty(&level, &rated.rating, &rated.path.len(), &hardest);
        Some(sentence(said))
    };
    (move || panel.rated.get().and_then(say)).into_any()
}

fn spares(panel: Panel, cells: Vec<Cell>, rules: SpareRules) -> AnyView {
    let minimality = words::minimality(&cells, &rules, panel.sheet().clues(), &panel.gaps());
    let title = match (cells.len(), rules.places.len()) {
        (0, 0) => return minimality.map(aside).into_any(),
        (_, 0) => text().redundant_title(),
        _ => text().spares_title(),
    };
    disclosure(panel, title, Picture::Redundant, move || {
        let listed = words::spares(&cells, &rules, &panel.names());
        paragraph(&[minimality.clone().unwrap_or_default(), listed])
    })
}
