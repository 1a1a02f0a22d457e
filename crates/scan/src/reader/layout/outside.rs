//! Notices clues outside the grid, and tells them from headings, keypads and the names of rows.

use std::ops::Range;

use ndarray::{Array2, Array3, Axis, s};

use super::Suspicion;
use crate::reader::{
    cells::{FOREIGN, Output},
    colours::{Colour, distance, median},
    flat::{Flat, PATCH},
    mesh::Mesh,
    picture::Picture,
};

/// The pixels of a cell.
const CELL: usize = 24;
/// The strip beside the grid starts clear of its frame.
const CLEARANCE: f32 = 0.1;
const LEAST_INK: f32 = 70.0;

/// Something that stands alone before a row or a column.
struct Blot {
    line: usize,
    /// Its first symbol, for the digits' network.
    patch: Array2<f32>,
}

pub fn clues(picture: &Picture, mesh: &Mesh, flat: &Flat) -> Suspicion {
    let (mut blots, mut numbers, mut sides) = (0, 0, 0);
    for side in 0..4 {
        let found = beside(picture, mesh, flat, side);
        let patches = Array3::from_shape_fn((found.len(), PATCH, PATCH), |(blot, y, x)| {
            found[blot].patch[(y, x)]
        });
        let outputs = Output::of(patches, 16);
        let symbols = Vec::from_iter(outputs.iter().filter_map(Output::likeliest));
        let names_its_line = |&(blot, symbol): &(&Blot, &usize)| {
            [
                blot.line + 1,
                blot.line + 10,
                flat.size - blot.line,
                FOREIGN,
            ]
            .contains(symbol)
        };
        let names = found.iter().zip(&symbols).filter(names_its_line).count();
        let count_on = symbols
            .windows(2)
            .filter(|pair| pair[1] == pair[0] + 1)
            .count();
        let is_keypad = count_on > 1 && count_on + 3 > symbols.len();
        if !found.is_empty() && !is_keypad && 2 * names <= flat.size.min(9) {
            let is_number = |it: &&Output| it.chances[1..10].iter().sum::<f32>() > 0.9;
            numbers += outputs.iter().filter(is_number).count();
            blots += found.len();
            sides += 1;
        }
    }
    match (numbers, blots, sides) {
        (5.., ..) | (3.., _, 2..) | (_, 6.., 3..) => Suspicion::Strong,
        (1.., ..) | (_, 2.., _) => Suspicion::Slight,
        _ => Suspicion::None,
    }
}

/// Above, below, left or right. None if the strip holds much else, as a line of text does.
fn beside(picture: &Picture, mesh: &Mesh, flat: &Flat, side: usize) -> Vec<Blot> {
    let sample = picture.colour_sampler(flat.resolution / CELL as f32);
    let (is_level, length) = (side < 2, flat.size * CELL);
    let start = [-1.0 - CLEARANCE, flat.size as f32 + CLEARANCE][side % 2];
    let colours = Array2::from_shape_fn((CELL, length), |(depth, along)| {
        let [depth, along] = [depth, along].map(|pixels| (pixels as f32 + 0.5) / CELL as f32);
        let point = match is_level {
            true => mesh.at(along, start + depth),
            false => mesh.at(start + depth, along),
        };
        (picture.contains(point, 0.0)).then(|| sample(point).0.map(f32::from))
    });
    let some: Vec<Colour> = colours.iter().step_by(7).flatten().copied().collect();
    let ground = median(&some);
    let inks = colours.map(|colour| colour.map_or(0.0, |colour| distance(colour, ground)));

    let (mut blots, mut others) = (Vec::new(), 0);
    let is_inked = |inks: ndarray::ArrayView1<f32>| inks.iter().any(|&ink| ink > LEAST_INK);
    for along in runs(inks.columns().into_iter().map(is_inked)) {
        let stretch = inks.slice(s![.., along.clone()]);
        let depths = runs(stretch.rows().into_iter().map(is_inked));
        let nearest = [depths.last(), depths.first()][side % 2];
        let Some(depth) = nearest.filter(|depth| depth.len().max(along.len()) > 2) else {
            continue;
        };
        let mut blot = stretch.slice(s![depth.clone(), ..]);
        if !is_level {
            blot.swap_axes(0, 1);
        }
        let (height, width) = blot.dim();
        let middle = (along.start + along.end) / 2;
        let is_cut = [depth.start == 0, depth.end == CELL][side % 2];
        let is_alone = height > CELL / 4 && height.max(width) < CELL && width < 2 * height;
        if is_cut || !is_alone || (middle % CELL).abs_diff(CELL / 2) > CELL / 4 {
            others += 1;
            continue;
        }
        if width > height {
            blot.slice_axis_inplace(Axis(1), (..width / 2).into());
        }
        let full = blot.fold(LEAST_INK, |most, &ink| most.max(ink));
        let patch = Array2::from_shape_fn((PATCH, PATCH), |(y, x)| {
            let [y, x] = [(y, blot.nrows()), (x, blot.ncols())].map(|(at, span)| {
                let from_middle = at as f32 + 0.5 - PATCH as f32 / 2.0;
                (from_middle * height as f32 / 16.0 + span as f32 / 2.0).floor() as isize as usize
            });
            blot.get((y, x)).map_or(0.0, |ink| ink / full)
        });
        blots.push(Blot {
            line: middle / CELL,
            patch,
        });
    }
    match 2 * others < blots.len() {
        true => blots,
        false => Vec::new(),
    }
}

/// The stretches that are inked, but for the gaps between the symbols of a number.
fn runs(inked: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, _) in inked.enumerate().filter(|&(_, is_inked)| is_inked) {
        match runs.last_mut() {
            Some(run) if at - run.end < CELL / 6 => run.end = at + 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}
