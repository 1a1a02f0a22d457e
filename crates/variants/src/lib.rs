//! Sudoku variants: each kind of rule, and the formats that carry them.
//!
//! A [`Variant`] is a list of [`Marking`]s, the rules as a setter draws them. Each lowers itself to
//! the constraints that the validator and the solver know.

mod colour;
mod decoration;
pub mod drawings;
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
mod position;
mod preface;
mod programs;
mod prose;
mod refusal;
mod regions;
mod slips;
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
pub use preface::Preface;
pub use prose::is_plain_prose;
pub use refusal::{Refusal, Site};
pub use regions::with_region;
pub use slips::Slip;
pub use variant::{Puzzle, Variant};

/// One puzzle: another program's JSON, a link that carries it, or a line from Solo or the forums.
/// Drawings get the rules that its prose plainly names.
pub fn read(text: &str) -> Result<Puzzle, Refusal> {
    let mut puzzle = read_as_written(text.trim())?;
    if let Some(clues) = drawings::with_assumptions(&puzzle.sheet) {
        puzzle.sheet = puzzle.sheet.under(&clues);
    }
    Ok(puzzle)
}

fn read_as_written(text: &str) -> Result<Puzzle, Refusal> {
    if text.len() > packing::MOST_BYTES {
        Err(Refusal::TooLarge)
    } else if let Some(read) = iss::read(text) {
        read
    } else if text.starts_with('{') {
        programs::read_document(text)
    } else {
        let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
        link::read(&text).unwrap_or_else(|| lines::read(&text))
    }
}
