//! Boards as SVG. A cell is 60 units wide, so every coordinate is whole.
//!
//! Shapes carry light-theme colours as attributes, so a saved file needs no style sheet, and
//! classes, by which the page recolours them.

mod annotations;
mod board;
mod look;
mod marks;
mod overlay;

pub use annotations::{annotations, cell_marks, reasoning};
pub use board::{board, poster, region_borders};
use gridproof_core::board::Shape;
pub use look::{CellKind, CellLook};
pub use overlay::{Layers, Link, Overlay, Role, Tint, cells_to_light};

const CELL: usize = 60;
const INK: &str = "#1b2330";
const MUTED: &str = "#566174";
const ACCENT: &str = "#2456d6";
const GOOD: &str = "#13743f";
const BAD: &str = "#bf2630";
const WARN: &str = "#8a5a00";

/// The cells' area, for laying `annotations` over a grid.
pub fn view_box(shape: Shape) -> String {
    format!("0 0 {} {}", shape.columns() * CELL, shape.rows() * CELL)
}
