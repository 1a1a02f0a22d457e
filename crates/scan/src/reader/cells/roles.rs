//! Tells printed entries from clues, with the network that `training/roles.py` defines.
//!
//! No colour or weight means "entry" by itself: some newspapers print their clues in red. So the
//! network compares. It puts each cell in several loose groups, such as the cells in like ink, on
//! like ground or with the same digit. In each of a few rounds, a cell then hears how large each of
//! its groups is, and how it differs from the other members.

use std::sync::LazyLock;

use ndarray::{Array2, Axis, concatenate, s};

use super::ink::{Ink, Window};
use crate::reader::{
    colours::{Colour, brightness},
    flat::{CELL, Flat, apart},
    network::{Layer, chance},
};

const SYMBOLS: usize = 17;
const GROUPS: usize = 12;

static LAYERS: LazyLock<[Layer; 13]> =
    LazyLock::new(|| std::array::from_fn(|index| Layer::load("roles", index, 1)));

/// What else the grid shows. With either, a puzzle may have no clue at all.
#[derive(Clone, Copy)]
pub struct Setting {
    pub is_caged: bool,
    pub is_marked: bool,
}

/// A row of measures for each cell, each about 1 in size.
pub fn looks(flat: &Flat, setting: Setting) -> Array2<f32> {
    let window = match setting.is_caged {
        true => Window::WithinCage,
        false => Window::Whole,
    };
    let row = |cell: usize| {
        let ink = Ink::of(flat, cell, window);
        let hue = ink.hue.map(|channel| 64.0 * channel.clamp(-2.0, 2.0));
        let colours = [flat.paper, ink.paper, ink.core, ink.cover, hue];
        let cast = |colour: Colour| [0, 2].map(|at| (colour[at] - brightness(colour)) / 64.0);
        let light = |colour: Colour| brightness(colour) / 64.0 - 2.0;
        let others = [
            light(ink.paper),
            light(ink.core),
            light(ink.cover),
            ink.depth,
            2.0 * ink.width - 1.5,
            1.5 * ink.area + 3.0,
            1.5 * (ink.area + ink.depth) + 3.0,
            4.0 * ink.height / CELL as f32 - 2.0,
            3.0 * ink.slant,
            (ink.contrast / 40.0).ln_1p(),
            light(flat.paper),
            (flat.resolution / 40.0).ln().min(0.6),
            flat.is_screenshot.into(),
            setting.is_caged.into(),
            setting.is_marked.into(),
        ];
        let row = colours.into_iter().flat_map(cast).chain(others);
        Vec::from_iter(row.map(|measure| measure.clamp(-4.0, 4.0)))
    };
    let rows = Vec::from_iter((0..flat.size * flat.size).map(row));
    Array2::from_shape_fn((rows.len(), rows[0].len()), |(cell, at)| rows[cell][at])
}

/// For each cell, the chance that its digit is the player's. `digits` has 0 for none.
pub fn chances(looks: &Array2<f32>, digits: &[usize]) -> Vec<f32> {
    let [first, traits, likeness, rounds @ .., last] = &*LAYERS;
    let symbols = Array2::from_shape_fn((digits.len(), SYMBOLS), |(cell, symbol)| {
        f32::from(digits[cell].min(SYMBOLS - 1) == symbol)
    });
    let looks = concatenate![Axis(1), *looks, symbols];
    let alike = likeness.dense(&pairs(&traits.dense(&looks), digits));
    let alike = alike.mapv(chance);
    let mut beliefs = first.dense(&looks).mapv(|it| it.max(0.0));
    for [speak, hear, revise] in rounds.as_chunks().0 {
        let heard = concatenate![Axis(1), beliefs, heard(&alike, &speak.dense(&beliefs))];
        beliefs += &revise.dense(&hear.dense(&heard).mapv(|it| it.max(0.0)));
    }
    last.dense(&beliefs).into_iter().map(chance).collect()
}

/// A row for each two cells: how far apart they are in each trait, and whether they have one digit,
/// are in line, and touch.
fn pairs(traits: &Array2<f32>, digits: &[usize]) -> Array2<f32> {
    let (cells, count) = traits.dim();
    let size = cells.isqrt();
    let mut pairs = Array2::zeros((cells * cells, count + 3));
    for (index, mut pair) in pairs.outer_iter_mut().enumerate() {
        let (one, other) = (index / cells, index % cells);
        let [down, across] = apart(size, one, other);
        let relations = [
            digits[one] == digits[other],
            down * across == 0,
            down + across == 1,
        ];
        let gaps = (0..count).map(|at| (traits[(one, at)] - traits[(other, at)]).abs());
        let values = (gaps.map(|gap| gap / (1.0 + gap))).chain(relations.map(f32::from));
        pair.iter_mut().zip(values).for_each(|(to, it)| *to = it);
    }
    pairs
}

/// For each group, a cell says how loudly it speaks and then some values. It hears the share of the
/// grid that speaks to it, and how their values differ from its own.
fn heard(alike: &Array2<f32>, said: &Array2<f32>) -> Array2<f32> {
    let (cells, width) = (said.nrows(), said.ncols() / GROUPS);
    let mut heard = Array2::zeros(said.dim());
    for group in 0..GROUPS {
        let columns = s![.., group * width..(group + 1) * width];
        let (said, mut heard) = (said.slice(columns), heard.slice_mut(columns));
        let voices = said.column(0).mapv(chance);
        let weights = Array2::from_shape_fn((cells, cells), |(one, other)| {
            f32::from(one != other) * alike[(one * cells + other, group)] * voices[other]
        });
        let members = weights.sum_axis(Axis(1)).insert_axis(Axis(1));
        heard.assign(&((weights.dot(&said) - &members * &said) / (&members + 0.5)));
        let shares = members.mapv(|members| 2.0 * (members / cells as f32 + 1e-3).sqrt());
        heard.slice_mut(s![.., ..1]).assign(&shares);
    }
    heard
}
