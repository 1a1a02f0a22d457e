//! Sums that follow from the rules' sums and from each unit's known total: innies and outies.
//!
//! ```text
//!   a a b | b        A box adds up to 45. Take cages a and c from it, and the three cells of b
//!   a c b |          are left: the innies. Take b too, and the cell of b outside the box has a
//!   c c b |          known digit: the outie.
//! ```

use super::{
    bits::{self, Sets},
    puzzle::Puzzle,
    sum,
};
use crate::limit;

/// The most terms of an equation worth keeping, when they are all added and when some are not.
const LONGEST_PLAIN: usize = 5;
const LONGEST_MIXED: usize = 4;
/// A longer one is kept if it has no more freedom than this; a union, than twice this.
const TIGHT: i64 = 8;
/// A union goes on growing while each step adds no more freedom than this.
const LOOSENING: i64 = 2;
/// Any more are left out of unions, whose cost grows with the square.
const MOST_LONG_SUMS: usize = 16;

#[derive(Clone, PartialEq, Eq)]
pub struct Equation {
    /// In the order of the cells, each once, and with no weight of zero.
    pub terms: Vec<(usize, i64)>,
    pub total: i64,
    /// The places of the rules that it rests on.
    pub rules: Vec<u16>,
}

/// The short equations that follow from `sums` in areas made of whole units.
pub fn equations(puzzle: &Puzzle, peers: &Sets, sums: &[Equation]) -> Vec<Equation> {
    let plain = |sum: &&Equation| sum.terms.iter().all(|&(_, weight)| weight == 1);
    let pieces: Vec<&Equation> = sums.iter().filter(plain).collect();
    let mut found = Vec::from_iter(sums.iter().filter_map(|sum| sum.shortened(puzzle)));
    if pieces.is_empty() {
        return found;
    }
    let mut shapes = Sets::new(pieces.len(), peers.width);
    for (number, piece) in pieces.iter().enumerate() {
        (piece.terms.iter()).for_each(|&(cell, _)| bits::insert(shapes.get_mut(number), cell));
    }
    let areas = areas(puzzle, peers.width);
    let (mut covered, mut reaching, mut taken) = (vec![0; peers.width], Vec::new(), Vec::new());
    for area in areas.words.chunks(peers.width) {
        if limit::spend(pieces.len() as u64 / 16) {
            break;
        }
        let size = bits::shared(area, area);
        let inside =
            (0..pieces.len()).map(|number| (number, bits::shared(shapes.get(number), area)));
        reaching.clear();
        reaching.extend(inside.filter(|&(_, inside)| inside > 0));
        // Take the pieces wholly inside; then also those mostly inside; then all that reach in.
        let mut last_taken = 0;
        for quarters in [4, 2, 0] {
            let (mut innies, mut outies) = (size, 0);
            let mut total = unit_total(puzzle) * (size / puzzle.digit_count) as i64;
            covered.fill(0);
            taken.clear();
            for &(number, inside) in &reaching {
                let (piece, shape) = (pieces[number], shapes.get(number));
                if (4 * inside > quarters * piece.terms.len() || inside == piece.terms.len())
                    && covered
                        .iter()
                        .zip(shape)
                        .all(|(covered, cells)| covered & cells == 0)
                {
                    (covered.iter_mut().zip(shape)).for_each(|(covered, cells)| *covered |= cells);
                    (innies, outies) = (innies - inside, outies + piece.terms.len() - inside);
                    total -= piece.total;
                    taken.push(piece);
                }
            }
            let length = innies + outies;
            let longest = match innies.min(outies) {
                0 if quarters == 4 && size == puzzle.digit_count => size,
                0 => LONGEST_PLAIN,
                _ => LONGEST_MIXED,
            };
            let lean = lean(puzzle, total, innies as i64 - outies as i64);
            if taken.len() == std::mem::replace(&mut last_taken, taken.len())
                || length > 2 * puzzle.digit_count
                || (length, total) == (0, 0)
                || length > longest && !is_lopsided(puzzle, lean, length)
            {
                continue;
            }
            let differing = covered
                .iter()
                .zip(area)
                .map(|(covered, area)| covered ^ area);
            let cells = (0..)
                .zip(differing)
                .flat_map(|(at, word)| bits::members_of_word(at, word));
            let mut terms = Vec::with_capacity(length);
            terms.extend(cells.map(|cell| (cell, if bits::has(area, cell) { 1 } else { -1 })));
            let sign = terms.first().map_or(1, |term| term.1);
            terms.iter_mut().for_each(|term| term.1 *= sign);
            let mut equation = Equation {
                terms,
                total: total * sign,
                rules: Vec::new(),
            };
            let same =
                |known: &Equation| known.total == equation.total && known.terms == equation.terms;
            if !found.iter().chain(sums).any(same)
                && (length <= longest
                    || equation
                        .freedom(puzzle, peers)
                        .is_some_and(|it| it <= TIGHT))
            {
                equation
                    .rules
                    .extend(taken.iter().flat_map(|piece| &piece.rules));
                found.push(equation);
            }
        }
    }
    found.extend(unions(puzzle, peers, &pieces));
    found
}

