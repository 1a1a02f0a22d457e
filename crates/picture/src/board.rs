//! A whole board: for thumbnails, printed sheets and saved pictures.

use gridproof_core::{
    board::{Cell, Geometry, Shape, Sheet},
    rules,
};

use super::{ACCENT, BAD, CELL, CellKind, CellLook, GOOD, INK, MUTED, annotations};
use crate::{Overlay, Tint};

const MARGIN: usize = 28;
const NUMBERS_WIDTH: usize = 22;
const LINE_HEIGHT: usize = 26;
const OPENING: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" font-family="system-ui, sans-serif""#;

/// An `<svg>` that fills its container, hidden from screen readers.
pub fn board(sheet: &Sheet, overlay: &Overlay) -> String {
    let (width, height) = size(sheet.shape());
    let room = usize::from(overlay.layers.margin) * CELL;
    let (before, numbers) = match overlay.numbers_lines {
        true => (room + NUMBERS_WIDTH, line_numbers(sheet.shape(), room)),
        false => (room + 2, String::new()),
    };
    format!(
        r#"{OPENING} class="picture" aria-hidden="true" viewBox="-{before} -{before} {} {}">{}{numbers}</svg>"#,
        before + width + room + 2,
        before + height + room + 2,
        drawing(sheet, overlay)
    )
}

