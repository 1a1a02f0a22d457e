//! Lines whose parts add up alike.

use gridproof_core::board::{Geometry, UnitKind};

use super::*;

kinds!(sum_lines:
    RegionSumLine = REGION_SUM_LINE,
    RegionTotalLine = REGION_TOTAL_LINE,
    SumLine = SUM_LINE,
    ZipperLine = ZIPPER_LINE,
);

/// In a choice of rules, a loop's states are sets of the sums below this.
const MOST_LOOP_TOTAL: u32 = 100;

const LAVENDER: &str = "#A98BEA";
const BLUE: &str = "#2ECBFF";

/// Each stretch of the line that lies in one region has the same sum. Coming back into a region
/// starts a new stretch.
const REGION_SUM_LINE: Spec = Spec {
    key: "regionsumline",
    words: (Text::region_sum_line, Text::region_sum_line_means),
    form: Form::Lines,
    lower: |rule, layout| {
        let lines = rule.lines.iter();
        lines
            .flat_map(|line| equal_stretches(line, &layout.geometry))
            .collect()
    },
    draw: |rule, _, pen| pen.lines(Paint::Colour(BLUE), 50, 11, &rule.lines),
    twin: Some(("Region Sum Line", Twin::Line(BLUE))),
    ..SHARED
};

fn equal_stretches(line: &[Cell], geometry: &Geometry) -> Vec<Constraint> {
    let together = |one: &Cell, other: &Cell| geometry.box_of(*one) == geometry.box_of(*other);
    let mut stretches: Vec<Vec<Cell>> = line.chunk_by(together).map(<[_]>::to_vec).collect();
    // A loop ends in the cell where it began, and its two ends are one stretch.
    if stretches.len() > 1 && line.first() == line.last() {
        let last = stretches.pop().unwrap_or_default();
        stretches[0].splice(..1, last);
    }
    same_sums(&stretches)
}

/// All of the line's cells in a region add up alike, however often it comes back there.
const REGION_TOTAL_LINE: Spec = Spec {
    key: "regiontotalline",
    words: (Text::region_total_line, Text::region_total_line_means),
    form: Form::Lines,
    lower: |rule, layout| {
        let equal_totals = |line: &Vec<Cell>| {
            let mut parts = crate::regions::units(&layout.geometry, UnitKind::Box);
            parts
                .iter_mut()
                .for_each(|part| part.retain(|cell| line.contains(cell)));
            parts.retain(|part| !part.is_empty());
            same_sums(&parts)
        };
        rule.lines.iter().flat_map(equal_totals).collect()
    },
    draw: |rule, _, pen| pen.labelled_lines(BLUE, &rule.lines, "Σ"),
    ..PLAIN
};

/// The line falls into stretches that each add up to its number, or 10. A loop may be cut anywhere.
const SUM_LINE: Spec = Spec {
    key: "sumline",
    words: (Text::sum_line, Text::sum_line_means),
    form: Form::Lines,
    value: Value::Optional,
    usual: |_| Some(10),
    build: |rule, layout, room| {
        let (mut constraints, total) = (Vec::new(), rule.number_or_usual(layout.side()));
        // The state is the sum of the present stretch.
        let add = |&sum: &u32, digit: u8| Some((sum + u32::from(digit)) % total);
        let fill =
            |sum: &u32, digit: u8| add(sum, digit).filter(|_| sum + u32::from(digit) <= total);
        for line in &rule.lines {
            match &line[..] {
                // Whatever sum a loop starts in, it comes back to it if all its digits make whole stretches.
                [first, cells @ ..] if cells.last() == Some(first) => {
                    (total <= MOST_LOOP_TOTAL).then_some(()).ok_or(TooLarge)?;
                    room.take(cells.len() * layout.side() * total as usize)?;
                    let automaton =
                        Automaton::new(layout.side(), 0, fill, |_| true).started_anywhere();
                    constraints.push(room.line(layout, cells, 0, add, |&sum| sum == 0)?);
                    constraints.push(Constraint::Line {
                        cells: cells.to_vec(),
                        automaton,
                    });
                }
                cells => constraints.push(room.line(layout, cells, 0, fill, |&sum| sum == 0)?),
            }
        }
        Ok(constraints)
    },
    draw: |rule, layout, pen| {
        let total = rule.number_or_usual(layout.side()).to_string();
        pen.labelled_lines("#8f9a3c", &rule.lines, &total);
    },
    ..PLAIN
};

/// Digits equally far from the middle have one sum, which a middle cell holds.
const ZIPPER_LINE: Spec = Spec {
    key: "zipperline",
    words: (Text::zipper_line, Text::zipper_line_means),
    form: Form::Lines,
    lower: |rule, _| {
        let zipped = |line: &Vec<Cell>| {
            let pair = |near: usize| match line.len() - 1 - near {
                far if far == near => vec![line[near]],
                far => vec![line[near], line[far]],
            };
            same_sums(&Vec::from_iter((0..line.len().div_ceil(2)).rev().map(pair)))
        };
        rule.lines.iter().flat_map(zipped).collect()
    },
    draw: |rule, _, pen| {
        let zipper = |line: &Vec<Cell>| {
            let points = pen::centres(line);
            let middle = pen::middle(&points[(line.len() - 1) / 2..=line.len() / 2]);
            pen::stroke(&points, 11) + &pen::disc(middle, 14)
        };
        let shapes: String = rule.lines.iter().map(zipper).collect();
        pen.wash(Paint::Colour(LAVENDER), 55, &shapes);
    },
    twin: Some(("Zipper Line", Twin::Line(LAVENDER))),
    ..SHARED
};
