//! The player's own marks: notes along a cell's top and foot, and candidates in its centre.

use gridproof_core::board::{Cell, Digit, Sheet};

use super::{ACCENT, CELL, MUTED};

pub fn corners(svg: &mut String, sheet: &Sheet, cell: Cell, matching: Option<Digit>) {
    // Where there are rules, the first corner is left to a cage's sum.
    let width = if sheet.clues().rules().is_none() {
        40
    } else {
        22
    };
    let notes = sheet.notes(cell);
    let in_a_line = notes.len().div_ceil(2).max(2);
    for (index, digit) in notes.iter().enumerate() {
        let place = (
            50 - width + index % in_a_line * width / (in_a_line - 1),
            18 + index / in_a_line * 36,
        );
        let size = (2 * width / in_a_line / (1 + usize::from(sheet.is_in_numbers()))).min(17);
        let content = symbols(sheet, &[digit], matching);
        text(svg, cell, place, size, ("muted", MUTED), &content);
    }
}

pub fn centre(svg: &mut String, sheet: &Sheet, cell: Cell, matching: Option<Digit>) {
    let digits: Vec<_> = sheet.marks(cell).iter().collect();
    // A number takes two figures and a space.
    let halves = if sheet.is_in_numbers() { 5 } else { 2 };
    let width = digits.len() * halves / 2;
    let lines = (width / 3).isqrt() + usize::from(width > 5);
    let in_a_line = digits.len().div_ceil(lines.max(1)).max(1);
    let size = (168 / halves / in_a_line).min(18);
    // Several lines would touch a cage's sum.
    let middle = 30 + 4 * usize::from(lines > 1 && !sheet.clues().rules().is_none());
    let top = middle + size * 17 / 20 - size * lines.max(1) / 2;
    for (line, digits) in digits.chunks(in_a_line).enumerate() {
        let (place, content) = ((30, top + line * size), symbols(sheet, digits, matching));
        text(svg, cell, place, size, ("accent", ACCENT), &content);
    }
}

fn symbols(sheet: &Sheet, digits: &[Digit], matching: Option<Digit>) -> String {
    let symbol = |&digit: &Digit| match Some(digit) == matching {
        true => format!(r#"<tspan class="matching">{}</tspan>"#, sheet.symbol(digit)),
        false => sheet.symbol(digit),
    };
    Vec::from_iter(digits.iter().map(symbol)).join(if sheet.is_in_numbers() { " " } else { "" })
}

fn text(
    svg: &mut String,
    cell: Cell,
    (x, y): (usize, usize),
    size: usize,
    (class, colour): (&str, &str),
    content: &str,
) {
    let (x, y) = (cell.column() * CELL + x, cell.row() * CELL + y);
    *svg += &format!(
        r#"<text class="fill-{class}" x="{x}" y="{y}" fill="{colour}" font-size="{size}">{content}</text>"#
    );
}
