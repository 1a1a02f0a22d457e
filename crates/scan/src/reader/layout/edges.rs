//! The edges between cells, and the parts into which they divide a grid.

use super::drawings::Drawn;
use crate::reader::{
    colours::{Colour, brightness, distance, median},
    flat::{CELL, Flat},
    numbers::quantile,
};

/// How far from the middle of a line its ink may lie, and where the paper beside it is taken.
const REACH: isize = 5;
const FLANK: isize = 10;

pub struct Edge {
    /// The upper or left one first.
    pub cells: [usize; 2],
    pub is_level: bool,
    /// How much ink a cut across its line meets.
    pub weight: f32,
    /// How far the paper changes across it.
    pub step: f32,
}

pub fn edges(flat: &Flat) -> Vec<Edge> {
    let size = flat.size;
    let pairs = (0..size * size).flat_map(|cell| {
        let left = (cell % size > 0).then(|| ([cell - 1, cell], false));
        left.into_iter()
            .chain((cell >= size).then(|| ([cell - size, cell], true)))
    });
    pairs
        .map(|(cells, is_level)| Edge::new(flat, cells, is_level))
        .collect()
}

impl Edge {
    fn new(flat: &Flat, cells: [usize; 2], is_level: bool) -> Self {
        let beside = |aside: isize| {
            (9..CELL as isize - 8)
                .step_by(2)
                .map(move |along| match is_level {
                    true => flat.colour(cells[1], along, aside),
                    false => flat.colour(cells[1], aside, along),
                })
        };
        let papers = match flat.is_screenshot {
            true => cells.map(|cell| flat.grounds[cell]),
            false => [-1 - FLANK, FLANK].map(|aside| median(&Vec::from_iter(beside(aside)))),
        };
        // In a photo, all contrasts shrink with the light.
        let light = match flat.is_screenshot {
            true => 1.0,
            false => (brightness(papers[0]) + brightness(papers[1]) + 40.0) / 500.0,
        };
        let round_a_disc = |colour| match flat.is_screenshot {
            true => distance(colour, flat.paper),
            false => f32::INFINITY,
        };
        // Dashes and strokes beside the line do not run all the way along.
        let off_paper = |colour| off_the_blend(colour, papers).min(round_a_disc(colour));
        let ink = |aside| quantile(beside(aside).map(off_paper), 0.25);
        Self {
            cells,
            is_level,
            weight: (REACH as f32 + (-REACH..REACH).map(ink).sum::<f32>()) / light,
            step: distance(papers[0], papers[1]) / light,
        }
    }

    /// The chance of a thing along it, from each cell's chances of that along its top, right, bottom
    /// and left. The surer of the two cells decides.
    pub fn chance(&self, along_sides: impl Fn(usize) -> [f32; 4]) -> f32 {
        let [first, second] = self.cells.map(along_sides);
        let facing = match self.is_level {
            true => [first[2], second[0]],
            false => [first[1], second[3]],
        };
        let [one, other] = facing.map(|chance| chance.clamp(1e-4, 1.0 - 1e-4));
        one * other / (one * other + (1.0 - one) * (1.0 - other))
    }

    /// Its weight, swayed by the network's odds of a thick line. A strong highlight swallows much of
    /// the lines round it, which the network sees through; a strange style misleads the network alone.
    pub fn thickness(&self, drawn: &[Drawn]) -> f32 {
        let thick = self.chance(|cell| drawn[cell].borders);
        self.weight * ((thick + 1e-6) / (1.0 - thick + 1e-6)).powf(1.0 / 12.0)
    }

    /// Whether its cells differ in what this gives of them.
    pub fn parts<T: PartialEq>(&self, of: impl Fn(usize) -> T) -> bool {
        of(self.cells[0]) != of(self.cells[1])
    }
}

/// How far a colour is from any mixture of two others.
fn off_the_blend(colour: Colour, [from, to]: [Colour; 2]) -> f32 {
    let along = |at: usize| (colour[at] - from[at]) * (to[at] - from[at]);
    let share = (0..3).map(along).sum::<f32>() / (distance(from, to).powi(2) + 1.0);
    let blend = [0, 1, 2].map(|at| from[at] + (to[at] - from[at]) * share.clamp(0.0, 1.0));
    distance(colour, blend)
}

/// A division of the cells. Each part is named by its first cell.
pub struct Parts(pub Vec<usize>);

impl Parts {
    pub fn of_one_cell_each(cells: usize) -> Self {
        Self((0..cells).collect())
    }

    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.0.len()).filter(move |&other| self.0[other] == self.0[cell])
    }

    pub fn join(&mut self, edge: &Edge) {
        let [one, other] = edge.cells.map(|cell| self.0[cell]);
        (self.0.iter_mut())
            .filter(|part| **part == one.max(other))
            .for_each(|part| *part = one.min(other));
    }

    pub fn firsts(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell] == cell)
    }
}

/// With their measures, the least first.
pub fn ranked(edges: &[Edge], measure: impl Fn(&Edge) -> f32) -> Vec<(f32, &Edge)> {
    let mut ranked = Vec::from_iter(edges.iter().map(|edge| (measure(edge), edge)));
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked
}
