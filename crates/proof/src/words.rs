//! Cores, repairs, typos and ambiguity, in words.

use gridproof_core::board::{Board, Cell, Digit, Sheet, Unit};
use gridproof_words::verdict::{self, list, rule, sentences};
pub use gridproof_words::verdict::{counted, named};

use crate::{
    Ambiguity, Change, Claim, Core, Count, Estimate, Fault, Gap, Repair, Review, Rounded,
    SpareRules, Typo,
};

gridproof_words::catalogue!("src/words.yaml");

/// The names of a puzzle's rules, by their places.
pub type Names<'a> = &'a [String];

/// "These 5 clues cannot stand together: r1c1, …"
pub fn core(core: &Core, has_entries: bool, names: Names) -> String {
    let all = named(&core.cells, &core.rules, names);
    match (core.cells.len(), core.rules.len()) {
        (0, 0) => text().regions_at_fault(),
        (0, 1) => text().rule_at_fault(&all),
        (_, 1..) => text().core_with_rules(&all),
        (count, 0) if has_entries => text().core_with_entries(&count, &all),
        (count, 0) => text().core(&count, &all),
    }
}

/// What stands for the steps of a core that has none.
pub fn no_steps(core: &Core) -> String {
    match core.may_have_spares {
        true => text().found_by_search(),
        false => text().no_short_reason(),
    }
}

/// What a part of an explanation leaves open.
pub fn gap(gap: Gap) -> String {
    match gap {
        Gap::Core => text().core_undecided(),
        Gap::Repair => text().repair_undecided(),
        Gap::Typos => text().typos_undecided(),
        Gap::Forced => text().forced_undecided(),
        Gap::Add => text().add_undecided(),
        Gap::Redundant => text().redundant_undecided(),
        Gap::Answer => text().answer_undecided(),
    }
}

/// "7 has no place in box 3."
pub fn claim(claim: &Claim, names: Names) -> String {
    let name = |unit: &Unit| verdict::unit(*unit);
    match claim {
        Claim::OnlyDigit { cell, digit } => text().only_digit(cell, digit),
        Claim::OnlyPlace { cell, digit, unit } => text().only_place(&name(unit), digit, cell),
        Claim::Locked {
            digit,
            unit,
            crossing,
            ..
        } => text().locked(&name(unit), digit, &name(crossing)),
        Claim::Narrowed {
            rule: place,
            cell,
            digits,
        } => text().narrowed(&rule(*place, names), cell, &list(digits.iter())),
        Claim::Unmet { rule: place } => text().unmet(&rule(*place, names)),
        Claim::Repeat(conflict) => text().sentence(&verdict::conflict(conflict)),
        Claim::NoDigit { cell } => text().no_digit(cell),
        Claim::NoPlace { digit, unit } => text().no_place(digit, &name(unit)),
        Claim::TooFewDigits {
            unit,
            cells,
            digits,
        } => {
            let (count, digits) = (cells.len(), list(digits.iter()));
            text().too_few_digits(&name(unit), &count, &list(cells), &digits)
        }
        Claim::TooFewPlaces {
            unit,
            cells,
            digits,
        } => {
            let (count, digits) = (digits.len(), list(digits.iter()));
            text().too_few_places(&name(unit), &count, &digits, &list(cells))
        }
    }
}

/// Says "fewest" only when that is proved.
pub fn repair(repair: &Repair) -> String {
    let what = counted(&repair.remove, &repair.rules);
    match repair.minimum {
        true if repair.remove.len() + repair.rules.len() == 1 => text().repair_one(&what),
        true => text().repair_fewest(&what),
        false => text().repair_best_found(&what),
    }
}

/// "To remove: r1c1 and r2c2."
pub fn removals(repair: &Repair, names: Names) -> String {
    let listed = text().repair_cells(&named(&repair.remove, &repair.rules, names));
    match repair.rules.is_empty() || repair.rules_left.is_some() {
        true => listed,
        false => paragraph(&[listed, text().exemptions_stay()]),
    }
}

/// "Change r9c9 from 4 to 9"
pub fn change(change: &Change, names: Names) -> String {
    match *change {
        Change::Replace { cell, from, to } => text().replace(&cell, &from, &to),
        Change::Add { cell, digit } => text().add(&digit, &cell),
        Change::Remove { cell, digit } => text().take_out(&digit, &cell),
        Change::Move { digit, from, to } => text().shift(&digit, &from, &to),
        Change::Swap([(first, _), (second, _)]) => text().swap(&first, &second),
        Change::Renumber {
            rule: place, to, ..
        } => text().renumber(&rule(place, names), &to),
        Change::RemoveRule { rule: place, .. } => text().remove(&rule(place, names)),
    }
}

/// "8 in r3c3 and 2 in r4c1"
fn placements(placements: &[(Cell, Digit)]) -> String {
    let worded = |(cell, digit): &(Cell, Digit)| text().placement(digit, cell);
    list(placements.iter().map(worded))
}

pub fn additions(additions: &[(Cell, Digit)], undecided: &[Gap]) -> String {
    match additions.len() {
        1 => text().one_addition(&placements(additions)),
        count if undecided.contains(&Gap::Add) => {
            text().ample_additions(&verdict::clues(count), &placements(additions))
        }
        count => text().additions(&verdict::clues(count), &placements(additions)),
    }
}

/// The clues that would each make the board unique.
pub fn singles(typos: &[Typo], undecided: &[Gap]) -> String {
    let mut singles = Vec::from_iter(typos.iter().filter_map(|typo| typo.change.addition()));
    singles.sort_unstable();
    match singles[..] {
        [] if undecided.contains(&Gap::Typos) => text().no_singles_found(),
        [] => text().no_singles(),
        _ => text().singles(&placements(&singles)),
    }
}

