//! The reasonings of variants, ranked among the classic techniques by a value on their scale.

use std::cell::OnceCell;

use super::{
    Reasoning, Structure, View, counting,
    fitting::{self, Alone},
    holding::Holding,
    houses::{self, Places},
    piece::Piece,
    totals::{self, Total},
};
use crate::Rating;

pub type Reasonings<'a> = Vec<Box<dyn Reasoning + 'a>>;

/// What stays the same until the next digit.
pub struct Context<'a> {
    pub structure: &'a Structure,
    pub totals: OnceCell<Vec<Total<'a>>>,
}

pub struct Rung {
    pub rating: Rating,
    /// Those that are worth trying.
    pub list: for<'a> fn(&'a Context<'_>, &View) -> Reasonings<'a>,
}

/// So many open cells are taken in at once, and so many with some thought.
const FEW: usize = 4;
const SEVERAL: usize = 9;

macro_rules! ladder {
    ($($tenths:literal => $list:expr,)*) => {
        &[$(Rung { rating: Rating($tenths), list: $list },)*]
    };
}

/// The one that finds a single in an added house comes first.
pub const LADDER: &[Rung] = ladder![
    15 => added_singles,
    15 => glances,
    20 => lone_innies,
    24 => |it, view| alone(it.structure.pieces(), view, SEVERAL),
    26 => |it, view| join(held(it, it.structure.pieces(), view, SEVERAL), places(it)),
    27 => |it, view| sums(it, view, |terms, houses| terms == 2 && houses == 1),
    28 => |it, view| beside(it, it.structure.pieces(), view, SEVERAL, true),
    29 => |it, view| alone(it.structure.joints(), view, FEW),
    29 => |it, _| boxed(&it.structure.leftovers),
    30 => |it, view| boxed(houses::naked_sets(it.structure, view, 2)),
    32 => |it, view| sums(it, view, |terms, houses| terms == 2 || houses == 1),
    33 => |it, view| boxed(counting::counts(it.structure, view, true)),
    34 => |it, view| boxed(houses::hidden_sets(it.structure, view, 2)),
    35 => |it, view| beside(it, it.structure.pieces(), view, SEVERAL, false),
    36 => |it, view| boxed(houses::naked_sets(it.structure, view, 3)),
    37 => |it, view| held(it, it.structure.joints(), view, FEW),
    38 => |it, view| boxed(counting::counts(it.structure, view, false)),
    40 => |it, view| boxed(houses::hidden_sets(it.structure, view, 3)),
    44 => |it, view| sums(it, view, |_, _| true),
    46 => |it, view| alone(it.structure.pieces(), view, usize::MAX),
    50 => |it, view| boxed(houses::naked_sets(it.structure, view, 4)),
    54 => |it, view| boxed(houses::hidden_sets(it.structure, view, 4)),
    58 => |it, view| alone(it.structure.joints(), view, SEVERAL),
];

/// The rule of 45, where it gives a digit at once.
pub fn lone_innies<'a>(context: &'a Context, view: &View) -> Reasonings<'a> {
    sums(context, view, |terms, _| terms == 1)
}

fn boxed<'a>(list: impl IntoIterator<Item = impl Reasoning + 'a>) -> Reasonings<'a> {
    list.into_iter().map(|it| Box::new(it) as _).collect()
}

fn join<'a>(mut first: Reasonings<'a>, second: Reasonings<'a>) -> Reasonings<'a> {
    first.extend(second);
    first
}

fn up_to<'a>(
    pieces: &'a [Piece],
    view: &View,
    most_open: usize,
) -> impl Iterator<Item = &'a Piece> {
    (pieces.iter()).filter(move |piece| (1..=most_open).contains(&piece.open_count(view)))
}

fn added_singles<'a>(context: &'a Context, view: &View) -> Reasonings<'a> {
    let structure = context.structure;
    let singles = structure.added_houses().flat_map(|house| {
        let digits = structure
            .digits
            .iter()
            .filter(|&it| view.places(&house.cells, it).len() == 1);
        digits.map(move |digit| Places {
            structure,
            house,
            digit,
        })
    });
    boxed(singles)
}

fn places<'a>(context: &'a Context) -> Reasonings<'a> {
    let structure = context.structure;
    let houses = structure.houses.iter();
    boxed(houses.flat_map(|house| {
        structure.digits.iter().map(move |digit| Places {
            structure,
            house,
            digit,
        })
    }))
}

/// Small rules, and lines that are followed from cell to cell.
fn glances<'a>(context: &'a Context, view: &View) -> Reasonings<'a> {
    let pieces = up_to(context.structure.wholes(), view, usize::MAX);
    boxed(pieces.filter_map(|piece| {
        let is_thorough = piece.open_count(view) <= FEW;
        (is_thorough || piece.is_pairs()).then_some(Alone { piece, is_thorough })
    }))
}

fn alone<'a>(pieces: &'a [Piece], view: &View, most_open: usize) -> Reasonings<'a> {
    let is_thorough = true;
    boxed(up_to(pieces, view, most_open).map(|piece| Alone { piece, is_thorough }))
}

fn held<'a>(
    context: &'a Context,
    pieces: &'a [Piece],
    view: &View,
    most_open: usize,
) -> Reasonings<'a> {
    let structure = context.structure;
    boxed(up_to(pieces, view, most_open).map(|piece| Holding { structure, piece }))
}

fn beside<'a>(
    context: &'a Context,
    pieces: &'a [Piece],
    view: &View,
    most_open: usize,
    is_inside: bool,
) -> Reasonings<'a> {
    boxed(fitting::needs(
        context.structure,
        up_to(pieces, view, most_open),
        view,
        is_inside,
    ))
}

/// Innies and outies, by their numbers of cells and of houses.
fn sums<'a>(context: &'a Context, view: &View, wanted: fn(usize, usize) -> bool) -> Reasonings<'a> {
    let totals = context
        .totals
        .get_or_init(|| totals::totals(context.structure, view));
    boxed(
        totals
            .iter()
            .filter(|it| wanted(it.equation.terms.len(), it.houses.len())),
    )
}
