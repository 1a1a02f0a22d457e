//! Why a step holds that rests on a variant's rules or regions.

use std::fmt::Display;

use gridproof_core::board::{Cell, Digit, DigitSet};
use gridproof_words::verdict::{self, list};

use super::{alternatives, by_digits, sentences, text as common};
use crate::{
    Argument as Why, Bound, Demand, Equation, House, How, Limit, Origin, Part, Step, Technique,
};

gridproof_words::catalogue!("src/words/variant/words.yaml");

/// More rules than this are counted and not named, and more bounds are not spelled out.
const MOST_LISTED: usize = 3;

pub struct Wording<'a> {
    pub step: &'a Step,
    /// Of the puzzle's rules, by their places.
    pub names: &'a [String],
}

impl Wording<'_> {
    pub fn why(&self, argument: &Why) -> String {
        let said = match argument {
            Why::Fitting { parts, demand, how } => self.fitting(parts, demand.as_ref(), how),
            Why::Total {
                houses,
                open_total,
                sums,
                equation,
                how,
            } => {
                let mut said = vec![text().open_total(&self.houses(houses), open_total)];
                said.extend(self.subtraction(sums, equation));
                if equation.terms.len() > 1 {
                    said.extend(self.how(how, &text().that(), &equation.cells()));
                    said.push(self.leaves(how));
                }
                said
            }
            Why::Holding { parts, held, how } => {
                let each = held
                    .iter()
                    .map(|(digits, cells)| text().held(&list(digits.iter()), &alternatives(cells)));
                let mut said = self.of_parts(parts, how);
                let rules = if said.is_empty() {
                    self.parts(parts)
                } else {
                    text().that()
                };
                said.extend([text().must_hold(&rules, &clauses(each)), text().sees_all()]);
                said
            }
            Why::Places { house, digit } => match (self.house(house), self.step.place) {
                (house, Some(placed)) => {
                    vec![common().why_hidden_single(&house, digit, &placed.cell)]
                }
                (house, None) => {
                    let places = alternatives(self.step.cells());
                    vec![
                        text().digit_demand(&house, digit, &places),
                        text().sees_all(),
                    ]
                }
            },
            Why::NakedSet { part, digits } => {
                let rule = verdict::rule(part.rule, self.names);
                vec![text().naked_set(&rule, &list(&part.cells), &list(digits.iter()))]
            }
            Why::HiddenSet { house, digits } => {
                let (digits, cells) = (list(digits.iter()), list(self.step.cells()));
                vec![common().why_hidden_set(&self.house(house), &digits, &cells)]
            }
            Why::Counting {
                house,
                digits,
                shares,
            } => {
                let mut said = vec![text().missing(&self.house(house), &list(digits.iter()))];
                said.extend(shares.iter().map(|share| match &share.part {
                    Some(part) => text().share(
                        &verdict::rule(part.rule, self.names),
                        &share.least,
                        &alternatives(&share.cells),
                    ),
                    None => text().bound_cells(&list(&share.cells)),
                }));
                said.push(text().used_up());
                said
            }
            Why::Leftovers {
                lines,
                regions,
                sides,
            } => self.leftovers(&self.houses(lines), &self.houses(regions), sides),
        };
        said.into_iter().reduce(sentences).unwrap_or_default()
    }

    fn fitting(&self, parts: &[Part], demand: Option<&Demand>, how: &How) -> Vec<String> {
        let (rules, left) = (self.parts(parts), self.left());
        let mut said = self.of_parts(parts, how);
        match (demand, how) {
            (Some(demand), _) => {
                said.push(match demand {
                    Demand::Cell(cell, digits) => {
                        text().cell_demand(cell, &alternatives(digits.iter()))
                    }
                    Demand::Digit(house, digit, places) => {
                        text().digit_demand(&self.house(house), digit, &alternatives(places))
                    }
                });
                said.push(text().allowing(&rules, &left));
            }
            (
                _,
                How::Partners(causes) | How::Order(causes) | How::Same(causes) | How::Keys(causes),
            ) if !causes.is_empty() => {
                let each = causes.iter().map(|(cell, digits)| among(*digits, [cell]));
                said.retain(|_| !matches!(how, How::Partners(_)));
                let rule = if said.is_empty() {
                    rules
                } else {
                    text().that()
                };
                said.push(text().partners_of(&clauses(each), &rule, &left));
            }
            (_, How::Combinations(Some(equation), _)) if equation.terms.len() == 1 => {}
            _ if said.is_empty() => said.push(text().met_only(&rules, &left)),
            _ => said.push(self.leaves(how)),
        }
        said
    }

    /// What the rules ask of their cells, and how that is seen.
    fn of_parts(&self, parts: &[Part], how: &How) -> Vec<String> {
        let equations = match how {
            How::Combinations(equation, _) => equation.as_slice(),
            How::Bounds(equation, _) | How::SumParity(equation) => std::slice::from_ref(equation),
            How::SharedBounds(equations) => equations,
            _ => &[],
        };
        let rules = self.parts(parts);
        let needs = (!equations.is_empty())
            .then(|| text().needs(&rules, &list(equations.iter().map(written))));
        let mut cells = Vec::from_iter(parts.iter().flat_map(|part| &part.cells).copied());
        cells.sort_unstable();
        cells.dedup();
        needs
            .into_iter()
            .chain(self.how(how, &rules, &cells))
            .collect()
    }

    fn how(&self, how: &How, rule: &str, cells: &[Cell]) -> Vec<String> {
        let enclosed = |lists: &[Vec<Digit>], [open, close]: [char; 2]| {
            let each = |digits: &Vec<Digit>| format!("{open}{}{close}", joined(digits, ","));
            alternatives(lists.iter().map(each))
        };
        vec![match how {
            How::Combinations(..) | How::Fillings(_) if cells.len() == 1 => return Vec::new(),
            How::Combinations(Some(_), all) => {
                let added = |digits: &Vec<Digit>| joined(digits.iter().map(|it| it.get()), "+");
                let each = all.iter().map(added);
                match all.len() {
                    1 => text().one_combination(&list(each)),
                    _ => text().combinations(&list(each)),
                }
            }
            How::Combinations(None, all) => {
                text().sets(&rule, &list(cells), &enclosed(all, ['{', '}']))
            }
            How::Fillings(all) => text().fillings(&rule, &list(cells), &enclosed(all, ['(', ')'])),
            How::Bounds(equation, bounds) => {
                let each = bounds
                    .iter()
                    .take(MOST_LISTED)
                    .map(|it| bound(equation, it));
                let rest = (bounds.len() > MOST_LISTED).then(|| text().likewise());
                return each.chain(rest).collect();
            }
            How::SharedBounds(_) => text().shared_bounds(),
            How::SumParity(_) => {
                text().sum_parity(&list(self.step.pattern.first().map(|it| it.cell)))
            }
            How::Alternation { classes, suffices } => {
                return self.alternation(rule, classes, *suffices);
            }
            How::Classes(classes) => {
                let names = match self.step.technique {
                    Technique::Parity => vec![text().odd(), text().even()],
                    _ => classes.iter().copied().map(range).collect(),
                };
                text().classes(&rule, &alternatives(names))
            }
            How::Order(_) => text().order(&rule),
            How::Same(_) => text().same(&rule),
            How::Partners(_) => text().partners(&rule),
            How::Owed(digits) => text().owed(&rule, &list(digits), &list(cells)),
            How::Keys(_) | How::Plain => return Vec::new(),
        }]
    }

    fn alternation(
        &self,
        rule: &str,
        classes: &[(DigitSet, Vec<Cell>); 2],
        suffices: bool,
    ) -> Vec<String> {
        let names = match self.step.technique {
            Technique::Parity => [text().odd(), text().even()],
            _ => [
                text().low(&range(classes[0].0)),
                text().high(&range(classes[1].0)),
            ],
        };
        let known = classes.iter().zip(&names).filter(|it| !it.0.1.is_empty());
        let known = clauses(known.map(|((_, cells), name)| text().of_class(&list(cells), name)));
        let mut said = vec![text().alternate(&rule, &names[0], &names[1])];
        said.extend((!known.is_empty()).then(|| text().here(&known)));
        said.extend((!suffices).then(|| text().and_partners()));
        said
    }

    fn subtraction(&self, sums: &[(usize, Equation)], rest: &Equation) -> Vec<String> {
        let rules = match sums.len() {
            ..=MOST_LISTED => self.rules(sums.iter().map(|sum| sum.0)),
            count => text().many_sums(&count),
        };
        if !sums.iter().all(|sum| sum.1.is_plain()) {
            return vec![text().set_against(&rules, &written(rest))];
        }
        let totals = sums.iter().map(|sum| sum.1.total);
        let mut total = joined(totals.clone(), " + ");
        if sums.len() > 1 {
            total += &format!(" = {}", totals.sum::<i32>());
        }
        vec![
            text().sums_total(&rules, &total),
            text().difference(&written(rest)),
        ]
    }

    fn leftovers(&self, lines: &str, regions: &str, [one, other]: &[Vec<Cell>; 2]) -> Vec<String> {
        let lost: DigitSet = self.step.eliminate.iter().map(|it| it.digit).collect();
        let law = match other.is_empty() {
            true => text().leftover_house(&regions, &lines, &list(one)),
            false => text().leftovers(&lines, &regions, &list(one), &list(other)),
        };
        let consequence = match self.step.place {
            Some(placed) => text().leftover_owed(&placed.digit, &placed.cell),
            None if other.is_empty() => text().leftover_placed(&list(lost.iter())),
            None => text().leftover_room(&alternatives(lost.iter())),
        };
        vec![law, consequence]
    }

    fn leaves(&self, how: &How) -> String {
        // A digit that is in some combination goes because the rest of it has no room.
        let is_listed = |all: &[Vec<Digit>]| {
            let mut lost = self.step.eliminate.iter();
            self.step.place.is_some() || lost.any(|it| all.concat().contains(&it.digit))
        };
        match how {
            How::Combinations(_, all) if is_listed(all) => text().fitted(&self.left()),
            _ => text().leaves(&self.left()),
        }
    }

    /// "1 or 2 in r1c1 and r1c2; 5 in r1c3"
    fn left(&self) -> String {
        let groups = by_digits(&self.step.pattern).into_iter();
        clauses(groups.map(|(digits, cells)| among(digits, cells)))
    }

    pub fn rules(&self, places: impl Iterator<Item = usize>) -> String {
        let mut places = Vec::from_iter(places);
        places.dedup();
        verdict::named(&[], &places, self.names)
    }

    fn parts(&self, parts: &[Part]) -> String {
        self.rules(parts.iter().map(|part| part.rule))
    }

    fn house(&self, house: &House) -> String {
        match house.origin {
            Origin::Unit(unit) => verdict::unit(unit),
            Origin::Rule(place) => verdict::rule(place, self.names),
        }
    }

    pub fn houses(&self, houses: &[House]) -> String {
        list(houses.iter().map(|house| self.house(house)))
    }
}

