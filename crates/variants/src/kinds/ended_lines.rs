//! Lines whose two ends bound the digits between them.

use super::*;

kinds!(ended_lines: BetweenLine = BETWEEN_LINE, Lockout = LOCKOUT);

/// The digits along the line lie strictly between those in its two circles.
const BETWEEN_LINE: Spec = Spec {
    key: "betweenline",
    words: (Text::between_line, Text::between_line_means),
    form: Form::Lines,
    lower: |rule, layout| {
        let line = |([first, last], inner): ([Cell; 2], &[Cell])| {
            // No digit lies beyond itself.
            if first == last || inner.contains(&first) || inner.contains(&last) {
                return layout.allowed(first, |_| false);
            }
            let is_between = |low, high, digit| low < digit && digit < high;
            bounded([first, last], &distinct(inner), 0, is_between, layout)
        };
        rule.ends()
            .filter(|(_, inner)| !inner.is_empty())
            .map(line)
            .collect()
    },
    more_size: |rule, side| rule.lines.concat().len() as u64 * side.pow(3) / 2,
    draw: |rule, _, pen| {
        let circle = |at| pen::disc(at, RADIUS);
        pen.ended_lines(Paint::Grey, &rule.lines, &circle, &|_, _| String::new());
    },
    ..SHARED
};

/// The ends differ by at least the gap, and each inner digit `fits` the lower and the higher of them.
fn bounded(
    ends: [Cell; 2],
    inner: &[Cell],
    gap: u32,
    fits: fn(u8, u8, u8) -> bool,
    layout: &Layout,
) -> Constraint {
    // The ends are read first, and the state is their digits: 0 until then.
    let step = |&(low, high): &(u8, u8), digit: u8| match (low, high) {
        (0, _) => Some((digit, 0)),
        (_, 0) => {
            (u32::from(low.abs_diff(digit)) >= gap).then_some((low.min(digit), low.max(digit)))
        }
        _ => fits(low, high, digit).then_some((low, high)),
    };
    layout.line(&[&ends, inner].concat(), (0, 0), step, |state| state.1 > 0)
}

/// The ends differ by at least its number, or half the highest digit rounded down. The other digits
/// lie outside their range.
const LOCKOUT: Spec = Spec {
    key: "lockout",
    words: (Text::lockout, Text::lockout_means),
    value: Value::Optional,
    usual: |side| Some(side / 2),
    lower: |rule, layout| {
        let is_outside = |low, high, digit| digit < low || high < digit;
        let gap = rule.number_or_usual(layout.side());
        (rule
            .ends()
            .map(|(ends, inner)| bounded(ends, inner, gap, is_outside, layout)))
        .collect()
    },
    draw: |rule, layout, pen| {
        let (blue, diamond) = (Paint::Colour("#5b83e8"), |at| pen::diamond(at, 27));
        pen.ended_lines(blue, &rule.lines, &diamond, &|_, _| String::new());
        if rule.unusual_number(layout.side()).is_some() {
            pen.label_lines(&rule.lines, &rule.value());
        }
    },
    twin: Some(("Lockout", Twin::Diamonds("#AABEEF"))),
    ..BETWEEN_LINE
};
