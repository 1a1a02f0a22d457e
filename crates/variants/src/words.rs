//! Rules in words.

use gridproof_core::{board::Board, rules};

pub use crate::drawings::assumed_sentence as assumed;
use crate::{Family, Kind, Marking, Variant, form::Form, text::text};

/// "Killer cage 15 at r1c1", "Thermometer at r1c1–r3c2" or "Anti-knight"
pub fn rule(marking: &Marking) -> String {
    let formula = marking.formula().map(|formula| format!("“{formula}” "));
    let (name, formula) = (marking.kind.name(), formula.unwrap_or_default());
    let named = format!("{name} {formula}{}", marking.value());
    let (named, cells) = (named.trim_end(), marking.covered());
    match (marking.kind.spec().form, &cells[..]) {
        (Form::Area | Form::Set | Form::Copy | Form::Groups | Form::Choice, [first, ..])
        | (_, [first]) => text().rule_at(&named, first),
        (_, [first, .., last]) => text().rule_at(&named, &format_args!("{first}–{last}")),
        (_, []) => named.into(),
    }
}

/// A sentence for each kind of the puzzle's rules, with what their drawings do not show.
pub fn legend(variant: &Variant) -> Vec<String> {
    let (mut legend, rules) = (Vec::new(), variant.markings());
    for kind in variant.kinds() {
        let of_kind = rules.iter().filter(|rule| rule.kind == kind);
        match kind.is_switch() && kind.has_value() {
            true => {
                legend.extend(of_kind.map(|switch| text().legend(&rule(switch), &kind.meaning())))
            }
            false => legend.push(kind.legend()),
        }
    }
    let formulas = Marking::formulas(rules);
    for (place, formula) in (1..).zip(&formulas) {
        let name = match formulas.len() {
            1 => Kind::Expression.name(),
            _ => format!("#{place}"),
        };
        legend.push(text().legend(&name, formula));
    }
    legend
}

/// What an expression may hold.
pub fn formula_help() -> String {
    text().formula_help()
}

/// Expressions, each with what it says.
pub fn formula_examples() -> Vec<(&'static str, String)> {
    vec![
        ("a + b == 11", text().example_sum()),
        ("max(cells) == n", text().example_largest()),
        ("product(cells) == n", text().example_product()),
        ("abs(a - b) == c", text().example_difference()),
        ("odd(a) or a > b", text().example_either()),
    ]
}

pub fn broken_rule(marking: &Marking) -> String {
    text().broken(&rule(marking))
}

/// Each of a board's rules, by its place.
pub fn names_of(board: &Board) -> Vec<String> {
    let names = |variant: Variant| variant.markings().iter().map(rule).collect();
    Variant::of(board).map(names).unwrap_or_default()
}

/// A sentence for each rule that the filled cells already break.
pub fn broken(board: &Board) -> Vec<String> {
    let names = names_of(board);
    let breaches = rules::breaches(board).into_iter();
    breaches
        .filter_map(|breach| Some(text().broken(names.get(breach.rule)?)))
        .collect()
}

pub fn family(family: Family) -> String {
    match family {
        Family::Cages => text().cages(),
        Family::Outside => text().outside(),
        Family::Lines => text().lines(),
        Family::Pairs => text().pairs(),
        Family::Cells => text().cells(),
        Family::Grid => text().whole_grid(),
        Family::Own => text().own_rules(),
    }
}
