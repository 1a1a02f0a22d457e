//! How a rule is laid on each drawing of a group.

use gridproof_core::{board::Cell, rules::Rules};

use super::grouping::Item;
use crate::{
    Kind, Marking, Misfit,
    form::{Form, Value},
    kinds::all_pairs,
    spot::{Stencil, placements, ray, spot, step_between, under},
};

/// A larger table takes too long to build for a reading that is only being tried.
const MOST_ROWS: usize = 60_000;

/// The cells that an expression is about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Whole,
    /// The same, from the cell that its arrow points at.
    Aimed,
    Each,
    /// Each stretch of so many cells.
    Stretches(usize),
    EachTwo,
    /// So many from the edge, in the direction of the clue's arrow if it has one.
    First(usize),
    /// Each cell, and then those that share a side with it.
    Around,
    /// Each cell of a row, and then those next to it there.
    Along,
    /// The cell, and the one that lies as many steps along its arrow as its digit says.
    Pointed,
    /// The cells that have the same place in two areas of one shape.
    Twins,
    /// The cells that lie so, anywhere in the grid.
    Anywhere(&'static [Stencil]),
}

/// The kind's rules on these drawings. `typed` stands in for their own numbers, unless it is empty.
pub(super) fn named(
    kind: Kind,
    items: &[Item],
    typed: &str,
    side: usize,
) -> Result<Vec<Marking>, Misfit> {
    let all_cells = || Vec::from_iter(items.iter().flat_map(|item| item.cells.clone()));
    let whole = match (kind, kind.spec().form) {
        (_, Form::Switch | Form::Negative(_)) => kind.placed(&[], typed, side)?,
        (_, Form::Set) if !kind.has_value() => kind.placed(&all_cells(), typed, side)?,
        (_, Form::Groups) if items.len() > 1 => {
            vec![Marking::along(
                kind,
                items.iter().map(|item| item.cells.clone()).collect(),
            )]
        }
        (_, Form::Copy) => {
            let clone = |[one, other]: [&Item; 2]| {
                Marking::on(kind, one.cells.clone()).with_lines(vec![other.cells.clone()])
            };
            twins(items).into_iter().flatten().map(clone).collect()
        }
        _ => {
            let has_labels = items.iter().any(|item| !item.label.is_empty());
            let needs_label =
                !matches!(kind.spec().value, Value::None | Value::Optional) && typed.is_empty();
            let mut markings = Vec::new();
            for item in items
                .iter()
                .filter(|item| !(needs_label && has_labels && item.label.is_empty()))
            {
                let own = if typed.is_empty() && kind.has_value() {
                    &item.label
                } else {
                    typed
                };
                markings.extend(match kind.spec().form {
                    Form::Ordered => {
                        vec![Marking::own_rule(&item.cells, &item.label, typed, side)?]
                    }
                    Form::Arrow => {
                        kind.placed(&item.cells, &item.circle.max(1).to_string(), side)?
                    }
                    _ => kind.placed(&item.cells, own, side)?,
                });
            }
            markings
        }
    };
    let is_sound = !whole.is_empty() && whole.iter().all(|marking| marking.is_sound(side));
    is_sound.then_some(whole).ok_or(Misfit::Cells(kind))
}

/// Each area with the next of its shape, if none is left without one.
fn twins(items: &[Item]) -> Option<Vec<[&Item; 2]>> {
    let shape = |item: &Item| {
        Vec::from_iter(
            item.cells
                .iter()
                .map(|&it| step_between(spot(item.cells[0]), spot(it))),
        )
    };
    let mut pairs = Vec::new();
    for (place, item) in items.iter().enumerate() {
        let is_alike = |other: &&Item| shape(other) == shape(item) && !item.cells.is_empty();
        match items[place + 1..].iter().find(is_alike) {
            Some(next) => pairs.push([item, next]),
            None => _ = items[..place].iter().find(is_alike)?,
        }
    }
    Some(pairs)
}

