//! The readings that a passage plainly gives to a group of drawings.

use gridproof_core::board::Cell;

use super::{
    grouping::{Bunch, Item},
    look::{Figure, GREATER},
    recipe::{Scope, expressions, named},
    senses::{COMPARISONS, MEASURES, Rule, SENSES},
    vocabulary::{Fit, Vocabulary},
    wording::Passage,
};
use crate::{Kind, Marking, spot::distinct};

/// In more words about one look, no rule is plainly named.
const MOST_WORDS: usize = 200;
const EITHER: &str = "either or !either_side|either_end|either_order|either_direction|either_way";
const OFF_BY_ONE: &str =
    "1_off|off_1|1_large_or_1_small|1_small_or_1_large|1_large_or_small|knapp|plus_or_minus_1";
const PAIRS: &str = "adjacent|connected|pair";
const NEAREST: &str = "first_#|nearest_#|closest_#|3_digit|3_cell";

#[derive(Clone, PartialEq)]
pub(super) struct Reading {
    pub markings: Vec<Marking>,
    /// It may be only a part of what is meant, so it never replaces a rule.
    pub is_partial: bool,
}

impl Reading {
    pub(super) fn whole(markings: Vec<Marking>) -> Self {
        Self {
            markings,
            is_partial: false,
        }
    }
}

/// A rule that a passage has the cue of.
struct Mention {
    /// With the passage's number for any `#`.
    cue: String,
    /// `None` if the rule does not fit the drawings.
    markings: Option<Vec<Marking>>,
    rank: Rank,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A clue's number is off by one, or one of two measures. No plain rule is then meant.
    Bent,
    Named,
    Measured,
    Partial,
    /// That digits do not repeat goes with a bent rule too.
    Distinct,
}

/// The likeliest first. Where the prose says that some clues lie, only a stated way of lying counts.
///
/// A rule must be said in words that fit it at least as well as `loosest`, and there is no reading at all if any sentence has a twist
/// that is no part of some rule.
pub(super) fn readings(
    bunch: &Bunch,
    passage: &Passage,
    has_liars: bool,
    loosest: Fit,
    side: usize,
) -> Vec<Reading> {
    let lengths = passage.0.iter().map(|it| it.words.len() + it.leeway.len());
    if lengths.sum::<usize>() > MOST_WORDS {
        return Vec::new();
    }
    let mut mentions = measured(bunch, passage, side);
    for &(_, cue, rule) in SENSES.iter().filter(|it| it.0.contains(&bunch.look.figure)) {
        mentions.extend(passage.find(cue).map(|number| Mention {
            cue: filled(cue, number),
            markings: laid(rule, number, bunch, passage, side),
            rank: match rule {
                Rule::Distinct => Rank::Distinct,
                Rule::Partly(_) => Rank::Partial,
                _ => Rank::Named,
            },
        }));
    }
    mentions.sort_by_key(|it| it.rank);
    let is_bent = mentions
        .iter()
        .any(|it| it.rank == Rank::Bent && it.markings.is_some());
    let mut is_untwisted = vec![false; passage.0.len()];
    let mut readings: Vec<Reading> = Vec::new();
    for Mention {
        cue,
        markings,
        rank,
    } in mentions
    {
        let vocabulary = Vocabulary::new(&cue, &bunch.look, side);
        // Its cue may be a mere part of another rule's wording, so it must stand among its own words.
        let mut own = Passage::default();
        for (sentence, is_untwisted) in passage.0.iter().zip(&mut is_untwisted) {
            let fit = vocabulary.fit(sentence);
            *is_untwisted |= fit != Fit::Twisted;
            own.0.extend((fit <= loosest).then(|| sentence.clone()));
        }
        let is_meant = match rank {
            Rank::Distinct if is_bent => true,
            _ => is_bent == (rank == Rank::Bent) && own.says(&cue),
        };
        let is_new = |markings: &Vec<Marking>| readings.iter().all(|it| it.markings != *markings);
        if let Some(markings) = markings.filter(|it| is_meant && is_new(it)) {
            let is_partial = rank >= Rank::Partial;
            readings.push(Reading {
                markings,
                is_partial,
            });
        }
    }
    readings.retain(|_| !is_untwisted.contains(&false) && (is_bent || !has_liars));
    readings
}

