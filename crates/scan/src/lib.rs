//! Reads a Sudoku from a photo or a screenshot.

#[cfg(feature = "reader")]
mod reader;
mod reading;
mod refusal;
mod service;
pub mod words;

#[cfg(feature = "reader")]
pub use reader::{Picture, answer};
pub use reading::{Corners, Doubt, Reading};
pub use refusal::{MOST_BYTES, MOST_MEGAPIXELS, MOST_MEGAPIXELS_AT_ONCE, Refusal};
pub use service::{Request, ScanService, Scanned};
