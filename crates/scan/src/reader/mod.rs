//! From a file to a reading.
//!
//! ```text
//! file ─▶ picture ─▶ find ─▶ mesh ─▶ flat ─▶ layout ────────▶ cells ───────▶ settle ─▶ reading
//!                                          regions, cages,  digit's odds,  what the rules
//!                                          other marks      clue or entry  make of doubts
//! ```

mod cells;
mod colours;
mod decode;
mod find;
mod flat;
mod layout;
mod mesh;
mod network;
mod numbers;
mod picture;
mod quad;
mod settle;
mod shrink;
mod underline;

use image::{RgbImage, codecs::jpeg::JpegEncoder};

pub use self::picture::Picture;
use self::{
    cells::{
        Sighting,
        roles::{self, Setting},
    },
    flat::Flat,
    layout::{Layout, Marks, Suspicion},
    mesh::Mesh,
    quad::{Point, Quad},
};
use crate::{Corners, Reading, Refusal, Request, Scanned};

const OVERVIEW_PIXELS: f32 = 0.4e6;
/// Of a proper puzzle of the smallest size.
const FEWEST_CLUES: usize = 4;

impl Picture {
    /// Reads the most prominent grid, or the one within the corners.
    pub fn read(&self, request: &Request) -> Result<Reading, Refusal> {
        self.straighten_and_read(request)
            .map(|(reading, _)| reading)
            .ok_or(Refusal::NoGrid)
    }

    /// For training: what the networks of digits, drawings, sums and roles would be shown of a 9×9
    /// grid, which is looked for unless it lies flat within the corners.
    pub fn inputs(&self, corners: Option<Corners>, is_caged: bool, is_marked: bool) -> Vec<f32> {
        let mesh = match corners {
            Some(corners) => Some(Mesh::even(9, &self.quad(corners))),
            None => find::grid(self).filter(|mesh| mesh.size() == 9),
        };
        let Some(mesh) = mesh else { return Vec::new() };
        let flat = Flat::new(self, &mesh);
        let [drawings, sums] = layout::patches(self, &mesh, &flat);
        let looks = roles::looks(
            &flat,
            Setting {
                is_caged,
                is_marked,
            },
        );
        let patches = flat.patches.iter().chain(&drawings).chain(&sums);
        patches.chain(&looks).copied().collect()
    }

    fn straighten_and_read(&self, request: &Request) -> Option<(Reading, Flat)> {
        let mesh = match request.corners {
            Some(corners) => find::grid_within(self, &self.quad(corners)),
            None => find::grid(self),
        }?;
        let (mut mesh, mut flat) = cells::upright(self, self.flattened(mesh));
        let layout = Layout::of(self, &mut mesh, &mut flat)?;
        let sightings = cells::sightings(&flat, &layout);
        let marks = layout.marks(&flat, &sightings);
        if !is_puzzle(&layout, &marks, &sightings, flat.is_screenshot) {
            return None;
        }
        let share = |corner: Point| [corner.x / self.width(), corner.y / self.height()];
        let corners = Corners(mesh.corners().0.map(share));
        let open = request.open.as_ref();
        let reading = settle::reading((&layout, &marks), &sightings, open, corners);
        Some((reading, flat))
    }

    /// Outlines and colours can lure a screenshot's lines far aside, where they are in fact square.
    fn flattened(&self, mesh: Mesh) -> (Mesh, Flat) {
        let flat = Flat::new(self, &mesh);
        if flat.is_screenshot && !mesh.is_square() {
            let square = mesh.clone().squared(f32::INFINITY);
            let other = Flat::new(self, &square);
            if other.straightness() > flat.straightness() {
                return (square, other);
            }
        }
        (mesh, flat)
    }

    /// The corners in pixels, and clockwise in whatever order they came.
    fn quad(&self, corners: Corners) -> Quad {
        let mut points = corners
            .0
            .map(|[x, y]| Point::new(x * self.width(), y * self.height()));
        let middle = (points[0] + points[1] + points[2] + points[3]) * 0.25;
        let bearing = |point: &Point| (point.y - middle.y).atan2(point.x - middle.x);
        points.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        Quad(points)
    }
}

/// Window panes and crosswords are grids too, and corners can be placed on anything. But those hold
/// few sure digits, or the same one again and again.
fn is_puzzle(layout: &Layout, marks: &Marks, sightings: &[Sighting], is_screenshot: bool) -> bool {
    let size = sightings.len().isqrt();
    let filled = sightings.iter().filter(|it| it.chances[0] < 0.5).count();
    let is_sure = |digit: usize, cell: usize| sightings[cell].chances[digit] > 0.9;
    // Each digit counts once in a row.
    let places = (1..=size).flat_map(|digit| (0..size).map(move |row| (digit, row * size)));
    let sure = places.filter(|&(digit, row)| (row..row + size).any(|cell| is_sure(digit, cell)));
    let sure = sure.count();
    let shows_rules = marks.suspicion == Suspicion::Strong || layout.geometry.boxes().is_none();
    let fewest = match layout.has_plain_regions {
        _ if layout.cages.len() > size => 0,
        _ if is_screenshot && size == 9 && marks.cells.len() > size => 0,
        true if shows_rules || !layout.cages.is_empty() => 0,
        true => FEWEST_CLUES,
        false => FEWEST_CLUES.max(size),
    };
    sure >= fewest && (5 * sure > 2 * filled || fewest == 0 && filled < 2 * size)
}

/// The reply to the page.
pub fn answer(file: &[u8], request: &Request) -> Result<Scanned, Refusal> {
    let picture = Picture::decode(file)?;
    let grid = picture.straighten_and_read(request);
    Ok(Scanned {
        overview: jpeg(&picture.colour(OVERVIEW_PIXELS)),
        grid: grid.map(|(reading, flat)| (reading, jpeg(&flat.without_margin()))),
    })
}

/// Empty for a picture too long for the format, which no grid is.
fn jpeg(image: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut file, 88).encode_image(image);
    written.map_or(Vec::new(), |()| file)
}