fn unit_total(puzzle: &Puzzle) -> i64 {
    (puzzle.digit_count * (puzzle.digit_count + 1) / 2) as i64
}

/// Twice a total's distance from that of middling digits, under weights that add up to `weight`.
fn lean(puzzle: &Puzzle, total: i64, weight: i64) -> i64 {
    2 * total - weight * (puzzle.digit_count as i64 + 1)
}

fn is_lopsided(puzzle: &Puzzle, lean: i64, length: usize) -> bool {
    lean.abs() * 5 >= (length * puzzle.digit_count) as i64
}

impl Equation {
    /// The same, with the cells that fill most of a unit replaced by the rest of it.
    fn shortened(&self, puzzle: &Puzzle) -> Option<Self> {
        let most = puzzle.digit_count * 2 / 3;
        (self.terms.len() > puzzle.digit_count).then_some(())?;
        let by_units = [&puzzle.regions, &puzzle.rows, &puzzle.columns].map(|units| {
            let (mut weights, mut total) = (vec![0; puzzle.cell_count], self.total);
            (self.terms.iter()).for_each(|&(cell, weight)| weights[cell] = weight);
            for unit in units.iter().filter(|unit| unit.len() == puzzle.digit_count) {
                let fills =
                    |&weight: &i64| unit.iter().filter(|&&c| weights[c] == weight).count() >= most;
                if let Some(weight) = [1, -1].into_iter().find(fills) {
                    unit.iter().for_each(|&cell| weights[cell] -= weight);
                    total -= weight * unit_total(puzzle);
                }
            }
            let terms = weights.into_iter().enumerate().filter(|term| term.1 != 0);
            Self {
                terms: terms.collect(),
                total,
                rules: self.rules.clone(),
            }
        });
        let shortest = by_units.into_iter().min_by_key(|sum| sum.terms.len());
        shortest.filter(|sum| sum.terms.len() < self.terms.len())
    }

    /// How far the total is from the nearer end of what an empty board allows; `None` if it is so
    /// near the middle that this is not worth working out. The weights must be 1 or -1.
    fn freedom(&self, puzzle: &Puzzle, peers: &Sets) -> Option<i64> {
        let lean = self.lean(puzzle);
        is_lopsided(puzzle, lean, self.terms.len()).then(|| {
            let mut reach = 0;
            for weight in [1, -1] {
                let alike = self.terms.iter().filter(|term| term.1 == weight);
                sum::each_run(alike.map(|term| term.0), puzzle.digit_count, peers, |run| {
                    reach += run.len() * (puzzle.digit_count - run.len());
                });
            }
            (reach as i64 - lean.abs()) / 2
        })
    }

