//! Regions: as formats give them, and as a setter draws them one at a time.

use gridproof_core::board::{Boxes, Cell, Geometry, UnitKind};

use crate::{Misfit, Refusal, spot::all_cells};

/// The regions with these labels in reading order, as boxes if that is what they are.
pub(crate) fn labelled<L: PartialEq>(labels: &[L]) -> Result<Geometry, Refusal> {
    let side = labels.len().isqrt();
    let mut seen = Vec::new();
    let mut of_cell = Vec::new();
    for label in labels {
        let known = seen.iter().position(|&other| other == label);
        of_cell.push(known.unwrap_or(seen.len()).min(side) as u8);
        seen.extend(known.is_none().then_some(label));
    }
    let mut boxed = (1..=side).filter_map(|rows| {
        let (rows, columns) = (rows as u8, (side / rows) as u8);
        let boxes = Some(Boxes { rows, columns }).filter(|boxes| boxes.area() == side)?;
        Geometry::new(side, side, boxes).ok()
    });
    match boxed.find(|geometry| numbers(geometry) == of_cell) {
        Some(geometry) => Ok(geometry),
        None => Geometry::irregular(of_cell).map_err(|_| Refusal::UnevenRegions),
    }
}

/// The same from each region's cells. `None` unless they part the grid evenly.
pub(crate) fn parting(regions: &[Vec<Cell>], side: usize) -> Option<Geometry> {
    let region_of = |cell| regions.iter().position(|region| region.contains(&cell));
    (regions.concat().len() == side * side).then_some(())?;
    labelled(&Vec::from_iter(all_cells(side).map(region_of))).ok()
}

/// No regions: each row stands in for one.
pub(crate) fn latin(side: usize) -> Result<Geometry, Refusal> {
    let (rows, columns) = (1, side as u8);
    Geometry::new(side, side, Boxes { rows, columns }).or(Err(Refusal::Size))
}

pub(crate) fn is_latin(geometry: &Geometry) -> bool {
    geometry.boxes().is_some_and(|boxes| boxes.rows == 1)
}

/// Each label of a square's cells with the cells that have it, in the order of their first.
pub(crate) fn by_label<L: PartialEq>(labels: &[L]) -> Vec<(&L, Vec<Cell>)> {
    let mut areas: Vec<(&L, Vec<Cell>)> = Vec::new();
    for (cell, label) in all_cells(labels.len().isqrt()).zip(labels) {
        match areas.iter_mut().find(|area| area.0 == label) {
            Some(area) => area.1.push(cell),
            None => areas.push((label, vec![cell])),
        }
    }
    areas
}

/// The cells of each row, column or region.
pub(crate) fn units(geometry: &Geometry, kind: UnitKind) -> Vec<Vec<Cell>> {
    let units = geometry.units().filter(|unit| unit.kind() == kind);
    units
        .map(|unit| geometry.cells_of(unit).collect())
        .collect()
}

/// The cells that have the same place in their regions, in reading order.
pub(crate) fn disjoint_groups(geometry: &Geometry) -> Vec<Vec<Cell>> {
    let regions = units(geometry, UnitKind::Box);
    let group = |place: usize| regions.iter().map(|region| region[place]).collect();
    (0..geometry.digit_count()).map(group).collect()
}

/// Each cell's region, in reading order.
pub(crate) fn numbers(geometry: &Geometry) -> Vec<u8> {
    let cells = geometry.shape().cells();
    cells
        .map(|cell| geometry.box_of(cell).index() as u8)
        .collect()
}

/// The geometry in which these cells are one region. The region that had most of them gives its
/// other cells to those that lost some, so all keep their size, and the rest are untouched.
pub fn with_region(geometry: &Geometry, cells: &[Cell]) -> Result<Geometry, Misfit> {
    let (shape, side) = (geometry.shape(), geometry.digit_count());
    let mut regions = numbers(geometry);
    let region_of = |cell: Cell| geometry.box_of(cell).index() as u8;
    let share = |region: &u8| (cells.iter().filter(|&&cell| region_of(cell) == *region)).count();
    let taker = (cells.iter().map(|&cell| region_of(cell)).max_by_key(share))
        .filter(|_| cells.len() == side)
        .ok_or(Misfit::Region(side))?;
    let mut spare: Vec<Cell> = (shape.cells())
        .filter(|cell| region_of(*cell) == taker && !cells.contains(cell))
        .collect();
    for &taken in cells.iter().filter(|&&cell| region_of(cell) != taker) {
        let loser = region_of(taken);
        let distance = |from: Cell| {
            let kept =
                (shape.cells()).filter(|cell| region_of(*cell) == loser && !cells.contains(cell));
            kept.map(|to| from.row().abs_diff(to.row()) + from.column().abs_diff(to.column()))
                .min()
        };
        let nearest = (0..spare.len()).min_by_key(|&index| distance(spare[index]));
        let given = spare.remove(nearest.ok_or(Misfit::Region(side))?);
        regions.swap(shape.index_of(taken), shape.index_of(given));
    }
    labelled(&regions).map_err(|_| Misfit::Region(side))
}