fn filled(text: &str, number: Option<u32>) -> String {
    number.map_or(text.into(), |number| text.replace('#', &number.to_string()))
}

fn laid(
    rule: Rule,
    number: Option<u32>,
    bunch: &Bunch,
    passage: &Passage,
    side: usize,
) -> Option<Vec<Marking>> {
    let items = &bunch.items[..];
    let number = number.map(|it| it.to_string()).unwrap_or_default();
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

/// Each measure that the passage names, held against the drawings' numbers or its own.
fn measured(bunch: &Bunch, passage: &Passage, side: usize) -> Vec<Mention> {
    let (items, figure) = (&bunch.items[..], bunch.look.figure);
    let (scope, place) = match figure {
        Figure::Beside => match passage.find(NEAREST) {
            Some(count) => (
                Scope::First(count.unwrap_or(3) as usize),
                filled(NEAREST, count),
            ),
            None => return Vec::new(),
        },
        Figure::Line | Figure::Bulbed | Figure::Ended | Figure::Arrow if passage.says(PAIRS) => {
            (Scope::Stretches(2), PAIRS.into())
        }
        Figure::Loose | Figure::Marks | Figure::Grid => return Vec::new(),
        _ => (Scope::Whole, String::new()),
    };
    let lay = |template: String| expressions(scope, &template, items, side);
    let mut mentions = Vec::new();
    let mut mention = |rank, cues: &[&str], markings| {
        let cue = format!("{} {place}", cues.join(" ")).trim().into();
        mentions.push(Mention {
            cue,
            markings,
            rank,
        });
    };
    let is_named = |(word, cue, _): &&(&str, &str, &str)| passage.says(word) && passage.says(cue);
    let measures = Vec::from_iter(MEASURES.iter().filter(is_named).copied());
    if items.iter().all(|item| item.label.is_empty()) {
        let is_of_cells = matches!(figure, Figure::InCell | Figure::Patch);
        if is_of_cells && measures.is_empty() && !passage.says(PAIRS) {
            for (cue, comparison) in &COMPARISONS[..5] {
                if let Some(number) = passage.find(cue) {
                    let formula = filled(&comparison.replace("{}", "a"), number);
                    mention(
                        Rank::Measured,
                        &[&filled(cue, number)],
                        expressions(Scope::Each, &formula, items, side),
                    );
                }
            }
        }
        for (words, own_cue, measure) in measures {
            let word = words.split('|').next().unwrap_or(words);
            for (cue, comparison) in COMPARISONS {
                let cue = cue.replace('%', word);
                let Some(number) = passage.find(&cue) else {
                    continue;
                };
                let markings = match (measure, *comparison, scope) {
                    ("sum(cells)", "{} == #", Scope::Whole) => {
                        named(Kind::SumCage, items, &filled("#", number), side).ok()
                    }
                    _ => lay(filled(&comparison.replace("{}", measure), number)),
                };
                mention(
                    Rank::Measured,
                    &[words, own_cue, &filled(&cue, number)],
                    markings,
                );
            }
        }
    } else if passage.says(OFF_BY_ONE) {
        let is_single = items.iter().all(|item| item.cells.len() == 1);
        let sums = measures.into_iter().filter(|it| !it.2.starts_with('m'));
        for (words, cue, measure) in sums.chain(is_single.then_some(("digit", "digit", "a"))) {
            mention(
                Rank::Bent,
                &[words, cue, OFF_BY_ONE],
                lay(format!("abs({measure} - n) == 1")),
            );
        }
    } else if let [one, other] = measures[..]
        && passage.says(EITHER)
    {
        let markings = lay(format!("{} == n or {} == n", one.2, other.2));
        mention(
            Rank::Bent,
            &[one.0, one.1, other.0, other.1, EITHER],
            markings,
        );
    } else {
        // A plain sum has kinds of its own.
        let is_other = |measure: &str| measure != "sum(cells)" || scope != Scope::Whole;
        for (words, cue, measure) in measures.into_iter().filter(|it| is_other(it.2)) {
            mention(
                Rank::Measured,
                &[words, cue],
                lay(format!("{measure} == n")),
            );
        }
    }
    mentions
}
