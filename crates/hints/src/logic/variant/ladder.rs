//! The reasonings of variants, ranked among the classic techniques by a value on their scale.

use std::cell::OnceCell;

use super::{
    Reasoning, Structure, View, counting,
    fitting::{self, Alone},
    holding::Holding,
    houses,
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
    24 => |it, view| alone(up_to(it.structure.pieces(), view, SEVERAL)),
    26 => held_and_placed,
    27 => |it, view| sums(it, view, |terms, houses| terms == 2 && houses == 1),
    28 => |it, view| beside(it, view, true),
    29 => |it, view| alone(up_to(it.structure.joints(), view, FEW)),
    29 => |it, _| boxed(&it.structure.leftovers),
    30 => |it, view| boxed(houses::naked_sets(it.structure, view, 2)),
    32 => |it, view| sums(it, view, |terms, houses| terms == 2 || houses == 1),
    33 => |it, view| boxed(counting::counts(it.structure, view, true)),
    34 => |it, view| boxed(houses::hidden_sets(it.structure, view, 2)),
    35 => |it, view| beside(it, view, false),
    36 => |it, view| boxed(houses::naked_sets(it.structure, view, 3)),
    37 => |it, view| held(it.structure, up_to(it.structure.joints(), view, FEW)),
    38 => |it, view| boxed(counting::counts(it.structure, view, false)),
    40 => |it, view| boxed(houses::hidden_sets(it.structure, view, 3)),
    44 => |it, view| sums(it, view, |_, _| true),
    46 => |it, view| alone(up_to(it.structure.pieces(), view, usize::MAX)),
    50 => |it, view| boxed(houses::naked_sets(it.structure, view, 4)),
    54 => |it, view| boxed(houses::hidden_sets(it.structure, view, 4)),
    58 => |it, view| alone(up_to(it.structure.joints(), view, SEVERAL)),
];

/// The rule of 45, where it gives a digit at once.
pub fn lone_innies<'a>(context: &'a Context, view: &View) -> Reasonings<'a> {
    sums(context, view, |terms, _| terms == 1)
}

fn boxed<'a>(list: impl IntoIterator<Item = impl Reasoning + 'a>) -> Reasonings<'a> {
    list.into_iter().map(|it| Box::new(it) as _).collect()
}

/// The pieces that have open cells, and no more than so many.
fn up_to<'a>(pieces: &'a [Piece], view: &View, most_open: usize) -> Vec<&'a Piece> {
    let is_small = |piece: &&Piece| (1..=most_open).contains(&piece.open_count(view));
    pieces.iter().filter(is_small).collect()
}

fn added_singles<'a>(context: &'a Context, view: &View) -> Reasonings<'a> {
    let places = houses::places(context.structure, context.structure.added_houses());
    boxed(places.filter(|it| it.is_single(view)))
}

/// Small rules, and lines that are followed from cell to cell.
fn glances<'a>(context: &'a Context, view: &View) -> Reasonings<'a> {
    let pieces = up_to(context.structure.wholes(), view, usize::MAX);
    boxed(pieces.into_iter().filter_map(|piece| {
        let is_thorough = piece.open_count(view) <= FEW;
        (is_thorough || piece.is_pairs()).then_some(Alone { piece, is_thorough })
    }))
}

fn alone(pieces: Vec<&Piece>) -> Reasonings<'_> {
    let is_thorough = true;
    boxed(pieces.into_iter().map(|piece| Alone { piece, is_thorough }))
}

fn held<'a>(structure: &'a Structure, pieces: Vec<&'a Piece>) -> Reasonings<'a> {
    boxed(pieces.into_iter().map(|piece| Holding { structure, piece }))
}

/// A digit's places in a piece that must hold it, or in a house.
fn held_and_placed<'a>(context: &'a Context, view: &View) -> Reasonings<'a> {
    let structure = context.structure;
    let mut all = held(structure, up_to(structure.pieces(), view, SEVERAL));
    all.extend(boxed(houses::places(structure, structure.houses.iter())));
    all
}

fn beside<'a>(context: &'a Context, view: &View, is_inside: bool) -> Reasonings<'a> {
    let pieces = up_to(context.structure.pieces(), view, SEVERAL);
    boxed(fitting::needs(context.structure, pieces, view, is_inside))
}

/// Innies and outies, by their numbers of cells and of houses.
fn sums<'a>(context: &'a Context, view: &View, wanted: fn(usize, usize) -> bool) -> Reasonings<'a> {
    let totals = (context.totals).get_or_init(|| totals::totals(context.structure, view));
    let is_wanted = |it: &&Total| wanted(it.equation.terms.len(), it.houses.len());
    boxed(totals.iter().filter(is_wanted))
}
