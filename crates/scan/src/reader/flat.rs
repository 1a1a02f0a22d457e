//! The grid, straightened, and its cells as the digits' network sees them.

use image::{RgbImage, imageops};
use ndarray::{Array3, ArrayView2, s};

use super::{
    colours::{self, Colour, brightness, distance, median},
    mesh::Mesh,
    numbers::{best, mean, quantile},
    picture::Picture,
    underline,
};

/// The pixels of a straightened cell, and of the margin round the grid.
pub const CELL: usize = 56;
pub const MARGIN: usize = 8;
/// The side of the network's input: a cell and a rim of four pixels, halved.
pub const PATCH: usize = CELL / 2 + 4;
/// The least contrast that is taken for full ink, so that bare paper is not magnified.
const FAINTEST_INK: f32 = 10.0;

pub struct Flat {
    pub size: usize,
    /// How many of the picture's own pixels a cell spans.
    pub resolution: f32,
    image: RgbImage,
    /// The cells in reading order, with paper at 0 and ink near 1 whatever their colours.
    pub patches: Array3<f32>,
    /// For each cell, how much brighter than its paper the ink is.
    pub contrasts: Vec<f32>,
    /// For each cell, the colour of most of it.
    pub grounds: Vec<Colour>,
    /// The commonest of those.
    pub paper: Colour,
    /// Light and focus vary across a photo, whose paper is never so even.
    pub is_screenshot: bool,
}

impl Flat {
    pub fn new(picture: &Picture, mesh: &Mesh) -> Self {
        let size = mesh.size();
        let resolution = mesh.corners().side() / size as f32;
        let sample = picture.colour_sampler(resolution / CELL as f32);
        let cells = |pixel: u32| (pixel as f32 + 0.5 - MARGIN as f32) / CELL as f32;
        let side = (size * CELL + 2 * MARGIN) as u32;
        let mut image = RgbImage::from_fn(side, side, |x, y| sample(mesh.at(cells(x), cells(y))));
        let corner =
            |cell: usize| [cell % size, cell / size].map(|line| (MARGIN + line * CELL) as u32);
        let ground = |cell: usize| {
            let [left, top] = corner(cell);
            let pixel = |at: u32| image[(left + 10 + at % 13 * 3, top + 10 + at / 13 * 3)];
            median(&Vec::from_iter(
                (0..13 * 13).map(|at| pixel(at).0.map(f32::from)),
            ))
        };
        let grounds: Vec<Colour> = (0..size * size).map(ground).collect();
        for cell in 0..size * size {
            colours::bring_out(&mut image, corner(cell), CELL as u32);
        }
        let twins = |cell: usize| {
            let is_twin = |other: &&Colour| distance(**other, grounds[cell]) < 1.2;
            grounds.iter().filter(is_twin).count() as f32
        };
        // A jigsaw's colour may be that of one region, less a cell or two that are lit.
        let is_screenshot =
            quantile((0..size * size).map(twins), 0.5) > (0.7 * size as f32).max(4.0);
        let paper = grounds[best(0..size * size, |&cell| twins(cell)).unwrap_or(0)];

        let mut patches = Array3::from_shape_fn((size * size, PATCH, PATCH), |(cell, y, x)| {
            let [left, top] = corner(cell);
            let (left, top) = (left + 2 * x as u32 - 4, top + 2 * y as u32 - 4);
            let quarter = |at: u32| image[(left + at % 2, top + at / 2)];
            mean((0..4).map(|at| brightness(quarter(at).0.map(f32::from))))
        });
        let contrasts = normalise(&mut patches, is_screenshot);
        if is_screenshot {
            patches.outer_iter_mut().for_each(underline::rub_out);
        }
        Self {
            size,
            resolution,
            image,
            patches,
            contrasts,
            grounds,
            paper,
            is_screenshot,
        }
    }

    /// The colour so many pixels from a cell's top left corner, at most a margin outside the grid.
    pub fn colour(&self, cell: usize, x: isize, y: isize) -> Colour {
        let pixel = |line: usize, by| (MARGIN + line * CELL).wrapping_add_signed(by) as u32;
        let (x, y) = (pixel(cell % self.size, x), pixel(cell / self.size, y));
        self.image[(x, y)].0.map(f32::from)
    }

    /// How sharply the brightness changes from row to row of pixels, and from column to column. That
    /// is most where the lines are straight.
    pub fn straightness(&self) -> f32 {
        let side = self.image.width();
        let line = |at: u32, is_level: bool| {
            let pixel = |along| self.image[if is_level { (along, at) } else { (at, along) }];
            mean((0..side).map(|along| brightness(pixel(along).0.map(f32::from))))
        };
        let changes = |is_level| {
            let lines = Vec::from_iter((0..side).map(|at| line(at, is_level)));
            mean(lines.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)))
        };
        changes(true) + changes(false)
    }

    pub fn without_margin(&self) -> RgbImage {
        let (margin, side) = (MARGIN as u32, (self.size * CELL) as u32);
        imageops::crop_imm(&self.image, margin, margin, side, side).to_image()
    }
}

/// How many rows, and how many columns, lie from one cell to the other.
pub fn apart(size: usize, one: usize, other: usize) -> [usize; 2] {
    [(one / size, other / size), (one % size, other % size)].map(|(from, to)| from.abs_diff(to))
}

pub fn ink_in_middle(patch: ArrayView2<f32>) -> f32 {
    mean(inside(patch, 10))
}

/// Turns brightness into ink, and gives each cell's contrast.
fn normalise(patches: &mut Array3<f32>, is_screenshot: bool) -> Vec<f32> {
    let mut extremes = Vec::new();
    for mut patch in patches.outer_iter_mut() {
        patch -= quantile(inside(patch.view(), 4), 0.5);
        extremes.push([0.02, 0.98].map(|share| quantile(inside(patch.view(), 6), share)));
    }
    let is_ink_light = mean(extremes.iter().map(|[dark, light]| dark + light)) > 0.0;
    if is_ink_light {
        extremes.iter_mut().for_each(|pair| pair.reverse());
    }
    // Print that shows through from the back stays faint beside the digits.
    let full = quantile(extremes.iter().map(|[usual, _]| usual.abs()), 0.88);
    let floor = (full / if is_screenshot { 3.5 } else { 2.0 }).max(FAINTEST_INK);
    // An app may show the selected cell in reverse.
    let contrast = |&[usual, reverse]: &[f32; 2]| {
        let is_reversed = reverse.abs() > (2.0 * usual.abs()).max(floor / 2.0);
        let sign = if is_ink_light == is_reversed {
            -1.0
        } else {
            1.0
        };
        if is_reversed { reverse } else { usual }.copysign(sign)
    };
    let contrasts: Vec<f32> = extremes.iter().map(contrast).collect();
    for (mut patch, &contrast) in patches.outer_iter_mut().zip(&contrasts) {
        let scale = contrast.abs().max(floor).copysign(contrast);
        patch.mapv_inplace(|ink| (ink / scale).clamp(-1.0, 1.5));
        if (contrast > 0.0) != is_ink_light {
            // The neighbours' paper would pass for its ink.
            let is_rim = |at: usize| !(3..PATCH - 3).contains(&at);
            (patch.indexed_iter_mut())
                .filter(|&((y, x), _)| is_rim(x) || is_rim(y))
                .for_each(|(_, ink)| *ink = 0.0);
        }
    }
    contrasts
}

fn inside(patch: ArrayView2<f32>, edge: usize) -> impl Iterator<Item = f32> {
    let middle = patch.slice_move(s![edge..PATCH - edge, edge..PATCH - edge]);
    middle.into_iter().copied()
}
