//! A variant's houses and rules, cut into what a person looks at in one go.

use std::cell::OnceCell;

use gridproof_core::{
    board::{Board, Cell, CellSet, DigitSet, Shape},
    rules::Constraint,
};

use super::{
    check::{Check, area},
    leftovers::Leftovers,
    piece::Piece,
    sum::Sum,
    totals,
};
use crate::{House, Origin, Part};

/// A rule with more cells than this, or with most of the grid's, is looked at place by place.
const MOST_CELLS: usize = 40;
/// A longer line of pairs is also looked at around each cell.
const SHORT_LINE: usize = 4;
/// Two pieces are not taken together if either has more cells, and only so many pairs are.
const MOST_JOINED: usize = 16;
const MOST_JOINTS: usize = 2_000;

pub struct Structure {
    shape: Shape,
    pub digits: DigitSet,
    peers: Vec<CellSet>,
    /// The units that are full, then those that rules add.
    pub houses: Vec<House>,
    /// The sets of cells that a rule keeps apart, houses among them.
    pub groups: Vec<Part>,
    /// Whole rules or, of one that is all over the grid, its places. Then smaller parts of them.
    pieces: Vec<Piece>,
    whole_count: usize,
    /// Each rule's place, with a sum that it gives.
    pub sums: Vec<(usize, Sum)>,
    /// The houses to add up, by their places. None, if no rule gives a sum.
    pub blocks: Vec<Vec<usize>>,
    joints: OnceCell<Vec<Piece>>,
    pub leftovers: Vec<Leftovers>,
    /// Whether easy steps alone solve the puzzle, once that is asked.
    pub is_easy: OnceCell<bool>,
}

impl Structure {
    pub fn new(board: &Board, peers: impl Fn(Cell) -> CellSet) -> Self {
        let (geometry, shape) = (board.geometry(), board.shape());
        let full = geometry.units().filter(|it| geometry.is_full(it.kind()));
        let house = |unit| House {
            origin: Origin::Unit(unit),
            cells: geometry.cells_of(unit).collect(),
        };
        let mut structure = Self {
            shape,
            digits: geometry.digits(),
            peers: shape.cells().map(peers).collect(),
            houses: full.map(house).collect(),
            groups: Vec::new(),
            pieces: Vec::new(),
            whole_count: 0,
            sums: Vec::new(),
            blocks: Vec::new(),
            joints: OnceCell::new(),
            leftovers: Vec::new(),
            is_easy: OnceCell::new(),
        };
        let mut details = Vec::new();
        for (place, rule) in board.rules().in_force() {
            let mut checks = Vec::new();
            for constraint in &rule.constraints {
                structure.add_group(place, constraint);
                checks.extend(Check::all_of(constraint, &|cell| structure.sees(cell)));
            }
            for check in &checks {
                if let Check::Sum(sum) = check {
                    structure.sums.push((place, sum.clone()));
                }
            }
            let [wholes, parts] = cut(checks, shape).map(|pieces| {
                let piece =
                    |checks: Vec<Check>| structure.piece(vec![(place, area(&checks))], checks);
                Vec::from_iter(pieces.into_iter().map(piece))
            });
            structure.pieces.extend(wholes);
            details.extend(parts);
        }
        structure.whole_count = structure.pieces.len();
        structure.pieces.extend(details);
        structure.leftovers = Leftovers::all(&structure.houses, geometry);
        if !structure.sums.is_empty() {
            structure.blocks = totals::blocks(&structure.houses, geometry);
        }
        structure
    }

    fn add_group(&mut self, rule: usize, constraint: &Constraint) {
        let (Constraint::Different { cells } | Constraint::OneSet { cells, .. }) = constraint
        else {
            return;
        };
        let cells = Vec::from_iter(CellSet::from_iter(cells.iter().copied()).iter());
        if cells.len() == self.digits.len() && self.houses.iter().all(|it| it.cells != cells) {
            let (origin, cells) = (Origin::Rule(rule), cells.clone());
            self.houses.push(House { origin, cells });
        }
        self.groups.push(Part { rule, cells });
    }

    pub fn piece(&self, rules: Vec<(usize, CellSet)>, checks: Vec<Check>) -> Piece {
        Piece::new(rules, checks, self.digits, &|cell| self.sees(cell))
    }

    pub fn sees(&self, cell: Cell) -> CellSet {
        self.peers[self.shape.index_of(cell)]
    }

