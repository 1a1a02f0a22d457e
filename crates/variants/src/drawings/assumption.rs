//! What was assumed, as the decoration keeps it.
//!
//! The rules themselves are ordinary markings. The setter's drawings stay, since the prose speaks of
//! how they look, and the assumption says which markings they stand for.

use gridproof_core::board::Board;
use serde::{Deserialize, Serialize};

use super::{
    grouping::Bunch,
    look::{Figure, Look},
    redrawn, text,
};
use crate::{
    Kind, Marking, Variant,
    decoration::{ASSUMED, DRAWINGS},
    json::Json,
};

#[derive(Serialize, Deserialize)]
struct Assumption {
    look: Look,
    /// As links hold them.
    rules: Vec<String>,
    /// The rules that came with the puzzle, which are now only drawn.
    instead: Vec<String>,
    /// Of the cells that it is about. The decoration reads it too.
    colour: Option<String>,
}

fn written(marking: &Marking) -> String {
    marking.stored().to_string()
}

fn assumptions(variant: &Variant) -> Vec<Assumption> {
    Vec::deserialize(variant.decoration.field(ASSUMED)).unwrap_or_default()
}

fn markings(rules: &[String], side: usize) -> impl Iterator<Item = Marking> {
    rules
        .iter()
        .filter_map(move |rule| Marking::from_stored(&rule.parse().ok()?, side).ok())
}

pub(super) fn made<'a>(
    clues: &Board,
    mut variant: Variant,
    picks: impl Iterator<Item = (&'a Bunch, Vec<Marking>)>,
    replaced: Option<Kind>,
) -> Board {
    let instead = variant.extract(|it| Some(it.kind) == replaced);
    let mut assumptions = Vec::new();
    for (bunch, mut rules) in picks {
        rules.retain(|rule| !variant.markings().contains(rule));
        for &(key, place) in &bunch.sources {
            if let Some(drawings) = variant.decoration.fields.get_mut(key) {
                drawings[place][ASSUMED] = true.into();
            }
        }
        let is_replacement = replaced.is_some() && bunch.look.kind() == replaced;
        assumptions.push(Assumption {
            look: bunch.look.clone(),
            rules: rules.iter().map(written).collect(),
            instead: instead
                .iter()
                .filter(|_| is_replacement)
                .map(written)
                .collect(),
            colour: bunch.patch_colour().cloned(),
        });
        rules.into_iter().for_each(|rule| _ = variant.insert(rule));
    }
    let assumptions = serde_json::to_value(assumptions).unwrap_or_default();
    variant
        .decoration
        .fields
        .insert(ASSUMED.into(), assumptions);
    redrawn(&variant, clues)
}

/// The puzzle as it came, with any later edits.
pub fn without_assumptions(board: &Board) -> Board {
    let Some(mut variant) = with_any(board) else {
        return board.clone();
    };
    let assumptions = assumptions(&variant);
    let rules = Vec::from_iter(assumptions.iter().flat_map(|it| &it.rules));
    variant.extract(|it| rules.contains(&&written(it)));
    for marking in assumptions
        .iter()
        .flat_map(|it| markings(&it.instead, board.shape().rows()))
    {
        variant.insert(marking);
    }
    let fields = &mut variant.decoration.fields;
    fields.remove(ASSUMED);
    let drawn = fields
        .iter_mut()
        .filter(|(key, _)| DRAWINGS.contains(&key.as_str()));
    for drawing in drawn
        .filter_map(|(_, list)| list.as_array_mut())
        .flatten()
        .filter_map(Json::as_object_mut)
    {
        drawing.remove(ASSUMED);
    }
    match variant.check_limits() {
        Ok(()) => redrawn(&variant, board),
        Err(_) => board.clone(),
    }
}

/// Assumptions come only with prose that is unread, so other boards are not even unpacked.
fn with_any(board: &Board) -> Option<Variant> {
    (!board.unread().is_empty() && !board.rules().decoration().is_empty()).then_some(())?;
    Variant::of(board)
        .ok()
        .filter(|it| !it.decoration.field(ASSUMED).is_null())
}

/// Each that still has a rule on the board: "Lines (grey): Renban line".
pub fn assumed(board: &Board) -> Vec<String> {
    let Some(variant) = with_any(board) else {
        return Vec::new();
    };
    let word = |assumption: &Assumption| {
        let rules = variant
            .markings()
            .iter()
            .filter(|it| assumption.rules.contains(&written(it)));
        let rules = Vec::from_iter(rules);
        let fullest = rules.iter().max_by_key(|rule| rule.text.len())?;
        let mut names = Vec::from_iter(rules.iter().map(|rule| rule.kind.name()));
        names.dedup();
        let is_shared = rules.iter().all(|rule| rule.numbers == fullest.numbers);
        let rule = match fullest.formula() {
            Some(formula) if rules.iter().all(|it| it.text == formula) => formula.into(),
            Some(formula) => format!("{formula}, …"),
            None if is_shared => format!("{} {}", names.join(", "), fullest.value()),
            None => names.join(", "),
        };
        Some(text().assumption(&assumption.look.name(), &rule.trim_end()))
    };
    assumptions(&variant).iter().filter_map(word).collect()
}

/// What the picture changes: the places of the markings that the setter's drawings or prose stand
/// for, and the markings that are drawn though they are no rules.
pub(crate) fn shown(variant: &Variant) -> (Vec<usize>, Vec<Marking>) {
    let assumptions = assumptions(variant);
    let is_hidden = |marking: &Marking| {
        let is_its = |it: &&Assumption| it.rules.contains(&written(marking));
        (assumptions.iter().find(is_its)).is_some_and(|it| {
            ![Figure::Grid, Figure::Marks].contains(&it.look.figure) || marking.formula().is_some()
        })
    };
    let hidden =
        (0..variant.markings().len()).filter(|&place| is_hidden(&variant.markings()[place]));
    let drawn = assumptions
        .iter()
        .flat_map(|it| markings(&it.instead, variant.side()));
    (hidden.collect(), drawn.collect())
}
