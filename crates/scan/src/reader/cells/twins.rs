//! Tells print from handwriting by its sameness: no hand writes a digit twice alike.

use ndarray::{Array1, s};

use super::Output;
use crate::reader::{flat::Flat, numbers::most};

/// The likeness to another of its digit that parts print from handwriting. Any two 1s are closer.
const PARTING: f32 = 0.905;
const PARTING_OF_ONES: f32 = 0.94;
/// Training shows the network more handwriting than pictures have.
const EAGERNESS: f32 = 1.0;

pub fn weigh_by_likeness(outputs: &mut [Output], flat: &Flat) {
    // Less its mean and of length 1, so that a product is a correlation.
    let shape = |cell: usize, shift: usize| {
        let (x, y) = (5 + shift % 5, 4 + shift / 5);
        let inks = Array1::from_iter(
            flat.patches
                .slice(s![cell, y..y + 20, x..x + 18])
                .iter()
                .copied(),
        );
        let inks = &inks - inks.sum() / inks.len() as f32;
        &inks / inks.dot(&inks).sqrt().max(1e-3)
    };
    let seen = Vec::from_iter(outputs.iter().map(|it| (it.likeliest(), it.handwritten)));
    for (cell, output) in outputs.iter_mut().enumerate() {
        output.handwritten -= EAGERNESS;
        if !output.has_digit() || output.handwritten.abs() > 7.0 {
            continue;
        }
        let is_twin = |&other: &usize| other != cell && seen[other].0 == seen[cell].0;
        let twins = Vec::from_iter((0..seen.len()).filter(is_twin));
        let shifted = Vec::from_iter((0..25).map(|shift| shape(cell, shift)));
        let likeness = most(twins.iter().map(|&twin| {
            let twin = shape(twin, 12);
            most(shifted.iter().map(|own| own.dot(&twin)))
        }));
        let parting = if seen[cell].0 == Some(1) {
            PARTING_OF_ONES
        } else {
            PARTING
        };
        // To be unlike the others tells only if one of those is printed.
        let has_print = !flat.is_screenshot && twins.iter().any(|&twin| seen[twin].1 < 0.0);
        let utmost = if has_print { 3.5 } else { 0.0 };
        output.handwritten += (110.0 * (parting - likeness)).clamp(-6.0, utmost);
    }
}