    /// The cells that see every one of these, of which there must be some.
    pub fn seeing_all(&self, cells: &[Cell]) -> CellSet {
        let seen = cells.iter().map(|&cell| self.sees(cell));
        seen.reduce(|all, seen| all & seen).unwrap_or_default()
    }

    pub fn seeing_any(&self, cells: &[Cell]) -> CellSet {
        (cells.iter()).fold(CellSet::EMPTY, |all, &cell| all | self.sees(cell))
    }

    /// Those that rules add.
    pub fn added_houses(&self) -> impl Iterator<Item = &House> {
        (self.houses.iter()).filter(|house| matches!(house.origin, Origin::Rule(_)))
    }

    pub fn wholes(&self) -> &[Piece] {
        &self.pieces[..self.whole_count]
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Each two pieces that share a cell, as one; then those with cells that see each other.
    pub fn joints(&self) -> &[Piece] {
        self.joints.get_or_init(|| {
            let is_small = |piece: &&Piece| (2..=MOST_JOINED).contains(&piece.cells.len());
            let small = Vec::from_iter(self.pieces.iter().filter(is_small));
            let (mut sharing, mut facing) = (Vec::new(), Vec::new());
            for (at, &one) in small.iter().enumerate() {
                let seen = self.seeing_any(&one.cells);
                for &other in &small[..at] {
                    let is_within = |a: &Piece, b: &Piece| (a.area - b.area).is_empty();
                    let is_one_rule = one.rules[0].0 == other.rules[0].0;
                    if is_one_rule && (is_within(one, other) || is_within(other, one)) {
                        continue;
                    } else if one.area.meets(other.area) {
                        sharing.push([other, one]);
                    } else if (seen & other.area).has_several()
                        && (self.seeing_any(&other.cells) & one.area).has_several()
                    {
                        facing.push([other, one]);
                    }
                }
            }
            let joint = |[one, other]: [&Piece; 2]| {
                let rules = [&one.rules[..], &other.rules].concat();
                self.piece(rules, [&one.checks[..], &other.checks].concat())
            };
            let pairs = sharing.into_iter().chain(facing);
            pairs.take(MOST_JOINTS).map(joint).collect()
        })
    }
}

/// One rule's checks, as its whole pieces and its smaller ones.
fn cut(checks: Vec<Check>, shape: Shape) -> [Vec<Vec<Check>>; 2] {
    let is_local = |checks: &[Check]| {
        let size = area(checks).len();
        size <= MOST_CELLS && size * 4 < shape.cell_count() * 3
    };
    let (mut wholes, mut details) = (Vec::new(), Vec::new());
    let (runs, is_one_piece) = (connected(&checks), is_local(&checks));
    let has_several = runs.len() > 1;
    for run in runs {
        if !is_local(&run) {
            wholes.extend(places(&run));
            continue;
        } else if run.len() > 1 && area(&run).len() > SHORT_LINE {
            details.extend(places(&run).filter(|place| place.len() < run.len()));
        }
        match is_one_piece && has_several {
            true => details.push(run),
            false => wholes.push(run),
        }
    }
    if is_one_piece && has_several {
        wholes.push(checks);
    }
    [wholes, details]
}

/// The checks, in runs that share cells.
fn connected(checks: &[Check]) -> Vec<Vec<Check>> {
    let mut runs: Vec<(CellSet, Vec<Check>)> = Vec::new();
    for check in checks {
        let cells = check.cells();
        let mut run = (cells, Vec::new());
        for mut met in runs.extract_if(.., |other| other.0.meets(cells)) {
            met.1.append(&mut run.1);
            run = (run.0 | met.0, met.1);
        }
        run.1.push(check.clone());
        runs.push(run);
    }
    runs.into_iter().map(|run| run.1).collect()
}

/// The pairs around each cell, and every other check alone.
fn places(checks: &[Check]) -> impl Iterator<Item = Vec<Check>> {
    let around = |cell| {
        let has_it = |it: &&Check| matches!(it, Check::Pair { cells, .. } if cells.contains(&cell));
        Vec::from_iter(checks.iter().filter(has_it).cloned())
    };
    let others = checks.iter().filter(|it| !matches!(it, Check::Pair { .. }));
    let stars = area(checks).iter().map(around);
    (stars.filter(|star| star.len() > 1)).chain(others.map(|check| vec![check.clone()]))
}
