//! "All marks are given": what a rule then says of the places that have none.

use gridproof_core::board::Cell;

use super::{
    grouping::{Bunch, Item},
    look::Figure,
    readings::Reading,
    recipe::{Scope, expressions},
    senses::RISING,
};
use crate::{
    Kind, Marking,
    spot::{SIDES, SQUARE, placements, sorted},
};

/// For the rules of one group, which must all say the same.
pub(super) fn negative(
    rules: &[Marking],
    figure: Figure,
    all: &[Bunch],
    side: usize,
) -> Option<Reading> {
    let markings = match rules.first()?.kind {
        Kind::Difference => vec![Marking::switch(Kind::AllDifferences)],
        Kind::Ratio => vec![Marking::switch(Kind::AllRatios)],
        Kind::Xv => vec![Marking::switch(Kind::AllXv)],
        _ => opposite(rules, figure, all, side)?,
    };
    Some(Reading {
        markings,
        is_partial: true,
    })
}

fn opposite(rules: &[Marking], figure: Figure, all: &[Bunch], side: usize) -> Option<Vec<Marking>> {
    let first = &rules[0];
    (rules
        .iter()
        .all(|it| (&it.text, &it.numbers) == (&first.text, &first.numbers)))
    .then_some(())?;
    let denied = || match first.kind {
        Kind::SumCage => Some(format!("sum(cells) != {}", first.number()?)),
        _ => Some(format!(
            "not({})",
            first.formula().filter(|_| first.numbers.is_empty())?
        )),
    };
    let (places, scope, formula): (Vec<Vec<Cell>>, _, _) = match figure {
        Figure::Edge => (placements(SIDES, side), Scope::Whole, denied()?),
        Figure::Corner => (placements(&[SQUARE], side), Scope::Whole, denied()?),
        Figure::Beside if first.text == RISING => {
            let far = side as i32;
            let spots = (0..far).flat_map(|at| [(-1, at), (far, at), (at, -1), (at, far)]);
            let rows = spots.map(|at| Marking::beside(Kind::Sandwich, at, side).cells);
            (
                rows.collect(),
                Scope::First(3),
                "(b - a) * (c - b) < 0".into(),
            )
        }
        _ => return None,
    };
    let place = |item: &Item| {
        if figure == Figure::Beside {
            item.cells.clone()
        } else {
            sorted(&item.cells)
        }
    };
    let marked = all
        .iter()
        .filter(|it| it.look.figure == figure)
        .flat_map(|it| &it.items);
    let marked = Vec::from_iter(marked.map(place));
    let unmarked = places.into_iter().filter(|it| !marked.contains(it));
    expressions(
        scope,
        &formula,
        &Vec::from_iter(unmarked.map(Item::on)),
        side,
    )
}