pub fn undecided(ambiguity: &Ambiguity) -> String {
    match ambiguity.has_candidates() {
        true => text().undecided(&ambiguity.undecided().count()),
        false => text().undecided_at_least(&ambiguity.difference().len()),
    }
}

/// "Two solutions differ in 4 cells: r1c1 (2 or 5), …"
pub fn pair(ambiguity: &Ambiguity) -> String {
    let difference = ambiguity.difference();
    let cells = difference
        .iter()
        .map(|(cell, [first, second])| text().either(cell, first, second));
    text().pair(&difference.len(), &list(cells))
}

/// The empty cells of `clues` that every solution fills alike.
pub fn shared(ambiguity: &Ambiguity, clues: &Board) -> String {
    match &ambiguity.shared_beyond(clues)[..] {
        [] => text().none_shared(),
        shared => text().shared(&placements(shared)),
    }
}

pub fn true_candidates(ambiguity: &Ambiguity) -> String {
    let cells = ambiguity
        .undecided()
        .map(|(cell, digits)| text().cell_with(&cell, &digits));
    text().true_candidates(&list(cells))
}

pub fn count(count: Count) -> String {
    match count {
        Count::Running(so_far) => text().count_running(&number(so_far)),
        Count::Capped(limit) => text().count_capped(&number(limit)),
        Count::Exact(total) => text().count_exact(&number(total)),
    }
}

pub fn estimate(estimate: Estimate) -> String {
    match estimate {
        Estimate::Unknown => text().no_estimate(),
        Estimate::About { best, low, high } => {
            text().estimate(&rounded(best), &rounded(low), &rounded(high))
        }
    }
}

/// "28,200,000" or "6.67 × 10²¹"
pub fn rounded(Rounded { digits, zeros }: Rounded) -> String {
    if zeros < 7 {
        return number(u64::from(digits) * 10_u64.pow(zeros.into()));
    }
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
    let power: String = (zeros + 2).to_string().bytes().filter_map(raised).collect();
    let hundredths = format!("{:02}", digits % 100);
    text().power_of_ten(&(digits / 100), &hundredths, &power)
}

/// "1,000,000"
pub fn number(value: u64) -> String {
    let (separator, rest) = (text().thousands_separator(), value % 1000);
    match value / 1000 {
        0 => value.to_string(),
        thousands => format!("{}{separator}{rest:03}", number(thousands)),
    }
}

/// Whether a puzzle with these redundant clues and rules is minimal, if that is known.
pub fn minimality(
    cells: &[Cell],
    rules: &SpareRules,
    board: &Board,
    undecided: &[Gap],
) -> Option<String> {
    Some(match (cells.len(), rules.places.len()) {
        (0, 0) if undecided.contains(&Gap::Redundant) => return None,
        (0, 0) if board.rules().is_empty() => text().minimal(),
        (0, 0) => text().minimal_with_rules(),
        (1, 0) | (0, 1) => text().one_redundant(&counted(cells, &rules.places)),
        _ => text().redundant(&counted(cells, &rules.places)),
    })
}

/// "Take out any one of these and the solution stays unique: …"
pub fn spares(cells: &[Cell], rules: &SpareRules, names: Names) -> String {
    let listed = text().redundant_cells(&named(cells, &rules.places, names));
    match rules.keep_exemptions {
        true => paragraph(&[listed, text().exemptions_stay()]),
        false => listed,
    }
}

/// Who is at fault, and then how badly.
pub fn review(review: &Review, sheet: &Sheet) -> Vec<String> {
    let fault = match review.fault {
        Some(Fault::Clues) => text().clues_at_fault(),
        Some(Fault::Entries) => text().entries_at_fault(),
        None if !sheet.board().digits().contains(&None) => text().answer_right(),
        None => text().entries_fit(),
    };
    let overwritten = match review.overwritten.len() {
        0 => None,
        1 => Some(text().one_overwritten()),
        count => Some(text().overwritten(&count)),
    };
    let wrong = match review.wrong.remove.len() {
        0 => None,
        1 => Some(text().one_wrong()),
        count => Some(text().wrong(&count)),
    };
    let doubt = (!review.wrong.minimum).then(|| text().wrong_best_found());
    [Some(fault), overwritten, wrong, doubt]
        .into_iter()
        .flatten()
        .collect()
}

/// The overwritten clues and the wrong entries by name, a sentence for each kind.
pub fn mistakes(review: &Review, clues: &Board) -> Vec<String> {
    let was = |cell: &Cell| Some(text().was(cell, &clues[*cell]?));
    let overwritten = list(review.overwritten.iter().filter_map(was));
    let wrong = list(&review.wrong.remove);
    let sentences = [
        (!overwritten.is_empty()).then(|| text().overwritten_cells(&overwritten)),
        (!wrong.is_empty()).then(|| text().wrong_cells(&wrong)),
    ];
    sentences.into_iter().flatten().collect()
}

/// Sentences as a paragraph.
pub fn paragraph(parts: &[String]) -> String {
    let said = parts.iter().filter(|part| !part.is_empty());
    said.cloned().reduce(sentences).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [999, 1_000, 12_005_060].map(super::number),
            ["999", "1,000", "12,005,060"]
        );
    }

    #[test]
    fn estimates_keep_three_digits() {
        assert_eq!(
            [42.4, 28_200_960.0, 999.7e6, 6.671e21].map(|number| super::rounded(number.into())),
            ["42", "28,200,000", "1.00 × 10⁹", "6.67 × 10²¹"]
        );
    }
}
