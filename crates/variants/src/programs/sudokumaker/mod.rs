//! SudokuMaker's JSON, which its links pack after `?puzzle=`. Each element of `constraints` has a
//! number for its type, and a cell is its index in reading order.

mod cosmetics;
mod elements;
mod reader;
mod writer;

pub(super) use reader::read;
pub(crate) use writer::write;
