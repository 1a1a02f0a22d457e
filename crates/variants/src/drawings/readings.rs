//! The readings that a passage plainly gives to a group of drawings.

use gridproof_core::board::Cell;

use super::{
    grouping::{Bunch, Item},
    look::{Figure, GREATER},
    recipe::{Scope, expressions, named},
    senses::{COMPARISONS, INEXACT, MEASURES, QUALIFIERS, Rule, SENSES},
    wording::Passage,
};
use crate::{Kind, Marking, spot::distinct};

/// With these the prose takes back what it has said, in a way that no cue follows.
const DOUBTS: &str = "except !except_1";
/// With these a kind that is named may hold for only some of the drawings.
const HEDGES: [&str; 3] = [
    "either or !either_side|either_end|either_order|either_direction|either_way|either_increase|either_decrease",
    "some_line|some_cage|some_dot|some_circle other|rest|remaining|only",
    "unless|1_line|1_cage|1_dot|which_line|which_cage",
];
const OFF_BY_ONE: &str =
    "1_off|off_1|1_large_or_1_small|1_small_or_1_large|1_large_or_small|knapp|plus_or_minus_1";

#[derive(Clone, PartialEq)]
pub(super) struct Reading {
    pub markings: Vec<Marking>,
    /// It may be only a part of what is meant, so it never replaces a rule.
    pub is_partial: bool,
}

/// The likeliest first. Where the prose says that some clues lie, only a stated way of lying counts.
pub(super) fn readings(
    bunch: &Bunch,
    passage: &Passage,
    has_liars: bool,
    side: usize,
) -> Vec<Reading> {
    let mut readings = Vec::new();
    let whole = |markings| Reading {
        markings,
        is_partial: false,
    };
    let (first, rest) = measured(bunch, passage, side);
    readings.extend(first.into_iter().map(whole));
    let is_bent = !readings.is_empty();
    if passage.says(DOUBTS) || has_liars && !is_bent {
        return Vec::new();
    }
    let (mut partial, is_hedged) = (Vec::new(), HEDGES.iter().any(|it| passage.says(it)));
    for &(_, cue, rule) in SENSES.iter().filter(|it| it.0.contains(&bunch.look.figure)) {
        let is_partial = matches!(rule, Rule::Partly(_) | Rule::Distinct);
        let is_plain = match rule {
            Rule::Distinct => true,
            Rule::Formula(..) | Rule::Listed => !is_bent,
            _ => !is_bent && !is_hedged,
        };
        if let Some(number) = passage.find(cue).filter(|_| is_plain)
            && let Some(markings) = laid(rule, number, bunch, passage, side)
        {
            let list = if is_partial {
                &mut partial
            } else {
                &mut readings
            };
            list.push(Reading {
                markings,
                is_partial,
            });
        }
    }
    readings.extend(
        rest.into_iter()
            .filter(|_| !is_bent)
            .map(whole)
            .chain(partial),
    );
    for (kinds, cue) in QUALIFIERS {
        if passage.says(&cue.replace('$', &side.to_string())) {
            readings.retain(|it| !it.markings.iter().any(|it| kinds.contains(&it.kind)));
        }
    }
    let mut kept: Vec<Reading> = Vec::new();
    for reading in readings {
        let is_new = kept.iter().all(|it| it.markings != reading.markings);
        kept.extend(is_new.then_some(reading));
    }
    kept
}

fn laid(
    rule: Rule,
    number: Option<u32>,
    bunch: &Bunch,
    passage: &Passage,
    side: usize,
) -> Option<Vec<Marking>> {
    let (items, number) = (
        &bunch.items[..],
        number.map(|it| it.to_string()).unwrap_or_default(),
    );
    let has_labels = items.iter().any(|item| !item.label.is_empty());
    let unlabelled = || Vec::from_iter(items.iter().map(|item| Item::on(distinct(&item.cells))));
    match rule {
        Rule::Named(Kind::GreaterThan) if bunch.look.sign.as_deref() != Some(GREATER) => None,
        // A number in the prose that differs from the drawings' is about something else.
        Rule::Named(_) | Rule::Fixed(..) if has_labels && !number.is_empty() => None,
        Rule::Fixed(..) if has_labels => None,
        Rule::Named(Kind::Difference | Kind::Ratio) if !has_labels && number.is_empty() => None,
        Rule::Named(kind) => named(kind, items, &number, side).ok(),
        Rule::Partly(kind) => named(kind, items, "", side).ok().filter(|_| has_labels),
        Rule::Fixed(kind, typed) => named(kind, items, typed, side).ok(),
        Rule::Formula(scope, template) => {
            expressions(scope, &template.replace('#', &number), items, side)
        }
        Rule::Distinct => named(Kind::ExtraRegion, &unlabelled(), "", side).ok(),
        Rule::Listed => named(Kind::PencilMarks, items, &passage.listed_digits()?, side).ok(),
        Rule::Diagonals => Some(
            [Kind::RisingDiagonal, Kind::FallingDiagonal]
                .map(Marking::switch)
                .into(),
        ),
        Rule::Magic => items.iter().map(|item| magic(&item.cells)).collect(),
        Rule::Windows => {
            let window = |(row, column): (usize, usize)| {
                (0..9)
                    .map(|at| Cell::new(row + at / 3, column + at % 3))
                    .collect()
            };
            let windows = [(1, 1), (1, 5), (5, 1), (5, 5)]
                .map(|corner| Marking::on(Kind::ExtraRegion, window(corner)));
            (side == 9).then(|| windows.into())
        }
    }
}

