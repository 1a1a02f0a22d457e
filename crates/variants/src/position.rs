//! Where a bare drawing stands, which need not be in a cell.
//!
//! f-puzzles names the cells that a drawing lies in or between. Other programs draw anywhere, so a
//! name may have fractions here: `R1.25C2`.

use crate::{
    json::{Json, list, write_spot},
    spot::Spot,
};

/// A row and a column, which are whole at the centres of cells, and 0 in the first.
pub(crate) type Position = (f64, f64);

pub(crate) fn of((row, column): Spot) -> Position {
    (row.into(), column.into())
}

pub(crate) fn nearest((row, column): Position) -> Spot {
    (row.round() as i32, column.round() as i32)
}

/// How far apart two positions are, along the axis where that is more.
pub(crate) fn distance(one: Position, other: Position) -> f64 {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}

/// The spot whose centre is no further than this.
pub(crate) fn within(at: Position, reach: f64) -> Option<Spot> {
    Some(nearest(at)).filter(|&spot| distance(at, of(spot)) <= reach)
}

/// The one, two or four spots whose middle is no further than this.
pub(crate) fn around(at: Position, reach: f64) -> Option<Vec<Spot>> {
    let (row, column) = within((2.0 * at.0, 2.0 * at.1), 2.0 * reach)?;
    let lines = |doubled: i32| doubled.div_euclid(2)..=(doubled + 1).div_euclid(2);
    Some((lines(row).flat_map(|row| lines(column).map(move |column| (row, column)))).collect())
}

/// The middle of a drawing's `cells`.
pub(crate) fn middle(drawing: &Json) -> Option<Position> {
    let points = read_all(&drawing["cells"]);
    let count = points.len() as f64;
    let add = |sum: Position, at: Position| (sum.0 + at.0, sum.1 + at.1);
    (points.into_iter().reduce(add)).map(|sum| (sum.0 / count, sum.1 / count))
}

pub(crate) fn read_all(names: &Json) -> Vec<Position> {
    list(names).filter_map(read).collect()
}

pub(crate) fn read(name: &Json) -> Option<Position> {
    let (row, column) = (name.as_str()?.strip_prefix(['R', 'r'])?).split_once(['C', 'c'])?;
    let line = |number: &str| {
        let number = number.parse().ok().filter(|it| (-1.0..256.0).contains(it));
        number.map(|number: f64| number - 1.0)
    };
    Some((line(row)?, line(column)?))
}

fn write((row, column): Position) -> Json {
    // Adding zero turns a negative zero into a plain one.
    let line = |line: f64| ((line + 1.0) * 100.0).round() / 100.0 + 0.0;
    format!("R{}C{}", line(row), line(column)).into()
}

pub(crate) fn write_centre(at: Position) -> Vec<Json> {
    match around(at, 0.05) {
        Some(spots) if spots[0].0.min(spots[0].1) >= -1 => {
            spots.into_iter().map(write_spot).collect()
        }
        _ => vec![write(at)],
    }
}

/// By each cell that it passes, if it runs from cell to cell.
pub(crate) fn write_line(points: &[Position]) -> Vec<Json> {
    match path(points) {
        Some(spots) => spots.into_iter().map(write_spot).collect(),
        None => points.iter().copied().map(write).collect(),
    }
}

/// The spots that a line passes. It may stop at the rim of a circle in its first and last, leave
/// out those on a straight stretch, or be a diagonal between two corners.
pub(crate) fn path(points: &[Position]) -> Option<Vec<Spot>> {
    let is_corner = |at: &Position| around(*at, 0.05).is_some_and(|spots| spots.len() == 4);
    if let &[from, to] = points
        && points.iter().all(is_corner)
        && ((to.0 - from.0).abs() - (to.1 - from.1).abs()).abs() < 0.1
    {
        let half = (
            (to.0 - from.0).signum() / 2.0,
            (to.1 - from.1).signum() / 2.0,
        );
        return path(&[
            (from.0 + half.0, from.1 + half.1),
            (to.0 - half.0, to.1 - half.1),
        ]);
    }
    let mut spots: Vec<Spot> = Vec::new();
    for (index, &at) in points.iter().enumerate() {
        let is_end = index == 0 || index + 1 == points.len();
        let to = within(at, if is_end { 0.45 } else { 0.2 })?;
        let from = spots.last().copied().unwrap_or(to);
        let (down, across) = (to.0 - from.0, to.1 - from.1);
        let length = down.abs().max(across.abs());
        let is_straight = down == 0 || across == 0 || down.abs() == across.abs();
        let passed = (1..length).filter(|_| is_straight);
        spots.extend(
            passed.map(|far| (from.0 + far * down.signum(), from.1 + far * across.signum())),
        );
        spots.extend((index == 0 || length > 0).then_some(to));
        (spots.len() <= 1000).then_some(())?;
    }
    (spots.len() > 1).then_some(spots)
}
