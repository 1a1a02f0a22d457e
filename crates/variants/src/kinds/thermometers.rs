//! Lines along which digits rise.

use super::*;

kinds!(thermometers: Thermometer = THERMOMETER, SlowThermometer = SLOW_THERMOMETER);

/// Digits rise from the bulb to the tip.
const THERMOMETER: Spec = Spec {
    key: "thermometer",
    words: (Text::thermometer, Text::thermometer_means),
    form: Form::Lines,
    // Relating cells at every distance lets the validator see that 5, blank, 6 is already broken.
    lower: |rule, layout| {
        let rise = |distance| {
            layout.related(rule.pairs_along(distance), |low, high| {
                high >= low + distance as u32
            })
        };
        (1..=layout.side()).flat_map(rise).collect()
    },
    more_size: |rule, side| {
        rule.lines
            .iter()
            .map(|line| line.len() as u64)
            .map(|length| length * length.min(side) * side * side / 2)
            .sum()
    },
    draw: |rule, _, pen| pen.wash(Paint::Grey, 32, &thermometers(rule)),
    ..SHARED
};

const SLOW_THERMOMETER: Spec = Spec {
    key: "slowthermometer",
    words: (Text::slow_thermometer, Text::slow_thermometer_means),
    lower: |rule, layout| {
        let pairs = (1..=layout.side()).flat_map(|distance| rule.pairs_along(distance));
        layout.related(pairs, |low, high| high >= low)
    },
    draw: |rule, _, pen| pen.wash(Paint::Colour("#6495ED"), 45, &thermometers(rule)),
    twin: Some(("Slow Thermometer", Twin::Bulb("#6495ED"))),
    ..THERMOMETER
};

fn thermometers(rule: &Marking) -> String {
    let lines = rule.lines.iter().map(|line| pen::centres(line));
    (lines.map(|line| pen::disc(line[0], 23) + &pen::stroke(&line, 17))).collect()
}
