//! Links to puzz.link and pzv.jp: `p?sudoku/9/9/g876432n8…`.

use gridproof_core::board::Geometry;

use super::{Parts, puzzle};
use crate::{Puzzle, Refusal};

pub(super) fn read(text: &str) -> Option<Result<Puzzle, Refusal>> {
    let (site, query) = text.split_once('?')?;
    (site.contains("puzz.link/p") || site.contains("pzv.jp/p")).then_some(())?;
    let query = query.split_whitespace().next().unwrap_or_default();
    let steps = Vec::from_iter(query.trim_end_matches('/').split('/'));
    let genre = steps[0].trim_end_matches("_edit");
    Some(match steps[1..] {
        _ if genre != "sudoku" => Err(Refusal::UnknownRules(vec![genre.into()])),
        // It says that the rules are not the usual ones, and no more.
        [flag, ..] if flag.starts_with("v:") => Err(Refusal::UnknownRules(vec!["variant".into()])),
        [columns, rows, ..] if columns != rows => Err(Refusal::NotSquare),
        [side, _, cells] => puzzle("puzz.link", parts(side, cells)),
        _ => Err(Refusal::DamagedLink),
    })
}

/// A clue is hexadecimal, with `-` before one of two places. `g` to `z` are 1 to 20 blanks.
fn parts(side: &str, cells: &str) -> Option<Parts> {
    let mut parts = Parts::new(Geometry::square(side.parse().ok()?).ok()?);
    let mut numbers = cells.chars().map(|symbol| (symbol, symbol.to_digit(36)));
    while let Some(next) = numbers.next() {
        match next {
            ('-', _) => parts
                .clues
                .push(numbers.next()?.1? * 16 + numbers.next()?.1?),
            (_, Some(clue @ 1..16)) => parts.clues.push(clue),
            (_, Some(run @ 16..)) => parts.clues.extend((15..run).map(|_| 0)),
            _ => return None,
        }
    }
    Some(parts)
}
