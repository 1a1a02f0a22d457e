//! The strokes that rules are drawn with, as SVG in which a cell is 60 units wide.
//!
//! As in all our pictures, light-theme colours are attributes, and classes let the page recolour
//! them. Coloured lines are translucent, and so suit either theme as they are.

use gridproof_core::board::Cell;

use crate::spot::{Spot, spot};

pub(crate) const CELL: i32 = 60;
/// Of a circle that holds a digit.
pub(crate) const RADIUS: i32 = 24;
const SIDES: [Spot; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Across, then down.
pub(crate) type Point = (i32, i32);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// What lies under the grid's lines and digits.
    pub under: String,
    pub over: String,
    /// Whether it needs a cell's room all round the grid.
    pub has_margin: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Paint<'a> {
    Ink,
    Grey,
    Paper,
    /// As CSS writes it. It goes into the picture unescaped.
    Colour(&'a str),
}

pub(crate) struct Pen {
    drawing: Drawing,
    side: usize,
    /// Draws in red, for a broken rule.
    pub(crate) is_alarmed: bool,
}

impl Pen {
    pub(crate) fn new(side: usize) -> Self {
        Self {
            drawing: Drawing::default(),
            side,
            is_alarmed: false,
        }
    }

    pub(crate) fn finish(self) -> Drawing {
        self.drawing
    }

    /// The centre of a cell or of a place in the margin, for which it makes room.
    pub(crate) fn reach(&mut self, (row, column): Spot) -> Point {
        let inside = 0..self.side as i32;
        self.drawing.has_margin |= !(inside.contains(&row) && inside.contains(&column));
        (column * CELL + CELL / 2, row * CELL + CELL / 2)
    }

    /// Translucent shapes under the digits. Where they overlap, they are no darker.
    pub(crate) fn wash(&mut self, paint: Paint, percent: u8, shapes: &str) {
        let paint = self.attributes(paint, paint);
        self.drawing.under += &format!(
            r#"<g {paint} opacity="{percent}%" stroke-width="0" stroke-linecap="round" stroke-linejoin="round">{shapes}</g>"#
        );
    }

    /// Shapes over the grid's lines, filled and outlined.
    pub(crate) fn stamp(&mut self, fill: Paint, outline: Paint, shapes: &str) {
        let paint = self.attributes(fill, outline);
        self.drawing.over += &format!(r#"<g {paint} stroke-width="1.5">{shapes}</g>"#);
    }

    pub(crate) fn write(&mut self, paint: Paint, at: Point, size: i32, words: &str) {
        self.stamp(paint, paint, &text(at, size, words));
    }

    /// Text on a patch of paper that hides the lines behind it.
    pub(crate) fn label(&mut self, at: Point, size: i32, text: &str) {
        if !text.is_empty() {
            let patch = rectangle(at, text_width(text, size), size, 2);
            self.stamp(
                Paint::Paper,
                Paint::Paper,
                &format!(r#"<g stroke-width="0">{patch}</g>"#),
            );
            self.write(Paint::Ink, at, size, text);
        }
    }

    /// A line of one colour through each run of cells.
    pub(crate) fn lines(&mut self, paint: Paint, percent: u8, width: i32, lines: &[Vec<Cell>]) {
        let strokes = lines.iter().map(|line| stroke(&centres(line), width));
        self.wash(paint, percent, &strokes.collect::<String>());
    }

    /// Coloured lines of the usual width, each with a label unless that is empty.
    pub(crate) fn labelled_lines(&mut self, colour: &str, lines: &[Vec<Cell>], label: &str) {
        self.lines(Paint::Colour(colour), 55, 11, lines);
        self.label_lines(lines, label);
    }

    /// Between the first two cells of each.
    pub(crate) fn label_lines(&mut self, lines: &[Vec<Cell>], label: &str) {
        for pair in lines.iter().filter_map(|line| line.get(..2)) {
            self.label(middle(&centres(pair)), 14, label);
        }
    }

    /// Thin lines with a shape around each end. `tip` gives what stands where a line, coming from the
    /// first point, meets a shape at the second.
    pub(crate) fn ended_lines(
        &mut self,
        paint: Paint,
        lines: &[Vec<Cell>],
        end: &dyn Fn(Point) -> String,
        tip: &dyn Fn(Point, Point) -> String,
    ) {
        for line in lines.iter().filter(|line| line.len() > 1) {
            let (centres, last) = (centres(line), line.len() - 1);
            let (mut points, mut ends, mut tips) = (centres.clone(), String::new(), String::new());
            for (at, before) in [(0, 1), (last, last - 1)] {
                points[at] = towards(centres[at], centres[before], RADIUS);
                ends += &end(centres[at]);
                tips += &tip(centres[before], points[at]);
            }
            self.wash(paint, 14, &ends);
            self.wash(paint, 60, &hollow(&(ends + &tips + &stroke(&points, 3)), 3));
        }
    }

    /// Small text in a cell's last corner.
    pub(crate) fn tag(&mut self, paint: Paint, cell: Cell, words: &str) {
        let (x, y) = centre(cell);
        self.write(
            paint,
            (x + 24 - text_width(words, 13) / 2, y + 18),
            13,
            words,
        );
    }

    /// For rules that may not hold.
    pub(crate) fn faintly(&mut self, draw: &dyn Fn(&mut Self)) {
        let both = |pen: &mut Self, tag| {
            pen.drawing.under += tag;
            pen.drawing.over += tag;
        };
        both(self, r#"<g opacity="55%">"#);
        draw(self);
        both(self, "</g>");
    }

    pub(crate) fn shade(&mut self, paint: Paint, percent: u8, cells: &[Cell]) {
        let squares = cells
            .iter()
            .map(|&cell| rectangle(centre(cell), CELL, CELL, 0));
        self.wash(paint, percent, &squares.collect::<String>());
    }

    /// A dashed outline just inside the cells, with a label in its first corner.
    pub(crate) fn cage(&mut self, paint: Paint, cells: &[Cell], label: &str) {
        const REACH: i32 = CELL / 2 - 4;
        let inside = |row, column| cells.iter().any(|&cell| spot(cell) == (row, column));
        let mut path = String::new();
        for &cell in cells {
            let ((row, column), (x, y)) = (spot(cell), centre(cell));
            for (down, right) in SIDES
                .into_iter()
                .filter(|side| !inside(row + side.0, column + side.1))
            {
                let [from, to] = [(right, -down), (-right, down)].map(|along| {
                    let (row, column) = (row + along.0, column + along.1);
                    let length = match (inside(row, column), inside(row + down, column + right)) {
                        (false, _) => REACH,
                        (true, false) => CELL / 2,
                        (true, true) => CELL - REACH,
                    };
                    (
                        x + right * REACH + along.1 * length,
                        y + down * REACH + along.0 * length,
                    )
                });
                path += &format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
            }
        }
        let width = if self.is_alarmed { "2.4" } else { "1.2" };
        let outline = format!(
            r#"<path d="{path}" fill="none" stroke-width="{width}" stroke-dasharray="3.5 4" stroke-dashoffset="1.75"/>"#
        );
        self.wash(paint, 100, &outline);
        if let Some((x, y)) = cells.iter().min().map(|&first| centre(first)) {
            self.label((x - 28 + text_width(label, 14) / 2, y - 21), 14, label);
        }
    }

    fn attributes(&self, fill: Paint, outline: Paint) -> String {
        let colour = |paint, is_outline| match paint {
            Paint::Paper => ("surface", "#fff"),
            // A dot's colour is its meaning.
            Paint::Colour(colour @ ("#000" | "#fff")) => ("own", colour),
            _ if self.is_alarmed => ("bad", "#bf2630"),
            Paint::Ink => ("ink", "#1b2330"),
            Paint::Grey => (if is_outline { "ink" } else { "muted" }, "#566174"),
            Paint::Colour(colour) => ("own", colour),
        };
        let ((fill_class, fill), (outline_class, outline)) =
            (colour(fill, false), colour(outline, true));
        format!(
            r#"class="fill-{fill_class} stroke-{outline_class}" fill="{fill}" stroke="{outline}""#
        )
    }
}

fn text_width(text: &str, size: i32) -> i32 {
    text.chars().count().min(99) as i32 * size * 2 / 3 + 1
}

pub(crate) fn centre(cell: Cell) -> Point {
    let (row, column) = spot(cell);
    (column * CELL + CELL / 2, row * CELL + CELL / 2)
}

pub(crate) fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| centre(cell)).collect()
}

pub(crate) fn middle(points: &[Point]) -> Point {
    let count = points.len().max(1) as i32;
    let (x, y) = (points.iter()).fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
    (x / count, y / count)
}

pub(crate) fn towards(from: Point, target: Point, distance: i32) -> Point {
    let (across, down) = (target.0 - from.0, target.1 - from.1);
    let length = (across * across + down * down).isqrt().max(1);
    (
        from.0 + across * distance / length,
        from.1 + down * distance / length,
    )
}

pub(crate) fn stroke(points: &[Point], width: i32) -> String {
    let points: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    format!(r#"<polyline points="{points}" fill="none" stroke-width="{width}"/>"#)
}

/// The two barbs of an arrow's tip.
pub(crate) fn barbs(from: Point, tip: Point, length: i32, width: i32) -> String {
    let base = towards(tip, from, length);
    let (across, down) = (tip.1 - base.1, base.0 - tip.0);
    let ends = [
        (base.0 + across, base.1 + down),
        (base.0 - across, base.1 - down),
    ];
    stroke(&[ends[0], tip, ends[1]], width)
}

pub(crate) fn rectangle((x, y): Point, width: i32, height: i32, rounding: i32) -> String {
    let (x, y) = (x - width / 2, y - height / 2);
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{rounding}"/>"#)
}

pub(crate) fn disc(centre: Point, radius: i32) -> String {
    rectangle(centre, 2 * radius, 2 * radius, radius)
}

pub(crate) fn diamond((x, y): Point, reach: i32) -> String {
    let top = y - reach;
    format!(r#"<path d="M{x} {top}l{reach} {reach}l-{reach} {reach}l-{reach} -{reach}z"/>"#)
}

/// The outlines of shapes, unfilled.
pub(crate) fn hollow(shapes: &str, width: i32) -> String {
    format!(r#"<g fill="none" stroke-width="{width}">{shapes}</g>"#)
}

/// Text with its middle at a point.
pub(crate) fn text((x, y): Point, size: i32, words: &str) -> String {
    let (words, baseline) = (html_escape::encode_text(words), y + size * 7 / 20);
    format!(
        r#"<text x="{x}" y="{baseline}" font-size="{size}" font-weight="600" text-anchor="middle" stroke-width="0">{words}</text>"#
    )
}