/// The rows, columns and diagonals of a 3x3 have one sum.
fn magic(cells: &[Cell]) -> Option<Marking> {
    let cells: [Cell; 9] = cells.try_into().ok()?;
    let (first, lines) = (
        cells[0],
        [
            (0, 1),
            (3, 1),
            (6, 1),
            (0, 3),
            (1, 3),
            (2, 3),
            (0, 4),
            (2, 2),
        ],
    );
    let is_square = (0..9).all(|at| {
        (cells[at].row(), cells[at].column()) == (first.row() + at / 3, first.column() + at % 3)
    });
    let line = |(start, step): (usize, usize)| (0..3).map(|at| cells[start + at * step]).collect();
    is_square.then(|| Marking::along(Kind::EqualSums, lines.map(line).into()))
}

type Lists = Vec<Vec<Marking>>;

/// Each measure that the passage names, held against the drawings' numbers or its own. First come
/// those that it bends: off by one, or one of two.
fn measured(bunch: &Bunch, passage: &Passage, side: usize) -> (Lists, Lists) {
    let is_about_pairs = passage.says("adjacent|connected|pair");
    let scope = match bunch.look.figure {
        Figure::Beside => match passage.find("first_#|nearest_#|closest_#|3_digit|3_cell") {
            Some(count) => Scope::First(count.unwrap_or(3) as usize),
            None => return Default::default(),
        },
        Figure::Line | Figure::Bulbed | Figure::Ended | Figure::Arrow if is_about_pairs => {
            Scope::Stretches(2)
        }
        Figure::Loose | Figure::Marks | Figure::Grid => return Default::default(),
        _ => Scope::Whole,
    };
    let lay = |template: String| expressions(scope, &template, &bunch.items, side);
    let is_named = |(word, cue, _): &&(&str, &str, &str)| passage.says(word) && passage.says(cue);
    let measures = Vec::from_iter(MEASURES.iter().filter(is_named));
    if bunch.items.iter().all(|item| item.label.is_empty()) {
        let mut lists = Vec::new();
        let is_of_cells = matches!(bunch.look.figure, Figure::InCell | Figure::Patch);
        if is_of_cells && measures.is_empty() && !is_about_pairs {
            for (cue, comparison) in &COMPARISONS[..5] {
                let formula = |number: u32| {
                    comparison
                        .replace("{}", "a")
                        .replace('#', &number.to_string())
                };
                let formula = passage.find(cue).flatten().map(formula);
                lists.extend(
                    formula.and_then(|it| expressions(Scope::Each, &it, &bunch.items, side)),
                );
            }
        }
        for (words, _, measure) in measures {
            let word = words.split('|').next().unwrap_or(words);
            for (cue, comparison) in COMPARISONS {
                let Some(number) = passage.find(&cue.replace('%', word)) else {
                    continue;
                };
                let typed = number.unwrap_or(0).to_string();
                lists.extend(match (*measure, *comparison, scope) {
                    ("sum(cells)", "{} == #", Scope::Whole) => {
                        named(Kind::SumCage, &bunch.items, &typed, side).ok()
                    }
                    _ => lay(comparison.replace("{}", measure).replace('#', &typed)),
                });
            }
        }
        return (Vec::new(), lists);
    }
    let measures = Vec::from_iter(measures.iter().map(|it| it.2));
    if passage.says(OFF_BY_ONE) {
        let is_single = bunch.items.iter().all(|item| item.cells.len() == 1);
        let measures = measures
            .into_iter()
            .filter(|it| !it.starts_with('m'))
            .chain(is_single.then_some("a"));
        return (
            measures
                .filter_map(|it| lay(format!("abs({it} - n) == 1")))
                .collect(),
            Vec::new(),
        );
    } else if passage.says(INEXACT) {
        return Default::default();
    } else if let [one, other] = measures[..]
        && passage.says(HEDGES[0])
    {
        return (
            Vec::from_iter(lay(format!("{one} == n or {other} == n"))),
            Vec::new(),
        );
    }
    // A plain sum has kinds of its own.
    let others = measures
        .into_iter()
        .filter(|it| *it != "sum(cells)" || scope != Scope::Whole);
    (
        Vec::new(),
        others.filter_map(|it| lay(format!("{it} == n"))).collect(),
    )
}
