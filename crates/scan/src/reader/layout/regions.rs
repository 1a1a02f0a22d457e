//! Boxes and irregular regions, from thick lines or from colours.

use gridproof_core::board::{Boxes, Geometry};

use super::{
    drawings::Drawn,
    edges::{Edge, Parts, ranked},
};
use crate::reader::numbers::{mean, most, quantile};

/// The least ratio of a thick line's weight to a thin one's.
const THICKER: f32 = 1.25;
/// Irregular regions are believed if this share of the edges agrees with them.
const AGREEMENT: f32 = 0.93;

pub struct Regions {
    pub geometry: Geometry,
    /// Whether the lines show just these regions.
    pub are_plain: bool,
    /// Whether there are thick lines that these regions do not account for.
    pub leave_lines: bool,
}

/// `by_colour` is false where colours are taken for cages.
pub fn regions(edges: &[Edge], drawn: &[Drawn], by_colour: bool) -> Option<Regions> {
    let size = drawn.len().isqrt();
    let weight = |edge: &Edge| edge.weight;
    let usual = Geometry::square(size).ok()?;
    let Boxes { rows, columns } = usual.boxes()?;
    let (rows, columns) = (columns, rows);
    let turned = Geometry::new(size, size, Boxes { rows, columns }).ok();
    let fit = |geometry: &Geometry| agreement(geometry, edges, &weight);
    let boxes = turned.filter(|turned| fit(turned) > fit(&usual).max(0.8));
    let boxes = boxes.unwrap_or(usual);

    let irregular = |measure: &dyn Fn(&Edge) -> f32| {
        grown(size, edges, measure).filter(|grown| {
            let agreement = agreement(grown, edges, measure);
            let differs = |edge: &Edge| is_border(grown, edge) != is_border(&boxes, edge);
            agreement >= AGREEMENT && agreement > fit(&boxes) && edges.iter().any(differs)
        })
    };
    let thickness = |edge: &Edge| edge.thickness(drawn);
    let seen = |edge: &Edge| edge.chance(|cell| drawn[cell].borders) + 0.05;
    let by_lines = irregular(&thickness).or_else(|| irregular(&seen));
    let is_by_lines = by_lines.is_some();
    let geometry = by_lines
        .or_else(|| irregular(&|edge| edge.step + 8.0).filter(|_| by_colour))
        .unwrap_or(boxes);
    let [thin, thick] = [0.3, 0.85].map(|share| quantile(edges.iter().map(weight), share));
    let least = if is_by_lines { 0.995 } else { 0.9 };
    let fits = [&weight as &dyn Fn(&Edge) -> f32, &thickness, &seen];
    let best_fit = most(fits.map(|measure| agreement(&geometry, edges, measure)));
    Some(Regions {
        are_plain: fit(&geometry) > 0.95,
        leave_lines: best_fit < least && thick > 1.6 * thin,
        geometry,
    })
}

pub fn is_border(geometry: &Geometry, edge: &Edge) -> bool {
    edge.parts(|cell| geometry.box_of(geometry.shape().cell_at(cell)).index())
}

/// Joins cells across the faintest edges first, and never into more than a region holds. So a frame
/// round the selected cell, or a break in a line, does no harm.
fn grown(size: usize, edges: &[Edge], measure: &dyn Fn(&Edge) -> f32) -> Option<Geometry> {
    let mut parts = Parts::of_one_cell_each(size * size);
    for (_, edge) in ranked(edges, measure) {
        let [one, other] = edge.cells.map(|cell| parts.around(cell).count());
        if one + other <= size {
            parts.join(edge);
        }
    }
    let firsts: Vec<usize> = parts.firsts().collect();
    // Rows that are shaded in turn are no regions.
    let are_stripes = [true, false].map(|way| {
        (edges.iter()).all(|edge| edge.parts(|cell| parts.0[cell]) == (edge.is_level == way))
    });
    let number = |part: &usize| firsts.partition_point(|first| first < part) as u8;
    let geometry = Geometry::irregular(parts.0.iter().map(number).collect()).ok();
    geometry.filter(|_| !are_stripes.contains(&true))
}

/// The share of the borders that are thick and of the other edges that are thin.
fn agreement(geometry: &Geometry, edges: &[Edge], measure: &dyn Fn(&Edge) -> f32) -> f32 {
    let of = |borders: bool| {
        let chosen = (edges.iter()).filter(move |edge| is_border(geometry, edge) == borders);
        chosen.map(measure)
    };
    let [thin, thick] = [false, true].map(|borders| quantile(of(borders), 0.5));
    let between = (thin * thick).sqrt();
    let share = |borders| mean(of(borders).map(|it| f32::from((it > between) == borders)));
    match thick > THICKER * thin {
        true => (share(false) + share(true)) / 2.0,
        false => 0.5,
    }
}
