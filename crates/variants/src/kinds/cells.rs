//! Marks in a cell, or on a corner.

use super::*;

kinds!(cells:
    Odd = ODD,
    Even = EVEN,
    Minimum = MINIMUM,
    Maximum = MAXIMUM,
    Quadruple = QUADRUPLE,
    PencilMarks = PENCIL_MARKS,
);

/// A grey circle holds an odd digit, and a grey square an even one.
const ODD: Spec = Spec {
    key: "odd",
    words: (Text::odd, Text::odd_means),
    form: Form::Cell,
    lower: |rule, layout| vec![layout.allowed(rule.cells[0], |digit| digit % 2 == 1)],
    draw: |rule, _, pen| pen.wash(Paint::Grey, 28, &pen::disc(pen::centre(rule.cells[0]), 23)),
    ..SHARED
};

const EVEN: Spec = Spec {
    key: "even",
    words: (Text::even, Text::even_means),
    lower: |rule, layout| vec![layout.allowed(rule.cells[0], |digit| digit % 2 == 0)],
    draw: |rule, _, pen| {
        pen.wash(
            Paint::Grey,
            28,
            &pen::rectangle(pen::centre(rule.cells[0]), 44, 44, 0),
        )
    },
    ..ODD
};

/// A minimum is lower, and a maximum higher, than each cell beside it that is not one too.
const MINIMUM: Spec = Spec {
    key: "minimum",
    words: (Text::minimum, Text::minimum_means),
    form: Form::Cell,
    lower: |rule, layout| layout.related(pairs(rule, layout), |own, other| own < other),
    draw: draw_extreme,
    ..SHARED
};

const MAXIMUM: Spec = Spec {
    key: "maximum",
    words: (Text::maximum, Text::maximum_means),
    lower: |rule, layout| layout.related(pairs(rule, layout), |own, other| own > other),
    ..MINIMUM
};

fn pairs(rule: &Marking, layout: &Layout) -> Vec<[Cell; 2]> {
    let beside = layout.geometry.shape().neighbours(rule.cells[0]);
    let compared =
        beside.filter(|&cell| !layout.of_kind(rule.kind).any(|alike| alike.cells == [cell]));
    compared.map(|cell| [rule.cells[0], cell]).collect()
}

/// Each chevron points at the lower digit.
fn draw_extreme(rule: &Marking, layout: &Layout, pen: &mut Pen) {
    let chevron = |pair: [Cell; 2]| {
        let [own, other] = pair.map(pen::centre);
        match rule.kind {
            Kind::Minimum => pen::barbs(other, pen::towards(own, other, 21), 5, 2),
            _ => pen::barbs(own, pen::towards(own, other, 26), 5, 2),
        }
    };
    pen.shade(Paint::Grey, 20, &rule.cells);
    pen.wash(
        Paint::Ink,
        90,
        &pairs(rule, layout)
            .into_iter()
            .map(chevron)
            .collect::<String>(),
    );
}

/// Each digit in the circle is in the cells around it, as often as it is listed.
const QUADRUPLE: Spec = Spec {
    key: "quadruple",
    words: (Text::quadruple, Text::quadruple_means),
    form: Form::Corner,
    value: Value::Digits,
    lower: |rule, _| {
        let (cells, digits) = (rule.cells.clone(), rule.digits().collect());
        vec![Constraint::Contains { cells, digits }]
    },
    more_size: |rule, side| (rule.cells.len() * rule.numbers.len()) as u64 * side * side,
    draw: |rule, _, pen| {
        let (x, y) = pen::middle(&pen::centres(&rule.cells));
        pen.stamp(Paint::Paper, Paint::Ink, &pen::disc((x, y), 17));
        let digits: Vec<char> = rule.digits().map(|digit| digit.to_char()).collect();
        let top = y + 6 - 6 * digits.chunks(2).len() as i32;
        for (row, digits) in (0..).zip(digits.chunks(2)) {
            pen.write(
                Paint::Ink,
                (x, top + 12 * row),
                13,
                &String::from_iter(digits),
            );
        }
    },
    sample: "1 4 7",
    ..SHARED
};

/// Given pencil marks: the cell holds one of them.
const PENCIL_MARKS: Spec = Spec {
    key: "givenPencilMarks",
    words: (Text::pencil_marks, Text::pencil_marks_means),
    form: Form::InGrid,
    value: Value::Digits,
    lower: |rule, layout| {
        vec![layout.allowed(rule.cells[0], |digit| rule.numbers.contains(&digit))]
    },
    draw: |rule, _, pen| {
        let (x, y) = pen::centre(rule.cells[0]);
        let digits: String = rule.digits().map(|digit| digit.to_char()).collect();
        let size = (84 / digits.len().max(1) as i32).clamp(4, 14);
        pen.write(Paint::Ink, (x, y + 22), size, &digits);
    },
    sample: "2 5 8",
    ..SHARED
};
