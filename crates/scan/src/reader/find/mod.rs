//! Finds the grid.
//!
//! ```text
//! picture ─▶ outlines ──▶ comb ──────────▶ trace ─────────────▶ mesh
//!            rough quads  even lines, for  each line as it bends
//!                         each size
//! ```

mod blobs;
mod comb;
mod hull;
mod outlines;
mod ridges;
mod trace;

use self::{
    comb::Profiles,
    ridges::Lines,
    trace::{Trace, trace},
};
use crate::reader::{mesh::Mesh, numbers::best, picture::Picture, quad::Quad};

/// The commonest first, and then the largest, since a part of a grid looks like a smaller one.
const SIZES: [usize; 4] = [9, 16, 6, 4];
/// The picture is searched in so many pixels; the second try is for a small grid in a large view.
const SEARCHES: [f32; 2] = [0.45e6, 1.8e6];
/// Bounds the time that a busy picture takes.
const MOST_OUTLINES: usize = 40;
/// A grid of this clarity is not worth fitting again from another outline.
const CLEAR: f32 = 0.7;

/// The most prominent grid.
pub fn grid(picture: &Picture) -> Option<Mesh> {
    let search = |pixels| {
        let mut found: Vec<Trace> = Vec::new();
        for outline in outlines::outlines(picture, pixels)
            .into_iter()
            .take(MOST_OUTLINES)
        {
            let is_settled = |grid: &Trace| {
                let larger = grid.mesh.corners().area() / outline.area();
                larger > 2.0 || (larger > 0.85 && grid.clarity > CLEAR)
            };
            if found.iter().any(is_settled) {
                break;
            }
            found.extend(grid_near(picture, outline));
        }
        best(found, |grid| {
            grid.clarity.powi(3) * grid.mesh.corners().area() * grid.mesh.size() as f32
        })
    };
    SEARCHES
        .into_iter()
        .find_map(search)
        .map(|grid| grid.mesh.squared(1.0))
}

/// The grid that best fits corners which a person has placed, however little of it shows.
pub fn grid_within(picture: &Picture, corners: &Quad) -> Option<Mesh> {
    if !corners.could_be_square() {
        return None;
    }
    let traces = (SIZES.iter())
        .flat_map(|&size| [Lines::Dark, Lines::Light].map(|lines| (size, lines)))
        .map(|(size, lines)| trace(picture, corners, size, lines));
    let ruled =
        traces.filter(|grid| grid.is_ruled && grid.clarity > least_clarity(grid.mesh.size()));
    let clearest = best(ruled, |grid| grid.clarity * grid.mesh.size() as f32);
    // With no lines to go by, it is of the common size.
    Some(clearest.map_or_else(|| Mesh::even(9, corners), |grid| grid.mesh.squared(1.0)))
}

fn grid_near(picture: &Picture, outline: Quad) -> Option<Trace> {
    let profiles = Profiles::of(picture, outline);
    SIZES.into_iter().find_map(|size| {
        let (quad, lines) = profiles.fit(size)?;
        let mut grid = trace(picture, &quad, size, lines);
        for _ in 0..2 {
            if grid.clarity < 0.75 * least_clarity(size) || !grid.better.could_be_square() {
                return None;
            }
            grid = trace(picture, &grid.better, size, lines);
            if grid.is_whole && grid.clarity > least_clarity(size) {
                return Some(grid);
            }
        }
        None
    })
}

/// The fewer the lines, the more easily text and pictures pass for them.
fn least_clarity(size: usize) -> f32 {
    1.5 / size.min(9) as f32
}
