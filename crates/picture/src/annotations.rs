//! Pencil marks, marked candidates and the arrows between them.

use gridproof_core::board::{Cell, Digit, Sheet};

use super::{ACCENT, BAD, CELL, GOOD, MUTED, WARN};
use crate::{Overlay, Role, marks};

type Point = (i32, i32);

/// SVG elements, to lay over the cells. The player's marks of the `matching` digit stand out.
pub fn annotations(sheet: &Sheet, overlay: &Overlay, matching: Option<Digit>) -> String {
    let shows_marks = |&cell: &Cell| {
        sheet.digit(cell).or(overlay.ghost(cell)).is_none()
            && overlay.candidates.iter().all(|&(drawn, ..)| drawn != cell)
    };
    let cells = sheet.shape().cells().filter(shows_marks);
    let marks = String::from_iter(cells.map(|cell| cell_marks(sheet, cell, matching)));
    format!(r#"<g text-anchor="middle">{marks}</g>"#) + &reasoning(sheet, overlay)
}

/// The player's marks in one cell, as texts that are anchored in the middle.
pub fn cell_marks(sheet: &Sheet, cell: Cell, matching: Option<Digit>) -> String {
    let mut svg = String::new();
    marks::corners(&mut svg, sheet, cell, matching);
    marks::centre(&mut svg, sheet, cell, matching);
    svg
}

/// What a proof or a hint draws: its candidates, and the arrows between them.
pub fn reasoning(sheet: &Sheet, overlay: &Overlay) -> String {
    let mut svg = String::from(r#"<g font-size="14" text-anchor="middle">"#);
    if overlay.is_of_pairs {
        for &(cell, digit, role) in &overlay.candidates {
            let x = cell.column() * CELL + if role == Role::Pattern { 16 } else { 44 };
            let (y, drawn) = (cell.row() * CELL + 32, candidate((0, 0), digit, role));
            svg += &format!(r#"<g transform="translate({x} {y}) scale(1.55)">{drawn}</g>"#);
        }
        return svg + "</g>";
    }
    // Each digit has its own spot in a cell, where arrows find it. With more than three to a side,
    // they are drawn on a larger board, which is then shrunk.
    let side = ((sheet.geometry().digit_count() - 1).isqrt() + 1).max(3);
    // A rule's number may stand in the corner of its first cell, whose digits then shrink to its foot.
    let has_number = |cell: Cell| {
        let mut rules = sheet.clues().rules().stored().iter();
        rules.any(|rule| {
            rule.numbers.len() + rule.label.len() > 0 && rule.cells.iter().min() == Some(&cell)
        })
    };
    let spot = |(cell, digit): (Cell, Digit)| {
        let size = side * CELL / 3;
        let along = |line: usize, slot, margin| {
            let within = side + 9 + slot * 18;
            let shrunk = within * 3 / 4 + margin;
            (line * size + if has_number(cell) { shrunk } else { within }) as i32
        };
        (
            along(cell.column(), digit.index() % side, size / 8),
            along(cell.row(), digit.index() / side, size / 4),
        )
    };
    svg += [
        "<g>",
        r#"<g transform="scale(.75)">"#,
        r#"<g transform="scale(.6)">"#,
    ][side - 3];
    for link in &overlay.links {
        svg += &arrow(spot(link.from), spot(link.to), link.strong);
    }
    for &(cell, digit, role) in &overlay.candidates {
        if overlay.ghost(cell).is_none() {
            svg += &match (spot((cell, digit)), has_number(cell)) {
                ((x, y), true) => {
                    let shrunk = candidate((x * 4 / 3, y * 4 / 3), digit, role);
                    format!(r#"<g transform="scale(.75)">{shrunk}</g>"#)
                }
                (spot, false) => candidate(spot, digit, role),
            };
        }
    }
    svg + "</g></g>"
}

fn candidate((x, y): Point, digit: Digit, role: Role) -> String {
    let disc = |class: &str, fill: &str| {
        format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="8.5" fill="{fill}"/>"#)
    };
    let line = |class: &str, colour: &str, path: String| {
        format!(
            r#"<path class="{class}" d="{path}" fill="none" stroke="{colour}" stroke-width="1.5"/>"#
        )
    };
    let (badge, class, colour) = match role {
        Role::Plain => (String::new(), "fill-muted", MUTED),
        Role::Pattern => (disc("fill-accent", ACCENT), "fill-surface", "#fff"),
        Role::Contrast => {
            let square = format!("M{} {}h16v16h-16z", x - 8, y - 8);
            (line("stroke-warn", WARN, square), "fill-warn", WARN)
        }
        Role::Place => {
            let ring = format!("M{x} {}a11 11 0 1 0 .01 0", y - 11);
            let badge = disc("fill-good", GOOD) + &line("stroke-good", GOOD, ring);
            (badge, "fill-surface", "#fff")
        }
        Role::Eliminate => {
            let struck_ring = format!("M{x} {}a9 9 0 1 0 .01 0m-7 16l14-14", y - 9);
            (line("stroke-bad", BAD, struck_ring), "fill-bad", BAD)
        }
    };
    format!(
        r#"{badge}<text class="{class}" x="{x}" y="{}" fill="{colour}">{digit}</text>"#,
        y + 5
    )
}

/// A curve, so that links along one row do not run through each other's digits.
fn arrow(from: Point, to: Point, is_strong: bool) -> String {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let bend = ((from.0 + to.0) / 2 - dy / 8, (from.1 + to.1) / 2 + dx / 8);
    let (start, tip, base) = (
        towards(from, bend, 8),
        towards(to, bend, 9),
        towards(to, bend, 16),
    );
    let wing = ((tip.1 - base.1) / 2, (base.0 - tip.0) / 2);
    let at = |(x, y): Point| format!("{x} {y}");
    let dashes = if is_strong { "none" } else { "5 4" };
    format!(
        r#"<path class="stroke-accent" d="M{}Q{} {}" fill="none" stroke="{ACCENT}" stroke-width="1.7" stroke-dasharray="{dashes}"/><path class="fill-accent" d="M{}L{}L{}z" fill="{ACCENT}"/>"#,
        at(start),
        at(bend),
        at(base),
        at(tip),
        at((base.0 + wing.0, base.1 + wing.1)),
        at((base.0 - wing.0, base.1 - wing.1)),
    )
}

fn towards(from: Point, target: Point, distance: i32) -> Point {
    let (dx, dy) = (target.0 - from.0, target.1 - from.1);
    let length = (dx * dx + dy * dy).isqrt().max(1);
    (
        from.0 + dx * distance / length,
        from.1 + dy * distance / length,
    )
}
