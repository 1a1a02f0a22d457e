//! Which cells a learner's code takes to see each other.

use gridproof_core::board::{Cell, Geometry};

use super::Trial;
use crate::{
    Output, Painting,
    pack::grids::{SHAPE, pairs},
};

pub struct Comparisons(Vec<Option<bool>>);

impl Comparisons {
    /// `None` unless every pair of cells has been tried.
    pub fn of(trials: &[Trial]) -> Option<Self> {
        let mut seen = vec![None; 81 * 81];
        for trial in trials {
            if let (Some([a, b]), Output::Valid(valid)) = (trial.equal_pair(), &trial.output) {
                seen[place(a, b)] = Some(!valid);
                seen[place(b, a)] = Some(!valid);
            }
        }
        (seen.iter().flatten().count() == 81 * 80).then_some(Self(seen))
    }

    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.0[place(a, b)] == Some(true)
    }

    /// Whether the boxes that it sees are wrong in a way that only a slip with boxes explains.
    pub fn blames_the_boxes(&self) -> bool {
        let sees_exactly = |joins: fn(Cell, Cell) -> bool| {
            off_line_pairs().all(|(a, b)| self.sees(a, b) == joins(a, b))
        };
        // One store for three boxes is `i/3`, but also a store that is emptied too seldom.
        if sees_exactly(|a, b| a.row() / 3 == b.row() / 3)
            || sees_exactly(|a, b| a.column() / 3 == b.column() / 3)
        {
            return false;
        }
        let (true_pairs, false_pairs): (Vec<_>, Vec<_>) = off_line_pairs()
            .filter(|&(a, b)| self.sees(a, b))
            .partition(|&(a, b)| Geometry::CLASSIC.sees(a, b));
        if false_pairs.is_empty() {
            // Seeing only the first boxes is also what a `return` inside the loop does.
            return true_pairs.iter().any(|(a, _)| a.row() > 2)
                && true_pairs.iter().any(|(a, _)| a.column() > 2);
        }
        // Code that sees every box and more may be keeping some other rule, such as the diagonals'.
        let misses_some =
            off_line_pairs().any(|(a, b)| Geometry::CLASSIC.sees(a, b) && !self.sees(a, b));
        let is_near = |(a, b): &(Cell, Cell)| {
            a.row().abs_diff(b.row()) <= 3 && a.column().abs_diff(b.column()) <= 3
        };
        misses_some || false_pairs.iter().all(is_near) || self.groups().is_some()
    }

    /// Its boxes or, if what it sees does not fall into boxes, what it sees from the anchor.
    /// `None` if that is as it should be.
    pub fn painting(&self, anchor: Cell) -> Option<Painting> {
        let is_wrong = |(a, b): (Cell, Cell)| self.sees(a, b) != Geometry::CLASSIC.sees(a, b);
        match self.groups() {
            Some(groups) => (off_line_pairs().any(is_wrong)).then_some(Painting::Boxes(groups)),
            None => off_line(anchor)
                .any(|cell| is_wrong((anchor, cell)))
                .then(|| Painting::SeenFrom(anchor, self.seen_from(anchor).collect())),
        }
    }

    /// Outside its row and column.
    fn seen_from(&self, anchor: Cell) -> impl Iterator<Item = Cell> {
        off_line(anchor).filter(move |&cell| self.sees(anchor, cell))
    }

    /// A number for each cell that is in some group. Cells on one line clash anyway, so they tell nothing.
    fn groups(&self) -> Option<Vec<Option<u8>>> {
        let mut groups = vec![None; 81];
        let mut count = 0;
        for start in SHAPE.cells() {
            let mut members = vec![start];
            let is_new = groups[SHAPE.index_of(start)].is_none();
            while let Some(member) = members.pop().filter(|_| is_new) {
                for cell in self.seen_from(member) {
                    if groups[SHAPE.index_of(cell)].replace(count).is_none() {
                        members.push(cell);
                    }
                }
            }
            count += u8::from(groups[SHAPE.index_of(start)] == Some(count));
        }
        let group = |cell| groups[SHAPE.index_of(cell)];
        let are_cliques = off_line_pairs()
            .all(|(a, b)| self.sees(a, b) == (group(a).is_some() && group(a) == group(b)));
        (are_cliques && count > 0).then_some(groups)
    }
}

fn place(a: Cell, b: Cell) -> usize {
    SHAPE.index_of(a) * 81 + SHAPE.index_of(b)
}

fn is_off_line(a: Cell, b: Cell) -> bool {
    a.row() != b.row() && a.column() != b.column()
}

fn off_line(from: Cell) -> impl Iterator<Item = Cell> {
    SHAPE.cells().filter(move |&cell| is_off_line(from, cell))
}

fn off_line_pairs() -> impl Iterator<Item = (Cell, Cell)> {
    pairs().filter(|&(a, b)| is_off_line(a, b))
}
