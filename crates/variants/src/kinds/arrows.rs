//! Arrows: circles that hold the sum of a line.

use super::*;

kinds!(arrows: Arrow = ARROW, DoubleArrow = DOUBLE_ARROW);

/// The digits along each of an arrow's lines add up to the number in its circle. They may repeat.
/// A circle of several cells holds its digits written side by side.
const ARROW: Spec = Spec {
    key: "arrow",
    words: (Text::arrow, Text::arrow_means),
    form: Form::Arrow,
    lower: |arrow, layout| {
        // A line starts in the circle.
        let shafts = arrow.lines.iter().filter(|line| line.len() > 1);
        shafts
            .map(|line| adds_up(&arrow.cells, &line[1..], layout))
            .collect()
    },
    more_size: |arrow, side| {
        let (circle, lines) = (arrow.cells.len() as u64, arrow.lines.iter());
        let states = |shaft| {
            if has_weights(arrow.cells.len(), side as usize) {
                1
            } else {
                shaft * side
            }
        };
        (lines.map(|line| line.len() as u64))
            .map(|shaft| (circle + shaft) * states(shaft) * side)
            .sum()
    },
    draw,
    ..SHARED
};

/// Whether each of so many cells in a circle has a fixed weight, and one that is small.
fn has_weights(circle: usize, side: usize) -> bool {
    circle == 1 || (side <= 9 && circle <= 4)
}

fn adds_up(circle: &[Cell], shaft: &[Cell], layout: &Layout) -> Constraint {
    let side = layout.side();
    if has_weights(circle.len(), side) {
        let places = circle.iter().rev().zip([-1, -10, -100, -1000]);
        let terms = places.map(|(&cell, weight)| (cell, weight));
        let terms = terms.chain(shaft.iter().map(|&cell| (cell, 1))).collect();
        return Constraint::Sum { terms, total: 0 };
    }
    // A digit over 9 takes two places, which no weights can say. The state is how many of the
    // circle's cells have been read, and what the shaft still owes.
    let most = shaft.len() * side;
    let step = |&(read, owed): &(usize, usize), digit: u8| match usize::from(digit) {
        digit if read == circle.len() => Some((read, owed.checked_sub(digit)?)),
        digit => Some((read + 1, owed * if digit > 9 { 100 } else { 10 } + digit))
            .filter(|state| state.1 <= most),
    };
    let is_paid = |&state: &(usize, usize)| state == (circle.len(), 0);
    layout.line(&[circle, shaft].concat(), (0, 0), step, is_paid)
}

fn draw(arrow: &Marking, _: &Layout, pen: &mut Pen) {
    let circle = pen::centres(&arrow.cells);
    let (first, last) = (circle[0], circle[circle.len() - 1]);
    let mut shapes =
        if circle.iter().all(|at| at.0 == first.0) || circle.iter().all(|at| at.1 == first.1) {
            let (width, height) = (last.0 - first.0 + 2 * RADIUS, last.1 - first.1 + 2 * RADIUS);
            pen::rectangle(pen::middle(&[first, last]), width, height, RADIUS)
        } else {
            circle.iter().map(|&at| pen::disc(at, RADIUS)).collect()
        };
    for line in arrow.lines.iter().filter(|line| line.len() > 1) {
        let mut points = pen::centres(line);
        let (before, tip) = (points[points.len() - 2], points[points.len() - 1]);
        points[0] = pen::towards(points[0], points[1], RADIUS);
        shapes += &(pen::stroke(&points, 3) + &pen::barbs(before, tip, 9, 3));
    }
    pen.wash(Paint::Grey, 60, &pen::hollow(&shapes, 3));
}

/// The digits between the two circles add up to the sum of the circles.
const DOUBLE_ARROW: Spec = Spec {
    key: "doublearrow",
    words: (Text::double_arrow, Text::double_arrow_means),
    form: Form::Lines,
    lower: |rule, _| {
        let balanced = |(ends, inner): ([Cell; 2], &[Cell])| same_sum(&ends, inner);
        rule.ends().map(balanced).collect()
    },
    draw: |rule, _, pen| {
        let tips = |before, tip| pen::barbs(tip, pen::towards(tip, before, 12), 7, 3);
        let ends = |at| pen::disc(at, RADIUS);
        pen.ended_lines(Paint::Colour("#C54B8B"), &rule.lines, &ends, &tips);
    },
    twin: Some(("Double Arrow", Twin::Circles("#C54B8B"))),
    ..SHARED
};