/// An expression on each drawing, with its number as `n`. A few that are too large are left out.
///
/// In the template, `any[…]`, `all[…]` and `count[…]` repeat their text for each cell as `_`, or for
/// each but the first as `@`, and `$` is the number of cells. `N` is each digit of a clue in turn,
/// and `M` the other of two.
pub(super) fn expressions(
    scope: Scope,
    template: &str,
    items: &[Item],
    side: usize,
) -> Option<Vec<Marking>> {
    let has_name = |name: &str| {
        template
            .split(|it: char| !it.is_ascii_alphabetic())
            .any(|word| word == name)
    };
    let is_numbered = has_name("n") && scope != Scope::Pointed || has_name("N");
    // A template that names its last cell is about just so many.
    let named = ["b", "c", "d"]
        .iter()
        .rposition(|it| has_name(it))
        .map(|at| at + 2);
    let (mut markings, mut too_large) = (Vec::new(), 0);
    let paired;
    let items = if scope == Scope::Twins {
        let pairs = twins(items)?
            .into_iter()
            .flat_map(|[one, other]| one.cells.iter().zip(&other.cells));
        paired = Vec::from_iter(pairs.map(|(&one, &other)| Item::on(vec![one, other])));
        &paired
    } else {
        items
    };
    for item in items
        .iter()
        .filter(|it| !is_numbered || !it.label.is_empty())
    {
        let numbers = match has_name("N") {
            true => Value::Digits.read(&item.label, side)?,
            false if is_numbered => Value::Total.read(&item.label, side)?,
            false => vec![0],
        };
        for (place, &number) in numbers.iter().enumerate() {
            let other = numbers.get(place ^ 1).filter(|_| numbers.len() == 2);
            (other.is_some() || !has_name("M")).then_some(())?;
            let template = template
                .replace('N', "n")
                .replace('M', &other.unwrap_or(&0).to_string());
            let tuples = tuples(scope, item, side)?;
            for (step, cells) in (1..).zip(&tuples) {
                named
                    .is_none_or(|count| count == cells.len())
                    .then_some(())?;
                if side
                    .checked_pow(cells.len() as u32)
                    .is_none_or(|rows| rows > MOST_ROWS)
                {
                    too_large += 1;
                    continue;
                }
                let text = expanded(&template, cells.len());
                markings.push(match scope {
                    Scope::Pointed => {
                        Marking::expression(cells.clone(), &format!("a != n or {text}"))
                            .with([step])
                    }
                    _ => Marking::expression(cells.clone(), &text)
                        .with(is_numbered.then_some(number)),
                });
            }
            if scope == Scope::Pointed {
                markings.push(
                    Marking::expression(item.cells.clone(), "a <= n").with([tuples.len() as u32]),
                );
            }
        }
        (markings.len() <= Rules::MOST).then_some(())?;
    }
    (markings.len() > too_large && markings.iter().all(|it| it.is_sound(side))).then_some(markings)
}

fn tuples(scope: Scope, item: &Item, side: usize) -> Option<Vec<Vec<Cell>>> {
    let cells = &item.cells[..];
    Some(match scope {
        Scope::Whole | Scope::Twins => vec![cells.to_vec()],
        Scope::Aimed => item.direction.map(|_| vec![cells.to_vec()])?,
        Scope::Each => cells.chunks(1).map(<[_]>::to_vec).collect(),
        Scope::Stretches(length) => cells.windows(length).map(<[_]>::to_vec).collect(),
        Scope::EachTwo => {
            (cells.len() <= side).then(|| all_pairs(cells).map(Vec::from).collect())?
        }
        Scope::First(count) => {
            let mut first = cells.get(..count)?.to_vec();
            if item.direction == Some(step_between(spot(*cells.get(1)?), spot(cells[0]))) {
                first.reverse();
            }
            vec![first]
        }
        Scope::Around => {
            let cross = [(0, 0), (-1, 0), (0, -1), (0, 1), (1, 0)];
            cells
                .iter()
                .map(|&cell| under(&cross, spot(cell), side))
                .collect()
        }
        Scope::Along => {
            let along = |at: usize| {
                [at, at.wrapping_sub(1), at + 1]
                    .iter()
                    .filter_map(|&it| cells.get(it).copied())
                    .collect()
            };
            (0..cells.len()).map(along).collect()
        }
        Scope::Pointed => {
            let from = *cells.first()?;
            ray(spot(from), item.direction?, side)
                .into_iter()
                .map(|to| vec![from, to])
                .collect()
        }
        Scope::Anywhere(stencils) => placements(stencils, side),
    })
}

fn expanded(template: &str, count: usize) -> String {
    let mut text = template.replace('$', &count.to_string());
    for (name, joint) in [("any[", " or "), ("all[", " and "), ("count[", ", ")] {
        while let Some((before, rest)) = text.split_once(name)
            && let Some((body, after)) = rest.split_once(']')
        {
            let letters = ('a'..).take(count).skip(usize::from(body.contains('@')));
            let terms = Vec::from_iter(letters.map(|it| body.replace(['_', '@'], &it.to_string())))
                .join(joint);
            let is_alone = before.is_empty() && after.is_empty();
            text = match name {
                "count[" => format!("{before}sum({terms}){after}"),
                _ if is_alone => terms,
                _ => format!("{before}({terms}){after}"),
            };
        }
    }
    text
}
