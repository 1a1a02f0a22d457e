//! Reads the number in the top left corner of a cell.

use ndarray::Array4;

use crate::reader::{
    colours::{Colour, contrast},
    flat::Flat,
    mesh::Mesh,
    network::{SUMS, chances},
    numbers::quantile,
    picture::Picture,
};

const PATCH: usize = 32;
/// The corner that is looked at, in cells.
const START: f32 = -0.02;
const WIDTH: f32 = 0.58;
const HEIGHT: f32 = 0.44;

pub struct Sum {
    /// The chance that there is one.
    pub presence: f32,
    /// If there is, the chance of each number up to 49.
    pub chances: Vec<f32>,
}

/// The scores are for no number, and for 0 to 4 tens; then for 0 to 9 units.
pub fn sums(picture: &Picture, mesh: &Mesh, flat: &Flat) -> Vec<Sum> {
    SUMS.run(&patches(picture, mesh, flat), |scores| {
        let (tens, units) = (chances(&scores[1..6]), chances(&scores[6..]));
        Sum {
            presence: 1.0 - chances(&scores[..6])[0],
            chances: Vec::from_iter((0..50).map(|sum| tens[sum / 10] * units[sum % 10])),
        }
    })
}

/// From the picture itself, since the straightened grid is too coarse for such small print.
pub fn patches(picture: &Picture, mesh: &Mesh, flat: &Flat) -> Array4<f32> {
    let sample = picture.colour_sampler(flat.resolution * WIDTH / PATCH as f32);
    let mut patches = Array4::zeros((flat.grounds.len(), PATCH, PATCH, 1));
    for (cell, mut patch) in patches.outer_iter_mut().enumerate() {
        let place = |line: usize, pixel: usize, span: f32| {
            line as f32 + START + span * (pixel as f32 + 0.5) / PATCH as f32
        };
        let inks = patch.as_slice_mut().expect("it is new");
        for (at, ink) in inks.iter_mut().enumerate() {
            let across = place(cell % flat.size, at % PATCH, WIDTH);
            let down = place(cell / flat.size, at / PATCH, HEIGHT);
            let colour: Colour = sample(mesh.at(across, down)).0.map(f32::from);
            let [brighter, other] = contrast(colour, flat.grounds[cell]);
            *ink = brighter.hypot(other / 4.0);
        }
        // Where a sum is sure to have ink, and neither the grid nor a digit has.
        let core = (8..19).flat_map(|row| &inks[row * PATCH..][6..16]);
        let full = quantile(core.copied(), 0.96).max(25.0);
        patch.mapv_inplace(|ink| (ink / full).min(1.5));
    }
    patches
}
