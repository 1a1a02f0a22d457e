//! The formats of programs for setting and playing variants, other than f-puzzles.
//!
//! Each reader fills a [`draft::Draft`]. What is no rule goes into it as f-puzzles would write it,
//! so that prose, solutions and drawings are weighed in one place.

pub(crate) mod coach;
mod draft;
pub(crate) mod sudokumaker;
pub(crate) mod sudokupad;

use crate::{Puzzle, Refusal, fpuzzles, json};

/// The JSON of any of these programs, or of f-puzzles.
pub(crate) fn read_document(text: &str) -> Result<Puzzle, Refusal> {
    let object = match sudokupad::is_zipped(text) {
        true => json::parse(&sudokupad::unzip(text)?)?,
        false => json::parse(text)?,
    };
    match ["grid", "formatVersion", "gridSize", "cells"].map(|key| object.contains_key(key)) {
        [false, true, ..] => sudokumaker::read(&object.into()),
        [false, _, true, _] => coach::read(&object.into()),
        [false, .., true] => sudokupad::read(&object.into()),
        _ => fpuzzles::read_object(object),
    }
}
