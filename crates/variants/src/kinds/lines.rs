//! Lines whose digits are near each other, apart, or in step.

use gridproof_core::board::DigitSet;

use super::*;

kinds!(lines:
    Palindrome = PALINDROME,
    Renban = RENBAN,
    Nabner = NABNER,
    Whispers = WHISPERS,
    SameDifference = SAME_DIFFERENCE,
    SequenceLine = SEQUENCE_LINE,
);

const YELLOW: &str = "#E0C81E";

/// The line reads the same from both ends.
const PALINDROME: Spec = Spec {
    key: "palindrome",
    words: (Text::palindrome, Text::palindrome_means),
    form: Form::Lines,
    lower: |rule, layout| {
        let mirrored = (rule.lines.iter())
            .flat_map(|line| line.iter().zip(line.iter().rev()).take(line.len() / 2));
        layout.related(mirrored.map(|(&one, &other)| [one, other]), |one, other| {
            one == other
        })
    },
    draw: |rule, _, pen| pen.lines(Paint::Grey, 36, 12, &rule.lines),
    ..SHARED
};

const PINK: &str = "#F067F0";

/// The line holds consecutive digits, once each, in any order.
const RENBAN: Spec = Spec {
    key: "renban",
    words: (Text::renban, Text::renban_means),
    form: Form::Lines,
    lower: |rule, layout| {
        let lines = rule.lines.iter().filter(|line| line.len() > 1);
        lines
            .map(|line| run(distinct(line), layout.side()))
            .collect()
    },
    draw: |rule, _, pen| pen.lines(Paint::Colour(PINK), 50, 14, &rule.lines),
    twin: Some(("Renban", Twin::Line(PINK))),
    ..SHARED
};

fn run(cells: Vec<Cell>, side: usize) -> Constraint {
    let ending = |highest| DigitSet::up_to(highest) - DigitSet::up_to(highest - cells.len());
    let sets = (cells.len()..=side).map(ending).collect();
    Constraint::OneSet { cells, sets }
}

/// No two digits on the line are equal or consecutive.
const NABNER: Spec = Spec {
    key: "nabner",
    words: (Text::nabner, Text::nabner_means),
    form: Form::Lines,
    lower: |rule, layout| {
        let apart = |line: &Vec<Cell>| {
            let cells = distinct(line);
            let mut apart = layout.related(all_pairs(&cells), |one, other| one.abs_diff(other) > 1);
            apart.push(Constraint::Different { cells });
            apart
        };
        rule.lines.iter().flat_map(apart).collect()
    },
    more_size: |rule, side| {
        rule.lines
            .iter()
            .map(|line| (line.len() as u64 * side).pow(2) / 2)
            .sum()
    },
    draw: |rule, _, pen| pen.lines(Paint::Colour(YELLOW), 55, 14, &rule.lines),
    twin: Some(("Nabner", Twin::Line(YELLOW))),
    ..SHARED
};

const GREEN: &str = "#3CCB5A";

/// Neighbours on the line differ by at least its number, or else by half the highest digit,
/// rounded up.
const WHISPERS: Spec = Spec {
    key: "whispers",
    words: (Text::whispers, Text::whispers_means),
    form: Form::Lines,
    value: Value::Optional,
    usual: |side| Some(side.div_ceil(2)),
    lower: |rule, layout| {
        let gap = rule.number_or_usual(layout.side());
        layout.related(rule.pairs_along(1), |one, other| one.abs_diff(other) >= gap)
    },
    draw: |rule, layout, pen| match rule.unusual_number(layout.side()) {
        Some(_) => pen.labelled_lines("#FF9A00", &rule.lines, &rule.value()),
        None => pen.labelled_lines(GREEN, &rule.lines, ""),
    },
    twin: Some(("German Whispers", Twin::Line(GREEN))),
    ..SHARED
};

const SAME_DIFFERENCE: Spec = Spec {
    key: "samedifference",
    words: (Text::same_difference, Text::same_difference_means),
    form: Form::Lines,
    lower: |rule, layout| in_step(rule, layout, i8::abs),
    more_size: |rule, side| {
        (rule.lines.len() as u64 * side + 2 * rule.lines.concat().len() as u64) * side * side
    },
    draw: |rule, _, pen| pen.labelled_lines("#1FC8D8", &rule.lines, "Δ"),
    ..PLAIN
};

const SEQUENCE_LINE: Spec = Spec {
    key: "sequenceline",
    words: (Text::sequence_line, Text::sequence_line_means),
    lower: |rule, layout| in_step(rule, layout, |step| step),
    draw: |rule, _, pen| pen.labelled_lines("#8c96a8", &rule.lines, "+"),
    ..SAME_DIFFERENCE
};

/// `measure` is the same for each step from a digit to the next.
fn in_step(rule: &Marking, layout: &Layout, measure: fn(i8) -> i8) -> Vec<Constraint> {
    let step = |&(last, gap): &(u8, Option<i8>), digit: u8| {
        let now = (last > 0).then(|| measure(digit as i8 - last as i8));
        (gap.is_none() || gap == now).then_some((digit, now))
    };
    let line = |cells: &Vec<Cell>| layout.line(cells, (0, None), step, |_| true);
    rule.lines.iter().map(line).collect()
}