    fn lean(&self, puzzle: &Puzzle) -> i64 {
        lean(
            puzzle,
            self.total,
            self.terms.iter().map(|term| term.1).sum(),
        )
    }

    /// `None` if the two share a cell.
    fn plus(&self, other: &Self) -> Option<Self> {
        let mut terms = [&self.terms[..], &other.terms].concat();
        terms.sort_unstable();
        terms.is_sorted_by(|a, b| a.0 < b.0).then(|| Self {
            terms,
            total: self.total + other.total,
            rules: [&self.rules[..], &other.rules].concat(),
        })
    }
}

/// Long sums that lie side by side and want the same digits are tighter together than apart.
fn unions(puzzle: &Puzzle, peers: &Sets, pieces: &[&Equation]) -> Vec<Equation> {
    let is_long = |piece: &&&Equation| {
        !peers.all_hold_each_other(&Vec::from_iter(piece.terms.iter().map(|term| term.0)))
    };
    let long: Vec<&Equation> = pieces
        .iter()
        .filter(is_long)
        .take(MOST_LONG_SUMS)
        .copied()
        .collect();
    let mut found: Vec<Equation> = Vec::new();
    for &first in &long {
        let mut union = first.clone();
        let mut freedom = union.freedom(puzzle, peers).unwrap_or(i64::MAX);
        while !limit::spend(union.terms.len().pow(2) as u64) {
            let alike = long
                .iter()
                .filter(|other| other.lean(puzzle) * union.lean(puzzle) > 0);
            let wider = alike.filter_map(|other| union.plus(other));
            let scored = wider.filter_map(|wider| Some((wider.freedom(puzzle, peers)?, wider)));
            match scored.min_by_key(|(freedom, _)| *freedom) {
                Some(wider) if wider.0 <= freedom.saturating_add(LOOSENING) => {
                    (freedom, union) = wider
                }
                _ => break,
            }
            if freedom <= 2 * TIGHT && !found.iter().any(|known| known.terms == union.terms) {
                found.push(union.clone());
            }
        }
    }
    found
}

/// Runs of rows, runs of columns, and regions alone, in twos and in threes.
fn areas(puzzle: &Puzzle, width: usize) -> Sets {
    let [rows, columns, regions] = [&puzzle.rows, &puzzle.columns, &puzzle.regions].map(|units| {
        let mut full = Sets::new(0, width);
        for unit in units.iter().filter(|unit| unit.len() == puzzle.digit_count) {
            let set = full.push();
            unit.iter().for_each(|&cell| bits::insert(set, cell));
        }
        full
    });
    let mut areas = Sets::new(0, width);
    let mut add = |units: &Sets, numbers: &mut dyn Iterator<Item = usize>| {
        let area = areas.push();
        for number in numbers {
            (area.iter_mut().zip(units.get(number))).for_each(|(area, cells)| *area |= cells);
        }
    };
    for lines in [&rows, &columns] {
        for length in 1..=lines.len() {
            (length..=lines.len()).for_each(|end| add(lines, &mut (end - length..end)));
        }
    }
    for index in 0..regions.len() {
        let mut around = vec![0; width];
        for cell in bits::members(regions.get(index)) {
            let steps = [1, puzzle.columns.len()].into_iter();
            let beside = steps.flat_map(|step| [cell + step, cell.wrapping_sub(step)]);
            (beside.filter(|&cell| cell < puzzle.cell_count))
                .for_each(|c| bits::insert(&mut around, c));
        }
        let touches =
            |&other: &usize| other != index && bits::shared(&around, regions.get(other)) > 0;
        let neighbours = Vec::from_iter((0..regions.len()).filter(touches));
        add(&regions, &mut [index].into_iter());
        for &second in &neighbours {
            if second > index {
                add(&regions, &mut [index, second].into_iter());
            }
            for &third in neighbours.iter().filter(|&&third| third > second) {
                add(&regions, &mut [index, second, third].into_iter());
            }
        }
    }
    areas
}
