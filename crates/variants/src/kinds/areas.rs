//! Areas that have something in common.

use super::*;

kinds!(areas:
    Clone = CLONE,
    SameValues = SAME_VALUES,
    EqualSums = EQUAL_SUMS,
    CountingCircles = COUNTING_CIRCLES,
);

const COLOURS: [&str; 5] = ["#8c96a8", "#f0a800", "#12b5a5", "#a565f0", "#7cb518"];

/// Two areas of one shape hold the same digits in the same places.
const CLONE: Spec = Spec {
    key: "clone",
    words: (Text::cloned, Text::cloned_means),
    form: Form::Copy,
    lower: |rule, layout| {
        let pairs = rule
            .cells
            .iter()
            .zip(&rule.lines[0])
            .map(|(&one, &other)| [one, other]);
        layout.related(pairs, |one, other| one == other)
    },
    draw: |rule, layout, pen| draw_alike(rule, layout, pen, "", &[&rule.cells, &rule.lines[0]]),
    ..SHARED
};

/// Each area holds the same digits, equally often, in any order.
const SAME_VALUES: Spec = Spec {
    key: "samevalues",
    words: (Text::same_values, Text::same_values_means),
    form: Form::Groups,
    is_sound: |rule, _| {
        rule.lines
            .iter()
            .all(|area| area.len() == rule.lines[0].len())
    },
    lower: |rule, layout| {
        let pairs = rule.lines.windows(2);
        (pairs.flat_map(|pair| same_values(&pair[0], &pair[1], layout))).collect()
    },
    more_size: |rule, side| {
        rule.lines
            .iter()
            .map(|area| 4 * (area.len() as u64).pow(2) * side)
            .sum()
    },
    draw: |rule, layout, pen| draw_alike(rule, layout, pen, "≡", &Vec::from_iter(&rule.lines)),
    ..PLAIN
};

fn same_values(one: &[Cell], other: &[Cell], layout: &Layout) -> Vec<Constraint> {
    if let (&[one], &[other]) = (one, other) {
        return layout.related([[one, other]], |one, other| one == other);
    }
    // The state is how many cells were read, and how far the first area is ahead in this digit.
    let as_often = |wanted: u8| {
        let step = |&(read, ahead): &(usize, usize), digit: u8| match usize::from(digit == wanted) {
            hit if read < one.len() => Some((read + 1, ahead + hit)),
            hit => Some((read, ahead.checked_sub(hit)?)),
        };
        layout.line(&[one, other].concat(), (0, 0), step, |state| state.1 == 0)
    };
    let counts = (1..=layout.side() as u8).map(as_often);
    counts.chain([same_sum(one, other)]).collect()
}

const EQUAL_SUMS: Spec = Spec {
    key: "equalsums",
    words: (Text::equal_sums, Text::equal_sums_means),
    form: Form::Groups,
    lower: |rule, _| same_sums(&rule.lines),
    draw: |rule, layout, pen| draw_alike(rule, layout, pen, "Σ", &Vec::from_iter(&rule.lines)),
    ..PLAIN
};

/// A digit in one of the circles is in just that many of them.
const COUNTING_CIRCLES: Spec = Spec {
    key: "countingcircles",
    words: (Text::counting_circles, Text::counting_circles_means),
    form: Form::Set,
    lower: |rule, layout| {
        let times = (1..=layout.side()).map(|digit| 1 | 1 << digit).collect();
        let cells = rule.cells.clone();
        vec![Constraint::Counts { cells, times }]
    },
    draw: |rule, layout, pen| {
        let circles = rule
            .cells
            .iter()
            .map(|&cell| pen::disc(pen::centre(cell), RADIUS));
        let colour = Paint::Colour(COLOURS[layout.index_of(rule) % COLOURS.len()]);
        pen.wash(colour, 100, &pen::hollow(&circles.collect::<String>(), 3));
    },
    sketch: "21..2....",
    ..PLAIN
};

/// The areas share a colour and a letter. Where the kind has a sign, each is outlined too, since
/// they may touch.
fn draw_alike(rule: &Marking, layout: &Layout, pen: &mut Pen, sign: &str, areas: &[&Vec<Cell>]) {
    let index = layout.index_of(rule);
    let colour = Paint::Colour(COLOURS[index % COLOURS.len()]);
    let letter = char::from(b'a' + (index % 26) as u8);
    for area in areas {
        pen.shade(colour, 30, area);
        if !sign.is_empty() {
            pen.cage(colour, area, "");
        }
        if let Some(&last) = area.iter().max() {
            pen.tag(Paint::Grey, last, &format!("{sign}{letter}"));
        }
    }
}
