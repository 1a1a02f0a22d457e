//! Reads each cell by its looks alone. Nothing here knows the rules.

mod entries;
mod grounds;
mod ink;
mod notes;
pub mod roles;
mod symmetry;
mod twins;

use ndarray::{Array3, Axis};

use self::ink::{Ink, Window};
use super::{
    flat::{self, Flat},
    layout::{self, Layout},
    mesh::Mesh,
    network::{self, DIGITS},
    numbers::{best, mean, quantile},
    picture::Picture,
};

/// The chances of no digit, of 1 to 16, and of a symbol that is no digit of this grid.
pub type Chances = [f32; 18];
pub const FOREIGN: usize = 17;

/// What one cell seems to hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sighting {
    pub chances: Chances,
    /// The chance that its digit is the player's and not a clue.
    pub entry: f32,
    pub is_handwritten: bool,
    /// Whether it is one of 10 to 16, written as such.
    pub has_two_figures: bool,
}

/// The network's view of a cell.
pub struct Output {
    pub chances: Chances,
    /// Log odds, which mean something only where there is a digit.
    handwritten: f32,
    upright: f32,
    has_two_figures: bool,
}

impl Output {
    /// The scores are for no digit, 1 to 16, A to G, 0 and any other letter; then the two log odds.
    pub fn of(patches: Array3<f32>, size: usize) -> Vec<Self> {
        DIGITS.run(&patches.insert_axis(Axis(3)), |scores| {
            let mut chances = Chances::default();
            for (symbol, chance) in network::chances(&scores[..26]).into_iter().enumerate() {
                match symbol {
                    ..10 => chances[symbol] += chance,
                    // Nobody expects them in a small grid.
                    _ if size <= 9 => chances[FOREIGN] += chance / 20.0,
                    10..17 => chances[symbol] += chance,
                    17..24 => chances[symbol - 7] += chance,
                    24 => chances[16] += chance,
                    _ => chances[FOREIGN] += chance,
                }
            }
            let sum: f32 = chances.iter().sum();
            Self {
                chances: chances.map(|chance| chance / sum),
                handwritten: scores[26],
                upright: scores[27],
                has_two_figures: best(0..26, |&at| scores[at])
                    .is_some_and(|it| (10..17).contains(&it)),
            }
        })
    }

    fn has_digit(&self) -> bool {
        self.chances[0] < 0.5
    }

    pub fn likeliest(&self) -> Option<usize> {
        best(0..self.chances.len(), |&digit| self.chances[digit])
    }
}

/// At most so many cells vote on which way is up.
const VOTERS: usize = 28;
/// So that a turn with few digits cannot win by chance.
const ABSTAINERS: usize = 4;
/// A turn with this vote has won, and one with less than the other says nothing.
const DECISIVE: f32 = 3.0;
const TELLING: f32 = 0.7;

/// Turns the grid the way in which its digits stand or, if it has none, its cages' sums.
pub fn upright(picture: &Picture, (mesh, flat): (Mesh, Flat)) -> (Mesh, Flat) {
    let inks: Vec<f32> = flat.patches.outer_iter().map(flat::ink_in_middle).collect();
    let enough = quantile(inks.iter().copied(), 0.9) / 3.0;
    let inked: Vec<usize> = (0..inks.len())
        .filter(|&cell| inks[cell] >= enough)
        .collect();
    let voters: Vec<usize> = inked
        .iter()
        .copied()
        .step_by(inked.len().div_ceil(VOTERS).max(1))
        .collect();

    let mut patches: Array3<f32> = flat.patches.select(Axis(0), &voters);
    let mut votes: Vec<f32> = Vec::new();
    while votes.len() < 4 && votes.last().is_none_or(|&vote| vote < DECISIVE) {
        // Each turn has its own voters, since a row of pencil marks passes for a digit on its side.
        let outputs = Output::of(patches.clone(), flat.size);
        let digits = outputs.iter().filter(|output| output.has_digit());
        votes.push(mean(
            digits.map(|output| output.upright).chain([0.0; ABSTAINERS]),
        ));
        patches.swap_axes(1, 2);
        patches.invert_axis(Axis(1));
    }
    let by_digits = best(0..votes.len(), |&quarters| votes[quarters]);
    let quarters = match by_digits.filter(|&quarters| votes[quarters] > TELLING) {
        Some(0) => 0,
        Some(quarters) if votes[0] < -TELLING && votes[quarters] > DECISIVE => quarters,
        // Pencil marks on their side pass for digits, and screenshots are seldom turned.
        _ if flat.is_screenshot && votes[0] > -TELLING => 0,
        _ => layout::turns_by_sums(&flat).or(by_digits).unwrap_or(0),
    };
    if quarters == 0 {
        return (mesh, flat);
    }
    let mesh = (0..quarters).fold(mesh, |mesh, _| mesh.turned());
    let flat = Flat::new(picture, &mesh);
    (mesh, flat)
}

pub fn sightings(flat: &Flat, layout: &Layout) -> Vec<Sighting> {
    let mut outputs = Output::of(flat.patches.clone(), flat.size);
    let ink = |cell| match layout.cages.iter().any(|cage| cage.head == cell) {
        true => Ink::of(flat, cell, Window::BesideSum),
        false => Ink::of(flat, cell, Window::Whole),
    };
    let inks: Vec<Ink> = (0..outputs.len()).map(ink).collect();
    twins::weigh_by_likeness(&mut outputs, flat);
    notes::weigh_by_height(&mut outputs, &inks);
    let entries = entries::chances(flat, &outputs, &inks, layout.setting());
    let sighting = |(output, entry): (&Output, f32)| Sighting {
        chances: output.chances,
        entry,
        is_handwritten: output.handwritten > 0.0,
        has_two_figures: output.has_two_figures,
    };
    let mut sightings = Vec::from_iter(outputs.iter().zip(entries).map(sighting));
    symmetry::weigh_by_symmetry(&mut sightings);
    sightings
}

impl Sighting {
    /// 0 for no digit.
    pub fn likeliest(&self) -> usize {
        best(0..FOREIGN, |&digit| self.chances[digit]).unwrap_or(0)
    }

    pub fn is_clue(&self) -> bool {
        self.likeliest() > 0 && self.entry <= 0.5
    }
}
