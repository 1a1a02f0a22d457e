//! What is drawn in and around each cell, as a network sees it.

use ndarray::{Array4, Axis};

use crate::reader::{
    colours::{brightness, contrast},
    flat::{CELL, Flat, MARGIN},
    network::{DRAWINGS, chance},
    numbers::{best, mean, quantile},
};

/// A cell and its margins, with two pixels for every three.
const PATCH: usize = (CELL + 2 * MARGIN) * 2 / 3;

/// The chance of each thing.
pub struct Drawn {
    /// A cage's outline along its top, right, bottom and left.
    pub walls: [f32; 4],
    pub caged: f32,
    pub sum: f32,
    /// A line from corner to corner: falling, and rising.
    pub diagonals: [f32; 2],
    /// Any other line, dot or shape.
    pub mark: f32,
    /// A region's thick line along its top, right, bottom and left.
    pub borders: [f32; 4],
}

pub fn drawn(patches: &Array4<f32>) -> Vec<Drawn> {
    DRAWINGS.run(patches, |scores| Drawn {
        walls: [0, 1, 2, 3].map(|at| chance(scores[at])),
        caged: chance(scores[4]),
        sum: chance(scores[5]),
        diagonals: [6, 7].map(|at| chance(scores[at])),
        mark: chance(scores[8]),
        borders: [9, 10, 11, 12].map(|at| chance(scores[at])),
    })
}

/// How each pixel differs from its cell's ground, in brightness and in colour. Faint differences
/// are magnified, as many marks are pale.
pub fn patches(flat: &Flat) -> Array4<f32> {
    let paper = quantile(flat.grounds.iter().copied().map(brightness), 0.5);
    let is_ink_light = mean(flat.contrasts.iter().map(|contrast| contrast.signum())) > 0.0;
    let scale = match flat.is_screenshot {
        true if paper < 110.0 => 200.0,
        true => -200.0,
        false if is_ink_light && paper < 110.0 => 150.0,
        false => -0.6 * paper.max(60.0),
    };
    let mut patches = Array4::zeros((flat.grounds.len(), PATCH, PATCH, 2));
    for (cell, mut patch) in patches.outer_iter_mut().enumerate() {
        let pixels = patch.as_slice_mut().expect("it is new").as_chunks_mut().0;
        for (at, pixel) in pixels.iter_mut().enumerate() {
            // Each has one pixel to itself, and half of the one that it shares with its pair.
            let [[x, shared_x], [y, shared_y]] = [at % PATCH, at / PATCH].map(|at| {
                let first = (at / 2 * 3) as isize - MARGIN as isize;
                [first + at as isize % 2 * 2, first + 1]
            });
            let [own, beside, below, both] = [
                flat.colour(cell, x, y),
                flat.colour(cell, shared_x, y),
                flat.colour(cell, x, shared_y),
                flat.colour(cell, shared_x, shared_y),
            ];
            let colour = [0, 1, 2]
                .map(|at| (4.0 * own[at] + 2.0 * (beside[at] + below[at]) + both[at]) / 9.0);
            let [brighter, other] = contrast(colour, flat.grounds[cell]);
            *pixel = [brighter / scale, other / scale.abs()].map(|it| 1.4 * it / (0.4 + it.abs()));
        }
    }
    patches
}

/// The quarter turns that put sums in the top left corners of the cells, if there are many.
pub fn turns_by_sums(flat: &Flat) -> Option<usize> {
    let some = Vec::from_iter((0..flat.grounds.len()).step_by(2).take(40));
    let mut patches = patches(flat).select(Axis(0), &some);
    let shares = [0, 1, 2, 3].map(|_| {
        let share = mean(drawn(&patches).iter().map(|cell| cell.sum));
        patches.swap_axes(1, 2);
        patches.invert_axis(Axis(1));
        share
    });
    best(0..4, |&quarters| shares[quarters]).filter(|&quarters| shares[quarters] > 0.15)
}
