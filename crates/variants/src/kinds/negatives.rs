//! What neighbours may not be where they have no mark. A dot of either colour exempts its two cells
//! from every rule about dots.

use super::{
    pairs::{fits, has_letter},
    *,
};

kinds!(negatives:
    AllDifferences = ALL_DIFFERENCES,
    AllRatios = ALL_RATIOS,
    AllXv = ALL_XV,
    NonConsecutive = NON_CONSECUTIVE,
    BarredDifferences = BARRED_DIFFERENCES,
    BarredRatios = BARRED_RATIOS,
    BarredSums = BARRED_SUMS,
);

const ALL_DIFFERENCES: Spec = Spec {
    key: "negative",
    words: (Text::all_differences, Text::all_differences_means),
    form: Form::Negative("difference"),
    lower: |_, layout| all_given(Kind::Difference, layout),
    // f-puzzles has no such rule, but one that says the same of dots without a number.
    exported: |_, layout| {
        let mut dots = layout.of_kind(Kind::Difference);
        (dots.all(|dot| dot.number().unwrap_or(1) == 1)).then_some(Kind::NonConsecutive)
    },
    sketch: "...4⁵....",
    ..SHARED
};

const ALL_RATIOS: Spec = Spec {
    key: "negative",
    words: (Text::all_ratios, Text::all_ratios_means),
    form: Form::Negative("ratio"),
    lower: |_, layout| all_given(Kind::Ratio, layout),
    sketch: "...4⁸....",
    ..SHARED
};

const ALL_XV: Spec = Spec {
    key: "negative",
    words: (Text::all_xv, Text::all_xv_means),
    form: Form::Negative("xv"),
    lower: |_, layout| {
        layout.related(layout.unmarked_pairs(is_letter), |one, other| {
            !has_letter(one + other)
        })
    },
    sketch: "...4⁶....",
    ..SHARED
};

const NON_CONSECUTIVE: Spec = Spec {
    key: "nonconsecutive",
    words: (Text::non_consecutive, Text::non_consecutive_means),
    lower: |_, layout| {
        layout.related(layout.unmarked_pairs(is_dot), |one, other| {
            one.abs_diff(other) != 1
        })
    },
    sketch: ".⁴.⁶5⁴.⁶.",
    ..SHARED
};

const BARRED_DIFFERENCES: Spec = Spec {
    key: "barreddifferences",
    words: (Text::barred_differences, Text::barred_differences_means),
    value: Value::Numbers,
    lower: |rule, layout| barred(rule, layout, is_dot, |low, high, gap| high - low == gap),
    sample: "2",
    sketch: ".³.⁷5³.⁷.",
    ..PLAIN
};

const BARRED_RATIOS: Spec = Spec {
    key: "barredratios",
    words: (Text::barred_ratios, Text::barred_ratios_means),
    lower: |rule, layout| barred(rule, layout, is_dot, |low, high, ratio| low * ratio == high),
    sketch: ".¹.⁹3¹.⁹.",
    ..BARRED_DIFFERENCES
};

const BARRED_SUMS: Spec = Spec {
    key: "barredsums",
    words: (Text::barred_sums, Text::barred_sums_means),
    lower: |rule, layout| barred(rule, layout, is_letter, |low, high, sum| low + high == sum),
    sketch: ".⁷.⁷3⁷.⁷.",
    ..BARRED_DIFFERENCES
};

/// No unmarked pair's lower and higher digit `make` one of the rule's numbers.
fn barred(
    rule: &Marking,
    layout: &Layout,
    is_mark: fn(&Marking) -> bool,
    make: fn(u32, u32, u32) -> bool,
) -> Vec<Constraint> {
    layout.related(layout.unmarked_pairs(is_mark), |one, other| {
        !(rule.numbers.iter()).any(|&number| make(one.min(other), one.max(other), number))
    })
}

fn is_letter(marking: &Marking) -> bool {
    marking.kind == Kind::Xv && !marking.value().is_empty()
}

fn is_dot(marking: &Marking) -> bool {
    matches!(marking.kind, Kind::Difference | Kind::Ratio)
}

/// No unmarked pair could bear any of the puzzle's dots of this kind, or the plain one if it has none.
fn all_given(kind: Kind, layout: &Layout) -> Vec<Constraint> {
    let plain = Marking::on(kind, Vec::new());
    let mut dots: Vec<_> = layout
        .of_kind(kind)
        .filter(|dot| dot.label.is_none())
        .collect();
    if dots.is_empty() {
        dots.push(&plain);
    }
    layout.related(layout.unmarked_pairs(is_dot), |one, other| {
        !dots.iter().any(|dot| fits(dot, one, other))
    })
}