fn among(digits: DigitSet, cells: impl IntoIterator<Item = impl Display>) -> String {
    common().candidate(&alternatives(digits.iter()), &list(cells))
}

fn clauses(each: impl Iterator<Item = String>) -> String {
    (each.reduce(|so_far, next| common().clauses(&so_far, &next))).unwrap_or_default()
}

fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

/// "1–4"
fn range(digits: DigitSet) -> String {
    let ends = [digits.first(), digits.iter().skip(1).last()];
    joined(ends.into_iter().flatten(), "–")
}

/// "r1c1 + 2×r1c2 − r1c3", of the terms times that sign.
fn sum(terms: &[(Cell, i32)], sign: i32) -> String {
    let with_sign = |sign: i32| {
        let alike = terms.iter().filter(|term| term.1 * sign > 0);
        Vec::from_iter(alike.map(|&(cell, weight)| match weight.abs() {
            1 => cell.to_string(),
            weight => format!("{weight}×{cell}"),
        }))
    };
    let added = [with_sign(sign).join(" + ")];
    joined(added.into_iter().chain(with_sign(-sign)), " − ")
}

/// "r1c1 + r1c2 = r1c3 + 4"
fn written(Equation { terms, total }: &Equation) -> String {
    let (left, right): (Vec<_>, Vec<_>) = terms.iter().copied().partition(|term| term.1 > 0);
    let (left, right) = (sum(&left, 1), sum(&right, -1));
    match total {
        _ if right.is_empty() => format!("{left} = {total}"),
        0 => format!("{left} = {right}"),
        1.. => format!("{left} = {right} + {total}"),
        _ => format!("{left} = {right} − {}", -total),
    }
}

/// "As r1c2 + r1c3 is at most 17, r1c1 is at least 5."
fn bound(equation: &Equation, &Bound { cell, others, own }: &Bound) -> String {
    let (own_term, terms): (Vec<_>, Vec<_>) =
        equation.terms.iter().copied().partition(|it| it.0 == cell);
    // What stands on the other side from the cell comes first.
    let is_turned = own_term[0].1 > 0 && terms.iter().any(|term| term.1 < 0);
    let limited = |sum: &dyn Display, limit, sign: i32| match (limit, sign) {
        (Limit::AtLeast(number), 1) | (Limit::AtMost(number), -1) => {
            text().at_least(sum, &(number * sign))
        }
        (Limit::AtLeast(number) | Limit::AtMost(number), _) => {
            text().at_most(sum, &(number * sign))
        }
    };
    let sign = if is_turned { -1 } else { 1 };
    text().bound(
        &limited(&sum(&terms, sign), others, sign),
        &limited(&cell, own, 1),
    )
}
