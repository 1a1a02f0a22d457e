//! Shaded cells: the diagonals of a Sudoku X, an app's highlights, or perhaps some other rule.

use gridproof_core::board::Geometry;

use super::{edges::Edge, regions::is_border};
use crate::reader::{cells::Sighting, flat::Flat, numbers::mean};

pub struct Shading<'a> {
    size: usize,
    edges: &'a [Edge],
    /// The least step in colour that is no accident.
    step: f32,
}

/// The falling one is 0, and the rising one 1.
pub fn is_on_diagonal(which: usize, size: usize, cell: usize) -> bool {
    cell / size == [cell % size, size - 1 - cell % size][which]
}

impl<'a> Shading<'a> {
    pub fn new(flat: &Flat, edges: &'a [Edge]) -> Self {
        let step = if flat.is_screenshot { 6.0 } else { 22.0 };
        let size = flat.size;
        Self { size, edges, step }
    }

    /// Whether the colour changes all along the diagonal, and not just as often elsewhere.
    pub fn shows_diagonal(&self, which: usize, sightings: &[Sighting]) -> bool {
        let borders = |which, edge: &Edge| edge.parts(|it| is_on_diagonal(which, self.size, it));
        let stepped = |is: &dyn Fn(&Edge) -> bool| {
            let edges = self.edges.iter().filter(|edge| is(edge));
            // The extra edge keeps a share of very few from being large.
            mean(edges.map(|it| f32::from(it.step > self.step)).chain([0.0]))
        };
        // Some apps shade the clues, and some setters line the diagonals with them.
        let is_telling = |edge: &Edge| !edge.parts(|cell| sightings[cell].is_clue());
        let along = stepped(&|edge| borders(which, edge) && is_telling(edge));
        let elsewhere = stepped(&|edge| !borders(0, edge) && !borders(1, edge) && is_telling(edge));
        along > 0.62 && along > elsewhere + 0.4
    }

    /// Whether some is not that of regions, of clues, of the diagonals, or of a selected cell with
    /// its row, its column and the other places of its digit.
    pub fn is_unexplained(&self, geometry: &Geometry, is_x: bool, sightings: &[Sighting]) -> bool {
        let size = self.size;
        let mut steps = Vec::from_iter(self.edges.iter().filter(|edge| edge.step > self.step));
        let borders_x =
            |edge: &Edge| (0..2).any(|which| edge.parts(|it| is_on_diagonal(which, size, it)));
        steps.retain(|edge| !(is_border(geometry, edge) || (is_x && borders_x(edge))));
        let parts_clues = |edge: &Edge| edge.parts(|cell| sightings[cell].is_clue());
        let round_clues = self.edges.iter().filter(|edge| parts_clues(edge));
        if mean(round_clues.map(|edge| f32::from(edge.step > self.step))) > 0.7 {
            steps.retain(|edge| !parts_clues(edge));
        }
        let digits = Vec::from_iter(sightings.iter().map(Sighting::likeliest));
        let explains = |chosen: usize| {
            let is_lit = |cell: usize| {
                let is_twin = digits[chosen] > 0 && digits[cell] == digits[chosen];
                (
                    cell / size == chosen / size,
                    cell % size == chosen % size,
                    is_twin,
                )
            };
            // A conflict lights a cell or two more.
            steps.iter().filter(|edge| !edge.parts(is_lit)).count() <= 4
        };
        !(0..size * size).any(explains)
    }
}
