//! Lines whose two ends bound the digits between them.

use super::*;

kinds!(ended_lines: BetweenLine = BETWEEN_LINE, Lockout = LOCKOUT);

/// The digits along the line lie strictly between those in its two circles.
const BETWEEN_LINE: Spec = Spec {
    key: "betweenline",
    words: (Text::between_line, Text::between_line_means),
    form: Form::Lines,
    lower: |rule, layout| (rule.lines.iter().filter_map(|line| between(line, layout))).collect(),
    more_size: |rule, side| rule.lines.concat().len() as u64 * side.pow(3) / 2,
    draw: |rule, _, pen| {
        let circle = |at| pen::disc(at, RADIUS);
        pen.ended_lines(Paint::Grey, &rule.lines, &circle, &|_, _| String::new());
    },
    ..SHARED
};

fn between(line: &[Cell], layout: &Layout) -> Option<Constraint> {
    let [first, inner @ .., last] = line else {
        return None;
    };
    if first == last || inner.contains(first) || inner.contains(last) {
        // No digit lies beyond itself.
        return Some(layout.allowed(*first, |_| inner.is_empty()));
    }
    // The circles are read first, and the state is their digits: 0 until then.
    let step = |&(low, high): &(u8, u8), digit: u8| match (low, high) {
        (0, _) => Some((digit, 0)),
        (_, 0) => Some((low.min(digit), low.max(digit))),
        _ => (low < digit && digit < high).then_some((low, high)),
    };
    (!inner.is_empty()).then(|| Constraint::Line {
        cells: distinct([first, last].into_iter().chain(inner)),
        automaton: Automaton::new(layout.side(), (0, 0), step, |state| state.1 > 0),
    })
}

/// The ends differ by at least its number, or half the highest digit rounded down. The other digits
/// lie outside their range.
const LOCKOUT: Spec = Spec {
    key: "lockout",
    words: (Text::lockout, Text::lockout_means),
    value: Value::Optional,
    lower: |rule, layout| {
        // The diamonds are read first, and the state is their digits: 0 until then.
        let step = |&(low, high): &(u8, u8), digit: u8| match (low, high) {
            (0, _) => Some((digit, 0)),
            (_, 0) => Some((low.min(digit), low.max(digit)))
                .filter(|_| u32::from(low.abs_diff(digit)) >= gap(rule, layout)),
            _ => (digit < low || high < digit).then_some((low, high)),
        };
        let line = |(ends, inner): ([Cell; 2], &[Cell])| {
            layout.line(&[&ends, inner].concat(), (0, 0), step, |_| true)
        };
        rule.ends().map(line).collect()
    },
    draw: |rule, layout, pen| {
        let (blue, diamond) = (Paint::Colour("#5b83e8"), |at| pen::diamond(at, 27));
        pen.ended_lines(blue, &rule.lines, &diamond, &|_, _| String::new());
        if gap(rule, layout) != usual_gap(layout) {
            pen.label_lines(&rule.lines, &rule.value());
        }
    },
    twin: Some(("Lockout", Twin::Diamonds("#AABEEF"))),
    exported: |rule, layout| (gap(rule, layout) == usual_gap(layout)).then_some(rule.kind),
    ..BETWEEN_LINE
};

fn gap(rule: &Marking, layout: &Layout) -> u32 {
    rule.number().unwrap_or(usual_gap(layout))
}

fn usual_gap(layout: &Layout) -> u32 {
    layout.side() as u32 / 2
}
