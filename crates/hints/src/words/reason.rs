//! Why a step holds.

use gridproof_core::board::{Cell, Digit, DigitSet, Unit};
use gridproof_words::verdict::{self, list, unit as name};

use super::{Wording, alternatives, fact, sentences, text};
use crate::{Branch, Candidate, Fact, Reason, Set, Split, Step, WayOut, step::by_cell};

/// The argument in a few sentences, naming the step's own cells and digits. The `names` are those of
/// the puzzle's rules, by their places.
pub fn why(step: &Step, names: &[String]) -> String {
    explain(step, &step.reason, names)
}

fn explain(step: &Step, reason: &Reason, names: &[String]) -> String {
    let conclusion = Fact {
        candidate: step.place.unwrap_or_else(|| step.eliminate[0]),
        holds: step.place.is_some(),
    };
    let Candidate { cell, digit } = conclusion.candidate;
    match reason {
        Reason::LastCell { unit } => text().why_last_cell(&cell, &name(*unit), &digit),
        Reason::HiddenSingle { unit } => text().why_hidden_single(&name(*unit), &digit, &cell),
        Reason::NakedSingle => text().why_naked_single(&digit, &cell),
        Reason::Locked { digit, base, cover } if base.len() == 1 => {
            text().why_locked(&units(base), digit, &units(cover), &units(cover))
        }
        Reason::Locked { digit, base, cover } => {
            text().why_fish(&units(base), digit, &units(cover))
        }
        Reason::NakedSet(set) => {
            let [unit, cells, digits] = parts(set);
            text().why_naked_set(&cells, &digits, &unit)
        }
        Reason::HiddenSet(set) => {
            let [unit, cells, digits] = parts(set);
            text().why_hidden_set(&unit, &digits, &cells)
        }
        Reason::Direct { first, unit, .. } => sentences(
            explain(step, first, names),
            text().why_direct(&cell, &digit, &name(*unit)),
        ),
        Reason::Wing {
            pivot,
            pincers,
            digit,
        } => wing(&step.pattern, *pivot, *pincers, *digit),
        Reason::DeadlyLoop {
            cells,
            digits,
            extras,
            way_out,
        } => sentences(
            text().why_deadly_loop(&list(cells), &list(digits.iter())),
            consequence(extras, way_out),
        ),
        Reason::DeadlyGrid { extras, way_out } => sentences(
            text().why_grave(&list(extras.iter().map(named))),
            consequence(extras, way_out),
        ),
        Reason::Aligned { cells, excluders } => text().why_aligned(
            &list(cells),
            &alternatives(step.eliminate.iter().map(named)),
            &alternatives(excluders),
        ),
        Reason::Chain { nodes } => chain(nodes[0], nodes[nodes.len() - 1]),
        Reason::Loop { nodes } => {
            let every_second = |from| list(nodes.iter().skip(from).step_by(2).map(named));
            text().why_loop(&every_second(1), &every_second(0))
        }
        Reason::Contradiction { branch, clash } => {
            text().why_contradiction(&fact(branch.assumption()), &clash.cell, &clash.digit)
        }
        Reason::Cases { split, branches } => cases(*split, branches, conclusion),
        Reason::Variant(argument) => Wording { step, names }.why(argument),
        Reason::Forced { clues, rules } => {
            text().why_forced(&verdict::named(clues, rules, names), &digit, &cell)
        }
    }
}

fn wing(pattern: &[Candidate], pivot: Cell, pincers: [Cell; 2], digit: Digit) -> String {
    let digits_of = |cell: Cell| {
        (pattern.iter())
            .filter(move |candidate| candidate.cell == cell)
            .map(|candidate| candidate.digit)
    };
    let [(first, if_first), (second, if_second)] = pincers.map(|cell| {
        let shared = list(digits_of(cell).filter(|&other| other != digit));
        (shared, holds(Candidate { cell, digit }))
    });
    let holders = (pattern.iter())
        .filter(|candidate| candidate.digit == digit)
        .map(|candidate| candidate.cell);
    let cases = alternatives(digits_of(pivot));
    sentences(
        text().why_wing(&pivot, &cases, &first, &if_first, &second, &if_second),
        text().why_one_holds(&alternatives(holders), &digit),
    )
}

/// What follows from one of the extras being true.
fn consequence(extras: &[Candidate], way_out: &WayOut) -> String {
    let holders = alternatives(by_cell(extras).map(|(cell, _)| cell));
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let one_is_true = text().why_extra(&holders, &alternatives(digits.iter()));
    let consequence = match way_out {
        WayOut::OneCell(_) => return one_is_true,
        WayOut::OneDigit(digit) => return text().why_one_holds(&holders, digit),
        WayOut::NakedSet(set) => {
            let [unit, cells, digits] = parts(set);
            text().why_extra_naked_set(&cells, &digits, &unit)
        }
        WayOut::HiddenSet(set) => {
            let [unit, cells, digits] = parts(set);
            text().why_extra_hidden_set(&unit, &digits, &cells)
        }
        WayOut::Locked { unit, digit } => text().why_extra_locked(digit, &name(*unit)),
    };
    sentences(one_is_true, consequence)
}

fn chain(start: Candidate, end: Candidate) -> String {
    let assumption = fact(Fact::off(start));
    let consequence = if start.digit == end.digit {
        text().why_one_holds(&alternatives([start.cell, end.cell]), &end.digit)
    } else {
        text().why_either_end(&alternatives([holds(start), holds(end)]))
    };
    sentences(text().why_chain(&assumption, &holds(end)), consequence)
}

fn cases(split: Split, branches: &[Branch], conclusion: Fact) -> String {
    let assumed = branches.iter().map(|branch| branch.assumption().candidate);
    let conclusion = fact(conclusion);
    match split {
        Split::Cell(cell) => {
            let digits = alternatives(assumed.map(|case| case.digit));
            text().why_cell_cases(&cell, &digits, &conclusion)
        }
        Split::Unit(unit, digit) => {
            let cells = alternatives(assumed.map(|case| case.cell));
            text().why_unit_cases(&name(unit), &digit, &cells, &conclusion)
        }
        Split::Candidate(candidate) => text().why_both_cases(&holds(candidate), &conclusion),
    }
}

/// The set's unit, cells and digits.
fn parts(set: &Set) -> [String; 3] {
    [name(set.unit), list(&set.cells), list(set.digits.iter())]
}

fn units(units: &[Unit]) -> String {
    list(units.iter().copied().map(name))
}

fn holds(candidate: Candidate) -> String {
    text().holds(&candidate.cell, &candidate.digit)
}

fn named(candidate: &Candidate) -> String {
    text().candidate(&candidate.digit, &candidate.cell)
}
