//! Any board's rules as a drawing and as words.

use gridproof_core::{
    board::Unread,
    rules::{self, Breach},
};
use gridproof_kit::{prelude::*, rules::Portrait, words::dotted};
use gridproof_picture::Layers;
use gridproof_variants::{Kind, Variant, words};
use gridproof_words::verdict;

use crate::text;

fn variant(board: &Board) -> Option<Variant> {
    (!board.is_bare()).then(|| Variant::of(board).ok())?
}

/// "Heat wave · by Ada"
pub fn heading(board: &Board) -> Option<String> {
    let variant = variant(board)?;
    let (title, author) = (variant.title(), variant.author());
    let author = (!author.is_empty()).then(|| text().by_author(&author));
    dotted([(!title.is_empty()).then(|| title.to_owned()), author])
}

/// "Not read: its drawings. · Killer cage · Anti-knight"
pub fn kind_names(board: &Board) -> Option<String> {
    let not_read = (board.is_partly_read()).then(|| verdict::not_read(board.unread()));
    let names = kinds(board).into_iter().map(|kind| Some(kind.name()));
    dotted([not_read].into_iter().chain(names))
}

fn kinds(board: &Board) -> Vec<Kind> {
    variant(board).map_or_else(Vec::new, |variant| variant.kinds())
}

/// The setter's own words that count as read, and those that do not.
pub(super) fn prose(board: &Board) -> (Option<String>, Vec<String>) {
    let read = variant(board).and_then(|variant| Some(variant.prose()?.trim().to_owned()));
    let unread = board.unread().iter().filter_map(|part| match part {
        Unread::Prose(prose) => Some(prose.trim().to_owned()),
        _ => None,
    });
    (read, unread.collect())
}

/// What each kind means, unless the setter's words already say just that.
pub fn meanings(variant: &Variant, prose: &[String]) -> Vec<String> {
    let mut meanings = words::legend(variant);
    meanings.retain(|meaning| !prose.iter().any(|text| text.contains(meaning)));
    meanings
}

/// Whether a picture, with its sentences, would hold all of the puzzle.
pub fn can_be_shown(board: &Board) -> bool {
    let is_drawn = |part| variant(board).is_some_and(|variant| variant.draws(part));
    let is_shown = |part| matches!(part, &Unread::Prose(_)) || is_drawn(part);
    kinds(board).into_iter().all(Kind::is_drawn_whole)
        && (!board.is_partly_read() || board.unread().iter().all(is_shown))
}

pub fn portrait(board: &Board) -> Portrait {
    let variant = variant(board).unwrap_or_else(|| Variant::new(board.geometry().clone()));
    let (read, unread) = prose(board);
    let prose = Vec::from_iter(read.into_iter().chain(unread));
    Portrait {
        heading: heading(board),
        names: variant.markings().iter().map(words::rule).collect(),
        sentences: [meanings(&variant, &prose), prose].concat(),
        kinds: kind_names(board),
        assumed: words::assumed(board),
        broken: words::broken(board),
        layers: drawn(&variant, &rules::breaches(board)),
        is_incomplete: !can_be_shown(board),
    }
}

pub(super) fn drawn(variant: &Variant, breaches: &[Breach]) -> Layers {
    let places: Vec<usize> = breaches.iter().map(|breach| breach.rule).collect();
    let drawing = variant.drawing(&places);
    let mut layers = Layers {
        under: drawing.under,
        over: drawing.over,
        margin: drawing.has_margin.into(),
        broken: Vec::from_iter(breaches.iter().flat_map(|breach| breach.cells.clone())),
        remarks: Vec::new(),
    };
    for (place, marking) in variant.markings().iter().enumerate() {
        let (name, cells) = match breaches.iter().find(|breach| breach.rule == place) {
            Some(breach) if marking.kind.is_switch() => {
                (words::broken_rule(marking), breach.cells.clone())
            }
            Some(_) => (words::broken_rule(marking), marking.covered()),
            None => (words::rule(marking), marking.covered()),
        };
        (layers.remarks).extend(cells.into_iter().map(|cell| (cell, name.clone())));
    }
    layers
}