/// An SVG file: the board above a bold headline and paragraphs.
pub fn poster(sheet: &Sheet, overlay: &Overlay, headline: &str, paragraphs: &[String]) -> String {
    let (board_width, board_height) = size(sheet.shape());
    let room = usize::from(overlay.layers.margin) * CELL;
    let text_width = (board_width + 2 * room).max(9 * CELL);
    let mut text = String::new();
    let mut baseline = board_height + 2 * room + 12;
    let weighted = paragraphs.iter().map(|paragraph| (paragraph.as_str(), 400));
    for (paragraph, weight) in [(headline, 700)].into_iter().chain(weighted) {
        for line in textwrap::wrap(paragraph, text_width / 10) {
            baseline += LINE_HEIGHT;
            let line = html_escape::encode_text(&line);
            text += &format!(r#"<text y="{baseline}" font-weight="{weight}">{line}</text>"#);
        }
    }
    let (width, height) = (text_width + 2 * MARGIN, baseline + 2 * MARGIN);
    format!(
        r##"{OPENING} width="{width}" height="{height}" viewBox="0 0 {width} {height}"><title>{}</title><rect width="100%" height="100%" fill="#fff"/><g transform="translate({MARGIN} {MARGIN})"><g transform="translate({room} {room})">{}{}</g><g font-size="17" fill="{INK}">{text}</g></g></svg>"##,
        html_escape::encode_text(headline),
        drawing(sheet, overlay),
        line_numbers(sheet.shape(), room)
    )
}

fn size(shape: Shape) -> (usize, usize) {
    (shape.columns() * CELL, shape.rows() * CELL)
}

fn drawing(sheet: &Sheet, overlay: &Overlay) -> String {
    let conflicts = rules::conflicts(&sheet.board());
    let (mut tints, mut digits) = (String::new(), String::new());
    for cell in sheet.shape().cells() {
        let look = CellLook::new(cell, sheet, &conflicts, overlay);
        let conflict_tint = (!look.conflicts.is_empty() || overlay.layers.broken.contains(&cell))
            .then_some(Tint::Bad);
        tints.extend(look.tint.or(conflict_tint).map(|shade| tint(cell, shade)));
        digits.extend(digit(sheet, cell, &look));
    }
    format!(
        r#"{tints}{}{}<g font-size="34" text-anchor="middle">{digits}</g>{}{}"#,
        overlay.layers.under,
        lines(sheet.geometry()),
        overlay.layers.over,
        annotations(sheet, overlay, None)
    )
}

fn tint(cell: Cell, tint: Tint) -> String {
    let (x, y) = (cell.column() * CELL, cell.row() * CELL);
    let outline = |colour: &str, inset: usize, dashes: &str| {
        let side = CELL - 2 * inset;
        format!(
            r#"<path d="M{} {}h{side}v{side}h-{side}z" fill="none" stroke="{colour}" stroke-width="1.5" stroke-dasharray="{dashes}"/>"#,
            x + inset,
            y + inset
        )
    };
    let (colour, outlines) = match tint {
        Tint::Area => ("#c9a227", String::new()),
        Tint::Focus => {
            let corner = format!(
                r##"<path d="M{} {y}h-14l14 14z" fill="#c98600"/>"##,
                x + CELL
            );
            ("#f0a800", corner)
        }
        Tint::Bad => (BAD, outline(BAD, 3, "5 3")),
        Tint::Good => (GOOD, outline(GOOD, 3, "none") + &outline(GOOD, 6, "none")),
    };
    let opacity = if tint == Tint::Focus { ".3" } else { ".14" };
    format!(
        r#"<path d="M{x} {y}h{CELL}v{CELL}h-{CELL}z" fill="{colour}" opacity="{opacity}"/>{outlines}"#
    )
}

fn lines(geometry: &Geometry) -> String {
    let (width, height) = size(geometry.shape());
    let across = (0..height).step_by(CELL).map(|y| format!("M0 {y}H{width}"));
    let down = (0..width).step_by(CELL).map(|x| format!("M{x} 0V{height}"));
    format!(
        r##"<path class="stroke-line" d="{}" stroke="#c3cad6"/><path class="stroke-ink" d="M0 0H{width}V{height}H0z{}" fill="none" stroke="{INK}" stroke-width="2.5" stroke-linecap="square"/>"##,
        across.chain(down).collect::<String>(),
        region_borders(geometry)
    )
}

/// The edges between cells of different regions, as the data of a path.
pub fn region_borders(geometry: &Geometry) -> String {
    let mut path = String::new();
    for cell in geometry.shape().cells() {
        let (row, column) = (cell.row(), cell.column());
        let above = Cell::new(row.saturating_sub(1), column);
        let beside = Cell::new(row, column.saturating_sub(1));
        for (neighbour, edge) in [(above, 'h'), (beside, 'v')] {
            if geometry.box_of(neighbour) != geometry.box_of(cell) {
                path += &format!("M{} {}{edge}{CELL}", column * CELL, row * CELL);
            }
        }
    }
    path
}

/// The rows' numbers and the columns', so that a cell named in the text can be found.
fn line_numbers(shape: Shape, room: usize) -> String {
    let (middle, outside) = (|line| (line * CELL - CELL / 2) as i32, room as i32 + 8);
    let number = |line, x, y| format!(r#"<text x="{x}" y="{y}">{line}</text>"#);
    let rows = (1..=shape.rows()).map(|row| number(row, -outside - 4, middle(row) + 5));
    let columns = (1..=shape.columns()).map(|column| number(column, middle(column), -outside));
    let numbers: String = rows.chain(columns).collect();
    format!(
        r#"<g class="fill-muted" font-size="16" text-anchor="middle" fill="{MUTED}">{numbers}</g>"#
    )
}

fn digit(sheet: &Sheet, cell: Cell, look: &CellLook) -> Option<String> {
    let digit = sheet.symbol(look.digit?);
    let (class, colour, face) = match look.kind {
        CellKind::Entry => ("fill-accent", ACCENT, ""),
        CellKind::Clue => ("fill-ink", INK, r#" font-weight="600""#),
        CellKind::Ghost | CellKind::Empty => ("fill-good", GOOD, r#" font-style="italic""#),
    };
    let opacity = if look.dimmed { r#" opacity=".45""# } else { "" };
    let (x, y) = (cell.column() * CELL + CELL / 2, cell.row() * CELL + 42);
    Some(format!(
        r#"<text class="{class}" x="{x}" y="{y}" fill="{colour}"{face}{opacity}>{digit}</text>"#
    ))
}
