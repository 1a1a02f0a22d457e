//! Marks between two cells.

use super::*;

kinds!(pairs: Difference = DIFFERENCE, Ratio = RATIO, Xv = XV, GreaterThan = GREATER_THAN);

/// Kropki dots. Across a white one the digits differ by its number, or 1. Across a black one, one
/// digit is its number, or 2, times the other.
const DIFFERENCE: Spec = Spec {
    key: "difference",
    words: (Text::difference, Text::difference_means),
    form: Form::Pair,
    value: Value::Optional,
    usual: |_| Some(1),
    lower: |dot, layout| layout.related(dot.pair(), |one, other| fits(dot, one, other)),
    draw: |dot, _, pen| draw(dot, pen, "#fff", "#000"),
    measure: |digits| Some(digits[0].abs_diff(digits[1])),
    ..SHARED
};

const RATIO: Spec = Spec {
    key: "ratio",
    words: (Text::ratio, Text::ratio_means),
    usual: |_| Some(2),
    draw: |dot, _, pen| draw(dot, pen, "#000", "#fff"),
    measure: |digits| {
        let (low, high) = (digits[0].min(digits[1]), digits[0].max(digits[1]));
        high.is_multiple_of(low).then_some(high / low)
    },
    ..DIFFERENCE
};

/// A dot with a label instead of a number claims nothing that can be checked.
pub(super) fn fits(dot: &Marking, one: u32, other: u32) -> bool {
    match dot.kind {
        _ if dot.label.is_some() => true,
        Kind::Ratio => one.max(other) == one.min(other) * dot.number().unwrap_or(2),
        _ => one.abs_diff(other) == dot.number().unwrap_or(1),
    }
}

fn draw(dot: &Marking, pen: &mut Pen, colour: &str, contrast: &str) {
    let (at, value) = (pen::middle(&pen::centres(&dot.cells)), dot.value());
    let radius = if value.is_empty() { 7 } else { 10 };
    pen.stamp(Paint::Colour(colour), Paint::Ink, &pen::disc(at, radius));
    pen.write(Paint::Colour(contrast), at, 13, &value);
}

/// The digits across an X add up to 10, and across a V to 5.
const XV: Spec = Spec {
    key: "xv",
    words: (Text::xv, Text::xv_means),
    form: Form::Pair,
    value: Value::Letter,
    lower: |mark, layout| match mark.number() {
        Some(total) => layout.related(mark.pair(), |one, other| one + other == total),
        None => Vec::new(),
    },
    draw: |mark, _, pen| pen.label(pen::middle(&pen::centres(&mark.cells)), 19, &mark.value()),
    measure: |digits| Some(digits.iter().sum()).filter(|&sum| has_letter(sum)),
    sample: "X",
    ..SHARED
};

pub(super) fn has_letter(sum: u32) -> bool {
    matches!(sum, 5 | 10)
}

/// The first cell holds the higher digit.
const GREATER_THAN: Spec = Spec {
    key: "greaterthan",
    words: (Text::greater_than, Text::greater_than_means),
    form: Form::Directed,
    lower: |sign, layout| layout.related(sign.pair(), |high, low| high > low),
    draw: |sign, _, pen| {
        let points = pen::centres(&sign.cells);
        let (middle, tip) = (pen::middle(&points), pen::towards(points[0], points[1], 34));
        pen.stamp(Paint::Paper, Paint::Paper, &pen::disc(middle, 8));
        pen.stamp(Paint::Ink, Paint::Ink, &pen::barbs(points[0], tip, 8, 3));
    },
    ..PLAIN
};
