//! The killer and jigsaw lines that forums pass around.

use gridproof_core::board::Geometry;

use super::{Parts, clues, joined, puzzle};
use crate::{
    Puzzle, Refusal, regions,
    spot::{cell_at, spot},
};

/// The forms that say what they are.
pub(super) fn read_named(text: &str) -> Option<Result<Puzzle, Refusal>> {
    if let Some(cells) = text.strip_prefix("SumoCueV1") {
        return Some(puzzle("SumoCue", sumocue(cells)));
    }
    let (flags, cells) = text.strip_prefix("3x3:")?.split_once(":k:")?;
    Some(puzzle("JSudoku", jsudoku(flags, cells)))
}

pub(super) fn read_bare(text: &str) -> Option<Result<Puzzle, Refusal>> {
    if text.len() == 81 && text.contains(['<', '^', '`']) {
        return Some(puzzle("Killer", pointing(text)));
    }
    // A jigsaw's clues and its map of regions, in either order.
    let symbols: String = text.split([' ', '\t', ',', ';', ':', '|']).collect();
    let (first, second) = symbols.split_at_checked(symbols.len() / 2)?;
    let side = second.len().isqrt();
    (Geometry::SQUARE_SIDES.contains(&side) && symbols.len() == 2 * side * side).then(|| {
        let (geometry, digits) = match regions::labelled(second.as_bytes()) {
            Ok(geometry) => (geometry, first),
            Err(_) => (regions::labelled(first.as_bytes())?, second),
        };
        puzzle(
            "Jigsaw",
            clues(digits).map(|clues| Parts {
                clues,
                ..Parts::new(geometry)
            }),
        )
    })
}

/// `3x3::k:3595:3595:…`, or `3x3:d:k:` with diagonals. A cell's number is its cage's sum times 256,
/// plus the cage's own number.
fn jsudoku(flags: &str, cells: &str) -> Option<Parts> {
    let numbers = cells
        .split_terminator(':')
        .map(|number| number.trim().parse::<u16>().ok());
    let cages = numbers.map(|number| Some((usize::from(number?), u32::from(number? / 256))));
    Some(Parts {
        cages: cages
            .collect::<Option<Vec<_>>>()
            .filter(|cages| !cages.is_empty())?,
        has_diagonals: ["", "d"].contains(&flags).then_some(flags == "d")?,
        ..Parts::new(Geometry::CLASSIC)
    })
}

/// A jigsaw is `=5J0=0J0…`: each cell's clue and region. In a killer, `=14` starts a cage with its
/// sum, and `+3` joins the cage of the cell with that index.
fn sumocue(text: &str) -> Option<Parts> {
    let signs = text.matches(['=', '+']);
    let fields: Vec<_> = signs.zip(text.split(['=', '+']).skip(1)).collect();
    (fields.len() == 81 && text.starts_with('=')).then_some(())?;
    let mut parts = Parts::new(Geometry::CLASSIC);
    if text.contains('J') {
        let mut map = Vec::new();
        for (sign, field) in fields {
            let (clue, region) = field.split_once('J').filter(|_| sign == "=")?;
            parts.clues.push(clue.parse().ok()?);
            map.push(region);
        }
        parts.geometry = regions::labelled(&map).ok()?;
    } else {
        for (index, (sign, field)) in fields.into_iter().enumerate() {
            let cage = match sign {
                "=" => (index, field.parse().ok()?),
                _ => *parts.cages.get(field.parse::<usize>().ok()?)?,
            };
            parts.cages.push(cage);
        }
    }
    Some(parts)
}

/// A symbol a cell: a cage's sum, in 0-9, A-Z and a-j, or an arrow to another cell of its cage.
fn pointing(text: &str) -> Option<Parts> {
    let shape = Geometry::CLASSIC.shape();
    let (mut links, mut sums) = (Vec::new(), Vec::new());
    for (cell, symbol) in shape.cells().zip(text.chars()) {
        // The arrows as they lie around a cell, in reading order.
        if let Some(arrow) = "`^'< >,v.".find(symbol).filter(|_| symbol != ' ') {
            let ((row, column), arrow) = (spot(cell), arrow as i32);
            let target = cell_at((row + arrow / 3 - 1, column + arrow % 3 - 1), 9)?;
            links.push((shape.index_of(cell), shape.index_of(target)));
            sums.push(0);
        } else {
            let sum = symbol.to_digit(36)? + if symbol.is_ascii_lowercase() { 26 } else { 0 };
            sums.push(Some(sum).filter(|&sum| sum <= 45)?);
        }
    }
    Some(Parts {
        cages: joined(81, links).into_iter().zip(sums).collect(),
        has_bare_cages: true,
        ..Parts::new(Geometry::CLASSIC)
    })
}
