//! Innies and outies: houses have a known total, and what their cages leave of it is a new sum.

use std::cell::OnceCell;

use gridproof_core::board::{Cell, CellSet, Geometry, UnitKind};

use super::{
    Conclusion, Reasoning, Structure, View,
    check::Check,
    naming,
    piece::Piece,
    sum::{Sum, value},
};
use crate::{Argument, Equation, House, Origin, Step, Technique};

const MOST_HOUSES: usize = 4;
const MOST_TERMS: usize = 5;

pub struct Total<'a> {
    structure: &'a Structure,
    pub houses: Vec<&'a House>,
    open_total: i32,
    /// Each as its place among the structure's sums, with the sign that it is taken away with.
    sums: Vec<(usize, i32)>,
    pub equation: Equation,
    piece: OnceCell<Piece>,
}

/// Houses that a person would add up, as their places: one, or a few alike that lie side by side.
pub fn blocks(houses: &[House], geometry: &Geometry) -> Vec<Vec<usize>> {
    let kind = |at: usize| match houses[at].origin {
        Origin::Unit(unit) => Some(unit.kind()),
        Origin::Rule(_) => None,
    };
    let touches = |one: usize, other: usize| {
        let mut beside = (houses[one].cells.iter()).flat_map(|&it| geometry.shape().neighbours(it));
        kind(one).is_some()
            && kind(one) == kind(other)
            && beside.any(|it| houses[other].cells.contains(&it))
    };
    let all = 0..houses.len();
    let touching = |one| Vec::from_iter(all.clone().filter(|&other| touches(one, other)));
    let beside = Vec::from_iter(all.clone().map(touching));
    let mut layer = Vec::from_iter(all.map(|at| vec![at]));
    let mut blocks = layer.clone();
    for size in 2..=MOST_HOUSES {
        let mut grown = Vec::new();
        // A large board has too many shapes of boxes.
        layer.retain(|it| {
            size == 2 || geometry.digit_count() <= 9 || kind(it[0]) != Some(UnitKind::Box)
        });
        for block in &layer {
            let around = block.iter().flat_map(|&at| &beside[at]);
            for &next in around.filter(|it| !block.contains(it)) {
                let mut block = [&block[..], &[next]].concat();
                block.sort_unstable();
                grown.push(block);
            }
        }
        grown.sort_unstable();
        grown.dedup();
        blocks.extend(grown.iter().cloned());
        layer = grown;
    }
    blocks
}

/// What is left of a block's total, as sums are taken away from it.
#[derive(Clone)]
struct Remainder {
    /// By [`Self::slot`].
    weights: Vec<i32>,
    cells: CellSet,
    total: i32,
    sums: Vec<(usize, i32)>,
}

impl Remainder {
    fn slot(cell: Cell) -> usize {
        cell.row() * CellSet::SIDE + cell.column()
    }

    fn weight(&self, cell: Cell) -> i32 {
        self.weights[Self::slot(cell)]
    }

    fn take(&mut self, at: usize, sum: &Equation, sign: i32) {
        for &(cell, weight) in &sum.terms {
            self.weights[Self::slot(cell)] -= sign * weight;
            self.cells = match self.weight(cell) {
                0 => self.cells.without(cell),
                _ => self.cells.with(cell),
            };
        }
        self.total -= sign * sum.total;
        self.sums.push((at, sign));
    }

    /// Whether taking the sum away leaves fewer cells.
    fn shrinks(&self, sum: &Equation, sign: i32) -> bool {
        let change = |&(cell, weight): &(Cell, i32)| {
            i32::from(self.weight(cell) != sign * weight) - i32::from(self.weight(cell) != 0)
        };
        sum.terms.iter().map(change).sum::<i32>() < 0
    }
}

/// Each short equation that some block gives, by the fewest houses.
pub fn totals<'a>(structure: &'a Structure, view: &View) -> Vec<Total<'a>> {
    let sums = structure.sums.iter().map(|(_, sum)| sum.of_open(view));
    let sums = Vec::from_iter(sums.map(|sum| (CellSet::from_iter(sum.cells()), sum)));
    let house_total: i32 = structure.digits.iter().map(value).sum();
    let mut totals: Vec<Total> = Vec::new();
    for block in &structure.blocks {
        let houses = Vec::from_iter(block.iter().map(|&at| &structure.houses[at]));
        let mut innies = Remainder {
            weights: vec![0; (structure.digits.len().max(9) + 1) * CellSet::SIDE],
            cells: CellSet::EMPTY,
            total: house_total * houses.len() as i32,
            sums: Vec::new(),
        };
        for &cell in houses.iter().flat_map(|house| &house.cells) {
            if view.is_open(cell) {
                innies.weights[Remainder::slot(cell)] = 1;
                innies.cells = innies.cells.with(cell);
            } else {
                innies.total -= view[cell].first().map_or(0, value);
            }
        }
        let (area, open_total) = (innies.cells, innies.total);
        let mut touching = Vec::from_iter((0..sums.len()).filter(|&at| sums[at].0.meets(area)));
        touching.retain(|&at| {
            let (cells, sum) = &sums[at];
            let is_inside = sum.is_plain() && (*cells - innies.cells).is_empty();
            if is_inside {
                innies.take(at, sum, 1);
            }
            !is_inside
        });
        let (mut outies, mut mixed) = (innies.clone(), innies.clone());
        for &at in &touching {
            let (cells, sum) = &sums[at];
            if sum.is_plain() && ((*cells & area) - outies.cells).is_empty() {
                outies.take(at, sum, 1);
            }
            if let Some(sign) = [1, -1].into_iter().find(|&sign| mixed.shrinks(sum, sign)) {
                mixed.take(at, sum, sign);
            }
        }
        for rest in [innies, outies, mixed] {
            if rest.sums.is_empty() || !(1..=MOST_TERMS).contains(&rest.cells.len()) {
                continue;
            }
            let terms = rest.cells.iter().map(|it| (it, rest.weight(it))).collect();
            let total = rest.total;
            let equation = Equation { terms, total }.upright();
            if totals.iter().all(|known| known.equation != equation) {
                totals.push(Total {
                    structure,
                    houses: houses.clone(),
                    open_total,
                    sums: rest.sums,
                    equation,
                    piece: OnceCell::new(),
                });
            }
        }
    }
    totals
}

impl Total<'_> {
    fn piece(&self) -> &Piece {
        self.piece.get_or_init(|| {
            let Equation { terms, total } = &self.equation;
            let sum = Sum::new(terms, *total, |cell| self.structure.sees(cell));
            self.structure.piece(Vec::new(), vec![Check::Sum(sum)])
        })
    }
}

impl Reasoning for &Total<'_> {
    fn conclude(&self, view: &View) -> Option<Conclusion> {
        let piece = self.piece();
        Conclusion::narrowing(view, &piece.cells, &piece.survey(view).left)
    }

    fn explain(&self, view: &View, conclusion: &Conclusion) -> Step {
        let taken = |&(at, sign): &(usize, i32)| {
            let (rule, sum) = &self.structure.sums[at];
            (*rule, sum.of_open(view).times(sign))
        };
        let argument = Argument::Total {
            houses: self.houses.iter().copied().cloned().collect(),
            open_total: self.open_total,
            sums: self.sums.iter().map(taken).collect(),
            equation: self.equation.clone(),
            how: naming::simplest(self.piece(), view, &conclusion.lost(view)).1,
        };
        conclusion.step(Technique::InniesAndOuties, conclusion.kept(view), argument)
    }
}
