//! Sudoku variants: each kind of rule, and the formats that carry them.
//!
//! A [`Variant`] is a list of [`Marking`]s, the rules as a setter draws them. Each lowers itself to
//! the constraints that the validator and the solver know.

mod decoration;
mod editor;
mod form;
mod formula;
mod fpuzzles;
mod iss;
mod json;
mod kinds;
mod lines;
mod link;
mod own_link;
mod packing;
mod pen;
mod placing;
mod prose;
mod refusal;
mod regions;
mod spot;
mod text;
mod variant;
pub mod words;
pub mod write;

pub use editor::EDITOR;
pub use iss::is_its as is_iss;
pub use kinds::{Family, Kind, Marking};
pub use own_link::{read_own_link, with_link_rules};
pub use pen::Drawing;
pub use placing::Misfit;
pub use prose::is_plain_prose;
pub use refusal::Refusal;
pub use regions::with_region;
pub use variant::{Puzzle, Variant};

/// One puzzle: f-puzzles JSON, a link that carries it, or a line from Solo or the forums.
pub fn read(text: &str) -> Result<Puzzle, Refusal> {
    let text = text.trim();
    if text.len() > packing::MOST_BYTES {
        Err(Refusal::TooLarge)
    } else if let Some(read) = iss::read(text) {
        read
    } else if text.starts_with('{') {
        fpuzzles::read(text)
    } else {
        let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
        link::read(&text).unwrap_or_else(|| lines::read(&text))
    }
}
