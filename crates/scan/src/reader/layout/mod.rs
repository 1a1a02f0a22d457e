//! All that a grid shows besides its digits: regions, cages, diagonals, and what is not read.

mod cages;
mod centring;
mod drawings;
mod edges;
mod outside;
mod regions;
mod shading;
mod sums;

use gridproof_core::board::Geometry;
use ndarray::Array4;

pub use self::{cages::Cage, drawings::turns_by_sums};
use self::{
    drawings::Drawn,
    edges::Edge,
    shading::{Shading, is_on_diagonal},
};
use super::{
    cells::{Sighting, roles::Setting},
    flat::Flat,
    mesh::Mesh,
    numbers::mean,
    picture::Picture,
};

/// That the picture shows a rule which was not read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    #[default]
    None,
    /// Worth a word only if the verdict would depend on it.
    Slight,
    Strong,
}

impl Suspicion {
    fn slight_if(is_seen: bool) -> Self {
        if is_seen { Self::Slight } else { Self::None }
    }
}

pub struct Layout {
    pub geometry: Geometry,
    /// Whether thick lines show just its regions, as they do in no window or crossword.
    pub has_plain_regions: bool,
    pub cages: Vec<Cage>,
    /// Further guesses at the cages, where their outlines were not all plain.
    pub other_cages: Vec<Vec<Cage>>,
    pub outside: Suspicion,
    /// Of cages or thick lines that were not read.
    left_over: Suspicion,
    are_cages_coloured: bool,
    edges: Vec<Edge>,
    drawn: Vec<Drawn>,
}

/// What can be told only once the digits are known.
pub struct Marks {
    /// Falling, and rising.
    pub diagonals: [bool; 2],
    /// The cells with some other mark.
    pub cells: Vec<usize>,
    pub suspicion: Suspicion,
    pub is_shaded: bool,
}

impl Layout {
    /// A killer's grid is straightened anew, along its true lines.
    pub fn of(picture: &Picture, mesh: &mut Mesh, flat: &mut Flat) -> Option<Self> {
        let mut drawn = drawings::drawn(&drawings::patches(flat));
        if mean(drawn.iter().map(|cell| cell.caged)) > 0.4 {
            *mesh = centring::centred(picture, mesh, flat.is_screenshot);
            *flat = Flat::new(picture, mesh);
            drawn = drawings::drawn(&drawings::patches(flat));
        }
        let edges = edges::edges(flat);
        let sums = || sums::sums(picture, mesh, flat);
        let cages = cages::cages(&edges, &drawn, flat.is_screenshot, sums);
        let regions = regions::regions(&edges, &drawn, !cages.are_coloured)?;
        Some(Self {
            geometry: regions.geometry,
            has_plain_regions: regions.are_plain,
            outside: outside::clues(picture, mesh, flat),
            left_over: Suspicion::slight_if(regions.leave_lines).max(cages.suspicion),
            are_cages_coloured: cages.are_coloured,
            cages: cages.cages,
            other_cages: cages.others,
            edges,
            drawn,
        })
    }

    pub fn setting(&self) -> Setting {
        let marked = self.drawn.iter().filter(|cell| cell.mark > 0.95).count();
        Setting {
            is_caged: !self.cages.is_empty(),
            is_marked: marked >= 3,
        }
    }

    pub fn marks(&self, flat: &Flat, sightings: &[Sighting]) -> Marks {
        let (size, shading) = (flat.size, Shading::new(flat, &self.edges));
        let cells = || 0..size * size;
        let diagonals = [0, 1].map(|which| {
            let along = cells().filter(|&cell| is_on_diagonal(which, size, cell));
            mean(along.map(|cell| self.drawn[cell].diagonals[which])) > 0.6
                || (!self.are_cages_coloured && shading.shows_diagonal(which, sightings))
        });
        let mark = |cell: usize| {
            let drawn = &self.drawn[cell];
            let is_read = |&which: &usize| diagonals[which] && is_on_diagonal(which, size, cell);
            let strays = (0..2).filter(|which| !is_read(which));
            strays.fold(drawn.mark, |mark, which| mark.max(drawn.diagonals[which]))
        };
        let marked = |least: f32| Vec::from_iter(cells().filter(|&cell| mark(cell) > least));
        let (mut plain, mut faint) = (marked(0.95), marked(0.6));
        if [&faint, &marked(0.2)]
            .into_iter()
            .any(|it| is_highlight(it, sightings))
        {
            (plain, faint) = Default::default();
        }
        let is_x = diagonals.contains(&true);
        // A pen strays across lines, and a photo has creases and specks.
        let suspicion = match (flat.is_screenshot, faint.len(), plain.len()) {
            (true, 2.., _) | (false, _, 5..) => Suspicion::Strong,
            (false, 3.., _) => Suspicion::Slight,
            _ => Suspicion::None,
        };
        Marks {
            diagonals,
            cells: faint,
            suspicion: suspicion.max(self.outside).max(self.left_over),
            is_shaded: !self.are_cages_coloured
                && shading.is_unexplained(&self.geometry, is_x, sightings),
        }
    }
}

/// Some apps ring each place of one digit, or each clue.
fn is_highlight(marked: &[usize], sightings: &[Sighting]) -> bool {
    let digits = Vec::from_iter(marked.iter().map(|&cell| sightings[cell].likeliest()));
    let places = |digit: &usize| digits.iter().filter(|other| *other == digit).count();
    let most = digits.iter().filter(|&&digit| digit > 0).map(places).max();
    let are_twins = most.is_some_and(|most| most > 1 && most + most / 4 >= marked.len());
    let clues = sightings.iter().filter(|it| it.is_clue()).count();
    let on_clues = marked.iter().filter(|&&it| sightings[it].is_clue()).count();
    let are_clues = 4 * on_clues > 3 * marked.len()
        && (sightings.len() / 5..sightings.len() * 2 / 3).contains(&clues);
    are_twins || (are_clues && 3 * on_clues > clues)
}

/// For training: what the networks of drawings and of sums would be shown.
pub fn patches(picture: &Picture, mesh: &Mesh, flat: &Flat) -> [Array4<f32>; 2] {
    [drawings::patches(flat), sums::patches(picture, mesh, flat)]
}
