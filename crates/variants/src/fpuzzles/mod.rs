//! f-puzzles JSON: an object with a `grid`, and a key for each kind of rule.

mod entry;
mod grid;
mod reader;
mod remarks;
mod twins;
mod writer;

pub(crate) use reader::{read_object, read_onto, read_rules};
pub(crate) use writer::write;
